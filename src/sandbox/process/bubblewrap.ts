import { lstatSync, readlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Identity } from '../machine/identity';
import { PERL } from './syscalls';
import { SANDBOX_NAME } from './fixed-environment';

export interface Bind {
  source: string;
  target: string;
  writable?: boolean;
}

export interface Layout {
  etc: string;
  /** In the order in which they are mounted. */
  binds: Bind[];
  links: { path: string; target: string }[];
}

/** As the launcher's `start` lays them out. */
const [SECCOMP_FD, INFO_FD] = ['6', '7'];

const SYSTEM_FOLDERS = ['/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32'];
let systemArguments: string[] | undefined;

/** Bubblewrap's arguments. Every flag is one that 0.6.1 has. */
export function bubblewrapArguments({ privileged, inside, outside }: Identity, layout: Layout): string[] {
  const { etc, binds, links } = layout;
  const [uid, gid] = [String(inside.uid), String(inside.gid)];
  const parents = new Set([...binds.map(({ target }) => target), ...links.map(({ path }) => path)].flatMap(parentsOf));
  // prettier-ignore
  return [
    '--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try',
    '--hostname', SANDBOX_NAME,
    // With no controlling terminal there is none to type into.
    '--new-session',
    '--cap-drop', 'ALL',
    ...(privileged
      // Init needs these to become the sandbox's user and empty its bounding set, and then has none.
      ? ['--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID', '--cap-add', 'CAP_SETPCAP']
      : ['--unshare-user', '--uid', uid, '--gid', gid]),
    '--seccomp', SECCOMP_FD,
    // It tells us which process of the host is init, the one to kill.
    '--info-fd', INFO_FD,
    // Programs and libraries.
    '--ro-bind', '/usr', '/usr', ...(systemArguments ??= SYSTEM_FOLDERS.flatMap(likeTheHost)),
    '--ro-bind', etc, '/etc',
    '--proc', '/proc',
    // A user namespace that was made by root leaves the kernel's settings writable.
    ...(outside.uid === 0 ? ['--ro-bind', '/proc/sys', '/proc/sys'] : []),
    '--dev', '/dev',
    // Left to bubblewrap, the parents of a mount point could not be entered.
    ...[...parents, '/var'].flatMap((folder) => ['--dir', folder]),
    // The workspace's folders, toolchains and our own files.
    ...binds.flatMap(({ source, target, writable }) => [writable ? '--bind' : '--ro-bind', source, target]),
    ...[...links, { path: '/var/tmp', target: '/tmp' }].flatMap(({ path, target }) => ['--symlink', target, path]),
    // These two are of unlimited size, and writable until now.
    '--remount-ro', '/dev', '--remount-ro', '/',
    '--chdir', '/',
    '--as-pid-1', PERL, '/etc/sandbox/init.pl', ...(privileged ? [uid, gid] : []),
  ];
}

function likeTheHost(folder: string): string[] {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats) return [];
  return stats.isSymbolicLink() ? ['--symlink', readlinkSync(folder), folder] : ['--ro-bind', folder, folder];
}

function parentsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === '/' || parent === '.' ? [] : [...parentsOf(parent), parent];
}
