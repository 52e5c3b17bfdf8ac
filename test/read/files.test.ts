import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/languages/table';
import { readSource } from '../../src/read/source';
import { block, codeOf, outline, read, refusalOf, report } from './outline';

const paths = (text) => read(text).files.map(({ path }) => path);
const launches = (text, options) => read(text, options).steps.map(({ file, args }) => [file, ...args].join(' '));
const LIBRARY = ['def twice(n):', '    return 2 * n'];
const USER = ['from maths import twice', 'print(twice(2))'];

describe('named files', () => {
  it.each([
    'maths.py',
    '**maths.py**',
    '`maths.py`:',
    '### maths.py',
    '_maths.py_',
    'File: ./maths.py',
    'Save this as `maths.py` and run it:',
    'With the following in maths.py:',
    '<details><summary>maths.py</summary>\n',
  ])('takes the name from the label %j', (label) => {
    const text = report(label, block('python', ...LIBRARY), 'Then', block('python', ...USER));
    expect(paths(text)).toEqual(['maths.py', 'main.py']);
    expect(outline(text)).toEqual(['file', 'python']);
  });

  it.each([
    'Output of `python maths.py`:',
    'It differs in a.py and b.py:',
    'With Node.js:',
    'The data in rows.csv breaks this:',
    'See https://example.com/maths.py',
  ])('takes none from %j', (label) => {
    expect(paths(report(label, block('python', 'print(1)')))).toEqual(['main.py']);
  });

  it.each([
    block('python file=maths.py', ...LIBRARY),
    block('python title="maths.py"', ...LIBRARY),
    block('python', '# maths.py', ...LIBRARY),
    block('', '#!/usr/bin/env python3', '# File: maths.py', ...LIBRARY),
    block('console', '$ cat maths.py', ...LIBRARY),
  ])('takes the name from %j', (library) => {
    const text = report(library, block('python', ...USER));
    expect(paths(text)).toEqual(['maths.py', 'main.py']);
    expect(launches(text)).toEqual(['main.py']);
  });

  it('writes data files, without the comment that named them', () => {
    const text = report(
      block('json', '// package.json', '{}'),
      '`rows.csv`',
      block('', 'a,b'),
      block('js', 'console.log(1)'),
    );
    expect(read(text).files.slice(0, 2)).toEqual([
      { path: 'package.json', text: '{}\n' },
      { path: 'rows.csv', text: 'a,b\n' },
    ]);
  });

  it('parts a block that holds several files', () => {
    const text = report(
      block('js', '// lib/a.js', 'exports.a = 1;', '', '// start.js', "console.log(require('./lib/a'));"),
    );
    expect(paths(text)).toEqual(['lib/a.js', 'start.js']);
    expect(launches(text)).toEqual(['start.js']);
  });

  it('gives every program a file of its own, and Java its class name', () => {
    const java = (n) => block('java', `public class A { public static void main(String[] a) { System.exit(${n}); } }`);
    expect(paths(block('py', 'a = 1') + block('py', 'a') + java(1) + java(2))).toEqual([
      'main.py',
      'main_2.py',
      'A.java',
      'block-4/A.java',
    ]);
    const twice = report('a.py', block('py', 'print(1)'), 'a.py', block('py', 'print(2)'));
    expect(codeOf(twice)).toEqual(['print(1)\n', 'print(2)\n']);
  });

  it.each(['../a.py', '/etc/a.py', 'a//b.py', '-c.py', '""'])('refuses the name %s', (name) => {
    expect(refusalOf(block(`python file=${name}`, 'print(1)')).code).toBe('bad-input');
  });

  it('refuses a name that is a file and a folder', () => {
    expect(refusalOf(block('text file=a', '1') + block('py file=a/b.py', 'print(1)')).message).toMatch(
      /file and as a folder/,
    );
  });
});

