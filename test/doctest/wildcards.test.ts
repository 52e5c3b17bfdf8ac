import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { correct, matches } from '../../src/doctest/compare/compare';

const lines = (text) => (text === '' ? [] : text.split('\n'));
const corrected = (shown, actual, dialect) =>
  correct(lines(shown), actual, dialect)
    .map(({ text }) => text)
    .join('\n');
const TRACEBACK = 'Traceback (most recent call last):';
const RAISED = `${TRACEBACK}\n  File "main.py", line 3, in <module>\n    f()\nshapes.Bad: too wide\n`;
const group = (member) => `  + Exception Group ${TRACEBACK}
  |   File "a.py", line 1, in <module>
  | ExceptionGroup: one (1 sub-exception)
  +-+---------------- 1 ----------------
    | ${member}
    +------------------------------------`;
const doctest = (...flags) => ({ doctest: true, flags });

describe('matching', () => {
  test.each([
    ['a\nb', 'a\r\nb\r\n', true],
    ['a  \nb', 'a\nb\t\n\n\n', true],
    ['a', ' a\n', false],
    ['a', '\na\n', false],
    ['a\nb', 'a\n\nb\n', false],
    ['a', 'A', false],
    ['', '', true],
    ['', 'a', false],
    ['...', '', true],
    ['a\n...\nz', 'a\nz', true],
    ['a\n  ...\nz', 'a\nb\nc\nz', true],
    ['a\n...\na', 'a', false],
    ['...\nb\n...\na\n...', 'a\nb', false],
    ['a\n...\nz', 'a\nz\nmore', false],
    ['took [..] ms', 'took 12 ms', true],
    ['took [..] ms', 'took 12\n3 ms', false],
    ['id: [..]', 'id: \n', true],
    ['[..]a[..]a', 'a', false],
    ['ab[..]bc', 'abc', false],
    ['[..]', 'a\nb', false],
    ['Loading...', 'Loading failed', false],
    ['(a+)*[..]$', '(a+)* and $', true],
    ['File "a", line 1: old\n1 warning', 'File "a", line 1: new\n1 warning', false],
    ['  File "<stdin>", line 1\nSyntaxError: no', '  File "a.py", line 2\n    1 +\nSyntaxError: no', true],
    ['<BLANKLINE>\na', '\na', false],
    [`${TRACEBACK}\n  File "<stdin>", line 1\nshapes.Bad: too wide`, RAISED, true],
    [`${TRACEBACK}\nshapes.Bad: too [..]`, RAISED, true],
    [`${TRACEBACK}\n  ...\nshapes.Bad: too tall`, RAISED, false],
    [`hi\n${TRACEBACK}\n  ...\nshapes.Bad: too wide`, `ho\n${RAISED}`, false],
  ])('%j against %j is %s', (shown, actual, expected) => {
    expect(matches(lines(shown), actual)).toBe(expected);
  });

  test.each([
    ['a\n<BLANKLINE>\nb', 'a\n\nb\n', [], true],
    ['[0, ..., 9]', '[0, 1,\n 9, 9]', ['ELLIPSIS'], true],
    ['[0, ..., 9]', '[0, 1, 9]', [], false],
    ['[0, ..., 9]', '[0, 1, 8]', ['ELLIPSIS'], false],
    ['[0,\n   1]', '[0, 1]', ['NORMALIZE_WHITESPACE'], true],
    ['[0,1]', '[0, 1]', ['NORMALIZE_WHITESPACE'], false],
    ['3.14 and 1e-3', '3.14159 and 0.00101', ['NUMBER'], true],
    ["[u'a', b'b']", "['a', 'b']", ['ALLOW_UNICODE', 'ALLOW_BYTES'], true],
    ["b'b'", "'b'", ['ALLOW_UNICODE'], false],
    ['3.14', '3.16', ['NUMBER'], false],
    [`${TRACEBACK}\nBad: a\nnote`, `${TRACEBACK}\nBad: a\nnote`, [], true],
    [`${TRACEBACK}\n  ...\nWorse: a\nnote`, `${TRACEBACK}\n  File "a", line 1\nBad: a\nnote`, [], false],
    [`${TRACEBACK}\n  ...\nBad: x\nb: c`, `${TRACEBACK}\n  File "a", line 1\nBad: a\nb: c`, [], false],
    [`${TRACEBACK}\n  ...\nBad: a`, `${TRACEBACK}\nKeyError: 1\n\nDuring handling\n\n${TRACEBACK}\nBad: a`, [], true],
    [`${TRACEBACK}\n  ...\nExceptionGroup: one (1 sub-exception)`, group('KeyError: 1'), [], true],
    [`${TRACEBACK}\n  ...\nExceptionGroup: two (1 sub-exception)`, group('KeyError: 1'), [], false],
    [group('KeyError: 1').replace('a.py', '<stdin>'), group('KeyError: 1'), [], true],
    [group('TypeError: 1'), group('KeyError: 1'), [], false],
    [`${TRACEBACK}\nBad: other`, RAISED, ['IGNORE_EXCEPTION_DETAIL'], true],
    [`${TRACEBACK}\nWorse: too wide`, RAISED, ['IGNORE_EXCEPTION_DETAIL'], false],
    [`${TRACEBACK}\nshapes.Bad: too wide`, `printed first\n${RAISED}`, [], true],
  ])('after >>>, %j against %j with %j is %s', (shown, actual, flags, expected) => {
    expect(matches(lines(shown), actual, doctest(...flags))).toBe(expected);
  });

  test('agrees with the plain reading as a regular expression', () => {
    const line = fc.array(fc.constantFrom('a', 'b', '[..]'), { minLength: 1, maxLength: 4 }).map((it) => it.join(''));
    const printed = fc.array(fc.stringMatching(/^[ab]{1,4}$/), { maxLength: 5 });
    const property = fc.property(
      fc.array(fc.oneof(line, fc.constant('...')), { maxLength: 4 }),
      printed,
      (shown, actual) => {
        const pattern = shown.map((it) => (it === '...' ? '(?:.*\n)*' : `${it.replaceAll('[..]', '.*')}\n`)).join('');
        const text = actual.map((it) => `${it}\n`).join('');
        expect(matches(shown, text)).toBe(new RegExp(`^${pattern}$`).test(text));
      },
    );
    fc.assert(property, { seed: 8, numRuns: 3000 });
  });

  test.each([
    ['many wildcards in a line', [`${'[..]a'.repeat(5000)}[..]b[..]`], 'a'.repeat(1e6)],
    ['a long needle', [`[..]${'a'.repeat(2e5)}b${'a'.repeat(2e5)}[..]`], 'a'.repeat(1e6)],
    ['many dots', [...Array(5000).fill(['...', 'a']).flat(), 'b', '...'], 'a\n'.repeat(2e5)],
    ['a long stretch', ['...', ...Array(5e4).fill('a[..]'), 'b', '...'], 'a\n'.repeat(2e5)],
  ])('comes to an end on %s', (_, shown, actual) => {
    expect(matches(shown, actual)).toBe(false);
    expect(correct(shown, actual).length).toBeGreaterThan(0);
  });
});

