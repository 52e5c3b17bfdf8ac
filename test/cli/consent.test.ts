import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CLI, cli, fence, folderWith, run } from '../support/cli';
import { makeRepo, removeRepos } from '../support/repos';
import { serve } from '../support/server';

afterAll(removeRepos);

const SETTINGS = '.github/echo-sandbox.yml';
const PAGE = fence('sh', 'echo 42') + fence('output', '42');
const setupReaching = ({ host, url }) => `project: { network: ["${host}"], setup: 'curl -fsS --noproxy "" ${url}' }`;

/** A checkout with these settings, for a user who has agreed to nothing. */
function checkout(settings, env = { XDG_CACHE_HOME: folderWith(), KEY: 'canary-0123456789' }) {
  const repo = makeRepo([{ files: { 'a.md': PAGE, [SETTINGS]: settings } }]);
  const options = { cwd: repo.folder, env };
  const change = (text) => writeFileSync(join(repo.folder, SETTINGS), text);
  return { ...repo, options, change, ours: (line) => cli(line.split(' '), options) };
}

const asked = (words) => ({ status: 125, stderr: expect.stringContaining(words) });

test('setup reaches a host only once the user has agreed to it, in that repository', async () => {
  const listener = await serve((_, response) => response.end());
  const { ours, change, options, git } = checkout(setupReaching(listener));
  for (const line of ['test', 'run a.md']) expect(await ours(line)).toMatchObject(asked(listener.host));
  expect(listener.requests).toEqual([]);

  // `script` gives it a terminal.
  const typing = (input) =>
    run('script', ['-qec', `${process.execPath} ${CLI} test`, '/dev/null'], { ...options, input });
  expect([(await typing('n\n')).status, listener.requests.length]).toEqual([125, 0]);
  expect([(await typing('y\n')).status, listener.requests.length]).toEqual([0, 1]);
  expect((await ours('test')).status).toBe(0);
  expect(git('status', '--porcelain', '--ignored')).toBe('');

  expect(await checkout(setupReaching(listener), options.env).ours('test')).toMatchObject(asked(listener.host));
  change(setupReaching(listener).replace('"]', '", "127.0.0.1:9"]'));
  const { stderr } = await ours('test');
  expect([stderr.includes('127.0.0.1:9`'), stderr.includes(listener.host)]).toEqual([true, false]);
});

test('--net and --use ask for the entries that they open, and again when one changes', async () => {
  const api = await serve((_, response) => response.end());
  const settings = (secret) =>
    `network: ["${api.host}"]\ncredentials: { llm: { url: "${api.url}", secret: ${secret}, url-env: U, key-env: K } }`;
  const { ours, change } = checkout(settings('KEY'));
  expect((await ours('run a.md --no-witness')).status).toBe(0);
  expect((await ours('run a.md --net --dry-run')).status).toBe(0);
  for (const line of ['run a.md --net', 'exec --net true']) expect(await ours(line)).toMatchObject(asked(api.host));
  for (const line of ['run a.md --use llm', 'exec --use llm true']) {
    expect(await ours(line)).toMatchObject(asked(`\`KEY\` to \`${api.url}/\``));
  }
  expect((await ours(`exec --net --config ${SETTINGS} true`)).status).toBe(0);
  expect((await ours('exec --use llm --yes true')).status).toBe(0);
  expect((await ours('exec --use llm true')).status).toBe(0);
  expect(await ours('exec --net true')).toMatchObject(asked(api.host));
  change(settings('HOME'));
  expect(await ours('exec --use llm true')).toMatchObject(asked('`HOME`'));
});
