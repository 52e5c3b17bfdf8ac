import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { runWorkflow } from '../support/act';
import { folderWith, ROOT, run } from '../support/cli';
import { runAction } from '../support/github-step';
import { makeRepo, removeRepos } from '../support/repos';
import { serve } from '../support/server';
import { ANSWER, ANSWER_SHA256, receiptIn, shell, thread } from './setup';

afterAll(removeRepos);

const OLD_NODE = join(process.env.TEST_TOOLS, 'envs/node16/bin');
const writes = (github) => github.requests.filter(({ method }) => method !== 'GET').map(({ operation }) => operation);
const withFirstStep = (script) => (text) => text.replaceAll('    steps:\n', `$&      - run: ${script}\n`);

test('run.yml answers with one reply, which links the artifact and which the witness amends', async () => {
  const { github, say } = await thread();
  const event = say(shell('echo 42; echo a >12:00.log; echo b >.hidden'));
  const { jobs, kept, log } = await runWorkflow(github, 'run.yml', event);
  expect(jobs, log).toEqual({ run: 'success', witness: 'success' });
  expect(writes(github)).toEqual([
    'reactions/create-for-issue-comment',
    'issues/create-comment',
    'issues/update-comment',
  ]);
  expect(github.requests.length).toBeLessThanOrEqual(9);
  const [{ body }] = github.replies();
  for (const part of [ANSWER_SHA256, '**Confirmed**', '/artifacts/5', 'YOUR_ORG/echo-sandbox#v1'])
    expect(body).toContain(part);
  const artifacts = readdirSync(join(kept, 'artifacts')).map((name) =>
    readdirSync(join(kept, 'artifacts', name), { recursive: true }),
  );
  expect(artifacts).toEqual([expect.arrayContaining(['receipt.json', 'stdout', 'files/12%3A00.log', 'files/.hidden'])]);
});

test('run.yml starts under an old Node, gives it to the snippet, and outlives a failed upload', async () => {
  const { github, say } = await thread();
  const event = say('/run\n```js\nconsole.log(process.version)\n```');
  const change = withFirstStep(`echo ${OLD_NODE} >>"$GITHUB_PATH"`);
  const { jobs, log } = await runWorkflow(github, 'run.yml', event, { change, env: { UPLOAD_FAILS: '1' } });
  expect(jobs, log).toEqual({ run: 'success', witness: 'success' });
  const [reply] = github.replies();
  expect(receiptIn(reply)).toMatchObject({
    runs: [{ stdout: { text: expect.stringMatching(/^v16\./) } }],
    witness: { verdict: 'confirmed' },
  });
  expect(reply.body).not.toContain('/artifacts/');
  expect(log).toContain('The whole outputs were not uploaded');
});

test('with only an old Node on PATH the action takes one from the tool cache, never the checkout, or says what to add', async () => {
  const { run: script } = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8')).runs.steps.find(
    ({ id }) => id === 'main',
  );
  const folder = folderWith({ output: '' });
  symlinkSync(join(OLD_NODE, 'node'), join(folder, 'node'));
  const checkout = makeRepo([{ files: { 'bin/node': '#!/bin/sh\necho v99.0.0\n' } }]).folder;
  const env = {
    PATH: `bin:${checkout}/bin:${folder}`,
    GITHUB_WORKSPACE: checkout,
    GITHUB_ACTION_PATH: ROOT,
    GITHUB_OUTPUT: join(folder, 'output'),
    GITHUB_EVENT_PATH: '',
  };
  const start = (more) =>
    run('/bin/bash', ['-eo', 'pipefail', '-c', script], { cwd: checkout, env: { ...env, ...more } });
  expect(await start()).toMatchObject({ status: 0, stdout: expect.stringContaining('Nothing ran') });
  expect(await start({ RUNNER_TOOL_CACHE: folder })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('setup-node'),
  });
});

