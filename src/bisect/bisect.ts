import type { Context } from '../execute/context';
import { execute } from '../execute/execute';
import type { Commit, Projects } from '../project/types';
import { sameBehaviour } from '../answer/behaviour';
import type { Bisection } from '../receipt/schema/bisect';
import { NoticeError } from '../receipt/error';
import type { Receipt } from '../receipt/schema/receipt';
import type { Request } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import { withoutAncestors } from './graph';
import { Prober, short } from './prober';
import * as refuse from './refusals';
import { findChange, type Finding } from './search';

interface Ends<T> {
  good: T;
  bad: T;
}

/** The receipt's two variants are the culprit and its parent, or else the ends of the range that is left. */
export async function bisect(
  request: Request,
  ends: Ends<string>,
  context: Context,
  options: { outFolder?: string } = {},
): Promise<Receipt> {
  const { projects, settings } = context;
  if (!projects) throw new NoticeError('no-project', '`--bisect` needs a repository. Run it inside a git checkout.');
  const deadlineMs = performance.now() + (settings.project?.bisectBudgetMs ?? Infinity);
  const base = await commonAncestor(ends, projects);
  const history = await projects.history(ends.good, ends.bad);

  // Running the ends settles whether bare expressions are echoed, and every probe must then run the same way.
  context.progress(`Bisecting: trying the ends, ${short(ends.good)} and ${short(ends.bad)}`);
  const atEnds = await execute(at(request, { ...ends }), context);
  const prober = new Prober(atEnds.request, { ...context, projects }, deadlineMs);
  prober.keep(ends.good, ends.bad);
  const runs = await checkEnds(ends, atEnds.runs, prober);
  if (base !== ends.good) await checkBase(base, ends, runs, prober);

  const likeGood = prober.oracle((run) => sameBehaviour(run, runs.good));
  const first = await findChange(history, likeGood.known(base) === 'old' ? base : ends.good, likeGood);
  const pair = pairOf(first);
  prober.keep(...Object.values(pair));
  await prober.discardAllBut();
  const receipt = await execute(at(atEnds.request, pair), context, options);
  // Where these two alone print nothing, `execute` echoes their values, and those runs are not comparable with a probe.
  if (receipt.request.steps === atEnds.request.steps) checkRepeats(receipt, prober);
  if ('left' in first) return { ...receipt, bisect: { ...ends, ...first, ...tally(prober) } };

  const { commit } = first;
  const later = await firstLikeBad(history, commit, runs.bad, prober);
  return {
    ...receipt,
    bisect: { ...ends, commit, subject: await projects.subject(commit), ...later, ...tally(prober) },
  };
}

function pairOf(finding: Finding): Record<string, string> {
  if ('left' in finding) return { good: finding.left.good, bad: finding.left.bad };
  return { parent: finding.parent, culprit: finding.commit };
}

/** Nothing, unless the culprit brought a third behaviour. */
async function firstLikeBad(
  history: Commit[],
  culprit: string,
  bad: Run,
  prober: Prober,
): Promise<Pick<Bisection, 'firstLikeBad' | 'left'>> {
  const unlikeBad = prober.oracle((run) => !sameBehaviour(run, bad));
  if (unlikeBad.known(culprit) === 'new') return {};
  const finding = await findChange(withoutAncestors(history, culprit), culprit, unlikeBad);
  await prober.discardAllBut();
  return 'left' in finding ? finding : { firstLikeBad: finding.commit };
}

/** The request with one variant for each labelled commit. */
function at(request: Request, commits: Record<string, string>): Request {
  const variants = Object.entries(commits).map(([label, commit]) => ({ ...request.variants[0], commit, label }));
  return { ...request, variants };
}

async function commonAncestor({ good, bad }: Ends<string>, projects: Projects): Promise<string> {
  if (good === bad) throw refuse.sameCommit(good);
  const base = await projects.mergeBase(good, bad);
  if (!base) throw refuse.unrelatedEnds();
  if (base === bad) throw refuse.reversedEnds(good, bad);
  return base;
}

async function checkEnds(ends: Ends<string>, [good, bad]: Run[], prober: Prober): Promise<Ends<Run>> {
  if (!good || !bad) throw new NoticeError('internal', 'An end of the bisection did not run. Please report this.');
  const sides = [['GOOD', ends.good, good] as const, ['BAD', ends.bad, bad] as const];
  for (const [end, commit, run] of sides) if (run.status === 'setup-failed') throw refuse.failedSetup(end, commit, run);
  if (sameBehaviour(good, bad)) throw refuse.sameEnds(bad);
  for (const [end, commit, run] of sides) {
    const other = await prober.contradiction(commit, run);
    if (other) throw refuse.notRepeating(end, commit, run, other);
    prober.runs.set(commit, run);
  }
  return { good, bad };
}

/** With GOOD on a branch of its own, the search starts where the two part, which must still behave as GOOD does. */
async function checkBase(base: string, ends: Ends<string>, runs: Ends<Run>, prober: Prober): Promise<void> {
  const run = await prober.probe(base);
  if (run.status === 'setup-failed' || sameBehaviour(run, runs.good)) return;
  throw refuse.changedOnGoodSide(base, ends.good, ends.bad, sameBehaviour(run, runs.bad));
}

function checkRepeats({ runs }: Receipt, prober: Prober): void {
  for (const run of runs) {
    const { commit = '' } = run;
    const probed = prober.runs.get(commit) ?? run;
    if (!sameBehaviour(probed, run)) throw refuse.notRepeating('a commit in the range', commit, probed, run);
  }
}

function tally({ runs }: Prober): Pick<Bisection, 'probes' | 'skipped'> {
  const skipped = [...runs].filter(([, run]) => run.status === 'setup-failed').map(([commit]) => commit);
  return { probes: runs.size, skipped };
}
