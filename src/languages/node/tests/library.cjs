// Stands for `vitest`, `@jest/globals`, `mocha` and `node:test`, with the names of the runner that is under way.
const { assert } = require('./chai.cjs');
const { expect } = require('./expect.cjs');

const { describe, it, before, after, beforeAll, afterAll, beforeEach, afterEach, jest, vi } = globalThis;
const [test, suite] = [it, describe];

// Node reads the names that `import` may ask for from this statement.
module.exports = {
  describe,
  suite,
  it,
  test,
  before,
  after,
  beforeAll,
  afterAll,
  beforeEach,
  afterEach,
  jest,
  vi,
  expect,
  assert,
};
// node:test is itself a function.
module.exports = Object.assign((...args) => test(...args), test, module.exports);
