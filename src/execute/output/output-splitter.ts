import { LINE_DIGITS } from '../../languages/statements';
import { Excerpt } from '../../receipt/excerpt';
import type { Exit, ProcessSpec } from '../../sandbox/types';
import { CODE_DIGITS, MarkedStream, type Markers } from './markers';
import type { StreamName, Streams } from './streams';

/** Added to an exit code in a marker; see Driver. */
const GUEST_ENDED = 500;
const SMALL_BYTES = 8192;
const UNPACED_READS = 100;

/** A step, or one statement of a transcript. */
export interface Place {
  step: number;
  statement?: number;
}

export type Printed = Record<StreamName, Excerpt>;

interface PieceOutput extends Printed {
  /** The same bytes again, cut where a program said that a statement starts. */
  parts: (Printed & { line?: number })[];
}

/** What one place printed, and how it ended. */
export type EndedPiece = PieceOutput & Pick<Exit, 'status' | 'exitCode' | 'signal'>;

/** Splits the output of one process among the pieces that it runs. The two streams reach each marker at their own pace. */
export class OutputSplitter {
  private readonly open = new Map<number, PieceOutput>();
  private readonly exitCodes: number[] = [];
  private readonly position = { stdout: 0, stderr: 0 };
  /** Since the piece began. */
  private readonly linesSeen = { stdout: 0, stderr: 0 };
  private readonly marked: Record<StreamName, Pick<MarkedStream, 'write' | 'end'>>;
  private delivered = 0;
  /** The piece that met the output limit. The other stream may have been read past it. */
  private cutIn?: number;
  /** The index in `places` of the next piece to be delivered. */
  private at = 0;

  constructor(
    private readonly markers: Markers,
    private readonly places: Place[],
    private readonly streams: Streams,
    private readonly onEnded: (place: Place, piece: EndedPiece, isStepOver: boolean) => void,
  ) {
    this.marked = { stdout: this.markedStream('stdout'), stderr: this.markedStream('stderr') };
  }

  get sinks(): Pick<ProcessSpec, 'onStdout' | 'onStderr'> {
    return { onStdout: paced(this.marked.stdout), onStderr: paced(this.marked.stderr) };
  }

  /** The most that markers can add to the output. */
  get markerBytes(): number {
    const { end, line, mostLines } = this.markers;
    return 2 * ((this.places.length - 1) * (end.length + CODE_DIGITS) + mostLines * (line.length + LINE_DIGITS));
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

  private markedStream(name: StreamName): Pick<MarkedStream, 'write' | 'end'> {
    const lines = new MarkedStream(
      { text: this.markers.line, digits: LINE_DIGITS, most: this.markers.mostLines },
      (bytes) => this.write(name, bytes),
      (line) => this.startPart(name, line),
    );
    const pieces = new MarkedStream(
      { text: this.markers.end, digits: CODE_DIGITS, most: this.places.length - 1 },
      (bytes) => lines.write(bytes),
      (exitCode) => {
        lines.end();
        this.advance(name, exitCode);
      },
    );
    return { write: (chunk) => pieces.write(chunk), end: () => [pieces, lines].forEach((one) => one.end()) };
  }

  private write(name: StreamName, bytes: Buffer): void {
    const kept = this.streams.write(name, bytes);
    this.piece(this.position[name])[name].write(kept);
    if (this.markers.mostLines > 0) this.part(name)[name].write(kept);
    if (this.streams.overflowed) this.cutIn ??= this.position[name];
  }

  private startPart(name: StreamName, line: number): void {
    if (this.streams.overflowed) return;
    this.linesSeen[name] += 1;
    this.part(name).line ??= line;
  }

  private advance(name: StreamName, exitCode: number): void {
    // The sandbox allows for markers that are still to come, so the program can be past the limit and still running.
    if (this.streams.overflowed) return;
    this.exitCodes[this.position[name]] ??= exitCode;
    this.position[name] += 1;
    this.linesSeen[name] = 0;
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
  private deliver(ending: Omit<EndedPiece, keyof PieceOutput>, endsStep: boolean): void {
    const [place, piece] = [this.places[this.at], this.piece(this.delivered)];
    this.open.delete(this.delivered++);
    if (!place) return;
    do this.at += 1;
    while (endsStep && this.places[this.at]?.step === place.step);
    this.onEnded(place, { ...piece, ...ending }, this.places[this.at]?.step !== place.step);
  }

  private piece(index: number): PieceOutput {
    const piece = this.open.get(index) ?? { ...nothingPrinted(), parts: [] };
    this.open.set(index, piece);
    return piece;
  }

  /** What comes before the first statement, such as a prelude's output, counts to that statement. */
  private part(name: StreamName): PieceOutput['parts'][number] {
    return (this.piece(this.position[name]).parts[Math.max(0, this.linesSeen[name] - 1)] ??= nothingPrinted());
  }
}

export function nothingPrinted(): Printed {
  return { stdout: new Excerpt(), stderr: new Excerpt() };
}

/**
 * A program with no buffer writes a few bytes at a time, and waking us for each write would cost it more than the
 * write. So after many short reads, each is followed by a pause in which the pipe fills.
 */
function paced(stream: Pick<MarkedStream, 'write'>): ProcessSpec['onStdout'] {
  let smallReads = 0;
  return (chunk) => {
    stream.write(chunk);
    smallReads = chunk.length < SMALL_BYTES ? smallReads + 1 : 0;
    return smallReads > UNPACED_READS ? new Promise((resolve) => setTimeout(resolve, 1)) : undefined;
  };
}
