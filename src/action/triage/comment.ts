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
import { type Job, threadAt } from '../job';
import { notPosted } from '../results/publish';
import { defaultBranchSettings } from '../settings';
import { log, setOutputs } from '../step';
import { isAsSwept, type IssueEvent, issueEvent, outsiderOf, sourceOf, SWEEP_EVENTS } from './event';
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
  if (!SWEEP_EVENTS.includes(job.event.name)) return;
  // Once GitHub refuses one, the next sweep takes up the rest.
  for (const receipt of receipts) await commentForSweep(job, receipt);
}

function check({ request, watch }: Receipt, settings: Settings): void {
  admit(request, settings);
  if (watch ?? request.packages ?? request.network ?? request.credentials ?? request.earlier) {
    throw new NoticeError('no-permission', 'The receipt uses an option, and an issue sets none. Nothing was posted.');
  }
}

async function commentForEvent(job: Job, event: IssueEvent, receipt: Receipt | undefined): Promise<void> {
  const { issue, isEdit } = event;
  const hasReply = isEdit && (await replyToBody(job.github, threadAt(job, { issue: issue.number }))) !== undefined;
  if (!receipt && !hasReply) return log('There is no witnessed answer to post.');
  const now = await getIssue(job.github, issue.number);
  // A comment that is there is updated even so, since it counts the edits.
  if (!now || (now.state === 'closed' && !hasReply))
    return log('The issue was closed meanwhile, so it gets no comment.');
  // The event's labels may be older than our last comment.
  await post(job, { ...issue, labels: now.labels }, receipt, await outsiderOf(job, event)).catch(notPosted);
}

async function commentForSweep(job: Job, receipt: Receipt): Promise<void> {
  const number = receipt.source?.issue ?? 0;
  const issue = await getIssue(job.github, number);
  if (!issue || !isAsSwept(issue, receipt)) {
    return log(`Issue ${number} has changed since the sweep read it, so it is left for the next one.`);
  }
  await post(job, issue, receipt);
  await sleep(PAUSE_MS);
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
