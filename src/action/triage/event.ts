import * as z from 'zod';
import { type Issue, issueSchema } from '../../github/issues';
import { accessOf } from '../../github/permissions';
import { isBot, userSchema } from '../../github/users';
import type { Receipt } from '../../receipt/schema/receipt';
import type { PostedCommand } from '../command/command';
import type { Job } from '../job';

export const SWEEP_EVENTS = ['workflow_dispatch', 'schedule'];

/** An issue as it was just opened or edited. */
export interface IssueEvent {
  issue: Issue;
  isEdit: boolean;
  /** Who opened or edited it. */
  sender: string;
}

const payloadSchema = z.object({ action: z.enum(['opened', 'edited']), issue: issueSchema, sender: userSchema });

/** Undefined for what gets silence: another event, a closed issue, or a bot's doing. */
export function issueEvent({ event }: Job): IssueEvent | undefined {
  const payload = event.name === 'issues' ? payloadSchema.safeParse(event.payload).data : undefined;
  if (!payload || payload.issue.state === 'closed' || isBot(payload.issue.user) || isBot(payload.sender))
    return undefined;
  return { issue: payload.issue, isEdit: payload.action === 'edited', sender: payload.sender?.login ?? 'ghost' };
}

/** The sender, if the hourly limit binds them. */
export async function outsiderOf({ github }: Job, { sender }: IssueEvent): Promise<string | undefined> {
  return (await accessOf(github, sender)) === 'write' ? undefined : sender;
}

/** That of a command in the issue's body too, so an issue has one reply for the two. */
export function sourceOf({ github: { repository } }: Job, issue: Issue): PostedCommand['source'] {
  const updatedAt = issue.updated_at ?? issue.created_at ?? new Date().toISOString();
  return { repository: repository.fullName, repositoryId: repository.id, issue: issue.number, updatedAt };
}

/** A sweep has no event to take the thread from, so the issue must still be open and as the sweep read it. */
export function isAsSwept(issue: Issue, { source }: Receipt): boolean {
  const isOpen = issue.state === 'open' && !issue.locked && !issue.pull_request;
  return isOpen && issue.number === source?.issue && issue.updated_at === source.updatedAt;
}
