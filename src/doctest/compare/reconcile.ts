import type { Line } from '../types';
import { ANY_TEXT, type Budget, isAnyLines, newBudget, partsMatch } from './wildcards';

/** Past this many pairs of lines, the differing middle is replaced whole. */
const MAX_PAIRS = 1_000_000;
const COMPARED_CHARS = 24;

/**
 * Replacing a line costs less than dropping it, or a `...` would swallow the right line and the example would check
 * less than before. Keeping a `[..]` is rewarded, since what it hides may not repeat.
 */
const COST = { keep: 0, keepWildcard: -3, replace: 2, add: 2.1, drop: 2.1 };

/** The shown lines, changed as little as makes them match. Wildcards that still match stay. */
export function reconcile(shown: string[], actual: string[]): Line[] {
  const budget = newBudget();
  const holds = (index: number, at: number): boolean =>
    !isAnyLines(shown[index] ?? '') && partsMatch((shown[index] ?? '').split(ANY_TEXT), actual[at] ?? '', budget);
  const most = Math.min(shown.length, actual.length);
  let [head, tail] = [0, 0];
  while (head < most && holds(head, head)) head++;
  while (head + tail < most && holds(shown.length - 1 - tail, actual.length - 1 - tail)) tail++;

  const kept = shown.map((text, index) => ({ text, kept: index }));
  const [from, to] = [kept.slice(head, shown.length - tail), actual.slice(head, actual.length - tail)];
  const middle = from.length * to.length > MAX_PAIRS ? to.map((text) => ({ text })) : align(from, to, budget);
  return [...kept.slice(0, head), ...middle, ...kept.slice(shown.length - tail)];
}

/** The cheapest edit from one list of lines to the other. */
function align(shown: Line[], actual: string[], budget: Budget): Line[] {
  const width = actual.length + 1;
  const parts = shown.map(({ text }) => (isAnyLines(text) ? undefined : text.split(ANY_TEXT)));
  const costs = new Float64Array((shown.length + 1) * width);
  const moves: ('keep' | 'replace' | 'add' | 'drop' | 'swallow' | 'leave')[] = new Array<'add'>(costs.length);
  for (let i = shown.length; i >= 0; i--) {
    for (let j = actual.length - (i === shown.length ? 1 : 0); j >= 0; j--) {
      const cell = i * width + j;
      const [pattern, line] = [parts[i], actual[j]];
      costs[cell] = Infinity;
      const offer = (move: (typeof moves)[number], step: number, cost: number): void => {
        const total = cost + (costs[cell + step] ?? 0);
        if (total < (costs[cell] ?? 0)) [costs[cell], moves[cell]] = [total, move];
      };
      if (i < shown.length) offer(pattern ? 'drop' : 'leave', width, pattern ? COST.drop : 0);
      if (line === undefined) continue;
      if (i < shown.length && !pattern) offer('swallow', 1, 0);
      else offer('add', 1, COST.add);
      if (!pattern) continue;
      const holds = budget.steps > 0 && partsMatch(pattern, line, budget);
      if (holds) offer('keep', width + 1, pattern.length > 1 ? COST.keepWildcard : COST.keep);
      else offer('replace', width + 1, COST.replace - likeness(shown[i]?.text ?? '', line));
    }
  }

  const lines: Line[] = [];
  for (let [i, j] = [0, 0]; i < shown.length || j < actual.length;) {
    const [move, old, text] = [moves[i * width + j], shown[i], actual[j] ?? ''];
    if (old && (move === 'keep' || move === 'leave')) lines.push(old);
    if (move === 'add') lines.push({ text });
    if (move === 'replace') lines.push({ text: keepWildcards(parts[i] ?? [], text) });
    if (move !== 'add' && move !== 'swallow') i++;
    if (move !== 'drop' && move !== 'leave') j++;
  }
  return lines;
}

/** From 0 to 1, by how far the two lines start and end alike. */
function likeness(a: string, b: string): number {
  const most = Math.min(a.length, b.length, COMPARED_CHARS);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start++;
  while (end < most && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return (start + end) / (2 * COMPARED_CHARS);
}

/** In a line that is wrong elsewhere, a `[..]` stays if the words on both sides of it are still there. */
function keepWildcards(parts: string[], line: string): string {
  let [result, at] = ['', 0];
  for (let index = 1; index < parts.length; index++) {
    const before = /(?:\w+\W*|\W+)?$/.exec((parts[index - 1] ?? '').slice(-COMPARED_CHARS))?.[0] ?? '';
    const after = /^\s*(?:\w+|\S)?/.exec((parts[index] ?? '').slice(0, COMPARED_CHARS))?.[0] ?? '';
    const found = line.indexOf(before, at);
    const start = found + before.length;
    const end = after ? line.indexOf(after, start) : line.length;
    if (found < 0 || end < 0 || !(before || after)) break;
    result += line.slice(at, start) + ANY_TEXT;
    at = end;
  }
  return result + line.slice(at);
}
