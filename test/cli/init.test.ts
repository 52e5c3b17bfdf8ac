import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { parse } from 'yaml';
import { parseSettings } from '../../src/settings/parse';
import { cli, folderWith, ROOT, run } from '../support/cli';
import { startRegistry } from '../support/registry';
import { LIBRARIES, makeRepo, removeRepos } from '../support/repos';

afterAll(removeRepos);

const SETTINGS = '.github/echo-sandbox.yml';
const ACTION = ['--action', 'acme/echo-sandbox@v1'];

async function init(files, args = [], inside = '') {
  const folder = folderWith(files);
  execFileSync(
    'sh',
    ['-c', 'git init -q && git -c user.name=a -c user.email=a@example.test commit -qm a --allow-empty'],
    { cwd: folder },
  );
  const again = (more) => cli(['init', ...ACTION, ...more], { cwd: `${folder}/${inside}` });
  const read = (path) => readFileSync(`${folder}/${path}`, 'utf8');
  const workflows = () => readdirSync(`${folder}/.github/workflows`).sort();
  return {
    ...(await again(args)),
    folder,
    again,
    read,
    workflows,
    settings: () => parseSettings(read(SETTINGS), SETTINGS),
  };
}

it('names the registries of the project, and leaves the trial until they are agreed to', async () => {
  const { settings, stdout, read, workflows } = await init({
    'pyproject.toml': '[project]',
    'Cargo.toml': '',
    'calc/__init__.py': '',
  });
  expect(settings().project).toMatchObject({ path: '.', setup: 'auto', network: ['cargo', 'pip'] });
  expect(read(SETTINGS)).toContain("#   python: { prelude: 'from calc import *' }");
  expect(stdout).toMatch(/was not tried[^]*--yes/);
  expect(workflows()).toEqual(['run.yml', 'setup-cache.yml']);
});

it.each(['node', 'rust'])('writes settings that load a %s library, and tries them', async (ecosystem) => {
  const repo = makeRepo([{ files: LIBRARIES[ecosystem].files('1.0.0', '+') }]);
  const { stdout } = await cli(['init', '--yes', ...ACTION], { cwd: repo.folder, env: (await startRegistry()).env });
  expect(stdout).toMatch(/The setup works\. The package loads, and that took \d/);
});

it('says why a package does not load', async () => {
  const repo = makeRepo([{ files: { 'package.json': '{"name": "calc"}', 'index.js': 'null.a' } }]);
  const { stdout } = await cli(['init', '--yes', ...ACTION], { cwd: repo.folder });
  expect(stdout).toMatch(/The setup failed after[^]*stopped at:\s+TypeError: Cannot read/);
});

it('takes the folder that it is run in as the project of a monorepo', async () => {
  const { settings } = await init(
    { 'package-lock.json': '{}', 'packages/a/package.json': '{}', 'packages/a/lib/x': '' },
    [],
    'packages/a/lib',
  );
  expect(settings().project).toMatchObject({ path: 'packages/a', setup: 'auto' });
});

it('writes run.yml alone by default, and no project where it knows none', async () => {
  const { status, workflows, settings, read } = await init({});
  expect([status, workflows(), settings().project]).toEqual([0, ['run.yml'], undefined]);
  const kit = readFileSync(`${ROOT}/workflows/run.yml`, 'utf8');
  expect(read('.github/workflows/run.yml')).toBe(kit.replaceAll('YOUR_ORG', 'acme'));
  const recheck = await init({}, ['recheck']);
  expect([recheck.workflows(), recheck.settings().project?.path]).toEqual([['proof-of-fix.yml', 'recheck.yml'], '.']);
});

it('adds pinned setup steps to each job of the kit that runs code and to no other, and passes actionlint', async () => {
  const files = { 'go.mod': '', 'pyproject.toml': '[project]\nrequires-python = ">=3.13"' };
  const kit = readdirSync(`${ROOT}/workflows`).filter((name) => name !== 'run.yml');
  const { folder, read, workflows, settings } = await init(files, [kit.join(), 'DOCS']);
  expect([workflows(), settings().allow]).toEqual([kit.sort(), 'anyone']);
  const jobs = workflows().flatMap((name) => Object.entries(parse(read(`.github/workflows/${name}`)).jobs));
  for (const [name, { steps }] of jobs) {
    const runsCode = steps.some((step) => step.uses === ACTION[1] && step.with?.mode !== 'report');
    const added = steps.filter((step) => /^actions\/setup-\w+@[0-9a-f]{40}$/.test(step.uses));
    const versions = added.map((step) => step.with['go-version'] ?? step.with['python-version']);
    expect([name, versions]).toEqual([name, runsCode ? ['stable', '3.13'] : []]);
  }
  execFileSync('actionlint', workflows(), { cwd: `${folder}/.github/workflows` });
});

