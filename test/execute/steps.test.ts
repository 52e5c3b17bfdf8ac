import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { sha256 } from '../../src/receipt/hash';
import { folderWith } from '../support/cli';
import { step, transcript, useSandbox } from './support';

const { run, context } = useSandbox();

async function piecesOf(steps, more, options) {
  const pieces = [];
  const result = await run(steps, more, { ...options, onPiece: (piece) => pieces.push(piece) });
  return { result, pieces };
}

describe('a lone program', () => {
  test('has the hash that it has outside, bytes that are not text included', async () => {
    const code = `import sys, inspect
print({'a', 'b', 'c'}, sys.argv, len(inspect.stack()), 'ast' in vars(), flush=True)
sys.stdout.buffer.write(bytes(range(256)))`;
    const { executable } = await context.toolchains.find('python');
    const env = { PYTHONHASHSEED: '0' };
    const outside = execFileSync(executable, ['main.py'], { cwd: folderWith({ 'main.py': code }), env });
    const { stdout } = await run(step('python', code));
    expect(stdout).toMatchObject({ sha256: sha256(outside), bytes: outside.length });
    expect(stdout.text).toBeUndefined();
  });

  test('may have a name that looks like an option', async () => {
    const { stdout } = await run(step('python', 'print(1)', { file: '-c.py' }));
    expect(stdout.text).toBe('1\n');
  });
});

describe('several steps', () => {
  test('share a workspace, and go on after one that fails', async () => {
    const result = await run([
      step('bash', 'echo one | tee note; exit 3'),
      step('c', 'int main(void) { return }'),
      step('python', 'print(open("note").read().upper(), end="")'),
    ]);
    expect(result).toMatchObject({ status: 'failed', exitCode: 3, stdout: { text: 'one\nONE\n' } });
    expect(result.steps.map(({ status }) => status)).toEqual(['failed', 'compile-error', 'ok']);
    expect(result.files).toMatchObject([{ path: 'note', text: 'one\n' }]);
  });

  test('share the time limit, and stop at it', async () => {
    const steps = [step('sh', 'sleep 0.6'), step('sh', 'sleep 0.6'), step('sh', 'echo late')];
    const result = await run(steps, { limits: { timeoutMs: 1000 } });
    expect(result).toMatchObject({ status: 'timeout', stdout: { bytes: 0 } });
    expect(result.steps.length).toBeLessThan(3);
  });

  test.each([
    ['sh', 'printf 12345'],
    ['python', 'print(end="12345")'],
  ])('in %s share the output limit, to the byte', async (language, code) => {
    const steps = [1, 2, 3, 4].map(() => step(language, code));
    expect(await run(steps, { limits: { outputBytes: 20 } })).toMatchObject({ status: 'ok', stdout: { bytes: 20 } });
    const cut = await run(steps, { limits: { outputBytes: 7 } });
    expect(cut).toMatchObject({ status: 'output-limit', stdout: { text: '1234512' } });
    expect(cut.steps.map(({ status }) => status)).toEqual(['ok', 'output-limit']);
  });

  test('can each be given a time of their own, inside one interpreter too', async () => {
    const steps = [
      step('python', 'print(1)'),
      step('python', 'print(2); import time; time.sleep(50)'),
      step('sh', ':'),
    ];
    const { pieces } = await piecesOf(steps, {}, { stepTimeoutMs: 3000 });
    expect(pieces).toMatchObject([
      { stdout: '1\n', exitCode: 0 },
      { stdout: '2\n', exitCode: null },
    ]);
  });

  test.each([
    [step('python', 'x = open("a/b").read()'), step('python', 'print(x + open("a/b").read())')],
    [transcript('bash', ['printf $(cat a/b)']), transcript('bash', ['echo $(cat a/b)'])],
  ])('in $language see a file that is written between them', async (...steps) => {
    const filesBefore = { 1: [{ path: 'a/b', text: '2' }] };
    const result = await run(steps, { files: { 'a/b': '1' } }, { filesBefore });
    expect(result).toMatchObject({ stdout: { text: '12\n' }, files: [] });
  });

  test('of SQL share a database, whose prelude runs once', async () => {
    const languages = { sql: { prelude: 'create table t (n);' } };
    const result = await run([step('sql', 'insert into t values (1);'), step('sql', 'select * from t;')], {
      languages,
    });
    expect(result).toMatchObject({ status: 'ok', stdout: { text: '1\n' } });
  });
});

