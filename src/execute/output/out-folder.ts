import { createHash } from 'node:crypto';
import {
  constants,
  createReadStream,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { messageOf, NoticeError, orNothing, quoted } from '../../receipt/error';
import { isWorkspacePath } from '../../receipt/path';
import type { Run } from '../../receipt/schema/run';

type Written = Pick<Run, 'stdout' | 'stderr' | 'files'>;

const { O_WRONLY, O_CREAT, O_TRUNC, O_NOFOLLOW } = constants;

/** The last run's outputs are at the top, and each earlier run's in a folder of its own. */
export function folderOfRun(outFolder: string, index: number, count: number): string {
  return index === count - 1 ? outFolder : join(outFolder, `run-${index + 1}`);
}

export function openOutput(folder: string, name: string): number {
  const path = join(folder, name);
  const link = [...(/^run-\d+$/.test(basename(folder)) ? [folder] : []), join(folder, 'files')].find(isLink);
  if (link) {
    const message = `${quoted(link)} is a link, and results are never written through one. Remove it, or name another folder.`;
    throw new NoticeError('bad-input', message);
  }
  try {
    mkdirSync(folder, { recursive: true });
    return openSync(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
  } catch (cause) {
    const message = `${quoted(path)} cannot be written: ${quoted(messageOf(cause))}. Name another folder for the results.`;
    throw new NoticeError('bad-input', message, { cause });
  }
}

function isLink(path: string): boolean {
  return orNothing(() => lstatSync(path).isSymbolicLink()) ?? false;
}

/** Removes what the receipt that is in the folder says we wrote, so that it is not taken for the new run's. */
export async function removeEarlierResults(outFolder: string): Promise<void> {
  try {
    const { runs } = JSON.parse(readFileSync(join(outFolder, 'receipt.json'), 'utf8')) as { runs: Written[] };
    await removeResults(outFolder, runs);
  } catch {
    // No receipt of ours is there, so nothing there is ours to remove.
  }
}

/** A file goes only while it has the hash that we wrote it with, and a folder only once that has left it empty. */
export async function removeResults(outFolder: string, runs: Written[]): Promise<void> {
  const top = realpathSync(outFolder);
  for (const [index, { stdout, stderr, files }] of runs.entries()) {
    const produced = files.map(({ path, sha256 }) => ({ path: `files/${path}`, sha256 }));
    const written = [{ ...stdout, path: 'stdout' }, { ...stderr, path: 'stderr' }, ...produced];
    for (const { path, sha256 } of written.filter((file) => isWorkspacePath(file.path))) {
      await removeIfSame(top, join(folderOfRun(top, index, runs.length), path), sha256);
    }
  }
}

async function removeIfSame(top: string, path: string, sha256: string): Promise<void> {
  try {
    if (realpathSync(path) !== path) return;
    const hash = createHash('sha256');
    await pipeline(createReadStream(path), hash);
    if (hash.digest('hex') !== sha256) return;
    rmSync(path);
    for (let folder = dirname(path); folder !== top; folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // The file has gone already, or its folder still holds something.
  }
}
