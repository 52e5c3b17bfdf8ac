import { totalmem } from 'node:os';
import { NoticeError } from '../receipt/error';
import { canonicalSha256 } from '../receipt/hash';
import { commitsOf } from './git/commits';
import { openLocal } from './git/local';
import { openRemote } from './git/remote';
import type { Repository } from './git/repository';
import { layerFor } from './setup/layer';
import { Scratch } from './setup/scratch';
import { setUp } from './setup/set-up';
import { SetupCache } from './cache/setup-cache';
import { isFailed } from './setup/project-workspace';
import { chosenToolchains } from './setup/tools';
import type { Projects, ProjectsOptions, RepositorySource } from './types';

/** Nothing is fetched or set up until it is asked for. */
export function openProjects(source: RepositorySource, options: ProjectsOptions): Projects {
  const scratch = new Scratch();
  const cache = new SetupCache();
  let repository: Promise<Repository> | undefined;
  const { holding, ...commits } = commitsOf(() => (repository ??= openRepository()));

  function openRepository(): Promise<Repository> {
    if ('folder' in source) return openLocal(source.folder, options.env);
    options.progress('Fetching the repository');
    return openRemote(source, scratch.folder(), options.env);
  }

  const prepare: Projects['prepare'] = async (request, { commit, toolchain }, versions = {}) => {
    const { project } = request;
    if (!project) throw new NoticeError('no-project', 'The request names a commit but no project. Run it again.');
    const own = toolchain && { [toolchain.language]: toolchain.version };
    const chosen = await chosenToolchains(options.toolchains, { ...versions, ...own });
    const plan = { project, commit, chosen, repository: await holding(...(commit ? [commit] : [])) };
    if (!commit && !plan.repository.workTree) plan.commit = await commits.resolveRef();

    const executables = [...new Set(chosen.map(({ executable }) => executable))].sort();
    // A repository that was renamed is still the same one.
    const key = canonicalSha256({ commit: plan.commit, executables, ...project, repository: undefined });
    // Every variant of one request must fit, or its witness would set each up again.
    const maxIdle = Math.max(options.settings.maxVariants, request.variants.length);
    const wanted = { commit: plan.commit, maxIdle, roomBytes: Math.min(project.limits.memoryBytes, totalmem() / 4) };
    const { site, release } = await cache.lease(key, wanted, () => {
      if (project.setup) options.progress(`Setting up ${plan.commit?.slice(0, 7) ?? 'the work tree'}`);
      return setUp(plan, scratch, options);
    });

    let prepared;
    try {
      prepared = isFailed(site) ? site : await layerFor(site, request);
      return isFailed(prepared) ? prepared : { layer: { ...prepared.layer, release } };
    } finally {
      if (!prepared || isFailed(prepared)) release();
    }
  };

  return {
    ...commits,
    prepare,
    discard: (commit) => cache.discard(commit),
    close: () => cache.close().finally(() => scratch.remove()),
  };
}
