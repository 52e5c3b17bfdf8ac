// "Does it reproduce?", from the report's text to the reply's sentence, with the real toolchains.
import { describe, expect, test } from 'vitest';
import { cli, fence, receiptFor } from '../support/cli';

const report = (...parts) => ['This goes wrong:', ...parts].join('\n\n');

async function shown(markdown, ...flags) {
  const { stdout, stderr } = await cli(['run', '-', '--yes', '--no-witness', ...flags], { input: markdown });
  return stdout + stderr;
}

const verdictsIn = (text) => text.match(/^(?:Reproduces|Differs|As expected|Not as expected)/gm) ?? [];
const verdictsOf = async (...parts) => verdictsIn(await shown(report(...parts)));

const SEGFAULT = fence('c', 'int main(void) { volatile int *p = 0; return *p; }');
const ASSERTION = fence('c', '#include <assert.h>\nint main(void) { assert(1 == 2); }');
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
    ['a line with an arrow', fence('python', 'print(2)'), '2   <-- wrong', '3   <-- wrong'],
    ['both sides in one block', fence('python', 'print(2)'), 'Expected: 3\nActual: 2', 'Expected: 3\nActual: 4'],
  ])('%s', async (_, program, same, other) => {
    expect(await verdictsOf(program, 'Output:', fence('', same))).toEqual(['Reproduces']);
    expect(await verdictsOf(program, 'Output:', fence('', other))).toEqual(['Differs']);
  });

  test.each([
    ['$ python3\n>>> 1 + 1\n2\n>>> exit()\n$ echo $?\n0'],
    ['php > echo 0.1 + 0.2;\n0.3\nphp > echo 1;\n1'],
    ['> 1 + 1\n2 // as it should be'],
    ['$ cat /tmp/in.txt\nb\na\n$ sort /tmp/in.txt | head -1\na'],
  ])('the session %j', async (session) => {
    expect(await verdictsOf(fence('console', session))).toEqual(['Reproduces']);
  });

  test("a comment in a program's output is part of that output", async () => {
    const parts = [fence('python', 'print("x = 1")'), 'Output:', fence('', 'x = 1  # noqa')];
    expect(await verdictsOf(...parts)).toEqual(['Differs']);
  });
});

test.concurrent.each([
  ['an exception', 'raise ValueError("boom")', 'Not as expected'],
  ['a crash', 'import os; os.abort()', 'Not as expected'],
  ['an exit code of its own', 'raise SystemExit(2)', 'As expected'],
])('the expected output, and then %s', async (_, ending, verdict) => {
  const parts = [fence('python', `print("x")\n${ending}`), 'Expected output:', fence('', 'x')];
  expect(await verdictsOf(...parts)).toEqual([verdict]);
});

test('versions that stand differently to the report are not grouped', async () => {
  const text = report(fence('python', 'print(1.0 / 0)'), fence('', 'ZeroDivisionError: division by zero'));
  const table = await shown(text, '--lang', 'python@3.12,3.14');
  expect(table).toMatch(/Python 3\.12.* differs\n.*Python 3\.14.* reproduces\n/);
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

  test('as the module that the report starts', async () => {
    const files = ['`pkg/mod.py`', fence('python', 'from . import other\nprint(other.v)'), '`pkg/other.py`'];
    const text = report(...files, fence('python', 'v = 7'), fence('', '$ python -m pkg.mod\n7'));
    expect(verdictsIn(await shown(text))).toEqual(['Reproduces']);
  });
});

test.concurrent.each([
  ['items that name the crate', 'pub struct S;\npub fn f(_: crate::S) {}\nmod m { use super::S; fn g(_: S) {} }', 0],
  ['a library', '#![crate_type = "lib"]\npub fn f() {}', 0],
  ['statements beside items', 'fn code() -> i32 { 3 }\nunsafe { std::process::exit(code()) }', 3],
  ['a test in the middle of a line', 'mod tests { #[test] fn t() { assert_eq!(1, 2); } }', 101],
])('Rust with no main: %s', async (_, code, exitCode) => {
  const { runs } = await receiptFor(fence('rust', code), ['--no-witness']);
  expect([runs[0].status, runs[0].exitCode]).toEqual([exitCode === 0 ? 'ok' : 'failed', exitCode]);
});
