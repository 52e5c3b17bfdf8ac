// Reports that once got a wrong answer or none, read from their text and judged against made-up runs.
import { describe, expect, test } from 'vitest';
import { assess } from '../../src/answer/answer';
import { errorIn } from '../../src/languages/errors';
import { plainText } from '../../src/render/format/document';
import { answerLine } from '../../src/render/reply/answer';
import { block, md, read } from '../read/outline';
import { reading, receipt, run } from '../render/receipts';

const js = (...lines) => block('js', ...lines);
const python = (...lines) => block('python', ...lines);
const bytes = (text = '') => Buffer.byteLength(text);

/** A run from what each step gave: its stdout, a list with that of each line, or `{ status, stdout, stderr }`. */
function runOf(...given) {
  const results = given.map((one) => (one.status ? one : { status: 'ok', lines: [one].flat() }));
  const steps = results.map(({ status, lines, stdout = lines?.join(''), stderr }) => ({
    status,
    exitCode: status === 'ok' ? 0 : 1,
    stdoutBytes: bytes(stdout),
    stderrBytes: bytes(stderr),
    error: stderr && errorIn(stderr),
    statements: lines?.map((text, index) => ({ line: index + 1, stdoutBytes: bytes(text), stderrBytes: 0 })),
  }));
  const [stdout, stderr] = [(one) => one.stdout ?? one.lines?.join(''), (one) => one.stderr].map((of) =>
    results.map(of).join(''),
  );
  const status = steps.find((step) => step.status !== 'ok')?.status ?? 'ok';
  return { ...run({ status, stdout, stderr, steps }), project: { names: ['when'], versions: [] } };
}

function receiptOf(title, parts, runs, changes = {}) {
  const { files, steps, claims, conditions } = read(md(`# ${title}`, '', ...parts), { title });
  const made = receipt({ runs, reading: reading({ claims, conditions }) });
  return { ...made, request: { ...made.request, files, steps, ...changes } };
}

/** Each run's word or reason, and for several runs the result. */
function judged(...given) {
  const { result, sides } = assess(receiptOf(...given));
  return [...sides.map(({ word, reason }) => reason ?? word), ...(sides.length > 1 ? [result] : [])].join(' ');
}

/** What a run that prints each of these values answers by itself. */
const each = (title, parts, values, changes) =>
  values.map((value) => judged(title, parts, [runOf(`${value}\n`)], changes));

const WANTED = ['does-not-reproduce', 'reproduces'];
const SEEN = ['reproduces', 'does-not-reproduce'];
const OPEN = ['unclear-claim', 'unclear-claim'];

describe('a comment that is only a value', () => {
  const code = js('isEven(2); // true');

  test.each([
    ['isEven is broken', [code], OPEN],
    ['isEven is broken', ['This fails:', js('isEven(2); //=> true')], OPEN],
    ['isEven is broken', [code, '### Expected behavior', 'A clear and concise description.'], OPEN],
    ['isEven is broken', [code, 'It should be `true`.'], WANTED],
    ['isEven returns false', [code], WANTED],
    ['isEven(2) is not true', [code], WANTED],
    ['isEven is broken', [code, '### Expected behavior', 'Even numbers count as true here.'], WANTED],
    ['isEven(2) = true', [code], SEEN],
    ['isEven is broken', [js('isEven(2); //=> true')], SEEN],
    ['isEven is broken', [js('isEven(2); //=> true'), 'It should be `true`.'], WANTED],
    ['isEven is broken', [code, 'That is wrong.'], SEEN],
    ['isEven is broken', [code, 'That should not be true.'], SEEN],
    ['isEven is broken', [code, 'It should be `false`.'], SEEN],
    ['isEven is broken', ['### Actual behavior', code], SEEN],
    ['isEven is broken', [code, '### Expected behavior', 'It looks at the last digit.'], SEEN],
    ['isEven is broken', [js('isEven(2); // returns true')], SEEN],
    ['isEven is broken', [js('isEven(2); // true ❌')], SEEN],
    ['isEven is broken', [js('isEven(2)', 'true')], SEEN],
  ])('under %j in %j', (title, parts, words) => expect(each(title, parts, [true, false])).toEqual(words));

  test('is not the fault that is left once a reported error is gone', () => {
    expect(each('isEven is broken', [code, 'This throws `TypeError`.'], [true])).toEqual(['unclear-claim']);
  });

  test('that is left open still shows a change, and says what is missing', () => {
    expect(judged('Odd', [code], [runOf('false\n'), runOf('true\n')])).toBe('unclear-claim unclear-claim changed');
    expect(plainText(answerLine(receiptOf('Odd', [code], [runOf('true\n')]), { surface: 'terminal' }))).toBe(
      'Cannot tell: line 1 gives true, and the report does not say whether true is what it saw or wants.',
    );
  });
});

