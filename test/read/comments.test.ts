import { describe, expect, it } from 'vitest';
import { valuesInComments } from '../../src/read/claims/comments';

const found = (code, language = 'javascript') =>
  valuesInComments(`${code}\n`, language).map(({ statement, stance, kind, text }) =>
    [statement.line, stance, kind === 'error' ? `error ${text}`.trim() : text].filter(Boolean).join(' '),
  );

describe('a comment on a statement', () => {
  it.each([
    ['true', ['true']],
    ['=> 3', ['3']],
    ["-> 'a b'", ["'a b'"]],
    ['=> March 3rd', ['March 3rd']],
    ['Tue Jan 02 2024 10:00:00 GMT+0100', ['Tue Jan 02 2024 10:00:00 GMT+0100']],
    ['P1M', ['P1M']],
    ['x**2 + 1', ['x**2 + 1']],
    ['BUG: true', ['true']],
    ['❌ RangeError: too far', ['error RangeError: too far']],
    ['Incorrect - true', ['true']],
    ['is true', ['true']],
    ['prints out 3', ['3']],
    ['Result will be 3', ['3']],
    ["=> 4, should've been 5", ['actual 4', 'expected 5']],
    ['1 2', ['1 2']],
    ['2024-03-01 10:00', ['2024-03-01 10:00']],
    ['{ a: [1, 2] }', ['{ a: [1, 2] }']],
    ['Map(1) { 1 => 2 }', ['Map(1) { 1 => 2 }']],
    ['-1 ❌', ['-1']],
    ["output: '  4.2'", ["'  4.2'"]],
    ['returns null', ['null']],
    ['prints "X", where X is any letter', ['"X"']],
    ['should be 5', ['expected 5']],
    ['expected: true, actual: false', ['expected true', 'actual false']],
    ['Expected "a" but got "b"', ['expected "a"', 'actual "b"']],
    ['expected: one-two, actual: one_two', ['expected one-two', 'actual one_two']],
    ['4, should be 5', ['actual 4', 'expected 5']],
    ['4 (expected 5)', ['actual 4', 'expected 5']],
    ['5 (actual: 4)', ['expected 5', 'actual 4']],
    ['=> 4 instead of 5', ['actual 4', 'expected 5']],
    ['gives 4, not 5', ['actual 4', 'expected 5']],
    ['false <-- wrong', ['actual false']],
    ['throws TypeError', ['error TypeError']],
    ['throws', ['error']],
    ['should throw a RangeError', ['expected error RangeError']],
    ['Uncaught TypeError: a is not a function', ['error TypeError: a is not a function']],
    ["error TS2345: Argument of type 'a' is wrong", ["error TS2345: Argument of type 'a' is wrong"]],
    ['hangs', ['error KeyboardInterrupt']],
  ])('%s', (comment, results) => {
    expect(found(`sum(1, 2); // ${comment}`)).toEqual(results.map((result) => `1 ${result}`));
  });

  it.each([
    'add them up',
    '5 seconds later',
    'returns the sum of both',
    'should be equal',
    'should work',
    'does not throw',
    'should not return null',
    'used to return 3',
    '3, as expected',
    'true ✅',
    'gives 3 (correct)',
    'correctly returns 3',
    '(1)',
    '1. add them',
    'eslint-disable-line',
    'Error handling comes later',
    'TODO: 3',
    'v2.1',
    '=== ADDED ===',
    'print("a")',
    'add one + two',
    'return total_count;',
    'expected: no error',
    'get 3 items',
  ])('"%s" is only a remark', (comment) => expect(found(`sum(1, 2); // ${comment}`)).toEqual([]));
});

it.each([
  ['beneath it', 'a();\n// 1\nb();\n// 2', ['1 1', '3 2']],
  ['above it, where that is the habit', '// 1\na();\n// 2\nb();', ['2 1', '4 2']],
  ['beneath assignments', 'a = f();\n// => 1\nb = f();\n// => 2', ['1 1', '3 2']],
  ['over several lines', 'a();\n// {\n//   n: 1\n// }', ['1 {\n  n: 1\n}']],
  ['in a block comment', 'a();\n/*\n * [1,\n * 2]\n */', ['1 [1,\n2]']],
  ['with a side on each line', 'a();\n// Expected: 1\n// Actual: 2', ['1 expected 1', '1 actual 2']],
  ['after a statement of several lines', 'x;\nconsole.log(\n  a(),\n); // 1', ['2 1']],
  ['after a chain', 'a() // 0\n  .b()\n  .c(); // 1', ['1 1']],
  ['in a function', 'run(async () => {\n  x;\n  console.log(await a()); // 1\n});', ['3 1']],
  ['that repeats the label of a print', 'console.log("sum:", a());\n// sum: 3', ['1 sum: 3']],
  ['on the result of a call', 'const n = a(); // 3', ['1 3']],
  ['but not on a constant', 'const n = 60 * 60; // 3600', []],
  ['or on a date that is made', 'const day = new Date(2024, 0, 2); // Jan 2 2024', []],
  ['or inside a value', 'a({\n  n: b(), // 1\n});', []],
  ['or in a string', 'a("// 1");\nb(`\n// 2\n`);', []],
  ['or as code that is switched off', 'a();\n// b(1)\nc();\n// return false', []],
])('finds a value %s', (_, code, results) => expect(found(code)).toEqual(results));

it.each([
  ['python', 'x = 1\nprint(half(x))  # Fraction(1, 2)\nx // 2  # should be 0', ['2 Fraction(1, 2)', '3 expected 0']],
  ['python', 'f()\n# Traceback (most recent call last):\n#   File "a"\n# KeyError: 1', ['1 error KeyError: 1']],
  ['ruby', '[1].sum # => 1', ['1 1']],
  ['cpp', 'int main() {\n  show(1.5); // prints 1,5\n}', ['2 1,5']],
  ['go', 'func main() {\n\tshow()\n\t// Output:\n\t// a\n\t// b\n}', ['2 a\nb']],
])('reads %s: %j', (language, code, results) => expect(found(code, language)).toEqual(results));
