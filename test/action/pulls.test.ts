import { afterAll, expect, test } from 'vitest';
import { runAction, runAndReport, runAndWitness } from '../support/github-step';
import { receiptOf, runOf } from '../support/receipts';
import { plantedRegression, removeRepos } from '../support/repos';
import { handoffOf, receiptIn, shell, thread } from './setup';

afterAll(removeRepos);

async function pullRequest({ settings, fork } = {}) {
  const repo = plantedRegression('shell', { settings });
  const { github } = await thread({ folder: repo.folder, isPrivate: true });
  const pull = github.pull(repo.report, { base: repo.sha.parent, head: repo.sha.bad, fork });
  return { github, repo, pull, say: (body) => github.eventFor(github.comment(pull, body)) };
}

test('a pull request of a private repository gets base and head, and a status that the witness amends', async () => {
  const { github, repo, say } = await pullRequest();
  const { run, witness } = await runAndWitness(github, say('/run'));
  const [reply] = github.replies();
  expect([run.status, witness.status, witness.outputs.verdict]).toEqual([0, 0, 'confirmed']);
  expect([run.outputs.answer, witness.outputs.answer]).toEqual(Array(2).fill(receiptIn(reply).answer.result));
  expect(receiptIn(reply).runs.map(({ commit, stdout }) => [commit, stdout.text])).toEqual([
    [repo.sha.parent, '1.1.0\n5\n'],
    [repo.sha.bad, '1.1.0\n-1\n'],
  ]);
  const status = { sha: repo.sha.bad, context: 'echo-sandbox', state: 'success', target_url: reply.html_url };
  expect(github.statuses).toMatchObject([
    status,
    { ...status, description: expect.stringMatching(/changed.*confirmed/i) },
  ]);
});

test('in the public kit the report job sets the status and the watch label', async () => {
  const { github, repo, say } = await pullRequest();
  await runAndReport(github, say('/run'));
  expect(github.statuses).toMatchObject([{ sha: repo.sha.bad, context: 'echo-sandbox' }]);
  const issue = github.issue(repo.report);
  await runAndReport(github, github.eventFor(github.comment(issue, '/run --watch')), { witnessed: false });
  expect(issue.labels).toEqual([{ name: 'echo-sandbox:watch' }]);
});

test('--watch labels the issue, and a plain run does not', async () => {
  const { github, repo } = await pullRequest();
  const issue = github.issue(repo.report);
  await runAction(github, github.eventFor(github.comment(issue, '/run')));
  expect(issue.labels).toEqual([]);
  await runAction(github, github.eventFor(github.comment(issue, '/run --watch')));
  expect([issue.labels, github.statuses]).toEqual([[{ name: 'echo-sandbox:watch' }], []]);
});

test('a pull request is not watched, and with no project the reply says that its code did not run', async () => {
  const { github } = await thread();
  const pull = github.pull(shell('true'));
  for (const text of ['/run --watch', '/run']) await runAction(github, github.eventFor(github.comment(pull, text)));
  expect(github.replies().map(({ body }) => body)).toEqual([
    expect.stringContaining('rechecks issues, not pull requests'),
    expect.stringContaining("pull request's code was not part of the run"),
  ]);
});

test("a fork's code gets --net only when the command names its SHA", async () => {
  const { github, repo, say } = await pullRequest({ fork: true, settings: 'project: {}\nnetwork: [example.com]\n' });
  const unnamed = await runAction(github, say('/run --net --dry-run'));
  const named = await runAction(github, say(`/run --net --dry-run --ref ${repo.sha.bad}`));
  expect(unnamed.log).toMatch(/::warning::.*fork/);
  expect(named.log).toContain('--dry-run');
});

test('a receipt cannot choose the commit that gets a status', async () => {
  const { github, repo, say } = await pullRequest();
  const commit = repo.sha.good;
  const project = { path: '.', network: [], limits: receiptOf().request.limits };
  const receipt = receiptOf({ request: { project, variants: [{ commit, label: 'head' }] }, runs: [runOf({ commit })] });
  const report = await runAction(github, say('/run'), { inputs: { mode: 'report', handoff: handoffOf(receipt) } });
  expect([report.outputs.status, github.statuses]).toEqual(['ok', []]);
});
