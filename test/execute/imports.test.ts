import { describe, expect, test } from 'vitest';
import { customsUsed } from '../../src/languages/lookup';
import { step, transcript, useSandbox } from './support';

const { run } = useSandbox();

const importing = (language, ...texts) => ({ repairs: texts.map((text) => ({ kind: 'import', language, text })) });

describe("a repair's imports", () => {
  test('follow the Python prelude, and one that fails stops nothing', async () => {
    const result = await run([step('python', 'print(floor(pi))\ngone'), transcript('python', ['floor(2.5)'])], {
      ...importing('python', 'from math import gone', 'not python', 'from math import floor'),
      languages: { python: { prelude: 'from math import pi\nfloor = None' } },
    });
    expect(result.stdout.text).toBe('3\n2\n');
    expect(result.stderr.text).toMatch(/^Traceback.*\n.*main.py", line 2[^]*NameError: name 'gone'/);
  });

  test('serve CommonJS, modules, TypeScript and the REPL', async () => {
    const code = 'console.log(sep, two(), three, os.EOL.length);\ngone;';
    const steps = [
      step('javascript', code),
      step('javascript', `export {}; ${code}`),
      step('typescript', code),
      transcript('javascript', code.split('\n')),
    ];
    const result = await run(steps, {
      ...importing(
        'javascript',
        "import nothing from 'no-such-package'",
        'import {',
        "import { gone, sep } from 'path'",
        "import two, { three } from './lib'",
        "const os = require('os');",
      ),
      files: { 'lib.js': 'module.exports = Object.assign(() => 2, { three: 3 });' },
    });
    expect(result.stdout.text).toBe(`${'/ 2 3 1\n'.repeat(4)}undefined\n`);
    expect(result.steps.map(({ error }) => error.message)).toEqual(Array(4).fill('gone is not defined'));
    expect(result.stderr.text).toMatch(/main\.js:2[^]*main\.mjs:2[^]*main\.ts:2/);
  });

  test.each([
    ['c', ['#include <gone.h>', '#include <stdio.h>'], 'int main(void) { printf("%d\\n", __LINE__); }'],
    [
      'go',
      ['import "fmt"', 'import "os"', 'import r "runtime"'],
      'func main() { _, _, n, _ := r.Caller(0); fmt.Println(n) } // os.Exit',
    ],
    ['rust', ['use std::cmp::max;'], 'println!("{}", max(0, line!()));'],
    ['java', ['import java.time.Duration;'], 'System.out.println(Duration.ofDays(1).toDays());'],
  ])('shift no line of %s', async (language, texts, code) => {
    const result = await run(step(language, code), importing(language, ...texts));
    expect(result).toMatchObject({ stderr: { text: '' }, stdout: { text: '1\n' } });
  });
});

test('a new request gives TypeScript the JavaScript prelude, unless it has its own', () => {
  const [steps, js] = [[{ language: 'typescript' }], { prelude: 'a' }];
  expect(customsUsed(steps, { js })).toEqual({ typescript: { prelude: 'a' } });
  expect(customsUsed(steps, { js, ts: { prelude: 'b' } })).toEqual({ typescript: { prelude: 'b' } });
  expect(customsUsed(steps, { js, ts: { run: ['deno'] } })).toEqual({ typescript: { run: ['deno'] } });
});

describe('a time zone', () => {
  test('reaches each runtime', async () => {
    const steps = [
      step('python', 'import time; print(time.strftime("%H:%M", time.localtime(0)))'),
      step('javascript', 'console.log(new Date(0).toTimeString().slice(0, 5))'),
      step('php', 'echo date("H:i", 0), "\\n";'),
      step('bash', 'date -d @0 +%H:%M'),
      step('java', 'System.out.printf("%tR%n", 0L);'),
    ];
    expect((await run(steps, { timeZone: 'asia/kolkata' })).stdout.text).toBe('05:30\n'.repeat(5));
  });

  test.each(['Mars/Olympus', '../../../etc/passwd', ':/etc/passwd', '+02:00', ''])('%j is refused', (timeZone) =>
    expect(run(step('sh', ':'), { timeZone })).rejects.toMatchObject({ code: 'bad-option' }),
  );
});
