import { findLanguage } from '../../languages/lookup';
import { LANGUAGES } from '../../languages/table';
import type { Language, EnvironmentInput, Toolchain } from '../../languages/types';
import type { Layer } from '../../project/types';
import type { ProcessSpec } from '../../sandbox/types';
import type { Tools } from './tools';

export type ProcessEnv = Pick<ProcessSpec, 'env' | 'path' | 'mounts' | 'assets' | 'links' | 'pins' | 'bridgeSocket'>;

/** Holds a link for each name of a toolchain's program, since many systems have `python3` and no `python`. */
const ALIASES = '/sandbox/bin';

/** Variables that are lists, which several parts may add to, and what parts them. */
const LISTS: Record<string, string> = {
  PYTHONPATH: ':',
  NODE_PATH: ':',
  NODE_OPTIONS: ' ',
  LD_PRELOAD: ':',
  LD_LIBRARY_PATH: ':',
  GODEBUG: ',',
};

export function rowOf({ language }: Toolchain): Language | undefined {
  return findLanguage(language, LANGUAGES);
}

/** What a process needs round it in order to use these tools and layers. */
export function processEnvOf(used: Tools[], layers: Layer[], input: EnvironmentInput): ProcessEnv {
  const all = [...new Set(used.flatMap((tools) => tools.all))];
  const named = used.flatMap((tools) => tools.named);
  const environments = all.flatMap((toolchain) => rowOf(toolchain)?.environment?.(input) ?? []);
  const commands = all.flatMap((toolchain) => {
    const row = rowOf(toolchain);
    return (row?.isShell ? [] : (row?.tool?.commands ?? [])).map((command) => ({ ...toolchain, command }));
  });
  const links = [...named, ...commands].map((one) => ({ path: `${ALIASES}/${one.command}`, target: one.executable }));
  return combined([
    input.timeZone ? { env: { TZ: input.timeZone } } : {},
    ...layers,
    ...environments.map(({ path }) => ({ path })),
    ...named.map(({ roots, path }) => ({ path, mounts: roots.map((source) => ({ source, asOwner: false })) })),
    ...all.map(({ roots, path }) => ({ path, mounts: roots.map((source) => ({ source })) })),
    ...all.map(({ env }) => ({ env })),
    ...environments,
    { links, path: links.length > 0 ? [ALIASES] : [] },
  ]);
}

export function needsEntropy({ all }: Tools, input: EnvironmentInput): boolean {
  return all.some((toolchain) => rowOf(toolchain)?.environment?.(input).needsEntropy);
}

/** Where two parts set the same thing, the earlier one wins. */
export function combined(parts: ProcessEnv[]): ProcessEnv {
  const env: Record<string, string> = {};
  for (const [name, value] of parts.flatMap((part) => Object.entries(part.env ?? {}))) {
    const [earlier, separator] = [env[name], LISTS[name]];
    env[name] = earlier === undefined ? value : earlier + (separator ? separator + value : '');
  }
  const [mounts, assets, links] = [
    parts.flatMap((part) => part.mounts ?? []),
    parts.flatMap((part) => part.assets ?? []),
    parts.flatMap((part) => part.links ?? []),
  ];
  return {
    env,
    path: [...new Set(parts.flatMap((part) => part.path ?? []))],
    mounts: firstOfEach(mounts, ({ source, target }) => target ?? source),
    assets: firstOfEach(assets, ({ path }) => path),
    links: firstOfEach(links, ({ path }) => path),
    pins: parts.find(({ pins }) => pins)?.pins,
    bridgeSocket: parts.find(({ bridgeSocket }) => bridgeSocket)?.bridgeSocket,
  };
}

function firstOfEach<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return items.filter((item, index) => items.findIndex((other) => keyOf(other) === keyOf(item)) === index);
}
