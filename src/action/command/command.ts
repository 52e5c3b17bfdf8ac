import * as z from 'zod';
import { commentSchema } from '../../github/comments';
import { issueSchema } from '../../github/issues';
import { isBot, userSchema } from '../../github/users';
import { hasCommand } from '../../read/command';
import { MARKER_START } from '../../receipt/marker';
import type { Source } from '../../receipt/schema/receipt';
import type { Links } from '../../render/view';
import type { Job } from '../job';

/** One version of a command, as the event that started this workflow run has it. */
export interface PostedCommand {
  text: string;
  /** The thread and the version. No job takes them from a handoff. */
  source: Source & { issue: number; updatedAt: string };
  /** Its author, and its editor if that is someone else. */
  people: string[];
  url: string;
  /** The body of the issue or pull request, as it then was. */
  threadBody: string;
  threadTitle: string;
  threadCreatedAt?: string;
  onPullRequest: boolean;
}

const ACTIONS: Record<string, string[] | undefined> = { issue_comment: ['created', 'edited'], issues: ['opened'] };
/** How every comment of ours starts. With a person's token, each of them starts a workflow run. */
const OUR_COMMENT = MARKER_START.trimEnd();

const payloadSchema = z.object({
  action: z.string(),
  issue: issueSchema,
  comment: commentSchema.optional(),
  sender: userSchema,
});

/** Undefined for anything that gets silence: another event, an ordinary comment, a bot, or ourselves. */
export function postedCommand({ event, github, remote }: Job): PostedCommand | undefined {
  const payload = payloadSchema.safeParse(event.payload).data;
  if (!payload || !ACTIONS[event.name]?.includes(payload.action)) return undefined;
  const { issue, comment, sender } = payload;
  const post = comment ?? issue;
  // Only an edit can have a sender who is not the author.
  const author = post.user ?? (payload.action === 'edited' ? undefined : sender);
  if (isBot(author) || isBot(sender) || post.body.startsWith(OUR_COMMENT) || !hasCommand(post.body)) return undefined;
  return {
    text: post.body,
    source: {
      repository: github.repository.fullName,
      repositoryId: github.repository.id,
      issue: issue.number,
      comment: comment?.id,
      updatedAt: post.updated_at ?? post.created_at ?? new Date().toISOString(),
    },
    people: [...new Set([author, sender ?? author].map((user) => user?.login ?? 'ghost'))],
    url: post.html_url ?? `${remote.url}/issues/${issue.number}${comment ? `#issuecomment-${comment.id}` : ''}`,
    threadBody: issue.body,
    threadTitle: issue.title,
    threadCreatedAt: issue.created_at,
    onPullRequest: Boolean(issue.pull_request),
  };
}

/** What a result can point to. With no command it ran against a checkout, which may be on any branch. */
export function linksFor({ links, remote }: Job, command: PostedCommand | undefined): Links {
  if (!command) return links;
  return {
    ...links,
    commandUrl: command.url,
    onPullRequest: command.onPullRequest,
    defaultBranch: remote.defaultBranch,
  };
}
