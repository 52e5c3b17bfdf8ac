import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { hostname, release } from 'node:os';
import { orNothing } from '../receipt/error';
import type { Machine } from '../receipt/schema/receipt';
import { openSandboxes } from './open';
import { removeOwnTemporaryFolders } from './sweep';
import type { Host, HostOptions, Sandboxes } from './types';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const opened = new Set<Sandboxes>();

/**
 * Theory of operation. One small launcher holds a private mount namespace, in which each workspace is a tmpfs. For each
 * run it forks, joins a new cgroup and becomes bubblewrap, which builds the namespaces and starts our init as process
 * 1. Init drops every privilege, starts the program and reports its end. Launcher and init both stop when their input
 * closes, so however this process ends, nothing outlives it. A user with sudo has a root supervisor do all this.
 */
export async function openHost(options: HostOptions): Promise<Host> {
  const sandboxes = await openSandboxes(options);
  if (opened.size === 0) for (const signal of ENDING_SIGNALS) process.on(signal, dieCleanly);
  opened.add(sandboxes);
  return {
    machine: describeMachine(sandboxes.protections),
    open: (spec) => sandboxes.open(spec),
    close: () => close(sandboxes),
  };
}

function close(sandboxes: Sandboxes): Promise<void> {
  opened.delete(sandboxes);
  if (opened.size === 0) for (const signal of ENDING_SIGNALS) process.off(signal, dieCleanly);
  return sandboxes.close();
}

/** The launcher would clean up anyway, but only after our caller had seen us end. Another listener has its own plan. */
function dieCleanly(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  removeOwnTemporaryFolders();
  void Promise.all([...opened].map(close)).then(() => process.kill(process.pid, signal));
}

function describeMachine(protections: string[]): Machine {
  const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8');
  const id = createHash('sha256').update(`${boot}${hostname()}`).digest('hex').slice(0, 16);
  return { id, system: `${distribution()}, Linux ${release()}`, architecture: process.arch, protections };
}

function distribution(): string {
  const text = orNothing(() => readFileSync('/etc/os-release', 'utf8')) ?? '';
  return /^PRETTY_NAME="?([^"\n]+)/m.exec(text)?.[1] ?? 'Unknown';
}
