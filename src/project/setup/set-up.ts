import { rm } from 'node:fs/promises';
import { posix } from 'node:path';
import { SHARE, TREE } from '../../ecosystems/paths';
import { type CommandResult, type Failed, isFailed } from '../../ecosystems/workspace';
import type { Toolchain } from '../../languages/types';
import type { Setup } from '../../receipt/schema/project';
import type { Project } from '../../receipt/schema/request';
import { Archiver } from '../cache/archive';
import type { DiskCache } from '../cache/disk-cache';
import { KeptSetup, machineOf } from '../cache/kept-setup';
import { commitsAt } from '../git/refs';
import type { Repository } from '../git/repository';
import checkoutScript from '../tree/checkout.sh';
import { writeSnapshot } from '../tree/snapshot';
import type { Checkout } from '../tree/types';
import type { Activity, ProjectsOptions } from '../types';
import { ProjectWorkspace, type Tools } from './project-workspace';
import { runSetup } from './run-setup';
import type { Scratch } from './scratch';
import { toolsFor } from './tools';

export interface Plan {
  project: Project;
  /** Absent for the work tree. */
  commit?: string;
  /** Commands to replay in place of those that `setup: auto` would choose. */
  recorded?: Setup;
  repository: Repository;
  checkout: Checkout;
  chosen: Toolchain[];
  /** Such as "Setting up 1a2b3c4". */
  title: string;
  activity?: Activity;
}

type Machine = ProjectsOptions & { scratch: Scratch; cache: DiskCache };

/** Gives a commit a workspace of its own. Its setup comes from the cache, or else is run there. */
export async function setUp(plan: Plan, machine: Machine): Promise<ProjectWorkspace | Failed> {
  const { project, checkout, chosen } = plan;
  const tree = { root: posix.join(TREE, project.path), paths: beneath(project.path, checkout.paths), files: checkout };
  const tools = await toolsFor(project, tree, { ...machine, chosen });
  const workspace = await machine.host.open({ diskBytes: project.limits.diskBytes, share: SHARE });
  let ready = false;
  try {
    const archiver = new Archiver(machine.cache, workspace, project.limits, project.network.length > 0);
    const kept = keptSetup(plan, tools, archiver, machine);
    const site = new ProjectWorkspace(machine.host, workspace, project, tree, tools, kept);
    site.activity = plan.activity;
    site.tookToken = checkout.parts.some(({ repository }) => repository.tookToken);
    const outcome = (await site.restore()) ? site : await checkOutAndRun(site, plan, machine);
    if (isFailed(outcome)) return outcome;
    ready = true;
    return site;
  } finally {
    if (!ready) await workspace.close();
  }
}

function keptSetup(plan: Plan, tools: Tools, archiver: Archiver, machine: Machine): KeptSetup {
  const { project, repository, checkout } = plan;
  const { parts, missing, workTree } = checkout;
  const head = parts[0]?.commit ?? '';
  let isTrusted: Promise<boolean> | undefined;
  return new KeptSetup(archiver, {
    context: {
      // The Actions cache is one repository's already, whether a job fetches that or has it checked out.
      repository: machine.setupCache ? undefined : repository.identity,
      project: { ...project, repository: undefined },
      toolchains: tools.toolchains.map(({ executable, version }) => `${executable} ${version}`).sort(),
      tools: tools.mounts.map(({ source }) => source).sort(),
      machine: machineOf(machine.env),
    },
    commands: plan.recorded,
    files: { head, missing, workTree: workTree?.sha256 },
    head,
    workTree,
    isTrusted: async () => workTree?.isClean !== false && (isTrusted ??= isOnDefaultBranch(repository, head)),
    isPublic: machine.setupCache?.fills === true,
  });
}

async function isOnDefaultBranch(repository: Repository, commit: string): Promise<boolean> {
  for (const tip of await commitsAt(repository, repository.defaultBranchRefs)) {
    if (tip && (await repository.ancestry.isOnBranch(commit, tip))) return true;
  }
  return false;
}

async function checkOutAndRun(site: ProjectWorkspace, plan: Plan, machine: Machine): Promise<CommandResult> {
  const { project, checkout } = plan;
  if (project.setup) machine.progress(plan.title);
  const folder = machine.scratch.folder();
  try {
    const cache = site.tookToken ? undefined : machine.cache;
    await writeSnapshot(checkout, { folder, cache, maxBytes: project.limits.diskBytes, env: machine.env });
    await site.workspace.copyIn(folder, 'snapshot', SHARE);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  if (checkout.workTree) await site.workspace.copyIn(checkout.workTree.folder, 'repo', SHARE);
  const checkedOut = await site.script(['sh'], { path: 'checkout.sh', text: checkoutScript }, [project.path], SHARE);
  return isFailed(checkedOut) || !project.setup
    ? checkedOut
    : runSetup(site, project.setup, machine.env, plan.recorded);
}

function beneath(folder: string, paths: string[]): string[] {
  if (folder === '.') return paths;
  return paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
}
