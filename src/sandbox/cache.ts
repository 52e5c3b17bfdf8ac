import { lstatSync, mkdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { NoticeError } from '../receipt/error';
import { currentUser } from './machine/identity';

/** A folder that lasts from run to run, and that no other user can enter or have made. */
export function cacheFolder(name: string): string {
  const { XDG_CACHE_HOME: chosen = '' } = process.env;
  const { uid } = currentUser();
  const candidates = [
    () => join(isAbsolute(chosen) ? chosen : join(homedir(), '.cache'), 'echo-sandbox'),
    () => join(tmpdir(), `echo-sandbox-cache-${uid}`),
  ];
  for (const candidate of candidates) {
    try {
      const root = candidate();
      mkdirSync(root, { recursive: true, mode: 0o700 });
      const stats = lstatSync(root);
      if (!stats.isDirectory() || stats.uid !== uid || stats.mode & 0o022) continue;
      mkdirSync(join(root, name), { recursive: true, mode: 0o700 });
      return join(root, name);
    } catch {
      // A service account often has no home that it can write to.
    }
  }
  throw new NoticeError(
    'no-sandbox',
    'There is no folder to keep a cache in. Set `XDG_CACHE_HOME` to one of your own.',
  );
}
