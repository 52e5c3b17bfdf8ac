import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { checkReplaceable } from '../../src/flow/results';
import { CLI, cli, folderWith, run } from '../support/cli';

const runInto = (cwd, file) => cli(['run', file, '--no-witness', '--out', '.'], { cwd });
const textOf = (...path) => readFileSync(join(...path), 'utf8');

test.for([
  ['stdout', 'mine'],
  ['receipt.json', '{ "runs": [], "total": 5 }'],
  ['files/data.csv', 'mine'],
  ['run-1/stderr', 'mine'],
])("--out refuses to replace a user's %s", async ([path, text]) => {
  const cwd = folderWith({ 'a.sh': 'echo new >data.csv', [path]: text });
  expect(await runInto(cwd, 'a.sh')).toMatchObject({ status: 125, stdout: '', stderr: expect.stringContaining(path) });
  expect([textOf(cwd, path), readdirSync(cwd).length]).toEqual([text, 2]);
});

test('--out replaces our own results whole, keeps them through a kill, and stops once one is edited', async () => {
  const cwd = folderWith({ 'a.sh': 'echo a; echo a >a', 'b.sh': 'echo b; echo b >b', 'slow.sh': 'echo slow; sleep 9' });
  await runInto(cwd, 'a.sh');
  const before = textOf(cwd, 'receipt.json');

  const slow = spawn(process.execPath, [CLI, 'run', 'slow.sh', '--out', '.'], { cwd, stdio: 'ignore' });
  const draft = () => readdirSync(cwd).find((name) => name.startsWith('.echo-sandbox'));
  await vi.waitFor(() => expect(textOf(cwd, draft(), 'stdout')).toBe('slow\n'), 30_000);
  slow.kill('SIGKILL');
  await once(slow, 'exit');
  expect([textOf(cwd, 'receipt.json'), textOf(cwd, 'stdout')]).toEqual([before, 'a\n']);

  expect((await cli(['verify', 'receipt.json', '--yes', '--out', '.'], { cwd })).status).toBe(0);
  expect((await runInto(cwd, 'b.sh')).status).toBe(0);
  expect([textOf(cwd, 'stdout'), readdirSync(join(cwd, 'files')), draft()]).toEqual(['b\n', ['b'], undefined]);

  writeFileSync(join(cwd, 'files/b'), 'edited');
  expect([(await runInto(cwd, 'a.sh')).status, textOf(cwd, 'files/b')]).toEqual([125, 'edited']);
});

test('--out writes through no link, and into no .git', async () => {
  const [cwd, elsewhere] = [folderWith({ 'a.sh': 'echo a >a', '.git/HEAD': '' }), folderWith()];
  symlinkSync(elsewhere, join(cwd, 'files'));
  expect([(await runInto(cwd, 'a.sh')).status, readdirSync(elsewhere)]).toEqual([125, []]);
  const { status } = await cli(['run', 'a.sh', '--out', '.git'], { cwd });
  expect([status, existsSync(join(cwd, '.git/stdout'))]).toEqual([125, false]);
});

test('an output file may replace only nothing, or an earlier output', () => {
  const folder = folderWith({ empty: '', ours: 'ours', 'app.py': 'print(1)' });
  symlinkSync('nowhere', join(folder, 'link'));
  const check = (name) => () => checkReplaceable(join(folder, name), '--junit', (text) => text === 'ours');
  for (const name of ['absent', 'empty', 'ours']) check(name)();
  for (const name of ['app.py', 'link', '.']) expect(check(name)).toThrow('would overwrite');
});

test.for([
  'run a.sh --json --no-witness >/dev/full',
  '--help >/dev/full',
  // A file that can take only the first kilobyte.
  'run --help >short',
])('`%s` is our failure, in a sentence', async (line) => {
  const script = `${line.endsWith('short') ? 'trap "" XFSZ; ulimit -f 1;' : ''} "$0" "$1" ${line}`;
  const result = await run('bash', ['-c', script, process.execPath, CLI], { cwd: folderWith({ 'a.sh': 'exit 3' }) });
  expect(result).toMatchObject({
    status: 125,
    stderr: expect.stringMatching(/^echo-sandbox: The output could not.*\n$/),
  });
});
