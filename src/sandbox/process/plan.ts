import { existsSync, realpathSync, statSync } from 'node:fs';
import type { Bind } from './bubblewrap';
import type { Plan, SharedResources } from '../shared-resources';
import type { FilterOption } from './seccomp';
import type { Mount, Shape } from '../types';
import { HIDDEN_IN_USR } from './fixed-environment';

const READABLE_BY_ALL = 0o004;
const FIXED_RANDOM_BYTES = 4 * 2 ** 20;
const FIXED_UUID = '2545f491-4f6c-4d1d-8e37-79b97f4a7c15\n';
let hidden: string[] | undefined;

/** Equal for two shapes when a sandbox that was started for one can serve the other. */
export function keyOf({ mounts, assets, links, pins, limits }: Shape): string {
  return JSON.stringify([mounts, assets, links, pins, limits.memoryBytes, limits.processes, limits.cpus]);
}

export function cpuCount({ cpus }: Shape['limits']): number {
  return Math.ceil(cpus);
}

/** `own` are the workspace's folders. */
export async function planFor(shared: SharedResources, shape: Shape, own: Bind[]): Promise<Plan> {
  const { mountTree } = shared;
  const { mounts = [], assets = [], links = [], pins = {}, limits } = shape;
  const online = cpuCount(limits) > 1 ? `0-${cpuCount(limits) - 1}\n` : '0\n';
  const random = pins.randomness && mountTree.file('random', '', fixedRandomBytes);
  hidden ??= HIDDEN_IN_USR.filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => path.startsWith('/usr/'));
  const binds: Bind[] = [
    ...own,
    ...hidden.map((target) => ({ source: mountTree.file('empty', '', () => ''), target })),
    // The C library counts processors here, whatever the affinity says.
    { source: mountTree.file('cpus', online, () => online), target: '/sys/devices/system/cpu/online' },
    ...(random ? ['/dev/random', '/dev/urandom'].map((target) => ({ source: random, target })) : []),
    ...(random
      ? [{ source: mountTree.file('uuid', '', () => FIXED_UUID), target: '/proc/sys/kernel/random/uuid' }]
      : []),
    ...(await Promise.all(parentsFirst(mounts).map((mount) => bindFor(shared, mount)))),
    ...assets.map(({ path, text }) => ({ source: mountTree.file('asset', text, () => text), target: path })),
  ];
  const filterOptions: FilterOption[] = [];
  if (random) filterOptions.push('fixedRandomness');
  if (mounts.some(({ writable }) => writable)) filterOptions.push('writesToHost');
  const distinctLinks = [...new Map(links.map((link) => [link.path, link])).values()];
  return {
    layout: { etc: await mountTree.etcFor(binds), binds, links: distinctLinks },
    filterOptions,
    limits,
  };
}

function parentsFirst(mounts: Mount[]): Mount[] {
  const byTarget = new Map(mounts.map((mount) => [mount.target ?? mount.source, mount]));
  return [...byTarget].sort(([a], [b]) => a.length - b.length).map(([, mount]) => mount);
}

/** A plain user's program has the user's rights anyway. Under root it gets them where a stranger's would not do. */
async function bindFor(
  { identity, mountTree }: SharedResources,
  { source, target = source, writable, asOwner }: Mount,
): Promise<Bind> {
  const stats = statSync(source, { throwIfNoEntry: false });
  const isClosed = stats !== undefined && (stats.mode & READABLE_BY_ALL) === 0;
  const needsMapping = identity.privileged && (asOwner ?? isClosed) && stats?.uid !== identity.outside.uid;
  return {
    source: needsMapping ? await mountTree.asOwner(source) : source,
    // Inside, /var/tmp is a link.
    target: target.replace(/^\/var\/tmp(?=\/|$)/, '/tmp'),
    writable,
  };
}

/** Xorshift. Programs that reject some values, as a shuffle does, would never finish on a file of zeros. */
function fixedRandomBytes(): Buffer {
  const words = new Int32Array(FIXED_RANDOM_BYTES / 4);
  for (let index = 0, state = 0x2545f491; index < words.length; index++) {
    state ^= state << 13;
    state ^= state >>> 17;
    words[index] = state ^= state << 5;
  }
  return Buffer.from(words.buffer);
}
