import { chmodSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { findLanguage } from '../../languages/lookup';
import { LANGUAGES } from '../../languages/table';
import type { Toolchain } from '../../languages/types';
import { sha256 } from '../../receipt/hash';
import type { Limits } from '../../receipt/schema/request';
import { cacheFolder } from '../../sandbox/cache';
import type { Host, ProcessSpec, Workspace } from '../../sandbox/types';

/*
 * Go takes many seconds to compile its own library, so the result is kept on the host. Only a fixed command, in a
 * sandbox that holds nothing of a request, ever writes there. A workspace gets a writable cache of its own, made of
 * links into a read-only mount of the host's: it can replace a link, and cannot change what another run will read.
 */

const SHARED = '/sandbox/cache';
const OWN = '/tmp/.build-cache';

type Use = Required<Pick<ProcessSpec, 'env' | 'mounts'>>;

interface Filling {
  host: Pick<Host, 'open'>;
  /** Code whose imports say which parts of the library are needed. */
  sources: string;
  limits: Limits;
}

/** Gives a workspace a warm build cache for a toolchain that has one, and says what its processes need to use it. */
export async function warmBuildCache(workspace: Workspace, toolchain: Toolchain, filling: Filling): Promise<Use> {
  const row = findLanguage(toolchain.language, LANGUAGES);
  if (!row?.cache) return { env: {}, mounts: [] };
  const { host, sources, limits } = filling;
  const source = folderFor(toolchain);
  const quiet = { limits, onStdout: () => undefined, onStderr: () => undefined };

  // A failure in either part costs only time: the compiler then builds what is missing.
  const clean = await host.open({ diskBytes: limits.diskBytes });
  try {
    await clean.run({
      ...quiet,
      command: row.cache.fill(toolchain.executable, sources),
      env: {
        ...toolchain.env,
        ...row.environment?.({ limits, sources, seeded: false }).env,
        [row.cache.variable]: SHARED,
      },
      mounts: [
        ...toolchain.roots.map((root) => ({ source: root })),
        { source, target: SHARED, writable: true, asOwner: true },
      ],
    });
  } finally {
    await clean.close();
  }
  const mounts = [{ source, target: SHARED }];
  await workspace.run({ ...quiet, command: ['sh', '-c', `mkdir -p ${OWN} && cp -rsn ${SHARED}/?? ${OWN}`], mounts });
  return { env: { [row.cache.variable]: OWN }, mounts };
}

/** Open to the sandbox's user, inside a folder that no other user of the host can enter. */
function folderFor({ language, executable, version }: Toolchain): string {
  const folder = join(cacheFolder(language), sha256(executable + version).slice(0, 16));
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o777);
  return folder;
}
