import { canonicalSha256 } from '../receipt/hash';
import type { Receipt } from '../receipt/schema/receipt';
import type { Request } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import type { Context, RunOptions } from './context';
import { sameResults, withEcho } from './echo';
import { folderOfRun, removeEarlierResults, removeResults } from './output/out-folder';
import { Reuse } from './reuse';
import { runVariant } from './run';
import { toolsFor } from './tools/tools';

/** Runs every variant of a request. The receipt's request may have gained `echo`. */
export async function execute(
  request: Request,
  context: Context,
  { outFolder, repeated }: Pick<RunOptions, 'outFolder' | 'repeated'> = {},
): Promise<Receipt> {
  // A version that is missing is refused before any other has run.
  for (const variant of request.variants) await toolsFor(request, variant, context);
  if (outFolder) await removeEarlierResults(outFolder);

  const reuse = new Reuse();
  async function runAll(asked: Request): Promise<Run[]> {
    const runs: Run[] = [];
    for (const [index, variant] of asked.variants.entries()) {
      const folder = outFolder && folderOfRun(outFolder, index, asked.variants.length);
      runs.push(await runVariant(asked, variant, context, { outFolder: folder, reuse, repeated }));
    }
    return runs;
  }

  try {
    const runs = await runAll(request);
    const echoing = withEcho(request, runs);
    if (!echoing) return receiptOf(request, runs, context);
    if (outFolder) await removeResults(outFolder, runs);
    const echoed = await runAll(echoing);
    return sameResults(runs, echoed) ? receiptOf(request, runs, context) : receiptOf(echoing, echoed, context);
  } finally {
    await reuse.close();
  }
}

function receiptOf(request: Request, runs: Run[], { host }: Context): Receipt {
  return { format: 1, request, requestSha256: canonicalSha256(request), runs, machine: host.machine };
}
