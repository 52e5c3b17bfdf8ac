import { afterAll, expect, it } from 'vitest';
import { fence } from '../support/cli';
import { startRegistry } from '../support/registry';
import { removeRepos } from '../support/repos';
import { answerOnGitHub, printedIn, projectWith, runIn } from './support';

afterAll(removeRepos);

const manifest = (fields) => JSON.stringify({ name: '@acme/calc', version: '1.0.0', ...fields });

const registry = () =>
  startRegistry({
    npm: [
      { name: 'adder', version: '1.0.0', files: { 'index.js': 'module.exports = (a, b) => a + b' } },
      { name: '@acme/calc', version: '0.1.0', files: { 'index.js': 'exports.add = () => "published"' } },
      {
        name: 'plugin',
        version: '1.0.0',
        dependencies: { '@acme/calc': '0.1.0' },
        files: { 'index.js': 'module.exports = require("@acme/calc").add(1, 1)' },
      },
    ],
  });

it('sets up a project with a dependency, a build step and a published copy, on GitHub', async () => {
  const files = {
    'package.json': manifest({
      main: 'dist/calc.js',
      scripts: { build: 'mkdir dist && cp source.js dist/calc.js' },
      dependencies: { adder: '1' },
      devDependencies: { plugin: '1' },
    }),
    'source.js': "exports.add = require('adder');",
  };
  const repo = projectWith(files, { setup: 'npm install && npm run build', network: ['npm'] });
  const code = "console.log(require('@acme/calc').add(2, 3), require('adder')(1, 1), require('plugin'));";
  const { receipt } = await answerOnGitHub(repo, fence('js', code), '/run', (await registry()).env);
  expect(receipt.runs).toMatchObject([{ stdout: { text: '5 2 2\n' }, project: { versions: ['1.0.0'] } }]);
  expect(receipt.witness.verdict).toBe('confirmed');
});

it("follows the exports map of a monorepo's package, for import and require, and finds its commands", async () => {
  const exports = { '.': { import: './a.mjs', require: './a.cjs' }, './extra': './extra.cjs' };
  const repo = projectWith(
    {
      'node_modules/near/index.js': 'module.exports = "far"',
      'node_modules/@x/hoisted/index.js': 'module.exports = "hoisted"',
      'packages/calc/node_modules/near/index.js': 'module.exports = "near"',
      'packages/calc/package.json': manifest({ exports, bin: 'cli.js' }),
      'packages/calc/a.mjs': 'export default "module"',
      'packages/calc/a.cjs': 'module.exports = "common"',
      'packages/calc/extra.cjs': 'module.exports = "extra"',
      'packages/calc/cli.js': '#!/usr/bin/env node\nconsole.log("command")',
    },
    { path: 'packages/calc' },
  );
  const blocks = [
    fence('js run', "import calc from '@acme/calc';\nimport near from 'near';\nconsole.log(calc, near);"),
    fence('js run', "console.log(require('@acme/calc'), require('@acme/calc/extra'), require('@x/hoisted'));"),
    fence('sh run', 'calc'),
  ];
  expect(await printedIn(repo, blocks.join('\n'))).toBe('module near\ncommon extra hoisted\ncommand\n');
});

it('wins over a copy that --with installs', async () => {
  const repo = projectWith({ 'package.json': manifest(), 'index.js': 'exports.add = () => "project"' });
  const snippet = fence('js', "console.log(require('@acme/calc').add(), require('plugin'))");
  expect(await printedIn(repo, snippet, ['--no-witness', '--with', 'plugin'], (await registry()).env)).toBe(
    'project project\n',
  );
});

it.each([
  ['throws', { 'package.json': manifest(), 'index.js': 'throw new Error("at load")' }, /at load/],
  ['was never built', { 'package.json': manifest({ main: 'dist/calc.js' }) }, /dist\/calc\.js/],
])('is setup-failed when the entry %s', async (_, files, log) => {
  const { run } = await runIn(projectWith(files), fence('js', "console.log(require('@acme/calc'))"));
  expect(run).toMatchObject({ status: 'setup-failed', setupLog: expect.stringMatching(log) });
});

it.each([
  ['only subpaths', { 'package.json': manifest({ exports: { './a': './a.js' } }) }],
  ['only require', { 'package.json': manifest({ exports: { require: './a.js' } }), 'a.js': '' }],
  ['an entry that exits with its usage', { 'package.json': manifest(), 'index.js': 'process.exit(2)' }],
  ['an entry that keeps a timer', { 'package.json': manifest(), 'index.js': 'setInterval(() => {}, 1000)' }],
])('accepts a package with %s', async (_, files) => {
  expect(await printedIn(projectWith(files), fence('js', 'console.log(1)'))).toBe('1\n');
});
