import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { runWorkflow } from '../support/act';
import { fence, folderWith } from '../support/cli';
import { startGitHub } from '../support/github';
import { runAction } from '../support/github-step';
import { makeRepo, removeRepos } from '../support/repos';
import { example } from './support';

afterAll(removeRepos);

const GOOD = example('sh', 'echo a', 'a');
const BAD = example('sh', 'echo a', 'b');

async function pullRequest(files, fork = true) {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  return { github, event: github.pullEvent(github.pull('', { fork })), cwd: makeRepo([{ files }]).folder };
}

async function step(files, { inputs, fork, ...options } = {}) {
  const { github, event, cwd } = await pullRequest(files, fork);
  const permissions = { contents: 'read' };
  const result = await runAction(github, event, { ...options, cwd, permissions, inputs: { mode: 'test', ...inputs } });
  return { ...result, commands: result.log.match(/^\s*::[\w-]+( .*?)?::/gm) ?? [] };
}

test("the kit's workflow passes a fork's sound docs and fails its rotten ones", async () => {
  const outcome = async (page) => {
    const { github, event, cwd } = await pullRequest({ 'README.md': page });
    return runWorkflow(github, 'docs.yml', event, { cwd });
  };
  expect(await outcome(GOOD)).toMatchObject({ jobs: { test: 'success' }, log: expect.stringContaining('1 passed') });
  expect(await outcome(BAD)).toMatchObject({ jobs: { test: 'failure' }, log: expect.stringContaining('README.md:1') });
});

test('a failure is annotated on its line, tabled and kept, with no request of GitHub', async () => {
  const { status, commands, summary, outputs, requests } = await step({
    'a.md': GOOD + fence('sh rnu', ''),
    'docs/b.md': `${GOOD}${fence('console', '$ true\n$ echo a\nb')}`,
  });
  expect([status, requests]).toEqual([1, []]);
  expect(commands).toEqual(['::error title=Failing example,file=docs/b.md,line=11::', '::warning file=a.md,line=9::']);
  expect(summary).toMatch(
    /\| ❌ \| `docs\/b.md` \| 1 \| 1 \|\n\| ✅ \| `a.md` \| 0 \| 1 \|[^]*```diff\n[^`]*-b\n\+a\n/,
  );
  expect(outputs).toMatchObject({ status: 'failed', 'exit-code': '1' });
  const kept = (name) => readFileSync(join(outputs['results-path'], name), 'utf8');
  expect(JSON.parse(kept('results.json')).counts).toMatchObject({ passed: 2, failed: 1 });
  expect(kept('junit.xml')).toContain('failures="1"');
});

test('`files` and `shard` choose what is checked', async () => {
  const files = { 'a b.md': GOOD, 'docs/c.md': BAD, 'docs/d.md': GOOD, 'e.md': BAD };
  const { status, log } = await step(files, { inputs: { files: 'a b.md\ndocs/*.md "a b.md"', shard: '1/2' } });
  expect([status, log]).toEqual([0, expect.stringContaining('2 passed · 3 files')]);
});

test('a checkout that has another owner, as in a container job, is listed all the same', async () => {
  const { github, event, cwd } = await pullRequest({ 'a.md': GOOD });
  execFileSync('chown', ['-R', '1234', cwd]);
  for (const inputs of [{ mode: 'test' }, { mode: 'test', files: '*.md' }]) {
    const { status, log } = await runAction(github, event, { cwd, permissions: { contents: 'read' }, inputs });
    expect([status, log]).toEqual([0, expect.stringContaining('1 passed')]);
  }
});

test('no example at all fails the step', async () => {
  expect(await step({ 'a.md': 'Prose.' })).toMatchObject({
    status: 1,
    log: expect.stringMatching(/^::error ?::No example/m),
  });
});

test('a hostile page issues no command, and many failures stay within what GitHub shows', async () => {
  const output = String.raw`printf '::add-mask::x\n  ::stop-commands::y\n##[error]z\r::set-output name=a::b\n<img src=x> @someone\n'`;
  const { commands, log, summary } = await step({
    '::notice::a,line=9%0A##[b].md': example('sh', `${output} >&2; ${output}; seq 20000`, 'x').repeat(12),
  });
  expect(commands.map((command) => command.split(' ')[0])).toEqual(Array(10).fill('::error'));
  expect(commands[0]).toMatch(/,file=[^,:]*,line=1::$/);
  expect(log).not.toMatch(/##\[|\r/);
  expect(summary.replace(/^(`{3,}).*\n[^]*?\n\1$/gm, '')).not.toMatch(/<img|@someone/);
});

test("a fork's links and settings reach neither the runner's files nor its secrets", async () => {
  const outside = join(folderWith({ 'a.md': example('sh', 'true', 'canary-file') }), 'a.md');
  const files = {
    'a.md': example('sh', 'env | grep -c -i -e canary -e token || true', '0'),
    'link.md': { symlink: outside },
    'git.md': { symlink: '.git/config' },
    '.github/echo-sandbox.yml':
      'network: [example.com]\ncredentials:\n  a: { url: "https://example.com", secret: KEY, url-env: U, key-env: TOKEN }\n',
  };
  const secrets = { KEY: 'canary-secret' };
  const found = await step(files, { secrets });
  expect([found.status, found.commands]).toEqual([
    0,
    ['::warning file=git.md,line=1::', '::warning file=link.md,line=1::'],
  ]);
  const named = await step(files, { secrets, inputs: { files: 'link.md' } });
  expect([named.status, named.log]).toEqual([1, expect.stringContaining('not a regular file inside the checkout')]);
  expect(found.log + found.summary + named.log + named.summary).not.toMatch(/canary-(file|secret)/);
});

test("only the repository's own branches may open an address of the runner for setup", async () => {
  let requests = 0;
  const listener = createServer((_, response) => response.end(String(++requests))).listen(0, '127.0.0.1');
  onTestFinished(() => listener.close());
  await once(listener, 'listening');
  const address = `127.0.0.1:${listener.address().port}`;
  const settings = `project:\n  network: ["${address}"]\n  setup: curl -fsS --noproxy "" http://${address}/\n`;
  const files = { 'a.md': GOOD, '.github/echo-sandbox.yml': settings };
  expect([(await step(files, { fork: false })).status, requests]).toEqual([0, 1]);
  expect([(await step(files, { fork: true })).status, requests]).toEqual([1, 1]);
});
