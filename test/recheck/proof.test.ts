import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { runWorkflow } from '../support/act';
import { fence } from '../support/cli';
import { runAction } from '../support/github-step';
import { LIBRARIES, removeRepos } from '../support/repos';
import { calc, repository, writesIn } from './setup';

afterAll(removeRepos);

const SETUP = 'project: { setup: test ! -e broken }\n';
const branch = (name, script, files) => calc(name, script, { branch: name, from: 'bug', files });
const HISTORY = [
  calc('bug', 'echo -1; exit 3'),
  branch('cure', 'echo 5'),
  branch('other', 'echo 0; exit 3'),
  branch('idle', 'echo -1; exit 3 # the same'),
  branch('wreck', 'echo 5', { broken: '' }),
  branch('dice', 'od -An -N16 -tx1 /dev/urandom'),
  calc('landed', 'echo 5'),
];

test('each outcome is shown with before and after, and decides the check, with a read-only token', async () => {
  const { sha, report, check } = await repository(HISTORY, SETUP);
  await report('echo sum; calc', { options: '' });
  const expected = {
    cure: ['changed', 0],
    other: ['changed', 0],
    idle: ['unchanged', 1],
    wreck: ['broken', 1],
    dice: ['unsteady', 1],
  };
  const results = {};
  for (const [head, [outcome, status]] of Object.entries(expected)) {
    const result = (results[head] = await check('Fixes #1', head, { fork: true }));
    expect([result.status, writesIn(result)], result.log).toEqual([status, []]);
    expect(result.summary).toMatch(new RegExp(`/issues/1\\) \\| . \\*\\*${outcome}\\*\\*`, 'u'));
    expect(result.summary).toMatch(new RegExp(`base.*commit/${sha.bug}.*Exit 3.*\\n.*head.*commit/${sha[head]}`));
    expect(result.log.includes(`::error::Issue 1: ${outcome}.`)).toBe(status === 1);
  }
  expect(results.other.summary).toContain('--- base\n+++ head\n sum\n--1\n+0\n');
  expect(results.cure.outputs).toMatchObject({ status: 'ok', 'exit-code': '0', verdict: 'confirmed' });
});

test('the expected output appearing is a fix', async () => {
  const { report, check } = await repository(HISTORY);
  await report('calc || true', { options: '', after: '\nExpected output:\n```\n5\n```\n' });
  expect((await check('Fixes #1', 'cure')).summary).toContain('**fixed**');
  expect(await check('Fixes #1', 'other')).toMatchObject({
    status: 1,
    summary: expect.stringContaining('still reproduces'),
  });
});

test('a traceback in an untouched report is gone on the head of a Python library', async () => {
  const files = (operator) => LIBRARIES.python.files('1.0.0', operator);
  const commits = [
    { name: 'bug', files: files('/') },
    { name: 'cure', branch: 'cure', from: 'bug', files: files('+') },
  ];
  const { github, check } = await repository(commits);
  const error = 'Traceback (most recent call last):\n  File "x.py", line 2\nZeroDivisionError: division by zero';
  const issue = github.issue(fence('', 'from calc import add\nprint(add(1, 0))') + fence('', error));
  await runAction(github, github.eventFor(github.comment(issue, '/run')));
  const { status, summary } = await check('Fixes #1', 'cure');
  expect(status).toBe(0);
  expect(summary).toMatch(
    /\*\*fixed\*\*[^]*`ZeroDivisionError: division by zero` \| reproduces \|\n.*`1` \| does not reproduce \|/,
  );
});

