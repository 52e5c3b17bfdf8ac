import { describe, expect, test } from 'vitest';
import { step, transcript, useSandbox } from './support';

const { run } = useSandbox();

/** For each step, its statements with their stdout cut from the run's, as the answer does. */
function cut({ steps, stdout }) {
  let rest = Buffer.from(stdout.text);
  return steps.map(({ statements, stdoutBytes }) => {
    let own = rest.subarray(0, stdoutBytes);
    rest = rest.subarray(stdoutBytes);
    return statements?.map(({ line, stdoutBytes: bytes, error }) => {
      const text = own.subarray(0, bytes).toString();
      own = own.subarray(bytes);
      return `${line}: ${text}${error?.kind ?? ''}`.trim();
    });
  });
}

describe('a Python program with values', () => {
  test.each(['3.12', '3.14'])('shows them statement by statement in %s', async (version) => {
    const code = [
      '"""Words."""',
      'x = [1]; x',
      'print("é")',
      'x.append(2)',
      'x.sort()',
      'a, *b = (',
      '  "ab")',
      'x[0] += 4',
      '@staticmethod',
      'def f(): 7',
      'object()',
      'import os',
      'if os.fork(): _ = os.wait()',
      'else: raise SystemExit',
      'x[9]',
      'print("never")',
    ].join('\n');
    const result = await run([step('python', code, { values: [3, 5, 7, 8] }), step('python', 'if', { values: [] })], {
      variants: [{ toolchain: { language: 'python', version } }],
    });
    expect(cut(result)).toEqual([
      [
        '1:',
        '2: [1]',
        '3: é',
        '4:',
        '5: None',
        "6: ('a', 'b')",
        '8: 5',
        '9:',
        '11: <object object at 0x...>',
        '12:',
        '13:',
        '15: IndexError',
      ],
      [],
    ]);
    expect(result.stderr.text).not.toContain('/sandbox/lib');
    expect(result.steps[0].statements.at(-1).stderrBytes).toBe(result.steps[0].stderrBytes);
  });

  test('keeps the output limit to the byte, and lists at most 200 statements', async () => {
    const steps = step('python', '1\n'.repeat(300), { values: [] });
    const whole = await run(steps, { limits: { outputBytes: 600 } });
    expect(whole).toMatchObject({ status: 'ok', stdout: { text: '1\n'.repeat(300) } });
    expect(whole.steps[0].statements).toHaveLength(200);
    expect((await run(steps, { limits: { outputBytes: 599 } })).status).toBe('output-limit');
  });
});

describe('a JavaScript program with values', () => {
  test('shows them statement by statement, as CommonJS, a module or TypeScript', async () => {
    const code = [
      'const deep = { a: { b: { c: { d: 1 } } } }',
      'console.log(deep.a);',
      "('x')",
      'let n = 1; n++',
      'const [p, q] = [n, 3]',
      'deep.gone',
      'deep.gone',
      'n = 9',
      'process.on("exit", () => {})',
      'deep.gone.x',
    ].join('\n');
    const values = [1, 2, 4, 5, 7, 8];
    const result = await run([
      step('javascript', code, { values }),
      step('javascript', `${code}\nexport {}`, { values }),
      step('typescript', code.replace('let n', 'let n: number'), { values }),
    ]);
    const deep = '1: {\n  a: { b: { c: { d: 1 } } }\n}';
    const expected = [
      deep,
      '2: { b: { c: { d: 1 } } }',
      "3: 'x'",
      '4: 1\n2',
      '5: [ 2, 3 ]',
      '6:',
      '7: undefined',
      '8: 9',
      '9:',
      '10: TypeError',
    ];
    expect(cut(result)).toEqual([expected, expected, expected]);
    expect(result.stderr.text.match(/main\.\w+:10\ndeep\.gone\.x\n {10}\^\n\nTypeError/g)).toHaveLength(3);
  });

  test("gives a promise's value or rejection to its own line, and handles none", async () => {
    const codes = [
      'new Promise((resolve) => setTimeout(resolve, 5, Promise.resolve(1)))\nPromise.resolve(2)\n3',
      '(async () => { await 0; throw new RangeError() })()\n2',
      'const p = Promise.reject(1)\np.catch(() => 2)',
      "'use strict'\nleak = 1",
    ];
    const pieces = [];
    const steps = codes.map((code) => step('javascript', code, { values: [1] }));
    const result = await run(steps, {}, { onPiece: (piece) => pieces.push(piece) });
    expect(cut(result)).toEqual([
      ['1:', '2:', '3: 3', '2: 2', '1: 1'],
      ['1:', '2: 2', '1: RangeError'],
      ['1:', '2:', '2: 2'],
      ['2: ReferenceError'],
    ]);
    expect(pieces[0].statements).toEqual([1, 2, 3].map((line) => ({ line, stdout: `${line}\n`, stderr: '' })));
  });
});

test('a transcript has a result for each statement, and a plain program has none', async () => {
  const result = await run([
    transcript('python', ['x = (\n1)', '1 / 0', 'x + 1', '_'], { values: [1, 4] }),
    transcript('javascript', ['const a = [[[[1]]]]', 'null.x', 'const b = 2'], { values: [1] }),
    transcript('bash', ['echo 1', 'nosuch']),
    step('sh', 'echo 2'),
    transcript('typescript', ['1 as number', '2'], { values: [] }),
  ]);
  expect(cut(result)).toEqual([
    ['1: 1', '3: ZeroDivisionError', '4: 2', '5: 2'],
    ['1: [\n  [ [ [ 1 ] ] ]\n]', '2: TypeError', '3: undefined'],
    ['1: 1', '2: command not found'],
    undefined,
    ['1: 1', '2: 2'],
  ]);
});
