import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isWritable } from '../machine/access';

export type Controller = 'memory' | 'pids' | 'cpu' | 'cpuacct';

/** The folders in which our cgroups are made. On version 2 they are all one. */
export interface CgroupHome {
  version: 1 | 2;
  folders: Record<Controller, string>;
}

interface Hierarchy {
  mountPoint: string;
  own: string;
}

const NEEDED = ['memory', 'pids', 'cpu'];

/** Undefined when this user may make no cgroup with the memory, pids and cpu controllers. */
export function findCgroupHome(): CgroupHome | undefined {
  const mounts = readFileSync('/proc/self/mountinfo', 'utf8')
    .split('\n')
    .filter((line) => line.includes(' - cgroup'));
  const memberships = readFileSync('/proc/self/cgroup', 'utf8').split('\n');
  const hierarchyOf = (controller: string): Hierarchy | undefined => findHierarchy(controller, mounts, memberships);

  const [memory, pids, cpu, cpuacct = cpu] = [...NEEDED, 'cpuacct'].map((name) => hierarchyOf(name)?.own);
  if (memory && pids && cpu && cpuacct) {
    const folders = { memory, pids, cpu, cpuacct: isWritable(cpuacct) ? cpuacct : cpu };
    return Object.values(folders).every(isWritable) ? { version: 1, folders } : undefined;
  }
  const unified = hierarchyOf('');
  const folder = unified && nearestParent(unified.own, unified.mountPoint);
  return folder ? { version: 2, folders: { memory: folder, pids: folder, cpu: folder, cpuacct: folder } } : undefined;
}

/** The unified hierarchy is the one with no controller's name. */
function findHierarchy(controller: string, mounts: string[], memberships: string[]): Hierarchy | undefined {
  const names = (list = ''): boolean => list.split(',').includes(controller);
  const path = memberships.map((line) => /^\d+:([^:]*):(.*)/.exec(line)).find((row) => row && names(row[1]))?.[2];
  for (const line of mounts) {
    const [, , , root = '', mountPoint = ''] = line.split(' ');
    const matches = controller ? names(line.slice(line.lastIndexOf(' ') + 1)) : line.includes(' - cgroup2 ');
    if (matches && path?.startsWith(root)) return { mountPoint, own: join(mountPoint, path.slice(root.length), '.') };
  }
  return undefined;
}

/** A cgroup that holds processes cannot give controllers to children, so ours usually go beside our own. */
function nearestParent(folder: string, mountPoint: string): string | undefined {
  if (isWritable(join(folder, 'cgroup.procs')) && isWritable(folder) && givesControllers(folder, mountPoint))
    return folder;
  return folder.length > mountPoint.length ? nearestParent(dirname(folder), mountPoint) : undefined;
}

function givesControllers(folder: string, mountPoint: string): boolean {
  const file = join(folder, 'cgroup.subtree_control');
  try {
    const given = readFileSync(file, 'utf8').split(/\s+/);
    const missing = NEEDED.filter((name) => !given.includes(name));
    if (missing.length === 0) return true;
    if (folder !== mountPoint && readFileSync(join(folder, 'cgroup.procs'), 'utf8')) return false;
    writeFileSync(file, missing.map((name) => `+${name}`).join(' '));
    return true;
  } catch {
    return false;
  }
}

export function distinctFolders({ folders }: CgroupHome): string[] {
  return [...new Set(Object.values(folders))];
}
