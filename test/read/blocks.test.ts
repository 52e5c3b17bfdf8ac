import { tests as examples } from 'commonmark-spec';
import { describe, expect, it } from 'vitest';
import { parseBlocks, parseComments } from '../../src/read/markdown/blocks';
import { parseInfo } from '../../src/read/markdown/info';
import { md } from './outline';

const texts = (text, strictness) => parseBlocks(text, strictness).map((block) => [block.info, block.text]);
const unescaped = (html) =>
  html.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&quot;', '"').replaceAll('&amp;', '&');

it.each([true, false])('finds the code of every CommonMark example (strict: %s)', (strict) => {
  expect(examples.length).toBeGreaterThan(600);
  for (const { markdown, html, number } of examples) {
    const wanted = [...html.matchAll(/<pre><code[^>]*>([^]*?)<\/code><\/pre>/g)].map(([, code]) => unescaped(code));
    const found = parseBlocks(markdown.replaceAll('→', '\t'), { strict }).map(({ text }) => text.replaceAll('\t', '→'));
    expect(found, `example ${number}`).toEqual(wanted);
  }
});

it('gives the position and the surroundings of a block', () => {
  const text = md(
    '## Steps',
    '',
    '> 1. **Save** it:',
    '>    <!-- fails -->',
    '>    ~~~py run',
    '>    x = 1',
    '>',
    '>    ~~~',
  );
  expect(parseBlocks(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual([
    {
      line: 5,
      textLine: 6,
      endLine: 8,
      text: 'x = 1\n\n',
      info: 'py run',
      fence: '```',
      closed: true,
      indent: '>    ',
      quoted: true,
      prose: 'Steps\n**Save** it:',
      label: '**Save** it:',
      heading: 'Steps',
      section: 'Steps',
      comments: ['fails'],
    },
  ]);
});

it('keeps a comment with the block only when nothing is said between them', () => {
  const text = md('<!-- one -->', '', 'Words.', '', '<!-- two -->', '', '~~~', 'x');
  expect(parseBlocks(text)).toMatchObject([{ comments: ['two'], closed: false }]);
  expect(parseComments(text)).toEqual([
    { line: 1, text: 'one' },
    { line: 5, text: 'two' },
  ]);
});

it.each([
  md('<!--', '~~~js', 'hidden()', '~~~', '-->'),
  md('<details><!--', '', '~~~js', 'hidden()', '~~~', '', '--></details>'),
])('sees no block in the comment %j', (text) => {
  expect(parseBlocks(text)).toEqual([]);
});

describe('broken fences', () => {
  const next = ['', '### Logs', '', '~~~shell', 'b', '~~~'];
  const field = (...lines) => md('### Code', '', '~~~shell', ...lines, '~~~', ...next);

  it.each([
    ['a tagged fence in a field', field('~~~ruby', 'a', '~~~'), [['ruby', 'a\n']]],
    ['a bare fence in a field', field('~~~', 'a', '~~~'), [['shell', 'a\n']]],
    ['words around it', field('Try:', '~~~ruby', 'a', '~~~', 'and see.'), [['ruby', 'a\n']]],
    ['words before a bare one', field('Try:', '~~~', 'a', '~~~'), [['', 'a\n']]],
    [
      'two fences in a field',
      field('~~~c', 'a', '~~~', 'gives', '~~~', '1', '~~~'),
      [
        ['c', 'a\n'],
        ['', '1\n'],
      ],
    ],
    ['a field that the reporter closed', field('a', '~~~'), [['shell', 'a\n']]],
    ['backticks after the code', md('~~~js', 'a()~~~', ...next), [['js', 'a()\n']]],
    ['words after the closing backticks', md('~~~js', 'a()', '~~~and then it stops', ...next), [['js', 'a()\n']]],
    ['backticks after a label', md('Code: ~~~js', 'a()', '~~~', ...next), [['js', 'a()\n']]],
    ['a block on one line', md('~~~a(1)~~~', ...next), [['', 'a(1)\n']]],
    [
      'no blank line after a summary',
      md('<details>', '<summary>Code</summary>', '~~~js', 'a()', '~~~', '</details>', ...next),
      [['js', 'a()\n']],
    ],
  ])('reads %s as it was meant, and the rest as it stands', (_, text, wanted) => {
    expect(texts(text)).toEqual([...wanted, ['shell', 'b\n']]);
  });

  it.each([
    field('a', '~~~', 'gives', '~~~', 'c'),
    md('~~~py', '~~~', '', '~~~', 'a', '~~~'),
    md('~~~py', 'mark = "x" # ~~~', 'a', '~~~'),
    md('~~~`md', '~~~js', 'a', '~~~', '~~~`'),
    md('~~~`py', 'text = """', '~~~js', 'a', '~~~', '"""', '~~~`'),
    md('Start a block with ~~~js', '', '~~~js', 'a', '~~~'),
  ])('leaves the well-formed %j alone', (text) => {
    expect(texts(text)).toEqual(texts(text, { strict: true }));
  });
});

it.each([
  ['Python', { tag: 'python', words: ['python'] }],
  ['rust,ignore', { tag: 'rust', words: ['rust', 'ignore'] }],
  ['{.python .fails}', { tag: 'python', words: ['python', 'fails'] }],
  ['js RUN file=lib/A.js', { tag: 'js', words: ['js', 'run'], file: 'lib/A.js' }],
  ['py title="util.py"', { tag: 'py', words: ['py'], file: 'util.py' }],
  ['py title="How to run it"', { tag: 'py', words: ['py'] }],
  ['ruby:app.rb', { tag: 'ruby', words: ['ruby'], file: 'app.rb' }],
  ['Main.java', { tag: '', words: [], file: 'Main.java' }],
])('reads the info string %s', (info, wanted) => {
  expect(parseInfo(info)).toEqual(wanted);
});
