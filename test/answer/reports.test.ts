// "Does it reproduce?", from the report's text to the answer, with the real toolchains.
import { describe, expect, test } from 'vitest';
import { fence, receiptFor, shown } from '../support/cli';

const report = (...parts) => ['This goes wrong:', ...parts].join('\n\n');

const answerTo = async (text, ...flags) => (await receiptFor(text, ['--no-witness', ...flags])).answer;
const resultOf = async (...parts) => (await answerTo(report(...parts))).result;

const SEGFAULT = fence('c', 'int main(void) { volatile int *p = 0; return *p; }');
const ASSERTION = fence('c', '#include <assert.h>\nint main(void) { assert(1 == 2); }');
const DEPRECATED = 'strlen(): Passing null to parameter #1 ($string) of type string is deprecated';
const TABLE = 'CREATE TABLE t (a, b);\nINSERT INTO t VALUES (1, NULL);\nSELECT * FROM t;';

describe.concurrent('what the report shows is recognised', () => {
  test.each([
    ["Bash's notice of a crash", SEGFAULT, 'Segmentation fault (core dumped)', 'Bus error (core dumped)'],
    ["zsh's notice", SEGFAULT, 'zsh: segmentation fault  ./a.out', '[1]  41 abort  ./a.out'],
    ["macOS's notice", SEGFAULT, 'Segmentation fault: 11', 'Abort trap: 6'],
    [
      'a failed assertion',
      ASSERTION,
      "a.out: t.c:9: main: Assertion `1 == 2' failed.\nAborted (core dumped)",
      "a.out: t.c:9: main: Assertion `1 == 3' failed.\nAborted (core dumped)",
    ],
    [
      "GCC's error with plain quotes",
      fence('c', 'int main(void) { return y; }'),
      "t.c:7:24: error: 'y' undeclared (first use in this function)",
      "t.c:7:24: error: 'z' undeclared (first use in this function)",
    ],
    [
      "Lua's error",
      fence('lua', 'error("no")'),
      'lua: test.lua:2: no\nstack traceback:\n\ttest.lua:2: in main chunk',
      'lua: test.lua:2: yes\nstack traceback:\n\ttest.lua:2: in main chunk',
    ],
    [
      "Go's compiler",
      fence('go', 'package main\nfunc main() { x := 1 }'),
      './prog.go:9:14: declared and not used: x',
      './prog.go:9:14: declared and not used: y',
    ],
    [
      "Bash's error",
      fence('bash', 'set -u\necho start\necho "${a[1]}"'),
      'start\n./t.sh: line 9: a[1]: unbound variable',
      'start\n./t.sh: line 9: b[1]: unbound variable',
    ],
    [
      "PHP's warning",
      fence('php', '$a = [];\necho $a["x"], "done\\n";'),
      'Warning: Undefined array key "x" in /in/abc on line 9\ndone',
      'Warning: Undefined array key "y" in /in/abc on line 9\ndone',
    ],
    [
      "Python's warning",
      fence('python', 'import warnings\nwarnings.warn("old")\nprint(1)'),
      '/home/me/t.py:9: UserWarning: old\n1',
      '/home/me/t.py:9: UserWarning: old\n2',
    ],
    [
      'a boxed table',
      fence('sql', TABLE),
      '+---+------+\n| a | b    |\n+---+------+\n| 1 | NULL |\n+---+------+\n1 row in set (0.00 sec)',
      '+---+------+\n| a | b    |\n+---+------+\n| 2 | NULL |\n+---+------+',
    ],
    ["PostgreSQL's table", fence('sql', TABLE), ' a | b\n---+---\n 1 |\n(1 row)', ' a | b\n---+---\n 1 | 2\n(1 row)'],
    [
      'the reason for an abort',
      fence('c', '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { fputs("no room\\n", stderr); abort(); }'),
      'no room\nAborted (core dumped)',
      'double free or corruption (out)\nAborted (core dumped)',
    ],
    [
      'the values of an assertion',
      fence('js', "require('assert').strictEqual(1 + 1, 3);"),
      'AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:\n\n2 !== 3',
      'AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:\n\n0 !== 3',
    ],
    [
      'a message that is cut short',
      fence('python', 'int("a")'),
      'ValueError: invalid literal for ...',
      'ValueError: could not convert ...',
    ],
    [
      "PHP's deprecation, whatever php.ini says",
      fence('php', 'echo strlen(null), "\\n";'),
      `PHP Deprecated:  ${DEPRECATED} in C:\\www\\t.php on line 2\n0`,
      `PHP Deprecated:  ${DEPRECATED} in C:\\www\\t.php on line 2\n1`,
    ],
    [
      'the port in a message',
      fence('bash', 'echo "no route to host.invalid:80" >&2\necho 1'),
      'no route to host.invalid:80\n1',
      'no route to host.invalid:81\n1',
    ],
    ['a price, which is no prompt', fence('python', 'print("$ 5\\nok")'), '$ 5\nok', '$ 6\nok'],
    ['a gap', fence('python', 'for n in range(9): print(n)'), '0\n1\n...\n8', '0\n1\n...\n7'],
    ['tabs as a terminal shows them', fence('lua', 'print(1, 2)'), '1       2', '1       3'],
    ...[
      ['/home/me/.venv/bin/python /home/me/a.py', '\nProcess finished with exit code 0'],
      ['PS C:\\src> python .\\a.py', 'PS C:\\src>'],
      ['[Running] python -u "a.py"', '[Done] exited with code=0 in 0.1 seconds'],
    ].map(([above, beneath]) => [
      above,
      fence('python', 'print(2)'),
      ...[2, 3].map((n) => `${above}\n${n}\n${beneath}`),
    ]),
    ['a line with an arrow', fence('python', 'print(2)'), '2   <-- wrong', '3   <-- wrong'],
    ['both sides in one block', fence('python', 'print(2)'), 'Expected: 3\nActual: 2', 'Expected: 3\nActual: 4'],
  ])('%s', async (_, program, same, other) => {
    expect(await resultOf(program, 'Output:', fence('', same))).toBe('reproduces');
    expect(['does-not-reproduce', 'cannot-tell']).toContain(await resultOf(program, 'Output:', fence('', other)));
  });

  test.each([
    ['$ python3\n>>> 1 + 1\n2\n>>> exit()\n$ echo $?\n0'],
    ['php > echo 0.1 + 0.2;\n0.3\nphp > echo 1;\n1'],
    ['> 1 + 1\n2 // as it should be\n> .exit'],
    ['$ echo $((1/0))\nbash: 1/0: division by 0 (error token is "0")'],
    ['$ ./python -c "print(1 + 1)"\n2'],
    ['$ cat /tmp/in.txt\nb\na\n$ sort /tmp/in.txt | head -1\na'],
  ])('the session %j', async (session) => {
    expect(await resultOf(fence('console', session))).toBe('reproduces');
  });

  test("a comment in a program's output is part of that output", async () => {
    const parts = [fence('python', 'print("x = 1")'), 'Output:', fence('', 'x = 1  # noqa')];
    expect(await resultOf(...parts)).toBe('does-not-reproduce');
  });
});

