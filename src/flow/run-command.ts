import { withAnswer } from '../answer/answer';
import type { Context } from '../execute/context';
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
import { runRepaired } from './repairs/repairs';
import { writeReceipt } from './results';

/** A commit, its parent, and at times an older commit that shows the fault. */
const BISECTION_RUNS = 3;

export interface CommandInput extends Ask {
  lookups: Omit<Lookups, 'projects'>;
  source: Source;
  /** Gets `receipt.json`, the whole outputs and the produced files. */
  outFolder?: string;
  /** Witness the run at once, on this machine. */
  witnessHere?: boolean;
}

export type CommandResult = { receipt: Receipt } | { notice: Notice };

/** A command's whole way to a receipt. It never throws: whatever stops it is a notice. */
export async function runCommand(input: CommandInput, options: ContextOptions): Promise<CommandResult> {
  const { settings } = options;
  if (input.command.options.help) return { notice: help(settings) };
  try {
    return await withLazyContext(options, (lazy) => resolveAndRun(input, settings, lazy));
  } catch (error) {
    return { notice: toNotice(error) };
  }
}

function help({ limits, ceilings, languages }: Settings): Notice {
  return { code: 'help', limits, ceilings, languages: languagesWith(languages).map(({ name }) => name) };
}

async function resolveAndRun(input: CommandInput, settings: Settings, lazy: LazyContext): Promise<CommandResult> {
  const resolved = await resolve(input, { ...input.lookups, projects: lazy.projects }, settings);
  const { request, reading, options } = resolved;
  if (options.dryRun) return { notice: { code: 'dry-run', request, reading } };

  // Typed flags may pass the ceilings, and then compiling and the witness must be allowed as much.
  const ceilings = combineLimits(settings.ceilings, input.typed?.limits ?? {}, Math.max);
  const maxVariants = Math.max(settings.maxVariants, request.variants.length, BISECTION_RUNS);
  const context = { ...(await lazy.context()), settings: { ...settings, ceilings, maxVariants } };

  const ran = { ...(await run(resolved, context, input)), source: input.source, watch: options.watch };
  const receipt = withAnswer(input.witnessHere ? await witness(ran, context, { justRanHere: true }) : ran);
  if (input.outFolder) writeReceipt(input.outFolder, receipt);
  return { receipt };
}

async function run(resolved: Resolved, context: Context, { outFolder }: CommandInput): Promise<Receipt> {
  const { range, request, options } = resolved;
  if (options.bisect === 'auto') {
    const { bisectAuto } = await import('../bisect/auto');
    return bisectAuto(await runRepaired(resolved, context), resolved, context, { outFolder });
  }
  if (!range) return runRepaired(resolved, context, { outFolder });
  const { bisect } = await import('../bisect/bisect');
  // The runs at both ends decide the repairs.
  const variants = [range.good, range.bad].map((commit) => ({ ...request.variants[0], commit }));
  const ends = await runRepaired({ ...resolved, request: { ...request, variants } }, context);
  return { ...(await bisect(ends, range, context, { outFolder, known: ends.runs })), reading: ends.reading };
}
