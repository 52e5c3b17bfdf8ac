import { readdirSync, rmSync, truncateSync } from 'node:fs';
import { afterAll, expect, it, vi } from 'vitest';
import { CLI, fence, folderWith, run } from '../support/cli';
import { makeRepo, removeRepos } from '../support/repos';
import { runWith } from './run-with';
import { printedIn, projectWith, runIn, settings } from './support';

afterAll(removeRepos);

const SHOW_LOG = fence('sh', 'cat /sandbox/project/repo/log');
const NEW_EACH_TIME = 'cat /proc/sys/kernel/random/uuid >log';
const newCache = () => ({ ECHO_SANDBOX_SETUP_CACHE: folderWith() });

it('sets a commit up once for all commands, and again when its entry is damaged or deleted', async () => {
  const setup = `${NEW_EACH_TIME}; ln -s /etc/hostname link; mkdir ~/closed; touch -d @5.25 ~/closed/f; chmod 500 ~/closed`;
  const [repo, env] = [projectWith({}, { setup }), newCache()];
  const folder = env.ECHO_SANDBOX_SETUP_CACHE;
  const look =
    'cd /sandbox/project/repo; cat log; readlink link; stat -c "%a %.2Y" ../home/closed/f; git diff-index HEAD';
  const once = () => runIn(repo, fence('sh', look), ['--no-witness'], env);
  const together = await Promise.all([once(), once()]);
  const later = await once();
  expect(later.run.stdout.text).toMatch(/^[\da-f-]{36}\n\/etc\/hostname\n644 5.25\n$/);
  expect(together.map((one) => one.run.stdout.text)).toContain(later.run.stdout.text);
  expect([...together, later].map((one) => one.run.status)).toEqual(['ok', 'ok', 'ok']);
  expect(later.stderr).not.toContain('Setting up');

  for (const name of readdirSync(folder)) truncateSync(`${folder}/${name}`, 2048);
  expect(await once()).toMatchObject({ stderr: expect.stringContaining('Setting up'), run: { status: 'ok' } });
  rmSync(folder, { recursive: true });
  expect(await once()).toMatchObject({ stderr: expect.stringContaining('Setting up'), run: { status: 'ok' } });
});

it("lets only the default branch's own commits leave something for others, in the same repository", async () => {
  const setup = 'mkdir -p ../carried; git log -1 --format=%s >>../carried/names; cp ../carried/names log';
  const commits = [
    { name: 'first', files: settings({ setup }) },
    { name: 'merged', branch: 'side', from: 'first' },
    { name: 'stranger', branch: 'pull', from: 'first' },
    { name: 'last', merge: 'merged' },
  ];
  const [repo, env] = [makeRepo(commits), newCache()];
  repo.git('checkout', '-q', 'pull');
  const refs = ['first', 'stranger', 'merged', 'last'].map((name) => repo.sha[name]).join();
  const { receipt } = await runIn(repo, SHOW_LOG, ['--no-witness', '--ref', refs], env);
  const logs = receipt.runs.map(({ stdout }) => stdout.text);
  expect(logs).toEqual(['first\n', 'first\nstranger\n', 'first\nmerged\n', 'first\nlast\n']);
  expect(await printedIn(makeRepo(commits), SHOW_LOG, ['--no-witness'], env)).toBe('last\n');
});

it('fills the Actions cache from the default branch alone, and adds nothing to it in any other job', async () => {
  const repo = makeRepo([
    { name: 'main', files: settings({ setup: NEW_EACH_TIME }) },
    { name: 'pull', branch: 'pull', from: 'main' },
  ]);
  const folder = folderWith();
  const job = async (ref, fills) => {
    const [only] = await runWith({ folder: repo.folder }, repo, SHOW_LOG, [ref], { setupCache: { folder, fills } });
    return only.stdout.text;
  };
  await job('main', false);
  await job('pull', true);
  expect(readdirSync(folder)).toEqual([]);
  expect(await job('main', true)).toBe(await job('main', false));
});

it('gives a large project the same files and history from cached packs, and no later commit', async () => {
  const files = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`folder${n % 4}/${n}`, `${n}\n`]));
  const filler = Array.from({ length: 1100 }, () => ({}));
  const repo = makeRepo([
    { tag: 'v1', files: { ...files, ...settings() } },
    ...filler,
    { files: { 'folder0/0': 'new\n' } },
  ]);
  const look = `cd /sandbox/project/repo; cat folder0/0 folder1/1; git describe --abbrev=0; git rev-list --count HEAD
    git cat-file -e ${repo.shas.at(-1)} 2>/dev/null || echo absent`;
  const { receipt } = await runIn(repo, fence('sh', look), ['--no-witness', '--ref', 'main,main~1'], newCache());
  expect(receipt.runs.map(({ stdout }) => stdout.text)).toEqual(['new\n1\nv1\n1102\n', '0\n1\nv1\n1101\nabsent\n']);
});

it('sets up again after a week only where the setup had a network', async () => {
  const env = { ...process.env, ...newCache() };
  const repos = [[], ['example.test']].map((network) => projectWith({}, { setup: NEW_EACH_TIME, network }));
  const logOf = async (repo) =>
    (await runWith({ folder: repo.folder }, repo, SHOW_LOG, ['main'], { env }))[0].stdout.text;
  const before = await Promise.all(repos.map(logOf));
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 8 * 24 * 3_600_000, shouldAdvanceTime: true });
  const after = await Promise.all(repos.map(logOf)).finally(() => vi.useRealTimers());
  expect(after.map((log, index) => log === before[index])).toEqual([true, false]);
});

it('refuses a size that it cannot read', async () => {
  const { status, stderr } = await runIn(projectWith({}), SHOW_LOG, [], { ECHO_SANDBOX_SETUP_CACHE_SIZE: 'lots' });
  expect([status, stderr]).toEqual([125, expect.stringContaining('`ECHO_SANDBOX_SETUP_CACHE_SIZE` cannot be `lots`')]);
});

it("shows a setup's latest line on a terminal, and clears it for the reply", async () => {
  const repo = projectWith({ 'report.md': fence('sh', 'echo done') }, { setup: 'echo building; sleep 1' });
  const command = `"${process.execPath}" "${CLI}" run report.md --no-witness`;
  const { stdout } = await run('script', ['-qec', command, '/dev/null'], { cwd: repo.folder, env: { TERM: 'xterm' } });
  expect(stdout).toMatch(/Setting up \w{7}, \d+ s: building\r\x1b\[K[^]*done/);
});
