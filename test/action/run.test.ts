import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { BOT } from '../support/github';
import { runAction, runAndReport, runAndWitness } from '../support/github-step';
import { ANSWER, ANSWER_SHA256, receiptIn, seedReply, shell, thread } from './setup';

describe('a command', () => {
  test('gets one reply that the witness amends, in at most 9 requests on a thread of 99 comments', async () => {
    const { github, issue, say } = await thread();
    for (let count = 0; count < 98; count++) github.comment(issue, 'Me too', { by: 'reporter' });
    const event = say(ANSWER);
    const run = await runAction(github, event);
    const [reply] = github.replies();
    expect(reply.body).toMatch(/not witnessed/i);
    expect(reply.body).toContain('/actions/runs/77/artifacts/5');
    expect(run.outputs).toMatchObject({ status: 'ok', 'exit-code': '0', sha256: ANSWER_SHA256, verdict: '' });
    expect(run.outputs['comment-url']).toBe(reply.html_url);
    expect(readFileSync(join(run.outputs['results-path'], 'stdout'), 'utf8')).toBe('42\n');
    expect(run.summary).toContain(ANSWER_SHA256);
    expect(github.reactions).toMatchObject([{ comment: event.payload.comment.id, content: 'eyes' }]);

    const witness = await runAction(github, event, { inputs: { mode: 'witness', handoff: run.outputs.handoff } });
    expect([run.status, witness.status, witness.outputs.verdict]).toEqual([0, 0, 'confirmed']);
    expect(github.replies()).toEqual([reply]);
    expect(reply.body).toContain('**Confirmed**');
    expect(reply.body).toContain('/actions/runs/77/artifacts/5');
    expect(receiptIn(reply).source).toMatchObject({
      repository: 'acme/widgets',
      issue: 1,
      comment: event.payload.comment.id,
    });
    expect(github.requests.length).toBeLessThanOrEqual(9);
  });

  test('under a report that calls its own build of a tool runs the one on PATH', async () => {
    const body = 'To reproduce:\n```console\n$ seq 3 | target/debug/sort -r\n3\n2\n1\n```\n';
    const { github, say } = await thread({ body });
    const run = await runAction(github, say('/run'));
    expect(readFileSync(join(run.outputs['results-path'], 'stdout'), 'utf8')).toBe('3\n2\n1\n');
    expect(github.replies()[0].body).toContain('target/debug/sort');
  });

  test('can start a file of the report by its `#!` line, and no other', async () => {
    const files = '```text file=a\n#!/bin/sh\necho ran\n```\n```text file=b\necho ran\n```\n';
    const { github, say } = await thread();
    const run = await runAction(github, say(`/run\n${files}${shell('./a | cat; test -x b || echo plain')}`));
    expect(readFileSync(join(run.outputs['results-path'], 'stdout'), 'utf8')).toBe('ran\nplain\n');
  });

  test('in a newly opened issue is answered, and a bare one under it runs the body', async () => {
    const { github, issue, say } = await thread({ body: shell('echo from the body') });
    github.roles.reporter = 'admin';
    await runAction(github, github.eventFor(issue));
    await runAction(github, say('/RUN\r\n'));
    expect(github.replies().map((reply) => receiptIn(reply).runs[0].stdout.text)).toEqual(
      Array(2).fill('from the body\n'),
    );
    expect(github.reactions[0]).toMatchObject({ issue: 1, comment: undefined });
  });

  test('is understood from an event that has only the essential fields', async () => {
    const { github, issue } = await thread();
    const { id, body, user } = github.comment(issue, '/run --help');
    const payload = { action: 'created', issue: { number: issue.number }, comment: { id, body, user } };
    await runAction(github, { name: 'issue_comment', payload });
    expect(github.replies()).toHaveLength(1);
  });

  test('whose program fails or times out is a result, so the step passes', async () => {
    const { github, say } = await thread();
    const failed = await runAction(github, say(shell('exit 3')));
    const late = await runAction(github, say(shell('sleep 20')), { inputs: { timeout: '200ms' } });
    expect([failed.status, failed.outputs.status, failed.outputs['exit-code']]).toEqual([0, 'failed', '3']);
    expect([late.status, late.outputs.status, late.outputs['exit-code']]).toEqual([0, 'timeout', '124']);
  });

  test('that does not repeat is shown to differ, and the step still passes', async () => {
    const { github, say } = await thread();
    const { witness } = await runAndWitness(github, say(shell('cat /proc/sys/kernel/random/uuid')));
    expect([witness.status, witness.outputs.verdict]).toEqual([0, 'differs']);
    expect(github.replies()[0].body).toContain('```diff');
  });

  test('from an outsider, with more output than fits, still gets its reply and its witness', async () => {
    const { github, say } = await thread({ settings: 'allow: anyone' });
    const noisy =
      'import random, sys\nrandom.seed(1)\nfor out in sys.stdout, sys.stderr: print(random.randbytes(400000).hex("\\n", 40), file=out)';
    const { report } = await runAndReport(github, say(`/run\n\`\`\`python\n${noisy}\n\`\`\``, 'stranger'));
    expect([report.status, report.outputs.verdict, github.replies().length]).toEqual([0, 'confirmed', 1]);
  });
});

