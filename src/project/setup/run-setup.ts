import { ECOSYSTEMS } from '../../ecosystems/list';
import { type Extras, isFailed, type CommandResult, type ProjectWorkspace } from './project-workspace';

const NO_NETWORK =
  /EAI_AGAIN|ENOTFOUND|name resolution|resolve host|network is unreachable|dial tcp|NewConnectionError/i;

/** Runs `project.setup`, with only `project.network` open. */
export async function runSetup(
  site: ProjectWorkspace,
  setup: string,
  hostEnv: NodeJS.ProcessEnv,
): Promise<CommandResult> {
  const extras: Extras[] = [];
  for (const row of ECOSYSTEMS) {
    const extra = (await row.beforeSetup?.(site)) ?? {};
    if (isFailed(extra)) return extra;
    extras.push(extra);
  }
  // As a workflow's `shell: bash` does, so that a failure on an early line is not lost.
  const command = ['bash', '-eo', 'pipefail', '-c', `exec >&2; ${setup.replaceAll('\r\n', '\n')}`];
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
  const { network, faults } = await bridge.close();
  const blocked = network?.blocked.join(', ');
  return withAdvice(
    await running,
    ...faults,
    ...(blocked ? [`Blocked, since project.network does not list them: ${blocked}`] : []),
  );
}

function together(parts: Extras[]): Extras {
  return {
    env: Object.fromEntries(parts.flatMap(({ env = {} }) => Object.entries(env))),
    mounts: parts.flatMap(({ mounts = [] }) => mounts),
  };
}

function withAdvice(outcome: CommandResult, ...advice: string[]): CommandResult {
  return isFailed(outcome) ? { failedLog: outcome.failedLog + advice.map((line) => `${line}\n`).join('') } : outcome;
}
