// The common matchers of Jest and Vitest, for a project that has neither.
const { failure, isErrorLike, propertyAt, refusingUnknown, throws } = require('./assertion.cjs');
const chai = require('./chai.cjs');
const { equals, Pattern } = require('./equality.cjs');

const state = { assertionCalls: 0 };

const MATCHERS = {
  toBe: Object.is,
  toEqual: (actual, expected) => equals(actual, expected),
  toStrictEqual: (actual, expected) => equals(actual, expected, { strict: true }),
  toMatchObject: (actual, expected) => equals(actual, expected, { partly: true }),
  toBeTruthy: (actual) => actual,
  toBeFalsy: (actual) => !actual,
  toBeNull: (actual) => actual === null,
  toBeUndefined: (actual) => actual === undefined,
  toBeDefined: (actual) => actual !== undefined,
  toBeNaN: (actual) => Number.isNaN(actual),
  toBeInstanceOf: (actual, type) => actual instanceof type,
  toBeGreaterThan: (actual, other) => actual > other,
  toBeGreaterThanOrEqual: (actual, other) => actual >= other,
  toBeLessThan: (actual, other) => actual < other,
  toBeLessThanOrEqual: (actual, other) => actual <= other,
  toBeCloseTo: (actual, other, digits = 2) => actual === other || Math.abs(actual - other) < 10 ** -digits / 2,
  toHaveLength: (actual, length) => actual.length === length,
  toContain: (actual, item) => (typeof actual === 'string' ? actual : [...actual]).indexOf(item) >= 0,
  toContainEqual: (actual, item) => [...actual].some((one) => equals(one, item)),
  toMatch: (actual, pattern) => (typeof pattern === 'string' ? actual.includes(pattern) : actual.search(pattern) >= 0),
  toHaveProperty(actual, path, ...value) {
    const found = propertyAt(actual, path);
    return found && (value.length === 0 || equals(found.value, value[0]));
  },
  toThrow: throws,
  toThrowError: throws,
  toHaveBeenCalled: ({ mock }) => mock.calls.length > 0,
  toHaveBeenCalledOnce: ({ mock }) => mock.calls.length === 1,
  toHaveBeenCalledTimes: ({ mock }, times) => mock.calls.length === times,
  toHaveBeenCalledWith: ({ mock }, ...args) => mock.calls.some((call) => equals(call, args)),
  toHaveBeenLastCalledWith: ({ mock }, ...args) => equals(mock.calls.at(-1), args),
};
for (const end of ['', 'Times', 'With']) MATCHERS[`toBeCalled${end}`] = MATCHERS[`toHaveBeenCalled${end}`];

/** `settles` is `resolves`, `rejects` or absent. */
function matchersFor(actual, isNegated, settles) {
  function check(value, name, args) {
    const matcher = settles === 'rejects' && MATCHERS[name] === throws ? isErrorLike : MATCHERS[name];
    if (Boolean(matcher(value, ...args)) === isNegated) throw failure(value, isNegated, name, args);
  }
  async function checkLater(name, args) {
    // Made now, while the test's own line is on the stack.
    const { stack } = new Error();
    const [{ status, value, reason }] = await Promise.allSettled([typeof actual === 'function' ? actual() : actual]);
    if (status === 'rejected' && settles === 'resolves') throw reason;
    try {
      if (status === 'fulfilled' && settles === 'rejects') throw failure(value, false, 'to be a rejection', []);
      check(status === 'fulfilled' ? value : reason, name, args);
    } catch (error) {
      throw Object.assign(error, { stack: stack.replace(/.*/, () => String(error)) });
    }
  }
  const entries = Object.keys(MATCHERS).map((name) => [
    name,
    (...args) => (settles ? checkLater(name, args) : check(actual, name, args)),
  ]);
  return refusingUnknown({
    ...Object.fromEntries(entries),
    get not() {
      return matchersFor(actual, !isNegated, settles);
    },
    get resolves() {
      return matchersFor(actual, isNegated, 'resolves');
    },
    get rejects() {
      return matchersFor(actual, isNegated, 'rejects');
    },
    get to() {
      return isNegated ? chai.expect(actual).not : chai.expect(actual).to;
    },
  });
}

function expect(actual) {
  state.assertionCalls += 1;
  return matchersFor(actual, false);
}

function expectCalls(isRight, wanted) {
  const error = failure(wanted, false, 'assertions to be made', []);
  state.verify = () => {
    if (!isRight(state.assertionCalls)) throw error;
  };
}

Object.assign(expect, {
  getState: () => state,
  setState: (changes) => Object.assign(state, changes),
  assertions: (count) => expectCalls((made) => made === count, count),
  hasAssertions: () => expectCalls((made) => made > 0, 'some'),
  anything: () => new Pattern((value) => value !== null && value !== undefined),
  any: (type) => new Pattern((value) => value instanceof type || typeof value === type.name.toLowerCase()),
  stringContaining: (part) => new Pattern((value) => typeof value === 'string' && value.includes(part)),
  stringMatching: (pattern) => new Pattern((value) => typeof value === 'string' && value.search(pattern) >= 0),
  arrayContaining: (items) =>
    new Pattern((value) => Array.isArray(value) && items.every((item) => MATCHERS.toContainEqual(value, item))),
  objectContaining: (part) =>
    new Pattern((value) => Object.keys(part).every((key) => MATCHERS.toHaveProperty(value, [key], part[key]))),
});

module.exports = { expect };
