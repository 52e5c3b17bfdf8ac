import type { Piece } from '../../execute/context';
import type { Limits } from '../../receipt/schema/request';
import type { StepResult } from '../../receipt/schema/run';
import type { Mismatch } from '../report/report';
import { LIMITS } from '../../settings/limits';
import { type Difference, differenceIn } from '../compare/difference';
import { expectsFailure, type Printed } from '../compare/readings';
import type { Example, Shown } from '../types';

/** What one example did in one run. A program is one piece, and so is each statement that started. */
export interface Observed extends Pick<StepResult, 'status' | 'exitCode'> {
  pieces: Piece[];
  wallMs: number;
}

export interface Finding {
  mismatch: Mismatch;
  /** Present when only the output is wrong. A new failure is never something to write into a page. */
  difference?: Difference;
}

type Place = Pick<Mismatch, 'line' | 'code'>;

const LOG_CHARS = 4000;
const IF_MEANT = 'If it is meant to fail, mark it `fails`.';

/** Every way in which an example does not hold. */
export function judge(example: Example, observed: Observed, limits: Limits): Finding[] {
  const { pieces, status } = observed;
  const limit = LIMITS.find((row) => row.status === status);
  const findings = (limit ? pieces.slice(0, -1) : pieces).flatMap((piece) => judgeStatement(example, piece));
  const log = tailOf(pieces.at(-1)?.stderr);
  if (limit) {
    const { name, unit, key } = limit;
    const advice = `If it needs more, raise \`limits.${name}\` in the settings.`;
    const message = `It hit the ${name} limit of ${unit.format(limits[key])}. ${advice}`;
    return [...findings, { mismatch: { ...placeOf(example, pieces.length - 1), message, log } }];
  }
  if (pieces.length < (example.statements?.length ?? 0)) {
    const message = 'The session ended before this statement.';
    return [...findings, { mismatch: { ...placeOf(example, pieces.length), message, log } }];
  }
  return findings.length > 0 ? findings : judgeWhole(example, observed);
}

function judgeStatement(example: Example, piece: Piece): Finding[] {
  const shown = example.shown[piece.statement ?? -1];
  if (shown?.statement === undefined || example.statements?.[shown.statement]?.directives.includes('SKIP')) return [];
  const [place, failed] = [placeOf(example, shown.statement), piece.exitCode !== 0];
  const findings = judgeOutput(example, shown, { ...piece, failed }, place);
  if (!failed || expectsFailure(example, shown)) return findings;
  if (example.language !== 'bash') {
    return [{ mismatch: { ...place, message: 'It raised an error that is not shown.', log: tailOf(piece.stderr) } }];
  }
  // Pages explain a command's errors by showing them, so its failure counts only when its output differs too.
  const message = `${ending(piece)}, and its output differs. ${IF_MEANT}`;
  return findings.map(({ mismatch }) => ({ mismatch: { ...mismatch, message } }));
}

function judgeWhole(example: Example, { pieces, status }: Observed): Finding[] {
  const shown = example.shown.find(({ statement }) => statement === undefined);
  const failure = countedPieces(example, pieces).find(({ exitCode }) => exitCode !== 0);
  const [stdout, stderr] = [pieces.map((piece) => piece.stdout).join(''), pieces.map((piece) => piece.stderr).join('')];
  const printed = { stdout, stderr, cut: pieces.find(({ cut }) => cut)?.cut, failed: failure !== undefined };
  const findings = shown ? judgeOutput(example, shown, printed, { line: example.line }) : [];
  const diff = findings[0]?.mismatch;

  if (failure && !expectsFailure(example, shown)) {
    const message = `${status === 'compile-error' ? 'It does not compile' : ending(failure)}. ${IF_MEANT}`;
    const log = tailOf(failure.stderr) ?? (diff ? undefined : tailOf(failure.stdout));
    return [{ mismatch: { ...diff, ...placeOf(example, failure.statement), message, log } }];
  }
  if (!failure && example.markers.has('fails')) {
    return [{ mismatch: { ...diff, line: example.line, message: 'It is marked `fails`, but it exited with 0.' } }];
  }
  return findings;
}

/** Those whose failure is the example's. In a session that is held to its output, only a silent last command is. */
function countedPieces(example: Example, pieces: Piece[]): Piece[] {
  const { shown, markers } = example;
  if (shown[0]?.statement === undefined || markers.has('fails')) return pieces;
  if (markers.has('run')) return pieces.filter((_, index) => !expectsFailure(example, shown[index]));
  return shown.at(-1)?.lines.length === 0 ? pieces.slice(-1) : [];
}

function judgeOutput(example: Example, shown: Shown, printed: Printed, place: Place): Finding[] {
  if (printed.cut) {
    return [{ mismatch: { ...place, message: 'It printed over 1 MiB, which is too much to compare. Print less.' } }];
  }
  const difference = differenceIn(example, shown, printed);
  if (!difference) return [];
  const { expected, actual } = difference;
  const log = printed.failed ? undefined : tailOf(printed.stderr);
  return [{ mismatch: { ...place, message: 'The output differs.', expected, actual, log }, difference }];
}

function placeOf({ statements, line }: Example, index = -1): Place {
  const statement = statements?.[index];
  return statement ? { line: statement.line, code: statement.code } : { line };
}

function ending({ exitCode }: Piece): string {
  return exitCode === null ? 'A signal ended it' : `It exited with ${exitCode}`;
}

function tailOf(text = ''): string | undefined {
  if (text.trim() === '') return undefined;
  return text.length > LOG_CHARS ? `…${text.slice(-LOG_CHARS)}`.toWellFormed() : text;
}
