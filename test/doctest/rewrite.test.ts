import fc from 'fast-check';
import { chmodSync, chownSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { differenceIn } from '../../src/doctest/compare/difference';
import { rewrite } from '../../src/doctest/update/rewrite';
import { savePage } from '../../src/doctest/update/save';
import { folderWith } from '../support/cli';
import { read } from './support';

/** For each output that a page shows, how it differs from what was printed in its place. */
function differences(markdown, printed, name) {
  const places = read(markdown, name).examples.flatMap((example) => example.shown.map((shown) => [example, shown]));
  expect(places).toHaveLength(printed.length);
  return places.flatMap(
    ([example, shown], index) =>
      differenceIn(example, shown, { stderr: '', failed: false, ...streamsOf(printed[index]) }) ?? [],
  );
}

const streamsOf = (printed) => (typeof printed === 'string' ? { stdout: printed } : printed);

function updated(markdown, ...printed) {
  const corrections = differences(markdown, printed).map(({ correction }) => correction());
  return rewrite(markdown, corrections);
}

const CODE = '```sh\nx\n```\n';

describe('rewriting', () => {
  test.each([
    ['CRLF and a BOM', '\ufeff```sh\r\nx\r\n```\r\n```output\r\nOLD```\r\nend', 'old\r\n', 'é\r\n\r\nb\r\n'],
    ['mixed line ends', `${CODE}\`\`\`output\r\nOLD\`\`\`\nend\r`, 'old\n', 'é\r\n\r\nb\r\n'],
    ['a list', '1. ```sh\n   x\n   ```\n10. ~~~~ output\nOLD    ~~~~~\n', '    old\n', '    é\n\n    b\n'],
    ['a quote in a list', '- > ```sh\n  > x\n  > ```\n  > ```output\nOLD  > ```\n', '  > old\n', '  > é\n  >\n  > b\n'],
    ['a tab', '-\t```sh\n\tx\n\t```\n\t```output\nOLD\t```\n', '\told\n', '\té\n\n\tb\n'],
    ['an empty block', `${CODE}\`\`\`output\nOLD\`\`\``, '', 'é\n\nb\n'],
    ['blank lines that end the block', `${CODE}\`\`\`output\nOLD  \n\n\`\`\``, 'old\n', 'é\n\nb\n'],
    ['an open fence', `${CODE}\`\`\`output\nOLD`, 'old', 'é\n\nb'],
    ['an indented session', '```\n  $ x\nOLD\n```\n', '  old\n', '  é\n\n  b\n'],
    ['an indented block', 'Text\n\n    >>> x\nOLD\nText\n', '    old\n', '    é\n    <BLANKLINE>\n    b\n'],
  ])('keeps %s', (_, page, before, after) => {
    expect(updated(page.replace('OLD', before), 'é\n\nb\n')).toBe(page.replace('OLD', after));
  });

  test('keeps the trailing space of lines that hold', () => {
    const page = (last) => `café \0\n${CODE}\`\`\`output\nkept  \n${last}\n\`\`\`\n`;
    expect(updated(page('old'), 'kept\nnew\n')).toEqual(page('new'));
  });

  test('lengthens a fence only for a line that would close it', () => {
    const page = (mark, text) => `${CODE}${mark}output\n${text}${mark}\n`;
    const printed = '```js\nf()\n````\n';
    expect(updated(page('```', 'old\n'), printed)).toBe(page('`````', printed));
    expect(updated(page('~~~', 'old\n'), printed)).toBe(page('~~~', printed));
  });

  test('corrects each statement of a session in its place', () => {
    const page = '```console\n$ a\n$ b\nold\n\n# Now c\n$ c\ngone\n$ d\nsame\n```\n';
    expect(updated(page, 'new\n', '$ ls\n', '', 'same\n')).toBe(
      '```console\n$ a\nnew\n$ b\n[..]$ ls\n\n# Now c\n$ c\n$ d\nsame\n```\n',
    );
  });

  test.each([
    [
      'a.md',
      '!!! note\n\n    === "Tab"\n\n        ```pycon\n        >>> x\n        OLD\n        ```\n',
      'a\\b',
      'a\\b',
    ],
    ['a.mdx', '<Tabs>\n  <Tab>\n    ```pycon\n    >>> x\n    OLD\n    ```\n  </Tab>\n</Tabs>\n', 'a', 'a'],
    ['a.md', '````{note}\n```{doctest}\n:hide:\n>>> x\nOLD\n```\n````\n', '````', '[..]'],
    ['a.md', '<!--\n```sh run\nx\n```\n```output\nOLD\n```\n-->\n', 'a --> b', 'a [..] b'],
    ['a.rst', '- Step\n\n  .. testcode::\n\n     x\n\n  .. testoutput::\n\n     OLD\n\nText\n', 'a', 'a'],
    ['a.py', 'def f():\n    """\n    >>> x\n    OLD\n    """\n', 'a\\b """', String.raw`a\\b \"\"\"`],
    ['a.py', 'def f():\n    r"""\n    >>> x\n    OLD\n    """\n', 'a\\b """', 'a\\b [..]'],
  ])('in %s, keeps what is round %j', (name, page, printed, written) => {
    const corrections = differences(page, [printed], name).map(({ correction }) => correction());
    const result = rewrite(page, corrections);
    expect(result).toBe(page.replace('OLD', written));
    expect(differences(result, [printed], name)).toEqual([]);
  });

  test.each(['', '  indented\n'])('leaves alone a block with no fence that could not hold %j', (printed) => {
    const page = '.. testcode::\n\n   x\n\n.. testoutput::\n\n   old\n';
    expect(differences(page, [printed], 'a.rst')[0].correction()).toBeUndefined();
  });

  test('leaves alone an output that ends its docstring', () => {
    expect(differences('"""\n>>> x\nold"""', ['new'], 'a.py')[0].correction()).toBeUndefined();
  });

  test.each([
    ['a\nwarn\nb', 'a\nwarn\nb'],
    ['a\nb', 'a\nb'],
    ['<stdin>:1: UserWarning: w\na\n...', '<stdin>:1: UserWarning: w\na\n...'],
    ['a\nwarn\nold', 'a\nwarn\nb'],
    ['old\nb', 'a\nb'],
    ['old warning\na\nb', 'warn\na\nb'],
  ])('with stderr, %j becomes %j', (before, after) => {
    const page = (shown) => `\`\`\`\n>>> x\n${shown}\n\`\`\`\n`;
    expect(updated(page(before), { stdout: 'a\nb\n', stderr: 'warn\n/a.py:7: UserWarning: w\n' })).toBe(page(after));
  });

  test("keeps IPython's marks", () => {
    const page = (one, two) => `\`\`\`ipython\nIn [1]: a\nOut[1]: ${one}\n\nIn [2]: b\nOut[2]:\n${two}\n\`\`\`\n`;
    expect(updated(page(1, 2), '3\n', '4\n')).toBe(page(3, 4));
  });

  test('leaves a page that holds, with the same statements, whatever was printed', () => {
    const words = ['a', ' ', '\t', '\n', '\n', '\r', '```', '~~~', '> ', '$ ', '>>> ', '...', '# ', '- ', '<!--', '\0'];
    const printed = fc.array(fc.constantFrom(...words), { maxLength: 10 }).map((it) => it.join(''));
    const body = fc.constantFrom(
      `${CODE}\`\`\`output\nold\n\`\`\`\n${CODE}~~~output\nend\n~~~`,
      '```\n$ x\nold\n$ y\nend\n```',
      '~~~\n>>> x\nold\n>>> y\nend\n~~~',
    );
    const nesting = fc.constantFrom(['', ''], ['> ', '> '], ['>', '>'], ['- ', '  '], ['> 1. ', '>    ']);
    const property = fc.property(body, nesting, printed, (text, [first, rest], output) => {
      const page = first + text.replaceAll('\n', `\n${rest}`);
      expect(differences(updated(page, output, 'end'), [output, 'end'])).toEqual([]);
    });
    fc.assert(property, { seed: 8, numRuns: 500 });
  });
});

describe('saving', () => {
  const pageIn = (folder) => ({ realPath: join(folder, 'a.md'), bytes: Buffer.from('old') });

  test('replaces the file whole, with its mode and owner, and leaves nothing beside it', () => {
    const folder = folderWith({ 'a.md': 'old' });
    const page = pageIn(folder);
    chownSync(page.realPath, 1234, 2345);
    chmodSync(page.realPath, 0o750);
    const { ino, mode } = statSync(page.realPath);
    expect(savePage(page, Buffer.from('new'))).toBeUndefined();
    expect(readFileSync(page.realPath, 'utf8')).toBe('new');
    expect(statSync(page.realPath)).toMatchObject({ mode, uid: 1234, gid: 2345 });
    expect(statSync(page.realPath).ino).not.toBe(ino);
    expect(readdirSync(folder)).toEqual(['a.md']);
  });

  test('does not overwrite an edit made meanwhile', () => {
    const folder = folderWith({ 'a.md': 'edited' });
    expect(savePage(pageIn(folder), Buffer.from('new'))).toMatch(/changed while its examples ran/);
    expect(readFileSync(join(folder, 'a.md'), 'utf8')).toBe('edited');
    expect(readdirSync(folder)).toEqual(['a.md']);
  });

  test('does not bring back a file that was removed meanwhile', () => {
    const folder = folderWith();
    expect(savePage(pageIn(folder), Buffer.from('new'))).toMatch(/could not be updated/);
    expect(readdirSync(folder)).toEqual([]);
  });
});
