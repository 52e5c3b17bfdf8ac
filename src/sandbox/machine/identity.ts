import { readFileSync } from 'node:fs';
import { SANDBOX_ID } from '../process/fixed-environment';

export interface User {
  uid: number;
  gid: number;
}

export interface Identity {
  /** Root needs no user namespace: init changes to a real, unprivileged user. */
  privileged: boolean;
  /** Who the program is on the host. */
  outside: User;
  /** Who it is in its own eyes. */
  inside: User;
}

const SANDBOX_USER: User = { uid: SANDBOX_ID, gid: SANDBOX_ID };

export function currentUser(): User {
  return { uid: process.geteuid?.() ?? 0, gid: process.getegid?.() ?? 0 };
}

/** Root in a user namespace that lacks the sandbox's user, as `unshare -r` makes, can only do what a plain user can. */
function isPrivileged(): boolean {
  if (currentUser().uid !== 0) return false;
  return readFileSync('/proc/self/uid_map', 'utf8')
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .some(([first = 0, , count = 0]) => first <= SANDBOX_ID && SANDBOX_ID < first + count);
}

export function identityFor(user: User = SANDBOX_USER): Identity {
  if (isPrivileged()) return { privileged: true, outside: user, inside: user };
  return { privileged: false, outside: currentUser(), inside: SANDBOX_USER };
}

let caller: User | undefined;

/** Says that this process is root through sudo, on behalf of this user. */
export function actFor(user: User): void {
  caller = user;
}

/** Files that `work` makes are the caller's, and go only where the caller could put them. */
export function asCaller<T>(work: () => T): T {
  if (!caller) return work();
  process.setegid?.(caller.gid);
  process.seteuid?.(caller.uid);
  try {
    return work();
  } finally {
    process.seteuid?.(0);
    process.setegid?.(0);
  }
}
