// Stands for the package `chai`: the project's own, or else its common assertions.
const strictly = require('assert');
const { failure, propertyAt, refusingUnknown, throws } = require('./assertion.cjs');
const { equals } = require('./equality.cjs');

const FILLERS = 'to be been is that which and has have with at of same but does'.split(' ');
const sizeOf = (value) => value.length ?? value.size ?? Object.keys(value).length;
const typeOf = (value) => Object.prototype.toString.call(value).slice(8, -1).toLowerCase();
const deeply = (a, b) => equals(a, b, { everyKey: true });

const PROPERTIES = {
  ok: (actual) => actual,
  true: (actual) => actual === true,
  false: (actual) => actual === false,
  null: (actual) => actual === null,
  undefined: (actual) => actual === undefined,
  NaN: (actual) => Number.isNaN(actual),
  exist: (actual) => actual !== null && actual !== undefined,
  empty: (actual) => sizeOf(actual) === 0,
};

/** By their names. `same` compares as the chain has asked: deeply, or by identity. */
const METHODS = {
  'equal equals eq': (actual, same, expected) => same(actual, expected),
  'eql eqls': (actual, _, expected) => deeply(actual, expected),
  'a an': (actual, _, type) => typeOf(actual) === type.toLowerCase(),
  'instanceOf instanceof': (actual, _, type) => actual instanceof type,
  'above gt greaterThan': (actual, _, other) => actual > other,
  'below lt lessThan': (actual, _, other) => actual < other,
  'least gte': (actual, _, other) => actual >= other,
  'most lte': (actual, _, other) => actual <= other,
  within: (actual, _, low, high) => actual >= low && actual <= high,
  'closeTo approximately': (actual, _, other, delta) => Math.abs(actual - other) <= delta,
  'length lengthOf': (actual, _, length) => sizeOf(actual) === length,
  'match matches': (actual, _, pattern) => pattern.test(actual),
  'throw throws': (actual, _, ...expected) => throws(actual, ...expected),
  members: (actual, same, items) =>
    actual.length === items.length && items.every((item) => actual.some((one) => same(one, item))),
  'include includes contain contains'(actual, same, part) {
    if (typeof actual === 'string') return actual.includes(part);
    if (actual.values) return [...actual.values()].some((one) => same(one, part));
    return Object.keys(part).every((key) => same(actual[key], part[key]));
  },
  property(actual, same, name, ...value) {
    const found = propertyAt(actual, [name]);
    return found && (value.length === 0 || same(found.value, value[0]));
  },
};

function chain(actual, flags = {}) {
  const links = {};
  const link = (name, get) => Object.defineProperty(links, name, { get });
  function check(name, passes, args) {
    if (Boolean(passes) === Boolean(flags.not)) throw failure(actual, flags.not, `to ${name}`, args);
    return chain(name === 'property' ? actual?.[args[0]] : actual, flags);
  }
  for (const name of FILLERS) link(name, () => chain(actual, flags));
  for (const name of ['not', 'deep']) link(name, () => chain(actual, { ...flags, [name]: true }));
  for (const [name, holds] of Object.entries(PROPERTIES)) link(name, () => check(`be ${name}`, holds(actual), []));
  for (const [names, holds] of Object.entries(METHODS)) {
    const same = flags.deep ? deeply : (a, b) => a === b;
    for (const name of names.split(' ')) links[name] = (...args) => check(name, holds(actual, same, ...args), args);
  }
  return refusingUnknown(links);
}

function builtIn() {
  const { ok, equal, notEqual, strictEqual, notStrictEqual, fail } = strictly;
  const assert = Object.assign((value) => void chain(value).ok, {
    ok,
    isOk: ok,
    equal,
    notEqual,
    strictEqual,
    notStrictEqual,
    fail,
  });
  const links = {
    deepEqual: 'eql',
    deepStrictEqual: 'eql',
    typeOf: 'a',
    isAbove: 'above',
    isBelow: 'below',
    throws: 'throw',
  };
  for (const name of ['include', 'match', 'lengthOf', 'instanceOf', 'closeTo']) links[name] = name;
  for (const [name, method] of Object.entries(links))
    assert[name] = (actual, ...args) => chain(actual)[method](...args);
  for (const name of ['True', 'False', 'Null', 'Undefined'])
    assert[`is${name}`] = (actual) => chain(actual)[name.toLowerCase()];
  assert.notDeepEqual = (actual, expected) => chain(actual).not.eql(expected);
  assert.doesNotThrow = (action) => chain(action).not.throw();
  return { expect: (actual) => chain(actual), assert: refusingUnknown(assert) };
}

try {
  module.exports = { ...require('chai') };
} catch {
  module.exports = builtIn();
}

// Node reads the names that `import` may ask for from this line.
// eslint-disable-next-line
0 && (module.exports = { expect, assert, should, use, config, util, Assertion, AssertionError });
