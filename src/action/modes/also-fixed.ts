import { setTimeout as sleep } from 'node:timers/promises';
import { answerOf } from '../../answer/answer';
import { withContext } from '../../flow/context';
import { latestComments, threadOf } from '../../github/comments';
import { getIssue, listIssues, TRIAGE_LABELS, WATCH_LABEL } from '../../github/issues';
import type { Pull } from '../../github/pulls';
import { messageOf } from '../../receipt/error';
import { MARKER_START } from '../../receipt/marker';
import { prove, runOf } from '../../recheck/proof';
import type { StoredRun } from '../../recheck/stored';
import { say, series, strong } from '../../render/format/document';
import { SUMMARY_CHARS, toMarkdown } from '../../render/format/to-markdown';
import { issueLink, type View } from '../../render/view';
import { contextOptions } from '../context';
import type { Job } from '../job';
import { defaultBranchSettings } from '../settings';
import { addSummary, log } from '../step';

const MOST_TRIED = 20;
/** Each costs a request, out of the repository's 1,000 an hour. */
const MOST_READ = 2 * MOST_TRIED;
const BUDGET_MS = 5 * 60_000;

/** Lists the open, reproducing issues that a pull request fixes without naming them. It never fails the step. */
export async function listAlsoFixed(job: Job, pull: Pull, named: number[]): Promise<void> {
  const fixed: number[] = [];
  const searching = findFixed(job, pull, named, (issue) => fixed.push(issue)).catch((error: unknown) => {
    log(`The search for other issues that this pull request fixes stopped. ${messageOf(error)}`);
  });
  const isLate = await Promise.race([searching, sleep(BUDGET_MS, true, { ref: false })]);
  if (fixed.length > 0) {
    const view: View = { ...job.links, surface: 'github', repository: job.github.repository.fullName };
    const issues = series(fixed.map((issue) => issueLink(issue, view)));
    const advice = 'Words such as "Fixes #N" in its description close an issue when it is merged.';
    addSummary(toMarkdown([say`${strong('This pull request also fixes')} ${issues}. ${advice}`], SUMMARY_CHARS));
    log(`This pull request also fixes these issues: ${fixed.join(', ')}.`);
  }
  if (!isLate) return;
  log('The search for other issues that this pull request fixes ran out of time.');
  // A setup cannot be cut short, and no sandbox outlives this process.
  process.exit();
}

async function findFixed(job: Job, pull: Pull, named: number[], onFixed: (issue: number) => void): Promise<void> {
  const runs = await reproducingRuns(job, pull, named);
  if (runs.size === 0) return;
  const repository = job.github.repository.fullName;
  await withContext(contextOptions(await defaultBranchSettings(job), job.remote), async (context) => {
    for (const [issue, run] of runs) {
      if ((await prove({ repository, issue }, run, pull, context)).outcome === 'fixed') onFixed(issue);
    }
  });
}

/** A run with the network or a credential is left out, since nobody asked for its effects or its cost. */
async function reproducingRuns(job: Job, pull: Pull, named: number[]): Promise<Map<number, StoredRun>> {
  const runs = new Map<number, StoredRun>();
  const read = new Set<number>();
  for await (const issue of candidates(job)) {
    if (read.has(issue) || named.includes(issue)) continue;
    read.add(issue);
    const run = await runOf(job.github, issue, job.identity({ issue: pull.number }));
    const { network, credentials } = run?.receipt.request ?? {};
    if (run && answerOf(run.receipt).runs.at(-1) === 'reproduces' && !(network ?? credentials)) runs.set(issue, run);
    if (runs.size === MOST_TRIED || read.size === MOST_READ) break;
  }
  return runs;
}

/** Open issues that may have a run: those with our labels, and then those that we replied to lately. */
async function* candidates({ github }: Job): AsyncGenerator<number> {
  const seen = new Set<number>();
  for (const labels of [TRIAGE_LABELS.reproduces, WATCH_LABEL]) {
    for await (const { number, pull_request } of listIssues(github, { state: 'open', labels })) {
      seen.add(number);
      if (!pull_request) yield number;
    }
  }
  const replies = (await latestComments(github)).filter(({ body }) => body.startsWith(MARKER_START));
  const threads = [...new Set(replies.flatMap((reply) => threadOf(reply) ?? []))].filter((one) => !seen.has(one));
  for (const number of threads.slice(0, MOST_TRIED)) {
    const issue = await getIssue(github, number);
    if (issue?.state === 'open' && !issue.pull_request) yield number;
  }
}
