import { randomUUID } from 'node:crypto';
import { type FileHandle, link, mkdir, open, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { canonicalSha256 } from '../../receipt/hash';

/*
 * An entry is one file: its body, a note in JSON, and the body's length. It is written under another name and then
 * renamed, so neither a kill nor a second run can show half of one. The host never unpacks a body.
 */

const LENGTH_CHARS = 16;
const OUR_FILE = /^[0-9a-f]{64}\.entry(\..+)?$/;
const HOUR_MS = 3_600_000;
const UNUSED_MS = 30 * 24 * HOUR_MS;

export interface Entry<Note> {
  path: string;
  bodyBytes: number;
  note: Note;
}

interface Place {
  folder: string;
  /** Looked in after `folder`, and never added to. */
  readOnlyFolder?: string;
  maxBytes: number;
}

/** Files that are kept between runs. A fault of the cache is a miss, and never the run's fault. */
export class DiskCache {
  constructor(private readonly place: Place) {}

  /** False when there is no such entry. One for which `use` gives false is dropped. */
  async use<Note>(key: object, use: (entry: Entry<Note>) => Promise<boolean>): Promise<boolean> {
    const { folder, readOnlyFolder } = this.place;
    for (const at of readOnlyFolder ? [folder, readOnlyFolder] : [folder]) {
      const path = pathOf(at, key);
      // A second name keeps this very file, even if another run replaces or drops the entry meanwhile.
      const held = `${path}.${randomUUID()}`;
      try {
        await utimes(path, new Date(), new Date());
        await link(path, held);
        if (await use(await readEntry<Note>(held))) return true;
        await rm(path);
      } catch {
        continue;
      } finally {
        await rm(held, { force: true }).catch(() => undefined);
      }
    }
    return false;
  }

  /** `write` gives false if the body is not whole. */
  async add(key: object, note: unknown, write: (file: FileHandle) => Promise<boolean>): Promise<void> {
    const path = pathOf(this.place.folder, key);
    const draft = `${path}.${randomUUID()}`;
    let file: FileHandle | undefined;
    try {
      await mkdir(this.place.folder, { recursive: true, mode: 0o700 });
      file = await open(draft, 'ax');
      // The sandbox's user reads it. The folder keeps others out.
      await file.chmod(0o644);
      if (!(await write(file))) return;
      const { size } = await file.stat();
      await file.appendFile(JSON.stringify(note) + String(size).padStart(LENGTH_CHARS, '0'));
      if (size < this.place.maxBytes) await rename(draft, path);
      await this.trim();
    } catch {
      // The disk may be full, or the folder deleted.
    } finally {
      await file?.close();
      await rm(draft, { force: true }).catch(() => undefined);
    }
  }

  /** Drops the least recently used entries that are over the limit, and what a killed run left. */
  private async trim(): Promise<void> {
    const { folder, maxBytes } = this.place;
    const names = (await readdir(folder)).filter((name) => OUR_FILE.test(name));
    const found = await Promise.allSettled(names.map(async (name) => ({ name, ...(await stat(join(folder, name))) })));
    const files = found.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : []));
    let keptBytes = 0;
    for (const { name, size, mtimeMs } of files.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
      const isEntry = name.endsWith('.entry');
      if (isEntry) keptBytes += size;
      const isOld = Date.now() - mtimeMs > (isEntry ? UNUSED_MS : HOUR_MS);
      if (isOld || (isEntry && keptBytes > maxBytes)) await rm(join(folder, name), { force: true });
    }
  }
}

function pathOf(folder: string, key: object): string {
  return join(folder, `${canonicalSha256(key)}.entry`);
}

/** Throws for a file that was cut short. */
async function readEntry<Note>(path: string): Promise<Entry<Note>> {
  const file = await open(path);
  try {
    const text = async (start: number, end: number): Promise<string> =>
      (await file.read(Buffer.alloc(end - start), 0, end - start, start)).buffer.toString();
    const { size } = await file.stat();
    const bodyBytes = Number(await text(size - LENGTH_CHARS, size));
    return { path, bodyBytes, note: JSON.parse(await text(bodyBytes, size - LENGTH_CHARS)) as Note };
  } finally {
    await file.close();
  }
}
