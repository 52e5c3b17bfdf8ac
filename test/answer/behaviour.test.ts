import { describe, expect, it } from 'vitest';
import { describeBehaviour, sameBehaviour } from '../../src/answer/behaviour';
import { runOf } from '../support/receipts';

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
    expect(sameBehaviour(printing(before, oldVersion), printing(after, newVersion))).toBe(true);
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
    expect(sameBehaviour(printing(before, oldVersion), printing(after, newVersion))).toBe(false);
  });
});

it('takes two values that both commits state for results, and not for a new version', () => {
  expect(sameBehaviour(printing('1.2.3', '1.2.3', '1.2.4'), printing('1.2.4', '1.2.3', '1.2.4'))).toBe(false);
  expect(sameBehaviour(printing('1.2.3', '1.2.3'), printing('1.2.4', '1.2.3', '1.2.4'))).toBe(true);
});

it('compares the kind of an error and not its message', () => {
  expect(sameBehaviour(raising('KeyError', 'line 3'), raising('KeyError', 'line 9'))).toBe(true);
  expect(sameBehaviour(raising('KeyError'), raising('NameError'))).toBe(false);
});

it('compares the exit code and the signal', () => {
  const failed = (exitCode, signal = null) => runOf({ status: 'failed', exitCode, signal });
  expect(sameBehaviour(failed(1), failed(2))).toBe(false);
  expect(sameBehaviour(failed(null, 'SIGSEGV'), failed(null, 'SIGABRT'))).toBe(false);
});

it.each([
  [
    '  File "/sandbox/project/repo/calc.py", line 3, in add',
    '  File "/sandbox/project/repo/src/calc.py", line 41, in add',
  ],
  ['    at add (/sandbox/project/repo/a.js:3:9)', '    at add (/sandbox/project/repo/lib/a.js:12:11)'],
])('ignores paths and line numbers in a printed traceback: %s', (before, after) => {
  expect(sameBehaviour(printing(before), printing(after))).toBe(true);
  expect(sameBehaviour(printing(before), printing(after.replace('add', 'sub')))).toBe(false);
});

it('takes two timeouts as alike however far each got, unless what they printed disagrees', () => {
  const timeout = (stdout) => runOf({ status: 'timeout', exitCode: null, stdout });
  expect(sameBehaviour(timeout('1\n2\n3'), timeout('1\n2\n33\n4\n'))).toBe(true);
  expect(sameBehaviour(timeout('a\n'), timeout('b\n'))).toBe(false);
  expect(sameBehaviour(timeout('a\n'), printing('a\n'))).toBe(false);
});

it('tells outputs apart that are not text', () => {
  expect(sameBehaviour(printing([0xff, 1]), printing([0xfe, 1]))).toBe(false);
  expect(sameBehaviour(printing([0xff, 1]), printing([0xff, 1]))).toBe(true);
});

it('describes a behaviour in a few words', () => {
  const runs = [runOf(), raising('KeyError'), runOf({ status: 'timeout' })];
  expect(runs.map(describeBehaviour)).toEqual(['exit 0', 'exit 1 with KeyError', 'a timeout']);
});