test('a few words count as a value only where the statement gives them', () => {
  const parts = [js('ago(past); // 0 years ago')];
  expect(each('Odd', parts, ["'0 years ago'", "'a year ago'"])).toEqual(['reproduces', 'no-claim']);
});

test.each([
  ['gives 3, 1', '3 1'],
  ['week: 6', '6'],
  ['gives "a\\nb"', "'a\\n' +\n  'b'"],
])('// %s is %j', (comment, value) => {
  expect(each('Odd', [js(`show(); // ${comment}`)], [value])).toEqual(['reproduces']);
});

test('a title may name a failed value, or an error by its message alone', () => {
  const parts = [js('half(text);')];
  expect(each('NaN when halving text', parts, ['NaN', 2])).toEqual(['reproduces', 'no-claim']);
  expect(each('Halving text should not be NaN', parts, [2])).not.toEqual(['reproduces']);
  const failed = runOf({ status: 'failed', stderr: "TypeError: Cannot read properties of null (reading 'n')\n" });
  expect(judged("Cannot read property 'n' of null", parts, [failed, runOf('2\n')])).toBe(
    'reproduces does-not-reproduce fixed',
  );
});

test('an expected error is not met by a function that is not there', () => {
  const parts = [js("calc.parse('bad'); // should throw a TypeError")];
  const raising = (message) => judged('Odd', parts, [runOf({ status: 'failed', stderr: `TypeError: ${message}\n` })]);
  expect(['calc.parse is not a function', 'bad input'].map(raising)).toEqual(['other-error', 'does-not-reproduce']);
});

describe('a fault that is absent', () => {
  const code = js('half(5); // gives 3');

  test.each([
    ['Odd', 'I run it with `node --harmony half.js`.', 'other-conditions'],
    ['Odd when using --jitless', '', 'other-conditions'],
    ['Wrong half in Safari', '', 'other-conditions'],
    ['Odd', 'It only happens on Windows.', 'other-conditions'],
    ['Odd', 'It began with daylight saving time.', 'other-conditions'],
    ['Odd', 'I ran `npm install --save half` and `node --version`.', 'does-not-reproduce'],
    ['Rolling windows are odd', '- OS: Windows\n- Time zone: GMT-7 DST', 'does-not-reproduce'],
  ])('under %j with %j', (title, words, reason) => {
    expect(each(title, [code, words], [2, 3])).toEqual([reason, 'reproduces']);
  });

  test('needs no flag once another run has shown it without', () => {
    const runs = [runOf('3\n'), runOf('2\n')];
    expect(judged('Odd with --jitless', [code], runs)).toBe('reproduces does-not-reproduce changed');
  });

  test('from a test that lacks its flags names them', () => {
    const parts = [
      python('def test_data():', '    pass'),
      'Running `python3 -bb -m pytest`, I get:',
      block('', 'E   BytesWarning: no'),
    ];
    const made = receiptOf('Odd', parts, [runOf('PASSED\n')]);
    expect(plainText(answerLine(made, { surface: 'terminal' }))).toMatch(
      /^Cannot tell: .* uses python3 -bb -m pytest, /,
    );
  });
});

test('code that a title wants refused is fixed, and not broken, when it stops compiling', () => {
  const code = block('cpp', 'int main() { show(main); }');
  const runs = [
    runOf('1\n'),
    runOf({ status: 'compile-error', stderr: 'show.h:9:3: error: static assertion failed\n' }),
  ];
  expect(judged('Showing a function should be disallowed', [code], runs)).toBe('reproduces does-not-reproduce fixed');
  expect(judged('Showing a function is slow', [code], runs)).toBe('no-claim no-claim broken');
});

test('a statement that is shown to fail and, elsewhere, to give a value', () => {
  const error = 'Traceback (most recent call last):\n  File "main.py", line 1, in <module>\nIndexError: none\n';
  const parts = [block('', '>>> root(8)', error), 'After my change:', block('', '>>> root(8)', '2')];
  expect(each('Odd', parts, [2, 5])).toEqual(['does-not-reproduce', 'other-result']);
  const runs = [runOf({ status: 'failed', stderr: error }), runOf('5\n')];
  expect(judged('Odd', parts, runs)).toBe('reproduces does-not-reproduce fixed');
});

test('a time limit is no hang once the faults before it are gone', () => {
  const parts = [python('area(1)'), 'hangs.', python('area(2)'), 'hangs.'];
  const timeout = { status: 'timeout' };
  expect(judged('Slow', parts, [runOf(timeout)])).toBe('reproduces');
  expect(judged('Slow', parts, [runOf('1\n', timeout)])).toBe('limit');
});

