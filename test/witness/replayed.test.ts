import { expect, test } from 'vitest';
import { shortenOutput } from '../../src/receipt/output';
import { asWitnessed, withCheckedBisection, withReplayedRuns } from '../../src/witness/replayed';
import { outputOf, receiptOf, runOf } from '../support/receipts';

const file = (path, text = '') => ({ path, ...outputOf(text) });
const witnessed = (runs, replays, rest = {}) =>
  receiptOf({ runs, witness: { verdict: 'confirmed', causes: [], runs: replays }, ...rest });
const { sha256 } = outputOf('42\n');

test.each([
  ['an excerpt', { stdout: { sha256, bytes: 3, head: 'ALL TESTS PASSED', tail: '' } }, ['stdout']],
  ['a size', { stdout: { sha256, bytes: 9000, head: '42\n', tail: '' } }, ['stdout']],
  ['stderr', { stderr: outputOf('ValueError') }, ['stderr']],
  ['a file', { files: [file('a', 'forged')] }, ['files/a']],
  ['a file that was never made', { files: [file('a'), file('passed')] }, ['files']],
  ['a file left off the list', { files: [] }, ['files/a']],
  ["a step's error", { steps: [{ status: 'ok', error: { kind: 'ValueError', message: '' } }] }, undefined],
  ["the project's versions", { project: { names: [], versions: ['42'] } }, undefined],
  ['what was spent', { spending: [] }, undefined],
])('%s comes from the replay', (_, forged, replaced) => {
  const replay = runOf({ files: [file('a')] });
  const { runs, witness } = withReplayedRuns(witnessed([{ ...replay, ...forged }], [replay]));
  expect([runs, witness.replaced]).toEqual([[replay], replaced]);
});

test.each([['x'.repeat(999) + 'y'], ['z'.repeat(2 ** 21) + 'y'], [Buffer.alloc(20_000, 0xff)]])(
  'a record that was only shortened is no difference (%#)',
  (stdout) => {
    const replay = runOf({ stdout, files: [file('a'), file('b')] });
    const run = { ...replay, stdout: shortenOutput(replay.stdout, 200), files: [file('a')], filesOmitted: 1 };
    expect(withReplayedRuns(witnessed([run], [replay])).witness.replaced).toBeUndefined();
  },
);

test('a run that differs stays, to be compared with its replay', () => {
  const runs = [runOf({ stdout: '41\n' })];
  expect(withReplayedRuns(witnessed(runs, [runOf()])).runs).toEqual(runs);
});

test('`confirmed` needs an agreeing replay of every run', () => {
  const replays = [[runOf(), runOf()], [runOf()], [runOf(), runOf({ stdout: '41\n' })]];
  expect(replays.map((list) => asWitnessed(witnessed([runOf(), runOf()], list)).witness?.verdict)).toEqual([
    'confirmed',
    undefined,
    undefined,
  ]);
});

test.each([
  ['the commit that was replayed', 'a', { commit: 'b' }, '2', { commit: 'b', subject: 'From git' }],
  ['another commit', 'a', { commit: 'c' }, '2', undefined],
  ['a commit that is not set against its parent', 'older', { commit: 'b' }, '2', undefined],
  ['a commit that changed nothing', 'a', { commit: 'b' }, '1', undefined],
  ['another range', 'a', { left: { good: 'older', bad: 'b' } }, '2', undefined],
])('a bisection that names %s', async (_, before, claimed, after, expected) => {
  const runs = [runOf({ commit: before, stdout: '1' }), runOf({ commit: 'b', stdout: after })];
  const projects = { history: async () => [{ sha: 'b', parents: ['a'] }], subject: async () => 'From git' };
  const receipt = witnessed(runs, runs, { bisect: { ...claimed, subject: 'Forged' } });
  const { bisect, witness } = await withCheckedBisection(receipt, projects);
  expect([bisect, witness.replaced]).toEqual([expected, expected ? undefined : ['bisect']]);
});
