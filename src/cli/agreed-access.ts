import { existsSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { orNothing } from '../receipt/error';
import { canonicalSha256 } from '../receipt/hash';
import type { Request } from '../receipt/schema/request';
import { cacheFolder } from '../sandbox/cache';
import type { Consent } from '../sandbox/types';
import { checkoutRoot } from '../settings/load';
import { type Settings, SETTINGS_PATH } from '../settings/settings';

/** What is about to be opened: hosts for setup, and what `--net` and `--use` name. */
export interface Access extends Pick<Request, 'network' | 'credentials'> {
  setupHosts?: string[];
}

/**
 * A checkout may be a stranger's, so its settings open a host or a credential only once the user has agreed to that
 * entry. Each agreement is one empty file in the user's cache, named by a hash of the repository and the entry.
 */
export async function agreeToAccess(access: Access, settings: Settings, consent: Consent): Promise<void> {
  const repository = repositoryKey();
  const fileOf = (entry: string): string => join(cacheFolder('agreed'), canonicalSha256({ repository, entry }));
  const unknown = entriesOf(access, settings).filter((entry) => !orNothing(() => existsSync(fileOf(entry))));
  if (unknown.length === 0) return;
  await consent(`This checkout's \`${SETTINGS_PATH}\` would ${unknown.join('; ')}. Allow that in this repository?`);
  for (const entry of unknown) orNothing(() => writeFileSync(fileOf(entry), ''));
}

/** Another clone that is later made at the same path is another repository. */
function repositoryKey(): object {
  const root = checkoutRoot(process.cwd());
  const { ino, birthtimeMs } = statSync(root ? join(root, '.git') : '.');
  return { path: realpathSync(root ?? '.'), ino, birthtimeMs };
}

/** In the words of the question, and never shortened, since the end of a name decides whose it is. */
function entriesOf({ setupHosts = [], network = [], credentials = [] }: Access, settings: Settings): string[] {
  const code = (text: string): string => `\`${text.replaceAll('`', '%60')}\``;
  const used = Object.entries(settings.credentials).filter(([name]) => credentials.some((use) => use.name === name));
  return [
    ...setupHosts.map((host) => `let setup reach ${code(host)}`),
    ...network.map((host) => `let the code reach ${code(host)}`),
    ...used.map(([, { secret, url, maxRequests, maxUsd }]) => {
      const caps = [maxRequests && `${maxRequests} requests`, maxUsd && `$${maxUsd}`].filter(Boolean).join(' and ');
      return `send your ${code(secret)} to ${code(new URL(url).href)}${caps && `, for at most ${caps} a run`}`;
    }),
  ];
}
