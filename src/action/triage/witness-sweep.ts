import type { Context } from '../../execute/context';
import { withContext } from '../../flow/context';
import { type Issue, openIssues, TRIAGE_LABELS } from '../../github/issues';
import { isCommandsReply, receiptOf, replyToBody } from '../../github/replies';
import { toNotice } from '../../receipt/error';
import type { Receipt } from '../../receipt/schema/receipt';
import { admit } from '../../witness/admit';
import { witness } from '../../witness/replay';
import { contextOptions } from '../context';
import { type Job, threadAt } from '../job';
import { MOST_RESULTS, writeHandoff } from '../results/handoff';
import { projectSettings } from '../settings';
import { log, setOutputs, warn } from '../step';
import { isAsSwept } from './event';
import { isPosted, postedResult, type PostedResult } from './posted-result';
import { readIssueReceipt, readShards } from './sweep-files';

/** Bounds the job's time when many answers do not repeat. */
const MOST_REPLAYS = 3 * MOST_RESULTS;

/** Witnesses the most useful answers that their issues have not been told, and hands on those that are confirmed. */
export async function witnessSweep(job: Job, shards: string): Promise<void> {
  const { rows } = readShards(shards);
  const settings = await projectSettings(job);
  const issues = new Map((await openIssues(job.github)).map((issue) => [issue.number, issue]));
  const results: { receipt: Receipt }[] = [];
  await withContext(contextOptions(settings, job.remote), async (context) => {
    let replays = 0;
    for (const { number = 0, result } of rows) {
      const issue = issues.get(number);
      if (!issue || !isPosted(result)) continue;
      const handed = readIssueReceipt(shards, number);
      if (!handed || !isAsSwept(issue, handed) || !(await needsComment(job, issue, result))) continue;
      const receipt = await replay(number, handed, context);
      if (receipt && postedResult(receipt) === result) results.push({ receipt });
      else log(`Issue ${number} gets no comment, since the witness did not confirm its answer.`);
      if (results.length === MOST_RESULTS || ++replays === MOST_REPLAYS) break;
    }
  });
  log(`Confirmed answers to post: ${results.length}.`);
  setOutputs({ handoff: writeHandoff({ results, triage: true }) });
}

async function needsComment(job: Job, issue: Issue, result: PostedResult): Promise<boolean> {
  if (issue.labels.includes(TRIAGE_LABELS[result])) return false;
  const thread = threadAt(job, { issue: issue.number });
  const reply = issue.comments === 0 ? undefined : await replyToBody(job.github, thread);
  return !reply || !(isCommandsReply(reply) || postedResult(receiptOf(reply)) === result);
}

async function replay(issue: number, handed: Receipt, context: Context): Promise<Receipt | undefined> {
  try {
    admit(handed.request, context.settings);
    return await witness({ ...handed, witness: undefined }, context);
  } catch (error) {
    const notice = toNotice(error);
    if (notice.code === 'no-sandbox') throw error;
    warn(`Issue ${issue}: ${notice.message}`);
    return undefined;
  }
}
