import { writeFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { canonicalSha256 } from '../../src/receipt/hash';
import { printedIn, projectWith, runIn, settings } from '../project/support';
import { cli, fence, folderWith } from '../support/cli';
import { startRegistry } from '../support/registry';
import { makeRepo, removeRepos } from '../support/repos';

afterAll(removeRepos);

const AUTO = { setup: 'auto', network: ['npm'] };
const CALC = fence('js', "console.log(require('calc'))");
const manifest = (fields) => JSON.stringify({ name: 'calc', version: '1.0.0', ...fields });
const adder = (version, published) => ({
  name: 'adder',
  version,
  published,
  files: { 'index.js': `module.exports = '${version}'` },
});

it("gives each commit its own setup: nothing, the dependencies of its day, and its lock file's with a build", async () => {
  const { env, url } = await startRegistry({
    npm: [adder('1.0.0', '2020'), adder('1.1.0', '2021'), adder('1.2.0', '2030')],
  });
  const needs = { dependencies: { adder: '1' } };
  const locked = { version: '1.0.0', resolved: `${url}/npm/adder/-/adder-1.0.0.tgz` };
  const repo = makeRepo([
    { files: { ...settings(AUTO), 'package.json': manifest(), 'index.js': 'module.exports = "alone"' } },
    {
      files: {
        'package.json': manifest({ ...needs, devDependencies: { absent: '1' } }),
        'index.js': 'module.exports = require("adder")',
      },
    },
    {
      files: {
        'package.json': manifest({
          ...needs,
          main: 'built.js',
          scripts: { build: 'cp index.js built.js && echo Error: too big && false' },
        }),
        'package-lock.json': JSON.stringify({
          lockfileVersion: 3,
          packages: { '': needs, 'node_modules/adder': locked },
        }),
      },
    },
  ]);
  const { receipt } = await runIn(repo, CALC, ['--no-witness', '--ref', repo.shas.join()], env);
  expect(receipt.runs.map((run) => run.setupLog ?? run.stdout.text)).toEqual(['alone\n', '1.1.0\n', '1.0.0\n']);
  expect(receipt.runs.map((run) => run.failedBuild)).toEqual([
    undefined,
    undefined,
    expect.stringContaining('too big'),
  ]);
  expect(receipt.request.variants.map(({ setup }) => setup.install.match(/^npm (ci|install)|^$/m)[0])).toEqual([
    '',
    'npm install',
    'npm ci',
  ]);
});

it.each([
  [
    'leaves an entry point out',
    { exports: { '.': './a.js', './b': './b.js' }, scripts: { build: 'touch a.js; false' } },
    {},
  ],
  [
    'stops before a package whose entry point was committed',
    { workspaces: ['first'], main: 'a.js', devDependencies: { first: '*' }, scripts: { build: 'false' } },
    {
      'a.js': '',
      'src/a.ts': '',
      'first/package.json': manifest({ name: 'first', main: 'b.js', scripts: { build: 'touch b.js' } }),
    },
  ],
])('does not count a failed build that %s', async (_, fields, files) => {
  const repo = projectWith({ ...files, 'package.json': manifest(fields) }, { setup: 'auto' });
  expect((await runIn(repo, CALC)).run).toMatchObject({
    status: 'setup-failed',
    setupLog: expect.stringMatching(/> .*false/),
  });
});

it('replays the commands that a receipt records, whatever would be chosen today', async () => {
  const repo = projectWith({ 'package.json': manifest(), 'index.js': 'module.exports = "today"' }, { setup: 'auto' });
  const { receipt } = await runIn(repo, CALC);
  receipt.request.variants[0].setup.build = 'sed -i s/today/recorded/ index.js';
  const file = `${folderWith()}/receipt.json`;
  writeFileSync(file, JSON.stringify({ ...receipt, requestSha256: canonicalSha256(receipt.request) }));
  const { stdout } = await cli(['verify', file, '--yes', '--json'], { cwd: repo.folder });
  expect(JSON.parse(stdout).witness.runs[0].stdout.text).toBe('recorded\n');
});

it("gives a monorepo's packages by name, with no path and no setup, in place of installed copies", async () => {
  const repo = projectWith({
    'package.json': JSON.stringify({ name: 'calc', private: true, workspaces: ['libs/*'] }),
    'node_modules/calc/index.js': 'module.exports = "published"',
    'libs/calc/package.json': manifest(),
    'libs/calc/index.js': 'module.exports = require("@calc/core")',
    'libs/core/package.json': manifest({ name: '@calc/core' }),
    'libs/core/index.js': 'module.exports = "checkout"',
  });
  expect(await printedIn(repo, CALC)).toBe('checkout\n');
});
