import type { Claim } from '../../receipt/schema/reading';
import { crashIn } from './crash';
import { comparableLines, withoutPlaces, withPlainQuotes } from './lines';
import { withoutRunner } from './pasted';
import type { Comparison, Observed, ProgramError } from './types';

type Outcome = Pick<Comparison, 'match' | 'claimed' | 'found'>;

/** Two errors of such a kind need have nothing in common. */
const VAGUE_KIND = /^(error|die)$/i;
/** A line that only points, or lists a frame. */
const SAYS_NOTHING = /^[\s^~|-]*$|^\s*(?:at |\d+: )/;
/** The values of a failed assertion, which Rust and node put beneath its message. */
const VALUES = /^\s*(?:left|right): |^\S{1,200} !==? \S+$/;
/** A shorter message could turn up in a text by chance. */
const TELLING_CHARS = 16;

/** `theirs` is the error in the claim, if that is in a form of this language. */
export function compareError(claim: Claim, observed: Observed, theirs: ProgramError | undefined): Comparison {
  const lines = comparableLines(claim.text);
  const outcome = theirs ? compareKnown(theirs, lines, observed) : compareUnknown(lines, observed);
  const rest = claim.stance === 'expected' && theirs ? goesOnWith(lines, outcome.claimed) : undefined;
  if (rest === undefined || isPrinted(rest, observed)) return { claim, about: 'error', ...outcome };
  return { claim, about: 'error', ...missed(rest, observed) };
}

/** A program that should print an error and go on has not done so by dying of it. */
function goesOnWith([first, ...rest]: string[], error: string): string | undefined {
  return first === error ? withoutRunner(rest).findLast((line) => /^\w/.test(line)) : undefined;
}

function compareKnown(theirs: ProgramError, lines: string[], observed: Observed): Outcome {
  const claimed = errorLine(theirs);
  const isHang = theirs.kind === 'KeyboardInterrupt' && observed.steps.some(({ status }) => status === 'timeout');
  const alike = observed.errors.filter(({ kind }) => lastName(kind) === lastName(theirs.kind));
  const isSame = (ours: ProgramError): boolean => isSameOrCut(claimed, errorLine({ ...ours, kind: theirs.kind }));
  if (isHang || isPrinted(claimed, observed) || alike.some(isSame)) return compareValues(claimed, lines, observed);
  const [other] = alike.filter(({ kind }) => !VAGUE_KIND.test(kind));
  return other ? { match: 'same-kind', claimed, found: errorLine(other) } : missed(claimed, observed);
}

function compareValues(error: string, lines: string[], { stderr }: Observed): Outcome {
  const [claimed = '', found = ''] = [lines, stderr].map((side) =>
    side.flatMap((line) => (VALUES.test(line) ? [line.trim()] : [])).join(', '),
  );
  const differ = claimed !== '' && found !== '' && !found.includes(claimed) && !claimed.includes(found);
  return differ ? { match: 'same-kind', claimed, found } : { match: 'same', claimed: error, found: error };
}

/** A shell's notice of a crash, or an error in another's words, as behind the prefix of a log. */
function compareUnknown(all: string[], observed: Observed): Outcome {
  const crash = crashIn(all);
  const lines = withoutRunner(all).filter((line) => line.trim() !== crash?.notice);
  const words = lines.findLast((line) => !SAYS_NOTHING.test(line))?.trim() ?? '';
  // A program aborts for many reasons, and says which.
  const claimed = crash && (crash.signal !== 'SIGABRT' || words === '') ? crash.notice : words;
  const quotes = ({ message }: ProgramError): boolean => {
    const told = comparableLines(message)[0]?.replace(/ \(\d+\)$/, '') ?? '';
    return told.length >= TELLING_CHARS && lines.slice(-5).some((line) => line.replace(/\):?$/, '').endsWith(told));
  };
  const same = crash
    ? crash.signal === observed.signal && (claimed === crash.notice || isPrinted(claimed, observed))
    : isPrinted(claimed, observed) || observed.errors.some(quotes);
  return same ? { match: 'same', claimed, found: claimed } : missed(claimed, observed);
}

/** A program may catch the error and print it, and some errors are a bare line in no language's format. */
function isPrinted(claimed: string, { stdout, stderr }: Observed): boolean {
  if (claimed === '') return false;
  const bare = withoutPlaces(claimed);
  return stdout.some((line) => line.trim() === claimed) || stderr.some((line) => withoutPlaces(line.trim()) === bare);
}

function isSameOrCut(claimed: string, found: string): boolean {
  const start = claimed.replace(/ ?(?:\.{3}|…)$/, '');
  return claimed === found || (start !== claimed && found.startsWith(start));
}

function missed(claimed: string, { hasFailed, errors: [error], signal, stderr }: Observed): Outcome {
  const found = error ? errorLine(error) : (stderr.at(-1) ?? signal);
  return { match: 'different', claimed, found: hasFailed ? (found ?? '') : '' };
}

export function errorLine({ kind, message }: ProgramError): string {
  return withPlainQuotes([kind, comparableLines(message)[0]].filter(Boolean).join(': '));
}

/** IPython prints `JSONDecodeError` where Python prints `json.decoder.JSONDecodeError`. */
function lastName(kind: string): string {
  return kind.slice(kind.lastIndexOf('.') + 1);
}
