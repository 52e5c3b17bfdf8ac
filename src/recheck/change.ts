import type { Context } from '../execute/context';
import { runVariant } from '../execute/run';
import { type Difference, differences, isMajor } from '../answer/differences';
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
  const between = (a: Run, b: Run): Difference[] => differences(a, b, request);
  if (baseline.run && between(baseline.run, now).length === 0) return { finding: 'unchanged' };
  const varying = between(now, await runAt(tip));
  if (varying.some(isMajor)) return { finding: 'unsteady' };

  // A stored run may have been shortened, so only a fresh one can show what the commits changed.
  const before = await runAt(baseline.commit);
  if (before.status === 'setup-failed' || (baseline.run && between(baseline.run, before).some(isMajor))) {
    return { finding: 'drifted' };
  }
  const isChanged = between(before, now).some((one) => one !== 'unseen' && !varying.includes(one));
  return isChanged ? { finding: 'changed', now } : { finding: 'unchanged' };
}
