import { openSetupBridge } from '../../bridge/registries';
import LOAD_PIP from '../../ecosystems/python/scripts/load-pip.py';
import type { Choices } from '../../bridge/registries/types';
import type { Toolchain, Toolchains } from '../../languages/types';
import { Excerpt } from '../../receipt/excerpt';
import type { Limits, Packages } from '../../receipt/schema/request';
import type { Host, Workspace } from '../../sandbox/types';
import type { Layer, Prepared } from '../types';
import INSTALL_NPM from '../../ecosystems/node/scripts/packages.cjs';
import INSTALL_PYTHON from '../../ecosystems/python/scripts/packages.py';
import { checkPackages, isSpec, type Ecosystem } from './spec';

const SHARE = '/sandbox/packages';
const [PYTHON, NPM] = [`${SHARE}/python`, `${SHARE}/npm`];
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

interface Installer extends Pick<Layer, 'env' | 'path' | 'links'> {
  tool: string;
  language: string;
  /** The command prints the pins, one on each line, and its log on stderr. */
  plan(specs: string[], toolchain: Toolchain, without: string[]): { command: string[]; choices: Choices };
}

const INSTALLERS: Record<Ecosystem, Installer> = {
  python: {
    tool: 'pip',
    language: 'python',
    plan: (specs, { executable }) => ({
      command: [executable, '-c', INSTALL_PYTHON, LOAD_PIP, PYTHON, ...specs],
      choices: { python: executable },
    }),
    env: { PYTHONPATH: PYTHON },
    path: [`${PYTHON}/bin`],
  },
  npm: {
    tool: 'npm',
    language: 'javascript',
    plan(specs, { executable }, without) {
      const { direct, npmVersions } = splitNested(specs);
      return {
        command: [executable, '-e', INSTALL_NPM, NPM, JSON.stringify(without), ...direct],
        choices: { npmVersions },
      };
    },
    path: [`${NPM}/node_modules/.bin`],
    // `import` ignores NODE_PATH, but both it and `require` look in every folder above the workspace.
    links: [{ path: '/sandbox/node_modules', target: `${NPM}/node_modules` }],
  },
};

/** Installs in a sandbox that reaches only the registries. The caller closes the layer's workspace. */
export async function installPackages(packages: Packages, options: InstallOptions): Promise<Prepared> {
  checkPackages(packages);
  const workspace = await options.host.open({ diskBytes: options.limits.diskBytes, share: SHARE });
  let layer: Layer | undefined;
  try {
    const ecosystems = (Object.keys(INSTALLERS) as Ecosystem[]).filter((name) => packages[name]?.length);
    const pins: Packages = {};
    for (const ecosystem of ecosystems) {
      const result = await install(ecosystem, packages[ecosystem] ?? [], workspace, options);
      if ('failedLog' in result) return result;
      pins[ecosystem] = result.pins;
    }
    const used = ecosystems.map((name) => INSTALLERS[name]);
    layer = {
      workspace,
      packages: pins,
      env: Object.fromEntries(used.flatMap(({ env = {} }) => Object.entries(env))),
      path: used.flatMap(({ path = [] }) => path),
      links: used.flatMap(({ links = [] }) => links),
    };
    return { layer };
  } finally {
    if (!layer) await workspace.close();
  }
}

async function install(
  ecosystem: Ecosystem,
  specs: string[],
  workspace: Workspace,
  { toolchains, versions, env, limits, without = [] }: InstallOptions,
): Promise<{ pins: string[] } | { failedLog: string }> {
  const { tool, language } = INSTALLERS[ecosystem];
  const toolchain = await toolchains.find(language, versions[language]);
  const { command, choices } = INSTALLERS[ecosystem].plan(specs, toolchain, without);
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
    // An install script may have had a hand in the list.
    if (status === 'ok') return { pins: lines.filter((pin) => isSpec(pin, ecosystem)) };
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

/**
 * Pins name a package twice when the tree holds two versions of it. The first is the one at the top level; the others
 * are for its dependants to find, in a registry that offers nothing else of that name.
 */
function splitNested(specs: string[]): { direct: string[]; npmVersions: Map<string, string[]> } {
  const byName = new Map<string, string[]>();
  for (const spec of specs) {
    const name = spec.replace(/(?!^)@.*/, '');
    byName.set(name, [...(byName.get(name) ?? []), spec]);
  }
  const repeated = [...byName].filter(([, all]) => all.length > 1);
  return {
    direct: [...byName.values()].flatMap((all) => all.slice(0, 1)),
    npmVersions: new Map(repeated.map(([name, all]) => [name, all.map((spec) => spec.slice(name.length + 1))])),
  };
}
