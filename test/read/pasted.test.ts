// What reporters paste into one block beside the code, and sessions under unusual tags and prompts.
import { describe, expect, it } from 'vitest';
import { block, codeOf, md, outline, read, report } from './outline';

const CODE = ['import heapq', 'heapq.nsmallest(1, [2, 1])'];
const WHOLE = `${CODE.join('\n')}\n`;

describe('beneath Python', () => {
  it.each([
    [['<Heap size=2>', 'array([1, 2])'], 'output', '<Heap size=2>\narray([1, 2])\n'],
    [['', 'col_0  d  e', 'row_0  1  2'], 'output', 'col_0  d  e\nrow_0  1  2\n'],
    [['   a  b', '0  1  3'], 'output', '   a  b\n0  1  3\n'],
  ])('%j is what it showed', (lines, kind, text) => {
    const body = report(block('python', ...CODE, ...lines));
    expect(codeOf(body)).toEqual([WHOLE]);
    expect(read(body).claims).toMatchObject([{ stance: 'actual', kind, text }]);
  });

  it.each([
    [['>> [1]'], 'value', '[1]'],
    [['>>> [1]'], 'value', '[1]'],
    [['', '>>> ValueError: too few'], 'error', 'ValueError: too few'],
    [['>ValueError: too few'], 'error', 'ValueError: too few'],
  ])('%j becomes a comment on the statement above', (lines, kind, text) => {
    const body = report(block('python', ...CODE, ...lines));
    expect(codeOf(body)).toEqual([md(...CODE, ...lines.map((line) => line && `# ${line}`))]);
    expect(read(body).claims).toMatchObject([{ stance: 'actual', kind, text, line: 2 }]);
  });

  it('a remark is left out, and claims nothing', () => {
    const body = report(block('python', ...CODE, '', "It's the same with every other list that was tried."));
    expect([codeOf(body), read(body).claims]).toEqual([[WHOLE], []]);
  });

  it.each([
    [['print heapq']],
    [['from heapq im']],
    [['%timeit heapq.heapify([])']],
    [['text = """', '<a> b c', '"""']],
    [['found = (1', '> 2)']],
    [['one two', 'print(3)']],
    [['x if heapq else y']],
    [['print("{\\"name\\": \\"John Doe\\"}")']],
    [['print(heapq)#should be the module']],
    [["print(rb'hello world')"]],
    [['print(heapq.merge x)']],
    [['pip install heapq']],
  ])('%j stays in the program', (lines) => {
    const [code] = codeOf(report(block('python', ...CODE, ...lines)));
    expect(code).toContain(lines.at(-1));
    expect(code).toContain(lines[0]);
  });

  it.each([
    ['alone', (code) => code],
    ['under a command', (code) => md('/run', 'Look at this:', code)],
    ['in a report on a syntax error', (code) => report('The SyntaxError points at the wrong place:', code)],
  ])('nothing is taken away from a block that stands %s', (_, place) => {
    expect(codeOf(place(block('python', ...CODE, '>> [1]')))).toEqual([`${WHOLE}>> [1]\n`]);
  });

  it('a stray backtick goes, unless a string or a comment holds it', () => {
    const kept = ['text = """', 'see `a`', 'b`', '"""', '# c`'];
    const body = report(block('python', 'import heapq', ...kept, 'print(heapq)``'));
    expect(codeOf(body)).toEqual([md('import heapq', ...kept, 'print(heapq)')]);
  });
});

it('runs the code above an error, though the label announces only the error', () => {
  const lines = ['sorted([1, "a"], reverse=True)', 'Traceback (most recent call last):', 'TypeError: unordered'];
  expect(codeOf(report('It produces an error:', block('', ...lines)))).toEqual([`${lines[0]}\n`]);
});

