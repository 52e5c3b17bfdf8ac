import { expect, test } from 'vitest';
import { parseSettings } from '../../src/settings/parse';
import { admit, narrowed } from '../../src/witness/admit';
import { verdictOf, overall } from '../../src/witness/verdict';
import { receiptOf, runOf } from '../support/receipts';

const cut = (status) => ({ status, exitCode: null });

test.each([
  ['the same', {}, {}, 'confirmed'],
  ['another stderr', {}, { stderr: 'x' }, 'confirmed'],
  ['another stdout', {}, { stdout: 'x' }, 'differs'],
  ['another exit code', { status: 'failed', exitCode: 1 }, { status: 'failed', exitCode: 2 }, 'differs'],
  ['two timeouts', cut('timeout'), cut('timeout'), 'inconclusive'],
  [
    'a timeout after a failed step',
    { status: 'failed', steps: [{ status: 'failed' }, cut('timeout')] },
    { status: 'failed', stdout: 'x' },
    'inconclusive',
  ],
  ['a witness out of memory', {}, cut('out-of-memory'), 'inconclusive'],
  ['two outputs cut at the same byte', cut('output-limit'), cut('output-limit'), 'confirmed'],
  ["a witness's failed setup", {}, cut('setup-failed'), 'inconclusive'],
])('%s', (_, run, replay, verdict) => {
  const judgement = verdictOf(runOf(run), runOf(replay));
  expect([judgement.verdict, judgement.reason !== undefined]).toEqual([verdict, verdict === 'inconclusive']);
});

test('differs beats inconclusive, which beats confirmed', () => {
  const of = (...verdicts) => overall(verdicts.map((verdict) => ({ verdict }))).verdict;
  expect(of('inconclusive', 'differs', 'confirmed')).toBe('differs');
  expect(of('confirmed', 'inconclusive')).toBe('inconclusive');
});

const settings = parseSettings('network: ["*.example.test"]\nproject: { network: [npm] }', 'test');
const { request } = receiptOf();
const project = { path: '.', network: ['npm', 'other.test'], limits: { ...request.limits, timeoutMs: 9e9 } };
const longTurn = { ...request, limits: { ...request.limits, timeoutMs: 9e9 } };

test.each([
  [{ network: ['other.test'] }, 'the host `other.test`'],
  [{ project }, 'the host `other.test`'],
  [{ credentials: [{ name: 'constructor' }] }, 'the credential `constructor`'],
  [{ earlier: [longTurn] }, 'over the ceiling of 10m'],
  [{ variants: Array(9).fill({}) }, '9 runs'],
])('a job does not admit %j', (changes, words) => {
  expect(() => admit({ ...request, ...changes }, settings)).toThrow(words);
});

test('a replay gets only the hosts and setup limits that its own settings grant', () => {
  expect(narrowed({ ...request, network: ['a.example.test', 'other.test'], project }, settings)).toMatchObject({
    network: ['a.example.test'],
    project: { network: ['npm'], limits: { timeoutMs: 600_000 } },
  });
});
