// One real run of each main feature, with nothing but Node, a shell and git, and as any user.
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { hostOf, SECRET } from '../bridge/support';
import { cli, fence, folderWith, receiptFor } from '../support/cli';
import { plantedRegression, removeRepos } from '../support/repos';

afterAll(removeRepos);

test('a run is witnessed, and its receipt verifies', async () => {
  const receipt = await receiptFor(fence('js', 'console.log(6 * 7)'));
  expect([receipt.runs[0].stdout.text, receipt.witness.verdict]).toEqual(['42\n', 'confirmed']);
  expect((await cli(['verify', '-', '--yes'], { input: JSON.stringify(receipt) })).status).toBe(0);
});

test("a program reaches none of the host's files, variables or ports, and stops at its time limit", async () => {
  const canary = join(folderWith({ canary: '' }), 'canary');
  const host = await hostOf(createServer((_, response) => response.end()));
  const code = `console.log(require('fs').existsSync('${canary}'), process.env.CANARY);
    fetch('http://${host}').catch((error) => console.log(error.cause.code));`;
  const args = ['exec', process.execPath, '-e', code];
  expect((await cli(args, { env: { CANARY: '1' } })).stdout).toBe('false undefined\nECONNREFUSED\n');
  expect((await cli(['exec', '--timeout', '200ms', 'sleep', '600'])).status).toBe(124);
});

test('a program calls an API with a key that it never sees', async () => {
  const seen = [];
  const echo = ({ headers }, response) => response.end(seen.push(headers.authorization) && headers.authorization);
  const api = { url: `http://${await hostOf(createServer(echo))}`, secret: 'KEY', 'url-env': 'API', 'key-env': 'KEY' };
  const cwd = folderWith({ 'settings.yml': JSON.stringify({ credentials: { api } }) });
  const code = fence('js', 'console.log(await (await fetch(process.env.API)).text())');
  const env = { KEY: SECRET, no_proxy: '*' };
  const { runs, witness } = await receiptFor(code, ['--use', 'api', '--config', 'settings.yml'], { cwd, env });
  expect([runs[0].stdout.text, witness.verdict, seen]).toEqual([
    'Bearer [secret]\n',
    'confirmed',
    [`Bearer ${SECRET}`],
  ]);
});

test('a report reproduces, and bisection finds the commit that broke it', async () => {
  const { folder: cwd, sha } = plantedRegression('node');
  const report = fence('js', "const calc = require('@acme/calc');\ncalc.add(2, 3); // expected: 5, actual: -1");
  expect((await receiptFor(report, [], { cwd })).answer.result).toBe('reproduces');
  expect((await receiptFor(report, ['--bisect', 'v1.0.0..main'], { cwd })).bisect.commit).toBe(sha.culprit);
});

test('a doc test fails on the example that is wrong', async () => {
  const example = (shown) => `${fence('sh', 'echo 42')}\n${fence('output', shown)}`;
  const cwd = folderWith({ 'right.md': example('42'), 'wrong.md': example('41') });
  const statusOf = async (page) => (await cli(['test', page, '--yes'], { cwd })).status;
  expect([await statusOf('right.md'), await statusOf('wrong.md')]).toEqual([0, 1]);
});