describe('correcting', () => {
  test.each([
    ['a\nb\nc', 'a\nx\nc', 'a\nx\nc'],
    ['at [..]\nold', 'at 12:00\nnew', 'at [..]\nnew'],
    ['old\nat [..]', 'at 12:00\nnew', 'at [..]\nnew'],
    ['a\n...\nold', 'a\nb\nc\nnew', 'a\n...\nnew'],
    ['old\n...\nz', 'new\nb\nc\nz', 'new\n...\nz'],
    ['...\ntotal: 3\n...', 'a\nb\ntotal: 4\nc', '...\ntotal: 4\n...'],
    ['took [..] ms for 3', 'took 12 ms for 4', 'took [..] ms for 4'],
    ['took [..] ms', 'it broke', 'it broke'],
    ['old', '', ''],
    ['old', '\x1b[31mred\x1b[0m \0', '[..]red[..] [..]'],
    [`${TRACEBACK}\n  my frames\nOld: x`, RAISED, `${TRACEBACK}\n  my frames\nshapes.Bad: too wide`],
    ['old', RAISED, `${TRACEBACK}\n  ...\nshapes.Bad: too wide`],
  ])('%j for %j becomes %j', (shown, actual, expected) => {
    expect(corrected(shown, actual)).toBe(expected);
  });

  test('writes a blank line after >>> as doctest reads it', () => {
    expect(corrected('old', 'a\n\nb\n', doctest())).toBe('a\n<BLANKLINE>\nb');
  });

  test('always gives lines that match', () => {
    const words = ['a', 'b', ' ', '[..]', '...', '\n', '\n', '\x07'];
    const text = fc.array(fc.constantFrom(...words), { maxLength: 14 }).map((it) => it.join(''));
    const property = fc.property(text, text, (shown, actual) => {
      expect(matches(lines(corrected(shown, actual)), actual)).toBe(true);
    });
    fc.assert(property, { seed: 8, numRuns: 3000 });
  });
});