it('replaces only its own workflows with --force, and never the settings', async () => {
  const theirs = 'on: push\njobs:\n  site: { steps: [{ run: make html && echo-sandbox test }] }\n';
  const mine = { [SETTINGS]: 'allow: [one]', '.github/workflows/docs.yml': theirs };
  const { folder, read, again, workflows } = await init(mine, ['docs']);
  writeFileSync(`${folder}/.github/workflows/echo-sandbox-docs.yml`, 'edited');
  expect((await again(['docs'])).stdout).toMatch(/Kept .*echo-sandbox-docs\.yml.*--force/);
  expect((await again(['docs', '--force'])).stdout).toMatch(
    /Replaced .*echo-sandbox-docs\.yml\nKept .*echo-sandbox\.yml/,
  );
  expect([read(SETTINGS), read('.github/workflows/docs.yml')]).toEqual(['allow: [one]', theirs]);
  expect(workflows()).toEqual(['docs.yml', 'echo-sandbox-docs.yml']);
});

it('says what it cannot set up, in a tree that is not all UTF-8, and caches nothing for no project', async () => {
  const { folder, again, workflows } = await init({ 'a.h': '', 'a.c': '', [SETTINGS]: 'allow: write' }, ['--dry-run']);
  writeFileSync(`${folder}/pyproject.toml`, Buffer.from('# caf\xe9', 'latin1'));
  expect((await again([])).stdout).toContain('snippets get the headers and no compiled code');
  expect(workflows()).toEqual(['run.yml']);
  expect((await init({ 'build.gradle': '' })).stdout).toContain('No project was found');
});

it('never leaves two workflows answering one comment', async () => {
  const { again, workflows } = await init({}, ['run-public']);
  expect(await again(['run'])).toMatchObject({ status: 125, stderr: expect.stringContaining('run-public.yml') });
  expect((await again([])).status).toBe(0);
  expect(workflows()).toEqual(['run-public.yml']);
});

it.each([
  [['run', 'run-public'], 125, /would both answer/],
  [['rechek'], 125, /Did you mean `recheck`/],
  [['--action', 'acme/x@v1\n  run: evil'], 125, /OWNER\/REPO@REF/],
  [['--dry-run'], 0, /Would write \.github\/workflows\/run\.yml[^]*issue_comment/],
])('writes nothing for %j', async (args, status, message) => {
  const result = await init({}, args);
  expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringMatching(message)]);
  expect(existsSync(`${result.folder}/.github`)).toBe(false);
});

it('names the commit that npm installed, and says so plainly when it cannot tell', async () => {
  const modules = `${folderWith()}/node_modules`;
  for (const part of ['dist', 'workflows'])
    cpSync(`${ROOT}/${part}`, `${modules}/echo-sandbox/${part}`, { recursive: true });
  const initFromCopy = async () => {
    const cwd = folderWith();
    const { stdout } = await run(process.execPath, [`${modules}/echo-sandbox/dist/cli.js`, 'init'], { cwd });
    return [
      parse(readFileSync(`${cwd}/.github/workflows/run.yml`, 'utf8')).jobs.run.steps[0].uses,
      /placeholder/.test(stdout),
    ];
  };
  expect(await initFromCopy()).toEqual(['YOUR_ORG/echo-sandbox@v1', true]);
  const resolved = `git+ssh://git@github.com/acme/echo-sandbox.git#${'a'.repeat(40)}`;
  writeFileSync(
    `${modules}/.package-lock.json`,
    JSON.stringify({ packages: { 'node_modules/echo-sandbox': { resolved } } }),
  );
  expect(await initFromCopy()).toEqual([`acme/echo-sandbox@${'a'.repeat(40)}`, false]);
});

it('names the action that an earlier init named', async () => {
  const { folder, read } = await init({});
  await cli(['init', 'docs'], { cwd: folder });
  expect(read('.github/workflows/docs.yml')).toContain('uses: acme/echo-sandbox@v1');
});
