// Runs one file of tests with the project's runner, or else with suite.cjs. tests.ts writes the plan.
const { resolve } = require('path');
const { pathToFileURL } = require('url');
const { expect } = require('./expect.cjs');
const { mock } = require('./mock.cjs');
const report = require('./report.cjs');
const runners = require('./runners.cjs');
const suite = require('./suite.cjs');

const plan = JSON.parse(process.argv[2]);

function isInstalled(name) {
  try {
    return Boolean(require.resolve(`${name}/package.json`));
  } catch {
    return false;
  }
}

async function main() {
  process.argv.splice(1, 2, resolve(plan.entry));
  Object.assign(globalThis, { expect: globalThis.expect ?? expect, jest: mock, vi: mock });
  const runner = plan.runners.find(isInstalled);
  if (runner && (await runners[runner](plan))) return;
  Object.assign(globalThis, suite.globals);
  await import(pathToFileURL(plan.entry));
  // Assertions that stand in no test are one.
  if (expect.getState().assertionCalls > 0 && suite.isEmpty()) report.passed(plan.file);
  await suite.run(plan.givesContext);
}

main()
  .catch((error) => report.failed(plan.file, error))
  .then(report.finish);
