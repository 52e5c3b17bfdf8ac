import { PACKAGES } from '../../ecosystems/paths';
import { openSetupBridge } from '../../ecosystems/setup-bridge';
import { type Failed, isFailed } from '../../ecosystems/workspace';
import type { Toolchains } from '../../languages/types';
import { Excerpt } from '../../receipt/excerpt';
import type { Limits, Packages } from '../../receipt/schema/request';
import type { Host, Workspace } from '../../sandbox/types';
import { merged } from '../setup/merged';
import type { Layer, Prepared } from '../types';
import { checkPackages, INSTALLERS, isSpec, type Manager } from './spec';

const LOG_BYTES = 4000;
const PINS_BYTES = 1024 * 1024;

interface InstallOptions {
  host: Host;
  toolchains: Toolchains;
  env: NodeJS.ProcessEnv;
  limits: Limits;
  /** By language. */
  versions: Record<string, string | undefined>;
  /** npm packages that the project itself provides. An installed copy of one is removed, so that the project wins. */
  without?: string[];
}

/** Installs in a sandbox that reaches only the registries. The caller closes the layer's workspace. */
export async function installPackages(packages: Packages, options: InstallOptions): Promise<Prepared> {
  checkPackages(packages);
  const workspace = await options.host.open({ diskBytes: options.limits.diskBytes, share: PACKAGES });
  let layer: Layer | undefined;
  try {
    const managers = (Object.keys(INSTALLERS) as Manager[]).filter((name) => packages[name]?.length);
    const pins: Packages = {};
    for (const manager of managers) {
      const result = await install(manager, packages[manager] ?? [], workspace, options);
      if (isFailed(result)) return result;
      pins[manager] = result.pins;
    }
    const used = managers.map((name) => INSTALLERS[name]);
    layer = {
      workspace,
      packages: pins,
      env: merged(used.map(({ env }) => env)),
      path: used.flatMap(({ path = [] }) => path),
      links: used.flatMap(({ links = [] }) => links),
    };
    return { layer };
  } finally {
    if (!layer) await workspace.close();
  }
}

async function install(
  manager: Manager,
  specs: string[],
  workspace: Workspace,
  { toolchains, versions, env, limits, without = [] }: InstallOptions,
): Promise<{ pins: string[] } | Failed> {
  const {
    tool,
    languages: [language],
  } = INSTALLERS[manager];
  const toolchain = await toolchains.find(language, versions[language]);
  const { command, choices } = INSTALLERS[manager].plan(specs, toolchain, without);
  const bridge = await openSetupBridge([tool], { ...env, PATH: [...toolchain.path, env.PATH].join(':') }, choices);
  const [printed, log] = [new Excerpt(0, PINS_BYTES), new Excerpt(0, LOG_BYTES)];
  try {
    const { status } = await workspace.run({
      command,
      limits,
      env: { ...toolchain.env, ...bridge.env },
      path: toolchain.path,
      mounts: [...toolchain.roots.map((source) => ({ source })), ...bridge.mounts],
      bridgeSocket: bridge.socket,
      onStdout: (chunk) => printed.write(chunk),
      onStderr: (chunk) => log.write(chunk),
    });
    const lines = printed.ends().toString().split('\n');
    // An install script could have changed the list, so each pin is checked.
    if (status === 'ok') return { pins: lines.filter((pin) => isSpec(pin, manager)) };
    const { network, faults } = await bridge.close();
    const blocked = network?.blocked ?? [];
    const notes = [
      ...faults,
      status !== 'failed' && `Installing met a limit (${status}). It is held to \`ceilings\` in the settings.`,
      blocked.length > 0 && `\`--with\` reaches only the registry and its files. Blocked: ${blocked.join(', ')}.`,
    ];
    return { failedLog: [log.ends().toString().trim(), ...notes].filter(Boolean).join('\n') };
  } finally {
    await bridge.close();
  }
}
