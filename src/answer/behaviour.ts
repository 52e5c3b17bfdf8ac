import type { Run, Status } from '../receipt/schema/run';

/** How much such a run had printed when it was stopped is chance. */
const CUT_SHORT: readonly Status[] = ['timeout', 'out-of-memory', 'output-limit'];

const STATUS_WORDS: Partial<Record<Status, string>> = {
  'compile-error': 'a compile error',
  'setup-failed': 'a failed setup',
  timeout: 'a timeout',
  'out-of-memory': 'out of memory',
  'output-limit': 'the output limit',
  'process-limit': 'the process limit',
  'disk-limit': 'the disk limit',
};

/** A place in the project's files, as a printed traceback or stack gives it. */
const PLACE = /\/sandbox\/project\/[^\s"'():,]*(?:", line \d+|(?::\d+){1,2}(?: \+0x[0-9a-f]+)?)?/g;
const VERSION_WORDS = /^(v|ver|version|release|using|running|installed|library|package|is)$/;

/** Of a project's names and versions. A receipt could list enough to make comparing slow. */
const MAX_LISTED = 12;

/** A version that a line holds, and the line without it. */
interface Stated {
  version: string;
  rest: string;
}

/**
 * Behaviour is the status, the exit code, stdout and the kind of each error. Messages, line numbers and paths are not
 * behaviour, nor is a line that differs only because each run printed its own version of the project.
 */
export function sameBehaviour(a: Run, b: Run): boolean {
  if (a.status !== b.status) return false;
  if (CUT_SHORT.includes(a.status)) return sameLines(a, b, linesBeforeCut(a), linesBeforeCut(b));
  return a.exitCode === b.exitCode && a.signal === b.signal && errorKinds(a) === errorKinds(b) && sameStdout(a, b);
}

/** A few plain words, such as "exit 1 with ValueError". The kind of error is the program's own text. */
export function describeBehaviour(run: Run): string {
  const kind = run.steps.find((step) => step.error)?.error?.kind;
  const ending = run.signal ? `signal ${run.signal}` : `exit ${run.exitCode}`;
  return STATUS_WORDS[run.status] ?? (kind ? `${ending} with ${kind}` : ending);
}

/** Whether a version, such as 1.5, could as well be a result. */
export function looksLikeNumber(version: string): boolean {
  return /^\d+(\.\d+)?$/.test(version);
}

function errorKinds(run: Run): string {
  return JSON.stringify(run.steps.flatMap((step, index) => (step.error ? [index, step.error.kind] : [])));
}

function sameStdout(a: Run, b: Run): boolean {
  if (a.stdout.sha256 === b.stdout.sha256) return true;
  const [left, right] = [a.stdout.text?.split('\n'), b.stdout.text?.split('\n')];
  return left !== undefined && left.length === right?.length && sameLines(a, b, left, right);
}

function linesBeforeCut({ stdout }: Run): string[] {
  return (stdout.text ?? stdout.head ?? '').split('\n').slice(0, -1);
}

/** Compares as many lines as both have. */
function sameLines(a: Run, b: Run, left: string[], right: string[]): boolean {
  return left.slice(0, right.length).every((line, index) => {
    const other = right[index] ?? '';
    if (line === other) return true;
    const [first, second] = [line.replace(PLACE, '\0'), other.replace(PLACE, '\0')];
    return first === second || differInVersion(versionsIn(first, a), versionsIn(second, b), a, b);
  });
}

/**
 * Lines are compared in pairs and never dropped, so a result that equals the version on one side still counts. And the
 * version must have changed: two values that both commits state are results.
 */
function differInVersion(left: Stated[], right: Stated[], a: Run, b: Run): boolean {
  const states = (run: Run, { version }: Stated): boolean => run.project?.versions.includes(version) ?? false;
  return left.some((one) => right.some((other) => one.rest === other.rest && !(states(b, one) && states(a, other))));
}

function versionsIn(line: string, { project }: Run): Stated[] {
  const present = (project?.versions ?? []).slice(0, MAX_LISTED).filter((version) => line.includes(version));
  return present.flatMap((version) => {
    const rest = line.replace(wholeVersion(version), '\0');
    const couldBeResult =
      looksLikeNumber(version) && !onlyLabelsVersion(rest, project?.names.slice(0, MAX_LISTED) ?? []);
    return rest === line || couldBeResult ? [] : [{ version, rest }];
  });
}

function wholeVersion(version: string): RegExp {
  return new RegExp(String.raw`(?<![\d.])${version.replace(/[^\w]/g, '\\$&')}(?!\w|\.\d)`, 'g');
}

function onlyLabelsVersion(rest: string, names: string[]): boolean {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const own = new Set(names.flatMap(wordsOf));
  return wordsOf(rest).every((word) => VERSION_WORDS.test(word) || own.has(word));
}
