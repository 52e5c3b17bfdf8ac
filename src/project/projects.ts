import { totalmem } from 'node:os';
import type { Tree } from '../ecosystems/tree';
import { isFailed } from '../ecosystems/workspace';
import { NoticeError } from '../receipt/error';
import { canonicalSha256 } from '../receipt/hash';
import type { Request, Variant } from '../receipt/schema/request';
import type { DiskCache } from './cache/disk-cache';
import { type Lease, OpenSetups } from './cache/open-setups';
import { openDiskCache } from './cache/places';
import { commitsOf } from './git/commits';
import { openLocal } from './git/local';
import { openRemote } from './git/remote';
import type { Repository } from './git/repository';
import { layerFor } from './setup/layer';
import { recordedSetup } from './setup/plan';
import { Scratch } from './setup/scratch';
import { type Plan, setUp } from './setup/set-up';
import { chosenToolchains } from './setup/tools';
import { absentFrom } from './tree/absent';
import { Checkouts } from './tree/checkouts';
import type { Activity, Projects, ProjectsOptions, RepositorySource } from './types';

/** Nothing is fetched or set up until it is asked for. */
export function openProjects(source: RepositorySource, options: ProjectsOptions): Projects {
  const { env, settings } = options;
  const scratch = new Scratch();
  const setups = new OpenSetups();
  let repository: Promise<Repository> | undefined;
  let cache: DiskCache | undefined;
  const { holding, ...commits } = commitsOf(() => (repository ??= openRepository()));
  const checkouts = new Checkouts(source, { holding, ...commits }, scratch, env);

  function openRepository(): Promise<Repository> {
    if ('folder' in source) return openLocal(source.folder, env);
    options.progress('Fetching the repository');
    return openRemote(source, { env, newFolder: () => scratch.folder() });
  }

  /** The default commit, which a new repository lacks, and those of a request. */
  async function relativesOf(request: Request): Promise<Tree[]> {
    const all = [await commits.resolveRef().catch(() => undefined), ...request.variants.map(({ commit }) => commit)];
    return Promise.all([...new Set(all)].flatMap((commit) => (commit ? [checkouts.of({ commit }, request)] : [])));
  }

  async function planFor(request: Request, variant: Variant, versions: Record<string, string>): Promise<Plan> {
    const { project } = request;
    if (!project) throw new NoticeError('no-project', 'The request names a commit but no project. Run it again.');
    const own = variant.toolchain && { [variant.toolchain.language]: variant.toolchain.version };
    const chosen = await chosenToolchains(options.toolchains, { ...versions, ...own });
    const checkout = await checkouts.of(variant, request);
    const commit = checkout.workTree ? undefined : checkout.parts[0]?.commit;
    const recorded = await recordedSetup(project, variant, checkout);
    const title = `Setting up ${commit?.slice(0, 7) ?? 'the work tree'}`;
    return { project, commit, recorded, checkout, chosen, title, repository: await holding() };
  }

  const prepare: Projects['prepare'] = async (request, variant, versions = {}) => {
    const plan = await planFor(request, variant, versions);
    const absent = absentFrom(plan.checkout, request);
    const machine = { ...options, scratch, cache: (cache ??= openDiskCache(options, scratch)) };
    // Every variant of one request must fit, or its witness would set each up again.
    const maxIdle = Math.max(settings.maxVariants, request.variants.length);
    const roomBytes = Math.min(plan.project.limits.memoryBytes, totalmem() / 4);

    let activity: Activity | undefined;
    let lease: Lease | undefined;
    try {
      lease = await setups.lease(keyOf(plan), { commit: plan.commit, maxIdle, roomBytes }, () => {
        activity = options.startActivity?.(plan.title);
        return setUp({ ...plan, activity }, machine);
      });
      const { site, release } = lease;
      if (isFailed(site)) return { ...site, absent };
      const prepared = await layerFor(site, request, () => relativesOf(request));
      if (isFailed(prepared)) return { ...prepared, absent };
      await site.save();
      // From here on the run releases it.
      lease = undefined;
      return { layer: { ...prepared.layer, release }, absent };
    } finally {
      activity?.end();
      lease?.release();
    }
  };

  return {
    ...commits,
    defaultVariant: (use) => checkouts.defaultVariant(use),
    tree: (commit, use) => checkouts.of({ commit }, use),
    prepare,
    discard: (commit) => setups.discard(commit),
    close: () => setups.close().finally(() => scratch.remove()),
  };
}

/** Tells apart the setups of one command. */
function keyOf({ project, commit, checkout, recorded, chosen }: Plan): string {
  const executables = [...new Set(chosen.map(({ executable }) => executable))].sort();
  const files = commit ?? checkout.workTree?.sha256;
  // A repository that was renamed is still the same one.
  return canonicalSha256({ files, executables, recorded, ...project, repository: undefined });
}
