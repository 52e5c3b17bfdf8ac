import type { Projects } from '../project/types';
import type { Receipt } from '../receipt/schema/receipt';
import type { Run } from '../receipt/schema/run';

/** The last that a thread was told: a commit, and how the code behaved there if that was recorded. */
export interface Baseline {
  commit: string;
  run?: Run;
}

/** Of a receipt's commits, the one that the default branch has moved least from. Undefined when it names none. */
export async function baselineOf(receipt: Receipt, tip: string, projects: Projects): Promise<Baseline | undefined> {
  const { request, runs, bisect } = receipt;
  // After a bisection the thread knows how BAD behaves, which the culprit shows unless a third behaviour came between.
  if (bisect) {
    const likeBad = bisect.commit && !bisect.firstLikeBad && !bisect.left;
    return { commit: bisect.bad, run: likeBad ? runs.at(-1) : undefined };
  }
  const version = request.variants.at(-1)?.toolchain?.version;
  const candidates = runs.flatMap((run, index) =>
    run.commit && request.variants[index]?.toolchain?.version === version ? [{ commit: run.commit, run }] : [],
  );
  const behaved = candidates.filter(({ run }) => run.status !== 'setup-failed');
  if (behaved.length === 0) return candidates.map(({ commit }) => ({ commit })).at(-1);
  return behaved.length === 1 ? behaved[0] : nearest(behaved, tip, projects);
}

async function nearest(candidates: Baseline[], tip: string, projects: Projects): Promise<Baseline | undefined> {
  const distances: number[] = [];
  for (const { commit } of candidates) {
    const [behind, ahead] = [await projects.history(commit, tip), await projects.history(tip, commit)];
    distances.push(behind.length + ahead.length);
  }
  return candidates[distances.lastIndexOf(Math.min(...distances))];
}
