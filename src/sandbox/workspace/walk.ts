import { isUtf8 } from 'node:buffer';
import { chmodSync, lstatSync, readdirSync, type Stats } from 'node:fs';
import { isWorkspacePath } from '../../receipt/path';

const MOST_DEPTH = 32;

export type Entry = { path: string; stats: Stats } | { path: string; reason: string };

/** What a program left under a folder: each regular file, and why anything else is passed over. No link is followed. */
export function* walk(root: string, folder = '', depth = 1): Generator<Entry> {
  const here = `${root}/${folder}`;
  const restore = unlock(here, lstatSync(here), 0o500);
  try {
    for (const name of readdirSync(here, 'buffer').sort((a, b) => a.compare(b))) {
      const path = folder + name.toString();
      if (!isUtf8(name)) yield { path, reason: 'its name is not UTF-8' };
      else if (!isWorkspacePath(path)) yield { path, reason: 'its name is too long or holds a control character' };
      else yield* visit(root, path, depth);
    }
  } finally {
    restore();
  }
}

function* visit(root: string, path: string, depth: number): Generator<Entry> {
  const stats = lstatSync(`${root}/${path}`);
  if (stats.isFile()) yield { path, stats };
  else if (!stats.isDirectory()) yield { path, reason: stats.isSymbolicLink() ? 'a link' : 'not a regular file' };
  else if (depth > MOST_DEPTH) yield { path, reason: `more than ${MOST_DEPTH} folders deep` };
  else yield* walk(root, `${path}/`, depth + 1);
}

/** A program can take away its own rights, which a plain user shares. This lends them back until it is called. */
export function unlock(path: string | Buffer, { mode }: Stats, rights: number): () => void {
  if ((mode & rights) === rights) return () => undefined;
  chmodSync(path, mode | rights);
  return () => chmodSync(path, mode);
}

/** It changes when a file is written or replaced. */
export function stampOf({ ino, size, mtimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs}`;
}

/** As bytes, since not all names are UTF-8. */
export function pathIn(folder: string | Buffer, name: string | Buffer): Buffer {
  return Buffer.concat([folder, '/', name].map((part) => Buffer.from(part)));
}
