import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { NoticeError, orNothing, quoted, reasonOf } from '../../receipt/error';
import { asCaller } from '../machine/identity';
import type { CollectOptions } from '../types';
import { isGitFolder } from './git-folder';

/** Writes a file's bytes to a descriptor. */
type Fill = (descriptor: number) => Promise<void>;

/** A folder of the user's that takes a run's files. No link in it is followed, and nothing in it is lost. */
export class OutFolder {
  /** A new folder in this one, for the files that could not take their own place. */
  setAsideIn?: string;
  private readonly enterable = new Set<string>();

  constructor(
    private readonly top: string,
    private readonly source: string,
    private readonly options: CollectOptions,
  ) {}

  /** Resolves to the reason when the file did not go to its own place. */
  async add(path: string, mode: number, fill: Fill): Promise<string | undefined> {
    if (fs.lstatSync(this.top, { throwIfNoEntry: false })?.isDirectory() === false) {
      const fault = `${quoted(this.top)} is a link or a file, so nothing is copied into it`;
      throw new NoticeError('bad-input', `${fault}. Remove it, or give another \`--out\`.`);
    }
    const reason = await this.place(this.top, path, mode, fill).catch(reasonOf);
    if (reason === undefined) return undefined;
    try {
      this.setAsideIn ??= asCaller(() => fs.mkdtempSync(join(this.top, 'set-aside-')));
      await this.place(this.setAsideIn, path, mode, fill);
      return reason;
    } catch (cause) {
      const fault = `${quoted(path)} could not be copied out: ${reasonOf(cause)}`;
      throw new NoticeError('bad-input', `${fault}. Free some space, or give another \`--out\`.`, { cause });
    }
  }

  /** The file takes its name only once it is whole, so a failure or a kill leaves the earlier one as it was. */
  private async place(top: string, path: string, mode: number, fill: Fill): Promise<undefined> {
    const target = join(top, path);
    this.makeFolders(top, path);
    const existing = asCaller(() => this.replaceable(target));
    const draft = join(dirname(target), `.echo-sandbox-${randomUUID()}`);
    const descriptor = asCaller(() => fs.openSync(draft, 'wx', existing ? 0o600 : (mode & 0o777) | 0o600));
    try {
      await fill(descriptor);
      asCaller(() => {
        if (existing) orNothing(() => fs.fchownSync(descriptor, existing.uid, existing.gid));
        if (existing) fs.fchmodSync(descriptor, existing.mode & 0o777);
        fs.renameSync(draft, target);
      });
    } finally {
      fs.closeSync(descriptor);
      asCaller(() => fs.rmSync(draft, { force: true }));
    }
  }

  private makeFolders(top: string, path: string): void {
    asCaller(() => fs.mkdirSync(top, { recursive: true }));
    let folder = '';
    for (const name of path.split('/').slice(0, -1)) {
      const at = join(top, (folder += `/${name}`));
      if (this.enterable.has(at)) continue;
      const { mode } = fs.lstatSync(this.source + folder);
      asCaller(() => ensureFolder(at, (mode & 0o777) | 0o700));
      this.enterable.add(at);
    }
  }

  /** The file that is there now, if any. Throws the reason when that must stay. */
  private replaceable(target: string): fs.Stats | undefined {
    checkOutsideGit(target);
    const stats = fs.lstatSync(target, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) throw new Error('something else is in its place');
    if (this.options.wasCut) throw new Error('the run was cut short, so it may be incomplete');
    if (stats.ctimeMs > (this.options.startedAt ?? Infinity)) throw new Error('your own copy changed during the run');
    return stats;
  }
}

function ensureFolder(path: string, mode: number): void {
  checkOutsideGit(path);
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  if (!stats) fs.mkdirSync(path, mode);
  else if (!stats.isDirectory()) throw new Error('something else is in its place');
}

/** Its folder may be git's already, or lack only this entry to become so. */
function checkOutsideGit(path: string): void {
  if (isGitFolder(dirname(path), basename(path))) throw new Error("it would go into git's own folder");
}
