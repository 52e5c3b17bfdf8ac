// The order in which `--bisect auto` tries releases. They are numbered from the newest, and the default branch is -1.

/** `fails` is a release that cannot be set up, or on which the code stops before it can show the fault. */
export type Showing = 'reproduces' | 'runs' | 'fails';

const GROWTH = 1.4;
/** Past this many, only the steps back are taken. */
const MAX_TRIED = 30;

/**
 * First it steps back from `start` to the oldest release. A step may pass over the few releases that had a fault, or
 * that did not have it yet, so then it tries those in between.
 */
export function nextRelease(tried: Map<number, Showing>, start: number, count: number): number | undefined {
  const step = stepsBack(start, count).find((index) => !tried.has(index));
  return step ?? (tried.size <= MAX_TRIED ? middleOfLongestGap(tried) : undefined);
}

function stepsBack(start: number, count: number): number[] {
  const indexes = [];
  for (let [index, step] = [start, 1]; index < count - 1; index += Math.round(step), step *= GROWTH) {
    indexes.push(index);
  }
  return count > 0 ? [...indexes, count - 1] : [];
}

/** Between two releases that both reproduce, or both fail, the others are taken to do so too. */
function middleOfLongestGap(tried: Map<number, Showing>): number | undefined {
  const indexes = [...tried.keys()].sort((a, b) => a - b);
  const [longest] = indexes
    .map((from, at) => ({ from, to: indexes[at + 1] ?? from }))
    .filter(({ from, to }) => to - from > 1 && (tried.get(from) === 'runs' || tried.get(from) !== tried.get(to)))
    .sort((a, b) => b.to - b.from - (a.to - a.from));
  return longest && Math.floor((longest.from + longest.to) / 2);
}
