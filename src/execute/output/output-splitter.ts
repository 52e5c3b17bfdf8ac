import { Excerpt } from '../../receipt/excerpt';
import type { Exit, ProcessSpec } from '../../sandbox/types';
import type { Place } from './step-results';
import { MarkedStream } from './markers';
import type { StreamName, Streams } from './streams';

/** Added to an exit code in a marker; see Driver. */
const GUEST_ENDED = 500;
const SMALL_BYTES = 8192;
const UNPACED_READS = 100;

/** What one step, or one statement, printed, and how it ended. */
export interface Ended extends Pick<Exit, 'status' | 'exitCode' | 'signal'>, Record<StreamName, Excerpt> {}

/** Parts the output of one process among the pieces that it runs. The two streams reach each marker at their own pace. */
export class OutputSplitter {
  private readonly open = new Map<number, Record<StreamName, Excerpt>>();
  private readonly exitCodes: number[] = [];
  private readonly position = { stdout: 0, stderr: 0 };
  private readonly marked: Record<StreamName, MarkedStream>;
  private delivered = 0;
  /** The piece that met the output limit. The other stream may have been read past it. */
  private cutIn?: number;
  /** The index in `places` of the next piece to be delivered. */
  private at = 0;

  constructor(
    marker: string,
    private readonly places: Place[],
    private readonly streams: Streams,
    private readonly onEnded: (place: Place, piece: Ended, isStepOver: boolean) => void,
  ) {
    const markedStream = (name: StreamName): MarkedStream =>
      new MarkedStream(
        marker,
        places.length - 1,
        (bytes) => this.write(name, bytes),
        (exitCode) => this.advance(name, exitCode),
      );
    this.marked = { stdout: markedStream('stdout'), stderr: markedStream('stderr') };
  }

  get sinks(): Pick<ProcessSpec, 'onStdout' | 'onStderr'> {
    return { onStdout: paced(this.marked.stdout), onStderr: paced(this.marked.stderr) };
  }

  /** The piece that was under way ends as the process did. */
  end({ status, exitCode, signal }: Exit): void {
    this.marked.stdout.end();
    this.marked.stderr.end();
    this.deliverUpTo(this.cutIn ?? this.exitCodes.length);
    const outcome =
      this.streams.overflowed && status !== 'output-limit'
        ? { status: 'output-limit' as const, exitCode: null, signal: null }
        : { status, exitCode, signal };
    this.deliver(outcome, true);
  }

  private write(name: StreamName, bytes: Buffer): void {
    this.piece(this.position[name])[name].write(this.streams.write(name, bytes));
    if (this.streams.overflowed) this.cutIn ??= this.position[name];
  }

  private advance(name: StreamName, exitCode: number): void {
    // The sandbox allows for markers that are still to come, so the program can be past the limit and still running.
    if (this.streams.overflowed) return;
    this.exitCodes[this.position[name]] ??= exitCode;
    this.position[name] += 1;
    this.deliverUpTo(Math.min(this.position.stdout, this.position.stderr));
  }

  private deliverUpTo(end: number): void {
    while (this.delivered < end) {
      const code = this.exitCodes[this.delivered] ?? 0;
      const exitCode = code % GUEST_ENDED;
      this.deliver({ status: exitCode === 0 ? 'ok' : 'failed', exitCode, signal: null }, code >= GUEST_ENDED);
    }
  }

  /** A shell that exits in the middle of its transcript ends the step, and its other statements never run. */
  private deliver(ending: Omit<Ended, StreamName>, endsStep: boolean): void {
    const [place, piece] = [this.places[this.at], this.piece(this.delivered)];
    this.open.delete(this.delivered++);
    if (!place) return;
    do this.at += 1;
    while (endsStep && this.places[this.at]?.step === place.step);
    this.onEnded(place, { ...piece, ...ending }, this.places[this.at]?.step !== place.step);
  }

  private piece(index: number): Record<StreamName, Excerpt> {
    const piece = this.open.get(index) ?? { stdout: new Excerpt(), stderr: new Excerpt() };
    this.open.set(index, piece);
    return piece;
  }
}

/**
 * A program with no buffer writes a few bytes at a time, and waking us for each write would cost it more than the
 * write. So once it has shown itself to be talkative, a short read is followed by a pause in which the pipe fills.
 */
function paced(stream: MarkedStream): ProcessSpec['onStdout'] {
  let smallReads = 0;
  return (chunk) => {
    stream.write(chunk);
    smallReads = chunk.length < SMALL_BYTES ? smallReads + 1 : 0;
    return smallReads > UNPACED_READS ? new Promise((resolve) => setTimeout(resolve, 1)) : undefined;
  };
}
