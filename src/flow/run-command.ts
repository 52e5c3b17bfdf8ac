import type { Context } from '../execute/context';
import { execute } from '../execute/execute';
import { languagesWith } from '../languages/lookup';
import { toNotice } from '../receipt/error';
import type { Notice } from '../receipt/schema/notice';
import type { Receipt, Source } from '../receipt/schema/receipt';
import { resolve } from '../resolve/resolve';
import type { Ask, Lookups, Resolved } from '../resolve/types';
import { combineLimits } from '../settings/limits';
import type { Settings } from '../settings/settings';
import { witness } from '../witness/replay';
import { type ContextOptions, type LazyContext, withLazyContext } from './context';
import { writeReceipt } from './results';

export interface Job extends Ask {
  lookups: Omit<Lookups, 'projects'>;
  source: Source;
  /** Gets `receipt.json`, the whole outputs and the produced files. */
  outFolder?: string;
  /** Witness the run at once, on this machine. */
  witnessHere?: boolean;
}

export type CommandResult = { receipt: Receipt } | { notice: Notice };

/** A command's whole way to a receipt. It never throws: whatever stops it is a notice. */
export async function runCommand(job: Job, options: ContextOptions): Promise<CommandResult> {
  const { settings } = options;
  if (job.command.options.help) return { notice: help(settings) };
  try {
    return await withLazyContext(options, (lazy) => resolveAndRun(job, settings, lazy));
  } catch (error) {
    return { notice: toNotice(error) };
  }
}

function help({ limits, ceilings, languages }: Settings): Notice {
  return { code: 'help', limits, ceilings, languages: languagesWith(languages).map(({ name }) => name) };
}

async function resolveAndRun(job: Job, settings: Settings, lazy: LazyContext): Promise<CommandResult> {
  const resolved = await resolve(job, { ...job.lookups, projects: lazy.projects }, settings);
  const { request, reading, options } = resolved;
  if (options.dryRun) return { notice: { code: 'dry-run', request, reading } };

  // Typed flags may pass the ceilings, and then compiling and the witness must be allowed as much.
  const ceilings = combineLimits(settings.ceilings, job.typed?.limits ?? {}, Math.max);
  const maxVariants = Math.max(settings.maxVariants, request.variants.length, 2);
  const context = { ...(await lazy.context()), settings: { ...settings, ceilings, maxVariants } };

  const ran = { ...(await run(resolved, context, job)), source: job.source, reading, watch: options.watch };
  const receipt = job.witnessHere ? await witness(ran, context, { justRanHere: true }) : ran;
  if (job.outFolder) writeReceipt(job.outFolder, receipt);
  return { receipt };
}

async function run({ request, range }: Resolved, context: Context, { outFolder, witnessHere }: Job): Promise<Receipt> {
  if (!range) return execute(request, context, { outFolder, repeated: witnessHere });
  const { bisect } = await import('../bisect/bisect');
  return bisect(request, range, context, { outFolder });
}
