import type { Workspace } from '../../sandbox/types';
import { environmentInputOf, type RunContext } from '../run-context';
import { combined, rowOf, type ProcessEnv } from './process-env';
import type { Tools } from './tools';

const QUIET_MS = 2000;

/** The warm build caches of the toolchains that a step compiles with. */
export async function cachesFor(
  runContext: RunContext,
  workspace: Workspace,
  { own, all }: Tools,
): Promise<ProcessEnv> {
  const { host, settings, progress } = runContext.context;
  const cached = all.filter((toolchain) => rowOf(toolchain)?.cache);
  if (cached.length === 0) return {};
  const limits = settings.ceilings;
  const ofProject = runContext.layers.flatMap(({ builds = {} }) => Object.values(builds).map((build) => build.sources));
  const sources = [environmentInputOf(runContext, limits).sources, ...ofProject].join('\n');
  const uses: ProcessEnv[] = [];
  for (const toolchain of cached.filter((one) => one === own || rowOf(one)?.cache?.usedBy.test(sources))) {
    const { warmBuildCache } = await import('../../project/cache/build-cache');
    const slow = setTimeout(
      () => progress(`Compiling ${toolchain.title}'s library, which later runs will reuse`),
      QUIET_MS,
    );
    uses.push(await warmBuildCache(workspace, toolchain, { host, sources, limits }).finally(() => clearTimeout(slow)));
  }
  return combined(uses);
}