describe('silence, with no request and no sandbox,', () => {
  test.for([
    ['an ordinary comment', (t) => t.say('see /run, or /runner')],
    ['a quoted command', (t) => t.say('Thanks!\r\n\r\n> /run')],
    ['a bot', (t) => t.say(ANSWER, 'other[bot]')],
    ["a bot's edit", (t) => t.github.eventFor(t.github.edit(t.github.comment(t.issue, 'x'), ANSWER), { by: BOT })],
    ["our own reply under a person's token", (t) => t.say(`<!-- echo-sandbox AAAA -->\n\n${ANSWER}`)],
    ['a deleted comment', (t) => t.github.eventFor(t.github.comment(t.issue, ANSWER), { action: 'deleted' })],
    ['a label on an issue', (t) => t.github.eventFor(t.github.issue(ANSWER), { action: 'labeled' })],
    ['an issue with no body', (t) => t.github.eventFor(t.github.issue(null))],
  ])('is the answer to %s', async ([, eventOf]) => {
    const opened = await thread({ settings: 'not: valid' });
    const run = await runAction(opened.github, eventOf(opened), { env: { PATH: '/nowhere' } });
    expect(run).toMatchObject({ status: 0, summary: '', requests: [] });
    expect(run.outputs.handoff).not.toBe('');
  });

  test('lasts through the witness and the report, and leaves the old reply of an edit that removed the command', async () => {
    const { github, issue } = await thread();
    const command = github.comment(issue, ANSWER);
    const { body } = seedReply(github, command);
    const { witness, report } = await runAndReport(github, github.eventFor(github.edit(command, 'Never mind.')));
    expect([witness.status, report.status, github.requests, github.replies()[0].body]).toEqual([0, 0, [], body]);
  });
});

describe('bad input gets a short reply that says what to do', () => {
  const noise = Array.from({ length: 9000 }, (_, index) => Math.sin(index).toString(36).slice(3)).join(' ');
  test.for([
    ['no code', '/run', /no code|nothing to run/i],
    ['an unknown language', '/run cobol\n```\nx\n```', /cobol/],
    ['a malformed limit', shell('true', '--timeout soon'), /--timeout.*soon/],
    ['a limit of zero', shell('true', '--memory 0'), /more than zero/],
    ['a limit over the ceiling', shell('true', '--timeout 2h'), /ceiling of 10m/],
    ['too much code', shell(`echo ${noise}`), /too (much|large)/i],
    ['bad settings', ANSWER, /limts.*limits/, 'limts: {}'],
    ['a cry for help', '/run --help', /--bisect/],
  ])('for %s', async ([, body, expected, settings]) => {
    const { github, say } = await thread({ settings });
    const run = await runAction(github, say(body));
    expect([run.status, run.outputs.status, github.replies().length]).toEqual([0, '', 1]);
    expect(github.replies()[0].body).toMatch(expected);
    expect(run.summary).toMatch(expected);
  });

  test.for([
    ['a refusal', shell('true', '--timeout 2h'), 'maintainer', /ceiling of 10m/],
    ['no permission', ANSWER, 'stranger', /`stranger` lacks write access/],
    ['bad settings', ANSWER, 'maintainer', /limts.*limits/, 'limts: {}'],
    ['a dry run', shell('echo planned', '--dry-run'), 'maintainer', /echo planned/],
  ])('in the public kit, for %s', async ([, body, by, expected, settings]) => {
    const { github, say } = await thread({ settings });
    const { run, witness, report } = await runAndReport(github, say(body, by));
    expect([run.status, witness.status, report.status, witness.requests]).toEqual([0, 0, 0, []]);
    expect(github.replies().map((reply) => reply.body)).toEqual([expect.stringMatching(expected)]);
  });

  test.for([
    [{ config: 'sandbox.yml' }, /default branch has no `sandbox.yml`/],
    [{ memory: '8g' }, /ceiling of 4g/],
  ])('for the inputs %j', async ([inputs, expected]) => {
    const { github, say } = await thread();
    await runAction(github, say(ANSWER), { inputs });
    expect(github.replies()[0].body).toMatch(expected);
  });

  test.for([
    [{ mode: 'rnu' }, /`mode` cannot be `rnu`/],
    [{ reply: 'no' }, /`reply` cannot be `no`/],
  ])('but %j is a broken workflow, and fails the step', async ([inputs, expected]) => {
    const { github, say } = await thread();
    const run = await runAction(github, say(ANSWER), { inputs });
    expect([run.status, run.requests]).toEqual([1, []]);
    expect(run.log).toMatch(expected);
  });
});