test.concurrent.each([
  ['an exception', 'raise ValueError("boom")', 'cannot-tell'],
  ['a crash', 'import os; os.abort()', 'cannot-tell'],
  ['an exit code of its own', 'raise SystemExit(2)', 'does-not-reproduce'],
])('the expected output, and then %s', async (_, ending, result) => {
  const parts = [fence('python', `print("x")\n${ending}`), 'Expected output:', fence('', 'x')];
  expect(await resultOf(...parts)).toBe(result);
});

test.concurrent.each([
  [
    'a warning that it wants gone',
    fence('php', 'echo $a ?? $b, "ok\\n";'),
    'Warning: Undefined variable $b in /in/a on line 1\nok',
    'ok',
  ],
  [
    'an error that it wants caught',
    fence('python', 'raise ValueError("bad")'),
    'ValueError: bad',
    'ValueError: bad\ndone',
  ],
])('a report of %s reproduces, and no more', async (_, program, actual, expected) => {
  const parts = [program, 'Actual:', fence('', actual), 'Expected:', fence('', expected)];
  expect(await resultOf(...parts)).toBe('reproduces');
});

test.concurrent.each([
  [[fence('', '$ python3.9 a.py\n3\n$ python3.13 a.py\n2')]],
  [['On 3.9:', fence('', '3'), 'On 3.13:', fence('', '2')]],
])('a report that shows two versions does not say which is the fault: %j', async (parts) => {
  const answer = await answerTo(report(fence('python', 'print(round(2.5))'), ...parts));
  expect(answer).toMatchObject({ result: 'cannot-tell', reason: 'partly-same' });
});

