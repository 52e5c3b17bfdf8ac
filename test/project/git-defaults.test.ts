import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { openRemote } from '../../src/project/git/remote';
import { readCommit } from '../../src/project/tree/commit';
import { writeSnapshot } from '../../src/project/tree/snapshot';
import { folderWith, ROOT } from '../support/cli';
import { makeRepo, removeRepos, serveRepos } from '../support/repos';

afterAll(removeRepos);

// The sandbox has the system's git, so the script runs on the host here, on a repository of our own.
it.each([
  ['sha1', 'sha256'],
  ['sha256', 'sha1'],
])('fetches and checks out a %s repository where git defaults to %s and reftable', async (hash, usual) => {
  const folder = folderWith({ config: `[init]\ndefaultObjectFormat = ${usual}\ndefaultRefFormat = reftable\n` });
  const env = { PATH: `${process.env.TEST_TOOLS}/envs/git/bin:/usr/bin:/bin`, GIT_CONFIG_GLOBAL: `${folder}/config` };
  const shell = (script) => execFileSync('sh', ['-ec', script], { cwd: folder, env, encoding: 'utf8' });
  expect(shell('git init -q new; git -C new rev-parse --show-object-format --show-ref-format')).toBe(
    `${usual}\nreftable\n`,
  );

  const repo = makeRepo([{ tag: 'v1', files: { value: 'here\n' } }], { hash });
  const { url } = await serveRepos({ '/app': repo });
  const repository = await openRemote({ url: `${url}/app` }, { env, newFolder: () => folderWith() });
  mkdirSync(`${folder}/snapshot`);
  await writeSnapshot(await readCommit(repository, repo.shas[0]), { folder: `${folder}/snapshot`, maxBytes: 1e6, env });
  expect(shell(`sh ${ROOT}/src/project/tree/checkout.sh .; cd repo; cat value; git describe`)).toBe('here\nv1\n');
});
