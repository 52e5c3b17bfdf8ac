import type { Limits } from '../../receipt/schema/request';
import { LIMITS } from '../../settings/limits';
import { type Difference, differenceIn } from '../compare/difference';
import { expectsFailure, isSameFailure, type Printed } from '../compare/readings';
import type { Mismatch } from '../report/report';
import type { Example, Shown } from '../types';
import type { Observed, ObservedPiece } from './observe';
import { isComplaint, isShell, isStrict } from './sources/shell';

export interface Failure {
  mismatch: Mismatch;
  /** Present when only the output is wrong, and so may be corrected. Absent when the code itself failed. */
  difference?: Difference;
}

type Place = Pick<Mismatch, 'line' | 'code'>;

const LOG_CHARS = 4000;
const IF_MEANT = 'If it is meant to fail, mark it `fails`.';
const IF_NO_EXAMPLE = 'Its comments or assertions make it an example. If it is none, mark it `skip`.';

/** Every way in which an example does not hold. */
export function failuresOf(example: Example, observed: Observed, limits: Limits): Failure[] {
  const { pieces, status, unprepared } = observed;
  if (unprepared) {
    const message = example.page.module ? 'Its module cannot be imported.' : "Sphinx's `doctest_global_setup` failed.";
    return [{ mismatch: { line: example.line, message, log: tailOf(unprepared.stderr) } }];
  }
  const limit = LIMITS.find((row) => row.status === status);
  const failures = (limit ? pieces.slice(0, -1) : pieces).flatMap((piece) => statementFailures(example, piece));
  const log = tailOf(pieces.at(-1)?.stderr);
  if (limit) {
    const { name, unit, key } = limit;
    const advice = `If it needs more, raise \`limits.${name}\` in the settings.`;
    const message = `It hit the ${name} limit of ${unit.format(limits[key])}. ${advice}`;
    return [...failures, { mismatch: { ...placeOf(example, pieces.length - 1), message, log } }];
  }
  if (pieces.length < (example.statements?.length ?? 0)) {
    const message = 'The session ended before this statement.';
    return [...failures, { mismatch: { ...placeOf(example, pieces.length), message, log } }];
  }
  return failures.length > 0 ? failures : wholeFailures(example, observed);
}

function statementFailures(example: Example, piece: ObservedPiece): Failure[] {
  const shown = example.shown[piece.statement ?? -1];
  if (shown?.statement === undefined || example.statements?.[shown.statement]?.flags.includes('SKIP')) return [];
  const [place, failed] = [placeOf(example, shown.statement), piece.exitCode !== 0 || piece.complains === true];
  const failures = outputFailures(example, shown, { ...piece, failed }, place);
  if (!(failed || piece.hasFailure) || expectsFailure(example, shown)) return failures;
  if (example.language !== 'bash') {
    return [{ mismatch: { ...place, message: 'It raised an error that is not shown.', log: tailOf(piece.stderr) } }];
  }
  // Pages explain a command's errors by showing them, so its failure counts only when its output differs too.
  const message = `${ending(piece)}, and its output differs. ${IF_MEANT}`;
  return failures.map(({ mismatch }) => ({ mismatch: { ...mismatch, message } }));
}

function wholeFailures(example: Example, { pieces, status }: Observed): Failure[] {
  const shown = example.shown.find(({ statement }) => statement === undefined);
  const hasFailed = ({ exitCode, stops, complains }: ObservedPiece): boolean =>
    exitCode !== 0 || (isStrict(example) && (stops === true || complains === true));
  const failure = countedPieces(example, pieces).find(hasFailed);
  const [stdout, stderr] = [pieces.map((piece) => piece.stdout).join(''), pieces.map((piece) => piece.stderr).join('')];
  const printed = { stdout, stderr, cut: pieces.find(({ cut }) => cut)?.cut, failed: failure !== undefined };
  const failures = shown ? outputFailures(example, shown, printed, { line: example.line }) : [];
  const diff = failures[0]?.mismatch;
  const rustdoc = rustdocFault(example, status, stderr);
  if (rustdoc) return [{ mismatch: { line: example.line, message: rustdoc, log: tailOf(stderr) } }];

  if (failure && !expectsFailure(example, shown)) {
    const message = `${status === 'compile-error' ? 'It does not compile' : ending(failure)}. ${example.isInferred ? IF_NO_EXAMPLE : IF_MEANT}`;
    const log = tailOf(failure.stderr) ?? (diff ? undefined : tailOf(failure.stdout));
    return [{ mismatch: { ...diff, ...placeOf(example, failure.statement), message, log } }];
  }
  if (!failure && example.markers.has('fails')) {
    return [{ mismatch: { ...diff, line: example.line, message: 'It is marked `fails`, but it exited with 0.' } }];
  }
  if (!diff || failure || !pieces.some(({ hasFailure }) => hasFailure)) return failures;
  return [{ mismatch: { ...diff, message: 'A command in it failed, and its output differs.' } }];
}

function rustdocFault({ markers }: Example, status: Observed['status'], stderr: string): string | undefined {
  const compiles = status !== 'compile-error';
  if (markers.has('compile_fail')) return compiles ? 'It is marked `compile_fail`, but it compiles.' : undefined;
  if (!markers.has('should_panic') || (compiles && status !== 'ok' && stderr.includes(' panicked at ')))
    return undefined;
  return `It is marked \`should_panic\`, but it does not ${compiles ? 'panic' : 'compile'}.`;
}

/** The pieces whose exit code counts. A session is judged by its output, so there only a silent last command's does. */
function countedPieces(example: Example, pieces: ObservedPiece[]): ObservedPiece[] {
  const { shown, markers } = example;
  if (shown[0]?.statement === undefined || markers.has('fails')) return pieces;
  if (markers.has('run')) return pieces.filter((_, index) => !expectsFailure(example, shown[index]));
  return shown.at(-1)?.lines.length === 0 ? pieces.slice(-1) : [];
}

function outputFailures(example: Example, shown: Shown, printed: Printed, place: Place): Failure[] {
  if (printed.cut) {
    return [{ mismatch: { ...place, message: 'It printed over 1 MiB, which is too much to compare. Print less.' } }];
  }
  const difference = differenceIn(example, shown, printed);
  if (!difference) return [];
  const { expected, actual } = difference;
  const log = printed.failed ? undefined : tailOf(printed.stderr);
  const mismatch = { ...place, message: 'The output differs.', expected, actual, log };
  return [{ mismatch, difference: mayBeFailure(example, shown, printed) ? undefined : difference }];
}

/** Only Bash reports a failure inside a pipeline, so a shell that prints nothing at all is not believed either. */
function mayBeFailure(example: Example, shown: Shown, printed: Printed): boolean {
  if (printed.failed) return !isSameFailure(example, shown, printed);
  return isComplaint(printed.stderr) || (isShell(example) && printed.stdout.trim() === '');
}

function placeOf({ statements, line }: Example, index = -1): Place {
  const statement = statements?.[index];
  return statement ? { line: statement.line, code: statement.code } : { line };
}

function ending({ exitCode }: ObservedPiece): string {
  if (exitCode === 0) return 'A command in it failed';
  return exitCode === null ? 'A signal ended it' : `It exited with ${exitCode}`;
}

function tailOf(text = ''): string | undefined {
  if (text.trim() === '') return undefined;
  return text.length > LOG_CHARS ? `…${text.slice(-LOG_CHARS)}`.toWellFormed() : text;
}
