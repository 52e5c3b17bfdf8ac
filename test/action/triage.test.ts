import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { readHandoff } from '../../src/action/results/handoff';
import { runWorkflow } from '../support/act';
import { fence, folderWith } from '../support/cli';
import { READ, startGitHub } from '../support/github';
import { runAction } from '../support/github-step';
import { makeRepo, removeRepos } from '../support/repos';
import { receiptIn } from './setup';

afterAll(removeRepos);

const calc = (sum, product) => ({ 'bin/calc': `#!/bin/sh\ncase $1 in sum) echo ${sum};; *) echo ${product};; esac\n` });
const HISTORY = [
  { name: 'first', tag: 'v1.0.0', files: calc(5, 0) },
  { name: 'break', files: calc(-1, 0) },
  { name: 'fix', files: calc(-1, 6) },
  { name: 'tip', files: { README: '' } },
  { name: 'cure', branch: 'cure', from: 'tip', files: calc(5, 6) },
];
const report = (word, actual, expected) =>
  `${fence('sh run', `calc ${word}`)}\nOutput:\n${fence('', actual)}\nExpected output:\n${fence('', expected)}`;
const [BROKEN, FIXED, PROSE] = [report('sum', -1, 5), report('product', 0, 6), 'It is slow.'];

async function repository(settings = 'project: {}') {
  const repo = makeRepo(HISTORY);
  const github = await startGitHub({ folder: repo.folder, settings });
  onTestFinished(() => github.close());

  /** The jobs of triage.yml, with no runner. */
  async function triage(event) {
    const run = await runAction(github, event, { inputs: { mode: 'triage' }, permissions: READ });
    const inputs = { mode: 'witness', reply: false, handoff: run.outputs.handoff };
    const isPosted = ['reproduces', 'fixed'].includes(run.outputs.answer);
    const { outputs } = isPosted ? await runAction(github, event, { inputs, permissions: { contents: 'read' } }) : run;
    const posted = await runAction(github, event, { inputs: { mode: 'report', handoff: outputs.handoff } });
    expect([run.status, posted.status], run.log + posted.log).toEqual([0, 0]);
    return run;
  }
  const open = (body, by) => triage(github.eventFor(github.issue(body, { by })));
  const edit = (issue, body, by) => github.eventFor(github.edit(issue, body), { action: 'edited', by });
  /** A job of sweep.yml. What a sweep leaves undone goes to the user's cache. */
  const env = { XDG_CACHE_HOME: folderWith() };
  const job = (inputs) => runAction(github, github.event('workflow_dispatch'), { inputs, env });
  return { github, sha: repo.sha, triage, open, edit, job };
}

const labelsOf = ({ labels }) => labels.map(({ name }) => name);

test("triage.yml answers a stranger's issue, and an edit updates the one comment and the label", async () => {
  const { github, sha, triage, edit } = await repository();
  const issue = github.issue(BROKEN);
  const { jobs, log } = await runWorkflow(github, 'triage.yml', github.eventFor(issue));
  expect(jobs, log).toEqual({ run: 'success', witness: 'success', report: 'success' });
  const [reply] = github.replies();
  expect(receiptIn(reply)).toMatchObject({ bisect: { commit: sha.break }, witness: { verdict: 'confirmed' } });
  expect(labelsOf(issue)).toEqual(['echo-sandbox:reproduces']);

  await triage(edit(issue, FIXED));
  expect([receiptIn(reply).bisect.commit, labelsOf(issue)]).toEqual([sha.fix, ['echo-sandbox:fixed']]);

  const withdrawn = await runWorkflow(github, 'triage.yml', edit(issue, PROSE));
  expect(withdrawn.jobs.report, withdrawn.log).toBe('success');
  expect([github.replies(), labelsOf(issue), issue.state]).toEqual([[reply], [], 'open']);
  expect(reply.body).toContain('no longer applies');
});

test('with no witnessed answer there is only the step summary', async () => {
  const { github, open } = await repository('project: { bisect-budget: 1ms }');
  expect((await open(PROSE)).summary).toContain('no-code');
  expect((await open(fence('sh run', 'calc sum'))).outputs.answer).toBe('cannot-tell');
  const event = github.eventFor(github.issue(BROKEN));
  const { outputs } = await runAction(github, event, { inputs: { mode: 'triage' } });
  await runAction(github, event, { inputs: { mode: 'report', handoff: outputs.handoff } });
  expect([outputs.answer, github.requests.filter(({ method }) => method !== 'GET')]).toEqual(['reproduces', []]);
});

test('an issue that is closed while it runs gets no comment', async () => {
  const { github, triage } = await repository('project: { bisect-budget: 1ms }');
  const event = github.eventFor(github.issue(BROKEN));
  github.issues[0].state = 'closed';
  expect([(await triage(event)).outputs.answer, github.replies()]).toEqual(['reproduces', []]);
});

test('the hourly limit counts unanswered issues and edits, and an edit that cannot be counted does not run', async () => {
  const { github, triage, open, edit } = await repository('project: { bisect-budget: 1ms }\noutsiders-per-hour: 3');
  const silent = github.issue(PROSE);
  expect((await triage(edit(silent, BROKEN))).summary).toContain('this issue has none');
  await open(BROKEN);
  expect((await triage(edit(github.issues[1], PROSE))).outputs.answer).toBe('cannot-tell');
  for (const run of [await triage(edit(github.issues[1], BROKEN)), await open(BROKEN)]) {
    expect([run.outputs.answer, run.summary]).toEqual(['', expect.stringContaining('outsiders-per-hour')]);
  }
  expect((await triage(edit(silent, PROSE, 'maintainer'))).outputs.answer).toBe('cannot-tell');
});

