import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { cli, fence, folderWith } from '../support/cli';
import { makeRepo, removeRepos } from '../support/repos';
import { serve } from '../support/server';
import { answerOnGitHub, printedIn, projectWith, runIn, settings } from './support';

afterAll(removeRepos);

const SHOW_LOG = fence('sh', 'cat /sandbox/project/repo/log');
const fingerprint = (folder) =>
  execFileSync('sh', ['-c', 'find . -type f -printf "%p %T@ %s\\n" | sort'], { cwd: folder, encoding: 'utf8' });

it("runs setup in bash at the project's root, with tags, a home and a virtualenv, and no token", async () => {
  const setup = `{ echo "\${BASH_VERSION:+bash} $PWD"; git describe; git status -s -uno; touch ~/made; command -v python pip
    cat ../.git/config; env; } >../log`;
  const repo = makeRepo([{ tag: 'v1.2', files: { 'lib/a': '', ...settings({ path: 'lib', setup }) } }, {}]);
  const { receipt } = await answerOnGitHub(repo, SHOW_LOG, '/run');
  const lines = receipt.runs[0].stdout.text.split('\n');
  expect(lines.slice(0, 4)).toEqual([
    'bash /sandbox/project/repo/lib',
    `v1.2-1-g${repo.shas[1].slice(0, 7)}`,
    '/sandbox/project/venv/bin/python',
    '/sandbox/project/venv/bin/pip',
  ]);
  expect(lines.join('\n')).not.toMatch(/ghs_|authorization|127\.0\.0\.1/i);
  expect(receipt.witness.verdict).toBe('confirmed');
});

it('gives the snippet what setup made, read-only, and sets up once for the run and its witness', async () => {
  const repo = projectWith({}, { setup: 'date +%N >log; echo kept >~/note; git gc -q' });
  const before = fingerprint(repo.folder);
  const snippet =
    'cd /sandbox/project; cat home/note repo/log; for f in repo/log home/x venv/x; do touch $f 2>&1; done; true';
  const { run, receipt } = await runIn(repo, fence('sh', snippet), []);
  expect(run.stdout.text).toMatch(/^kept\n\d+\n(.*Read-only file system\n){3}$/);
  expect(receipt.witness.verdict).toBe('confirmed');
  expect(fingerprint(repo.folder)).toBe(before);
});

it.each([
  ['an early line that fails', { setup: 'seq 5000; echo no luck >&2\nfalse\ntrue' }, /5000\nno luck\n.*exit 1/],
  ['a limit', { setup: 'sleep 100', limits: { timeout: '3s' } }, /timeout limit of 3s.*project\.limits\.timeout/],
  ['a missing folder', { path: 'nowhere' }, /no folder nowhere/],
])('is setup-failed, with the end of the log, after %s', async (_, project, log) => {
  const { run, status } = await runIn(projectWith({}, project), fence('sh', 'echo never'));
  expect(run).toMatchObject({ status: 'setup-failed', setupLog: expect.stringMatching(log), stdout: { bytes: 0 } });
  expect(status).toBe(125);
});

it('opens only project.network, and only to setup', async () => {
  const answer = (_, response) => response.end('reached\n');
  const [listed, other] = [await serve(answer), await serve(answer)];
  const withSetup = (url) => projectWith({}, { setup: `curl -fsS ${url} >log`, network: [listed.host] });
  const snippet = fence('sh', `cat /sandbox/project/repo/log; curl -fs ${listed.url} || echo offline`);
  expect(await printedIn(withSetup(listed.url), snippet)).toBe('reached\noffline\n');
  expect(await printedIn(withSetup(other.url), snippet)).toMatch(`project.network does not list them: ${other.host}`);
});

it('runs no hook or filter on the host, and follows no link there', async () => {
  const outside = folderWith({ secret: 'hidden' });
  const repo = projectWith(
    {
      '.gitattributes': '* filter=spy',
      leak: { symlink: `${outside}/secret` },
      'package.json': { symlink: `${outside}/secret` },
    },
    { setup: `git config core.fsmonitor "touch ${outside}/ran"` },
  );
  const spy = `touch ${outside}/ran; cat`;
  for (const key of ['core.fsmonitor', 'filter.spy.smudge', 'filter.spy.clean']) repo.git('config', key, spy);
  const printed = await printedIn(repo, fence('sh', 'cat /sandbox/project/repo/leak'));
  expect(printed).not.toContain('hidden');
  expect(printed).toMatch(/no such file/i);
  expect(existsSync(`${outside}/ran`)).toBe(false);
  repo.git('status');
  expect(existsSync(`${outside}/ran`)).toBe(true);
});

it("shows a commit's setup nothing of other branches or of uncommitted work", async () => {
  const repo = makeRepo([
    { name: 'root', files: { note: 'committed\n', ...settings() } },
    { name: 'private', branch: 'private', from: 'root', tag: 'later', files: { note: 'private' } },
  ]);
  writeFileSync(`${repo.folder}/note`, 'edited');
  const snippet = `cd /sandbox/project/repo; cat note; git tag; git cat-file -e ${repo.sha.private} || echo absent`;
  expect(await printedIn(repo, fence('sh', snippet), ['--no-witness', '--ref', 'HEAD'])).toBe('committed\nabsent\n');
});

it('gives doc tests the work tree as it stands, set up once', async () => {
  const outside = folderWith({ inner: 'hidden' });
  const repo = projectWith(
    { '.gitignore': 'ignored', edited: 'old\n', deleted: '', 'moved/inner': '', 'bin/tool': '#!/bin/sh\necho tool' },
    { setup: 'true' },
  );
  const at = (path) => `${repo.folder}/${path}`;
  appendFileSync(at('edited'), 'new\n');
  mkdirSync(at('ignored'));
  writeFileSync(at('ignored/x'), '');
  writeFileSync(at('un tracked é'), '');
  for (const path of ['deleted', 'moved']) rmSync(at(path), { recursive: true });
  symlinkSync(outside, at('moved'));
  const examples = [
    ['ls /sandbox/project/repo', 'README.md\nbin\nedited\nmoved\nun tracked é'],
    [
      'tool; cd /sandbox/project/repo; cat edited; cat moved/inner 2>/dev/null; git diff --name-only edited',
      'tool\nold\nnew\nedited',
    ],
  ];
  writeFileSync(
    at('README.md'),
    examples.map(([code, output]) => fence('sh', code) + fence('output', output)).join('\n'),
  );
  const before = fingerprint(repo.folder);
  const { status, stdout, stderr } = await cli(['test', 'README.md', '--yes'], { cwd: repo.folder });
  expect(status, stdout + stderr).toBe(0);
  expect(stderr.match(/Setting up the work tree/g)).toHaveLength(1);
  expect(fingerprint(repo.folder)).toBe(before);
});

it.each([
  ['lib/calc.rb', 'module Calc\n  VERSION = "1.2.3"\nend', ['1.2.3']],
  ['calc.h', '#define CALC_VERSION "1.2.3-rc1"', ['1.2.3-rc1']],
  ['bin/calc', 'case $1 in --version) echo "calc 1.2.3" ;; esac', ['1.2.3']],
  ['calc.c', '// Since version 1.2.3\nconst char *PROTOCOL_VERSION = "2.0.0";', []],
])('finds the version that %s states', async (path, text, versions) => {
  expect((await runIn(projectWith({ [path]: text }), fence('sh', 'true'))).run.project.versions).toEqual(versions);
});
