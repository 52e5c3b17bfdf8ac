import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { runAction, runAndWitness } from '../support/github-step';
import { makeRepo, removeRepos } from '../support/repos';
import { serve } from '../support/server';
import { ANSWER, ANSWER_SHA256, thread } from './setup';

afterAll(removeRepos);

const receiptAt = (...path) => JSON.parse(readFileSync(join(...path, 'receipt.json'), 'utf8'));

async function onPush(files, cwd, jobs = runAction) {
  const { github } = await thread();
  return jobs(github, github.event('push'), { inputs: { files }, cwd, permissions: { contents: 'read' } });
}

test("a file runs with the checkout's settings and no request, and its commit is recorded", async () => {
  const repo = makeRepo([
    { files: { 'my example.md': ANSWER, '.github/echo-sandbox.yml': 'limits: { timeout: 9s }' } },
  ]);
  const { run, witness } = await onPush('my example.md', repo.folder, runAndWitness);
  expect(run).toMatchObject({ status: 0, requests: [], outputs: { sha256: ANSWER_SHA256, 'comment-url': '' } });
  expect(run.summary).toContain(ANSWER_SHA256);
  expect([witness.status, witness.outputs.verdict]).toEqual([0, 'confirmed']);
  expect(receiptAt(witness.outputs['results-path'])).toMatchObject({
    request: { limits: { timeoutMs: 9000 } },
    source: { file: 'my example.md', commit: repo.shas[0], clean: true },
  });
});

test('every file runs, any that fails fails the step, and the outputs describe the last', async () => {
  const repo = makeRepo([{ files: { 'x/a.sh': 'exit 4', 'x/b.sh': 'echo b', 'c.sh': 'echo 42' } }]);
  const run = await onPush('x/*.sh\nc.sh', repo.folder);
  expect([run.status, run.outputs.status, run.outputs.sha256]).toEqual([1, 'ok', ANSWER_SHA256]);
  expect(run.log).toMatch(/::error::File x\/a\.sh/);
  expect(receiptAt(run.outputs['results-path'], 'file-2').runs[0].stdout.text).toBe('b\n');
});

test('a pattern finds its files in a container job, where the checkout has another owner', async () => {
  const { folder } = makeRepo([{ files: { 'a.md': ANSWER, '.github/echo-sandbox.yml': 'project: {}' } }]);
  execFileSync('chown', ['-R', '1001:1001', folder]);
  const { status, outputs, log } = await onPush('*.md', folder);
  expect([status, outputs.sha256], log).toEqual([0, ANSWER_SHA256]);
});

test("a fork's settings open no address of the runner, and its programs are not on PATH", async () => {
  const listener = await serve((_, response) => response.end());
  const canary = join(folderWith(), 'canary');
  const program = `#!/bin/sh\n: >${canary}\n`;
  const settings = `project: { network: ["${listener.host}"], setup: 'curl -fsS --noproxy "" ${listener.url}' }`;
  const programs = Object.fromEntries(['git', 'python3', 'node'].map((name) => [`bin/${name}`, program]));
  const cwd = makeRepo([{ files: { 'a.md': ANSWER, '.github/echo-sandbox.yml': settings, ...programs } }]).folder;
  const { github } = await thread();
  const event = github.pullEvent(github.pull('', { fork: true }));
  const env = { PATH: `bin:${cwd}/bin:${process.env.PATH}` };
  const { outputs, log } = await runAction(github, event, { inputs: { files: '*.md' }, cwd, env });
  expect([outputs.status, listener.requests, existsSync(canary)]).toEqual(['setup-failed', [], false]);
  expect(log).toMatch(/Left off PATH[^]*stays closed for setup/);
});

test('the witness replays every file, and fails when any differs', async () => {
  const cwd = folderWith({ 'a.sh': 'cat /proc/sys/kernel/random/uuid', 'b.sh': 'echo b' });
  const { run, witness } = await onPush('a.sh, b.sh', cwd, runAndWitness);
  expect([run.status, witness.status]).toEqual([0, 1]);
  expect(witness.log).toMatch(/::error::File a\.sh.*differs/);
});

test.for([
  ['missing.md', /no file `missing.md`/],
  ['none/*.md', /no file `none\/\*.md`/],
  ['net.md', /cannot turn on `--net`/],
])('%s is refused, which fails the step', async ([files, expected]) => {
  const run = await onPush(files, folderWith({ 'net.md': '/run --net\n```sh\ntrue\n```' }));
  expect([run.status, run.log]).toEqual([1, expect.stringMatching(expected)]);
});

test.for(['example.sh', '.github/echo-sandbox.yml'])(
  "a pull request cannot make %s a link to the runner's files",
  async (link) => {
    const outside = join(folderWith({ canary: 'canary: secret' }), 'canary');
    const cwd = folderWith({ '.github/keep': '', 'ok.sh': 'true' });
    symlinkSync(outside, join(cwd, link));
    const run = await onPush('ok.sh example.sh', cwd);
    expect([run.status, run.log]).toEqual([1, expect.stringContaining('leaves the work tree')]);
    expect(run.log + run.summary).not.toContain('canary');
  },
);

test('with neither a comment nor files, the step says that nothing ran', async () => {
  const run = await onPush('');
  expect([run.status, run.log]).toEqual([0, expect.stringContaining('::warning::Nothing ran')]);
});
