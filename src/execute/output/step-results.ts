import { errorIn } from '../../languages/errors';
import type { Language } from '../../languages/types';
import type { Step } from '../../receipt/schema/request';
import type { Run, Status, StepResult } from '../../receipt/schema/run';
import type { Exit } from '../../sandbox/types';
import type { Piece, RunOptions } from '../context';
import type { EndedPiece, Place, Printed } from './output-splitter';

type Recorded = Omit<EndedPiece, 'status'> & { status: Status };
type Statement = Printed & { line: number };
export type TurnResult = Pick<Run, 'status' | 'exitCode' | 'signal' | 'steps' | 'usage'>;

/** After any other status, no further step starts. */
const GOES_ON: Status[] = ['ok', 'failed', 'compile-error'];
/** For each step, so that a receipt still fits in a comment. */
const MOST_STATEMENTS = 200;

/** The results of a turn's steps, as they come in. */
export class StepResults {
  readonly usage: Run['usage'] = { wallMs: 0 };
  private readonly steps: StepResult[] = [];
  private readonly signals: Run['signal'][] = [];

  constructor(
    private readonly planned: { step: Step; row: Language }[],
    private readonly onPiece: RunOptions['onPiece'],
  ) {}

  /** The index of the next step. Undefined once a limit has ended the turn. */
  get next(): number | undefined {
    return GOES_ON.includes(this.steps.at(-1)?.status ?? 'ok') ? this.steps.length : undefined;
  }

  /** A transcript ends as its last failing statement did: that is the one which a report leads up to. */
  record(place: Place, piece: Recorded): void {
    const { stdout, stderr, status, exitCode, signal } = piece;
    const { step, row } = this.planned[place.step] ?? {};
    const result = (this.steps[place.step] ??= { status: 'ok', exitCode: 0, stdoutBytes: 0, stderrBytes: 0 });
    result.stdoutBytes += stdout.bytes;
    result.stderrBytes += stderr.bytes;
    if (status !== 'ok') {
      const text = stderr.ends().toString();
      const isHeapFull = status === 'failed' && row?.heapFull?.test(text);
      const error = GOES_ON.includes(status) ? errorIn(text, row?.name) : undefined;
      Object.assign(result, { status: isHeapFull ? 'out-of-memory' : status, exitCode, error });
      this.signals[place.step] = signal;
    }

    const statements = step && statementsIn(step, place, piece);
    if (statements) {
      const error = status !== 'ok' && result.error;
      const added = statements.map(({ line, ...printed }, index) => ({
        line,
        stdoutBytes: printed.stdout.bytes,
        stderrBytes: printed.stderr.bytes,
        ...(error && index === statements.length - 1 && { error }),
      }));
      result.statements = [...(result.statements ?? []), ...added].slice(0, MOST_STATEMENTS);
    }
    this.onPiece?.({
      ...place,
      ...textsOf(piece),
      exitCode,
      ...((stdout.isCut || stderr.isCut) && { cut: true as const }),
      ...(statements && place.statement === undefined && { statements: byLine(statements) }),
    });
  }

  spend({ wallMs, cpuMs, peakMemoryBytes }: Exit): void {
    const { usage } = this;
    usage.wallMs += Math.round(wallMs);
    if (cpuMs !== undefined) usage.cpuMs = (usage.cpuMs ?? 0) + Math.round(cpuMs);
    if (peakMemoryBytes !== undefined) usage.peakMemoryBytes = Math.max(usage.peakMemoryBytes ?? 0, peakMemoryBytes);
  }

  outcome(): TurnResult {
    const { steps, usage } = this;
    const first = steps.findIndex(({ status }) => status !== 'ok');
    const { status, exitCode } = steps[first] ?? { status: 'ok', exitCode: 0 };
    return { status, exitCode, signal: this.signals[first] ?? null, steps, usage };
  }
}

/** Undefined for a step that is not split into statements. */
function statementsIn(step: Step, { statement }: Place, piece: Recorded): Statement[] | undefined {
  const line = statement === undefined ? undefined : step.statements?.toSorted((a, b) => a - b)[statement];
  if (line) return [{ line, stdout: piece.stdout, stderr: piece.stderr }];
  if (!step.values) return undefined;
  const seen = new Set<number>();
  // A line comes again with a promise's value, and so does the line that was interrupted, often with nothing more.
  return piece.parts.flatMap(({ line, stdout, stderr }) => {
    if (!line || (seen.has(line) && stdout.bytes + stderr.bytes === 0)) return [];
    seen.add(line);
    return [{ line, stdout, stderr }];
  });
}

function byLine(statements: Statement[]): Piece['statements'] {
  const joined = new Map<number, { line: number; stdout: string; stderr: string }>();
  for (const { line, ...printed } of statements) {
    const [{ stdout = '', stderr = '' } = {}, more] = [joined.get(line), textsOf(printed)];
    joined.set(line, { line, stdout: stdout + more.stdout, stderr: stderr + more.stderr });
  }
  return [...joined.values()];
}

function textsOf({ stdout, stderr }: Printed): Pick<Piece, 'stdout' | 'stderr'> {
  return { stdout: stdout.start().toString(), stderr: stderr.start().toString() };
}
