import { describe, expect, it } from 'vitest';
import { describeEnding, differences } from '../../src/answer/differences';
import { shortenOutput } from '../../src/receipt/output';
import { file, receipt, run } from '../render/receipts';
import { runOf } from '../support/receipts';

const between = (a, b, code = 'print(calc.__version__)') => differences(a, b, receipt({ code }).request);
const isSame = (...given) => between(...given).length === 0;
const printing = (stdout, ...versions) => runOf({ stdout, project: { names: ['acme-calc'], versions } });

function raising(kind, message = '') {
  const run = runOf({ status: 'failed', exitCode: 1, stdout: '', stderr: message });
  return { ...run, steps: [{ ...run.steps[0], error: { kind, message } }] };
}

describe('a line that prints the version', () => {
  it.each([
    ['1.0.0\n5\n', '1.0.0', '1.1.0\n5\n', '1.1.0'],
    ['calc v1.0.0 on Linux\n', '1.0.0', 'calc v2.0.0rc1 on Linux\n', '2.0.0rc1'],
    ["'1.12'\n", '1.12', "'1.13.dev'\n", '1.13.dev'],
    ['acme_calc version: 1.5\n', '1.5', 'acme_calc version: 2.5\n', '2.5'],
    ['(1, 2, 3)\n', '(1, 2, 3)', '(1, 3, 0)\n', '(1, 3, 0)'],
    ['1.5\n', '1.5', '1.5\n', '1.6'],
  ])('is not behaviour: %j at %s, %j at %s', (before, oldVersion, after, newVersion) => {
    expect(isSame(printing(before, oldVersion), printing(after, newVersion))).toBe(true);
  });

  it.each([
    ['a number', '1.5\n', '1.0.0', '2.5\n', '1.1.0'],
    ['a number that was the version', '1.5\n', '1.5', '2.5\n', '1.5'],
    ['a labelled number that is the version on both sides', 'mean: 1.5\n', '1.5', 'mean: 2.5\n', '2.5'],
    ['a result that looks like a version', '1.2.4\n', '7.0.0', '1.3.0\n', '7.1.0'],
    ['a longer number', '11.0.0\n', '1.0.0', '11.1.0\n', '1.1.0'],
    ['a result beside the version', '1.0.0 5\n', '1.0.0', '1.1.0 6\n', '1.1.0'],
    ['a line that is gone', '1.0.0\n5\n', '1.0.0', '5\n', '1.1.0'],
  ])('does not hide %s', (_, before, oldVersion, after, newVersion) => {
    expect(isSame(printing(before, oldVersion), printing(after, newVersion))).toBe(false);
  });
});

it('takes two values that both commits state for results, and not for a new version', () => {
  expect(isSame(printing('1.2.3', '1.2.3', '1.2.4'), printing('1.2.4', '1.2.3', '1.2.4'))).toBe(false);
  expect(isSame(printing('1.2.3', '1.2.3'), printing('1.2.4', '1.2.3', '1.2.4'))).toBe(true);
});

it('takes a result for a result, though it equals the version, unless the code asks for that', () => {
  const [before, after] = [printing('1.0.1\n', '1.0.1'), printing('1.0.2\n', '1.0.2')];
  expect(between(before, after, 'print(bump_version("1.0.0"))')).toEqual(['stdout']);
  const twice = [printing('1.0.1\n1.0.1\n', '1.0.1'), printing('1.0.2\n1.0.2\n', '1.0.2')];
  expect(between(...twice, 'print(calc.__version__)\nprint(bump("1.0.0"))')).toEqual(['stdout']);
});

it('cannot see past a version in an output that was shortened', () => {
  const [before, after] = ['1.0.1', '1.0.2'].map((version) => {
    const whole = printing(`${version}\n${'row\n'.repeat(100)}`, version);
    return { ...whole, stdout: shortenOutput(whole.stdout, 20) };
  });
  expect(between(before, after)).toEqual(['unseen']);
});

it('compares the kind and the message of an error, a warning and the files', () => {
  expect(between(raising('KeyError', 'a'), raising('KeyError', 'b'))).toEqual(['message']);
  expect(between(raising('KeyError'), raising('NameError'))).toEqual(['ending']);
  expect(between(run({ stderr: 'a.py:1: UserWarning: old\n' }), run())).toEqual(['message']);
  expect(between(run({ stderr: 'took 3 ms\n' }), run({ stderr: 'took 4 ms\n' }))).toEqual([]);
  expect(between(run({ files: [file('a', 'x')] }), run({ files: [file('a', '')] }))).toEqual(['file a']);
});

it('compares the exit code and the signal', () => {
  const failed = (exitCode, signal = null) => runOf({ status: 'failed', exitCode, signal });
  expect(isSame(failed(1), failed(2))).toBe(false);
  expect(isSame(failed(null, 'SIGSEGV'), failed(null, 'SIGABRT'))).toBe(false);
});

it.each([
  [
    '  File "/sandbox/project/repo/calc.py", line 3, in add',
    '  File "/sandbox/project/repo/src/calc.py", line 41, in add',
  ],
  ['    at add (/sandbox/project/repo/a.js:3:9)', '    at add (/sandbox/project/repo/lib/a.js:12:11)'],
])('ignores paths and line numbers in a printed traceback: %s', (before, after) => {
  expect(isSame(printing(before), printing(after))).toBe(true);
  expect(isSame(printing(before), printing(after.replace('add', 'sub')))).toBe(false);
});

it('takes two timeouts as alike however far each got, unless what they printed disagrees', () => {
  const timeout = (stdout) => runOf({ status: 'timeout', exitCode: null, stdout });
  expect(isSame(timeout('1\n2\n3'), timeout('1\n2\n33\n4\n'))).toBe(true);
  expect(isSame(timeout('a\n'), timeout('b\n'))).toBe(false);
  expect(isSame(timeout('a\n'), printing('a\n'))).toBe(false);
});

it('tells outputs apart that are not text', () => {
  expect(isSame(printing([0xff, 1]), printing([0xfe, 1]))).toBe(false);
  expect(isSame(printing([0xff, 1]), printing([0xff, 1]))).toBe(true);
});

it('describes a behaviour in a few words', () => {
  const runs = [runOf(), raising('KeyError'), runOf({ status: 'timeout' })];
  expect(runs.map(describeEnding)).toEqual(['exit 0', 'exit 1 with KeyError', 'timeout']);
});
