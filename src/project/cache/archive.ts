import { appendFileSync } from 'node:fs';
import { relative } from 'node:path';
import { SHARE } from '../../ecosystems/paths';
import type { Limits } from '../../receipt/schema/request';
import type { ProcessSpec, Workspace } from '../../sandbox/types';
import type { DiskCache } from './disk-cache';

const ARCHIVE = '/sandbox/setup.tar';
const TIMEOUT_MS = 10 * 60_000;
/** A setup with no lock file would get newer packages today, so what came from a registry is not kept for ever. */
const INSTALLED_LIFE_MS = 7 * 24 * 3_600_000;

/** The format keeps times to the nanosecond, which make and cargo compare. */
const PACK = `for name; do if [ -e "$name" ] || [ -L "$name" ]; then printf '%s\\0' "$name"; fi; done |
  tar --create --format=posix --sparse --null --files-from=-`;
/** Go's module cache is read-only, and the workspace's own folder cannot be removed. */
const REMOVE = `chmod -R u+rwx -- "$@" 2>/dev/null; find "$@" -depth ! -path ./. -delete 2>/dev/null; true`;
const UNPACK = `${REMOVE}; tar --extract --preserve-permissions --file=${ARCHIVE}`;

interface Note<Data> {
  data: Data;
  /** Absent when nothing in it came from a network. */
  expiresMs?: number;
}

/** Moves folders of a setup's workspace to the cache and back. Both happen in the sandbox, since a setup is hostile. */
export class Archiver {
  private expiresMs?: number;

  constructor(
    private readonly cache: DiskCache,
    private readonly workspace: Workspace,
    private readonly limits: Limits,
    usesNetwork: boolean,
  ) {
    if (usesNetwork) this.expiresMs = Date.now() + INSTALLED_LIFE_MS;
  }

  save(key: object, folders: string[], data: unknown = {}): Promise<void> {
    const note: Note<unknown> = { data, expiresMs: this.expiresMs };
    return this.cache.add(key, note, (file) =>
      this.shell(PACK, folders, { onStdout: (chunk) => appendFileSync(file.fd, chunk) }),
    );
  }

  /** Replaces the folders, and gives the data that was saved with them. Undefined on a miss. */
  async restore<Data = object>(key: object, folders: string[]): Promise<Note<Data> | undefined> {
    let restored: Note<Data> | undefined;
    await this.cache.use<Note<Data>>(key, async ({ path, note }) => {
      if (Date.now() > (note.expiresMs ?? Infinity)) return false;
      if (await this.shell(UNPACK, folders, { mounts: [{ source: path, target: ARCHIVE }] })) restored = note;
      else await this.shell(REMOVE, folders);
      return restored !== undefined;
    });
    return restored;
  }

  /** What is saved from now on holds something that was installed earlier, and expires with it. */
  expireWith({ expiresMs }: Note<unknown>): void {
    this.expiresMs = expiresMs;
  }

  private async shell(script: string, folders: string[], extra: Partial<ProcessSpec> = {}): Promise<boolean> {
    const { status } = await this.workspace.run({
      command: ['sh', '-c', script, 'sh', ...folders.map((folder) => `./${relative(SHARE, folder) || '.'}`)],
      cwd: SHARE,
      limits: { ...this.limits, timeoutMs: TIMEOUT_MS, outputBytes: 2 * this.limits.diskBytes },
      onStdout: () => undefined,
      onStderr: () => undefined,
      ...extra,
    });
    return status === 'ok';
  }
}
