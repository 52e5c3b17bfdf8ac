import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serving, settings } from '../project/support';
import { CLI, cli, fence, folderWith } from '../support/cli';
import { makeRepo, removeRepos } from '../support/repos';
import { library, REPORTS } from './history';

afterAll(removeRepos);
const repo = library();
const listed = (bodies) =>
  JSON.stringify(bodies.map((body, index) => ({ number: index + 1, title: `Issue ${index + 1}`, body })));
const triage = (args, input, options) => cli(['triage', '--yes', ...args], { input, cwd: repo.folder, ...options });
const rowsOf = ({ stdout, stderr }) => (stdout ? JSON.parse(stdout).issues : stderr);

test('a list of issues is answered, the most useful first, and no issue stops the rest', async () => {
  const hangs = fence('python', 'import calc\nwhile True: pass');
  const floods = fence('python', 'import calc\nwhile True: print("x" * 999)');
  const input = listed(['Please add colours.', REPORTS.negate, hangs, REPORTS.double, floods, 7, REPORTS.half, null]);
  const out = folderWith();
  const result = await triage(['-', '--json', '--out', out, '--timeout', '5s', '--output', '1m'], input);
  expect(rowsOf(result)).toMatchObject([
    { number: 7, title: 'Issue 7', result: 'fixed', fixedIn: repo.sha.fix },
    { number: 4, result: 'reproduces', brokeIn: repo.sha.broke },
    { number: 2, result: 'reproduces', since: 'v1.1.0' },
    ...[
      [1, 'no-code'],
      [3, 'limit'],
      [5, 'limit'],
      [6, 'bad-input'],
      [8, 'no-code'],
    ].map(([number, reason]) => ({ number, result: 'cannot-tell', reason })),
  ]);
  expect([result.status, rowsOf(result)[2].brokeIn]).toEqual([0, undefined]);
  expect(readdirSync(out).sort()).toEqual(['2.json', '3.json', '4.json', '5.json', '7.json']);
  const verified = await cli(['verify', join(out, '7.json'), '--yes', '--json'], { cwd: repo.folder });
  expect(JSON.parse(verified.stdout)).toMatchObject({
    answer: { result: 'fixed' },
    bisect: { commit: repo.sha.fix },
    witness: { verdict: 'confirmed' },
  });
});

test('a release that lacks the function or the command did not work, however the code shows that', async () => {
  const manifest = { ...settings(), 'package.json': '{"name":"calc"}' };
  const project = makeRepo([
    { tag: 'v1.0.0', files: { ...manifest, 'index.js': '', 'bin/calc': '#!/bin/sh\necho usage: calc; exit 2' } },
    { tag: 'v1.1.0', files: { 'index.js': 'exports.parse = () => 0', 'bin/calc': '#!/bin/sh\necho 1' } },
    { files: { NEWS: '' } },
  ]);
  const js = (code) => fence('js', `const calc = require('calc');\n${code}`);
  const reports = [
    js("calc.parse('x'); // should throw a TypeError"),
    `${js("try { console.log(calc.parse('x')); } catch (e) { console.log(e.message); }")}\nOutput:\n${fence('', '0')}`,
    `${fence('sh', 'calc half 3')}\nActual output:\n${fence('', '1')}`,
  ];
  const rows = rowsOf(await triage(['-', '--json'], listed(reports), { cwd: project.folder }));
  expect(rows.map(({ result, brokeIn, since }) => [result, brokeIn, since])).toEqual(
    Array(3).fill(['reproduces', undefined, 'v1.1.0']),
  );
});

test('Markdown files make a table, and a body sets no option', async () => {
  const folder = folderWith({
    'a.md': `# Doubling is off\r\n\r\n/run --net --ref v1.0.0\r\n\r\n${REPORTS.double}`,
    'b.md': 'No code.',
  });
  const { stdout } = await triage([join(folder, 'a.md'), join(folder, 'b.md'), '--no-bisect']);
  expect(stdout).toMatch(
    /^2 issues: reproduces 1, cannot tell 1\.\n.*\n.*a\.md +reproduces +Doubling is off\n[^]*1 +no-code/,
  );
});

test('a sweep says what its budget left undone, and the next goes on from there', async () => {
  const short = library({ 'bisect-budget': '1ms' });
  const env = { XDG_CACHE_HOME: folderWith() };
  const sweep = () => triage(['-'], listed([REPORTS.half, REPORTS.double]), { cwd: short.folder, env });
  expect((await sweep()).stdout).toContain('The budget ran out before older commits were searched for 2 issues');
  const saved = join(env.XDG_CACHE_HOME, 'echo-sandbox/sweeps');
  const contents = () => readdirSync(saved).map((name) => readFileSync(join(saved, name), 'utf8'));
  const before = contents();
  await sweep();
  // A run's time would differ, had it been made again.
  expect([before.length, contents()]).toEqual([2, before]);
});

test('an interrupted sweep keeps what it had found, and nothing that the interruption caused', async () => {
  const env = { XDG_CACHE_HOME: folderWith() };
  const slow = fence('python', 'import calc, time\ntime.sleep(2)\ncalc.double(3)  # expected: 6, actual: 5');
  const file = join(folderWith({ 'issues.json': listed([REPORTS.double, slow, slow]) }), 'issues.json');
  const args = [file, '--json', '--no-bisect', '--jobs', '3'];
  const first = spawn('node', [CLI, 'triage', '--yes', ...args], { cwd: repo.folder, env: { ...process.env, ...env } });
  const saved = () => readdirSync(join(env.XDG_CACHE_HOME, 'echo-sandbox/sweeps'));
  await expect.poll(saved, { timeout: 60_000 }).not.toEqual([]);
  first.kill('SIGINT');
  await once(first, 'close');
  expect(saved()).toHaveLength(1);
  expect(rowsOf(await triage(args, '', { env })).map(({ result }) => result)).toEqual(Array(3).fill('reproduces'));
  expect(saved()).toEqual([]);
});

test("with no file it takes the open issues, tries the reporter's later comments, and posts nothing", async () => {
  const github = await serving(repo);
  const issue = github.issue('Doubling is off.');
  github.comment(issue, REPORTS.half, { by: 'stranger' });
  github.comment(issue, REPORTS.double, { by: 'reporter' });
  github.issue(REPORTS.half);
  github.pull(REPORTS.half, { base: repo.sha.released, head: repo.sha.fix });
  const clone = library();
  clone.git('remote', 'add', 'origin', `${github.url}/${github.repository.full_name}.git`);
  const env = { GITHUB_API_URL: github.apiUrl, GITHUB_TOKEN: github.token() };
  const rows = rowsOf(await triage(['--json', '--no-bisect', '--shard', '2/2'], '', { cwd: clone.folder, env }));
  expect(rows).toMatchObject([{ number: 1, result: 'reproduces' }]);
  expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
});

test.each([
  [['absent.md'], '', /cannot be read/],
  [['-'], '[{"number": 1, "bo', /not a whole JSON list/],
  [['-', '--jobs', '0'], '[]', /`--jobs` cannot be/],
])('%j is refused', async (args, input, message) => {
  expect(await triage(args, input)).toMatchObject({ status: 125, stderr: expect.stringMatching(message) });
});