describe('the entry', () => {
  const files = ['use.py', block('python', ...USER), 'maths.py', block('python', ...LIBRARY, 'print("loaded")')];

  it('is the file that no other imports', () => {
    expect(launches(report(...files))).toEqual(['use.py']);
  });

  it('is the one called main when they import each other', () => {
    expect(launches(report('main.py', block('py', 'import b'), 'b.py', block('py', 'import main')))).toEqual([
      'main.py',
    ]);
  });

  it('is the C file with a main function', () => {
    const text = report(
      'n.h',
      block('c', 'int n(void);'),
      'n.c',
      block('c', 'int n(void) { return 1; }'),
      'top.c',
      block('c', '#include "n.h"', 'int main(void) { return n(); }'),
    );
    expect(launches(text)).toEqual(['top.c']);
    expect(paths(text)).toEqual(['n.h', 'n.c', 'top.c']);
  });

  it('is the one that the report launches, with its arguments', () => {
    expect(launches(report(...files, 'Run', block('', 'python3 maths.py -n "a b"')))).toEqual(['maths.py -n a b']);
  });

  it('is the one that --block names, beside the other files', () => {
    expect(read(report(...files), { blocks: [2] })).toMatchObject({
      files: [{ path: 'use.py' }, { path: 'maths.py' }],
      steps: [{ file: 'maths.py' }],
    });
  });

  it('is never a file= block beside an unnamed one', () => {
    expect(launches(block('py file=a.py', 'print(1)') + block('bash', 'wc -l a.py'))).toEqual(['main.sh']);
  });
});

describe('launch lines', () => {
  const python = block('python', 'import sys', 'print(sys.argv)');

  it('start an unnamed block, once for each distinct launch, and claim what they show', () => {
    const text = report(
      python,
      block('console', '$ python bug.py 1', 'one', '$ python bug.py 2', 'two', '$ python3 bug.py 2'),
    );
    expect(launches(text)).toEqual(['main.py 1', 'main.py 2']);
    expect(read(text).claims).toMatchObject([
      { text: 'one\n', step: 0, block: 2 },
      { text: 'two\n', step: 1 },
    ]);
  });

  it.each([
    ['c', 'int main(void) {}', 'gcc -Wall t.c -o t && ./t x', 'main.c x'],
    ['rust', 'fn main() {}', 'RUST_BACKTRACE=1 cargo run -- x', 'main.rs x'],
    ['go', 'func main() {}', 'go run . x', 'main.go x'],
    ['java', 'class A { public static void main(String[] a) {} }', 'javac A.java\njava A x', 'A.java x'],
  ])('start %s after compiling it', (tag, code, line, wanted) => {
    expect(launches(report(block(tag, code), block('sh', line)))).toEqual([wanted]);
  });

  it.each(['-O2', '-ffast-math', '-m32'])('run as typed with %s, which may be what causes the bug', (flag) => {
    const text = report(block('c', 'int main(void) {}'), block('sh', `gcc ${flag} t.c && ./a.out`));
    expect([paths(text), codeOf(text)]).toEqual([['t.c', 'main.sh'], [`gcc ${flag} t.c && ./a.out\n`]]);
  });

  it('feed a named file to stdin', () => {
    const text = report(python, 'in.txt', block('', '7'), block('sh', 'python t.py < in.txt'));
    expect(read(text).steps).toMatchObject([{ language: 'python', stdin: '7\n' }]);
  });

  it('run in the shell when they need it, and give the block its name', () => {
    const text = report(python, block('console', '$ echo 1 | python -O bug.py'));
    expect(outline(text)).toEqual(['file', 'bash transcript']);
    expect(paths(text)).toEqual(['bug.py', 'main.sh']);
  });

  it('are not about the block that writes the file', () => {
    expect(launches(block('py', "open('made.py', 'w').write('1')") + block('sh', 'python made.py'))).toEqual([
      'main.py',
      'main.sh',
    ]);
  });

  it('come with their file in one transcript', () => {
    const text = report(block('', '$ cat t.rb', 'puts 1', '$ ruby -v', 'ruby 3.3.0', '$ ruby t.rb', '1'));
    expect(read(text)).toMatchObject({
      files: [{ path: 't.rb', text: 'puts 1\n' }],
      steps: [{ language: 'ruby', file: 't.rb' }],
      claims: [{ kind: 'output', text: '1\n' }],
    });
  });

  it('replay a cat of a file that the transcript made', () => {
    expect(codeOf(report(block('', '$ echo 1 > a.txt', '$ cat a.txt', '1')))).toEqual(['echo 1 > a.txt\ncat a.txt\n']);
  });
});

