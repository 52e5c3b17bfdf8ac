// jest.fn and jest.spyOn, which Vitest calls vi.fn and vi.spyOn.
const { refusingUnknown } = require('./assertion.cjs');

const restorers = [];

function fn(usual) {
  const once = [];
  function mocked(...args) {
    mocked.mock.calls.push(args);
    return (once.shift() ?? usual)?.apply(this, args);
  }
  const ways = {
    Implementation: (body) => body,
    ReturnValue: (value) => () => value,
    ResolvedValue: (value) => () => Promise.resolve(value),
    RejectedValue: (value) => () => Promise.reject(value),
  };
  for (const [name, bodyFor] of Object.entries(ways)) {
    mocked[`mock${name}`] = (given) => ((usual = bodyFor(given)), mocked);
    mocked[`mock${name}Once`] = (given) => (once.push(bodyFor(given)), mocked);
  }
  mocked.mockClear = () => Object.assign(mocked, { mock: { calls: [] } });
  return mocked.mockClear();
}

function spyOn(object, name) {
  const original = object[name];
  const mockRestore = () => void (object[name] = original);
  restorers.push(mockRestore);
  return (object[name] = Object.assign(fn(original), { mockRestore }));
}

function restoreAllMocks() {
  while (restorers.length > 0) restorers.pop()();
}

module.exports = { mock: refusingUnknown({ fn, spyOn, restoreAllMocks, setTimeout() {} }) };
