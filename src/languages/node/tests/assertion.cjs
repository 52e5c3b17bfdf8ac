// What the matchers of expect.cjs and chai.cjs share.
const { inspect } = require('util');

class AssertionError extends Error {}
AssertionError.prototype.name = 'AssertionError';

const shown = (value) =>
  value instanceof Error ? String(value) : inspect(value, { depth: 6, breakLength: Infinity, compact: true });

function failure(actual, isNegated, matcher, args) {
  const wanted = [isNegated && 'not', matcher, args.map(shown).join(', ')].filter(Boolean).join(' ');
  return new AssertionError(`expected ${shown(actual)} ${wanted}`);
}

/** Each of `expected` is a class, a part of the message, a pattern for it or an error that has it. */
function isErrorLike(error, ...expected) {
  const message = String(error?.message ?? error);
  return expected.every((one) => {
    if (typeof one === 'function') return error instanceof one;
    if (one instanceof RegExp) return one.test(message);
    return one instanceof Error ? message === one.message : one === undefined || message.includes(one);
  });
}

function throws(action, ...expected) {
  if (typeof action !== 'function') throw new TypeError('Only a function can be expected to throw.');
  try {
    action();
    return false;
  } catch (error) {
    // A name that the test itself lacks is not the error that it waits for.
    const isOwnName = error instanceof ReferenceError && !/\/sandbox\/project\//.test(error.stack.split('\n')[1]);
    if (isOwnName && !expected.includes(ReferenceError)) throw error;
    return isErrorLike(error, ...expected);
  }
}

/** Undefined when the object has nothing at that path. */
function propertyAt(object, path) {
  let found = { value: object };
  for (const key of Array.isArray(path) ? path : String(path).match(/[^.[\]]+/g)) {
    if (found.value === null || found.value === undefined || !(key in Object(found.value))) return undefined;
    found = { value: found.value[key] };
  }
  return found;
}

/** A matcher that we lack must not pass, as an unknown property would, nor fail as an assertion. */
function refusingUnknown(matchers) {
  return new Proxy(matchers, {
    get(target, name, receiver) {
      if (name in target || typeof name === 'symbol' || name === 'then') return Reflect.get(target, name, receiver);
      throw new TypeError(`The matcher ${name} needs the project's own test library, which its setup did not install.`);
    },
  });
}

module.exports = { failure, isErrorLike, throws, propertyAt, refusingUnknown };
