import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Reuse } from '../../src/execute/reuse';
import { runVariant } from '../../src/execute/run';
import { openToolchains } from '../../src/languages/find/toolchains';
import { folderWith } from '../support/cli';
import { requestOf, step, useSandbox } from './support';

const { run, context } = useSandbox();

const MIB = 2 ** 20;
const runWith = (changes, steps, more) => runVariant(requestOf(steps, more), {}, { ...context, ...changes });

describe('compiling', () => {
  const slow = {
    file: 'main.txt',
    compile: ['sh', '-c', 'sleep 1.5; echo >> /tmp/count; cp main.txt /tmp/built'],
    run: ['sh', '/tmp/built'],
  };

  test("uses none of the program's time, and is done once for all the cases", async () => {
    const cases = ['a', 'b'].map((stdin) => step('slow', 'cat; wc -l < /tmp/count', { file: 'main.txt', stdin }));
    const result = await run(cases, { languages: { slow }, limits: { timeoutMs: 1400 } });
    expect(result).toMatchObject({ status: 'ok', stdout: { text: 'a1\nb1\n' } });
  });

  test('is held to the ceilings', async () => {
    const settings = { ...context.settings, ceilings: { ...context.settings.ceilings, timeoutMs: 200 } };
    const result = await runWith({ settings }, step('slow', ''), { languages: { slow } });
    expect(result).toMatchObject({ status: 'compile-error', exitCode: null });
    expect(result.stderr.text).toContain('ceilings.timeout');
  });

  test("is not held to the program's memory or disk", async () => {
    const result = await run(step('c', 'int main(void) {}'), { limits: { diskBytes: 8192, memoryBytes: 8 * MIB } });
    expect(result.status).toBe('ok');
  });

  test.each([
    ['c', 'int main(void) { return nosuch; }', 'error'],
    ['rust', 'let x: u8 = "";', 'error[E0308]'],
    ['go', 'func main() { nosuch() }', 'error'],
    ['java', 'nosuch();', 'error'],
    ['typescript', 'let x: = 1', 'SyntaxError'],
  ])('%s that is wrong is a compile-error', async (language, code, kind) => {
    const result = await run(step(language, code));
    expect(result).toMatchObject({ status: 'compile-error', exitCode: 1, stdout: { bytes: 0 }, files: [] });
    expect(result.steps[0].error.kind).toBe(kind);
  });

  test.each([
    ['a namespace', 'namespace N { export const x = 1 }'],
    ['a namespace', 'export namespace A.B {\n  console.log(1);\n}'],
    ['a decorator', 'class A {\n  @log\n  m() {}\n}'],
    ['a decorator', 'class A { constructor(@Inject() b: B) {} }'],
    ['an `accessor`', 'class A { accessor x = 1 }'],
    ['JSX', 'const a = <div>hi</div>;'],
  ])('TypeScript with %s is refused by name', async (feature, code) => {
    const { status, stderr } = await run(step('typescript', code));
    expect(status).toBe('compile-error');
    expect(stderr.text).toMatch(new RegExp(`^main\\.ts: ${feature}.* cannot run here`));
  });

  test.each([
    [
      'typescript',
      'namespace T {\n  // Types.\n  export type X = 1;\n}\ndeclare namespace D { const d: 1 }\nconst cpp = `\nnamespace std { int x; }`;\n' +
        'class A { constructor(private n: string) {} }\nconsole.log(new A("ok").n)',
    ],
    [
      'java',
      'record Word(String text) {}\nList<Word> words = List.of(new Word("ok"));\nSystem.out.println(words.get(0).text());',
    ],
    [
      'java',
      'package my.package;\npublic class Word { String text = "ok"; }\npublic class Say { public static void main(String[] a) { System.out.println(new Word().text); } }',
    ],
    ['go', 'package report\nimport "fmt"\nfunc main() { fmt.Println("ok") }'],
    ['rust', '# fn main() {\n#[derive(Debug)] struct A;\nprintln!("ok");\n# }'],
  ])('%s runs as it is pasted', async (language, code) => {
    expect(await run(step(language, code))).toMatchObject({ stderr: { text: '' }, stdout: { text: 'ok\n' } });
  });

  test('Rust that is only tests has them run', async () => {
    const result = await run(step('rust', '#[test]\nfn sums() { assert_eq!(1, 2); }'));
    expect(result).toMatchObject({ exitCode: 101, stdout: { text: expect.stringContaining('test sums ... FAILED') } });
  });

  test('is kept for further runs, each in a fresh workspace', async () => {
    const reuse = new Reuse();
    onTestFinished(() => reuse.close());
    const code = '#include <stdlib.h>\nint main(void) { system("ls; touch left; stat -c %y /sandbox/build/main"); }';
    const [first, second] = [await run(step('c', code), {}, { reuse }), await run(step('c', code), {}, { reuse })];
    expect(first.stdout.text).toMatch(/^main\.c\n\d{4}-/);
    expect(second.stdout).toEqual(first.stdout);
  });

  test('sees what an earlier step made, and links the files beside it but no other main', async () => {
    const files = { 'util.c': 'int two(void) { return 2; }', 'other.c': 'int main(void) {}' };
    const steps = [
      step('sh', 'echo "#define N 3" > n.h'),
      step('c', '#include "n.h"\nint two(void);\nint main(void) { return N * two(); }'),
    ];
    expect(await run(steps, { files })).toMatchObject({ exitCode: 6, files: [{ path: 'n.h' }] });
  });
});

