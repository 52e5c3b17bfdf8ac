import type { Line } from '../types';
import { reconcile } from './reconcile';
import { openingOf, type TracebackParts, splitTraceback, withoutFrames } from './traceback';
import { ANY_TEXT, isAnyLines, linesMatch, newBudget, partsMatch, toLines, trimLines } from './wildcards';

export const BLANK_LINE = '<BLANKLINE>';
const DECIMAL = /(?<![\w.])-?(?:\d+\.\d*|\.\d+|\d+(?=e))(?:e[-+]?\d+)?/gi;

/** How one shown output is read. */
export interface Dialect {
  /** After a `>>>` prompt, doctest's conventions hold. */
  doctest?: boolean;
  flags?: readonly string[];
}

function read(shown: string[], { doctest }: Dialect): string[] {
  return trimLines(shown.map((line) => (doctest && line.trim() === BLANK_LINE ? '' : line)));
}

/** Whether a text is what a page shows. A traceback counts by its exception. */
export function matches(shown: string[], text: string, dialect: Dialect = {}): boolean {
  const [wanted, actual] = [read(shown, dialect), trimLines(read(toLines(text), dialect))];
  if (alike(wanted, actual, dialect)) return true;
  const [theirs, ours] = [splitTraceback(wanted), splitTraceback(actual)];
  if (theirs.tail.length === 0 || ours.tail.length === 0) return false;
  // doctest pays no heed to what was printed before an exception, so pages leave it out.
  const startsAlike = (dialect.doctest && theirs.before.length === 0) || alike(theirs.before, ours.before, dialect);
  const detail = (lines: string[]): string[] =>
    dialect.flags?.includes('IGNORE_EXCEPTION_DETAIL') ? lines.slice(0, 1).map(kindOf) : lines;
  return (
    startsAlike &&
    alike(detail(theirs.exception), detail(ours.exception), dialect) &&
    (theirs.members.length === 0 || alike(theirs.members, ours.members, dialect))
  );
}

function kindOf(error: string): string {
  return isAnyLines(error) ? error : (error.split(':')[0]?.split('.').at(-1) ?? '');
}

/** pytest's NUMBER: a decimal need only be right to the digits that the page shows. */
function asPreciseAs(shown: string[], actual: string[]): string[] {
  const wanted = (shown.join('\n').match(DECIMAL) ?? []).values();
  const rounded = (number: string): string => {
    const text = wanted.next().value ?? number;
    const [, fraction = '', exponent = '0'] = /^-?\d*\.?(\d*)(?:e(.*))?/i.exec(text) ?? [];
    return Math.abs(Number(text) - Number(number)) <= 10 ** (Number(exponent) - fraction.length) ? text : number;
  };
  return actual.map((line) => line.replace(DECIMAL, rounded));
}

/** pytest's ALLOW_UNICODE and ALLOW_BYTES: the `u` or `b` before a string does not count. */
function withoutPrefixes(lines: string[], flags: readonly string[]): string[] {
  const letters = (flags.includes('ALLOW_UNICODE') ? 'u' : '') + (flags.includes('ALLOW_BYTES') ? 'b' : '');
  const prefix = new RegExp(`\\b[${letters}](?=r?['"])`, 'gi');
  return letters ? lines.map((line) => line.replace(prefix, '')) : lines;
}

function alike(written: string[], printed: string[], { flags = [] }: Dialect): boolean {
  const shown = withoutPrefixes(written, flags);
  const actual = withoutPrefixes(flags.includes('NUMBER') ? asPreciseAs(shown, printed) : printed, flags);
  if (linesMatch(shown, actual)) return true;
  const [ellipsis, loose] = [flags.includes('ELLIPSIS'), flags.includes('NORMALIZE_WHITESPACE')];
  if (!ellipsis && !loose) return false;
  const joined = (lines: string[]): string => (loose ? lines.join(' ').trim().replace(/\s+/g, ' ') : lines.join('\n'));
  const pattern = joined(shown.map((line) => (isAnyLines(line) ? ANY_TEXT : line)));
  return partsMatch(pattern.split(ellipsis ? /\[\.\.\]|\.\.\./ : ANY_TEXT), joined(actual), newBudget());
}

/** What the page should show for a text that does not match, with as much as possible left as it is. */
export function correct(shown: string[], text: string, dialect: Dialect = {}): Line[] {
  const [wanted, actual] = [read(shown, dialect), toLines(text)];
  const [theirs, ours] = [splitTraceback(wanted), splitTraceback(actual)];
  const lines = ours.tail.length === 0 ? reconcile(wanted, actual) : correctTraceback(theirs, ours, dialect);
  return lines.map((line) => {
    if (line.kept !== undefined) return { ...line, text: shown[line.kept]?.trimEnd() ?? '' };
    return { text: dialect.doctest && line.text === '' ? BLANK_LINE : printable(line.text) };
  });
}

/** Frames hold paths and line numbers that no reader needs, so the page keeps its own, or gets dots. */
function correctTraceback(theirs: TracebackParts, ours: TracebackParts, { doctest }: Dialect): Line[] {
  if (theirs.tail.length === 0) {
    const [heading = '', dots = ''] = openingOf(ours);
    return [
      ...reconcile(theirs.before, [...ours.before, heading]),
      ...[dots, ...ours.exception].map((text) => ({ text })),
    ];
  }
  const start = theirs.before.length;
  const last = start + theirs.frames.length;
  const tail = reconcile(theirs.tail, theirs.members.length > 0 ? withoutFrames(ours.tail) : ours.exception);
  return [
    ...(doctest && start === 0 ? [] : reconcile(theirs.before, ours.before)),
    ...theirs.frames.map((text, index) => ({ text, kept: start + index })),
    ...tail.map((line) => (line.kept === undefined ? line : { ...line, kept: last + line.kept })),
  ];
}

/** A page cannot hold control characters or bytes that are not UTF-8, so a wildcard stands in for them. */
function printable(line: string): string {
  return line.replace(/(?:\x1b\[[\d;?]*[a-zA-Z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd])+/g, ANY_TEXT);
}