describe('Python blocks', () => {
  test('share their names, and an exception or an exit ends only its block', async () => {
    const result = await run([
      step('python', 'import sys\nx = 1\ndef f(): return x / 0'),
      step('python', 'print("a")\nf()\nprint("never")'),
      step('python', 'print(x, __name__, sys.argv); sys.exit(4)', { args: ['-v'] }),
      step('python', 'if x'),
      step('python', 'print(input())', { stdin: 'typed\n' }),
    ]);
    expect(result.stdout.text).toBe("a\n1 __main__ ['main3.py', '-v']\ntyped\n");
    expect(result.steps).toMatchObject([
      { status: 'ok', stdoutBytes: 0, stderrBytes: 0 },
      { exitCode: 1, stdoutBytes: 2, error: { kind: 'ZeroDivisionError', message: 'division by zero' } },
      { exitCode: 4, stderrBytes: 0 },
      { exitCode: 1, error: { kind: 'SyntaxError' } },
      { status: 'ok' },
    ]);
    expect(result.stderr.text.match(/File "[^"]*", line \d/g)).toEqual([
      'File "/sandbox/work/main2.py", line 2',
      'File "/sandbox/work/main.py", line 3',
      'File "/sandbox/work/main4.py", line 1',
    ]);
  });

  test('keep their names across the shell steps between them', async () => {
    const { result, pieces } = await piecesOf([
      step('python', 'import os\nx = 1\nopen("note", "w").write("a\\n"); os.chdir("/"); os.environ["LEAK"] = "1"'),
      step('bash', 'cat note - ; echo "[$LEAK] $1"; nosuch', { stdin: 'b\n', args: ['c'] }),
      transcript('sh', ['node -p 2', 'exit 3', 'echo never']),
      step('python', 'print(x)'),
    ]);
    expect(pieces).toMatchObject([
      { step: 0, stdout: '', exitCode: 0 },
      { step: 1, stdout: 'a\nb\n[] c\n', exitCode: 127 },
      { step: 2, statement: 0, stdout: '2\n', exitCode: 0 },
      { step: 2, statement: 1, stdout: '', exitCode: 3 },
      { step: 3, stdout: '1\n', exitCode: 0 },
    ]);
    expect(result.steps[1].error.kind).toBe('command not found');
  });

  test('keep their names across programs in other languages', async () => {
    const { pieces } = await piecesOf([
      step('python', 'x = 1'),
      step('javascript', 'console.log(2); process.exit(3)'),
      step('c', '#include <stdio.h>\nint main(void) { puts("c"); }'),
      step('python', 'print(x); open("n.h", "w").write("#define N 4")'),
      step('c', '#include "n.h"\nint main(void) { return N; }'),
      step('python', 'print("last")'),
    ]);
    expect(pieces.map(({ stdout, exitCode }) => `${stdout}${exitCode}`)).toEqual([
      '0',
      '2\n3',
      'c\n0',
      '1\n0',
      '4',
      'last\n0',
    ]);
  });

  test('get a new interpreter after one that crashed', async () => {
    const result = await run([step('python', 'import os; os.abort()'), step('python', 'print("os" in vars())')]);
    expect(result).toMatchObject({ status: 'failed', exitCode: null, signal: 'SIGABRT', stdout: { text: 'False\n' } });
  });

  test('are told apart after a fork, a redirection and a closed stream', async () => {
    const { pieces } = await piecesOf([
      step('python', 'import os, sys\nif os.fork(): os.wait(); print("parent")'),
      step('python', 'os.dup2(1, 2); sys.stderr.close()'),
      step('python', 'import atexit; atexit.register(print, "last")'),
    ]);
    expect(pieces.map(({ stdout }) => stdout)).toEqual(['parent\n', '', 'last\n']);
  });

  test('can pickle their own classes and start workers', async () => {
    const result = await run([
      step('python', 'from dataclasses import dataclass\n@dataclass\nclass P: n: int\ndef f(n): return P(n)'),
      step('python', 'import multiprocessing as m\nwith m.get_context("fork").Pool(1) as p: print(p.map(f, [1]))'),
    ]);
    expect(result.stdout.text).toBe('[P(n=1)]\n');
  });

  test('start afresh for each stdin case', async () => {
    const code = 'print(input(), "seen" in vars()); seen = 1';
    const result = await run(['a', 'b'].map((stdin) => step('python', code, { file: 'main.py', stdin })));
    expect(result.stdout.text).toBe('a False\nb False\n');
  });
});

