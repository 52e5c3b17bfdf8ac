// Keeps a command from planting hooks or settings for git in a writable mount.
import { randomBytes } from 'node:crypto';
import { lstatSync, readdirSync, readlinkSync, renameSync, type Stats } from 'node:fs';
import { join, relative } from 'node:path';
import { NoticeError, orNothing, quoted, reasonOf } from '../../receipt/error';
import type { Mount } from '../../sandbox/types';
import { GIT_NAME, isGitFolder } from '../../sandbox/workspace/git-folder';
import { pathIn, unlock } from '../../sandbox/workspace/walk';

/** Each is one more mount, and bubblewrap takes 9,000 arguments. */
const MOST_REPOSITORIES = 1000;

/** A git folder, or a `.git` file or link, which leads git to one. */
interface GitEntry {
  path: Buffer;
  stats: Stats;
  /** The same after a move, and never that of an entry which took its place. */
  identity: string;
}

interface RepositoryGuard {
  /** Read-only mounts over the repositories that are there. One that the user names takes the place of ours. */
  mounts: Mount[];
  /** No mount can keep a command from making a repository, so this follows the run. It gives a warning for each. */
  disableNew: () => string[];
}

export function guardRepositories(mounts: Mount[]): RepositoryGuard {
  const writable = mounts.filter(({ source, writable }) => writable && lstatSync(source).isDirectory());
  const known = new Set<string>();
  const readOnly: Mount[] = [];
  for (const { source, target = source } of writable) {
    for (const { path, stats, identity } of gitEntriesIn(Buffer.from(source))) {
      known.add(identity);
      const inside = join(target, relative(source, path.toString()));
      if (!stats.isSymbolicLink()) readOnly.push({ source: path.toString(), target: inside, asOwner: true });
      if (readOnly.length > MOST_REPOSITORIES) {
        const fault = `\`--mount :rw\` would hold over ${MOST_REPOSITORIES} git repositories`;
        throw new NoticeError('too-large', `${fault}, and each must be kept read-only. Mount a smaller folder.`);
      }
    }
  }
  return { mounts: readOnly, disableNew: () => writable.flatMap(({ source }) => [...disableIn(source, known)]) };
}

function* disableIn(folder: string, known: Set<string>): Generator<string> {
  const ending = `.untrusted-${randomBytes(3).toString('hex')}`;
  for (const { path, stats, identity } of gitEntriesIn(Buffer.from(folder))) {
    if (known.has(identity)) continue;
    const marker = stats.isDirectory() ? pathIn(path, 'HEAD') : path;
    const shown = quoted(relative('.', marker.toString()));
    const fault = 'The command made a git repository, whose hooks and settings git would run';
    try {
      addEnding(marker, ending);
      yield `${fault}, so ${shown} now ends in \`${ending}\`. If you trust it, take that ending off.`;
    } catch (error) {
      yield `${fault}. Remove ${shown} before you use git there, since it could not be renamed: ${reasonOf(error)}`;
    }
  }
}

function addEnding(path: Buffer, ending: string): void {
  const folder = path.subarray(0, path.lastIndexOf('/'));
  const restore = unlock(folder, lstatSync(folder), 0o700);
  renameSync(path, Buffer.concat([path, Buffer.from(ending)]));
  restore();
}

/** No link is followed. A git folder is searched too, but only if the caller has disabled it by then. */
function* gitEntriesIn(folder: Buffer): Generator<GitEntry> {
  const restore = orNothing(() => unlock(folder, lstatSync(folder), 0o500));
  try {
    const entries = orNothing(() => readdirSync(folder, { encoding: 'buffer', withFileTypes: true })) ?? [];
    if (entries.some(({ name }) => /^head$/i.test(name.toString())) && isGitFolder(folder)) {
      yield* entryAt(folder);
      if (isGitFolder(folder)) return;
    }
    for (const entry of entries) {
      if (entry.isDirectory()) yield* gitEntriesIn(pathIn(folder, entry.name));
      else if (GIT_NAME.test(entry.name.toString())) yield* entryAt(pathIn(folder, entry.name));
    }
  } finally {
    restore?.();
  }
}

/** Nothing when it has gone, or lies in a folder that cannot be entered. */
function* entryAt(path: Buffer): Generator<GitEntry> {
  const stats = orNothing(() => lstatSync(path));
  // Nothing can be mounted on a link, so it can be replaced, and the new one may get its inode.
  const link = orNothing(() => readlinkSync(path)) ?? '';
  if (stats) yield { path, stats, identity: `${stats.dev} ${stats.ino} ${link}` };
}
