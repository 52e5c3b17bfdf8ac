// Results that reporters type beside their code, with no comment mark.
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/languages/table';
import { zoneWithOffsets } from '../../src/read/form';
import { readUnfenced } from '../../src/read/unfenced';
import { block, claimLines, codeOf, report, said } from './outline';

test.each([
  [['half(5) => 3'], 'half(5) // => 3\n', ['0:1 actual value 3']],
  [['half(5).toFixed(); -> "3"'], 'half(5).toFixed() // -> "3"\n', ['0:1 actual value "3"']],
  [
    ['half(5)', 'Expected: 2', 'Actual: 3'],
    'half(5)\n// Expected: 2\n// Actual: 3\n',
    ['0:1 expected value 2', '0:1 actual value 3'],
  ],
  [['in:', 'half(5)', 'out:', '3'], '// in:\nhalf(5)\n// output:\n// 3\n', ['0:2 actual value 3']],
  [['show({', 'result: 1,', '})'], 'show({\nresult: 1,\n})\n', []],
  [['parse(5)', '{', '  n: 5', '}'], 'parse(5)\n// > {\n//   n: 5\n// }\n', ['0:1 actual value {\n  n: 5\n}']],
  [['out:', 'for (;;) break out', 'half(5)'], 'out:\nfor (;;) break out\nhalf(5)\n', []],
  [['async(n) => 3', 'half(5)'], 'async(n) => 3\nhalf(5)\n', []],
])('in a block: %j', (lines, code, claims) => {
  const text = report(block('js', ...lines));
  expect([codeOf(text), said(text)]).toEqual([[code], claims]);
});

test('an annotated assignment is no result', () => {
  const code = ['result: list[int] = half(5)', 'print(result)'];
  expect(codeOf(report(block('python', ...code)))).toEqual([`${code.join('\n')}\n`]);
});

test.each([
  ['`half(5)` => `3`', ['0:1 actual value 3']],
  ['- half(5) -> 3 (should be 2)', ['0:1 actual value 3', '0:1 expected value 2']],
  ['`half(5)` // gives 3', ['0:1 actual value 3']],
  ['`half(5)`\n\nResult: `3`', ['0:1 actual value 3']],
  ['With `day("x");` it will return an `Invalid date`.', ['0:1 actual value Invalid date']],
  ['`half(5)` returns **3** but moment gives 2', ['0:1 actual value 3']],
  ['Rename `half(5)` -> `halve(5)`.', undefined],
])('in a paragraph: %j', (text, claims) => {
  const program = readUnfenced(text, { languages: LANGUAGES, repositoryLanguage: 'javascript' });
  expect(program && claimLines(program.claims)).toEqual(claims);
});

test.each([
  [[480], 'Etc/GMT-8'],
  [[-240, -300], 'America/New_York'],
  [[0], undefined],
  [[60, 480], undefined],
  [[345], undefined],
])('the offsets %j are the zone %s', (minutes, zone) => expect(zoneWithOffsets(minutes)).toBe(zone));
