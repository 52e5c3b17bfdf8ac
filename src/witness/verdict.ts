import type { Verdict } from '../receipt/schema/receipt';
import type { Run } from '../receipt/schema/run';

export interface Judgement {
  verdict: Verdict;
  reason?: string;
}

/** What a verdict compares, as one string. */
export function outcomeOf({ status, exitCode, stdout }: Run): string {
  return `${status} ${exitCode} ${stdout.sha256}`;
}

const CUT_BY: Partial<Record<Run['status'], string>> = { timeout: 'the clock', 'out-of-memory': 'memory' };

/** `lacking` says what the replay did not have, which excuses a difference but takes nothing from agreement. */
export function verdictOf(run: Run, replay: Run, lacking?: string): Judgement {
  const cut = whyCut(run, replay);
  if (cut) return { verdict: 'inconclusive', reason: cut };
  if (outcomeOf(run) === outcomeOf(replay)) return { verdict: 'confirmed' };
  const reason = lacking ?? whyUnlike(run, replay);
  return reason ? { verdict: 'inconclusive', reason } : { verdict: 'differs' };
}

function whyCut(run: Run, replay: Run): string | undefined {
  // A run has the status of its first failed step, and a later step may still have been cut.
  const [first, second] = [run, replay].map((each) => CUT_BY[each.status] ?? CUT_BY[each.steps.at(-1)?.status ?? 'ok']);
  if (first && first === second) return `Both runs were cut by ${first}, which stops no two at the same point.`;
  if (first) return `The run was cut by ${first}.`;
  return second && `The witness's run was cut by ${second}.`;
}

function whyUnlike(run: Run, replay: Run): string | undefined {
  if (replay.status === 'setup-failed' && run.status !== 'setup-failed') return 'Setup failed for the witness alone.';
  const bothCut = run.status === 'output-limit' && replay.status === 'output-limit';
  if (bothCut && run.stdout.bytes !== replay.stdout.bytes) {
    return 'The output limit is shared by stdout and stderr, and fell on a different byte of stdout.';
  }
  return undefined;
}

/** Across variants `differs` beats `inconclusive`, which beats `confirmed`. */
export function overall(judgements: Judgement[]): Judgement {
  const first = (verdict: Verdict): Judgement | undefined => judgements.find((each) => each.verdict === verdict);
  return first('differs') ?? first('inconclusive') ?? { verdict: 'confirmed' };
}
