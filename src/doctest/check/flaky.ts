import type { Context } from '../../execute/context';
import type { runVariant } from '../../execute/run';
import { toNotice } from '../../receipt/error';
import { Capture } from '../../receipt/output';
import type { Cause } from '../../receipt/causes';
import type { Witness } from '../../receipt/schema/receipt';
import type { Run } from '../../receipt/schema/run';
import { observe, type Observed } from './observe';
import { requestFor } from './request';
import type { Chain } from '../types';

/** The causes, or else why none is known. A search that breaks must not cost the results that are already in. */
export async function explain(
  chain: Chain,
  line: number,
  context: Context,
): Promise<{ causes: Cause[]; note?: string }> {
  try {
    const { causes, notTried = [] } = await causesOf(chain, line, context);
    const [gap] = notTried;
    if (causes.length > 0) return { causes };
    return { causes, note: gap ? `The cause \`${gap.cause}\` was not tried. ${gap.reason}` : 'No cause was found.' };
  } catch (error) {
    return { causes: [], note: `The search for its cause failed. ${toNotice(error).message}` };
  }
}

/**
 * Why the last example of a chain varies, or its one statement at `line`. The experiments are shown nothing else,
 * since what comes before may vary for a cause of its own behind a wildcard.
 */
async function causesOf(chain: Chain, line: number, context: Context): Promise<Pick<Witness, 'causes' | 'notTried'>> {
  const { findCauses } = await import('../../witness/causes');
  const plan = requestFor(chain, context.settings);
  const { request } = plan;
  const statement = chain.at(-1)?.statements?.findIndex((each) => each.line === line) ?? -1;
  const run: typeof runVariant = async (changed, _variant, _context, more) => {
    const observed = await observe(plan, context, changed, more);
    return narrowed(observed.run, observed.steps[chain.length - 1], statement);
  };
  return findCauses(request, {}, await run(request, {}, context), await run(request, {}, context), context, { run });
}

function narrowed(run: Run, step: Observed | undefined, statement: number): Run {
  if (!step) return run;
  const stdout = new Capture();
  for (const piece of step.pieces.filter((each) => statement < 0 || each.statement === statement)) {
    stdout.write(Buffer.from(piece.exitCode === 0 ? piece.stdout : piece.stdout + piece.stderr));
  }
  if (step.given.size > 0) stdout.write(Buffer.from(JSON.stringify([...step.given])));
  return { ...run, status: step.status, exitCode: step.exitCode, stdout: stdout.finish(), steps: run.steps.slice(-1) };
}
