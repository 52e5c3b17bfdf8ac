import type { Bridge } from '../bridge/bridge';
import type { Request, Variant } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import type { Context, RunOptions } from './context';
import { layersFor } from './layers';
import { perform, type Result } from './perform';
import { Reuse } from './reuse';
import { scoped } from './scope';
import { faultOfProject, setupFailure } from './setup-failure';
import type { RunContext } from './run-context';
import { installedZone } from './time-zone';
import { toolsFor } from './tools/tools';

/** One run: the request's steps, with one variant's toolchain and commit, in a fresh workspace. */
export function runVariant(
  request: Request,
  variant: Variant,
  context: Context,
  options: RunOptions = {},
): Promise<Run> {
  return scoped(async (scope) => {
    const timeZone = request.timeZone === undefined ? undefined : installedZone(request.timeZone);
    const tools = await toolsFor(request, variant, context, options.preferredVersions);
    const used = new Map([...tools.values()].flatMap(({ all }) => all.map((one) => [one.language, one] as const)));
    const toolchains = [...used.values()].map(({ language, title, version }) => ({ language, title, version }));
    const versions = Object.fromEntries(toolchains.map(({ language, version }) => [language, version]));

    // Before the slow parts, so that a secret that is not set is refused at once.
    const bridge = await bridgeOf(request, context, options);
    if (bridge) scope.hold(bridge);
    const reuse = options.reuse ?? scope.hold(new Reuse());
    const { layers, failedLog, absent } = await layersFor(request, variant, context, {
      ...options,
      versions,
      scope,
      reuse,
    });

    const runContext: RunContext = {
      request,
      context,
      tools,
      layers,
      reuse,
      timeZone,
      bridge,
      experiment: options.experiment,
    };
    const result = failedLog === undefined ? await attempt(runContext, options) : setupFailure(failedLog, options);
    return {
      ...result,
      commit: variant.commit,
      toolchains,
      project: layers.find(({ project }) => project)?.project,
      failedBuild: layers.find(({ failedBuild }) => failedBuild)?.failedBuild,
      absent,
      packages: layers.find(({ packages }) => packages)?.packages,
      ...(await bridge?.close()),
    };
  });
}

async function attempt(runContext: RunContext, options: RunOptions): Promise<Result> {
  const result = await perform(runContext, options);
  const log = runContext.request.project && (await faultOfProject(runContext, result));
  return log === undefined ? result : setupFailure(log, options);
}

async function bridgeOf(request: Request, context: Context, { tape }: RunOptions): Promise<Bridge | undefined> {
  if (!request.network && !request.credentials) return undefined;
  const { bridgeFor } = await import('../bridge/request');
  return bridgeFor(request, context.settings, context.env, tape);
}
