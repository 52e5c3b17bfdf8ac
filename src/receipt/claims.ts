import {
  comparableLines,
  isInterleaving,
  lastWords,
  withoutFrames,
  withoutPlaces,
  withoutRemarks,
  withPlainQuotes,
} from './claim-lines';
import { rowsOfTables } from './claim-tables';
import { crashIn } from './crash';
import type { Claim } from './reading';
import type { Receipt } from './receipt';
import type { Output, Run, StepResult } from './run';

type ProgramError = NonNullable<StepResult['error']>;
type ErrorFinder = (text: string, language?: string) => ProgramError | undefined;

export interface Comparison {
  claim: Claim;
  about: 'output' | 'error';
  /** `same-kind`: an error of that kind with another message. `same-start`: one side is too long to be held whole. */
  match: 'same' | 'same-kind' | 'same-start' | 'different';
  /** The two sides as they were compared. `found` is empty when the run gave nothing of the sort. */
  claimed: string;
  found: string;
}

/** What the steps that a claim is about gave. */
interface Observed {
  stdout: string;
  stderr: string;
  /** False when `stdout` is only the start. */
  whole: boolean;
  steps: StepResult[];
  /** What killed one of them, unless that was a limit. */
  signal?: string;
}

/** Each comparison reads a whole output, and no report that a person wrote has more. */
const MAX_CLAIMS = 50;
/** Two errors of such a kind need have nothing in common. */
const VAGUE_KIND = /^(error|die)$/i;

/** Each claim of a report against a run. A claim about code that never ran is passed over. */
export function compareClaims(
  run: Run,
  { request, reading }: Pick<Receipt, 'request' | 'reading'>,
  errorIn: ErrorFinder,
): Comparison[] {
  if (run.status === 'setup-failed') return [];
  return (reading?.claims ?? []).slice(0, MAX_CLAIMS).flatMap((claim) => {
    const observed = observe(run, claim.step);
    if (!observed || (claim.cut && claim.text === '')) return [];
    const language = request.steps[claim.step ?? 0]?.language;
    const isKilled = observed.steps.some(({ status, exitCode }) => status === 'failed' && exitCode === null);
    const signal = (isKilled ? run.signal : undefined) ?? crashIn(comparableLines(observed.stderr))?.signal;
    return [compare(claim, { ...observed, signal }, (text) => errorIn(text, language), language)];
  });
}

/** The reader knows the commonest forms of errors. What it took for output may end in one of this language's. */
function compare(claim: Claim, observed: Observed, errorIn: ErrorFinder, language?: string): Comparison {
  if (claim.kind === 'error') return compareError(claim, observed, errorIn);
  const output = compareOutput(claim, observed, language);
  const hasFailed = observed.steps.some(({ status }) => status !== 'ok');
  if (output.match !== 'different' || !hasFailed) return output;
  const lines = comparableLines(claim.text);
  if (claim.kind === 'transcript' ? !crashIn(lines.slice(-1)) : !errorIn(claim.text) && !crashIn(lines)) return output;
  return compareError(claim, observed, errorIn);
}

function observe({ steps, stdout, stderr }: Run, step: number | undefined): Observed | undefined {
  const whole = stdout.text !== undefined;
  if (step === undefined || (step === 0 && steps.length <= 1)) {
    return { stdout: start(stdout), stderr: stderr.text ?? `${stderr.head ?? ''}\n${stderr.tail ?? ''}`, whole, steps };
  }
  const result = steps[step];
  if (!result) return undefined;
  const part = (output: Output, key: 'stdoutBytes' | 'stderrBytes'): Buffer => {
    const offset = steps.slice(0, step).reduce((sum, earlier) => sum + earlier[key], 0);
    return Buffer.from(start(output)).subarray(offset, offset + result[key]);
  };
  const printed = part(stdout, 'stdoutBytes');
  if (printed.length === 0 && result.stdoutBytes > 0) return undefined;
  return {
    stdout: printed.toString(),
    stderr: part(stderr, 'stderrBytes').toString(),
    whole: printed.length === result.stdoutBytes,
    steps: [result],
  };
}

function start(output: Output): string {
  return output.text ?? output.head ?? '';
}

