import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { openProjects } from '../../src/project/projects';
import { folderWith } from '../support/cli';
import { makeRepo, removeRepos } from '../support/repos';
import { serving } from './support';

afterAll(removeRepos);

const repo = makeRepo([
  { name: 'root', tag: 'v1' },
  { name: 'second', tag: 'both' },
  { name: 'side', branch: 'both', from: 'root' },
  { name: 'fork', branch: 'gone', from: 'second' },
  { name: 'tip', message: 'The subject\n\nThe body' },
]);
repo.git('update-ref', 'refs/pull/7/head', repo.sha.fork);
repo.git('branch', '-D', 'gone');
repo.git('branch', repo.sha.side.slice(0, 8), 'main');

function open(source, env = process.env) {
  const projects = openProjects(source, { env, progress: () => {} });
  onTestFinished(() => projects.close());
  return projects;
}

async function fetched(env) {
  const github = await serving(repo);
  const token = github.token();
  return { github, token, projects: open({ url: github.repositoryUrl, token }, env) };
}

describe.each([
  ['a checkout', async () => open({ folder: repo.folder })],
  ['a fetched repository', async () => (await fetched()).projects],
])('in %s', (_, make) => {
  it('resolves branches, tags, SHAs and ancestors', async () => {
    const projects = await make();
    const { root, second, side, fork, tip } = repo.sha;
    const cases = [
      [undefined, tip],
      ['head', tip],
      ['origin/main', tip],
      ['main~1', second],
      ['HEAD^^', root],
      ['v1', root],
      ['refs/heads/both', side],
      [second.slice(0, 7), second],
      [fork.toUpperCase(), fork],
      ['pull/7/head', fork],
    ];
    for (const [ref, commit] of cases) expect([ref, await projects.resolveRef(ref)]).toEqual([ref, commit]);
    expect(await projects.mergeBase(tip, fork)).toBe(second);
    expect(await projects.history(side, tip)).toEqual([
      { sha: tip, parents: [second] },
      { sha: second, parents: [root] },
    ]);
    expect(await projects.subject(tip)).toBe('The subject');
  });

  it('refuses what is unknown, ambiguous or no ref at all', async () => {
    const projects = await make();
    const canary = `${folderWith()}/canary`;
    const cases = [
      ['nope', /no branch, tag or commit/],
      ['main~9', /no branch, tag or commit/],
      ['f'.repeat(40), /no branch, tag or commit/],
      ['pull/8/head', /no branch, tag or commit/],
      ['both', /ambiguous.*refs\/tags\/both.*refs\/heads\/both/],
      [repo.sha.side.slice(0, 8), /ambiguous/],
      ...[`--output=${canary}`, '', ':/subject', 'main\nv1', 'v1..main', 'main@{1}'].map((ref) => [
        ref,
        /is not a ref/,
      ]),
    ];
    for (const [ref, message] of cases) {
      await expect(projects.resolveRef(ref)).rejects.toMatchObject({
        code: 'bad-ref',
        message: expect.stringMatching(message),
      });
    }
    expect(existsSync(canary)).toBe(false);
  });
});

it('says how to deepen a shallow clone, and does not bisect part of a history', async () => {
  const folder = folderWith();
  execFileSync('git', ['clone', '-q', '--depth=1', `file://${repo.folder}`, folder]);
  const projects = open({ folder });
  await expect(projects.resolveRef(repo.sha.root)).rejects.toThrow(/git fetch --unshallow/);
  execFileSync('git', ['fetch', '-q', '--depth=1', 'origin', repo.sha.side], { cwd: folder });
  await expect(projects.history(repo.sha.side, repo.sha.tip)).rejects.toThrow(/git fetch --unshallow/);
});

it('keeps the token out of every file and argument list', async () => {
  const [spy, temporary] = [folderWith(), folderWith()];
  const git = execFileSync('which', ['git'], { encoding: 'utf8' }).trim();
  writeFileSync(`${spy}/git`, `#!/bin/sh\necho "$@" >>${temporary}/arguments\nexec ${git} "$@"\n`, { mode: 0o755 });
  const { token, projects } = await fetched({ ...process.env, PATH: `${spy}:${process.env.PATH}` });
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => vi.unstubAllEnvs());
  await projects.resolveRef(repo.sha.fork);

  const files = readdirSync(temporary, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const everything = files.map((file) => readFileSync(`${file.parentPath}/${file.name}`, 'latin1')).join('');
  expect(everything).toMatch(/fetch[^]*bare = true|bare = true[^]*fetch/);
  expect(everything).not.toContain(token);
  expect(everything).not.toContain(btoa(`x-access-token:${token}`));
  await projects.close();
  expect(readdirSync(temporary)).toEqual(['arguments']);
});

it('says what a token lacks when the repository cannot be fetched', async () => {
  const github = await serving(repo);
  await expect(open({ url: github.repositoryUrl, token: 'wrong' }).resolveRef()).rejects.toThrow(/contents: read/);
});

it('fetches from an older server, which has no partial clones and serves only what it lists', async () => {
  const config = folderWith({ gitconfig: '[protocol]\nversion = 0\n' });
  const env = { ...process.env, GIT_CONFIG_GLOBAL: `${config}/gitconfig` };
  const projects = open({ url: `file://${repo.folder}`, defaultBranch: 'main' }, env);
  expect(await projects.mergeBase(repo.sha.second, repo.sha.fork)).toBe(repo.sha.second);
  await expect(projects.resolveRef('f'.repeat(40))).rejects.toMatchObject({ code: 'bad-ref' });
});

it('knows the releases, the first that holds a commit, and the commit of a day', async () => {
  const history = makeRepo([
    { name: 'first', tag: 'calc-1.9' },
    { name: 'fix', tag: 'v2.0.0rc1' },
    { name: 'backport', branch: 'stable', from: 'first', tag: 'v1.10' },
    { name: 'second', tag: 'nightly' },
    { name: 'unreleased', merge: 'backport', tag: 'v2' },
  ]);
  const { first, fix, backport, second, unreleased } = history.sha;
  history.git('tag', '@acme/calc@2.0.0', second);
  const projects = open({ folder: history.folder });
  expect(await projects.releases()).toEqual([
    { tag: 'calc-1.9', prefix: 'calc-', version: '1.9', commit: first, date: '2023-11-14T22:13:20.000Z' },
    { tag: 'v1.10', prefix: '', version: '1.10', commit: backport, date: '2023-11-14T22:15:20.000Z' },
    {
      tag: '@acme/calc@2.0.0',
      prefix: '@acme/calc@',
      version: '2.0.0',
      commit: second,
      date: '2023-11-14T22:16:20.000Z',
    },
  ]);
  expect((await projects.firstRelease(fix)).tag).toBe('@acme/calc@2.0.0');
  expect(await projects.firstRelease(unreleased)).toBeUndefined();
  expect(await projects.commitAt(new Date(await projects.dateOf(backport)))).toBe(fix);
  expect(await projects.commitAt(new Date('2020-01-01'))).toBeUndefined();
});

it("reads another user's checkout inside a job, and nowhere else", async () => {
  const { folder, shas } = makeRepo([{}]);
  execFileSync('chown', ['-R', '12345', folder]);
  const env = {
    ...process.env,
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    GITHUB_WORKSPACE: '/elsewhere',
  };
  await expect(open({ folder }, env).resolveRef()).rejects.toThrow('dubious ownership');
  expect(await open({ folder }, { ...env, GITHUB_WORKSPACE: folder }).resolveRef()).toBe(shas[0]);
});
