import { closeSync, writeFileSync } from 'node:fs';
import { Capture } from '../../receipt/output';
import type { Run } from '../../receipt/schema/run';
import { openOutput } from './out-folder';

const STREAMS = ['stdout', 'stderr'] as const;
export type StreamName = (typeof STREAMS)[number];

/** Both streams of all the steps of a turn, under their one limit. */
export class Streams {
  /** Something was dropped, because the limit had been reached. */
  overflowed = false;
  private readonly captures = { stdout: new Capture(), stderr: new Capture() };
  private readonly files: Partial<Record<StreamName, number>> = {};

  constructor(
    public bytesLeft: number,
    outFolder?: string,
  ) {
    if (outFolder) for (const name of STREAMS) this.files[name] = openOutput(outFolder, name);
  }

  /** Gives back the part that was within the limit. */
  write(name: StreamName, chunk: Buffer): Buffer {
    const kept = chunk.subarray(0, this.bytesLeft);
    this.overflowed ||= kept.length < chunk.length;
    if (kept.length === 0) return kept;
    this.bytesLeft -= kept.length;
    this.captures[name].write(kept);
    const file = this.files[name];
    if (file !== undefined) writeFileSync(file, kept);
    return kept;
  }

  outputs(): Pick<Run, StreamName> {
    return { stdout: this.captures.stdout.finish(), stderr: this.captures.stderr.finish() };
  }

  close(): void {
    for (const file of Object.values(this.files)) closeSync(file);
  }
}
