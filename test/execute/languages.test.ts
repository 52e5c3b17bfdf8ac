import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/languages/table';
import { step, useSandbox } from './support';

const { run } = useSandbox();

/** `greet` prints its first argument and a line of stdin. `fail` uses the prelude and fails on its second line. */
const SAMPLES = {
  python: {
    greet: 'import sys\nprint(sys.argv[1], input())',
    prelude: 'import math\nanswer = 42',
    fail: 'print(answer)\nraise KeyError("no")',
    error: { kind: 'KeyError', message: "'no'" },
    place: 'main.py", line 2',
  },
  javascript: {
    greet: "console.log(process.argv[2], require('fs').readFileSync(0, 'utf8').trim())",
    prelude: "const { floor } = Math;\nconst answer = require('path').basename('/42');",
    fail: 'console.log(answer);\nthrow new RangeError("no");',
    error: { kind: 'RangeError', message: 'no' },
    place: 'main.js:2',
  },
  typescript: {
    greet:
      "import { readFileSync } from 'fs';\nconst name: string = readFileSync(0, 'utf8');\nconsole.log(process.argv[2], name.trim())",
    prelude: "import { basename } from 'path';\nconst answer: string = basename('/42');",
    fail: 'console.log(answer as string);\nthrow new RangeError("no");',
    error: { kind: 'RangeError', message: 'no' },
    place: 'main.ts:2',
  },
  bash: {
    greet: 'read -r name; words=("$1" "$name"); echo "${words[@]}"',
    prelude: '# The answer.\nanswer=42',
    fail: 'echo $answer\nnosuch',
    error: { kind: 'command not found', message: 'nosuch' },
    place: 'main.sh: line 2',
  },
  sh: {
    greet: 'read -r name; echo "$1 $name"',
    prelude: '# The answer.\nanswer=42',
    fail: 'echo $answer\nnosuch',
    error: { kind: 'command not found', message: 'nosuch' },
    place: 'main.sh: 2',
  },
  ruby: {
    greet: 'puts "#{ARGV[0]} #{$stdin.gets}"',
    prelude: "require 'json'\nANSWER = 42",
    fail: 'puts ANSWER.to_json\nraise ArgumentError, "no"',
    error: { kind: 'ArgumentError', message: 'no' },
    place: 'main.rb:2',
  },
  perl: {
    greet: 'print "$ARGV[0] " . <STDIN>;',
    prelude: "use feature 'say';\nmy $answer = 42;",
    fail: 'say $answer;\ndie "no";',
    error: { kind: 'die', message: 'no' },
    place: 'main.pl line 2',
  },
  php: {
    greet: '<?php echo $argv[1], " ", fgets(STDIN);',
    prelude: '// The answer.\n$answer = 42;',
    fail: 'echo $answer, "\\n";\nthrow new LogicException("no");',
    error: { kind: 'LogicException', message: 'no' },
    place: 'main.php:2',
  },
  lua: {
    greet: 'print(arg[1] .. " " .. io.read())',
    prelude: '-- The answer.\nanswer = 42',
    fail: 'print(answer)\nerror("no")',
    error: { kind: 'error', message: 'no' },
    place: 'main.lua:2',
  },
  sql: {
    greet: "create table t (name); insert into t values ('world');\nselect 'hello ' || name from t;",
    args: [],
    prelude: 'create table answers (n);\ninsert into answers values (42);',
    fail: 'select n from answers;\nselect * from nosuch;',
    error: { kind: 'Parse error', message: 'no such table: nosuch' },
    place: 'line 2',
  },
  c: {
    greet: '#include <stdio.h>\nint main(int n, char **v) { char s[9]; scanf("%8s", s); printf("%s %s\\n", v[1], s); }',
    prelude: '#include <assert.h>\n#include <math.h>\n#include <stdio.h>',
    fail: 'int main(int n, char **v) { printf("%g\\n", sqrt(1764 * n));\nassert(n == 0); }',
    error: { kind: 'assertion', message: 'n == 0' },
    place: 'main.c:2',
  },
  cpp: {
    greet:
      '#include <iostream>\nint main(int, char **v) { std::string s; std::cin >> s; std::cout << v[1] << " " << s << "\\n"; }',
    prelude: '#include <cstdio>\n#include <stdexcept>',
    fail: 'int main() { puts("42");\nthrow std::range_error("no"); }',
    error: { kind: 'std::range_error', message: 'no' },
    place: 'terminate',
  },
  go: {
    greet: 'package main\nimport ("fmt"; "os")\nfunc main() { var s string; fmt.Scan(&s); fmt.Println(os.Args[1], s) }',
    prelude: 'import "fmt"\nfunc show() { fmt.Println(42) }',
    fail: 'func main() { show()\npanic("no") }',
    error: { kind: 'panic', message: 'no' },
    place: 'main.go:2',
  },
  rust: {
    greet:
      'fn main() { let s = std::io::stdin().lines().next().unwrap().unwrap();\nprintln!("{} {s}", std::env::args().nth(1).unwrap()); }',
    prelude: '// The answer.\nconst ANSWER: u8 = 42;',
    fail: 'println!("{ANSWER}");\npanic!("no")',
    error: { kind: 'panic', message: 'no' },
    place: 'main.rs:2',
  },
  java: {
    greet:
      'package org.example;\n// class Decoy {\nclass First {}\npublic class Greeter { public static void main(String[] a) {\nSystem.out.println(a[0] + " " + new java.util.Scanner(System.in).next()); } }',
    prelude: 'import java.util.*; // Lists.\nimport java.math.*;',
    fail: 'System.out.println(List.of(42).get(0));\nthrow new IllegalStateException("no");',
    error: { kind: 'java.lang.IllegalStateException', message: 'no' },
    place: 'Main.java:2',
  },
};

