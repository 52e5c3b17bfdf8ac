import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../execute/context';
import { withContext } from '../../flow/context';
import { latestComments, threadOf } from '../../github/comments';
import { getIssue, listIssues, TRIAGE_LABELS, WATCH_LABEL } from '../../github/issues';
import type { Pull } from '../../github/pulls';
import { messageOf } from '../../receipt/error';
import { MARKER_START } from '../../receipt/marker';
import { prove, runOf } from '../../recheck/proof';
import { reproduces, type StoredRun } from '../../recheck/stored';
import { say, series, strong } from '../../render/format/document';
import { SUMMARY_CHARS, toMarkdown } from '../../render/format/to-markdown';
import { issueLink } from '../../render/view';
import { contextOptions } from '../context';
import { type Job, summaryView } from '../job';
import { defaultBranchSettings } from '../settings';
import { addSummary, log } from '../step';

const MOST_TRIED = 20;
/** Each costs a request, out of the repository's 1,000 an hour. */
const MOST_READ = 2 * MOST_TRIED;
const BUDGET_MS = 5 * 60_000;
const SEARCH = 'The search for other issues that this pull request fixes';

/**
 * Lists the open, reproducing issues that a pull request fixes without naming them. It never fails the step.
 * `opened` is the check's own context, if it needed one, where both commits are set up already.
 */
export async function listAlsoFixed(job: Job, pull: Pull, named: number[], opened?: Context): Promise<void> {
  const repository = job.github.repository.fullName;
  const fixed: number[] = [];
  const search = async (): Promise<void> => {
    const runs = await reproducingRuns(job, pull, named);
    const proveAll = async (context: Context): Promise<void> => {
      for (const [issue, run] of runs) {
        if ((await prove({ repository, issue }, run, pull, context)).outcome === 'fixed') fixed.push(issue);
      }
    };
    if (opened) await proveAll(opened);
    else if (runs.size > 0) await withContext(contextOptions(await defaultBranchSettings(job), job.remote), proveAll);
  };
  const searching = search().catch((error: unknown) => log(`${SEARCH} stopped. ${messageOf(error)}`));
  const isLate = await Promise.race([searching, sleep(BUDGET_MS, true, { ref: false })]);
  if (fixed.length > 0) {
    const issues = series(fixed.map((issue) => issueLink(issue, summaryView(job))));
    const advice = 'Words such as "Fixes #N" in its description close an issue when it is merged.';
    addSummary(toMarkdown([say`${strong('This pull request also fixes')} ${issues}. ${advice}`], SUMMARY_CHARS));
    log(`This pull request also fixes these issues: ${fixed.join(', ')}.`);
  }
  if (!isLate) return;
  log(`${SEARCH} ran out of time.`);
  // A setup cannot be cut short, and no sandbox outlives this process.
  process.exit();
}

/** A run with the network or a credential is left out, since nobody asked for its effects or its cost. */
async function reproducingRuns(job: Job, pull: Pull, named: number[]): Promise<Map<number, StoredRun>> {
  const runs = new Map<number, StoredRun>();
  let read = 0;
  for await (const issue of candidates(job, named)) {
    const run = await runOf(job.github, issue, job.identity({ issue: pull.number }));
    const { network, credentials } = run?.receipt.request ?? {};
    if (run && reproduces(run) && !(network ?? credentials)) runs.set(issue, run);
    if (runs.size === MOST_TRIED || ++read === MOST_READ) break;
  }
  return runs;
}

/** Other open issues that may have a run, each once: those with our labels, and then those that we replied to lately. */
async function* candidates({ github }: Job, named: number[]): AsyncGenerator<number> {
  const seen = new Set(named);
  for (const labels of [TRIAGE_LABELS.reproduces, WATCH_LABEL]) {
    for await (const { number, pull_request } of listIssues(github, { state: 'open', labels })) {
      if (!pull_request && !seen.has(number)) yield number;
      seen.add(number);
    }
  }
  const replies = (await latestComments(github)).filter(({ body }) => body.startsWith(MARKER_START));
  const threads = [...new Set(replies.flatMap((reply) => threadOf(reply) ?? []))].filter((one) => !seen.has(one));
  for (const number of threads.slice(0, MOST_TRIED)) {
    const issue = await getIssue(github, number);
    if (issue?.state === 'open' && !issue.pull_request) yield number;
  }
}
