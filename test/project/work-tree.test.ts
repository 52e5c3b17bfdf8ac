import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { absentFrom } from '../../src/project/tree/absent';
import { CLI, cli, fence, folderWith, run } from '../support/cli';
import { makeRepo, removeRepos } from '../support/repos';
import { printedIn, projectWith, runIn } from './support';

afterAll(removeRepos);

const SHOW = fence('sh', 'cat /sandbox/project/repo/lib/answer');

function write(repo, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(`${repo.folder}/${path}`), { recursive: true });
    writeFileSync(`${repo.folder}/${path}`, text);
  }
}

it('runs HEAD while only the report is new, and the work tree once a file is edited', async () => {
  const repo = projectWith({ 'lib/answer': 'bug\n' });
  const env = { ECHO_SANDBOX_SETUP_CACHE: folderWith() };
  write(repo, { 'report.md': SHOW });
  const saved = async () => {
    const command = `"${process.execPath}" "${CLI}" run report.md --json --no-witness >receipt.json`;
    await run('sh', ['-c', command], { cwd: repo.folder, env });
    return JSON.parse(readFileSync(`${repo.folder}/receipt.json`, 'utf8'));
  };
  const verified = () => cli(['verify', 'receipt.json', '--yes'], { cwd: repo.folder, env });
  expect((await saved()).request.variants).toEqual([{ commit: repo.shas[0] }]);

  write(repo, { 'lib/answer': 'fixed\n' });
  const { request, runs } = await saved();
  expect([request.variants, runs[0].commit, runs[0].stdout.text]).toEqual([
    [{ workTree: expect.any(String) }],
    undefined,
    'fixed\n',
  ]);
  expect((await verified()).status).toBe(0);
  expect(await printedIn(repo, SHOW, ['--no-witness', '--ref', 'HEAD'], env)).toBe('bug\n');

  write(repo, { 'lib/answer': 'other\n' });
  expect(await verified()).toMatchObject({ status: 2, stdout: expect.stringContaining('uncommitted changes') });
  expect((await saved()).runs[0].stdout.text).toBe('other\n');
});

it.each([
  ["setup's", { setup: 'true', network: ['example.test'] }, {}, []],
  ["the run's", {}, { network: ['example.test'] }, ['--net']],
])(
  'keeps untracked files out of a sandbox with %s network, but for one that is named',
  async (_, project, rest, flags) => {
    const repo = projectWith({ 'lib/old.py': '' }, project, rest);
    const nested = makeRepo([{ files: { key: 'secret' } }]);
    repo.git('clone', '-q', nested.folder, 'private');
    repo.git('update-index', '--add', '--cacheinfo', `160000,${nested.shas[0]},private`);
    const report = fence('sh', "cd /sandbox/project/repo; find . -path './.git*' -prune -o -type f -print | sort");
    write(repo, { '.env': 'secret', 'lib/new.py': '', 'lib/added.py': '', 'report.md': report });
    repo.git('add', 'lib/added.py');
    const { stdout } = await cli(['run', 'report.md', '--json', '--yes', '--no-witness', ...flags], {
      cwd: repo.folder,
    });
    const { runs, answer } = JSON.parse(stdout);
    expect(runs[0].stdout.text).toBe('./lib/added.py\n./lib/old.py\n./report.md\n');
    expect(runs[0].absent).toEqual([
      { path: 'lib/new.py', kind: 'untracked', couldMatter: true },
      { path: 'private/key', kind: 'untracked', couldMatter: false },
      { path: '.env', kind: 'untracked', couldMatter: false },
    ]);
    expect(answer.result).toBe('cannot-tell');
  },
);

it('takes untracked files where there is no network', async () => {
  const repo = projectWith({});
  write(repo, { 'lib/answer': 'new\n' });
  expect((await runIn(repo, SHOW)).run).toMatchObject({ stdout: { text: 'new\n' } });
});

it.each([
  ['untracked', 'helper.py', true],
  ['untracked', 'calc/table.json', true],
  ['untracked', 'package-lock.json', true],
  ['untracked', 'rates.csv', true],
  ['untracked', 'notes.txt', false],
  ['untracked', 'calc/.env', false],
  ['untracked', 'tests/test_new.py', false],
  ['submodule', 'vendor/zlib', true],
  ['submodule', 'docs/theme', false],
  ['submodule', 'tests/suite', true],
  ['lfs', 'models/weights.bin', true],
  ['lfs', 'logo.png', false],
])('says whether the %s %s could matter', (kind, path, couldMatter) => {
  const request = { files: [{ text: 'load("rates.csv", "tests/suite/a")' }], project: { path: '.' } };
  const checkout = { missing: [{ kind, path }], paths: ['calc/__init__.py', 'tests/test_old.py'] };
  expect(absentFrom(checkout, request)).toEqual([{ kind, path, couldMatter }]);
});

it('takes from HEAD what a sparse checkout leaves out', async () => {
  const repo = projectWith({ 'lib/answer': 'far\n', 'app/main': '' });
  repo.git('sparse-checkout', 'set', 'app', '.github');
  write(repo, { 'app/main': 'edited\n' });
  expect(await printedIn(repo, fence('sh', 'cd /sandbox/project/repo; cat app/main lib/answer'))).toBe('edited\nfar\n');
});
