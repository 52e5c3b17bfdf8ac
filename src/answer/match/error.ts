import type { ErrorSummary } from '../../languages/errors';
import { type Exception, exceptionIn } from '../../languages/traceback';
import type { Claim } from '../../receipt/schema/reading';
import { originOf, type Part } from '../parts';
import { crashIn } from './crash';
import { comparableLines, withoutPlaces, withPlainQuotes } from './lines';
import { withoutRunner } from './pasted';
import { isFromElsewhere, isReworded } from './site';
import { agrees, type Match, type Observed, type Sides } from './types';

type Found = Sides & { part?: Part };

/** Two errors of such a kind need have nothing in common. */
const VAGUE_KIND = /^(error|die)$/i;
/** A line that only points, or lists a frame. */
const SAYS_NOTHING = /^[\s^~|-]*$|^\s*(?:at |\d+: )/;
/** The values of a failed assertion, which Rust and node put beneath its message. */
const VALUES = /^\s*(?:left|right): |^\S{1,200} !==? \S+$/;
/** A shorter message could turn up in a text by chance. */
const TELLING_CHARS = 16;
/** As V8 worded it before version 9.3. */
const OLD_WORDING = /Cannot read property ('[^']*') of (undefined|null)/;
const NO_SUCH_MEMBER = /is not a (?:function|constructor)|^module '.*' has no attribute/;
const PYTEST_MARK = /^E {3}/;
const CATCHES = /^[ \t]{0,80}(?:except|rescue)\b|\bcatch ?[({]/m;
const BEST_FIRST: Match[] = ['same', 'close', 'same-kind', 'elsewhere'];

export function compareError(claim: Claim, observed: Observed): Found {
  const lines = comparableLines(claim.text);
  const theirs = exceptionIn(claim.text, observed.language);
  const found = theirs ? compareKnown(claim, theirs, observed) : compareUnknown(lines, observed);
  if (found.match === 'different' && !found.part) return { ...found, match: whenCaught(claim, theirs, observed) };
  const rest = theirs && claim.stance === 'expected' ? goesOnWith(lines, found.claimed) : undefined;
  return rest === undefined || isPrinted(rest, observed) ? found : missed(rest, observed);
}

/** Code that catches errors may print just the message, or words of its own where the report says that it throws. */
function whenCaught(
  { from, stance }: Claim,
  theirs: Exception | undefined,
  { files, stdout, stderr }: Observed,
): Match {
  if (stance === 'expected' || !files.some(({ text }) => CATCHES.test(text))) return 'different';
  const [message, lines] = [inTodaysWords(theirs?.message ?? ''), [...stdout, ...stderr]];
  if (message.length >= TELLING_CHARS) return lines.some((line) => line.endsWith(message)) ? 'close' : 'different';
  return from !== undefined && lines.length > 0 ? 'display' : 'different';
}

/** A program that should print an error and go on has not done so by dying of it. */
function goesOnWith([first, ...rest]: string[], error: string): string | undefined {
  return first === error ? withoutRunner(rest).findLast((line) => /^\w/.test(line)) : undefined;
}

function compareKnown(claim: Claim, theirs: Exception, observed: Observed): Found {
  const claimed = errorLine(theirs);
  const hung = observed.parts.find(({ status }) => status === 'timeout');
  if (hung && theirs.kind === 'KeyboardInterrupt') return { match: 'same', claimed, found: claimed, part: hung };
  const alike = observed.parts.flatMap((part) => {
    const ours = exceptionOf(part);
    return ours && lastName(ours.kind) === lastName(theirs.kind)
      ? compareAlike(claim, theirs, ours, part, observed)
      : [];
  });
  const [best] = alike.sort((a, b) => BEST_FIRST.indexOf(a.match) - BEST_FIRST.indexOf(b.match));
  if (best && (agrees(best) || !VAGUE_KIND.test(theirs.kind))) return best;
  return isPrinted(claimed, observed) ? { match: 'same', claimed, found: claimed } : missed(claimed, observed);
}

function exceptionOf({ stderr, language, error }: Part): Exception | undefined {
  const shown = exceptionIn(stderr, language);
  return error && shown?.kind !== error.kind ? { ...error, rest: [], members: [] } : shown;
}

function compareAlike(claim: Claim, theirs: Exception, ours: Exception, part: Part, observed: Observed): Found {
  const [claimed, found] = [errorLine(theirs), errorLine({ ...ours, kind: theirs.kind })];
  const other = { match: 'same-kind', claimed, found: errorLine(ours), part } as const;
  if (isFromElsewhere(claim.text, part, observed)) return { ...other, match: 'elsewhere' };
  // Nobody who asks for a TypeError means the one for a function that does not exist yet.
  const isAbsent = NO_SUCH_MEMBER.test(ours.message) && originOf(part, observed).isInSnippet;
  if (claim.stance === 'expected' && isAbsent && theirs.message === '') return other;
  const isPartial = claim.from !== undefined || !claim.text.trim().includes('\n');
  const isClose = (isPartial && namesPartOf(theirs, ours, claim)) || isReworded(claim.text, theirs, part);
  if (!isSameOrCut(claimed, found)) return isClose ? { ...other, match: 'close' } : other;
  const details = [
    [theirs, ours].map(({ members }) => members.map(errorLine).sort().join(', ')),
    [claim.text, part.stderr].map(valuesIn),
  ].find(([a = '', b = '']) => a !== '' && b !== '' && !b.includes(a) && !a.includes(b));
  return details ? { ...other, claimed: details[0] ?? '', found: details[1] ?? '' } : { ...other, match: 'same' };
}

/** A sentence or a comment often gives only the kind, or a few words of the message. */
function namesPartOf({ message }: Exception, ours: Exception, { from }: Claim): boolean {
  return message === '' || (from !== undefined && ours.message.includes(message));
}

function valuesIn(text: string): string {
  return comparableLines(text)
    .flatMap((line) => (VALUES.test(line) ? [line.trim()] : []))
    .join(', ');
}

/** A shell's notice of a crash, an error in another's words, or with no text at all, any error. */
function compareUnknown(all: string[], observed: Observed): Found {
  const crash = crashIn(all);
  const lines = withoutRunner(all).filter((line) => line.trim() !== crash?.notice);
  const words = lines.findLast((line) => !SAYS_NOTHING.test(line))?.trim() ?? '';
  // A program aborts for many reasons, and says which.
  const claimed = crash && (crash.signal !== 'SIGABRT' || words === '') ? crash.notice : words;
  const isShown = crash
    ? crash.signal === observed.signal && (claimed === crash.notice || isPrinted(claimed, observed))
    : isPrinted(claimed, observed);
  const failed = observed.parts.find(({ status }) => status !== 'ok');
  if (isShown) return { match: 'same', claimed, found: claimed, part: failed };
  const part = crash
    ? undefined
    : observed.parts.find((one) =>
        lines.length === 0 ? couldBeMeant(one, observed) : one.error && isQuoted(one.error, lines, words),
      );
  return part?.error ? { match: 'close', claimed, found: errorLine(part.error), part } : missed(claimed, observed);
}

/** "It throws" says too little to be borne out by a slip in the snippet itself. */
function couldBeMeant(part: Part, observed: Observed): boolean {
  if (!part.error) return false;
  return (
    part.status === 'compile-error' ||
    part.error.kind.includes('Assertion') ||
    !originOf(part, observed).isInSnippet ||
    !observed.hasProject
  );
}

function isQuoted(error: ErrorSummary, lines: string[], words: string): boolean {
  if (lastName(words) === lastName(error.kind)) return true;
  const message = comparableLines(error.message)[0]?.replace(/ \(\d+\)$/, '') ?? '';
  const endsWithIt = (line: string): boolean => line.replace(/\):?$/, '').endsWith(message);
  return (
    words === message ||
    (message.length >= TELLING_CHARS && lines.slice(-5).some(endsWithIt)) ||
    (words.length >= TELLING_CHARS && errorLine(error).includes(inTodaysWords(words)))
  );
}

/** A program may catch the error and print it, and some errors are a bare line in no language's format. */
function isPrinted(claimed: string, { stdout, stderr }: Observed): boolean {
  if (claimed === '') return false;
  const bare = withoutPlaces(claimed);
  const isInStdout = stdout.some((line) => line.replace(PYTEST_MARK, '').trim() === claimed);
  return isInStdout || stderr.some((line) => withoutPlaces(line.trim()) === bare);
}

function isSameOrCut(claimed: string, found: string): boolean {
  const start = claimed.replace(/ ?(?:\.{3}|…)$/, '');
  return claimed === found || (start !== claimed && found.startsWith(start));
}

function missed(claimed: string, { parts, signal, stderr }: Observed): Found {
  const part = parts.find(({ status }) => status !== 'ok');
  const found = part?.error ? errorLine(part.error) : (stderr.at(-1) ?? signal ?? '');
  return { match: 'different', claimed, found: part ? found : '', part };
}

export function errorLine({ kind, message }: ErrorSummary): string {
  return inTodaysWords([kind, comparableLines(message)[0]].filter(Boolean).join(': '));
}

function inTodaysWords(text: string): string {
  return withPlainQuotes(text).replace(OLD_WORDING, 'Cannot read properties of $2 (reading $1)');
}

/** IPython prints `JSONDecodeError` where Python prints `json.decoder.JSONDecodeError`. A namespace may hold a version. */
function lastName(kind: string): string {
  return kind.split(/\.|::/).at(-1) ?? kind;
}