function compareOutput(claim: Claim, observed: Observed, language?: string): Comparison {
  const { stdout, stderr, whole, steps } = observed;
  const isTranscript = claim.kind === 'transcript';
  // Node's prompt answers `undefined` to a statement with no value, and reporters trim those as they please.
  const kept = (lines: string[]): string[] =>
    isTranscript ? withoutFrames(lines).filter((l) => l !== 'undefined') : lines;
  const [claimed = [], out = [], err = []] = [claim.text, stdout, stderr].map((text) => kept(comparableLines(text)));
  const raised = isTranscript && steps.some((step) => step.error);
  const sides = { claimed: claimed.join('\n'), found: [...out, ...(raised ? err : [])].join('\n') };
  const comparison = { claim, about: 'output' as const, ...sides };
  if (claim.cut || !whole) {
    const startsAlike =
      (!whole && sides.claimed.startsWith(sides.found)) || (claim.cut && sides.found.startsWith(sides.claimed));
    return { ...comparison, match: startsAlike ? 'same-start' : 'different' };
  }
  // Nobody who asks for some output means it to be followed by a crash.
  const ending =
    claim.stance === 'expected' && !raised && claimed.length <= out.length ? endingOf(observed) : undefined;
  if (ending) return { ...comparison, match: 'different', found: [...out, ending].join('\n') };
  const agrees = (lines: string[]): boolean =>
    isInterleaving(lines, out, err) && !(raised && lines.length === out.length);
  const same =
    sides.claimed === sides.found ||
    [claimed, withoutRemarks(claimed, isTranscript)].some(agrees) ||
    (language === 'sql' && agrees(rowsOfTables(claimed))) ||
    // PHP's prompt ends the line that an `echo` leaves open.
    (language === 'php' && isTranscript && !raised && claimed.join('') === out.join(''));
  return { ...comparison, match: same ? 'same' : 'different' };
}

/** The error, signal or limit that stopped a program. An exit code of its own choosing is none. */
function endingOf({ steps, signal }: Observed): string | undefined {
  const error = steps.find((step) => step.error)?.error;
  return error
    ? errorLine(error)
    : (signal ?? steps.find(({ status }) => status !== 'ok' && status !== 'failed')?.status);
}

function compareError(claim: Claim, { stdout, stderr, steps, signal }: Observed, errorIn: ErrorFinder): Comparison {
  const theirs = errorIn(claim.text);
  const crash = theirs ? undefined : crashIn(comparableLines(claim.text));
  const ours = [...steps.map((step) => step.error), errorIn(stderr)].filter((error) => !!error);
  const claimed = theirs ? errorLine(theirs) : (crash?.notice ?? lastWords(claim.text));
  const comparison = { claim, about: 'error' as const, claimed };
  // A program may catch the error and print it, and some errors are a bare line in no language's format.
  const bare = withoutPlaces(claimed);
  const printed =
    claimed !== '' &&
    (comparableLines(stdout).some((text) => text.trim() === claimed) ||
      comparableLines(stderr).some((text) => withoutPlaces(text.trim()) === bare));
  if (printed || (crash && crash.signal === signal) || ours.some((error) => errorLine(error) === claimed))
    return { ...comparison, match: 'same', found: claimed };
  const alike = ours.find(({ kind }) => theirs && !VAGUE_KIND.test(kind) && lastName(kind) === lastName(theirs.kind));
  if (alike) {
    const same = errorLine({ ...alike, kind: theirs?.kind ?? '' }) === claimed;
    return { ...comparison, match: same ? 'same' : 'same-kind', found: errorLine(alike) };
  }
  const failed = steps.some((step) => step.status !== 'ok');
  const found = ours[0] ? errorLine(ours[0]) : (signal ?? comparableLines(stderr).at(-1));
  return { ...comparison, match: 'different', found: failed ? (found ?? '') : '' };
}

function errorLine({ kind, message }: ProgramError): string {
  return withPlainQuotes([kind, comparableLines(message)[0]].filter(Boolean).join(': '));
}

/** IPython prints `JSONDecodeError` where Python prints `json.decoder.JSONDecodeError`. */
function lastName(kind: string): string {
  return kind.slice(kind.lastIndexOf('.') + 1);
}
