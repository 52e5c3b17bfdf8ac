import { describe, expect, test } from 'vitest';
import { isSkipped, toChains } from '../../src/doctest/find/chains';
import { parseShard, takeShard } from '../../src/settings/shard';
import { fence } from '../support/cli';
import { example, read } from './support';

const CODE = fence('python', 'print(1)');
const SESSION = fence('pycon', '>>> 1\n1');
const languagesIn = (markdown) => read(markdown).examples.map(({ language }) => language);
const markersIn = (markdown) =>
  read(markdown).examples.map(({ markers }) => [...markers].filter((it) => it !== 'output'));

describe('what is an example', () => {
  test.each([
    'Output:',
    '**Output**',
    '### Output',
    'Expected output:',
    'The output is:',
    'Result:',
    'This prints:',
    'Running it will print the following:',
    'You should see:',
    'which produces the following output:',
    '<details><summary>Output</summary>',
  ])('a plain block under %j is its output', (label) => {
    expect(languagesIn(`${CODE}\n${label}\n\n${fence('text', '1')}`)).toEqual(['python']);
  });

  test.each([
    ['no label', `${CODE}\n${fence('', '1')}`],
    ['a sentence about output', `${CODE}\nTo hide the output:\n${fence('', '--quiet')}`],
    ['a loose likeness', `${CODE}\nThe output looks something like:\n${fence('', '1')}`],
    ['a label in another section', `${CODE}\n## Next\n\nOutput:\n${fence('', '1')}`],
    ['a label under data', `${fence('json', '{}')}\nOutput:\n${fence('', '1')}`],
    ['a label over code', `${CODE}\nOutput:\n${fence('js', 'f()')}`],
    ['commands with no output', fence('console', '$ npm install\n$ npm test')],
    ['a >>> block with no output anywhere', fence('python', '>>> import os')],
    ['a docstring', fence('python', 'def f():\n    """\n    >>> f()\n    1\n    """')],
    ['the log of an npm script', fence('', '> app@1.0.0 test\nok')],
    ['a session that cannot be replayed', fence('sql', 'sqlite> select 1;\n1')],
    ['a Windows prompt', fence('shell', '> dir\nfile.txt')],
    ['a session in a language of its own', fence('yaml', '$ a\nb')],
    ['an example that is only shown', `\`\`\`\`markdown\n${example('python', 'print(1)', '1')}\`\`\`\`\n`],
    ['an example in a comment', `<!--\n${example('python', 'print(1)', '1')}-->\n`],
  ])('%s is left alone', (_, markdown) => {
    expect(languagesIn(markdown)).toEqual([]);
  });

  test.each([
    [fence('', '>>> 1\n1'), 'python'],
    ['Text\n\n    >>> 1\n    1\n', 'python'],
    [fence('console', '$ python3\n>>> 1\n1'), 'python'],
    [fence('text', '$ echo 1\n1'), 'bash'],
    [fence('shell-session', '# a remark\n$ echo 1\n1'), 'bash'],
    [fence('js', '> 1\n1'), 'javascript'],
    [fence('Python RUN', 'pass'), 'python'],
    [example('{.rb}', 'p 1', '1'), 'ruby'],
    [`${CODE}${fence('text output', '1')}`, 'python'],
  ])('%j is an example in %s', (markdown, language) => {
    expect(languagesIn(markdown)).toEqual([language]);
  });

  test('other blocks are counted, and a file that an example is given is not one of them', () => {
    const { examples, others } = read(
      fence('json', '{}') +
        fence('csv file=a.csv', 'old') +
        CODE +
        fence('csv title="a.csv"', 'new') +
        example('sh', 'cat a.csv', 'new') +
        fence('csv file=b.csv', ''),
    );
    expect(others).toBe(3);
    expect(examples[0].files()).toEqual([{ path: 'a.csv', text: 'new\n' }]);
  });

  test('each pair of stdin and output is a case, and stdin may also come first', () => {
    const pair = (text) => fence('stdin', text) + fence('output', text);
    const { examples } = read(
      fence('sh', 'cat') + pair('a') + pair('b') + fence('stdin', 'c') + example('sh', 'cat', 'c'),
    );
    expect(examples.map(({ stdin, shown }) => [stdin, shown[0].lines])).toEqual([
      ['a\n', ['a']],
      ['b\n', ['b']],
      ['c\n', ['c']],
    ]);
  });

  test.each([
    [example('haskell', 'main', '1'), /`haskell` is not a language/],
    [example('pyhton', 'print(1)', '1'), /Did you mean `python`/],
    [fence('run', 'print(1)'), /names no language/],
    [fence('python run file=../up.py', 'pass'), /not a path inside the workspace/],
    [`<!-- echo-sandbox: skpi -->\n${CODE}`, /no marker `skpi`. Did you mean `skip`/],
  ])('%j cannot run', (markdown, fault) => {
    expect(read(markdown).examples.map((each) => each.fault)).toEqual([expect.stringMatching(fault)]);
  });
});

