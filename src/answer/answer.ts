// The one place that decides what runs say about a report. Everything else shows or uses what is decided here.
import type { Answer } from '../receipt/schema/answer';
import type { Receipt } from '../receipt/schema/receipt';
import type { Run } from '../receipt/schema/run';
import { type Difference, differences } from './differences';
import { agrees, isInDoubt } from './match/types';
import { answerOfRun, type Report } from './one-run';
import { type Change, changeBetween, type Side } from './two-runs';

export type Runs = Report & Pick<Receipt, 'runs' | 'witness'>;

/** An answer with its evidence. */
export interface Assessment extends Change {
  sides: Side[];
  /** Between the first run and the last. */
  differences: Difference[];
}

/** The receipt with the answer that its runs give, whatever it held before. */
export function withAnswer(receipt: Receipt): Receipt {
  return { ...receipt, answer: computed(receipt) };
}

/** The answer that a receipt holds, which was computed before its outputs were shortened. An older one holds none. */
export function answerOf(receipt: Runs & Pick<Receipt, 'answer'>): Answer {
  return receipt.answer ?? computed(receipt);
}

function computed(receipt: Runs): Answer {
  const { result, reason, sides } = assess(receipt);
  return { result, ...(reason && { reason }), runs: sides.map(({ word }) => word) };
}

export function assess(receipt: Runs): Assessment {
  const alone = receipt.runs.map((run, index) => sideOf(run, receipt, index));
  const sides = underConditions(inLightOfFirst(inLightOfLast(alone)), receipt);
  const [first, last] = [sides[0], sides.at(-1)];
  if (!first || !last || first === last) {
    return { result: first?.word ?? 'cannot-tell', reason: first?.reason, about: first, sides, differences: [] };
  }
  const found = differences(first.run, last.run, receipt.request);
  return { ...changeBetween(first, last, found, receipt.request), sides, differences: found };
}

/** A last run that meets the expectation shows that an earlier miss was no matter of display, time or place. */
function inLightOfLast(sides: Side[]): Side[] {
  const last = sides.at(-1);
  if (last?.word !== 'does-not-reproduce' || !last.expected) return sides;
  return sides.map((side) => {
    const { reason, fault, expected } = side;
    const isMiss = reason === 'display-differs' && expected && (!fault || isInDoubt(fault));
    return isMiss ? { ...side, word: 'reproduces', reason: undefined } : side;
  });
}

/** Once a run has shown the reported error, its going is enough: what another version gave is no longer needed. */
function inLightOfFirst(sides: Side[]): Side[] {
  if (sides[0]?.word !== 'reproduces') return sides;
  return sides.map((side) =>
    side.expected?.claim.unsure && side.word === 'cannot-tell' && side.fault?.part?.status === 'ok'
      ? { ...side, word: 'does-not-reproduce', reason: undefined, expected: undefined }
      : side,
  );
}

/** That the fault is absent means little in runs that lack what it depends on, unless one of them shows it. */
function underConditions(sides: Side[], { reading, request }: Report): Side[] {
  // A fixed offset has no daylight saving time.
  const hasZone = request.timeZone?.startsWith('Etc/') === false;
  const lacks = reading?.conditions?.find(({ kind }) => kind !== 'time-zone' || !hasZone);
  if (!lacks || sides.some(({ word }) => word === 'reproduces')) return sides;
  return sides.map((side) =>
    side.word === 'does-not-reproduce' ? { ...side, word: 'cannot-tell', reason: 'other-conditions', lacks } : side,
  );
}

/** Where a witness replayed a run, the replay is what counts, and the run only shows whether that repeats. */
function sideOf(claimed: Run, receipt: Runs, index: number): Side {
  const { witness, request } = receipt;
  const replay = witness?.runs[index];
  const run = replay ?? claimed;
  const varying = replay
    ? [...differences(claimed, replay, request), ...(witness.replaced ?? []).flatMap(asDifference)]
    : [];
  const side = { ...answerOfRun(run, receipt), run, varying };
  if (witness && (!replay || (replay.status === 'setup-failed' && claimed.status !== 'setup-failed'))) {
    return { run, varying: [], word: 'cannot-tell', reason: 'not-replayed' };
  }
  return isSteady(side, claimed, receipt)
    ? side
    : { run, varying: side.varying, word: 'cannot-tell', reason: 'varies' };
}

function asDifference(replaced: string): Difference[] {
  if (replaced.startsWith('files/')) return [`file ${replaced.slice('files/'.length)}`];
  return replaced === 'stderr' ? ['message'] : [];
}

/** Other lines may vary, such as a timing, so long as both runs show the fault or both meet the expectation. */
function isSteady(side: Side, other: Run, report: Report): boolean {
  if (side.varying.includes('ending')) return false;
  if (!side.varying.includes('stdout') && !side.varying.includes('message')) return true;
  const again = answerOfRun(other, report);
  if (again.word !== side.word) return false;
  const isShown = [side.fault, side.expected].some((one) => one && (agrees(one) || one.about !== 'output'));
  return isShown || !side.varying.includes('stdout') || side.reason === 'no-claim' || side.own !== undefined;
}

/** Whether the run is known to give something else than the report expects. */
export function missesExpectation({ expected }: Side): boolean {
  return expected !== undefined && !agrees(expected) && !isInDoubt(expected);
}
