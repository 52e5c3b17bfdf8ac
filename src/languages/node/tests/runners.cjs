// The project's own runners. One that gives false ran no test, and suite.cjs then shows why in Node's own words.
const { spawnSync } = require('child_process');
const { existsSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } = require('fs');
const { dirname, join, resolve } = require('path');
const report = require('./report.cjs');

const NOTE = /^(Test results|JSON report) written to.*\n/gm;

async function mocha({ entry }) {
  const { default: Mocha } = await import('mocha');
  function Reporter(runner) {
    runner.on('pass', (test) => report.passed(test.fullTitle()));
    runner.on('pending', (test) => report.skipped(test.fullTitle()));
    runner.on('fail', (test, error) => report.failed(test.fullTitle(), error));
  }
  // The run's own time limit is the one that counts.
  const run = new Mocha({ reporter: Reporter, timeout: 0, fullTrace: true }).addFile(resolve(entry));
  await run.loadFilesAsync?.();
  await new Promise((done) => run.run(done));
  return true;
}

function jest(plan) {
  return throughCommand('jest', plan, (folder, file) => {
    writeFileSync(join(folder, 'reporter.js'), 'module.exports = class {};');
    const config = {
      rootDir: process.cwd(),
      testRegex: `${file.replace(/\W/g, '\\$&')}$`,
      testEnvironment: 'node',
      transform: {},
      cacheDirectory: folder,
      reporters: [join(folder, 'reporter.js')],
      setupFiles: [join(__dirname, 'jest-setup.js')],
    };
    return ['--config', JSON.stringify(config), '--runInBand', '--ci', '--no-watchman', '--json'];
  });
}

function vitest(plan) {
  return throughCommand('vitest', plan, (folder, file) => {
    // Vite writes to the node_modules that is nearest to its configuration, and never looks in the one at the root.
    for (const name of ['node_modules', 'linked']) mkdirSync(join(folder, name));
    symlinkSync('/node_modules', join(folder, 'linked/node_modules'));
    writeFileSync(join(folder, 'linked/index.js'), '');
    writeFileSync(join(folder, 'setup.mjs'), plan.loads.map((path) => `await import('${path}');`).join('\n'));
    writeFileSync(join(folder, 'config.mjs'), vitestConfig(folder, file));
    return ['run', '--config', join(folder, 'config.mjs'), '--reporter=json'];
  });
}

function vitestConfig(folder, file) {
  return `export default {
    cacheDir: '${folder}',
    plugins: [{ name: 'packages', resolveId(name) { return this.resolve(name, '${folder}/linked/index.js', { skipSelf: true }); } }],
    test: {
      root: ${JSON.stringify(process.cwd())},
      include: [${JSON.stringify(file)}],
      globals: true,
      cache: false,
      disableConsoleIntercept: true,
      setupFiles: ['${folder}/setup.mjs'],
      // Node loads the prelude and the project itself, as it does for any other snippet.
      server: { deps: { external: [/[/]sandbox[/](?!work)/] } },
    },
  };`;
}

/** Jest and Vitest write their results in the same form. Each runs a copy of the file that is made for it. */
function throughCommand(name, plan, argumentsFor) {
  const manifest = require.resolve(`${name}/package.json`);
  const { bin } = require(manifest);
  const folder = mkdtempSync('/tmp/.tests-');
  const [copy, results] = [plan.copies[name], join(folder, 'results.json')];
  const command = [join(dirname(manifest), bin[name] ?? bin), ...argumentsFor(folder, copy), `--outputFile=${results}`];
  const options = { encoding: 'utf8', maxBuffer: Infinity, env: { ...process.env, CI: 'true', NO_COLOR: '1' } };
  const { status, stdout, stderr } = spawnSync(process.execPath, command, options);
  const files = existsSync(results) ? JSON.parse(readFileSync(results, 'utf8')).testResults : [];
  const tests = files.flatMap((file) => file.assertionResults);
  if (!tests.some((test) => test.status === (status === 0 ? 'passed' : 'failed'))) return false;

  process.stdout.write(stdout.replace(NOTE, ''));
  process.stderr.write(stderr.replace(NOTE, ''));
  for (const test of tests) {
    const title = (test.fullName ?? test.title).trim();
    if (test.status === 'failed') report.failed(title, test.failureMessages[0].replaceAll(copy, plan.file), true);
    else report[test.status === 'passed' ? 'passed' : 'skipped'](title);
  }
  return true;
}

module.exports = { mocha, jest, vitest };
