import type { Layer, Prepared } from '../project/types';
import { NoticeError } from '../receipt/error';
import type { Packages, Request, Variant } from '../receipt/schema/request';
import type { Context, RunOptions } from './context';
import type { Reuse } from './reuse';
import type { Scope } from './scope';

interface Needs extends Pick<RunOptions, 'pinnedPackages'> {
  /** Of the run's toolchains, by language. */
  versions: Record<string, string>;
  /** Ends with the run. */
  scope: Scope;
  reuse: Reuse;
}

/** Sets up the project and installs the packages. The project comes first, so that it wins over a published copy. */
export async function layersFor(
  request: Request,
  variant: Variant,
  context: Context,
  needs: Needs,
): Promise<{ layers: Layer[]; failedLog?: string } & Pick<Prepared, 'absent'>> {
  const layers: Layer[] = [];
  let absent: Prepared['absent'];
  if (request.project) {
    if (!context.projects) {
      throw new NoticeError('no-project', 'This runs against a repository. Run it in a clone of that repository.');
    }
    const prepared = await context.projects.prepare(request, variant, needs.versions);
    if ('failedLog' in prepared) return { layers, ...prepared };
    absent = prepared.absent;
    needs.scope.hold({ close: () => prepared.layer.release?.() });
    layers.push(prepared.layer);
  }
  if (request.packages) {
    const without = layers[0]?.project?.names ?? [];
    const prepared = await install(needs.pinnedPackages ?? request.packages, without, context, needs);
    if ('failedLog' in prepared) return { layers, ...prepared };
    layers.push(prepared.layer);
  }
  return { layers, absent };
}

function install(
  packages: Packages,
  without: string[],
  context: Context,
  { versions, reuse }: Needs,
): Promise<Prepared> {
  const { host, toolchains, env, settings, progress } = context;
  return reuse.once(['packages', packages, versions, without], async () => {
    const { installPackages } = await import('../project/packages/install');
    progress('Installing packages');
    const how = { host, toolchains, env, limits: settings.ceilings, versions, without };
    const prepared = await installPackages(packages, how);
    if ('layer' in prepared) reuse.hold(prepared.layer.workspace);
    return prepared;
  });
}
