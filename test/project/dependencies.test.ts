import { readdirSync, writeFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { fence, folderWith } from '../support/cli';
import { startRegistry } from '../support/registry';
import { makeRepo, removeRepos } from '../support/repos';
import { runWith } from './run-with';
import { runIn, settings } from './support';

afterAll(removeRepos);

const CALC = fence('js', "console.log(require('calc'))");
const source = (word) => ({ 'index.js': `module.exports = '${word} ' + require('adder')` });

/** A project that needs one package, the files that lock a version of it, and how often each was downloaded. */
async function projectAndRegistry(token) {
  const adder = (version) => ({ name: 'adder', version, files: { 'index.js': `module.exports = '${version}'` } });
  const registry = await startRegistry({ token, npm: [adder('1.0.0'), adder('1.1.0')] });
  const needs = { dependencies: { adder: '1' } };
  const locking = (version) => {
    const locked = { version, resolved: `${registry.url}/npm/adder/-/adder-${version}.tgz` };
    const packages = { '': needs, 'node_modules/adder': locked };
    return { 'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }) };
  };
  const files = {
    ...settings({ setup: 'auto', network: ['npm'] }),
    'package.json': JSON.stringify({ name: 'calc', ...needs }),
    ...locking('1.0.0'),
    ...source('first'),
  };
  const downloads = () => registry.requests.flatMap(({ url }) => /adder-(.*)\.tgz/.exec(url)?.[1] ?? []);
  return { env: { ...registry.env, ECHO_SANDBOX_SETUP_CACHE: folderWith() }, files, locking, downloads };
}

it("installs once for each lock file, and never gives the default branch a stranger's install", async () => {
  const { env, files, locking, downloads } = await projectAndRegistry();
  const repo = makeRepo([
    { name: 'first', files },
    { branch: 'reader', from: 'first', files: source('reader') },
    { branch: 'writer', from: 'first', files: { ...locking('1.1.0'), ...source('writer') } },
    { files: { ...locking('1.1.0'), ...source('last') } },
  ]);
  const printed = async (...flags) =>
    (await runIn(repo, CALC, ['--no-witness', ...flags], env)).receipt.runs.map(
      (run) => run.setupLog ?? run.stdout.text,
    );
  expect(await printed('--ref', repo.shas.join())).toEqual([
    'first 1.0.0\n',
    'reader 1.0.0\n',
    'writer 1.1.0\n',
    'last 1.1.0\n',
  ]);
  writeFileSync(`${repo.folder}/index.js`, source('edited')['index.js']);
  expect(await printed()).toEqual(['edited 1.1.0\n']);
  expect(downloads()).toEqual(['1.0.0', '1.1.0', '1.1.0']);
});

it('installs once for commits that are set up side by side', async () => {
  const { env, files, downloads } = await projectAndRegistry();
  const repo = makeRepo([{ files }, { files: source('second') }]);
  const options = { env: { ...process.env, ...env } };
  const runs = await Promise.all(repo.shas.map((sha) => runWith({ folder: repo.folder }, repo, CALC, [sha], options)));
  expect([runs.map(([run]) => run.stdout.text), downloads()]).toEqual([['first 1.0.0\n', 'second 1.0.0\n'], ['1.0.0']]);
});

it('keeps packages that took a token out of the Actions cache', async () => {
  const { env, files } = await projectAndRegistry('private');
  const [repo, folder] = [makeRepo([{ files }]), folderWith()];
  const options = { env: { ...process.env, ...env }, setupCache: { folder, fills: true } };
  const [run] = await runWith({ folder: repo.folder }, repo, CALC, ['main'], options);
  expect([run.stdout.text, readdirSync(folder)]).toEqual(['first 1.0.0\n', []]);
});
