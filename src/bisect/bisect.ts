import type { Context } from '../execute/context';
import { execute } from '../execute/execute';
import type { Commit, Projects } from '../project/types';
import { describeEnding } from '../answer/differences';
import { answerOfRun, type Report, type RunAnswer } from '../answer/one-run';
import type { Bisection } from '../receipt/schema/bisect';
import type { Receipt } from '../receipt/schema/receipt';
import type { Request } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import { withoutAncestors } from './graph';
import { landingOf } from './landing';
import { lacksFiles, Prober, short, variantAt } from './prober';
import * as refuse from './refusals';
import { type Age, findChange, type Found } from './search';

interface Ends<T> {
  good: T;
  bad: T;
}

export interface BisectOptions {
  outFolder?: string;
  /** When to stop, as `performance.now()` counts. Absent: after `project.bisect-budget`. */
  deadlineMs?: number;
}

/**
 * The receipt's two variants are the commit that made the change and one before it, mostly its parent, or else the
 * ends of the range that is left. The request has its repairs already, so that every probe runs the same code.
 */
export function bisect(
  report: Report,
  ends: Ends<string>,
  context: Context,
  options: BisectOptions & { known?: Run[] } = {},
): Promise<Receipt> {
  // A busy machine can cause a timeout, so that is tried again.
  const known = options.known?.filter(({ status }) => status !== 'timeout');
  return bisectWith(new Prober(report.request, context, options.deadlineMs, known), report, ends, options);
}

/** The same, for a caller that has probed some commits already. `preferred` are probed before any others. */
export async function bisectWith(
  prober: Prober,
  report: Report,
  ends: Ends<string>,
  options: BisectOptions & { preferred?: string[] },
): Promise<Receipt> {
  const { request } = report;
  const { context } = prober;
  const { projects } = context;
  const base = await commonAncestor(ends, projects);
  const history = await projects.history(ends.good, ends.bad);

  context.progress(`Bisecting: trying the ends, ${short(ends.good)} and ${short(ends.bad)}`);
  prober.keep(ends.good, ends.bad);
  const runs = await checkEnds(ends, prober);
  const byAnswer = ageByAnswer(report, runs, prober);
  const ageOf = byAnswer ?? ((run: Run): Age => (prober.isSame(run, runs.good) ? 'old' : 'new'));
  if (base !== ends.good) await checkBase(base, ends, runs, prober, ageOf);

  const oracle = prober.oracle(ageOf);
  const origin = oracle.known(base) === 'old' ? base : ends.good;
  const first = await findChange(history, origin, oracle, options.preferred);
  const pair = pairOf(first, ends.good, prober, report);
  prober.keep(...Object.values(pair));
  await prober.discardAllBut();
  const receipt = await execute(at(request, pair), context, options);
  checkRepeats(receipt, prober);
  if ('left' in first) return { ...receipt, bisect: { ...ends, ...first, ...tally(prober) } };

  const { commit } = first;
  const later = byAnswer ? {} : await firstLikeBad(history, commit, runs.bad, prober);
  const [subject, landing] = [await projects.subject(commit), await landingOf(commit, ends.bad, projects)];
  return {
    ...receipt,
    bisect: { ...ends, commit, subject, ...landing, ...later, ...tally(prober) },
  };
}

/**
 * Where one end reproduces the report and the other does not, the search is for the commit at which that changes. A
 * commit at which the code fails in some other way may hide the fault, so it is skipped.
 */
function ageByAnswer(report: Report, ends: Ends<Run>, prober: Prober): ((run: Run) => Age) | undefined {
  const [good, bad] = [ends.good, ends.bad].map((run) => answerOfRun(run, report).word === 'reproduces');
  if (good === bad) return undefined;
  const isFixed = answerOfRun(ends.bad, report).word === 'does-not-reproduce';
  return (run) => {
    const answer = answerOfRun(run, report);
    const { word, reason, failed } = answer;
    if (isFixed && isStillWrong(answer)) return 'old';
    // It may be the fix in another notation, or not.
    if (isFixed && reason === 'display-differs') return 'skip';
    if (failed && !prober.isSame(run, good ? ends.bad : ends.good)) return 'skip';
    return (word === 'reproduces') === good ? 'old' : 'new';
  };
}