describe('markers', () => {
  test.each([
    ['<!-- echo-sandbox: run fails -->\n', ['run', 'fails']],
    ['<!-- Echo-Sandbox skip -->\n\n', ['skip']],
    ['<!-- continue -->\n<!-- prettier-ignore -->\n', ['continue']],
  ])('%j marks the block beneath', (comment, markers) => {
    expect(markersIn(`# Title\n\n${comment}${CODE}${SESSION}`)).toEqual([markers, []]);
  });

  test("another tool's comment marks nothing", () => {
    expect(markersIn(`<!-- skip this part if you know it -->\n${SESSION}`)).toEqual([[]]);
  });

  test.each(['# Title\n\n<!-- echo-sandbox-file: skip -->\n', '<!-- echo-sandbox: skip -->\n# Title\n'])(
    '%j marks the whole file',
    (head) => {
      expect(markersIn(head + SESSION + fence('sh run', 'false')).map((each) => each[0])).toEqual(['skip', 'skip']);
    },
  );

  test('`run` for a whole file takes the blocks in a language that runs', () => {
    expect(languagesIn(`<!-- echo-sandbox-file: run -->\n${CODE}${fence('json', '{}')}${fence('sh', 'true')}`)).toEqual(
      ['python', 'sh'],
    );
  });

  test("rustdoc's words keep their meaning", () => {
    const blocks = ['ignore', 'no_run', 'should_panic', 'compile_fail'].map((word) => fence(`rust,${word}`, ''));
    expect(markersIn(blocks.join(''))).toEqual([
      ['skip'],
      ['skip'],
      ['fails', 'should_panic'],
      ['fails', 'compile_fail'],
    ]);
  });

  test.each([
    [fence('python rnu', 'pass'), 1, /`rnu` is not a marker.*`run`/],
    [CODE + fence('ouput', '1'), 4, /Did you mean `output`/],
    [fence('output', '1'), 1, /follows no code/],
    [`Text\n\n<!-- echo-sandbox: skip -->\n\nMore text\n${SESSION}`, 3, /No block directly follows/],
    ['<!-- echo-sandbox-file: skipp -->', 1, /Did you mean `skip`/],
  ])('%j gets a warning', (markdown, line, message) => {
    expect(read(markdown).warnings).toEqual([[line, expect.stringMatching(message)]]);
  });

  test('a session is skipped when all its statements are', () => {
    const { examples } = read(
      fence('', '>>> 1  # doctest: +SKIP\n2') + fence('', '>>> 1  # doctest: +SKIP\n2\n>>> 3\n3'),
    );
    expect(examples.map(isSkipped)).toEqual([true, false]);
  });
});

describe('chains and shards', () => {
  const chainsOf = (...infos) => {
    const { examples } = read(
      infos.map((info) => fence(info, info.startsWith('pycon') ? '>>> 1\n1' : 'a\nb')).join(''),
    );
    return toChains(examples).map((chain) => chain.map((each) => examples.indexOf(each)));
  };

  test('`continue` joins the example before, past one that is skipped', () => {
    expect(chainsOf('sh continue', 'sh run', 'sh skip', 'sh continue')).toEqual([[0], [1, 3], [2]]);
  });

  test('>>> blocks share a chain, and bring in what they continue', () => {
    expect(chainsOf('pycon', 'sh run', 'pycon', 'python run', 'pycon continue', 'python continue')).toEqual([
      [0, 2, 3, 4, 5],
      [1],
    ]);
  });

  test('shards are disjoint, complete and even', () => {
    const items = [...Array(10).keys()];
    const shards = ['1/3', '2/3', '3/3'].map((text) => takeShard(items, parseShard(text, '--shard')));
    expect(shards.flat().sort()).toEqual(items);
    expect(shards.map(({ length }) => length)).toEqual([4, 3, 3]);
  });

  test.each(['0/2', '3/2', '1/0', '2', 'a/b', '-1/2', '1.5/2'])('the shard %j is refused', (text) => {
    expect(() => parseShard(text, '--shard')).toThrow(/`--shard` cannot be.*`2\/4`/);
  });
});
