import { sha256 } from '../../receipt/hash';

export const CODE_DIGITS = 3;
const NOTHING = Buffer.alloc(0);

/** What one process writes to both streams among its output. */
export interface Markers {
  /** Ends a piece; see Driver. */
  end: string;
  /** Starts a statement of a program; see `StepInput.lineMarker`. */
  line: string;
  mostLines: number;
}

/** Text that the code cannot hold, since it is made from the code's hash. It is the same in every run. */
export function markersFor(sources: string): Pick<Markers, 'end' | 'line'> {
  const hash = sha256(sources).slice(0, 20);
  return { end: `\x1e${hash}`, line: `\x1f${hash}` };
}

/** Takes one kind of marker, and the number after it, out of one stream, wherever the chunks happen to end. */
export class MarkedStream {
  private held: Buffer = NOTHING;
  private readonly marker: Buffer;
  private readonly digits: number;
  private markersLeft: number;

  constructor(
    { text, digits, most }: { text: string; digits: number; most: number },
    private readonly onBytes: (bytes: Buffer) => void,
    private readonly onMarker: (number: number) => void,
  ) {
    this.marker = Buffer.from(text);
    this.digits = digits;
    this.markersLeft = most;
  }

  write(chunk: Buffer): void {
    let rest = this.held.length > 0 ? Buffer.concat([this.held, chunk]) : chunk;
    this.held = NOTHING;
    while (this.markersLeft > 0) {
      const start = this.markerStart(rest);
      const end = start + this.marker.length + this.digits;
      this.onBytes(rest.subarray(0, start));
      if (end > rest.length) {
        this.held = Buffer.from(rest.subarray(start));
        return;
      }
      this.markersLeft -= 1;
      this.onMarker(parseInt(rest.toString('latin1', end - this.digits, end)) || 0);
      rest = rest.subarray(end);
    }
    this.onBytes(rest);
  }

  /** What looked like the start of a marker was the program's own after all. */
  end(): void {
    this.onBytes(this.held);
    this.held = NOTHING;
  }

  /** Where a marker starts, whole or cut off by the end. The length when there is none. */
  private markerStart(bytes: Buffer): number {
    const whole = bytes.indexOf(this.marker);
    if (whole >= 0) return whole;
    for (let at = Math.max(0, bytes.length - this.marker.length); at < bytes.length; at++) {
      if (this.marker.compare(bytes, at, bytes.length, 0, bytes.length - at) === 0) return at;
    }
    return bytes.length;
  }
}
