import { expect, test } from 'vitest';
import { partsOf } from '../../src/answer/parts';
import { compareClaims } from '../../src/answer/match/compare';
import { shortenOutput } from '../../src/receipt/output';
import { raising, receipt, run, traceback } from '../render/receipts';
import { outputOf } from '../support/receipts';

function matches(made, ...claims) {
  const { request } = receipt();
  const actual = claims.map((claim) => ({ stance: 'actual', ...claim }));
  return compareClaims(actual, partsOf(made, request), request).map(({ match }) => match);
}

test.each([
  ['the same text', 'a\nb\n', '', 'a\nb', 'same'],
  ['other line ends, outer space and colour', '\x1b[1ma\x1b[0m  \nb\n', '', '\r\na\r\nb\r\n\r\n', 'same'],
  ['a warning among the lines', 'a\nb\n', 'careful\n', 'a\ncareful\nb', 'same'],
  ['a warning that the report left out', 'a\n', 'careful\n', 'a', 'same'],
  ['another address', '<P object at 0x7f00aa11bb22>\n', '', '<P object at 0x10aa11bb2>', 'same'],
  ['another number in hexadecimal', '0x7f00aa11bb22\n', '', '0x7f00aa11bb23', 'different'],
  ['another value', '42\n', '', '43', 'different'],
  ['another order', 'a\nb\n', '', 'b\na', 'display'],
  ['another indent', 'a\n  b\n', '', 'a\nb', 'display'],
  ['an excerpt', 'a\nb\n', '', 'a', 'close'],
  ["JSON for node's form", "{ b: [ 1, 'x' ], a: null }\n", '', '{\n  "a": null,\n  "b": [1, "x"]\n}', 'close'],
  ['a list in another order', '[1, 2]\n', '', '[2, 1]', 'different'],
  ['another time', 'done at 10:02:11 in 0.3 s\n', '', 'done at 23:15:00 in 12 s', 'circumstance'],
  ["the reporter's folder", 'in /sandbox/work\n', '', 'in /home/kim/src', 'circumstance'],
  ['a pretty printer', 'sqrt(x)\n', '', '√x', 'display'],
  ['our own pretty printer', '⎛x⎞\n', '', '\\left(y\\right)', 'display'],
  ["another machine's log", 'start\nlinux\n1\n2\n3\nin 0.1s\n', '', 'start\nwin32\n1\n2\n3\nin 2.5s', 'display'],
  ['a rounded number', '3.14159\n', '', '3.142', 'display'],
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
    [1, 'c'],
    [2, 'c'],
  ].map(([step, text]) => ({ kind: 'output', step, text }));
  expect(matches(run({ stdout: 'é\nb\n', steps }), ...claims)).toEqual(['same', 'same', 'different', 'unreached']);
});

test('a text that was shortened is never called the same', () => {
  const text = 'row\n'.repeat(100);
  const shortened = { ...run({ stdout: text }), stdout: shortenOutput(outputOf(text), 10) };
  expect(matches(shortened, { kind: 'output', text }, { kind: 'output', text: 'row' })).toEqual([
    'too-long',
    'different',
  ]);
  expect(matches(run({ stdout: text }), { kind: 'output', text: 'row\nro', cut: true })).toEqual(['too-long']);
});

test.each([
  ['only its kind', 'TypeError', 'close'],
  ['some of its words', 'weekdays is not a function', 'close'],
  ['any error', '', 'close'],
  ['another kind', 'RangeError', 'different'],
])('a sentence may give %s', (_, text, match) => {
  const made = raising('TypeError', 'data.weekdays is not a function');
  expect(matches(made, { kind: 'error', from: 'prose', text })).toEqual([match]);
});

test("the reporter's version in the output is no difference", () => {
  const made = run({ stdout: 'calc 1.3.0.dev1\n-1\n' });
  const { request } = receipt();
  const match = (text) =>
    compareClaims(
      [{ stance: 'actual', kind: 'output', text }],
      partsOf(made, request),
      { ...request, files: [{ path: 'a.py', text: 'print(calc.__version__)' }] },
      { names: ['calc'], versions: ['1.3.0.dev1'] },
    )[0].match;
  expect([match('calc 1.2\n-1'), match('calc 1.2\n5')]).toEqual(['close', 'different']);
});

test('an older V8 words the same error in another way', () => {
  const made = raising('TypeError', "Cannot read properties of undefined (reading 'x')");
  expect(matches(made, { kind: 'error', text: "TypeError: Cannot read property 'x' of undefined" })).toEqual(['same']);
});
