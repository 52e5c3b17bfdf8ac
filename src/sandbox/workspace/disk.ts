import { statfsSync } from 'node:fs';
import { orNothing } from '../../receipt/error';

const NO_SPACE = /No space left on device|ENOSPC|disk is full/;
const SEARCHED_BYTES = 4096;

/** Whether a run met the disk limit. The kernel counts no refused writes, so this looks at the file system. */
export class DiskWatch {
  private readonly freeAtStart: number;
  private wasFull = false;
  private hasComplained = false;

  constructor(private readonly folder: string) {
    const { bavail, bsize } = statfsSync(folder);
    this.freeAtStart = bavail * bsize;
  }

  look(): void {
    const stats = orNothing(() => statfsSync(this.folder));
    this.wasFull ||= stats?.bavail === 0 || stats?.ffree === 0;
  }

  hearStderr(chunk: Buffer): void {
    this.hasComplained ||= NO_SPACE.test(chunk.subarray(-SEARCHED_BYTES).toString('latin1'));
  }

  /**
   * A program that removes its temporary file as it fails can do so between two looks. Its complaint counts only when
   * the cgroup, whose memory includes files, agrees that it held enough to fill the disk.
   */
  wasMet(peakMemoryBytes = 0): boolean {
    this.look();
    return this.wasFull || (this.hasComplained && peakMemoryBytes >= this.freeAtStart);
  }
}
