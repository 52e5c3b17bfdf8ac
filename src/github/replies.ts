import { orNothing } from '../receipt/error';
import { type Marker, readMarker } from '../receipt/marker';
import type { Receipt, Source } from '../receipt/schema/receipt';
import type { GitHub, Repository } from './client';
import { type Comment, commentsOn } from './comments';
import type { IsUs } from './identity';

export interface Reply extends Marker {
  comment: Comment;
}

export interface Thread {
  repository: Repository;
  issue: number;
  isUs: IsUs;
}

/**
 * A comment as a reply of ours. Every workflow posts as the same bot and may quote a stranger, so it is ours only if
 * our identity wrote it, our marker is its first bytes and the marker names the thread that it is on.
 */
export async function asReply(comment: Comment, thread: Thread): Promise<Reply | undefined> {
  const marker = orNothing(() => readMarker(comment.body));
  return marker && names(marker.source, thread) && (await thread.isUs(comment.user))
    ? { ...marker, comment }
    : undefined;
}

function names(source: Source, { repository, issue }: Thread): boolean {
  if (source.issue !== issue) return false;
  if (source.repositoryId !== undefined && repository.id !== undefined) return source.repositoryId === repository.id;
  return source.repository?.toLowerCase() === repository.fullName.toLowerCase();
}

/** Our replies among a thread's comments, in their order. */
export async function ourReplies(comments: Comment[], thread: Thread): Promise<Reply[]> {
  const replies = await Promise.all(comments.map((comment) => asReply(comment, thread)));
  return replies.filter((reply) => reply !== undefined);
}

/** A reply's receipt. Undefined for a notice, and for a receipt that this version cannot read. */
export function receiptOf(reply: Reply): Receipt | undefined {
  return orNothing(() => reply.receipt());
}

/** Our reply to an issue's own body, which a command there and triage share. */
export async function replyToBody(github: GitHub, thread: Thread): Promise<Reply | undefined> {
  for await (const comment of commentsOn(github, thread.issue)) {
    const reply = await asReply(comment, thread);
    if (reply && reply.source.comment === undefined) return reply;
  }
  return undefined;
}

/** Whether it holds the run of a command, and not of a triage. */
export function isCommandsReply(reply: Reply): boolean {
  const receipt = receiptOf(reply);
  return receipt !== undefined && !receipt.triage;
}
