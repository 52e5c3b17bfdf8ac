export const ANY_TEXT = '[..]';

/** How much comparing one match may do. Honest outputs need a few steps for each character. */
const STEPS = 40_000_000;
/** The engine's own search is quadratic on long needles, so it is only given their start. */
const NEEDLE_CHARS = 32;

/** Counts down across one match. At zero everything is a mismatch, so hostile wildcards cannot stall the check. */
export interface Budget {
  steps: number;
}

export function newBudget(): Budget {
  return { steps: STEPS };
}

export function isAnyLines(line: string): boolean {
  return line.trim() === '...';
}

/** Lines with no trailing space, and with no blank lines at the end. */
export function toLines(text: string): string[] {
  return trimLines(text.split(/\r\n?|\n/));
}

export function trimLines(lines: string[]): string[] {
  const trimmed = lines.map((line) => line.trimEnd());
  return trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
}

/** Whether a line holds these parts in order, from its start to its end, with any text between them. */
export function partsMatch(parts: string[], line: string, budget: Budget): boolean {
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  budget.steps -= 1 + Math.min(first.length + last.length, line.length);
  if (parts.length === 1) return line === first;
  // Trailing space was taken off the line, so `total: [..]` has to match `total:` too.
  if (parts.length === 2 && last === '' && line === first.trimEnd()) return true;
  if (!line.startsWith(first) || !line.endsWith(last)) return false;
  let at = first.length;
  for (let index = 1; index < parts.length - 1 && at >= 0; index++) at = endOf(parts[index] ?? '', line, at, budget);
  return at >= 0 && at <= line.length - last.length;
}

function endOf(part: string, line: string, from: number, budget: Budget): number {
  const start = part.slice(0, NEEDLE_CHARS);
  for (let at = from; budget.steps > 0; at++) {
    const found = line.indexOf(start, at);
    budget.steps -= 1 + (found < 0 ? line.length - at : found - at + part.length);
    if (found < 0) break;
    if (line.startsWith(part, found)) return found + part.length;
    at = found;
  }
  return -1;
}

/** Whether lines are as shown, where `...` stands for any lines and `[..]` for any text in a line. */
export function linesMatch(shown: string[], actual: string[]): boolean {
  const budget = newBudget();
  const stretches: string[][][] = [[]];
  for (const line of shown) {
    if (isAnyLines(line)) stretches.push([]);
    else stretches.at(-1)?.push(line.split(ANY_TEXT));
  }
  const fitsAt = (stretch: string[][], start: number): boolean =>
    stretch.every((parts, index) => budget.steps > 0 && partsMatch(parts, actual[start + index] ?? '', budget));

  const [first = [], ...middle] = stretches;
  const last = middle.pop();
  if (!last) return first.length === actual.length && fitsAt(first, 0);
  const end = actual.length - last.length;
  let at = first.length;
  if (at > end || !fitsAt(first, 0) || !fitsAt(last, end)) return false;
  // The earliest place for each stretch leaves the most room for the rest, so nothing is ever tried again.
  for (const stretch of middle) {
    while (at + stretch.length <= end && !fitsAt(stretch, at)) at++;
    at += stretch.length;
    if (at > end) return false;
  }
  return true;
}