test('a hang that the reporter broke off reproduces as a timeout', async () => {
  const trace = '^CTraceback (most recent call last):\n  File "a.py", line 2, in <module>\nKeyboardInterrupt';
  const text = report(fence('python', 'import queue\nqueue.Queue().get()'), fence('', trace));
  expect((await answerTo(text, '--timeout', '1s')).result).toBe('reproduces');
});

test("a session's optimisation flag is kept", async () => {
  const program = '#include <stdio.h>\nint main(void) {\n#ifdef __OPTIMIZE__\n  puts("fast");\n#endif\n}';
  const parts = [fence('c', program), fence('console', '$ gcc -O2 t.c\n$ ./a.out\nfast')];
  expect(await resultOf(...parts)).toBe('reproduces');
});

test("a compiler's warning, which we do not keep, gets no answer", async () => {
  const warning = 'warning: unused variable: `x`\n --> src/main.rs:1:17';
  const text = await shown(report(fence('rust', 'fn main() { let x = 1; }'), 'Output:', fence('', warning)));
  expect(text).toMatch(/^Cannot tell/);
});

test('versions that stand differently to the report are not grouped', async () => {
  const text = report(fence('python', 'print(1.0 / 0)'), fence('', 'ZeroDivisionError: division by zero'));
  const table = await shown(text, '--lang', 'python@3.12,3.14');
  expect(table).toMatch(/Python 3\.12.* cannot tell\n.*Python 3\.14.* reproduces\n/);
});

describe.concurrent('a program in pieces runs whole', () => {
  test.each([
    ['js', 'class Box { size() { return 7; } }', 'console.log(new Box().size());'],
    ['js', 'const sizes = [7, 1];', 'console.log(Math.max(...sizes));'],
    ['ts', 'function size(): number { return 7; }', 'console.log(size());'],
    ['ruby', 'def size\n  7\nend', 'puts size'],
    ['php', '<?php\nfunction size() { return 7; }', '<?php\necho size(), "\\n";'],
    ['lua', 'local function size()\n  return 7\nend', 'print(size())'],
    ['perl', 'sub size { return 7; }', 'print size(), "\\n";'],
    ['rust', 'fn size() -> u8 { 7 }', 'fn main() { println!("{}", size()); }'],
    [
      'java',
      'package a;\npublic class Box { public static int size() { return 7; } }',
      'import a.Box;\npublic class App { public static void main(String[] z) { System.out.println(Box.size()); } }',
    ],
  ])('in %s: %s', async (tag, definition, use) => {
    const text = report(fence(tag, definition), 'and then', fence(tag, use));
    const { runs, reading } = await receiptFor(text, ['--no-witness']);
    expect([runs[0].status, runs[0].stdout.text]).toEqual(['ok', '7\n']);
    expect(reading.blocks.map(({ part }) => part)).toEqual([tag === 'java' ? 'file' : 'program', 'program']);
  });

  test('though the second starts with a bracket', async () => {
    const text = report(fence('js', 'const sizes = [7]'), 'and then', fence('js', '(() => console.log(sizes[0]))()'));
    expect((await receiptFor(text, ['--no-witness'])).runs[0].stdout.text).toBe('7\n');
  });

  test('as the module that the report starts', async () => {
    const files = ['`pkg/mod.py`', fence('python', 'from . import other\nprint(other.v)'), '`pkg/other.py`'];
    const text = report(...files, fence('python', 'v = 7'), fence('', '$ python -m pkg.mod\n7'));
    expect((await answerTo(text)).result).toBe('reproduces');
  });
});

test.concurrent.each([
  ['items that name the crate', 'pub struct S;\npub fn f(_: crate::S) {}\nmod m { use super::S; fn g(_: S) {} }', 0],
  ['a library without std', '#![no_std]\npub fn f() {}', 0],
  ['a test beneath a raw string', 'const P: &str = r"C:\\";\n#[test]\nfn t() { panic!("{P}") }', 101],
  ['a library', '#![crate_type = "lib"]\npub fn f() {}', 0],
  ['statements beside items', 'fn code() -> i32 { 3 }\nunsafe { std::process::exit(code()) }', 3],
  ['a test in the middle of a line', 'mod tests { #[test] fn t() { assert_eq!(1, 2); } }', 101],
])('Rust with no main: %s', async (_, code, exitCode) => {
  const { runs } = await receiptFor(fence('rust', code), ['--no-witness']);
  expect([runs[0].status, runs[0].exitCode]).toEqual([exitCode === 0 ? 'ok' : 'failed', exitCode]);
});
