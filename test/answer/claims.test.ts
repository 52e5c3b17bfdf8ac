import { expect, test } from 'vitest';
import { errorIn } from '../../src/languages/errors';
import { compareClaims } from '../../src/answer/match/compare';
import { shortenOutput } from '../../src/receipt/output';
import { raising, reading, receipt, run, traceback } from '../render/receipts';
import { outputOf } from '../support/receipts';

function matches(made, ...claims) {
  const stored = receipt({ reading: reading({ claims: claims.map((claim) => ({ stance: 'actual', ...claim })) }) });
  return compareClaims(made, stored, errorIn).map(({ match }) => match);
}

test.each([
  ['the same text', 'a\nb\n', '', 'a\nb', 'same'],
  ['other line ends, outer space and colour', '\x1b[1ma\x1b[0m  \nb\n', '', '\r\na\r\nb\r\n\r\n', 'same'],
  ['a warning among the lines', 'a\nb\n', 'careful\n', 'a\ncareful\nb', 'same'],
  ['a warning that the report left out', 'a\n', 'careful\n', 'a', 'same'],
  ['another address', '<P object at 0x7f00aa11bb22>\n', '', '<P object at 0x10aa11bb2>', 'same'],
  ['another number in hexadecimal', '0x7f00aa11bb22\n', '', '0x7f00aa11bb23', 'different'],
  ['another value', '42\n', '', '43', 'different'],
  ['another order', 'a\nb\n', '', 'b\na', 'different'],
  ['another indent', 'a\n  b\n', '', 'a\nb', 'different'],
  ['a line more', 'a\nb\n', '', 'a', 'different'],
  ['a line fewer', 'a\n', '', 'a\nb', 'different'],
  ['nothing', '', '', 'a', 'different'],
])('output: %s', (_, stdout, stderr, text, match) => {
  expect(matches(run({ stdout, stderr }), { kind: 'output', text })).toEqual([match]);
});

test.each([
  ['other paths and lines', raising('ValueError', 'bad'), 'same'],
  ['another message', raising('ValueError', 'worse'), 'same-kind'],
  ['another kind', raising('NameError', 'bad'), 'different'],
  ['no error', run(), 'different'],
  ['the error, caught and printed', run({ stdout: 'ValueError: bad\n' }), 'same'],
])('error: %s', (_, made, match) => {
  expect(matches(made, { kind: 'error', text: traceback('ValueError', 'bad', 'C:\\me\\bug.py') })).toEqual([match]);
});

test("an error's module does not count, since IPython leaves it out", () => {
  const made = raising('json.decoder.JSONDecodeError', 'Expecting value');
  expect(matches(made, { kind: 'error', text: 'JSONDecodeError: Expecting value' })).toEqual(['same']);
});

test('an error in no known form is matched by its last line', () => {
  const made = run({ status: 'failed', stderr: 'loading\nfatal: no such key\n' });
  const claims = ['starting\nfatal: no such key', 'fatal: other'].map((text) => ({ kind: 'error', text }));
  expect(matches(made, ...claims)).toEqual(['same', 'different']);
});

const IPYTHON = `${'-'.repeat(75)}\nTypeError          Traceback (most recent call last)\nCell In[3], line 1\n----> 1 f()\n\nTypeError: no`;

test.each([
  ['values round an error', `1\n${traceback('TypeError', 'no', '<stdin>')}2`, 'same'],
  ["IPython's traceback", `1\n${IPYTHON}\n2`, 'same'],
  ["node's prompt", 'undefined\n1\nUncaught TypeError: no\n    at REPL2:1:1\n2', 'same'],
  ['another error', `1\n${traceback('KeyError', 'no')}2`, 'different'],
  ['another value', `1\n${traceback('TypeError', 'no')}3`, 'different'],
  ['no error', '1\n2', 'different'],
])('transcript: %s', (_, text, match) => {
  expect(matches(raising('TypeError', 'no', { stdout: '1\n2\n' }), { kind: 'transcript', text })).toEqual([match]);
});

test('a claim about one step sees only the bytes of that step, and none of a step that never started', () => {
  const steps = [3, 2].map((stdoutBytes) => ({ status: 'ok', exitCode: 0, stdoutBytes, stderrBytes: 0 }));
  const claims = [
    [0, 'é'],
    [1, 'b'],
    [1, 'é'],
    [2, 'c'],
  ].map(([step, text]) => ({ kind: 'output', step, text }));
  expect(matches(run({ stdout: 'é\nb\n', steps }), ...claims)).toEqual(['same', 'same', 'different']);
});

test('a text that was shortened is never called the same', () => {
  const text = 'row\n'.repeat(100);
  const shortened = { ...run(), stdout: shortenOutput(outputOf(text), 10) };
  expect(matches(shortened, { kind: 'output', text }, { kind: 'output', text: 'row' })).toEqual([
    'same-start',
    'different',
  ]);
  expect(matches(run({ stdout: text }), { kind: 'output', text: 'row\nro', cut: true })).toEqual(['same-start']);
});

test('a failed setup says nothing about a report', () => {
  expect(matches(run({ status: 'setup-failed' }), { kind: 'output', text: '42' })).toEqual([]);
});
