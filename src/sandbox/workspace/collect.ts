import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import {
  closeSync,
  constants,
  lstatSync,
  mkdirSync,
  openSync,
  readSync,
  type Stats,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { NoticeError, quoted } from '../../receipt/error';
import type { ProducedFile } from '../../receipt/schema/run';
import { asCaller } from '../machine/identity';
import type { Collected } from '../types';
import { stampOf, unlock, walk } from './walk';

const MOST_FILES = 10_000;
const MOST_SKIPPED = 100;
const TEXT_BYTES = 4096;
const CHUNK_BYTES = 256 * 1024;

interface CollectOptions {
  unchanged?: Record<string, string>;
  toFolder?: string;
  stamps: ReadonlyMap<string, string>;
  /** For the apparent sizes together: holes and hard links take no room in the workspace, but would outside. */
  mostBytes: number;
}

export async function collect(root: string, options: CollectOptions): Promise<Collected> {
  const { unchanged = {}, toFolder, stamps } = options;
  const { files, skipped }: Collected = { files: [], skipped: [] };
  let [bytesLeft, unlisted] = [options.mostBytes, 0];
  const skip = (path: string, reason: string): number =>
    skipped.length < MOST_SKIPPED ? skipped.push({ path, reason }) : unlisted++;

  for (const entry of walk(root)) {
    const { path } = entry;
    if ('reason' in entry) {
      if (stamps.get(path) !== entry.reason) skip(path, entry.reason);
    } else if (stamps.get(path) === stampOf(entry.stats)) continue;
    else if (files.length >= MOST_FILES) skip(path, `past the first ${MOST_FILES} files`);
    else if (entry.stats.size > bytesLeft) skip(path, 'its apparent size is past the disk limit');
    else {
      bytesLeft -= entry.stats.size;
      const file = await describeFile(root, path, entry.stats);
      if (unchanged[path] === file.sha256) continue;
      if (toFolder && !(await copyOut(root, path, entry.stats, toFolder))) skip(path, 'something else is in its place');
      else files.push(file);
    }
  }
  if (unlisted > 0) skipped.push({ path: '…', reason: `${unlisted} more are not listed` });
  return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), skipped };
}

async function describeFile(root: string, path: string, stats: Stats): Promise<ProducedFile> {
  const hash = createHash('sha256');
  let text: string | undefined;
  await eachChunk(`${root}/${path}`, stats, (chunk) => {
    hash.update(chunk);
    if (stats.size <= TEXT_BYTES && isUtf8(chunk) && !chunk.includes(0)) text = chunk.toString();
  });
  return { path, sha256: hash.digest('hex'), bytes: stats.size, ...(text === undefined ? {} : { text }) };
}

async function copyOut(root: string, path: string, stats: Stats, toFolder: string): Promise<boolean> {
  const target = asCaller(() => createIn(toFolder, path, stats.mode & 0o100 ? 0o777 : 0o666));
  if (target === undefined) return false;
  try {
    await eachChunk(`${root}/${path}`, stats, (chunk) => writeFileSync(target, chunk));
  } finally {
    closeSync(target);
  }
  return true;
}

/** The folder is the user's, so only a file is ever replaced, and a link in it leads nowhere. */
function createIn(folder: string, path: string, mode: number): number | undefined {
  if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    const fault = `${quoted(folder)} is a link or a file, so nothing is copied into it`;
    throw new NoticeError('bad-input', `${fault}. Remove it, or give another \`--out\`.`);
  }
  mkdirSync(folder, { recursive: true });
  let at = folder;
  for (const name of path.split('/').slice(0, -1)) {
    const stats = lstatSync((at += `/${name}`), { throwIfNoEntry: false });
    if (!stats) mkdirSync(at);
    else if (!stats.isDirectory()) return undefined;
  }
  const target = `${folder}/${path}`;
  const existing = lstatSync(target, { throwIfNoEntry: false });
  if (existing?.isDirectory()) return undefined;
  if (existing) unlinkSync(target);
  return openSync(target, 'wx', mode);
}

async function eachChunk(path: string, stats: Stats, use: (chunk: Buffer) => void): Promise<void> {
  const restore = unlock(path, stats, 0o400);
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW);
  restore();
  try {
    const buffer = Buffer.allocUnsafe(Math.min(stats.size, CHUNK_BYTES));
    for (let done = 0; done < stats.size; done += buffer.length) {
      // Other runs' clocks and pipes are served by this thread too.
      if (done > 0) await new Promise(setImmediate);
      use(buffer.subarray(0, readSync(descriptor, buffer)));
    }
  } finally {
    closeSync(descriptor);
  }
}