it('takes code under "If …, I get an error." for the code that does so', () => {
  const [works, fails] = ['1', '"a"'].map((value) => block('js', `const n = BigInt(${value});`, 'n + 1n;'));
  expect(outline(report(works, 'But if I give it a word, I get an error.', fails))).toEqual([
    'javascript',
    'javascript',
  ]);
});

describe('a report with no words', () => {
  it.each([
    ['js', ['{', '  "name": "tally",', '  "main": "index.js",', '  "private": true', '}'], 'data or configuration'],
    ['c', ['-- Build files are ready', 'a.c:1:2: error: no type', 'one', 'two', 'make: *** Error 1'], 'error'],
  ])('is not run for its %s tag alone', (tag, lines, part) => {
    expect(outline(block(tag, ...lines))).toEqual([part]);
  });
});

describe('sessions', () => {
  it.each(['tally=# ', 'MariaDB [(none)]> ', ':) ', 'db1 :) ', 'D ', 'memory D ', 'root@db:8000/a/b> '])(
    'of a database may prompt with "%s"',
    (prompt) => {
      const body = report(block('', `${prompt}SELECT 7 / 2;`, '3'));
      expect([outline(body), codeOf(body)]).toEqual([['sql transcript'], ['SELECT 7 / 2;\n']]);
    },
  );

  it.each([
    ['', ['/* in node */', '> Math.round(2.5)', '3'], 'javascript transcript'],
    ['json', ['$ echo \'{"a": 1}\' | jq .a', '1'], 'bash transcript'],
    ['json', ['{"a": "$ b"}'], 'data or configuration'],
    ['', ['>>> 1 2', 'SyntaxError: invalid syntax'], 'python transcript'],
  ])('tagged "%s" with %j are read as: %s', (tag, lines, part) => {
    expect(outline(report(block(tag, ...lines)))).toEqual([part]);
  });

  it.each([[['>>> cd crypto/', '>>> ls plans', 'a b']], [['In [2]: heapq.', 'heapq.merge heapq.heapify']]])(
    'are not Python when nothing typed could be: %j',
    (lines) => {
      expect(outline(report(block('', ...lines)))).not.toContain('python transcript');
    },
  );

  it.each([
    ['js', ['console.log([1, -2].map(', 'x=> Math.abs(x)', '));'], 'javascript'],
    ['bash', ['#!/bin/bash', 'case $1 in', ':) echo "select one";;', 'esac'], 'bash'],
    ['', ['D create surface 1080x1920'], 'not recognised as code'],
    ['', [">>> 'it\\'s a test'.title()#ok", '"It\'S A Test"'], 'python transcript'],
  ])('are told from what looks alike: %s %j', (tag, lines, part) => {
    expect(outline(report(block(tag, ...lines)))).toEqual([part]);
  });

  it('of a database keep every statement after the first', () => {
    const typed = ['create table t (a);', 'update t set a = 2;', '.mode csv', 'select * from t;'];
    expect(codeOf(report(block('', ...typed.map((line) => `D ${line}`))))).toEqual([md(...typed)]);
  });

  it('never write a file of /tmp that an earlier command may have made', () => {
    const typed = ['echo 4 | tee "/tmp/$USER" > /tmp/n', 'cat /tmp/n', 'rm /tmp/n'];
    const body = report(block('console', `$ ${typed[0]}`, `$ ${typed[1]}`, '5', `$ ${typed[2]}`));
    expect(codeOf(body)).toEqual([md(...typed)]);
  });

  it('write a file of /tmp that they show and then use', () => {
    const body = report(block('console', '$ cat /tmp/in.txt', 'b $x', 'a', '$ sort /tmp/in.txt', 'a', 'b $x'));
    expect(codeOf(body)).toEqual([
      md("cat > /tmp/in.txt <<'END_OF_FILE'", 'b $x', 'a', 'END_OF_FILE', 'sort /tmp/in.txt'),
    ]);
    expect(read(body).claims).toMatchObject([{ text: 'a\nb $x\n' }]);
  });
});
