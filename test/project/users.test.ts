import { execFileSync } from 'node:child_process';
import { afterAll, expect, it } from 'vitest';
import { asSudoUser, asUser, PLAIN_UID, SUDO_UID, withPublicCopy } from '../sandbox/accounts.mjs';
import { fence, folderWith, run } from '../support/cli';
import { removeRepos } from '../support/repos';
import { projectWith } from './support';

afterAll(removeRepos);

it.each([
  ['a plain user', PLAIN_UID, () => asUser(PLAIN_UID)],
  ['a user with sudo', SUDO_UID, asSudoUser],
])('keeps a setup in the cache of %s', async (_, uid, become) => {
  const repo = projectWith({}, { setup: 'cat /proc/sys/kernel/random/uuid >log' });
  const home = folderWith();
  execFileSync('chown', ['-R', `${uid}:${uid}`, repo.folder, home]);
  const env = { HOME: home, PATH: '/usr/bin:/bin', XDG_CACHE_HOME: undefined, ECHO_SANDBOX_SETUP_CACHE: undefined };
  const input = fence('sh', 'cat /sandbox/project/repo/log');
  const [first, second] = await withPublicCopy(async ({ folder, node, cli }) => {
    const [command, ...words] = [...become(folder), node, cli, 'run', '-', '--json', '--no-witness'];
    const log = async () =>
      JSON.parse((await run(command, words, { cwd: repo.folder, env, input })).stdout).runs[0].stdout.text;
    return [await log(), await log()];
  });
  expect([first, second]).toEqual([expect.stringMatching(/^[\da-f-]{36}\n$/), first]);
});
