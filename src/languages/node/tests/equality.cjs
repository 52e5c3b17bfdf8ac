// Deep equality as Jest's toEqual has it.
const { isDeepStrictEqual, types } = require('util');

/** What `expect.any(…)` and its like give. */
class Pattern {
  constructor(matches) {
    Object.defineProperty(this, 'matches', { value: matches });
  }
}

const tagOf = (value) => Object.prototype.toString.call(value);
const isObject = (value) => typeof value === 'object' && value !== null;

/** `everyKey` counts undefined members, and `strict` types too. `partly` lets an object have more than is expected. */
function equals(actual, expected, how = {}, seen = []) {
  if (expected instanceof Pattern) return Boolean(expected.matches(actual));
  if (Object.is(actual, expected)) return true;
  if (!isObject(actual) || !isObject(expected)) return false;
  const isSubset = how.partly && tagOf(expected) === '[object Object]';
  if (!isSubset && tagOf(actual) !== tagOf(expected)) return false;
  if (how.strict && actual.constructor !== expected.constructor) return false;
  if (seen.some(([a, b]) => a === actual && b === expected)) return true;
  const same = (a, b) => equals(a, b, how, [...seen, [actual, expected]]);

  if (expected instanceof Error) return actual.name === expected.name && actual.message === expected.message;
  if (expected instanceof Date) return Object.is(actual.getTime(), expected.getTime());
  if (expected instanceof RegExp || expected instanceof URL) return String(actual) === String(expected);
  if (types.isBoxedPrimitive(expected) || types.isAnyArrayBuffer(expected)) return isDeepStrictEqual(actual, expected);
  if (expected instanceof Set || expected instanceof Map) {
    return actual.size === expected.size && [...expected].every((one) => [...actual].some((other) => same(other, one)));
  }
  if (Array.isArray(expected)) {
    if (actual.length !== expected.length) return false;
  } else if (expected[Symbol.iterator] && !isSubset && !same(Array.from(actual), Array.from(expected))) return false;

  const keysOf = (object) =>
    Reflect.ownKeys(object).filter(
      (key) =>
        Object.getOwnPropertyDescriptor(object, key).enumerable &&
        (how.strict || how.everyKey || isSubset || object[key] !== undefined),
    );
  const keys = keysOf(expected);
  if (!isSubset && keysOf(actual).length !== keys.length) return false;
  return keys.every((key) => key in actual && same(actual[key], expected[key]));
}

module.exports = { Pattern, equals };
