import type { Commit } from '../project/types';

/** Weighing a commit walks the whole range, so a long range is sampled. The halves are then even to within 1%. */
const MAX_WEIGHED = 128;
/** With this many skipped, the commits between them are taken to be no better, and only the two edges are looked for. */
const MAX_SKIPPED = 12;

// Every list of commits here has each commit before its parents, so one pass follows any ancestry.

/** A commit and those of `commits` that it descends from. */
export function ancestors(commits: Commit[], sha: string): Commit[] {
  const wanted = new Set([sha]);
  return commits.filter((commit) => wanted.has(commit.sha) && commit.parents.every((parent) => wanted.add(parent)));
}

export function withoutAncestors(commits: Commit[], sha: string): Commit[] {
  const behind = new Set(ancestors(commits, sha));
  return commits.filter((commit) => !behind.has(commit));
}

/** Those that descend from a commit, which is itself left out. */
export function descendants(commits: Commit[], sha: string): Commit[] {
  const reached = new Set([sha]);
  const descends = (commit: Commit): boolean => commit.parents.some((parent) => reached.has(parent));
  return commits
    .toReversed()
    .filter((commit) => descends(commit) && reached.add(commit.sha))
    .reverse();
}

/** The commit whose result will say the most. The first suspect is known already. Undefined when none can be tried. */
export function nextProbe(suspects: Commit[], skipped: ReadonlySet<string>, preferred: string[]): string | undefined {
  const open = suspects.slice(1);
  if (open.some(({ sha }) => skipped.has(sha))) return middleOfLongestGap(open, skipped);
  const shas = new Set(open.map(({ sha }) => sha));
  return preferred.find((sha) => shas.has(sha)) ?? evenestSplit(suspects);
}

/**
 * A branch's own commits, given newest first, in an order of probing that does not depend on the range: its 1,024th
 * commit comes before its 512th and 1,536th, and so on. That costs a search at most one more probe, and searches with
 * different ends then share their setups.
 */
export function inSharedOrder(line: string[]): string[] {
  const lowestBit = (number: number): number => number & -number;
  return line
    .map((sha, index) => ({ sha, rank: lowestBit(line.length - index) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ sha }) => sha);
}

function evenestSplit(suspects: Commit[]): string | undefined {
  const stride = Math.ceil(suspects.length / MAX_WEIGHED);
  const weighed = suspects
    .slice(1)
    .filter((_, index) => index % stride === 0)
    .map(({ sha }) => ({ sha, unevenness: Math.abs(2 * ancestors(suspects, sha).length - suspects.length) }));
  return weighed.sort((a, b) => a.unevenness - b.unevenness)[0]?.sha;
}

/** Commits that fail to set up come in stretches, so the neighbours of one are the worst to try next. */
function middleOfLongestGap(commits: Commit[], skipped: ReadonlySet<string>): string | undefined {
  const gaps: string[][] = [[]];
  for (const { sha } of commits) {
    if (skipped.has(sha)) gaps.push([]);
    else gaps.at(-1)?.push(sha);
  }
  const worthTrying = gaps.length > MAX_SKIPPED ? [gaps[0] ?? [], gaps.at(-1) ?? []] : gaps;
  const [longest = []] = worthTrying.sort((a, b) => b.length - a.length);
  return longest[Math.floor(longest.length / 2)];
}
