import { answerOf } from '../answer/answer';
import type { Comment } from '../github/comments';
import { ourReplies, receiptOf, type Thread } from '../github/replies';
import type { Receipt } from '../receipt/schema/receipt';

export interface StoredRun {
  receipt: Receipt;
  /** The reply that holds it. */
  url?: string;
}

/**
 * An issue's run: the latest with `--watch`, else the latest. An edit makes a command the latest again.
 * With no command's run it is triage's, which nobody has vouched for and so is never watched. One that found the issue
 * fixed is left out: it would fail the pull request that adds a test and closes the issue.
 */
export async function storedRun(comments: Comment[], thread: Thread): Promise<StoredRun | undefined> {
  const replies = await ourReplies(comments, thread);
  const written = (updatedAt = ''): number => Date.parse(updatedAt) || 0;
  replies.sort((a, b) => written(a.source.updatedAt) - written(b.source.updatedAt));
  let latest: StoredRun | undefined;
  let triaged: StoredRun | undefined;
  for (const reply of replies.reverse()) {
    const receipt = receiptOf(reply);
    if (!receipt) continue;
    const run = { receipt, url: reply.comment.html_url };
    if (!receipt.triage && receipt.watch) return run;
    if (!receipt.triage) latest ??= run;
    else if (reproduces(run)) triaged ??= run;
  }
  return latest ?? triaged;
}

/** On the last of its commits. */
export function reproduces({ receipt }: StoredRun): boolean {
  return answerOf(receipt).runs.at(-1) === 'reproduces';
}