describe('dates', () => {
  const day = (comment) => [js(`when('2020-01-31').next(); // ${comment}`)];
  const instance = (date) => `M {\n  '$d': ${date},\n  '$y': 2020\n}`;

  test.each([
    ['should be 2020-02-29', "'2020-03-02'", 'reproduces'],
    ['should be 2020-02-29', "'2020-02-28'", 'display-differs'],
    ['gives 2020-02-01T00:00:00-05:00', "'2020-02-01T00:00:00+00:00'", 'display-differs'],
    ['gives 01/02/2020 5:00 AM', "'01/02/2020 11:00 PM'", 'display-differs'],
    ['gives Sat Feb 01 2020 09:00:00 GMT+0900', '2020-02-01T00:00:00.000Z', 'reproduces'],
    ['gives Invalid Date', instance('Invalid Date'), 'reproduces'],
    ["gives 'Invalid date'", "'Invalid Date'", 'reproduces'],
    ['gives 2020-02-01', instance('2020-02-01T00:00:00.000Z'), 'reproduces'],
    ['gives 2020-02-01 05:00', instance('2020-03-01T05:00:00.000Z'), 'does-not-reproduce'],
    ['should be 2020-02-29', "'2020-02-29T00:00:00+00:00'", 'display-differs'],
    ['gives 2020-03-01T00:00:00Z, should be 2020-02-29', "'2020-02-29T00:00:00Z'", 'display-differs'],
    ['gives 1 Feb 2020', instance('2020-02-01T00:00:00.000Z'), 'display-differs'],
  ])('%s against %j', (comment, value, word) => expect(each('Odd', day(comment), [value])).toEqual([word]));

  test('a day apart differ where the zone is known', () => {
    expect(each('Odd', day('should be 2020-02-29'), ["'2020-02-28'"], { timeZone: 'Asia/Tokyo' })).toEqual([
      'reproduces',
    ]);
  });

  test('a day apart differ where a later run gives the expected one', () => {
    const runs = [runOf("'2020-02-28'\n"), runOf("'2020-02-29'\n")];
    expect(judged('Odd', day('should be 2020-02-29'), runs)).toBe('reproduces does-not-reproduce fixed');
  });

  test('that changed are not outweighed by a later value that never did', () => {
    const parts = [js("when('2020-01-31').next(); // 2020-02-02", "other('2020-01-31').size; // 5")];
    expect(judged('Odd', parts, [runOf(["'2020-02-01'\n", '5\n'])])).toBe('display-differs');
  });

  test.each(['when().week()', 'weekOf(new Date())', 'weekOf(Date.now())'])('%s depends on the day', (call) => {
    expect(each('Odd', [js(`${call}; // gives 31`)], [31, 7])).toEqual(['reproduces', 'display-differs']);
  });

  test('from the clock do not hide the reported form', () => {
    const parts = [python('print(pad(now()))'), 'Output:', block('', '08x 23:48'), 'Expected:', block('', '00 23:48')];
    expect(each('Odd', parts, ['08x 09:10'])).toEqual(['reproduces']);
  });
});

test('a library that is only there for comparison need not be installed', () => {
  const parts = [js('half(5); // gives 3'), 'and', js('other.half(5); // gives 2')];
  const absent = { status: 'failed', stderr: "Error: Cannot find module 'other'\n" };
  expect(judged('Odd', parts, [runOf('3\n', absent), runOf('2\n', absent)])).toBe(
    'reproduces does-not-reproduce changed',
  );
  const mixed = [parts[0], 'and', js('half(other.five); // gives 2')];
  expect(judged('Odd', mixed, [runOf('3\n', absent)])).toBe('missing-package');
});

test("a test runner's log is judged by its error", () => {
  const log = (folder) => `rootdir: ${folder}\n>       xxx\nE       KeyError: 'k'\n=== 1 error in 1.8s ===\n`;
  const parts = [
    '`test_a.py`:',
    python('def test_a():', '    pass'),
    block('', '$ pytest --pdb test_a.py', log('/home/kim')),
  ];
  const runs = [runOf({ status: 'failed', stdout: `plugins: none\n${log('/work')}` }), runOf('=== 1 passed ===\n')];
  expect(judged('Odd', parts, runs)).toBe('reproduces does-not-reproduce fixed');
});

test('a title with "should" does not make each block beneath it expected', () => {
  const title = 'Halves should be rounded down';
  const { claims } = read(md(`# ${title}`, js('console.log(half(5))'), 'Output:', block('', '3')), { title });
  expect(claims).toMatchObject([{ stance: 'actual', text: '3\n' }]);
});
