import { setTimeout as sleep } from 'node:timers/promises';
import type { CommandResult } from '../../flow/run-command';
import { addLabel, getIssue, type Issue, removeLabel, TRIAGE_LABELS } from '../../github/issues';
import { postReply } from '../../github/post-reply';
import { isCommandsReply, replyToBody } from '../../github/replies';
import { NoticeError } from '../../receipt/error';
import { noticeMarker } from '../../receipt/marker';
import type { Receipt } from '../../receipt/schema/receipt';
import { renderReply } from '../../render/reply/reply';
import type { Settings } from '../../settings/settings';
import { admit } from '../../witness/admit';
import type { Job } from '../job';
import { notPosted } from '../results/publish';
import { defaultBranchSettings } from '../settings';
import { log, setOutputs } from '../step';
import { type IssueEvent, issueEvent, outsiderOf, sourceOf } from './event';
import { postedResult } from './posted-result';

/** GitHub allows 80 writes a minute, and asks for a second between them. An issue takes two, or three. */
const PAUSE_MS = 2_000;
const WITHDRAWN =
  'This issue was edited, so our earlier reply no longer applies. The report as it now stands has no answer.';

/** Posts what a triage or a sweep found. This job holds the token that can write, so it runs no code. */
export async function commentOnIssues(job: Job, results: CommandResult[]): Promise<void> {
  const settings = await defaultBranchSettings(job);
  const receipts = results.flatMap((result) =>
    'receipt' in result && postedResult(result.receipt) ? result.receipt : [],
  );
  for (const receipt of receipts) check(receipt, settings);
  if (!job.inputs.reply) return;
  const event = issueEvent(job);
  if (event) return commentForEvent(job, event, receipts.at(-1));
  if (!['workflow_dispatch', 'schedule'].includes(job.event.name)) return;
  for (const [index, receipt] of receipts.entries()) {
    if (index > 0) await sleep(PAUSE_MS);
    // Once GitHub refuses one, the next sweep takes up the rest.
    await commentForSweep(job, receipt);
  }
}

function check({ request, watch }: Receipt, settings: Settings): void {
  admit(request, settings);
  if (watch ?? request.packages ?? request.network ?? request.credentials ?? request.earlier) {
    throw new NoticeError('no-permission', 'The receipt uses an option, and an issue sets none. Nothing was posted.');
  }
}

async function commentForEvent(job: Job, event: IssueEvent, receipt: Receipt | undefined): Promise<void> {
  const { issue, isEdit } = event;
  const thread = {
    repository: job.github.repository,
    issue: issue.number,
    isUs: job.identity({ issue: issue.number }),
  };
  if (!receipt && !(isEdit && (await replyToBody(job.github, thread))))
    return log('There is no witnessed answer to post.');
  // The event's labels may be older than our last comment.
  const { labels } = (await getIssue(job.github, issue.number)) ?? issue;
  await post(job, { ...issue, labels }, receipt, await outsiderOf(job, event)).catch(notPosted);
}

/** A sweep has no event to take the thread from, so the issue must still be open and as the sweep read it. */
async function commentForSweep(job: Job, receipt: Receipt): Promise<void> {
  const { issue: number = 0, updatedAt } = receipt.source ?? {};
  const issue = await getIssue(job.github, number);
  if (issue?.state === 'open' && !issue.locked && !issue.pull_request && issue.updated_at === updatedAt) {
    return post(job, issue, receipt);
  }
  log(`Issue ${number} has changed since the sweep read it, so it is left for the next one.`);
}

/** With no receipt, it withdraws the answer that the issue has. */
async function post(job: Job, issue: Issue, receipt: Receipt | undefined, outsider?: string): Promise<void> {
  const source = sourceOf(job, issue);
  const links = { ...job.links, commandUrl: issue.html_url, defaultBranch: job.remote.defaultBranch };
  const body = receipt ? renderReply({ ...receipt, source }, links) : `${noticeMarker(source)}\n\n${WITHDRAWN}\n`;
  const draft = {
    source,
    commandText: issue.body,
    body,
    replaces: receipt !== undefined,
    yieldsTo: isCommandsReply,
    outsider,
  };
  const { comment, yielded } = await postReply(job.github, job.identity(source), draft);
  setOutputs({ 'comment-url': comment.html_url });
  if (yielded) return;
  const result = postedResult(receipt);
  for (const [name, label] of Object.entries(TRIAGE_LABELS)) {
    if (issue.labels.includes(label) === (name === result)) continue;
    await (name === result ? addLabel : removeLabel)(job.github, issue.number, label);
  }
  log(`Issue ${issue.number}: ${result ?? 'the earlier answer was withdrawn'}.`);
}
