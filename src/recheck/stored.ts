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
 * With no command's run it is triage's, which nobody has vouched for and so is never watched.
 */
export async function storedRun(comments: Comment[], thread: Thread): Promise<StoredRun | undefined> {
  const replies = await ourReplies(comments, thread);
  const written = (updatedAt = ''): number => Date.parse(updatedAt) || 0;
  replies.sort((a, b) => written(a.source.updatedAt) - written(b.source.updatedAt));
  let latest: StoredRun | undefined;
  let triaged: StoredRun | undefined;
  for (const reply of replies.reverse()) {
    const receipt = receiptOf(reply);
    if (receipt?.triage) triaged ??= { receipt, url: reply.comment.html_url };
    else if (receipt?.watch) return { receipt, url: reply.comment.html_url };
    else latest ??= receipt && { receipt, url: reply.comment.html_url };
  }
  return latest ?? triaged;
}
