import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NoticeError } from '../../receipt/error';
import { sha256 } from '../../receipt/hash';
import { SIZE } from '../../settings/units';
import { commitsAt } from '../git/refs';
import type { Repository } from '../git/repository';
import { couldBeCode } from './absent';
import { READ_BYTES, readPart } from './commit';
import { isLfsPointer } from './lfs';
import type { Checkout, Missing } from './types';
import type { WorkFile, WorkFiles } from './work-files';

interface Copying {
  folder: string;
  maxBytes: number;
  /** With a network, only the untracked files that are `named` come along. */
  hasNetwork: boolean;
  named: Set<string>;
}

/** Copies the work tree as it stands, with links as links. */
export async function readWorkTree(repository: Repository, work: WorkFiles, copying: Copying): Promise<Checkout> {
  const { folder, maxBytes, hasNetwork, named } = copying;
  const isTaken = ({ path, isTracked }: WorkFile): boolean =>
    isTracked || !hasNetwork || named.has(join(work.root, path));
  const files = work.files.filter(isTaken).sort((a, b) => (a.path < b.path ? -1 : 1));
  checkSize(files, maxBytes);
  const missing: Missing[] = [
    ...work.emptySubmodules.map((path): Missing => ({ path, kind: 'submodule' })),
    ...work.files.filter((file) => !isTaken(file)).map(({ path }): Missing => ({ path, kind: 'untracked' })),
  ];

  chmodSync(folder, 0o755);
  const paths = files.map(({ path }) => path);
  const isCode = couldBeCode(paths);
  const [ofAll, ofCode] = [createHash('sha256'), createHash('sha256')];
  for (const file of files) {
    const content = copy(file, work.root, folder);
    if (isLfsPointer(content)) missing.push({ path: file.path, kind: 'lfs' });
    const kind = file.stats.isFile() ? file.stats.mode & 0o100 : 'link';
    const line = `${kind} ${sha256(content)} ${file.path}\0`;
    ofAll.update(line);
    // With a network, an untracked file is here only because it was named, and a replay will not name it.
    if (file.isTracked || (!hasNetwork && isCode(file.path))) ofCode.update(line);
  }

  const readable = new Set(
    files.filter(({ stats }) => stats.isFile() && stats.size <= READ_BYTES).map(({ path }) => path),
  );
  const { isClean, sparse } = work;
  const [head] = await commitsAt(repository, ['HEAD']);
  return {
    paths: [...paths, ...sparse],
    date: new Date().toISOString(),
    read: (path) => Promise.resolve(readable.has(path) ? readFileSync(join(folder, path), 'utf8') : undefined),
    parts: head ? [(await readPart(repository, head)).part] : [],
    lfsFiles: [],
    missing,
    workTree: { folder, sha256: ofAll.digest('hex'), codeSha256: ofCode.digest('hex'), isClean, hasNetwork, sparse },
  };
}

/** Gives the file's content, or a link's target. */
function copy({ path, stats }: WorkFile, from: string, to: string): Buffer {
  mkdirSync(dirname(join(to, path)), { recursive: true });
  const content = stats.isFile() ? readFileSync(join(from, path)) : readlinkSync(join(from, path), 'buffer');
  if (stats.isFile()) writeFileSync(join(to, path), content, { mode: stats.mode & 0o777 });
  else symlinkSync(content, join(to, path));
  return content;
}

function checkSize(files: WorkFile[], maxBytes: number): void {
  if (files.reduce((sum, { stats }) => sum + stats.size, 0) <= maxBytes) return;
  throw new NoticeError(
    'too-large',
    `The work tree holds more than the ${SIZE.format(maxBytes)} that a setup may use. ` +
      'Add large files to `.gitignore`, or raise `project.limits.disk`.',
  );
}
