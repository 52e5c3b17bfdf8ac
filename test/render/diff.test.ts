import { expect, test } from 'vitest';
import { diffText } from '../../src/render/format/diff';

const numbers = (count, prefix = '') => Array.from({ length: count }, (_, index) => `${prefix}${index}\n`).join('');

test('equal texts have no diff', () => expect(diffText('a\n', 'a\n')).toBe(''));

test('only the lines near a change are kept', () => {
  const diff = diffText(numbers(100), numbers(100).replace('50\n', 'x\n'), ['old', 'new']);
  expect(diff).toBe('--- old\n+++ new\n@@ … @@\n 47\n 48\n 49\n-50\n+x\n 51\n 52\n 53\n@@ … @@');
});

test.each([
  ['a\n', 'a', '-a\n+a [no newline at the end]'],
  ['a\n', 'a\r\n', '-a\n+a␍'],
  ['a\n', '\x1b[1ma\n', '-a\n+␛[1ma'],
  ['', 'a\n', '+a'],
])('a difference that is hard to see is shown: %j and %j', (before, after, diff) => {
  expect(diffText(before, after)).toBe(diff);
});

test('texts with too many edits to search are compared line by line', () => {
  expect(diffText(numbers(50_000), numbers(50_000, 'x'))).toMatch(/^-0\n\+x0\n-1\n\+x1\n/);
});