test('a check that would pass is repeated, so that a bug which comes and goes is not taken for fixed', async () => {
  // The base shows the bug in its first three runs, and the head never does.
  let runs = 0;
  const server = createServer((_, response) => response.end(++runs > 4 ? '5' : '-1'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const commits = [calc('bug', `curl -s --noproxy '' http://${host}/`), branch('cure', 'printf 5')];
  const { report, check } = await repository(commits, `project: {}\nnetwork: ["${host}"]\n`);
  await report('calc', { options: '--net', after: '\nExpected output:\n```\n5\n```\n' });
  runs = 1;
  expect(await check('Fixes #1', 'cure')).toMatchObject({
    status: 1,
    summary: expect.stringContaining('**unsteady**'),
  });
});

test('what landed on the base since the branch left it is not counted', async () => {
  const { moveTo, seed, check } = await repository(HISTORY);
  seed('calc', '-1\n', { exitCode: 3 });
  moveTo('landed');
  expect((await check('Fixes #1', 'idle', { base: 'landed' })).summary).toContain('**unchanged**');
});

test('with no linked issue, or no run of ours, it passes and says so', async () => {
  const { github, seed, copy, check } = await repository(HISTORY);
  const real = seed('calc', '-1\n', { exitCode: 3 });
  const forged = copy(real, { by: 'stranger' });
  const unlinked = await check(`See #${real.number}. <!-- Fixes #${real.number} -->`, 'idle');
  expect(unlinked).toMatchObject({ status: 0, summary: expect.stringContaining('no linked issue') });
  expect(writesIn(unlinked)).toEqual([]);
  const noRun = await check(`Fixes #${forged.number}, fixes #${github.issue().number} and fixes #999`, 'idle');
  expect([noRun.status, noRun.summary.match(/\*\*no run\*\*/g).length]).toEqual([0, 3]);
});

test('a run that cannot be replayed fails the check, and the other issues are still proved', async () => {
  const { seed, copy, check } = await repository(HISTORY);
  copy(seed('calc', '-1\n', { exitCode: 3 }), { request: { network: ['example.com'] } });
  const { status, summary } = await check('Closes #2, closes #1', 'cure');
  expect(status).toBe(1);
  expect(summary).toMatch(/\*\*not checked\*\*.*the host `example.com`.*\n.*\*\*changed\*\*/);
});

test("a fork's code gets no network and no credential, where a branch's gets both", async () => {
  const paths = [];
  const server = createServer((request, response) => response.end(String(paths.push(request.url) && 'ok')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const api = `{ url: "http://${host}/api", secret: API_SECRET, url-env: API_URL, key-env: API_KEY }`;
  const settings = `project: {}\nnetwork: ["${host}"]\ncredentials: { api: ${api} }\n`;
  const { report, check } = await repository(HISTORY, settings, { API_SECRET: 'canary-secret' });
  await report(`curl -s --noproxy '' http://${host}/net; curl -s "$API_URL/use"; calc`, { options: '--net --use api' });

  paths.length = 0;
  expect((await check('Fixes #1', 'cure', { fork: true })).summary).toContain("A fork's code gets neither.");
  expect(paths).toEqual([]);
  await check('Fixes #1', 'cure');
  expect(new Set(paths)).toEqual(new Set(['/net', '/api/use']));
});

test('the real workflow passes a fix from a fork, and fails one that changes nothing', async () => {
  const { github, seed, pullEvent } = await repository(HISTORY);
  seed('calc', '-1\n', { exitCode: 3 });
  for (const [head, result] of [
    ['cure', 'success'],
    ['idle', 'failure'],
  ]) {
    const { jobs, log } = await runWorkflow(github, 'proof-of-fix.yml', pullEvent('Fixes #1', head, { fork: true }));
    expect(jobs['proof-of-fix'], log).toBe(result);
    expect(log).toContain(head === 'cure' ? 'changed' : 'Issue 1: unchanged');
  }
});

test('the real workflow passes in a merge queue, where it asks for nothing and rechecks no watched issue', async () => {
  const { github, sha, seed } = await repository(HISTORY);
  seed('calc', '-1\n', { exitCode: 3 });
  const group = { action: 'checks_requested', merge_group: { base_sha: sha.bug, head_sha: sha.landed } };
  const { jobs, log } = await runWorkflow(github, 'proof-of-fix.yml', github.event('merge_group', group));
  expect([jobs, github.requests], log).toEqual([{ 'proof-of-fix': 'success' }, []]);
});