describe('what a run must not touch', () => {
  test('neither the token nor a secret reaches the sandbox, the log, the summary or a reply', async () => {
    const { github, say } = await thread();
    const token = github.token();
    const probe = shell('env; cat /proc/*/environ /proc/*/cmdline | tr "\\0" "\\n"');
    const run = await runAction(github, say(probe), { inputs: { token }, secrets: { API_KEY: 'canary-secret' } });
    const seen = readFileSync(join(run.outputs['results-path'], 'stdout'), 'utf8');
    expect(seen).toContain('PATH=');
    for (const text of [seen, run.log, run.summary, github.replies()[0].body]) {
      expect(text).not.toMatch(new RegExp(`${token}|canary-secret|GITHUB_OUTPUT`));
    }
  });

  test("no user's text acts as a workflow command", async () => {
    const { github, say } = await thread();
    const ran = await runAction(github, say(shell('echo "::add-mask::x"; echo "a ##[error]b" >&2; exit 1')));
    const refused = await runAction(github, say(shell('true', '--timeout "##[error]%0A::stop-commands::x"')));
    expect(refused.log).toContain('stop-commands');
    const acting = (ran.log + refused.log).split('\n').filter((line) => /^\s*::|##\[/.test(line));
    expect(acting).toEqual([expect.stringMatching(/^::warning::(?!.*(##\[|%0A))/)]);
  });

  test("the settings are the default branch's, and not the checkout's", async () => {
    const { github, say } = await thread({ settings: 'limits: { timeout: 7s }' });
    const cwd = folderWith({ '.github/echo-sandbox.yml': 'limits: { timeout: 9s }' });
    await runAction(github, say(shell('true')), { cwd });
    expect(receiptIn(github.replies()[0]).request.limits.timeoutMs).toBe(7000);
  });

  test('without a cgroup nothing runs: the step fails, and the reply gives the cause', async () => {
    const { github, say } = await thread();
    const under = ['unshare', '--mount', 'sh', '-c', 'mount -t tmpfs -o ro none /sys/fs/cgroup && exec "$@"', 'sh'];
    const run = await runAction(github, say(shell('true')), { under });
    expect([run.status, run.outputs.status]).toEqual([1, '']);
    expect(github.replies().map(({ body }) => body)).toEqual([expect.stringMatching(/cgroup/)]);
  });

  test('a cancelled step stops its program and posts nothing', async () => {
    const { github, say } = await thread();
    const isRunning = () => /^sleep 98\.7654$/m.test(execFileSync('ps', ['-eo', 'args'], { encoding: 'utf8' }));
    let child;
    const options = { onStart: (started) => (child = started) };
    const running = runAction(github, say(shell('sleep 98.7654', '--timeout 100s')), options);
    await expect.poll(isRunning, { timeout: 60_000, interval: 200 }).toBe(true);
    child.kill('SIGINT');
    expect(await running).toMatchObject({ status: 'SIGINT', outputs: { handoff: '' } });
    expect([isRunning(), github.replies()]).toEqual([false, []]);
  });
});
