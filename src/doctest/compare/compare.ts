import { type Line, reconcile } from './reconcile';
import { ANY_TEXT, isAnyLines, linesMatch, newBudget, partsMatch, toLines, trimLines } from './wildcards';

const TRACEBACK = /^\s*(?:\+ Exception Group )?Traceback \((?:most recent call|innermost) last\):$/;
/** A syntax error has a frame and no heading. */
const FRAME = /^\s*File "[^"]*", line /;
const SYNTAX_ERROR = /^(?:Syntax|Indentation|Tab)Error\b/;
export const BLANK_LINE = '<BLANKLINE>';

/** How one shown output is read. */
export interface Dialect {
  /** After a `>>>` prompt, doctest's conventions hold. */
  doctest?: boolean;
  directives?: readonly string[];
}

interface Parts {
  before: string[];
  /** The heading and the frames, which are never compared. */
  frames: string[];
  error?: string;
}

function split(lines: string[]): Parts {
  const isSyntaxError = SYNTAX_ERROR.test(lines.at(-1) ?? '');
  const start = lines.findIndex((line) => TRACEBACK.test(line) || (isSyntaxError && FRAME.test(line)));
  if (start < 0 || start === lines.length - 1) return { before: lines, frames: [] };
  return { before: lines.slice(0, start), frames: lines.slice(start, -1), error: lines.at(-1) };
}

function read(shown: string[], { doctest }: Dialect): string[] {
  return trimLines(shown.map((line) => (doctest && line.trim() === BLANK_LINE ? '' : line)));
}

export function showsTraceback(shown: string[]): boolean {
  return split(trimLines(shown)).error !== undefined;
}

/** Whether a text is what a page shows. A traceback counts by its last line. */
export function matches(shown: string[], text: string, dialect: Dialect = {}): boolean {
  const [wanted, actual] = [read(shown, dialect), trimLines(read(toLines(text), dialect))];
  if (alike(wanted, actual, dialect)) return true;
  const [theirs, ours] = [split(wanted), split(actual)];
  if (theirs.error === undefined || ours.error === undefined) return false;
  // doctest pays no heed to what was printed before an exception, so pages leave it out.
  const startsAlike = (dialect.doctest && theirs.before.length === 0) || alike(theirs.before, ours.before, dialect);
  const detail = dialect.directives?.includes('IGNORE_EXCEPTION_DETAIL') ? kindOf : (line: string) => line;
  return startsAlike && alike([detail(theirs.error)], [detail(ours.error)], dialect);
}

function kindOf(error: string): string {
  return isAnyLines(error) ? error : (error.split(':')[0]?.split('.').at(-1) ?? '');
}

function alike(shown: string[], actual: string[], { directives = [] }: Dialect): boolean {
  if (linesMatch(shown, actual)) return true;
  const [ellipsis, loose] = [directives.includes('ELLIPSIS'), directives.includes('NORMALIZE_WHITESPACE')];
  if (!ellipsis && !loose) return false;
  const joined = (lines: string[]): string => (loose ? lines.join(' ').trim().replace(/\s+/g, ' ') : lines.join('\n'));
  const pattern = joined(shown.map((line) => (isAnyLines(line) ? ANY_TEXT : line)));
  return partsMatch(pattern.split(ellipsis ? /\[\.\.\]|\.\.\./ : ANY_TEXT), joined(actual), newBudget());
}

/** What the page should show for a text that does not match, with as much as possible left as it is. */
export function correct(shown: string[], text: string, dialect: Dialect = {}): Line[] {
  const [wanted, actual] = [read(shown, dialect), toLines(text)];
  const [theirs, ours] = [split(wanted), split(actual)];
  const lines = ours.error === undefined ? reconcile(wanted, actual) : correctTraceback(theirs, ours, dialect);
  return lines.map((line) => {
    if (line.kept !== undefined) return { ...line, text: shown[line.kept]?.trimEnd() ?? '' };
    return { text: dialect.doctest && line.text === '' ? BLANK_LINE : printable(line.text) };
  });
}

/** Frames hold paths and line numbers that no reader needs, so the page keeps its own, or gets dots. */
function correctTraceback(theirs: Parts, ours: Parts, { doctest }: Dialect): Line[] {
  const error = ours.error ?? '';
  if (theirs.error === undefined) {
    const heading = ours.frames.slice(0, 1).map((line) => (TRACEBACK.test(line) ? line : '  File "<stdin>", line 1'));
    return [...reconcile(theirs.before, [...ours.before, ...heading]), { text: '  ...' }, { text: error }];
  }
  const start = theirs.before.length;
  const last = start + theirs.frames.length;
  const errorHolds = linesMatch([theirs.error], [error]);
  return [
    ...(doctest && start === 0 ? [] : reconcile(theirs.before, ours.before)),
    ...theirs.frames.map((text, index) => ({ text, kept: start + index })),
    ...(errorHolds ? [{ text: theirs.error, kept: last }] : reconcile([theirs.error], [error])),
  ];
}

/** A page cannot hold control characters or bytes that are not UTF-8, so a wildcard stands in for them. */
function printable(line: string): string {
  return line.replace(/(?:\x1b\[[\d;?]*[a-zA-Z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd])+/g, ANY_TEXT);
}
