import {
  chmodSync,
  constants,
  copyFileSync,
  lchownSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  type Stats,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename } from 'node:path';
import { NoticeError, quoted, reasonOf } from '../../receipt/error';
import { isWorkspacePath } from '../../receipt/path';
import type { User } from '../machine/identity';
import { pathIn } from './walk';

const BUSY_MS = 20;

/**
 * Puts files into a folder that a program may have had before. No program runs meanwhile, so a path that has been
 * checked stays as it is. Whatever lies in the way, a link above all, is removed and never followed.
 */
export class Writer {
  private restedAt = Date.now();

  constructor(
    private readonly root: string,
    private readonly owner: User | undefined,
  ) {}

  /** A report cannot show a file's mode, so a `#!` line stands for it. */
  file(path: string, text: string): void {
    const target = this.placeFor(path);
    rmSync(target, { force: true, recursive: true });
    writeFileSync(target, text, { flag: 'wx' });
    this.hand(target, text.startsWith('#!') ? 0o755 : 0o644);
  }

  /** Makes a folder and its parents, and gives its path. */
  folder(path: string): string {
    let at = this.root;
    this.ensureFolder(at);
    for (const name of path.split('/').filter(Boolean)) this.ensureFolder((at += `/${name}`));
    return at;
  }

  async copy(source: string, path: string, except: Set<string>): Promise<void> {
    const stats = statSync(source);
    const isRoot = path === '.' || path === '';
    if (!isRoot) checkPath(path);
    const target = stats.isDirectory() ? this.folder(isRoot ? '' : path) : this.placeFor(path);
    await this.copyEntry(Buffer.from(source), Buffer.from(target), stats, except);
  }

  /** Names are bytes, since not all are UTF-8. Sockets, pipes and devices are left out. */
  private async copyEntry(source: Buffer, target: Buffer, stats: Stats, except: Set<string>): Promise<void> {
    await this.rest();
    if (stats.isDirectory()) {
      this.ensureFolder(target);
      for (const name of readdirSync(source, 'buffer')) {
        const inner = pathIn(source, name);
        if (!except.has(inner.toString())) await this.copyEntry(inner, pathIn(target, name), lstatSync(inner), except);
      }
      return chmodSync(target, (stats.mode & 0o777) | 0o700);
    }
    // A kept workspace may hold a folder of that name, which is the user's work: this throws for one.
    rmSync(target, { force: true });
    if (stats.isSymbolicLink()) {
      symlinkSync(readlinkSync(source, 'buffer'), target);
      this.hand(target);
    } else if (stats.isFile()) {
      copyFileSync(source, target, constants.COPYFILE_EXCL);
      utimesSync(target, stats.atimeMs / 1000, stats.mtimeMs / 1000);
      this.hand(target, stats.mode & 0o777);
    }
  }

  /** Other runs' clocks and pipes are served by this thread too. */
  private async rest(): Promise<void> {
    if (Date.now() - this.restedAt < BUSY_MS) return;
    await new Promise(setImmediate);
    this.restedAt = Date.now();
  }

  private placeFor(path: string): string {
    checkPath(path);
    const slash = path.lastIndexOf('/') + 1;
    return `${this.folder(path.slice(0, slash))}/${path.slice(slash)}`;
  }

  private ensureFolder(path: string | Buffer): void {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) return (stats.mode & 0o700) === 0o700 ? undefined : chmodSync(path, 0o755);
    if (stats) rmSync(path);
    mkdirSync(path);
    this.hand(path, 0o755);
  }

  private hand(path: string | Buffer, mode?: number): void {
    if (this.owner) lchownSync(path, this.owner.uid, this.owner.gid);
    if (mode !== undefined) chmodSync(path, mode);
  }
}

/** The system's errors in filling a workspace come from the files, so they are the user's to mend. */
export function explainFault(cause: unknown): unknown {
  const { errno, code, path = '' } = cause as NodeJS.ErrnoException;
  if (errno === undefined) return cause;
  if (code === 'ENOSPC') {
    return new NoticeError('too-large', 'The files do not fit in the workspace. Raise the `disk` limit.', { cause });
  }
  const reason = reasonOf(cause);
  const what = quoted(basename(String(path)));
  return new NoticeError('bad-input', `${what} cannot be put in the workspace: ${quoted(reason)}. Check that file.`, {
    cause,
  });
}

function checkPath(path: string): void {
  if (isWorkspacePath(path)) return;
  throw new NoticeError('bad-input', `${quoted(path)} is not a path inside the workspace. Give a plain relative name.`);
}