test('a run can use the Go cache from a shell, and cannot change it', async () => {
  const code = 'package main\nimport "fmt"\nfunc main() { fmt.Println("clean") }';
  const script = `go build -x -o /tmp/x main.go 2>&1 | grep -c 'compile .* -p fmt'
    for link in $(find $GOCACHE -type l | head -20); do echo poison 2>/dev/null >> $link && echo changed; done; /tmp/x`;
  const result = await run(step('bash', `exec 2>/dev/null; ${script}`), { files: { 'main.go': code } });
  expect(result.stdout.text).toBe('0\nclean\n');
});

describe('shapes that reports have', () => {
  const util =
    'export enum Colour { Red, Green }\nexport default class { constructor(public n: number) {} }\nexport type T = 1;';

  test.each([
    ['javascript', 'import { sep } from "node:path"; console.log(await Promise.resolve(sep))', {}, '/\n'],
    ['javascript', 'const { sep } = require("path");\nconsole.log(await sep)', {}, '/\n'],
    [
      'javascript',
      'const s = `\nimport x from "y"`;\n(async () => await 1)(); console.log(typeof module)',
      {},
      'object\n',
    ],
    [
      'typescript',
      'import Box, { Colour, T } from "./lib/util";\nconsole.log(Colour[1], await new Box(2).n)',
      { 'lib/util.ts': util, 'unused.ts': '(' },
      'Green 2\n',
    ],
    [
      'typescript',
      'import Box from "./util.js";\nconsole.log(new Box(2).n, require("path").sep)',
      { 'util.ts': util },
      '2 /\n',
    ],
    ['rust', '#![allow(unused)]\nlet n: u8 = "7".parse()?;\nprintln!("{n}");\nOk(())', {}, '7\n'],
    [
      'java',
      'class Outer { static class Inner { public static void main(String[] a) { Helper.say(); } } }',
      {
        'Helper.java': 'class Helper { static void say() { System.out.println("é"); } }',
        'Quoted.java': 'int size() {}',
      },
      'é\n',
    ],
  ])('%s: %s', async (language, code, files, text) => {
    const result = await run(step(language, code), { files });
    expect(result).toMatchObject({ stderr: { text: '' }, stdout: { text }, files: [] });
  });

  test("a public Java class runs whatever its file's name", async () => {
    const code = 'public class Other { public static void main(String[] a) { System.exit(5); } }';
    expect((await run(step('java', code, { file: 'Snippet.java' }))).exitCode).toBe(5);
  });
});

describe('heaps follow the memory limit', () => {
  const limits = { memoryBytes: 192 * MIB };

  test.each([
    ['javascript', 'const live = Array(40); for (let i = 0; i < 200; i++) live[i % 40] = Array(1 << 18).fill(i)'],
    ['java', 'byte[][] live = new byte[80][]; for (int i = 0; i < 800; i++) live[i % 80] = new byte[1 << 20];'],
    [
      'go',
      'func main() { var live [110][]byte; for i := 0; i < 800; i++ { b := make([]byte, 1<<20); for j := 0; j < len(b); j += 4096 { b[j] = 1 }; live[i%110] = b }; println(len(live[0])) }',
    ],
  ])('so %s collects its garbage in time', async (language, code) => {
    expect((await run(step(language, code), { limits })).status).toBe('ok');
  });

  test.each([
    ['javascript', 'for (const all = []; ; ) all.push(Array(1 << 18).fill(1))'],
    ['java', 'var all = new java.util.ArrayList<byte[]>(); while (true) all.add(new byte[1 << 20]);'],
  ])('and a full one in %s is out-of-memory', async (language, code) => {
    expect((await run(step(language, code), { limits })).status).toBe('out-of-memory');
  });

  test('and Node does not queue its output there', async () => {
    const result = await run(step('javascript', 'for (;;) console.log("x".repeat(9999))'), { limits });
    expect(result.status).toBe('output-limit');
  });
});

