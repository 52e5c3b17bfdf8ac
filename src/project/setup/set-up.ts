import { rm } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Toolchain } from '../../languages/types';
import type { Project } from '../../receipt/schema/request';
import type { Repository } from '../git/repository';
import { writeSnapshot } from '../git/snapshot';
import { copyWorkTree } from '../git/work-tree';
import type { ProjectsOptions } from '../types';
import checkout from './checkout.sh';
import { SHARE, TREE } from '../../ecosystems/paths';
import { runSetup } from './run-setup';
import type { Scratch } from './scratch';
import { type Failed, isFailed, ProjectWorkspace } from './project-workspace';
import { toolsFor } from './tools';

/** With the folders, so that a tree made of nothing else still meets the cap on git's output. */
const LIST_TREE = ['ls-tree', '-r', '-t', '-z', '--name-only'];

interface Plan {
  project: Project;
  repository: Repository;
  /** Absent for the work tree as it stands. */
  commit?: string;
  chosen: Toolchain[];
}

/** Checks a commit out in a workspace of its own and runs the project's setup there. */
export async function setUp(
  plan: Plan,
  scratch: Scratch,
  options: ProjectsOptions,
): Promise<ProjectWorkspace | Failed> {
  const { project, chosen } = plan;
  const snapshot = scratch.folder();
  const workspace = await options.host.open({ diskBytes: project.limits.diskBytes, share: SHARE });
  let ready = false;
  try {
    const { head, paths } = await takeSnapshot(plan, snapshot, options.env);
    const tree = { root: posix.join(TREE, project.path), paths: beneath(project.path, paths) };
    const site = new ProjectWorkspace(
      options.host,
      workspace,
      project,
      tree,
      await toolsFor(project, tree, { ...options, chosen }),
    );
    await workspace.copyIn(snapshot, 'snapshot', SHARE);
    const checkedOut = await site.script(['sh'], { path: 'checkout.sh', text: checkout }, [head, project.path], SHARE);
    const outcome =
      isFailed(checkedOut) || !project.setup ? checkedOut : await runSetup(site, project.setup, options.env);
    if (isFailed(outcome)) return outcome;
    ready = true;
    return site;
  } finally {
    await rm(snapshot, { recursive: true, force: true });
    if (!ready) await workspace.close();
  }
}

async function takeSnapshot(
  { repository, commit, project }: Plan,
  folder: string,
  env: NodeJS.ProcessEnv,
): Promise<{ head: string; paths: string[] }> {
  const { git, workTree } = repository;
  const head = commit ?? (await git.attempt(['rev-parse', '--quiet', '--verify', 'HEAD'])).stdout.toString().trim();
  if (head) await writeSnapshot(repository, head, folder, project.limits.diskBytes);
  if (commit || !workTree) return { head, paths: await git.paths([...LIST_TREE, head]) };
  return {
    head,
    paths: await copyWorkTree(workTree, join(folder, 'tree'), { env, maxBytes: project.limits.diskBytes }),
  };
}

function beneath(folder: string, paths: string[]): string[] {
  if (folder === '.') return paths;
  return paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
}