/** Another wrong result is not yet the fix. Nor is a part of the fault, or the fault in another notation. */
function isStillWrong({ reason, expected }: RunAnswer): boolean {
  return reason === 'other-result' || reason === 'partly-same' || (reason === 'display-differs' && !expected);
}

function pairOf(found: Found, good: string, { runs }: Prober, report: Report): Record<string, string> {
  if ('left' in found) return { good: found.left.good, bad: found.left.bad };
  const [atGood, before, after] = [good, found.parent, found.commit].map((commit) => {
    const run = runs.get(commit);
    if (!report.reading?.claims.length) return run?.status !== 'ok';
    return run && answerOfRun(run, report).word === 'reproduces';
  });
  // The parent has another wrong result, so a run that has the reported one comes first.
  if (report.reading?.claims.length && atGood && !before && !after)
    return { reported: good, parent: found.parent, fix: found.commit };
  return { parent: found.parent, [before && !after ? 'fix' : 'culprit']: found.commit };
}

/** Nothing, unless the first change brought a third behaviour. */
async function firstLikeBad(history: Commit[], changed: string, bad: Run, prober: Prober): Promise<Partial<Bisection>> {
  const unlikeBad = prober.oracle((run) => (prober.isSame(run, bad) ? 'new' : 'old'));
  if (unlikeBad.known(changed) === 'new') return {};
  const found = await findChange(withoutAncestors(history, changed), changed, unlikeBad);
  await prober.discardAllBut();
  const badResult = bad.status === 'ok' ? undefined : describeEnding(bad);
  if ('left' in found) return { ...found, badResult };
  return {
    firstLikeBad: found.commit,
    firstLikeBadSubject: await prober.context.projects.subject(found.commit),
    badResult,
  };
}

/** The request with one variant for each labelled commit. */
function at(request: Request, commits: Record<string, string>): Request {
  const variants = Object.entries(commits).map(([label, commit]) => variantAt(request, commit, label));
  return { ...request, variants };
}

async function commonAncestor({ good, bad }: Ends<string>, projects: Projects): Promise<string> {
  if (good === bad) throw refuse.sameCommit(good);
  const base = await projects.mergeBase(good, bad);
  if (!base) throw refuse.unrelatedEnds();
  if (base === bad) throw refuse.reversedEnds(good, bad);
  return base;
}

async function checkEnds(ends: Ends<string>, prober: Prober): Promise<Ends<Run>> {
  const [good, bad] = [await prober.probe(ends.good), await prober.probe(ends.bad)];
  const sides = [['GOOD', ends.good, good] as const, ['BAD', ends.bad, bad] as const];
  for (const [end, commit, run] of sides) if (run.status === 'setup-failed') throw refuse.failedSetup(end, commit, run);
  for (const [end, commit, run] of sides) if (lacksFiles(run)) throw refuse.incompleteTree(end, commit);
  for (const [end, commit, run] of sides) {
    const other = prober.isSame(good, bad) ? undefined : await prober.contradiction(commit, run);
    if (other) throw refuse.notRepeating(end, commit, run, other);
  }
  if (prober.isSame(good, bad)) throw refuse.sameEnds(bad);
  return { good, bad };
}

/** With GOOD on a branch of its own, the search starts where the two part, which must still behave as GOOD does. */
async function checkBase(
  base: string,
  ends: Ends<string>,
  runs: Ends<Run>,
  prober: Prober,
  ageOf: (run: Run) => Age,
): Promise<void> {
  const run = await prober.probe(base);
  if (run.status === 'setup-failed' || ageOf(run) !== 'new') return;
  throw refuse.changedOnGoodSide(base, ends.good, ends.bad, prober.isSame(run, runs.bad));
}

function checkRepeats({ runs }: Receipt, prober: Prober): void {
  for (const run of runs) {
    const { commit = '' } = run;
    const probed = prober.runs.get(commit) ?? run;
    if (!prober.isSame(probed, run)) throw refuse.notRepeating('a commit in the range', commit, probed, run);
  }
}

function tally({ runs, skipped }: Prober): Pick<Bisection, 'probes' | 'skipped'> {
  return { probes: runs.size, skipped: [...skipped] };
}