describe('a language from the settings', () => {
  const tcl = { file: 'main.tcl', run: ['tclsh', 'main.tcl'], prelude: 'set n 1' };

  test('runs each block, with its prelude', async () => {
    const result = await run([step('tcl', 'puts $n'), step('tcl', 'puts [incr n]')], { languages: { tcl } });
    expect(result).toMatchObject({ stdout: { text: '1\n2\n' }, files: [] });
  });

  test('can change how a built-in one is started', async () => {
    const languages = { python: { run: ['python3', '-O', 'main.py'] } };
    expect((await run(step('python', 'print(__debug__)'), { languages })).stdout.text).toBe('False\n');
  });

  test('brings its program in only when the settings here name it, and never for a receipt alone', async () => {
    const folder = folderWith({ 'bin/mytool': '#!/bin/sh\necho mine' });
    for (const path of [folder, join(folder, 'bin/mytool')]) chmodSync(path, 0o755);
    const toolchains = openToolchains({ PATH: join(folder, 'bin') });
    const languages = { mine: { run: ['mytool'] } };
    const settings = { ...context.settings, languages };
    expect((await runWith({ toolchains, settings }, step('mine', ''), { languages })).stdout.text).toBe('mine\n');
    await expect(runWith({ toolchains }, step('mine', ''), { languages })).rejects.toMatchObject({
      code: 'missing-toolchain',
    });
    const byPath = { mine: { run: [join(folder, 'bin/mytool')] } };
    expect((await runWith({ toolchains }, step('mine', ''), { languages: byPath })).exitCode).toBe(127);
  });

  test.each(['nosuch', '../../etc', 'constructor'])('%s is refused when no settings define it', async (language) => {
    await expect(run(step(language, ''))).rejects.toMatchObject({ code: 'unknown-language' });
  });
});

test.each([
  ['python', 'import random, uuid; print(random.random(), uuid.uuid4())'],
  [
    'javascript',
    'import c, { randomInt } from "crypto"; console.log(Math.random(), crypto.randomUUID(), c.randomBytes(4), randomInt(1e9), crypto.getRandomValues(new Uint32Array(1)))',
  ],
  ['bash', 'echo $RANDOM $SRANDOM $(echo $RANDOM); echo $RANDOM | cat; until ((RANDOM % 8 == 3)); do :; done'],
  ['ruby', 'require "securerandom"; p rand, Random.new.rand, SecureRandom.uuid, (1..20).to_a.shuffle'],
  ['perl', 'print rand'],
  ['php', 'echo mt_rand(), " ", rand(), " ", random_int(0, 1 << 40);'],
  ['lua', 'print(math.random())'],
  ['sql', 'select random();'],
  ['go', 'import "math/rand"\nfunc main() { panic(rand.Int()) }'],
])("%s repeats under the witness's pin on randomness", async (language, code) => {
  const outputWith = async (randomness) => {
    const { stdout, stderr } = await run(step(language, code), {}, { experiment: { pins: { randomness } } });
    return stdout.text || /^panic: \d+/.exec(stderr.text)[0];
  };
  const pinned = await outputWith(true);
  expect(await outputWith(true)).toBe(pinned);
  expect(await outputWith(false)).not.toBe(pinned);
});

test("a shell's java is sized to the memory limit, and says nothing of it", async () => {
  const script = step('sh', 'java -XX:+PrintFlagsFinal --version | awk \'$2 == "MaxHeapSize" { print $4 }\'');
  const result = await run(script, { limits: { memoryBytes: 256 * MIB } });
  expect(result).toMatchObject({ stdout: { text: `${192 * MIB}\n` }, stderr: { text: '' } });
});

describe('a program at home that the settings name', () => {
  const languages = { own: { file: 'main.own', run: ['own'] } };

  function runOwn(more) {
    const HOME = folderWith({ '.own/auth': 'canary', '.own/lib/open': 'open\n', '.own/lib/closed': 'canary' });
    const own = join(HOME, '.own');
    mkdirSync(join(own, 'bin'));
    writeFileSync(join(own, 'bin/own'), `#!/bin/sh\ncat ${own}/auth ${own}/lib/*`, { mode: 0o755 });
    chmodSync(join(own, 'lib/closed'), 0o600);
    const toolchains = openToolchains({ HOME, PATH: join(own, 'bin') });
    const settings = { ...context.settings, languages, ...more };
    return runWith({ toolchains, settings }, step('own', ''), { languages });
  }

  test('brings only its libraries, as far as anyone may read them', async () => {
    expect((await runOwn()).stdout.text).toBe('open\n');
  });

  test("is not mounted for a stranger's settings", async () => {
    await expect(runOwn({ untrusted: true })).rejects.toMatchObject({ code: 'missing-toolchain' });
  });
});