test('run.yml gives a secret to the bridge alone, and the witness confirms from the tape', async () => {
  const secret = 'canary-0123456789';
  const api = await serve(({ headers }, response) => response.end(`${Math.random()} ${headers.authorization}`));
  const credential = `{ url: "${api.url}", secret: OPENROUTER_API_KEY, url-env: URL, key-env: KEY }`;
  const { github, say } = await thread({ settings: `credentials: { llm: ${credential} }` });
  const event = say(shell('env >env.txt; curl -s -H "Authorization: Bearer $KEY" $URL/chat', '--use llm'));
  const change = (text) => text.replace(/# (env:\n *)# /, '$1');
  const options = { change, secrets: { OPENROUTER_API_KEY: secret }, servers: [api.server] };
  const { jobs, kept, log } = await runWorkflow(github, 'run.yml', event, options);
  expect(jobs, log).toEqual({ run: 'success', witness: 'success' });
  expect(api.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${secret}`]);
  const [reply] = github.replies();
  expect(reply.body).toContain('Confirmed against recorded answers');
  // act masks a secret in its log as the runner does.
  expect(log).not.toContain('***');
  expect(reply.body + JSON.stringify(receiptIn(reply))).not.toContain(secret);
  expect((await run('grep', ['-r', secret, kept])).status).toBe(1);
});

test('run.yml starts no job for an ordinary comment, and no witness for a refusal', async () => {
  const { github, say } = await thread();
  const ordinary = await runWorkflow(github, 'run.yml', say('Thanks!'));
  expect([ordinary.status, Object.values(ordinary.jobs).filter((result) => result !== 'skipped')]).toEqual([0, []]);
  const { jobs } = await runWorkflow(github, 'run.yml', say(ANSWER, 'stranger'));
  expect([jobs.run, jobs.witness ?? 'skipped']).toEqual(['success', 'skipped']);
  expect(github.replies().map(({ body }) => body)).toEqual([expect.stringContaining('lacks write access')]);
});

test("run-public.yml answers a stranger's new issue, and writes only from the report job", async () => {
  const { github, issue } = await thread({ settings: 'allow: anyone', body: ANSWER });
  const { jobs, log } = await runWorkflow(github, 'run-public.yml', github.eventFor(issue));
  expect(jobs, log).toEqual({ run: 'success', witness: 'success', report: 'success' });
  expect(writes(github)).toEqual(['issues/create-comment']);
  expect(receiptIn(github.replies()[0]).witness.verdict).toBe('confirmed');
  expect(github.replies()[0].body).toContain('/artifacts/5');
  expect(github.requests.length).toBeLessThanOrEqual(9);
  const declared = parse(readFileSync(join(ROOT, 'workflows/run-public.yml'), 'utf8')).jobs;
  expect(Object.values({ ...declared.run.permissions, ...declared.witness.permissions })).not.toContain('write');
});

test.for(['run.yml', 'run-public.yml'])('%s says so when the run job breaks before the action starts', async (name) => {
  const { github, say } = await thread();
  const change = withFirstStep('test "$GITHUB_JOB" != run');
  const { status } = await runWorkflow(github, name, say(ANSWER), { change });
  expect([status, github.replies().map(({ body }) => body)]).toEqual([
    1,
    [expect.stringContaining('the job before failed')],
  ]);
});

test('attest.yml signs a confirmed run, with its receipt as the predicate', async () => {
  const { github } = await thread();
  const repo = makeRepo([{ files: { 'reference.md': ANSWER } }]);
  const event = github.event('workflow_dispatch', { inputs: { file: 'reference.md' } });
  const { jobs, kept, log } = await runWorkflow(github, 'attest.yml', event, { cwd: repo.folder });
  expect(jobs, log).toEqual({ run: 'success', witness: 'success', sign: 'success' });
  expect(readFileSync(join(kept, 'subject'), 'utf8')).toBe(`sha256:${ANSWER_SHA256}\n`);
  expect(JSON.parse(readFileSync(join(kept, 'predicate.json'), 'utf8'))).toMatchObject({
    witness: { verdict: 'confirmed' },
    source: { file: 'reference.md', commit: repo.shas[0] },
  });
});

test('attest.yml signs nothing that no witness confirmed', async () => {
  const { github } = await thread();
  const cwd = makeRepo([{ files: { 'README.md': ANSWER } }]).folder;
  const change = (text) => text.replace('mode: witness', 'mode: report');
  const { jobs, kept } = await runWorkflow(github, 'attest.yml', github.event('workflow_dispatch'), { cwd, change });
  expect([jobs.witness, jobs.sign, readdirSync(kept)]).toEqual(['success', 'failure', ['artifacts']]);
});

test('attest.yml stops before the run in a private repository, unless an enterprise has it', async () => {
  const { github } = await thread();
  const cwd = makeRepo([{ files: { 'README.md': ANSWER } }]).folder;
  const repository = { ...github.repository, private: true };
  const change = (text) => text.slice(0, text.indexOf('  witness:'));
  const start = (more) => runWorkflow(github, 'attest.yml', github.event('workflow_dispatch', more), { cwd, change });
  const { jobs, log, kept } = await start({ repository });
  expect([jobs.run, readdirSync(kept), log]).toEqual(['failure', [], expect.stringContaining('Enterprise Cloud')]);
  expect((await start({ repository, enterprise: { id: 1 } })).jobs.run).toBe('success');
});

test('a workflow that can be a required check reports in a merge queue, and has no schedule', () => {
  const triggers = (name) => Object.keys(parse(readFileSync(join(ROOT, 'workflows', name), 'utf8')).on);
  const checks = readdirSync(join(ROOT, 'workflows')).filter((name) => triggers(name).includes('pull_request'));
  expect(checks).toEqual(expect.arrayContaining(['docs.yml', 'proof-of-fix.yml']));
  expect(
    checks.filter((name) => triggers(name).includes('schedule') || !triggers(name).includes('merge_group')),
  ).toEqual([]);
});

test("setup-cache.yml saves the default branch's setup, and run.yml then needs none", async () => {
  const listener = await serve((_, response) => response.end('42'));
  const setup = `curl -fsS --noproxy "" ${listener.url} >built`;
  const files = { '.github/echo-sandbox.yml': `project: { network: ["${listener.host}"], setup: '${setup}' }` };
  const { github, say } = await thread({ folder: makeRepo([{ files }]).folder });
  const servers = [listener.server];
  const push = github.event('push', { ref: 'refs/heads/main' });
  const { jobs, kept, log } = await runWorkflow(github, 'setup-cache.yml', push, { servers });
  expect([jobs, listener.requests.length], log).toEqual([{ 'setup-cache': 'success' }, 1]);

  const event = say(shell('cat /sandbox/project/repo/built'));
  await runWorkflow(github, 'run.yml', event, { servers, env: { CACHED: join(kept, 'cache') } });
  const { runs, witness } = receiptIn(github.replies()[0]);
  expect([runs[0].stdout.text, witness.verdict, listener.requests.length]).toEqual(['42', 'confirmed', 1]);
});

test.for([
  ['push', 'refs/heads/topic'],
  ['issue_comment', 'refs/heads/main'],
])('`mode: cache` is refused for %s on %s', async ([name, GITHUB_REF]) => {
  const { github } = await thread();
  const { status, log } = await runAction(github, github.event(name), {
    inputs: { mode: 'cache' },
    env: { GITHUB_REF },
  });
  expect([status, log]).toEqual([1, expect.stringContaining('only on the default branch')]);
});