describe.each(LANGUAGES.map(({ name }) => name))('%s', (language) => {
  const { greet, args = ['hello'], prelude, fail, error, place } = SAMPLES[language];

  test('takes arguments and stdin, and leaves no file behind', async () => {
    const result = await run(step(language, greet, { args, stdin: 'world\n' }));
    expect(result.stderr.text).toBe('');
    expect(result).toMatchObject({ status: 'ok', exitCode: 0, stdout: { text: 'hello world\n' }, files: [] });
    expect(result.toolchains).toMatchObject([
      { language, version: language === 'sh' ? '' : expect.stringMatching(/^\d+\.\d+/) },
    ]);
  });

  test('sees its prelude, which shifts no line, and has its error named', async () => {
    const result = await run(step(language, fail), { languages: { [language]: { prelude } } });
    expect(result.stderr.text).toContain(place);
    expect(result).toMatchObject({ status: 'failed', stdout: { text: '42\n' }, steps: [{ error }], files: [] });
  });
});

test.concurrent.each([
  ['python', 'print("so far", end="")\nimport time; time.sleep(60)'],
  [
    'javascript',
    'process.stdout.write("so far"); for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)',
  ],
  ['ruby', 'print "so far"; sleep'],
  ['perl', 'print "so far"; select undef, undef, undef, 60'],
  ['php', 'echo "so far"; sleep(60);'],
  ['lua', 'io.write("so far"); while true do end'],
  ['c', '#include <stdio.h>\n#include <unistd.h>\nint main(void) { printf("so far"); pause(); }'],
  ['bash', 'python3 -c "import time; print(end=\'so far\'); time.sleep(60)"'],
])('%s keeps what it printed before a timeout', async (language, code) => {
  const result = await run(step(language, code), { limits: { timeoutMs: 2500 } });
  expect(result).toMatchObject({ status: 'timeout', exitCode: null, stdout: { text: 'so far' } });
});

test("PHP's settings are the same on every machine, in a shell too", async () => {
  const code = `echo '<?php echo getenv("XDEBUG_MODE"), " ", 1 / 3;' > a.php; echo precision=3 > php.ini; php -c php.ini a.php`;
  expect((await run(step('sh', code))).stdout.text).toBe('off 0.33333333333333');
});