test('an issue with its own /run is answered once, and that line sets no option of a triage', async () => {
  const { github, triage, open } = await repository('project: { bisect-budget: 1ms }');
  expect((await open(`/run\n${BROKEN}`, 'maintainer')).summary).toContain('of its own');

  const event = github.eventFor(github.issue(`/run --timeout 5m --watch\n${BROKEN}`));
  await triage(event);
  await runAction(github, event);
  expect(github.replies().map(receiptIn)).toMatchObject([{ triage: true, request: { limits: { timeoutMs: 10_000 } } }]);
  expect(labelsOf(github.issues[1])).toEqual(['echo-sandbox:reproduces']);
});

test('a pull request is checked against a triage comment, named or not, and a triage run is never watched', async () => {
  const { github, sha, open } = await repository();
  await open(BROKEN);
  const check = (body, head) => {
    const event = github.pullEvent(github.pull(body, { base: sha.tip, head }));
    return runAction(github, event, { inputs: { mode: 'recheck' }, permissions: READ });
  };
  const named = await check('Fixes #1', sha.cure);
  expect([named.outputs.answer, named.summary.includes('also fixes')]).toEqual(['fixed', false]);
  expect((await check('Tidy up', sha.cure)).summary).toMatch(/also fixes.*issues\/1\)/);
  expect(await check('Tidy up', sha.tip)).toMatchObject({ status: 0, summary: expect.not.stringContaining('also') });
  github.fail('issues/list-for-repo', { status: 403 });
  expect((await check('Tidy up', sha.cure)).status).toBe(0);

  await open(FIXED);
  const addsTest = await check(`Closes #${github.issues.length}`, sha.cure);
  expect([addsTest.status, addsTest.summary]).toEqual([0, expect.stringContaining('**no run**')]);

  github.issues[0].labels.push({ name: 'echo-sandbox:watch' });
  expect((await runAction(github, github.event('schedule'), { inputs: { mode: 'recheck' } })).summary).toContain(
    'no run',
  );
});

test('sweep.yml joins its shards over several pages of issues, and comments only when asked, through a rate limit', async () => {
  const { github, sha } = await repository();
  const [broken, fixed] = [github.issue(BROKEN), github.issue(FIXED)];
  for (let count = 0; count < 100; count++) github.issue(PROSE);
  github.pull(BROKEN, { head: sha.cure });
  const change = (text) => text.replace(/\[1\/4.*/, '[1/2, 2/2]');
  const sweep = (comment) =>
    runWorkflow(github, 'sweep.yml', github.event('workflow_dispatch', { inputs: { comment } }), { change });

  const { jobs, kept, log } = await sweep('false');
  expect([jobs.sweep, jobs.summary, github.replies()], log).toEqual(['success', 'success', []]);
  const artifact = readdirSync(join(kept, 'artifacts')).find((name) => name.startsWith('echo-sandbox-sweep'));
  const { issues } = JSON.parse(readFileSync(join(kept, 'artifacts', artifact, 'results.json'), 'utf8'));
  expect([issues.length, ...issues.slice(0, 2)]).toMatchObject([102, { fixedIn: sha.fix }, { brokeIn: sha.break }]);

  github.fail('issues/create-comment', { status: 429, headers: { 'retry-after': '1' } });
  const asked = await sweep('true');
  expect(
    github.replies().map(({ issue }) => issue),
    asked.log,
  ).toEqual([fixed.number, broken.number]);
  expect([fixed, broken].map(labelsOf)).toEqual([['echo-sandbox:fixed'], ['echo-sandbox:reproduces']]);
});

test('a sweep posts at most 20 answers, none that was posted or whose issue changed, and names missing shards', async () => {
  const { github, job } = await repository('project: { bisect-budget: 1ms }');
  for (let count = 0; count < 23; count++) github.issue(BROKEN);
  github.issues[22].labels.push({ name: 'echo-sandbox:reproduces' });
  const sweep = (await job({ mode: 'triage' })).outputs['results-path'];
  github.edit(github.issues[21], PROSE);
  const { handoff } = (await job({ mode: 'witness', sweep })).outputs;
  expect(readHandoff(handoff).results.map(({ receipt }) => receipt.source.issue)).toEqual(
    Array.from({ length: 20 }, (_, index) => 21 - index),
  );

  const [, kept, closed, locked, ...edited] = github.issues;
  Object.assign(closed, { state: 'closed' });
  Object.assign(locked, { locked: true });
  for (const issue of edited) github.edit(issue, PROSE);
  expect((await job({ mode: 'report', handoff })).status).toBe(0);
  expect(github.replies().map(({ issue }) => issue)).toEqual([kept.number]);

  const part = (await job({ mode: 'triage', shard: '30/30' })).outputs['results-path'];
  expect(await job({ mode: 'report', sweep: part })).toMatchObject({
    status: 1,
    summary: expect.stringContaining('29 of'),
  });
});

test("a sweep reads the reporter's later comments, but leaves some of the hour's requests to other workflows", async () => {
  const { github, job } = await repository('project: { bisect-budget: 1ms }');
  github.comment(github.issue(PROSE), BROKEN, { by: 'reporter' });
  github.requestsLeft = 300;
  const sparing = await job({ mode: 'triage' });
  expect(sparing.log).toMatch(/::warning::.*the comments of 1 issue/);
  expect(sparing.requests).not.toContain('issues/list-comments');
  github.requestsLeft = 301;
  github.edit(github.issues[0], `${PROSE} See below.`);
  expect((await job({ mode: 'triage' })).summary).toContain('reproduces 1');
});
