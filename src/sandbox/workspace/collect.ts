import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { closeSync, constants, openSync, readSync, type Stats, writeFileSync } from 'node:fs';
import type { ProducedFile } from '../../receipt/schema/run';
import type { Collected, CollectOptions } from '../types';
import { gitPartOf, isGitFolder } from './git-folder';
import { OutFolder } from './out-folder';
import { stampOf, unlock, walk } from './walk';

const MOST_FILES = 10_000;
const MOST_SKIPPED = 100;
const TEXT_BYTES = 4096;
const CHUNK_BYTES = 256 * 1024;
const IN_GIT_FOLDER = "git would run what it holds, so nothing is ever written into git's own folder";

interface WorkspaceState {
  /** What `mark` noted. */
  stamps: ReadonlyMap<string, string>;
  /** For the apparent sizes together: holes and hard links take no room in the workspace, but would outside. */
  mostBytes: number;
}

export async function collect(root: string, options: CollectOptions & WorkspaceState): Promise<Collected> {
  const { unchanged = {}, toFolder, stamps, mostFiles = MOST_FILES } = options;
  const out = toFolder ? new OutFolder(toFolder, root, options) : undefined;
  const files: ProducedFile[] = [];
  const reasons = new Map<string, string>();
  let bytesLeft = options.mostBytes;

  for (const entry of walk(root)) {
    const { path } = entry;
    if ('reason' in entry) {
      if (stamps.get(path) !== entry.reason) reasons.set(path, entry.reason);
    } else if (stamps.get(path) === stampOf(entry.stats)) continue;
    else if (files.length >= mostFiles) reasons.set(path, `past the first ${mostFiles} files`);
    else if (entry.stats.size > bytesLeft) reasons.set(path, 'its apparent size is past the disk limit');
    else {
      bytesLeft -= entry.stats.size;
      const file = await describeFile(root, path, entry.stats);
      if (unchanged[path] === file.sha256) continue;
      // It is listed even when it is not copied, since a result must not depend on where its files go.
      files.push(file);
      if (!out) continue;
      const gitFolder = gitFolderOf(root, path);
      const reason = gitFolder ? IN_GIT_FOLDER : await copyOut(root, path, entry.stats, out);
      if (reason) reasons.set(gitFolder ?? path, reason);
    }
  }
  const skipped = [...reasons].slice(0, MOST_SKIPPED).map(([path, reason]) => ({ path, reason }));
  const unlisted = reasons.size - skipped.length;
  if (unlisted > 0) skipped.push({ path: '…', reason: `${unlisted} more are not listed` });
  return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), skipped, setAsideIn: out?.setAsideIn };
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

/** The git folder, of any name, that a file of the workspace lies in. */
function gitFolderOf(root: string, path: string): string | undefined {
  const folders = path.split('/').map((_, depth, names) => names.slice(0, depth).join('/') || '.');
  return gitPartOf(path) ?? folders.find((folder) => isGitFolder(`${root}/${folder}`));
}

/** Resolves to the reason when the file did not go to its own place. */
function copyOut(root: string, path: string, stats: Stats, out: OutFolder): Promise<string | undefined> {
  return out.add(path, stats.mode, (to) => eachChunk(`${root}/${path}`, stats, (chunk) => writeFileSync(to, chunk)));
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
