import type { Context } from '../execute/context';
import { runVariant } from '../execute/run';
import { sameBehaviour } from '../answer/behaviour';
import type { Receipt } from '../receipt/schema/receipt';
import type { Request } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import type { Baseline } from './baseline';

export type Change =
  { finding: 'changed'; now: Run } | { finding: 'unchanged' | 'setup-failed' | 'unsteady' | 'drifted' };

/**
 * Whether the commits since a baseline changed how a request behaves. An unchanged issue costs one run, at the tip; an
 * old commit is set up only when there is a change to explain.
 */
export async function findChange(request: Request, baseline: Baseline, tip: string, context: Context): Promise<Change> {
  const runAt = (commit: string): Promise<Run> => runVariant(request, { ...request.variants[0], commit }, context);
  const now = await runAt(tip);
  if (now.status === 'setup-failed') return { finding: 'setup-failed' };
  if (baseline.run && sameBehaviour(baseline.run, now)) return { finding: 'unchanged' };
  if (!sameBehaviour(now, await runAt(tip))) return { finding: 'unsteady' };

  const before = await runAt(baseline.commit);
  if (before.status === 'setup-failed' || (baseline.run && !sameBehaviour(baseline.run, before))) {
    return { finding: 'drifted' };
  }
  // A stored output may have been shortened, and only whole ones can show that no more than a version line differs.
  return sameBehaviour(before, now) ? { finding: 'unchanged' } : { finding: 'changed', now };
}

/** Whether the witness saw what each run did. Code that varies by itself would seem changed by any commit. */
export function repeats({ runs, witness }: Receipt): boolean {
  return witness?.verdict !== 'differs' && runs.every((run, index) => sameBehaviour(run, witness?.runs[index] ?? run));
}
