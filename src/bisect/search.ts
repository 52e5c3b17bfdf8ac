import type { Commit } from '../project/types';
import type { Bisection } from '../receipt/schema/bisect';
import { ancestors, descendants, nextProbe, withoutAncestors } from './graph';

export type Age = 'old' | 'new' | 'skip';
type Left = NonNullable<Bisection['left']>;
export type Found = { commit: string; parent: string } | { left: Left };

/** Tells whether a commit is from before a change or after it. */
export interface Oracle {
  /** Undefined for a commit that has not been probed. */
  known(sha: string): Age | undefined;
  probe(sha: string, range: Omit<Left, 'reason'>): Promise<Age>;
  hasTime(): boolean;
}

/**
 * Finds a commit on the new side whose parent is on the old side; both are probed, neither is inferred.
 * `history` holds what its first commit, which is new, has and `origin`, which is old, lacks.
 */
export async function findChange(
  history: Commit[],
  origin: string,
  oracle: Oracle,
  preferred: string[] = [],
): Promise<Found> {
  let suspects = history;
  const olds = [origin];
  const skipped = new Set<string>();
  const range = (): Omit<Left, 'reason'> => {
    const bad = suspects[0]?.sha ?? origin;
    const behindBad = new Set(ancestors(history, bad).map(({ sha }) => sha));
    return { good: olds.findLast((sha) => behindBad.has(sha)) ?? origin, bad, commits: suspects.length };
  };

  while (suspects.length > 1) {
    const free = suspects.slice(1).find(({ sha }) => oracle.known(sha) && !skipped.has(sha))?.sha;
    const sha = free ?? nextProbe(suspects, skipped, preferred);
    if (!sha) return { left: { reason: 'setup-failed', ...range() } };
    if (!free && !oracle.hasTime()) return { left: { reason: 'budget', ...range() } };
    const side = oracle.known(sha) ?? (await oracle.probe(sha, range()));
    if (side === 'skip') skipped.add(sha);
    else suspects = side === 'old' ? withoutAncestors(suspects, sha) : ancestors(suspects, sha);
    if (side === 'old') olds.push(sha);
  }

  const { sha: commit = origin, parents = [] } = suspects[0] ?? {};
  const sides: Age[] = [];
  for (const parent of parents) {
    sides.push(oracle.known(parent) ?? (await oracle.probe(parent, range())));
    if (sides.at(-1) === 'old') return { commit, parent };
  }

  // A branch that left before the old behaviour began is not to blame for lacking it. Look only past that point.
  const later = olds.findLast((old) => ancestors(history, old).some(({ sha }) => parents.includes(sha))) ?? origin;
  const narrower = descendants(history, later);
  const canGoOn = !sides.includes('skip') && narrower.length > 0 && narrower.length < history.length;
  return canGoOn ? findChange(narrower, later, oracle, preferred) : { left: { reason: 'setup-failed', ...range() } };
}
