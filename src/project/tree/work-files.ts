import { existsSync, fstatSync, lstatSync, realpathSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { orNothing } from '../../receipt/error';
import { gitIn, gitWithoutFilters } from '../git/command';

/** The settings are in the request, and workflows are no part of a run. */
const NOT_A_CHANGE = '.github/';
const STATUS = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no', '--ignore-submodules=dirty'];

export interface WorkFile {
  path: string;
  stats: Stats;
  isTracked: boolean;
}

interface Listing {
  files: WorkFile[];
  /** Those that are not checked out. */
  emptySubmodules: string[];
  /** The files that a sparse checkout leaves out. */
  sparse: string[];
  /** Whether a tracked file differs from HEAD's. */
  isEdited: boolean;
}

export interface WorkFiles extends Listing {
  root: string;
  /** Whether nothing sets the work tree apart from HEAD. */
  isClean: boolean;
}

/** The files that git tracks or would offer to track. `named` are real paths, such as the report's, that are no change. */
export async function listWorkFiles(workTree: string, named: Set<string>, env: NodeJS.ProcessEnv): Promise<WorkFiles> {
  const root = realpathSync(workTree);
  const listing: Listing = { files: [], emptySubmodules: [], sparse: [], isEdited: false };

  async function list(folder: string, isTrackedFolder: boolean): Promise<void> {
    const git = await gitWithoutFilters(join(root, folder), env);
    const [staged, others, edited] = await Promise.all([
      git.paths(['ls-files', '-z', '-t', '--stage']),
      git.paths(['ls-files', '-z', '--others', '--exclude-standard']),
      git.paths(STATUS),
    ]);
    listing.isEdited ||= edited.some((line) => !join(folder, line.slice(3)).startsWith(NOT_A_CHANGE));
    // Each is a letter for its state, and its mode.
    const kinds = new Map(staged.map((line) => [line.slice(line.indexOf('\t') + 1), line.slice(0, 8)]));
    for (const name of [...kinds.keys(), ...others]) {
      const path = join(folder, name).replace(/\/$/, '');
      const full = join(root, path);
      const isTracked = isTrackedFolder && kinds.has(name);
      // The index may list a file that is gone, or whose folder has become a link to somewhere else.
      const stats = isRealFolder(dirname(full)) ? lstatSync(full, { throwIfNoEntry: false }) : undefined;
      if (stats?.isFile() || stats?.isSymbolicLink()) {
        if (isTracked || !isOurOutput(stats)) listing.files.push({ path, stats, isTracked });
      } else if (stats?.isDirectory() && existsSync(join(full, '.git'))) {
        await list(path, isTracked && (await isOwnSubmodule(join(root, folder), full, env)));
      } else if (kinds.get(name)?.endsWith('160000')) listing.emptySubmodules.push(path);
      else if (!folder && kinds.get(name)?.startsWith('S')) listing.sparse.push(path);
    }
  }

  await list('', true);
  const isNew = ({ path, isTracked }: WorkFile): boolean =>
    !isTracked && !path.startsWith(NOT_A_CHANGE) && !named.has(join(root, path));
  return { ...listing, root, isClean: !listing.isEdited && !listing.files.some(isNew) };
}

/** A stranger's branch can call any folder a submodule, even one that holds a private repository of the user's. */
async function isOwnSubmodule(parent: string, folder: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  const answer = async (at: string, args: string[]): Promise<string> =>
    (await gitIn(at, env).attempt(args)).stdout.toString().trim();
  const [outer, inner, url, added] = await Promise.all([
    answer(parent, ['rev-parse', '--absolute-git-dir']),
    answer(folder, ['rev-parse', '--absolute-git-dir']),
    answer(folder, ['config', 'remote.origin.url']),
    answer(parent, ['config', '--get-regexp', String.raw`^submodule\..*\.url$`]),
  ]);
  return inner.startsWith(`${outer}/modules/`) || added.split('\n').some((line) => line.endsWith(`.url ${url}`));
}

/** As after `run --json > receipt.json`. */
function isOurOutput({ dev, ino }: Stats): boolean {
  return [1, 2].map((fd) => orNothing(() => fstatSync(fd))).some((out) => out?.dev === dev && out.ino === ino);
}

function isRealFolder(path: string): boolean {
  return orNothing(() => realpathSync.native(path) === path && lstatSync(path).isDirectory()) ?? false;
}
