import { exceptionIn } from '../languages/traceback';
import type { Request } from '../receipt/schema/request';
import type { Run, Status } from '../receipt/schema/run';
import { errorLine } from './match/error';
import { comparableLines } from './match/lines';
import { originOf, type Part, partsOf } from './parts';
import { versionExcuser } from './version-lines';

/**
 * A way in which two runs can differ. `ending` is the status, the exit code and the kind of each error. `message` is
 * what the errors and warnings say, and which line of the snippet they came from. `unseen` is in a part of stdout that is not kept.
 */
export type Difference = 'ending' | 'stdout' | 'unseen' | 'message' | `file ${string}`;

/** How much such a run had printed when it was stopped is chance. */
const CUT_SHORT: readonly Status[] = ['timeout', 'out-of-memory', 'output-limit'];
/** A place in the project's files, as a traceback or a stack gives it. */
const PLACE = /\/sandbox\/project\/[^\s"'():,]*(?:", line \d+|(?::\d+){1,2}(?: \+0x[0-9a-f]+)?)?/g;
const WARNING = /\b\w{0,40}Warning: .*/g;

/** The project's own paths, line numbers and version are no difference. */
export function differences(a: Run, b: Run, request: Request): Difference[] {
  const isCut = CUT_SHORT.includes(a.status);
  const sameLines = (left: string[], right: string[]): boolean => {
    const isVersion = versionExcuser(a, b, request);
    const isSame = (line: string, index: number): boolean => {
      const [first, second] = [line.replace(PLACE, '\0'), right[index]?.replace(PLACE, '\0') ?? ''];
      return first === second || isVersion(first, second);
    };
    return isCut ? left.slice(0, right.length).every(isSame) : left.length === right.length && left.every(isSame);
  };
  const [left, right] = [a, b].map((run) => (isCut ? startOf(run) : run.stdout.text?.split('\n')));
  const found: Difference[] = [];
  if (a.status !== b.status || (!isCut && endingOf(a) !== endingOf(b))) found.push('ending');
  if (a.stdout.sha256 !== b.stdout.sha256 && !(left && right && sameLines(left, right))) {
    const [start, other] = [startOf(a), startOf(b)];
    const lines = Math.min(start.length, other.length);
    const [one, two] = [start.slice(0, lines), other.slice(0, lines)];
    // A version in the start changes the hash of a long output, and hides whether anything else does.
    found.push(!(left && right) && one.join() !== two.join() && sameLines(one, two) ? 'unseen' : 'stdout');
  }
  if (isCut) return found;
  if (a.stderr.sha256 !== b.stderr.sha256 && !sameLines(messagesOf(a, request), messagesOf(b, request))) {
    found.push('message');
  }
  return [...found, ...differingFiles(a, b).map((path): Difference => `file ${path}`)];
}

/** Whether a difference is one that the witness's verdict counts too. */
export function isMajor(difference: Difference): boolean {
  return difference === 'ending' || difference === 'stdout';
}

function startOf({ stdout }: Run): string[] {
  return (stdout.text ?? stdout.head ?? '').split('\n').slice(0, -1);
}

function endingOf({ exitCode, signal, steps }: Run): string {
  return JSON.stringify([exitCode, signal, steps.flatMap(({ error }, index) => (error ? [index, error.kind] : []))]);
}

function messagesOf(run: Run, request: Request): string[] {
  return partsOf(run, request).flatMap((part) => {
    const warnings = part.stderr.match(WARNING) ?? [];
    return comparableLines([...warnings, ...(part.status === 'ok' ? [] : failureOf(part, request))].join('\n'));
  });
}

function failureOf(part: Part, request: Request): string[] {
  if (!part.error) return [part.stderr];
  const { rest = [], members = [] } = exceptionIn(part.stderr, part.language) ?? {};
  const lines = originOf(part, request).own.map(({ line }) => line);
  const errors = [part.error, ...members].map(({ kind, message }) => `${kind}: ${message}`);
  return [`${part.line} ${lines.join()}`, ...errors, ...rest];
}

/** A list that was shortened to fit says nothing about the files that it lacks. */
export function differingFiles(a: Run, b: Run): string[] {
  const hashes = ({ files }: Run): Map<string, string> => new Map(files.map((file) => [file.path, file.sha256]));
  const [left, right] = [hashes(a), hashes(b)];
  const areWhole = !a.filesOmitted && !b.filesOmitted;
  return [...new Set([...left.keys(), ...right.keys()])].filter(
    (path) => left.get(path) !== right.get(path) && (areWhole || (left.has(path) && right.has(path))),
  );
}

/** A few plain words, such as "exit 1 with ValueError: bad width". The error is the program's own text. */
export function describeEnding(run: Run): string {
  if (run.status !== 'ok' && run.status !== 'failed') return run.status.replaceAll('-', ' ');
  const error = run.steps.find((step) => step.error)?.error;
  const ending = run.signal ? `signal ${run.signal}` : `exit ${run.exitCode}`;
  return error ? `${ending} with ${errorLine(error)}` : ending;
}
