import { NoticeError } from '../receipt/error';
import type { Packages, Request, Turn } from '../receipt/schema/request';
import { MAX_TURNS } from '../settings/limits';
import type { Lookups } from './types';

/** The request as the next turn after this thread's last run, whose chain, languages and packages it takes over. */
export async function continued(request: Request, lookups: Lookups): Promise<Request> {
  if (!lookups.lastRun) {
    throw new NoticeError(
      'no-earlier-run',
      '`--continue` needs a thread. For a lasting workspace here, use `exec --keep NAME`.',
    );
  }
  const last = await lookups.lastRun();
  const run = last?.runs.at(-1);
  if (!last || !run) {
    throw new NoticeError('no-earlier-run', 'This thread has no earlier run to continue. Leave out `--continue`.');
  }
  const { files, steps, limits, earlier = [], variants, languages, packages } = last.request;
  const turns: Turn[] = [...earlier, { files, steps, limits, stdoutSha256: run.stdout.sha256 }];
  if (turns.length > MAX_TURNS) {
    throw new NoticeError(
      'too-large',
      `A chain holds at most ${MAX_TURNS} earlier turns. Leave out \`--continue\` to start a new one.`,
    );
  }
  const imports = last.request.repairs?.filter(({ kind }) => kind === 'import') ?? [];
  const toolchain = variants.at(-1)?.toolchain;
  return {
    ...request,
    variants: request.variants.map((variant) => ({ ...variant, toolchain: variant.toolchain ?? toolchain })),
    languages: (languages ?? request.languages) && { ...languages, ...request.languages },
    packages: request.packages ? joined(packages, request.packages) : (run.packages ?? packages),
    // The earlier turns run again, and need their imports again.
    repairs: imports.length > 0 ? imports : undefined,
    earlier: turns,
  };
}

function joined(earlier: Packages | undefined, added: Packages): Packages {
  const both = (kind: keyof Packages): string[] | undefined =>
    (earlier?.[kind] ?? added[kind]) && [...new Set([...(earlier?.[kind] ?? []), ...(added[kind] ?? [])])];
  return { python: both('python'), npm: both('npm') };
}
