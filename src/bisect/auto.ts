// `--bisect auto`: finds an older commit at which a report's answer is another, and bisects from there.
import { answerOf } from '../answer/answer';
import { answerOfRun, type Report } from '../answer/one-run';
import type { Reason } from '../answer/reasons';
import type { Context } from '../execute/context';
import { execute } from '../execute/execute';
import type { Receipt } from '../receipt/schema/receipt';
import type { Run } from '../receipt/schema/run';
import { bisectWith, type BisectOptions } from './bisect';
import { inSharedOrder } from './graph';
import { pastOf, type Sighting } from './older-commits';
import { Prober, variantAt } from './prober';
import { findRangeStart } from './range';

/** With these, the code may still have shown the fault at an older commit. */
const MAY_BE_FIXED: (Reason | undefined)[] = [
  undefined,
  'other-result',
  'other-error',
  'display-differs',
  'partly-same',
];

/** Whether older commits could say more about a report than this run does. */
export function hasHistory(run: Run, report: Report): boolean {
  return MAY_BE_FIXED.includes(answerOfRun(run, report).reason);
}

/**
 * `atTip` is the receipt of one run on the default branch. What comes back is a bisection, or that run beside the oldest
 * one that reproduces, or that run alone.
 */
export async function bisectAuto(
  atTip: Receipt,
  sighting: Sighting,
  context: Context,
  options: BisectOptions = {},
): Promise<Receipt> {
  const { request, reading } = atTip;
  const [run] = atTip.runs;
  const alone = async (): Promise<Receipt> =>
    options.outFolder ? { ...(await execute(request, context, options)), reading } : atTip;
  if (!run?.commit || !hasHistory(run, atTip)) return { ...(await alone()), search: { probes: 0 } };

  const tip = run.commit;
  const prober = new Prober(request, context, options.deadlineMs, [run]);
  prober.keep(tip);
  const line = await prober.context.projects.firstParents(tip);
  const past = await pastOf(line, sighting, prober.context.projects);
  const { good, seen, outOfTime } = await findRangeStart(past, tip, atTip, prober);
  const search = { probes: prober.runs.size - 1, outOfTime };

  const before = prober.runs.get(good ?? seen?.commit ?? '');
  const compared = before && answerOf({ request, reading, runs: [before, run] }).result;
  const isExplained = answerOfRun(run, atTip).word === 'reproduces' || compared === 'fixed' || compared === 'changed';
  if (good && isExplained) {
    const preferred = inSharedOrder(line);
    return { ...(await bisectWith(prober, atTip, { good, bad: tip }, { ...options, preferred })), reading, search };
  }
  await prober.discardAllBut();
  if (!seen || !isExplained) return { ...(await alone()), search };
  const variants = [variantAt(request, seen.commit, seen.label), ...request.variants];
  return { ...(await execute({ ...request, variants }, context, options)), reading, search };
}
