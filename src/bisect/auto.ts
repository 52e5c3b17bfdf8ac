// `--bisect auto`: finds an older commit at which a report's answer is another, and bisects from there.
import { answerOf } from '../answer/answer';
import { answerOfRun, type Report, type RunAnswer } from '../answer/one-run';
import type { Reason } from '../answer/reasons';
import { type Context, projectsOf } from '../execute/context';
import { execute } from '../execute/execute';
import type { Receipt } from '../receipt/schema/receipt';
import type { Run } from '../receipt/schema/run';
import { bisect, type BisectOptions, deadlineOf } from './bisect';
import { type Older, type Past, pastOf, type Sighting, stepsBack } from './older-commits';
import { Prober, short, variantAt } from './prober';

/** With these, the code may still have shown the fault at an older commit. */
const MAY_BE_FIXED: (Reason | undefined)[] = [
  undefined,
  'other-result',
  'other-error',
  'display-differs',
  'partly-same',
];
/** What code gives for a function or a property that does not exist yet. */
const NOTHING = /^(?:|undefined|null|None|nil)$/;

/** Tries a report on older commits, while there is time. */
class Search {
  outOfTime?: true;

  constructor(
    private readonly report: Report,
    private readonly context: Context,
    readonly prober: Prober,
    private readonly deadlineMs: number,
  ) {}

  async answerAt({ commit, label }: Older): Promise<RunAnswer | undefined> {
    if (!this.prober.runs.has(commit)) {
      if (performance.now() >= this.deadlineMs) return void (this.outOfTime = true);
      await this.prober.discardAllBut();
      this.context.progress(`Looking for the range: trying ${label ?? short(commit)}`);
      await this.prober.probe(commit);
    }
    const run = this.prober.runs.get(commit);
    return run && answerOfRun(run, this.report);
  }
}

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
  const { request, reading, runs } = atTip;
  const [run] = runs;
  const alone = async (): Promise<Receipt> =>
    options.outFolder ? { ...(await execute(request, context, options)), reading } : atTip;
  if (!run?.commit || !hasHistory(run, atTip)) return { ...(await alone()), search: { probes: 0 } };
  const [projects, tip] = [projectsOf(context), run.commit];
  const deadlineMs = options.deadlineMs ?? deadlineOf(context);
  const prober = new Prober(request, { ...context, projects }, deadlineMs);
  prober.keep(tip);
  const search = new Search(atTip, context, prober, deadlineMs);
  const past = await pastOf(tip, sighting, projects);
  const reproduces = answerOfRun(run, atTip).word === 'reproduces';
  const commonAncestor = (older: Older): Promise<string | undefined> => projects.mergeBase(older.commit, tip);
  const { good, seen } = await findOlder(past, reproduces ? works : isFaulty, search, commonAncestor);
  const summary = { probes: prober.runs.size, outOfTime: search.outOfTime };

  const before = prober.runs.get(good ?? seen?.commit ?? '');
  const compared = before && answerOf({ request, reading, runs: [before, run] }).result;
  const isExplained = reproduces || compared === 'fixed' || compared === 'changed';
  if (good && isExplained) {
    const known = new Map([...prober.runs, [tip, run]]);
    return {
      ...(await bisect(atTip, { good, bad: tip }, context, { ...options, deadlineMs, known })),
      reading,
      search: summary,
    };
  }
  await prober.discardAllBut();
  if (!seen || !isExplained) return { ...(await alone()), search: summary };
  const variants = [variantAt(request, seen.commit, seen.label), ...request.variants];
  return { ...(await execute({ ...request, variants }, context, options)), reading, search: summary };
}

interface Found {
  /** Where to bisect from. */
  good?: string;
  /** The oldest commit that was seen to reproduce, where there is nowhere to bisect from. */
  seen?: Older;
}

/** Looks for an older commit of the default branch whose answer `holds`. */
async function findOlder(
  { sightings, releases, start }: Past,
  holds: (answer?: RunAnswer) => boolean,
  search: Search,
  commonAncestor: (older: Older) => Promise<string | undefined>,
): Promise<Found> {
  let seen: Older | undefined;
  let [oldestSeen, oldestAnswered] = [-2, -1];
  const tryAt = async (older: Older | undefined, index: number): Promise<string | undefined> => {
    const answer = older && (await search.answerAt(older));
    if (answer && !answer.failed && answer.reason !== 'setup-failed') oldestAnswered = Math.max(oldestAnswered, index);
    if (answer?.word === 'reproduces' && index > oldestSeen) [seen, oldestSeen] = [older, index];
    // A release may be on a branch of its own. The range then starts where that branch left, if the answer is the same.
    const commit = older && holds(answer) ? await commonAncestor(older) : undefined;
    return commit && holds(await search.answerAt({ commit })) ? commit : undefined;
  };
  const indexes = stepsBack(start, releases.length);
  const steps = [...sightings.map((one) => [one, -1] as const), ...indexes.map((at) => [releases[at], at] as const)];
  for (const [older, index] of steps) {
    const good = await tryAt(older, index);
    if (good) return { good };
  }
  // One step may have gone from releases that the code runs on to ones that are too old for it, past the one we want.
  for (let beyond = indexes.find((index) => index > oldestAnswered) ?? oldestAnswered; beyond - oldestAnswered > 1;) {
    const middle = Math.floor((oldestAnswered + beyond) / 2);
    const good = await tryAt(releases[middle], middle);
    if (good) return { good };
    if (oldestAnswered < middle) beyond = middle;
  }
  return { seen };
}

function isFaulty(answer?: RunAnswer): boolean {
  return answer?.word === 'reproduces';
}

function works(answer?: RunAnswer): boolean {
  if (answer?.word !== 'does-not-reproduce') return false;
  const { expected, fault } = answer;
  return expected !== undefined || fault?.about !== 'output' || !NOTHING.test(fault.found);
}
