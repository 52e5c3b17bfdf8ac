import { join } from 'node:path';
import { NoticeError } from '../receipt/error';
import { findProgram } from './machine/access';
import { findCgroupHome } from './cgroup/home';
import { currentUser } from './machine/identity';
import { openLocal } from './local';
import { sweepTemporaryFolders } from './sweep';
import type { HostOptions, Sandboxes } from './types';

export async function openSandboxes(options: HostOptions): Promise<Sandboxes> {
  if (process.platform !== 'linux' || !['x64', 'arm64'].includes(process.arch)) {
    throw (await import('./machine/diagnose')).wrongSystem();
  }
  const bubblewrap =
    findProgram('bwrap') ??
    join(await (await import('./machine/fetch')).fetchPackage('bubblewrap', options.consent), 'usr/bin/bwrap');
  const opening = firstThatWorks(bubblewrap, options);
  sweepTemporaryFolders();
  const sandboxes = await opening;
  if (sandboxes.protections.includes('cgroup')) return sandboxes;

  const { NO_CGROUP } = await import('./machine/diagnose');
  if (options.requireCgroup) {
    await sandboxes.close();
    throw new NoticeError('no-sandbox', `${NO_CGROUP.cause} ${NO_CGROUP.fix}`);
  }
  options.warn(`${NO_CGROUP.cause} ${NO_CGROUP.meanwhile} ${NO_CGROUP.fix}`);
  return sandboxes;
}

/** By ourselves with a cgroup, or else through sudo, or else by ourselves without a cgroup. */
async function firstThatWorks(bubblewrap: string, { touchesOwnFiles = false }: HostOptions): Promise<Sandboxes> {
  const home = findCgroupHome();
  const sudo = currentUser().uid === 0 ? undefined : findProgram('sudo');
  const ways = [
    async () => home && (await openLocal(bubblewrap, home)),
    async () => (sudo ? (await import('./sudo/remote')).openThroughSudo(sudo, bubblewrap, touchesOwnFiles) : undefined),
    async () => (home ? undefined : await openLocal(bubblewrap, undefined)),
  ];
  const failures: unknown[] = [];
  for (const way of ways) {
    const sandboxes = await way().catch((error: unknown) => void failures.push(error));
    if (sandboxes) return sandboxes;
  }
  throw failures[0];
}
