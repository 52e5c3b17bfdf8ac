import { statSync } from 'node:fs';
import { join } from 'node:path';
import { asLines } from '../git/command';
import type { Part } from './types';

const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$/;
const POINTER_BYTES = { least: 120, most: 1024 };

/** What Git LFS commits in place of a file. */
export function isLfsPointer(content: Buffer): boolean {
  return content.length <= POINTER_BYTES.most && POINTER.test(content.toString());
}

/** A commit's LFS files, each with the place where the local clone keeps its content, if it does. */
export async function findLfsFiles(part: Part): Promise<{ path: string; source?: string }[]> {
  const { repository, commit, prefix, blobs } = part;
  const { git, lfsFolder } = repository;
  if (!blobs.some(({ path }) => path.endsWith('.gitattributes'))) return [];
  if (!(await git.attempt(['grep', '-qF', 'filter=lfs', commit, '--', '*.gitattributes'])).ok) return [];

  const sizes = await git.lines(['cat-file', '--batch-check=%(objectsize)'], asLines(blobs.map(({ sha }) => sha)));
  const small = blobs
    .map((blob, index) => ({ ...blob, bytes: Number(sizes[index]) }))
    .filter(({ bytes }) => bytes >= POINTER_BYTES.least && bytes <= POINTER_BYTES.most);
  // Each comes as a line with its SHA, then its content and a newline.
  const { stdout } = await git.attempt(['cat-file', '--batch=%(objectname)'], {
    input: asLines(small.map(({ sha }) => sha)),
  });
  let end = -1;
  return small.flatMap(({ path, sha, bytes }) => {
    const start = end + sha.length + 2;
    end = start + bytes;
    const [, oid, size] = POINTER.exec(stdout.toString('utf8', start, end)) ?? [];
    if (!oid) return [];
    const source = lfsFolder && join(lfsFolder, oid.slice(0, 2), oid.slice(2, 4), oid);
    const isWhole = source && statSync(source, { throwIfNoEntry: false })?.size === Number(size);
    return [{ path: prefix + path, source: isWhole ? source : undefined }];
  });
}
