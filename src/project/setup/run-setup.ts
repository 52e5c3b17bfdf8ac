import { Folder } from '../../ecosystems/folder';
import { ECOSYSTEMS } from '../../ecosystems/list';
import { FAILED_BUILD, SHARE } from '../../ecosystems/paths';
import type { Ecosystem } from '../../ecosystems/types';
import { type CommandResult, type Extras, isFailed } from '../../ecosystems/workspace';
import type { Setup } from '../../receipt/schema/project';
import { merged } from './merged';
import { planSetup } from './plan';
import type { ProjectWorkspace } from './project-workspace';

const NO_NETWORK =
  /EAI_AGAIN|ENOTFOUND|name resolution|resolve host|network is unreachable|dial tcp|NewConnectionError|dns error/i;
const KEPT_LOG_CHARS = 2000;

/** Runs `project.setup`, with only `project.network` open. */
export async function runSetup(
  site: ProjectWorkspace,
  setup: string,
  hostEnv: NodeJS.ProcessEnv,
  recorded?: Setup,
): Promise<CommandResult> {
  if (setup !== 'auto') return runCommands(site, setup, ECOSYSTEMS, hostEnv);
  const project = new Folder(site.tree.files, site.project.path);
  const plan = await planSetup(project);
  const { install, build } = recorded ?? plan.setup;
  const present = ECOSYSTEMS.filter((row) => row.isIn(site.tree.paths));
  const run = async (commands: string): Promise<CommandResult> =>
    commands ? runCommands(site, commands, present, hostEnv) : { stdout: '' };

  // A receipt's commands may read and fill other files than today's plan lists, so their result is not shared.
  const shared = install && install === plan.setup.install && plan.shared;
  const installed = await (shared
    ? site.shareDependencies({ ...shared, commands: `${install}\n${shared.declared}` }, () => run(install))
    : run(install));
  if (isFailed(installed)) return installed;

  const startMs = Date.now();
  const built = await run(build);
  // A build that met a limit may have left a file half written, so it never counts.
  if (!isFailed(built) || !/^Setup ended with exit/m.test(built.failedLog) || plan.building.length === 0) return built;
  for (const row of plan.building) if (!(await row.isBuilt?.(site, project, startMs))) return built;
  await site.workspace.write([{ path: FAILED_BUILD, text: built.failedLog.slice(-KEPT_LOG_CHARS) }], SHARE);
  return { stdout: '' };
}

async function runCommands(
  site: ProjectWorkspace,
  commands: string,
  ecosystems: readonly Ecosystem[],
  hostEnv: NodeJS.ProcessEnv,
): Promise<CommandResult> {
  const extras: Extras[] = [];
  for (const row of ecosystems) {
    const extra = (await row.beforeSetup?.(site)) ?? {};
    if (isFailed(extra)) return extra;
    extras.push(extra);
  }
  // As a workflow's `shell: bash` does, so that a failure on an early line is not lost.
  const command = ['bash', '-eo', 'pipefail', '-c', `exec >&2; ${commands.replaceAll('\r\n', '\n')}`];
  if (site.project.network.length === 0) {
    const outcome = await site.once({ command, ...together(extras) });
    const wantedNetwork = isFailed(outcome) && NO_NETWORK.test(outcome.failedLog);
    return wantedNetwork
      ? withAdvice(outcome, 'Setup has no network. List what it needs in project.network.')
      : outcome;
  }

  const { openSetupBridge } = await import('../../ecosystems/setup-bridge');
  const PATH = [...site.tools.toolchains.flatMap(({ path }) => path), hostEnv.PATH].join(':');
  const bridge = await openSetupBridge(site.project.network, { ...hostEnv, PATH });
  const running = site.once({ command, ...together([...extras, bridge]), bridgeSocket: bridge.socket });
  await running.catch(() => undefined);
  const { network, faults, tookToken } = await bridge.close();
  site.tookToken ||= tookToken;
  const blocked = network?.blocked.join(', ');
  return withAdvice(
    await running,
    ...faults,
    ...(blocked ? [`Blocked, since project.network does not list them: ${blocked}`] : []),
  );
}

function together(parts: Extras[]): Extras {
  return { env: merged(parts.map(({ env }) => env)), mounts: parts.flatMap(({ mounts = [] }) => mounts) };
}

function withAdvice(outcome: CommandResult, ...advice: string[]): CommandResult {
  return isFailed(outcome) ? { failedLog: outcome.failedLog + advice.map((line) => `${line}\n`).join('') } : outcome;
}
