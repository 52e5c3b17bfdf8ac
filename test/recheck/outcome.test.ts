import { expect, test } from 'vitest';
import { answerOf } from '../../src/answer/answer';
import { outcomeOf } from '../../src/recheck/outcome';
import { atCommits, raising, reading, run, traceback, witness } from '../render/receipts';

const prints = (stdout) => run({ stdout });
const inProject = (kind, message, fields) =>
  raising(kind, message, { stderr: traceback(kind, message, '/sandbox/project/repo/calc.py'), ...fields });
const BAD = inProject('ValueError', 'bad');
const NO_SETUP = run({ status: 'setup-failed' });
const SHOWS_BAD = { stance: 'actual', kind: 'error', text: traceback('ValueError', 'bad', 'bug.py') };
const WANTS_FIVE = { stance: 'expected', kind: 'output', text: '5' };
const WANTS_BAD = { stance: 'expected', kind: 'error', text: 'ValueError: bad' };
const BOTH = [SHOWS_BAD, WANTS_FIVE];

const pull = (base, head, claims, fields) =>
  atCommits({ base, head }, { code: 'import calc\nprint(calc.f())\n', reading: reading({ claims }), ...fields });

// prettier-ignore
test.each([
  ['the reported error is gone', BAD, prints('5\n'), [SHOWS_BAD], 'fixed', 'fixed', true],
  ['the reported hang is gone', run({ status: 'timeout' }), prints('5\n'), [{ ...SHOWS_BAD, text: 'KeyboardInterrupt' }], 'fixed', 'fixed', true],
  ['the expected output appears', prints('-1\n'), prints('5\n'), [WANTS_FIVE], 'fixed', 'fixed', true],
  ['the expected error appears', prints('-1\n'), BAD, [WANTS_BAD], 'fixed', 'fixed', true],
  ['an error that nobody reported is gone', BAD, prints('5\n'), [], 'changed', 'changed', true],
  ['a wrong answer becomes an error', prints('-1\n'), BAD, [], 'changed', 'changed', true],
  ['the message is mended', BAD, inProject('ValueError', 'width must be positive'), [SHOWS_BAD], 'changed', 'changed', true],
  ['only the base cannot be set up', NO_SETUP, prints('5\n'), [WANTS_FIVE], 'cannot-tell', 'changed', true],
  ['the setup is mended, and the bug is not', NO_SETUP, BAD, BOTH, 'cannot-tell', 'changed', false],
  ['the error gives way to garbage', BAD, prints('garbage\n'), BOTH, 'changed', 'changed', false],
  ['the error gives way to nothing', BAD, prints(''), BOTH, 'changed', 'changed', false],
  ['the same crash follows a new print', BAD, inProject('ValueError', 'bad', { stdout: 'here\n' }), [SHOWS_BAD], 'changed', 'changed', false],
  ['a typo gives another error', BAD, inProject('TypeError', 'oops'), BOTH, 'changed', 'changed', false],
  ['another wrong output appears', prints('-1\n'), prints('4\n'), [WANTS_FIVE], 'changed', 'changed', false],
  ['the head prints what was wanted, then raises', prints('-1\n'), inProject('KeyError', 'k', { stdout: '5\n' }), [WANTS_FIVE], 'changed', 'changed', false],
  ['the base lacks a package', inProject('ModuleNotFoundError', "No module named 'six'"), prints('5\n'), BOTH, 'cannot-tell', 'not-checked', false],
  ['neither side reaches the bug', raising('NameError', "name 'x' is not defined"), raising('NameError', "name 'x' is not defined"), [], 'cannot-tell', 'not-checked', false],
  ['"it throws", and the snippet slips', raising('TypeError', 'no'), raising('TypeError', 'no'), [{ ...SHOWS_BAD, text: '' }], 'cannot-tell', 'not-checked', false],
  ['neither side shows anything', prints(''), prints(''), [], 'cannot-tell', 'not-checked', false],
  ['neither side can be set up', NO_SETUP, NO_SETUP, [], 'cannot-tell', 'not-checked', false],
  ['both sides reproduce', BAD, BAD, BOTH, 'unchanged', 'unchanged', false],
  ['both sides are as expected', prints('5\n'), prints('5\n'), [WANTS_FIVE], 'unchanged', 'unchanged', false],
  ['the head cannot be set up', BAD, NO_SETUP, [], 'broken', 'broken', false],
  ['the head hangs', BAD, run({ status: 'timeout' }), [], 'broken', 'broken', false],
  ['the head crashes', prints('-1\n'), run({ status: 'failed', exitCode: null, signal: 'SIGSEGV' }), [], 'broken', 'broken', false],
  ['the head has a misspelt name', BAD, inProject('NameError', "name 'x' is not defined"), [SHOWS_BAD], 'broken', 'broken', false],
  ['the head loses the expected output', prints('5\n'), prints('4\n'), [WANTS_FIVE], 'broken', 'broken', false],
])('%s', (_, base, head, claims, result, outcome, passes) => {
  const receipt = pull(base, head, claims);
  expect([answerOf(receipt).result, outcomeOf(receipt)]).toEqual([result, { outcome, passes }]);
});

test('output that varies by itself is no change', () => {
  const receipt = pull(BAD, prints('0.17\n'), [], { witness: witness('differs', [BAD, prints('0.93\n')]) });
  expect(outcomeOf(receipt)).toEqual({ outcome: 'unsteady', passes: false });
});

test.each([
  ['the base timed out once', run({ status: 'timeout' }), [BAD, prints('5\n')], 'varies', 'unsteady'],
  ['the head crashed in the replay', BAD, [BAD, BAD], 'varies', 'unsteady'],
  ['the witness has no runs', BAD, [], 'not-replayed', 'not-checked'],
])('the reply and the check agree when %s', (_, base, replays, reason, outcome) => {
  const receipt = pull(base, prints('5\n'), BOTH, { witness: witness('inconclusive', replays) });
  expect(answerOf(receipt)).toMatchObject({ result: 'cannot-tell', reason });
  expect(outcomeOf(receipt)).toEqual({ outcome, passes: false });
});
