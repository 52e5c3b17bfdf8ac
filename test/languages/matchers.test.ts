import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { chai, expect, test } from 'vitest';

// From a copy, which has no chai within reach.
const folder = mkdtempSync(`${tmpdir()}/echo-test-`);
cpSync('src/languages/node/tests', folder, { recursive: true });
const load = createRequire(`${folder}/`);
const ours = { jest: load('./expect.cjs').expect, chai: load('./chai.cjs') };
rmSync(folder, { recursive: true });

class Point {
  a = 1;
}
const ring = () => {
  const one = { a: 1 };
  return Object.assign(one, { one });
};
// prettier-ignore
const values = () => [
  0, -0, 1, 1.001, NaN, '1', 'a1', '', null, undefined, true, [], [1], [1, undefined], [[1]], [{ a: 1 }], {}, { a: 1 },
  { a: 1, b: undefined }, { a: { b: 1, c: 2 } }, { a: { b: 1 } }, new Point(), ring(), new Date(0), new Date(1), /1/,
  new Set([1, 2]), new Set([2, 1]), new Map([[1, {}]]), new Map([[1, []]]), Uint8Array.of(1), new Error('a'), new Error('b'),
];

function passes(check) {
  try {
    check();
    return true;
  } catch {
    return false;
  }
}

/** The pairs of values on which two ways to check differ. */
function differences(check, real, own, fits = () => true) {
  const pairs = values().flatMap((a) => values().map((b) => [a, b]));
  return pairs.filter(
    (pair) => fits(...pair) && passes(() => check(real, ...pair)) !== passes(() => check(own, ...pair)),
  );
}

const isPlain = (value) => [Object, Array].includes(value?.constructor);
const areNumbers = (a, b) => typeof a === 'number' && typeof b === 'number';

test.each([
  ['toBe'],
  ['toEqual'],
  ['toStrictEqual'],
  ['toMatchObject', (a, b) => isPlain(a) && a.constructor === b?.constructor],
  ['toContain', Array.isArray],
  ['toContainEqual', Array.isArray],
  ['toBeCloseTo', areNumbers],
  ['toBeLessThanOrEqual', areNumbers],
  ['toMatch', (a, b) => typeof a === 'string' && (typeof b === 'string' || b instanceof RegExp)],
])('%s agrees with Vitest', (name, fits = undefined) => {
  expect(differences((one, a, b) => one(a)[name](b), expect, ours.jest, fits)).toEqual([]);
  expect(differences((one, a, b) => one(a).not[name](b), expect, ours.jest, fits)).toEqual([]);
});

test.each([
  ['equal', (one, a, b) => one.expect(a).to.equal(b)],
  ['deep.equal', (one, a, b) => one.expect(a).to.not.deep.equal(b)],
  ['property', (one, a, b) => one.expect(a).to.have.deep.property('a', b)],
  ['ok', (one, a) => one.expect(a).to.be.ok],
  ['assert.deepEqual', (one, a, b) => one.assert.deepEqual(a, b)],
  ['assert.isTrue', (one, a) => one.assert.isTrue(a)],
])('%s agrees with chai', (_, check) => {
  expect(ours.chai.Assertion).toBeUndefined();
  expect(differences(check, chai, ours.chai)).toEqual([]);
});
