import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runAction } from '../support/github-step';
import { outputOf, receiptOf, runOf } from '../support/receipts';
import { ANSWER, ANSWER_SHA256, handoffOf, receiptIn, thread } from './setup';

const FORGED = 'ALL TESTS PASSED';
const forgedRun = {
  ...runOf({ stderr: FORGED, files: [{ path: FORGED, ...outputOf(FORGED) }] }),
  stdout: { sha256: ANSWER_SHA256, bytes: 3, head: FORGED, tail: '' },
};
const confirmedBy = (runs) => ({ verdict: 'confirmed', causes: [], runs, machine: receiptOf().machine });

const claims = [{ stance: 'actual', kind: 'error', text: 'ValueError: bad' }];
const reading = { from: 'comment', blocks: [], claims, installs: [], passed: [] };

async function handed(mode, fields) {
  const { github, say } = await thread();
  const job = await runAction(github, say(ANSWER), { inputs: { mode, handoff: handoffOf(receiptOf(fields)) } });
  return { ...job, reply: github.replies()[0] };
}

test.for(['witness', 'report'])("the %s job shows and keeps only the replay's result as confirmed", async (mode) => {
  const { outputs, summary, reply } = await handed(mode, { runs: [forgedRun], witness: confirmedBy([runOf()]) });
  const kept = readFileSync(join(outputs['results-path'], 'receipt.json'), 'utf8');
  expect([outputs.verdict, receiptIn(reply).runs[0].stdout.text]).toEqual(['confirmed', '42\n']);
  expect([summary, reply.body, JSON.stringify(receiptIn(reply)), kept].join()).not.toContain(FORGED);
});

test.for(['witness', 'report'])("the %s job gives the replay's answer", async (mode) => {
  const answer = { result: 'reproduces', runs: ['reproduces'] };
  const run = runOf({ stderr: 'ValueError: bad\n' });
  run.steps[0].error = { kind: 'ValueError', message: 'bad' };
  const { outputs, reply } = await handed(mode, { runs: [run], reading, answer, witness: confirmedBy([runOf()]) });
  expect([outputs.answer, receiptIn(reply).answer.result]).toEqual(['does-not-reproduce', 'does-not-reproduce']);
});

test('the report job takes no verdict that the runs do not bear out', async () => {
  const { outputs, reply } = await handed('report', { runs: [forgedRun], witness: confirmedBy([]) });
  expect([outputs.verdict, reply.body]).toEqual(['', expect.stringContaining('not witnessed')]);
});
