import { canonicalSha256 } from '../receipt/hash';
import type { Receipt } from '../receipt/schema/receipt';
import type { Request } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import type { Context, RunOptions } from './context';
import { folderOfRun, removeResults } from './output/out-folder';
import { recordSetups } from './record-setups';
import { Reuse } from './reuse';
import { runVariant } from './run';
import { scoped } from './scope';
import { toolsFor } from './tools/tools';

export type ExecuteOptions = Pick<RunOptions, 'outFolder' | 'reuse'>;

/** Runs every variant of a request. */
export function execute(given: Request, context: Context, options: ExecuteOptions = {}): Promise<Receipt> {
  return scoped(async (scope) => {
    const request = await recordSetups(given, context);
    const reuse = options.reuse ?? scope.hold(new Reuse());
    const runs: Run[] = [];
    for await (const run of runsOf(request, context, { ...options, reuse })) runs.push(run);
    return receiptOf(request, runs, context);
  });
}

/** The run of each variant in turn, for a caller that may stop early. */
export async function* runsOf(request: Request, context: Context, options: ExecuteOptions): AsyncGenerator<Run> {
  // A version that is missing is refused before any other has run.
  for (const variant of request.variants) await toolsFor(request, variant, context);
  for (const [index, variant] of request.variants.entries()) {
    const outFolder = options.outFolder && folderOfRun(options.outFolder, index, request.variants.length);
    yield await runVariant(request, variant, context, { ...options, outFolder });
  }
}

/** Removes what the request's first runs wrote to the results folder, to make room for others. */
export async function discardRuns({ variants }: Request, runs: Run[], { outFolder }: ExecuteOptions): Promise<void> {
  if (!outFolder) return;
  for (const [index, run] of runs.entries()) await removeResults(folderOfRun(outFolder, index, variants.length), [run]);
}

export function receiptOf(request: Request, runs: Run[], { host }: Context): Receipt {
  return { format: 1, request, requestSha256: canonicalSha256(request), runs, machine: host.machine };
}