describe('a transcript', () => {
  test('of Python echoes values, goes on after an error, and shares names with a program', async () => {
    const statements = ['x + 1', '_ * 2', 'for i in range(2):\n    i', '1 / 0', 'None', 'y = 5\ny\ny + 1'];
    const awaited = ['import asyncio', 'await asyncio.sleep(0, "late")'];
    const { result, pieces } = await piecesOf([
      step('python', 'x = 1'),
      transcript('python', [...statements, ...awaited]),
    ]);
    expect(pieces.map(({ stdout }) => stdout)).toEqual(['', '2\n', '4\n', '0\n1\n', '', '', '6\n', '', "'late'\n"]);
    expect(pieces[4]).toMatchObject({ step: 1, statement: 3, exitCode: 1, stderr: expect.stringContaining('line 5') });
    expect(result.steps[1]).toMatchObject({ status: 'failed', exitCode: 1, error: { kind: 'ZeroDivisionError' } });
    expect(result.stdout.sha256).toBe(sha256("2\n4\n0\n1\n6\n'late'\n"));
  });

  test.each(['16', '20', '24'])('of Node %s behaves as its REPL does', async (version) => {
    const statements = ['const a = [1]', '{ a }', 'null.x', 'await Promise.resolve(2)', '_ + 1', 'path.sep', '(1'];
    const { result, pieces } = await piecesOf(transcript('javascript', [...statements, 'require("./one")']), {
      files: { 'one.js': 'module.exports = 1' },
      variants: [
        { toolchain: { language: 'javascript', version: version === '20' ? process.versions.node : version } },
      ],
    });
    expect(result.stdout.text).toBe("undefined\n{ a: [ 1 ] }\n2\n3\n'/'\n1\n");
    expect(pieces.map(({ exitCode }) => exitCode)).toEqual([0, 0, 1, 0, 0, 0, 1, 0]);
    expect(pieces[2].stderr).toMatch(/^Uncaught:?\sTypeError/);
    expect(result.stderr.text).not.toContain('/sandbox/lib');
  });

  test('of Node waits for a timer, but not for an interval that never ends', async () => {
    const statements = ['void setInterval(() => {}, 99)', 'void setTimeout(() => console.log("late"), 20)'];
    const result = await run(transcript('javascript', statements));
    expect(result).toMatchObject({ status: 'ok', stdout: { text: expect.stringContaining('late') } });
  });

  test('of irb shows each value', async () => {
    const result = await run(transcript('ruby', ['x = "a"', 'x + 1', 'puts _', 'defined?(session)']));
    expect(result.stdout.text).toBe('"a"\na\nnil\nnil\n');
    expect(result.steps[0].error.kind).toBe('TypeError');
    expect(result.stderr.text).not.toContain('/sandbox/lib');
  });

  test.each(['bash', 'sh'])('of %s is one shell, from block to block', async (language) => {
    const { result, pieces } = await piecesOf([
      transcript(language, ['mkdir d && cd d', "x='it'\\''s' # set", '(exit 7)', 'echo $?', 'fi']),
      transcript(language, ['cat <<END\n$x in $PWD\nEND', 'exec >/dev/null', 'echo hidden']),
    ]);
    expect(result.stdout.text).toBe("7\nit's in /sandbox/work/d\n");
    expect(pieces.map(({ exitCode }) => exitCode)).toEqual([0, 0, 7, 0, 2, 0, 0, 0]);
    expect(result.steps.map(({ status }) => status)).toEqual(['failed', 'ok']);
  });

  test('of a shell may be longer than one argument can be', async () => {
    const result = await run(transcript('bash', [`x=${'a'.repeat(200_000)}`, 'echo ${#x}']));
    expect(result.stdout.text).toBe('200000\n');
  });

  test('says when a piece holds only the start of its output', async () => {
    const { pieces } = await piecesOf(transcript('bash', ['head -c 1048577 /dev/zero', 'echo small']));
    expect(pieces.map(({ cut, stdout }) => [cut, stdout.length])).toEqual([
      [true, 2 ** 20],
      [undefined, 6],
    ]);
  });
});

test('earlier turns are replayed under their own limits, and only the new turn is reported', async () => {
  const turn = (text, limits) => ({
    files: [{ path: 'main.sh', text }],
    steps: [{ language: 'sh', file: 'main.sh', args: [], stdin: '', line: 1 }],
    limits: { ...context.settings.limits, ...limits },
    stdoutSha256: sha256(''),
  });
  const earlier = [turn('echo 1 | tee old changed'), turn('yes', { outputBytes: 4 })];
  const result = await run(step('bash', 'cat old; echo 2 >> changed; echo 3 > new'), { earlier });
  expect(result).toMatchObject({ status: 'ok', stdout: { text: '1\n' }, steps: [{ status: 'ok' }] });
  expect(result.files.map(({ path }) => path)).toEqual(['changed', 'new']);
  expect(result.earlier).toEqual([
    { status: 'ok', stdoutSha256: sha256('1\n') },
    { status: 'output-limit', stdoutSha256: sha256('y\ny\n') },
  ]);
});
