import type { Source } from '../receipt/schema/receipt';
import type { GitHub } from './client';
import { type Comment, commentsOn, createComment, updateComment } from './comments';
import type { IsUs } from './identity';
import { asReply, type Reply } from './replies';
import { retrying } from './retry';
import { readTally, type Tally, tallyText, withVersion } from './tally';

export interface Draft {
  /** The version of the command that it replies to, and that version's text. */
  source: Source & { issue: number; updatedAt: string };
  commandText: string;
  body: string;
  /** Whether it takes the place of a reply to this same version. */
  replaces: boolean;
  /** Says which replies stay, whatever their version. */
  yieldsTo?: (reply: Reply) => boolean;
  /** The person whose hourly commands it counts towards. */
  outsider?: string;
}

export interface Posted {
  comment: Comment;
  /** The reply that was there stays, and the draft was not used. */
  yielded: boolean;
}

interface Found {
  reply?: Reply;
  command?: Comment;
}

/**
 * Keeps one reply for each command. Every try starts by reading the thread, so a post that worked behind a 5xx is
 * found and not repeated, and a later version's reply that arrived during a wait is left alone.
 */
export function postReply(github: GitHub, isUs: IsUs, draft: Draft): Promise<Posted> {
  return retrying(async () => {
    const { reply, command } = await lookUp(github, isUs, draft.source);
    const body = draft.body + tallyText(tallyAfter(reply, draft));
    if (reply?.comment.body === body) return { comment: reply.comment, yielded: false };
    if (reply && stands(reply, command, draft)) return { comment: reply.comment, yielded: true };
    const updated = reply && (await updateComment(github, reply.comment.id, body));
    return { comment: updated ?? (await createComment(github, draft.source.issue, body)), yielded: false };
  });
}

async function lookUp(github: GitHub, isUs: IsUs, source: Draft['source']): Promise<Found> {
  let command: Comment | undefined;
  for await (const comment of commentsOn(github, source.issue)) {
    if (comment.id === source.comment) command = comment;
    const reply = await asReply(comment, { repository: github.repository, issue: source.issue, isUs });
    if (reply && reply.source.comment === source.comment) return { reply, command };
  }
  return {};
}

function stands(
  reply: Reply,
  command: Comment | undefined,
  { source, commandText, replaces, yieldsTo }: Draft,
): boolean {
  if (yieldsTo?.(reply)) return true;
  const [theirs, ours] = [Date.parse(reply.source.updatedAt ?? ''), Date.parse(source.updatedAt)];
  if (theirs !== ours) return theirs > ours;
  // Two versions from one second have the same time. Then the later one is that whose text the thread shows.
  return !replaces || (command?.updated_at === source.updatedAt && command.body !== commandText);
}

function tallyAfter(reply: Reply | undefined, { outsider, source }: Draft): Tally | undefined {
  const tally = reply && readTally(reply.comment.body);
  return outsider ? withVersion(tally, outsider, Date.parse(source.updatedAt)) : tally;
}
