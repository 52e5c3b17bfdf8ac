import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../src/settings/limits';
import { folderWith } from '../support/cli';
import { READ } from '../support/github';
import { runAction } from '../support/github-step';
import { removeRepos } from '../support/repos';
import { calc, repository } from './setup';

afterAll(removeRepos);

const HISTORY = [calc('bug', 'echo -1'), calc('cure', 'echo 5', { branch: 'cure', from: 'bug' })];
const CLAIM = { after: '\nExpected output:\n```\n5\n```\n' };
/** Makes a wait of five minutes, and no other, end on SIGUSR2. */
const SHORTEN_WAIT = `const timers = require('node:timers/promises');
const { setTimeout } = timers;
timers.setTimeout = (ms, value, options) =>
  ms === 300_000 ? new Promise((done) => process.once('SIGUSR2', () => done(value))) : setTimeout(ms, value, options);`;

const alsoFixedIn = ({ summary }) =>
  [...(/also fixes.*/.exec(summary)?.[0] ?? '').matchAll(/issues\/(\d+)/g)].map(([, number]) => Number(number));

test('only the newest 20 issues are tried, and none that needs the network', async () => {
  const { report, copy, check } = await repository(HISTORY, 'project: {}\nnetwork: [example.test]');
  const tooOld = await report('calc', CLAIM);
  const twentieth = copy(tooOld);
  // Over the ceiling, so that trying them costs nothing.
  const limits = { ...DEFAULT_LIMITS, timeoutMs: 3_600_000 };
  for (let count = 0; count < 19; count++) copy(tooOld, { request: { limits } });
  copy(tooOld, { request: { network: ['example.test'] } });
  const result = await check('Tidy up', 'cure');
  expect([result.status, alsoFixedIn(result)]).toEqual([0, [twentieth.number]]);
});

test("after five minutes the step ends with what it has found, and it uses the check's own setups", async () => {
  const { github, report, copy, pullEvent } = await repository(HISTORY, 'project: { setup: "true" }');
  const named = await report('calc', CLAIM);
  const files = [{ path: 'main.sh', text: 'sleep 97.531; calc\n' }];
  copy(named, { request: { files, limits: { ...DEFAULT_LIMITS, timeoutMs: 120_000 } } });
  const quick = copy(named);

  let child;
  const running = runAction(github, pullEvent(`Fixes #${named.number}`, 'cure'), {
    inputs: { mode: 'recheck' },
    permissions: READ,
    env: { NODE_OPTIONS: `--require ${join(folderWith({ 'wait.cjs': SHORTEN_WAIT }), 'wait.cjs')}` },
    onStart: (started) => (child = started),
  });
  const isSleeping = () => /^sleep 97\.531$/m.test(execFileSync('ps', ['-eo', 'args'], { encoding: 'utf8' }));
  await expect.poll(isSleeping, { timeout: 90_000, interval: 200 }).toBe(true);
  child.kill('SIGUSR2');
  const result = await running;
  expect([result.status, result.outputs.answer, alsoFixedIn(result)]).toEqual([0, 'fixed', [quick.number]]);
  expect([result.log.includes('ran out of time'), result.log.match(/Setting up/g).length]).toEqual([true, 2]);
  await expect.poll(isSleeping, { timeout: 10_000 }).toBe(false);
});
