import { errorIn } from '../../languages/errors';
import type { Language } from '../../languages/types';
import type { Run, Status, StepResult } from '../../receipt/schema/run';
import type { Exit } from '../../sandbox/types';
import type { Piece, RunOptions } from '../context';
import type { Ended } from './output-splitter';

export type Place = Pick<Piece, 'step' | 'statement'>;
export type TurnResult = Pick<Run, 'status' | 'exitCode' | 'signal' | 'steps' | 'usage'>;

/** After any other status, no further step starts. */
const GOES_ON: Status[] = ['ok', 'failed', 'compile-error'];

/** The results of a turn's steps, as they come in. */
export class StepResults {
  readonly usage: Run['usage'] = { wallMs: 0 };
  private readonly steps: StepResult[] = [];
  private readonly signals: Run['signal'][] = [];

  /** `rows` has the language of each step. */
  constructor(
    private readonly rows: Language[],
    private readonly onPiece: RunOptions['onPiece'],
  ) {}

  /** The index of the next step. Undefined once a limit has ended the turn. */
  get next(): number | undefined {
    return GOES_ON.includes(this.steps.at(-1)?.status ?? 'ok') ? this.steps.length : undefined;
  }

  /** A transcript ends as its last failing statement did: that is the one which a report leads up to. */
  record(place: Place, piece: Omit<Ended, 'status'> & { status: Status }): void {
    const { stdout, stderr, status, exitCode, signal } = piece;
    const step = (this.steps[place.step] ??= { status: 'ok', exitCode: 0, stdoutBytes: 0, stderrBytes: 0 });
    step.stdoutBytes += stdout.bytes;
    step.stderrBytes += stderr.bytes;
    if (status !== 'ok') {
      const [text, row] = [stderr.ends().toString(), this.rows[place.step]];
      const isHeapFull = status === 'failed' && row?.heapFull?.test(text);
      const error = GOES_ON.includes(status) ? errorIn(text, row?.name) : undefined;
      Object.assign(step, { status: isHeapFull ? 'out-of-memory' : status, exitCode, error });
      this.signals[place.step] = signal;
    }
    const cut = stdout.isCut || stderr.isCut ? { cut: true as const } : {};
    this.onPiece?.({
      ...place,
      stdout: stdout.start().toString(),
      stderr: stderr.start().toString(),
      exitCode,
      ...cut,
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
