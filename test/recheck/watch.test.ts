import { afterAll, expect, test } from 'vitest';
import { WATCH_LABEL } from '../../src/github/issues';
import { hasCommand } from '../../src/read/command';
import { readMarker } from '../../src/receipt/marker';
import { renderNoticeReply } from '../../src/render/notice';
import { DEFAULT_LIMITS } from '../../src/settings/limits';
import { runWorkflow } from '../support/act';
import { BOT } from '../support/github';
import { removeRepos } from '../support/repos';
import { calc, repository, writesIn } from './setup';

afterAll(removeRepos);

const SETTINGS = '.github/echo-sandbox.yml';
const notes = (name) => ({ name, files: { NOTES: name } });
const HISTORY = [
  calc('bug', 'echo -1'),
  notes('docs'),
  calc('fix', 'echo 5', { message: 'Add, at last (thanks @octocat)' }),
  notes('later'),
  calc('relapse', 'echo -1'),
  notes('last'),
];

test('each change is announced once, with the commit that made it, and the issue stays open', async () => {
  const { github, sha, moveTo, report, recheck, announcements } = await repository(HISTORY);
  const issue = await report('calc');
  const reply = github.replies(issue)[0].body;

  moveTo('docs');
  const quiet = await recheck();
  expect([quiet.status, writesIn(quiet)]).toEqual([0, []]);
  expect(quiet.summary).toContain('1 unchanged');

  moveTo('later');
  expect(writesIn(await recheck())).toEqual(['issues/create-comment']);
  const [{ body }] = announcements(issue);
  const shown = Object.entries(sha).reduce(
    (text, [name, commit]) => text.replaceAll(commit, name).replaceAll(commit.slice(0, 10), name),
    body.slice(body.indexOf('\n\n') + 2).replaceAll(github.url, ''),
  );
  await expect(shown.replace(/(Exit 0\*\*) · .*/g, '$1')).toMatchFileSnapshot('announcement.md.snap');
  expect([readMarker(body), hasCommand(body)]).toEqual([undefined, false]);
  expect(writesIn(await recheck())).toEqual([]);

  moveTo('last');
  await recheck();
  expect(announcements(issue)).toHaveLength(2);
  expect(announcements(issue)[1].body).toMatch(new RegExp(`Changed\\*\\* by .*/commit/${sha.relapse}`));
  expect([issue.state, github.replies(issue)[0].body]).toEqual(['open', reply]);
});

test('the run is the latest with --watch, else the latest', async () => {
  const { github, moveTo, seed, recheck, announcements } = await repository(HISTORY);
  const pinned = seed('echo steady', 'steady\n');
  seed('calc', '-1\n', { issue: pinned });
  seed('echo steady', 'steady\n', { issue: pinned, watch: false });
  const labelled = seed('echo steady', 'steady\n', { watch: false });
  seed('calc', '-1\n', { issue: labelled, watch: false });
  const source = { repository: 'acme/widgets', issue: labelled.number, updatedAt: github.tick() };
  github.comment(labelled, renderNoticeReply({ code: 'no-code', message: 'No code.' }, source, {}), { by: BOT });
  const unwatched = seed('calc', '-1\n', { issue: github.issue(), watch: false });
  moveTo('later');
  await recheck();
  expect([pinned, labelled, unwatched].map((issue) => announcements(issue).length)).toEqual([1, 1, 0]);
});

test('a change that the thread has seen, among several refs or in a bisection, is not news', async () => {
  const { sha, moveTo, report, recheck } = await repository(HISTORY);
  moveTo('fix');
  await report('calc', { options: `--watch --ref main,${sha.bug}` });
  await report('calc', { options: `--watch --bisect ${sha.bug}..main` });
  moveTo('later');
  expect((await recheck()).summary).toContain(': 2 unchanged.');
});

test('no commit is blamed when the old one has changed too', async () => {
  const history = [calc('first', 'cat "$(dirname "$0")/../built"'), notes('second')];
  const { github, moveTo, report, recheck } = await repository(history, 'project: { setup: echo 1 > built }');
  await report('calc');
  github.files[SETTINGS] = 'project: { setup: echo 2 > built }';
  moveTo('second');
  const result = await recheck();
  expect([result.status, writesIn(result)]).toEqual([0, []]);
  expect(result.summary).toContain('1 drifted');
});

