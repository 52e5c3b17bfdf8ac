import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { compareClaim } from '../../src/doctest/compare/claims';
import { toChains } from '../../src/doctest/find/chains';
import { fence } from '../support/cli';
import { makeRepo, removeRepos } from '../support/repos';
import { check, example, expectResults, read } from './support';

afterAll(removeRepos);

describe('an unmarked block', () => {
  test.each([
    ['js', 'f() //=> 1', true],
    ['ts', 'f(); // true', true],
    ['python', 'f()\n# => 1', true],
    ['js', 'assert.equal(f(), 1)', true],
    ['python', 'with f():\n    assert x', true],
    ['rust', 'fn main() {\n    assert_eq!(1, 1);\n}', true],
    ['js', 'f() // the first', false],
    ['js', 'f() // ❌', false],
    ['js', 'f() // => ✅', false],
    ['ts', 'f() // ❌ (no `Z` allowed)\nf() // ❌ (no offsets allowed)', false],
    ['ts', 'type A = B; // => number', false],
    ['python', 'def test():\n    assert x', false],
    ['sh', 'ls # => 1', false],
  ])('in %s, %j is an example: %s', (info, code, expected) => {
    expect(read(fence(info, code)).examples).toHaveLength(Number(expected));
  });

  test.each([
    ['js', "import a, { b as c, d } from 'x'", 'const d = a(c)', ["import a from 'x';", "import { b as c } from 'x';"]],
    ['js', "const { a, b: c } = require('x')", 'c(o.a, "a")', ["var { b: c } = require('x');"]],
    ['ts', "import * as z from 'x'\nimport * as z from 'y'", 'z.f()', ["import * as z from 'y';"]],
    [
      'python',
      'from x import (\n  a,\n  b as c,\n)\nimport os.path',
      'c(os)',
      ['from x import b as c', 'import os.path'],
    ],
  ])('in %s, of %j, %j gets what it uses', (info, above, code, imports) => {
    const claim = info === 'python' ? '# => 1' : '//=> 1';
    expect(read(fence(info, above) + fence(info, `${code}\nf() ${claim}`)).examples[0].above().imports[0]).toEqual(
      imports,
    );
  });

  test('is continued only for a name that it makes', () => {
    const blocks = [
      fence('js run', 'a'),
      fence('js', 'let b = f() //=> 1'),
      fence('js', 'f() //=> 1'),
      fence('js continue', 'b'),
    ];
    const chains = toChains(read(blocks.join('')).examples);
    expect(chains.map((chain) => chain.map(({ line }) => line))).toEqual([[1, 4, 10], [7]]);
  });
});

test.each([
  ['f() //=> {"b": 2, "a": [1]}', '{ a: [ 1 ], b: 2 }', '', 'holds'],
  ["f() //=> '3'", '3', '', 'differs'],
  ['f() //=> 3', "'3'", '', 'differs'],
  ['f() //=> 1.50', '1.5', '', 'holds'],
  ['f() //=> a-b', "'a-b'", '', 'holds'],
  ['f() //=> a-b', "'a-c'", '', 'differs'],
  ['f() //=> [1, ..., 4]', '[ 1, 2, 3, 4 ]', '', 'holds'],
  ['f() //=> [2, ...]', '[ 1, 2 ]', '', 'differs'],
  ["f() //=> 'abc...'", "'abcdef'", '', 'unclear'],
  ['f() //=> string', "'a'", '', 'unclear'],
  ['f() //=> { name: string }', "{ name: 'a' }", '', 'unclear'],
  ['f() // true', 'undefined', '', 'differs'],
  ['a.push(2) // [1, 2]', '2', '', 'unclear'],
  ["console.log(a, b) //=> 'x', 1", 'undefined', 'x 1\n', 'holds'],
  ['console.log("sum:", a) // 1', 'undefined', 'sum: 1\n', 'holds'],
  ['console.log(a) //=> 2', 'undefined', '1\n', 'differs'],
  ['a.forEach(show)\n//=> 1\n//=> 2', 'undefined', '1\n2\n', 'holds'],
  ['a.forEach(show)\n//=> 1\n//=> 3', 'undefined', '1\n2\n', 'differs'],
  ['a.forEach(show)\n//=> 1\n//=> 2', 'undefined', '1\n', 'differs'],
  ['a.forEach(show)\n// 1\n// 2\n// and no more', 'undefined', '1\n', 'differs'],
  ['a.forEach(show)\n// Output:\n// a\n// b', 'undefined', 'a\nb\n', 'holds'],
  ['a.forEach(show)\n// Output:\n// a\n// b', 'undefined', 'a\n', 'differs'],
  ['console.log(a)\n//=> 1\n// 2. The next step', 'undefined', '1\n', 'holds'],
  ['console.log(a)\n//=> {\n//=>   b: 1\n//=> }', 'undefined', '{ b: 1 }\n', 'holds'],
  ["f() //=> { ok: true; data: 'a' }", "{ ok: true, data: 'a' }", '', 'unclear'],
  ['console.log(a)\n/*\n=> 1\n*/', 'undefined', '1\n', 'holds'],
  ['console.log(a)\n// Returns:\n// 1', 'undefined', '1\n', 'holds'],
  ['result.error // TypeError', 'TypeError: no', '', 'holds'],
  ['f() // throws', '1', '', 'differs'],
])('%j, with the value %s and the output %j: %s', (code, value, printed, result) => {
  const [claim] = read(fence('js', code)).examples[0].claims;
  expect(compareClaim(claim, [{ values: [value], printed, printedBefore: '' }]).result).toBe(result);
});

