import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, quoted } from '../../receipt/error';
import type { Page } from '../types';

/**
 * Replaces a page in one rename, so that a kill leaves the old bytes or the new. It is synchronous, so that no signal
 * handler can end us between the write and the rename. Returns why it could not.
 */
export function savePage({ realPath, bytes: before }: Page, bytes: Buffer): string | undefined {
  const draft = join(dirname(realPath), `.echo-sandbox-${randomBytes(6).toString('hex')}.tmp`);
  try {
    fs.accessSync(realPath, fs.constants.W_OK);
    writeLike(fs.statSync(realPath), draft, bytes);
    if (!fs.readFileSync(realPath).equals(before)) {
      return 'The file changed while its examples ran, so it was not updated. Run `--update` again.';
    }
    fs.renameSync(draft, realPath);
    return undefined;
  } catch (error) {
    return `The file could not be updated, and is as it was: ${quoted(messageOf(error))}.`;
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

function writeLike({ mode, uid, gid }: fs.Stats, path: string, bytes: Buffer): void {
  const descriptor = fs.openSync(path, 'wx', 0o600);
  try {
    fs.writeFileSync(descriptor, bytes);
    try {
      fs.fchownSync(descriptor, uid, gid);
    } catch {
      // Only root may give a file away. For anyone else it becomes theirs, as it does when an editor saves it.
    }
    fs.fchmodSync(descriptor, mode & 0o7777);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
