import type { CommandResult } from '../../flow/run-command';
import { addLabel, WATCH_LABEL } from '../../github/issues';
import { type Posted, postReply } from '../../github/post-reply';
import { getPull, setStatus } from '../../github/pulls';
import { receiptOf } from '../../github/replies';
import { faultOf } from '../../github/retry';
import { isOurFailure, messageOf } from '../../receipt/error';
import type { Receipt } from '../../receipt/schema/receipt';
import { renderNoticeReply } from '../../render/notice';
import { renderReply, statusDescription } from '../../render/reply/reply';
import { linksFor, type PostedCommand } from '../command/command';
import type { Job } from '../job';
import { fail, setOutputs, warn } from '../step';

interface Publication {
  artifactUrl?: string;
  outsider?: string;
  /** Post only if this version of the command has no reply yet. */
  onlyIfMissing?: boolean;
}

/** Everything that we write to GitHub about a result: the reply, a pull request's status, and the watch label. */
export async function publish(
  job: Job,
  command: PostedCommand,
  result: CommandResult,
  how: Publication,
): Promise<void> {
  if (!job.inputs.reply) return;
  const posted = await reply(job, command, result, how).catch(notPosted);
  const url = posted?.comment.html_url;
  setOutputs({ 'comment-url': url });
  if ('notice' in result || posted?.yielded) return;
  await reportOnHead(job, command, result.receipt, url).catch((error: unknown) => {
    fail(`The commit status was not set. ${messageOf(error)}`);
  });
}

/** Apart from `publish`, since only a job that has itself seen write access may ask for it. */
export async function watchIfAsked(job: Job, { source }: PostedCommand, receipt: Receipt): Promise<void> {
  if (!job.inputs.reply || !receipt.watch) return;
  await addLabel(job.github, source.issue, WATCH_LABEL).catch((error: unknown) => {
    fail(`The issue is not watched, since its label was not set. ${messageOf(error)}`);
  });
}

async function reply(job: Job, command: PostedCommand, result: CommandResult, how: Publication): Promise<Posted> {
  const { source } = command;
  const links = { ...linksFor(job, command), artifactUrl: how.artifactUrl };
  const notice = 'notice' in result ? result.notice : undefined;
  return postReply(job.github, job.identity(source), {
    source,
    commandText: command.text,
    body: 'notice' in result ? renderNoticeReply(result.notice, source, links) : renderReply(result.receipt, links),
    // A re-run that breaks down has learnt nothing, so it does not erase the result of the run that worked.
    replaces: !how.onlyIfMissing && !(notice && isOurFailure(notice)),
    // A command that was refused does not erase what triage found out about the same issue.
    yieldsTo: (earlier) => notice !== undefined && receiptOf(earlier)?.triage === true,
    outsider: notice?.code === 'rate-limited' ? undefined : how.outsider,
  });
}

export function notPosted(error: unknown): undefined {
  const where = 'The result is in the step summary.';
  // Locking a thread is a maintainer's choice, and leaves nothing to mend.
  if (/\blocked\b/i.test(faultOf(error)?.message ?? '')) warn(`The thread is locked, so no reply was posted. ${where}`);
  else fail(`The reply was not posted. ${messageOf(error)} ${where}`);
  return undefined;
}

/** The head is asked of GitHub, so that a receipt cannot choose which commit gets a status. */
async function reportOnHead(job: Job, command: PostedCommand, receipt: Receipt, url?: string): Promise<void> {
  if (!command.onPullRequest || !receipt.request.project) return;
  const { head } = await getPull(job.github, command.source.issue);
  if (!receipt.runs.some((run) => run.commit === head)) return;
  await setStatus(job.github, head, statusDescription(receipt), url ?? job.links.runUrl);
}
