import { Folder } from '../../ecosystems/folder';
import type { Tree } from '../../ecosystems/tree';
import { ecosystemsOf } from '../../ecosystems/list';
import type { Ecosystem, Plan } from '../../ecosystems/types';
import type { Setup } from '../../receipt/schema/project';
import type { Project, Variant } from '../../receipt/schema/request';

interface SetupPlan {
  setup: Setup;
  shared: Plan['shared'];
  /** The ecosystems that have something to build. */
  building: Ecosystem[];
}

/** What `setup: auto` does for a commit. Its files alone decide that, and never the machine or the snippet. */
export async function planSetup(project: Folder): Promise<SetupPlan> {
  const ecosystems = await ecosystemsOf(project);
  const plans = await Promise.all(ecosystems.map(async (row) => row.plan(project)));
  const shares = plans.filter(({ install }) => install.length > 0).map(({ shared }) => shared);
  return {
    setup: {
      install: plans.flatMap(({ install }) => install).join('\n'),
      build: plans.flatMap(({ build }) => build).join('\n'),
    },
    shared: shares.every((one) => one !== undefined)
      ? {
          files: shares.flatMap(({ files }) => files),
          declared: shares.map(({ declared }) => declared).join('\n'),
          folders: shares.flatMap(({ folders }) => folders),
        }
      : undefined,
    building: ecosystems.filter((_, index) => plans[index]?.build.length),
  };
}

/** A variant's recorded commands, where they are not those that would be chosen today. */
export async function recordedSetup(project: Project, { setup }: Variant, tree: Tree): Promise<Setup | undefined> {
  if (project.setup !== 'auto' || !setup) return undefined;
  const today = (await planSetup(new Folder(tree, project.path))).setup;
  return setup.install === today.install && setup.build === today.build ? undefined : setup;
}
