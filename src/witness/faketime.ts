import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { RunOptions } from '../execute/context';
import type { FakeClock } from '../receipt/causes';
import { fetchPackage } from '../sandbox/machine/fetch';
import type { Consent } from '../sandbox/types';

const LIBRARY = 'faketime/libfaketimeMT.so.1';
const INSIDE = '/sandbox/lib/libfaketime.so';

/** The distribution's libfaketime, fetched as bubblewrap is when it is not installed. */
export async function findFaketime(consent: Consent): Promise<string> {
  const found = libraryBeneath('/') ?? libraryBeneath(await fetchPackage('libfaketime', consent));
  if (!found) throw new Error(`the package has no ${LIBRARY}`);
  return found;
}

function libraryBeneath(root: string): string | undefined {
  const lib = join(root, 'usr/lib');
  const multiarch = existsSync(lib) ? readdirSync(lib).filter((name) => name.endsWith('-linux-gnu')) : [];
  return [...multiarch, '.', '../lib64'].map((name) => join(lib, name, LIBRARY)).find((path) => existsSync(path));
}

export function withFakeClock(
  library: string,
  { setting, monotonic }: FakeClock,
  seeded: boolean,
): RunOptions['experiment'] {
  return {
    mounts: [{ source: library, target: INSIDE }],
    env: {
      LD_PRELOAD: INSIDE,
      FAKETIME_DONT_FAKE_MONOTONIC: monotonic ? '0' : '1',
      // The sandbox's pin refuses getrandom, and programs such as shuf have no other source. The library serves them.
      ...(seeded && { FAKERANDOM_SEED: '0x1' }),
    },
    // /etc/faketimerc leads here. FAKETIME would not do: Bash has a getenv of its own that hides it from the library.
    assets: [{ path: '/sandbox/lib/faketimerc', text: `${setting}\n` }],
  };
}
