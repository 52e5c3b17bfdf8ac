import { NoticeError, quoted } from '../../receipt/error';
import { asLines, complaint } from '../git/command';
import { readGitmodules } from '../git/gitmodules';
import { dateOf } from '../git/releases';
import type { Repository } from '../git/repository';
import { findLfsFiles } from './lfs';
import type { Checkout, GitObject, Part } from './types';

export const READ_BYTES = 4 * 1024 * 1024;
/** Submodules can name one another many times over. */
const MAX_PARTS = 256;
/** With the folders, so that a tree made of nothing else still meets the cap on git's output. */
const LIST_TREE = ['ls-tree', '-r', '-t', '-z'];
const MODE = { folder: '040000', link: '120000', submodule: '160000' };

type Listed = GitObject & { mode: string };

/** A commit, with the submodules and LFS files that can be had. */
export async function readCommit(repository: Repository, commit: string): Promise<Checkout> {
  const files = new Map<string, { sha: string; repository: Repository; text?: Promise<string | undefined> }>();
  const checkout: Checkout = {
    paths: [],
    date: await dateOf(repository.git, commit),
    parts: [],
    lfsFiles: [],
    missing: [],
    async read(path) {
      const file = files.get(path);
      // Every run at this commit asks for its manifests.
      return file && (file.text ??= readBlob(file.repository, file.sha));
    },
  };

  async function add(repository: Repository, commit: string, prefix: string): Promise<void> {
    const { part, entries } = await readPart(repository, commit, prefix);
    checkout.parts.push(part);
    for (const { path, sha, mode } of entries) {
      checkout.paths.push(prefix + path);
      if (!Object.values(MODE).includes(mode)) files.set(prefix + path, { sha, repository });
    }
    for (const { path, source } of await findLfsFiles(part)) {
      if (source) checkout.lfsFiles.push({ path, source });
      else checkout.missing.push({ path, kind: 'lfs' });
    }
    const submodules = entries.filter(({ mode }) => mode === MODE.submodule);
    const declared = submodules.length > 0 ? await readGitmodules(repository.git, commit) : [];
    for (const [index, { path, sha }] of submodules.entries()) {
      const name = declared.find((one) => one.path === path)?.name ?? path;
      const hasRoom = checkout.parts.length + index < MAX_PARTS;
      const inner = hasRoom && (await repository.submodule({ name, path, commit: sha }));
      if (inner) await add(inner, sha, `${prefix}${path}/`);
      else checkout.missing.push({ path: prefix + path, kind: 'submodule' });
    }
  }

  await add(repository, commit, '');
  return checkout;
}

async function readBlob({ git }: Repository, sha: string): Promise<string | undefined> {
  const [bytes] = await git.lines(['cat-file', '-s', sha]);
  return Number(bytes) > READ_BYTES ? undefined : (await git.attempt(['cat-file', 'blob', sha])).stdout.toString();
}

export async function readPart(
  repository: Repository,
  commit: string,
  prefix = '',
): Promise<{ part: Part; entries: Listed[] }> {
  const { git } = repository;
  const [listing, root] = await Promise.all([
    git.paths([...LIST_TREE, commit]),
    git.lines(['rev-parse', `${commit}^{tree}`]),
  ]);
  const entries = listing.map((line): Listed => {
    const tab = line.indexOf('\t');
    const [mode = '', , sha = ''] = line.slice(0, tab).split(' ');
    return { mode, sha, path: line.slice(tab + 1) };
  });
  const trees = [...root, ...entries.filter(({ mode }) => mode === MODE.folder).map(({ sha }) => sha)];
  const blobs = entries.filter(({ mode }) => mode !== MODE.folder && mode !== MODE.submodule);
  await fetchFiles(repository, commit);
  return { part: { repository, commit, prefix, trees, blobs }, entries };
}

/** Asked to pack the files that a partial clone lacks, git fetches them all in one request. */
async function fetchFiles({ git, workTree }: Repository, commit: string): Promise<void> {
  const objects = await git.lines([
    'rev-list',
    '--objects',
    '--no-object-names',
    '--missing=print',
    `${commit}^{tree}`,
  ]);
  const lacking = objects.filter((line) => line.startsWith('?')).map((line) => line.slice(1));
  if (lacking.length === 0) return;
  const { ok, stderr } = await git.attempt(['pack-objects', '--quiet', '--stdout', '--window=0', '--compression=0'], {
    input: asLines(lacking),
    mayFetch: true,
    output: { write: () => undefined, maxBytes: Infinity },
  });
  if (ok) return;
  throw new NoticeError(
    workTree ? 'no-project' : 'github',
    `The files of ${quoted(commit)} cannot be read: ${quoted(complaint(stderr))}. Check the connection.`,
  );
}
