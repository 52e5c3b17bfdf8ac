import type { Claim } from '../../receipt/schema/reading';
import type { Part } from '../parts';
import { isLiteral, unlike } from './display';
import { comparableLines } from './lines';
import { asDateWritten, type Timing } from './time';
import type { Match, Observed, Sides } from './types';
import { sameWhenPrinted, stringIn } from './value';

/** Searching costs a comparison for each line and claim. */
const MAX_LINES = 200;
const SEVERAL = /^(?:(?:-?[\d.]+|true|false)(?:, |$))+$/;
const LABEL = /^\p{L}[^\n]{0,200}?(?:: | ?=>? ?| -> )(?=\S)/u;

interface Shown {
  text: string;
  part: Part;
}

/** A value from a comment or a sentence, against the statement that it is about. */
export function compareValue({ text, stance, unsure }: Claim, part: Part, timing: Timing): Sides {
  const claimed = tidy(text);
  const found = asDateWritten(claimed, tidy(part.stdout), timing);
  // People retype what they saw, and spaces and capitals are the first things to slip.
  const retyped = (value: string): string => (stringIn(value) ?? value).replaceAll(' ', '').toLowerCase();
  const isRetyped = stance === 'actual' && retyped(claimed) === retyped(found);
  const mayBeSame = isRetyped || unsure === 'value' || isAmongWords(claimed, found);
  const match = agreement(claimed, found) ?? (mayBeSame ? 'display' : unlike(claimed, found, timing));
  return { claimed, found, match: part.whole ? match : 'too-long' };
}

/**
 * A value whose statement is not known, against all that these parts show. `rivals` are the values of the other stance.
 * Where a run shows both, the later one counts, since a report leads up to its fault.
 */
export function findValue(claim: Claim, rivals: Claim[], { parts, timing }: Observed): Sides & { part?: Part } {
  const claimed = tidy(claim.text);
  const shown = parts.flatMap(valuesOf).slice(-MAX_LINES);
  const texts = [claimed, ...rivals.map(({ text }) => tidy(text))];
  const spokenOf = shown.findLast(({ text }) => texts.some((one) => agreement(one, text)));
  const { text: found = '', part } = spokenOf ?? shown.at(-1) ?? {};
  if (spokenOf) return { claimed, found, part, match: agreement(claimed, found) ?? 'different' };
  if (parts.some(({ whole }) => !whole)) return { claimed, found, part, match: 'too-long' };
  // Programs in C and its like often print several values on one line.
  const isWithin = shown.some(
    ({ text }) => (text.includes(claimed) && claimed.length > 2) || isAmongWords(claimed, text),
  );
  const isSure = shown.length === 1 || (isLiteral(claimed) && isLiteral(found));
  return { claimed, found, part, match: isSure && !isWithin ? unlike(claimed, found, timing) : 'display' };
}

/** As `3` is in "the sum is 3" and "3 items". */
function isAmongWords(claimed: string, found: string): boolean {
  const words = found.split(/[,.!]?(?:\s|$)/);
  return (
    isLiteral(claimed) &&
    words.includes(claimed) &&
    words.some((word) => /^\p{L}{2,}:?$/u.test(word) && !isLiteral(word))
  );
}

function valuesOf(part: Part): Shown[] {
  const lines = comparableLines(part.stdout).filter(Boolean).slice(-MAX_LINES);
  return [...(lines.length > 1 ? [tidy(part.stdout)] : []), ...lines].map((text) => ({ text, part }));
}

function agreement(claimed: string, found: string): Match | undefined {
  if (claimed === found) return 'same';
  const namesItsType = /^[A-Z]\w+$/.test(claimed) && found.startsWith(`${claimed}(`);
  const unlabelled = (text: string): string => (/^[[{('"]/.test(text) ? text : text.replace(LABEL, ''));
  // A comment parts with commas the values that a print parts with spaces, and may put a label before one.
  const spellings = [claimed, claimed.replace(/^\w+: /, '')];
  if (SEVERAL.test(claimed)) spellings.push(claimed.replaceAll(', ', ' '));
  const isSame = sameWhenPrinted(claimed, unlabelled(found)) || spellings.some((one) => sameWhenPrinted(one, found));
  return namesItsType || isSame ? 'close' : undefined;
}

function tidy(text: string): string {
  return comparableLines(text).join('\n').trim();
}