test.each([
  ['f(3) //=> 3 (since v1.3)', '2', 'f(3) //=> 2 (since v1.3)'],
  ['f(3)\n// 3', "'a'", "// 'a'"],
  ['console.log(a) //=> 3', 'hello', 'console.log(a) //=> hello'],
  ['console.log(a) // 3', 'hello', undefined],
  ['f() //=> 3', '4 is the answer', undefined],
  ['f()\n//=> 1\n//=> 2', '3', undefined],
])('%j, corrected to %s, is %j', (code, value, line) => {
  const [claim] = read(fence('js', code)).examples[0].claims;
  expect(claim.correction(value)?.lines[0].text).toBe(line);
});

test('claims are checked in each language, and a fragment is only unchecked', () =>
  expectResults([
    [
      fence(
        'js',
        'const a = [{ b: { c: { d: 1 } } }]; a\n//=> [{\n//   b: { c: { d: 1 } }\n// }]\nconst n = await f() // 1\nasync function f() { return 1 }',
      ),
      'passed',
    ],
    [
      fence(
        'ts',
        'const f = (n: number) => BigInt(n)\nf(0.5) // throws RangeError\nf(0.1) // ❌\nsetTimeout(() => {\n  f(2) //=> 2n\n})',
      ),
      'passed',
    ],
    [fence('js', 'JSON.parse("{") // throws TypeError'), 'does not raise the error'],
    [fence('js', 'assert.equal(1, 2)'), 'It exited with 1'],
    [fence('js', 'console.log(1)\nconsole.log(2)\n//=> 1\n//=> 2'), 'passed'],
    [fence('js', 'const a = { toJSON() { throw 1 }, toString: 1 };\n[a].length //=> 1\na //=> { ... }'), 'passed'],
    [fence('js', "const assert = require('assert');\nString(1) //=> string"), 'unchecked'],
    [fence('js', 'nope() // throws'), 'unchecked'],
    [fence('js', 'String(url) //=> "a"'), 'unchecked'],
    [fence('js', "require('no-such-package')() //=> 1"), 'unchecked'],
    [fence('js', 'Math.random() //=> 0.5'), 'unchecked'],
    [
      fence('python', 'import math') +
        fence('python', 'a, b = math.modf(1.5)  # => (0.5, 1.0)\nint("x")  # raises ValueError\nprint(a)  # 0.5'),
      'passed',
    ],
    [fence('python', '1 + 1  # => 3\nnope'), 'The value differs'],
    [example('python', 'print(math.floor(2.5))', '2'), 'passed'],
    [fence('ruby', '[1, 2].map(&:to_s) # => ["1", "2"]\n1 / 0 # raises ZeroDivisionError\nputs 3 # => 3'), 'passed'],
  ]));

test('an example that stops on a name gets the blocks that define and change it, if there is no doubt which', () =>
  expectResults([
    [
      fence('js', 'const start = 1') +
        fence('ts', 'const list: number[] = [start]') +
        fence('js', 'list.push(2)') +
        fence('js', 'list //=> [1, 2]'),
      'passed',
    ],
    [fence('js', 'list.length //=> 3'), 'The value differs'],
    [fence('js', 'const made = nope()') + fence('js', 'made //=> 1'), 'unchecked'],
    [fence('js', 'const two = 1') + fence('js', 'const two = 2') + fence('js', 'two //=> 1'), 'unchecked'],
    [fence('python', 'def twice(n):\n    return n * 2') + fence('', '>>> twice(2)\n4'), 'passed'],
    [fence('python run', 'twice(2)'), 'It exited with 1'],
  ]));

test("a project's name is supplied, its errors fail, and a stale value is updated", async () => {
  const page = (value) =>
    fence('js', `calc.add(1, 2) // => ${value} (an integer)`) +
    fence('ts', 'const sum = calc.add(1, 1)') +
    fence('ts', 'sum //=> 2') +
    fence('js', 'calc.removed() //=> 1') +
    fence('js', "import { gone } from 'calc'") +
    fence('js', 'gone() //=> 1') +
    fence('js', 'calc.add(mine, 1) //=> 1') +
    fence('js', "import part from 'calc/gone.js'\npart //=> 1");
  const files = {
    '.github/echo-sandbox.yml': 'project: {}\n',
    'package.json': '{ "name": "calc", "version": "1.0.0" }',
    'index.js': 'exports.add = (a, b) => a + b;\n',
    'a.md': page(4),
  };
  const cwd = makeRepo([{ files }]).folder;
  const { statuses, counts, examples } = await check('', ['--update'], { cwd });
  expect([statuses, counts.unchecked]).toEqual([['updated', 'passed', 'failed', 'failed', 'unchecked', 'failed'], 1]);
  expect(examples[4].note).toContain('`mine`');
  expect(readFileSync(join(cwd, 'a.md'), 'utf8')).toBe(page(3));
});

test('a page on which nothing could be checked does not pass', async () => {
  expect(await check(fence('python', 'nope  # => 1'))).toMatchObject({ status: 1, statuses: ['unchecked'] });
});