describe('install lines', () => {
  it.each([
    ['python -m pip install -q -r dev.txt "rich>=13" attrs', ['rich>=13', 'attrs']],
    ['$ npm i -D @scope/a@2 && yarn add b', ['@scope/a@2', 'b']],
    ['pip install -e .', []],
  ])('%s names %j', (line, installs) => {
    expect(read(report(block('', line), block('py', 'print(1)')))).toMatchObject({
      installs,
      steps: [{ language: 'python' }],
    });
  });

  it('are taken out of a script that goes on to do something', () => {
    expect(codeOf(report(block('sh', 'pip install rich', 'python -c "import rich"')))).toEqual([
      '# pip install rich\npython -c "import rich"\n',
    ]);
  });
});

describe('a source file', () => {
  const source = (name, text, options) => readSource(name, text, { languages: LANGUAGES, ...options });

  it('keeps its name, and loses a BOM and CRLF', () => {
    expect(source('dir/Tool.py', '\uFEFFa\r\n')).toMatchObject({
      files: [{ path: 'Tool.py', text: 'a\n' }],
      steps: [{ language: 'python', line: 1 }],
    });
  });

  it('is in the language of the command, or else of its first line', () => {
    expect(source('', 'p 1', { language: 'rb' }).steps).toMatchObject([{ language: 'ruby', file: 'main.rb' }]);
    expect(source('tool', '#!/usr/bin/env node\n').steps).toMatchObject([{ language: 'javascript' }]);
    expect(source('a.sh', '#!/bin/sh\n').steps).toMatchObject([{ language: 'sh' }]);
  });

  it('is refused when it is empty or its language is unknown', () => {
    expect(() => source('a.py', '\n')).toThrow(/`a.py` is empty/);
    expect(() => source('', '', { language: 'c' })).toThrow(/The input is empty/);
    expect(() => source('a.xyz', 'x')).toThrow(/--lang python/);
  });
});

it.each(['Here is my `data.csv`:', 'My `data.csv` looks like this:', 'Reading this table (`data.csv`) goes wrong:'])(
  '"%s" names a file',
  (label) => {
    const text = report(label, block('', 'a,b'), block('python', 'print(open("data.csv").read())'));
    expect(read(text).files).toContainEqual({ path: 'data.csv', text: 'a,b\n' });
  },
);

it('starts the file that a sentence says to start', () => {
  const files = ['good', 'bad'].flatMap((name) => [`${name}.py:`, block('python', `print("${name}")`)]);
  expect(read(report(...files, 'Run `python bad.py` to see it.')).steps).toMatchObject([{ file: 'bad.py' }]);
});

it('runs a block that imports a shown file, though it prints nothing', () => {
  const text = report(block('python title="util.py"', 'X = 1'), block('python', 'import util', 'util.X'));
  expect(read(text).steps).toMatchObject([{ file: 'main.py' }]);
});

it.each(['It looks like json.py mishandles this:', 'Minimal reproduction (`json.py`):'])(
  '"%s" does not make a program import itself',
  (label) => {
    const text = report(label, block('python', 'import json', 'print(json.dumps(1))'));
    expect(read(text).steps).toMatchObject([{ file: 'main.py' }]);
  },
);

it('starts both files when a sentence only says which of them works', () => {
  const files = ['good', 'bad'].flatMap((name) => [`${name}.py:`, block('python', `print("${name}")`)]);
  expect(read(report(...files, 'If I run `python good.py` it works, but bad.py crashes.')).steps).toHaveLength(2);
});
