import { expect, test } from 'vitest';
import { sameValue, sameWhenPrinted } from '../../src/answer/match/value';

test.each([
  [`{"a": 1, "b": [true, null]}`, `{ b: [ true, null ], a: 1 }`],
  [`{'a': None}`, `{"a": null}`],
  [`["it's",]`, `[ 'it\\'s' ]`],
  [`u'x'`, `"x"`],
  [`Point { x: 1 }`, `{x: 1}`],
  [`[Object: null prototype] { a: 'b' }`, `{ a: 'b' }`],
  [`"2020-01-02T03:04:05.000Z"`, `2020-01-02T03:04:05.000Z`],
  [`x+1`, `x + 1`],
])('%s is %s', (a, b) => expect(sameValue(a, b)).toBe(true));

test.each([
  [`1`, `'1'`],
  [`1`, `1.0`],
  [`[1, 2]`, `[2, 1]`],
  [`(1,)`, `(1)`],
  [`'a b'`, `'a  b'`],
  [`{a: {b: 1}}`, `{a: {b: 2}}`],
  [`'A {'`, `'{'`],
  [`-1`, `1`],
])('%s is not %s', (a, b) => expect(sameValue(a, b)).toBe(false));

test('a string is printed without its quotes', () => {
  expect([sameWhenPrinted(`'a-b'`, 'a-b'), sameWhenPrinted(`'a-b'`, 'a-c')]).toEqual([true, false]);
});

test('a value that nests without end is compared only as text', () => {
  expect(sameValue('['.repeat(50_000), `${'['.repeat(49_999)} [`)).toBe(false);
});
