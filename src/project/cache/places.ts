import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { NoticeError, orNothing, quoted } from '../../receipt/error';
import { cacheFolder } from '../../sandbox/cache';
import { SIZE } from '../../settings/units';
import type { Scratch } from '../setup/scratch';
import type { ProjectsOptions } from '../types';
import { DiskCache } from './disk-cache';

const DEFAULT_SIZE = '5g';

/** The cache that setups are kept in: the action's, the user's, or one that ends with the command. */
export function openDiskCache({ setupCache, env }: ProjectsOptions, scratch: Scratch): DiskCache {
  const size = env.ECHO_SANDBOX_SETUP_CACHE_SIZE || DEFAULT_SIZE;
  const maxBytes = SIZE.parse(size);
  if (maxBytes === undefined) {
    throw new NoticeError(
      'bad-option',
      `\`ECHO_SANDBOX_SETUP_CACHE_SIZE\` cannot be ${quoted(size)}. Give ${SIZE.expected}.`,
    );
  }
  if (setupCache?.fills) {
    // The step that saves the folder fails if there is none.
    mkdirSync(setupCache.folder, { recursive: true, mode: 0o700 });
    return new DiskCache({ folder: setupCache.folder, maxBytes });
  }
  const lasting = setupCache ? undefined : usersFolder(env.ECHO_SANDBOX_SETUP_CACHE);
  return new DiskCache({ folder: lasting ?? scratch.folder(), readOnlyFolder: setupCache?.folder, maxBytes });
}

function usersFolder(chosen: string | undefined): string | undefined {
  if (chosen?.toLowerCase() === 'off') return undefined;
  return chosen ? resolve(chosen) : orNothing(() => cacheFolder('setups'));
}
