import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { isWorkspacePath } from '../../receipt/path';
import { Ancestry } from './ancestry';
import { type Git, gitAt, gitIn } from './command';
import { commitsAt } from './refs';
import type { Repository, Submodule } from './repository';

const ORIGIN = 'refs/remotes/origin/';
const USUAL_DEFAULT_BRANCHES = ['main', 'master', 'trunk'];

/** The user's own checkout. Nothing is fetched into it, so its refs, index and files stay as they are. */
export async function openLocal(folder: string, env: NodeJS.ProcessEnv): Promise<Repository> {
  const [workTree = folder] = await gitIn(folder, env).lines(['rev-parse', '--show-toplevel']);
  return repositoryOf(gitIn(workTree, env), workTree, workTree, env);
}

/** `folder` is where git starts. */
async function repositoryOf(git: Git, folder: string, workTree: string, env: NodeJS.ProcessEnv): Promise<Repository> {
  const answer = async (args: string[]): Promise<string> => (await git.attempt(args)).stdout.toString().trim();
  const [gitFolders, originUrl, originHead] = await Promise.all([
    git.lines(['rev-parse', '--git-common-dir', '--git-dir']),
    answer(['config', 'remote.origin.url']),
    answer(['symbolic-ref', `${ORIGIN}HEAD`]),
  ]);
  const [common = '', own = ''] = gitFolders.map((path) => resolve(folder, path));
  const boundary = await readFile(join(common, 'shallow'), 'utf8').catch(() => '');
  const shallow = new Set(boundary.split('\n').filter(Boolean));
  const branches = originHead ? [originHead.replace(ORIGIN, '')] : USUAL_DEFAULT_BRANCHES;
  const opened = new Map<string, Promise<Repository>>();

  async function submodule({ name, path, commit }: Submodule): Promise<Repository | undefined> {
    // The tree chose both words.
    if (!isWorkspacePath(name) || !isWorkspacePath(path)) return undefined;
    for (const place of [join(own, 'modules', name), join(common, 'modules', name), join(workTree, path, '.git')]) {
      if (!existsSync(join(place, 'HEAD'))) continue;
      const inner = gitAt(place, env);
      if (!(await commitsAt({ git: inner }, [commit]))[0]) continue;
      if (!opened.has(place)) opened.set(place, repositoryOf(inner, place, join(workTree, path), env));
      return opened.get(place);
    }
    return undefined;
  }

  return {
    git,
    ancestry: new Ancestry(git),
    identity: `${common} ${originUrl}`,
    defaultRef: 'HEAD',
    defaultBranchRefs: branches.flatMap((branch) => [ORIGIN + branch, `refs/heads/${branch}`]),
    workTree,
    lfsFolder: join(common, 'lfs/objects'),
    advice:
      shallow.size > 0
        ? 'This clone is shallow: run `git fetch --unshallow --tags`, or give actions/checkout `fetch-depth: 0`.'
        : 'Check the spelling, or get it with `git fetch --tags` or `git fetch origin SHA`.',
    shallow,
    fetch: () => Promise.resolve(),
    submodule,
  };
}