test('a new version number, output that does not repeat and a setup that fails are not announced', async () => {
  const history = [
    calc('first', 'echo 1.0.0; echo -1', { files: { VERSION: '1.0.0\n' } }),
    calc('unchanged', 'echo 1.1.0; echo -1', { files: { VERSION: '1.1.0\n' } }),
    calc('unsteady', 'od -An -N16 -tx1 /dev/urandom'),
    calc('setup failed', 'echo 5', { files: { broken: '' } }),
  ];
  const { moveTo, report, recheck } = await repository(history, 'project: { setup: test ! -e broken }');
  await report('calc');
  for (const { name } of history.slice(1)) {
    moveTo(name);
    const result = await recheck();
    expect([result.status, writesIn(result)]).toEqual([0, []]);
    expect(result.summary).toContain(`: 1 ${name}.`);
  }
});

test("only our own replies count, within today's settings, and one broken issue does not stop the rest", async () => {
  const { github, moveTo, seed, copy, recheck, announcements } = await repository(HISTORY);
  const real = seed('calc', '-1\n');
  const storedSetup = copy(real, {
    request: { project: { path: '.', setup: 'false', network: [], limits: DEFAULT_LIMITS } },
  });
  copy(real, { by: 'stranger' });
  copy(real, { source: { issue: real.number } });
  copy(real, { request: { limits: { ...DEFAULT_LIMITS, timeoutMs: 3_600_000 } } });
  copy(real, { request: { network: ['example.com'] } });
  const damaged = github.replies(copy(real))[0];
  github.edit(damaged, damaged.body.replace(/(?<=^.{40}).{8}/, ''));
  copy(real).locked = true;
  copy(real).state = 'closed';
  moveTo('later');
  const result = await recheck();
  expect(result.status).toBe(0);
  expect(result.summary).toContain(': 3 changed, 2 not checked, 3 no run.');
  expect(result.summary).toContain('over the ceiling');
  expect(
    announcements()
      .map(({ issue }) => issue)
      .sort(),
  ).toEqual([real.number, storedSetup.number]);
});

test("a stranger's copy of an announcement silences nothing", async () => {
  const { github, moveTo, seed, recheck, announcements } = await repository(HISTORY);
  const issue = seed('calc', '-1\n');
  moveTo('later');
  await recheck();
  const [first] = announcements(issue);
  github.remove(first);
  github.comment(issue, first.body, { by: 'stranger' });
  github.comment(issue, `Someone wrote:\n${first.body.split('\n')[0]}`, { by: BOT });
  await recheck();
  expect(announcements(issue)).toHaveLength(1);
});

test('an API fault neither loses a change nor posts it twice', async () => {
  const { github, sha, moveTo, seed, copy, recheck, announcements } = await repository(HISTORY);
  const second = seed('calc', '-1\n');
  const first = copy(second);
  moveTo('later');
  expect(writesIn(await recheck({ reply: false }))).toEqual([]);
  github.fail('issues/create-comment', { status: 403 });
  github.fail('issues/create-comment', { status: 502, afterEffect: true });
  const result = await recheck();
  expect([result.status, announcements(first).length, announcements(second).length]).toEqual([1, 0, 1]);
  expect(result.summary).toMatch(new RegExp(`commit/${sha.fix}.*No comment was posted`));
});

test('two pages of issues take one setup and one request each, and unchanged ones get no write', async () => {
  const { github, moveTo, seed, copy, recheck } = await repository(HISTORY, 'project: { setup: "true" }');
  const issue = seed('calc', '-1\n');
  for (let count = 0; count < 90; count++) github.issue('', { labels: [WATCH_LABEL] });
  for (let count = 0; count < 10; count++) copy(issue);
  moveTo('docs');
  const result = await recheck();
  expect(result.summary).toContain(': 90 no run, 11 unchanged.');
  expect(result.log.match(/Setting up/g)).toHaveLength(1);
  expect(writesIn(result)).toEqual([]);
  // The two pages and the settings are the other three.
  expect(result.requests).toHaveLength(101 + 3);
});

test('with nothing watched it passes, and with no project it says what to add', async () => {
  const { github, seed, recheck } = await repository(HISTORY);
  expect(await recheck()).toMatchObject({ status: 0, summary: expect.stringContaining('No open issue is watched') });
  seed('calc', '-1\n');
  github.files[SETTINGS] = 'allow: write';
  expect(await recheck()).toMatchObject({ status: 1, summary: expect.stringContaining('have no `project`') });
});

test('the real workflow announces a change on a push', async () => {
  const { github, sha, moveTo, seed, announcements } = await repository(HISTORY);
  const issue = seed('calc', '-1\n');
  moveTo('later');
  const { jobs, log } = await runWorkflow(github, 'recheck.yml', github.event('push', { ref: 'refs/heads/main' }));
  expect(jobs['watched-issues'], log).toBe('success');
  expect(announcements(issue).map(({ body }) => body.includes(`/commit/${sha.fix}`))).toEqual([true]);
});
