// describe, it and their hooks, as Jest, Vitest, Mocha and node:test have them in common.
const { format } = require('util');
const { expect } = require('./expect.cjs');
const report = require('./report.cjs');

const HOOKS = { beforeAll: 'before', afterAll: 'after', beforeEach: 'beforeEach', afterEach: 'afterEach' };
const SKIPPED = Symbol('skipped');

const groupOf = (names, parent) => ({
  names,
  parent,
  members: [],
  before: [],
  after: [],
  beforeEach: [],
  afterEach: [],
});
const root = groupOf([]);
let open = root;
let givesContext = false;

/** Mocha's `this`, and the argument of a test in Vitest and node:test. */
const context = {
  expect,
  timeout: () => context,
  slow: () => context,
  test: async (...args) => bodyIn(args)(context),
  skip() {
    throw SKIPPED;
  },
};

function bodyIn(args) {
  return args.findLast((arg) => typeof arg === 'function');
}

function addGroup(name, body, isSkipped) {
  const group = groupOf([...open.names, name], open);
  open.members.push(isSkipped ? { names: group.names } : group);
  if (isSkipped) return;
  open = group;
  body.call(context);
  open = group.parent;
}

function addTest(name, body, isSkipped) {
  open.members.push({ names: [...open.names, name], body: isSkipped ? undefined : body });
}

/** `describe` or `it`, with `.skip`, `.only`, `.each` and the like. */
function declaring(add, isSkipped = false) {
  function declare(name, ...rest) {
    add(name?.name ?? String(name), bodyIn(rest), isSkipped || rest[0]?.skip);
    return context;
  }
  declare.each =
    (rows, ...cells) =>
    (name, body) => {
      for (const row of rows.raw ? tableOf(rows[0], cells) : rows) {
        const args = rows.every(Array.isArray) ? row : [row];
        const title = format(name, ...args.slice(0, name.match(/%[sdifjoO]/g)?.length ?? 0));
        declare(title, () => body(...args));
      }
    };
  const skip = isSkipped ? declare : declaring(add, true);
  return Object.assign(declare, { skip, todo: skip, only: declare, concurrent: declare });
}

function tableOf(heading, cells) {
  const names = heading.split('|').map((name) => name.trim());
  return Array.from({ length: cells.length / names.length }, (_, row) =>
    Object.fromEntries(names.map((name, column) => [name, cells[row * names.length + column]])),
  );
}

/** It also fails when a callback throws meanwhile, or when nothing is left that could end it. */
async function call(body) {
  let fail;
  const stuck = () => fail(new Error('The test never finished.'));
  try {
    await new Promise((resolve, reject) => {
      process.on('uncaughtException', (fail = reject)).on('beforeExit', stuck);
      const takesDone = body.length > 0 && !givesContext;
      const result = body.call(context, takesDone ? (error) => (error ? reject(error) : resolve()) : context);
      Promise.resolve(result).then(takesDone ? undefined : resolve, reject);
    });
  } finally {
    process.off('uncaughtException', fail).off('beforeExit', stuck);
  }
}

async function runTest({ names, body }, groups) {
  const errors = [];
  const attempt = (action) => action().catch((error) => errors.push(error));
  expect.setState({ assertionCalls: 0, verify: undefined });
  await attempt(async () => {
    if (!body) throw SKIPPED;
    for (const hook of groups.flatMap((group) => group.beforeEach)) await call(hook);
    await call(body);
    expect.getState().verify?.();
  });
  if (body) for (const hook of groups.flatMap((group) => group.afterEach).reverse()) await attempt(() => call(hook));
  const outcome = errors.length === 0 ? 'passed' : errors[0] === SKIPPED ? 'skipped' : 'failed';
  report[outcome](names.join(' '), errors[0]);
}

async function runGroup(group, above) {
  const groups = [...above, group];
  for (const hook of group.before) await call(hook);
  for (const member of group.members) await (member.members ? runGroup : runTest)(member, groups);
  for (const hook of group.after) await call(hook);
}

const [describe, it] = [declaring(addGroup), declaring(addTest)];
const globals = { describe, context: describe, suite: describe, it, test: it, xdescribe: describe.skip, xit: it.skip };
for (const [name, kind] of Object.entries(HOOKS)) {
  globals[name] = globals[kind] = (...args) => void open[kind].push(bodyIn(args));
}

module.exports = {
  globals,
  isEmpty: () => root.members.length === 0,
  run(withContext) {
    givesContext = withContext;
    return runGroup(root, []);
  },
};
