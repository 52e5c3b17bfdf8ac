import { parseAddress } from '../../github/address';
import { allComments, getComment, type Place } from '../../github/comments';
import { getIssue } from '../../github/issues';
import { getPull } from '../../github/pulls';
import { ourReplies } from '../../github/replies';
import { NoticeError, quoted } from '../../receipt/error';
import type { Receipt } from '../../receipt/schema/receipt';
import type { Lookups } from '../../resolve/types';
import type { PostedCommand } from './command';
import { type Job, threadAt } from '../job';

/** What resolving may ask of GitHub. */
export function lookupsFor(job: Job, command: PostedCommand): Lookups {
  const { source, threadBody, threadTitle, threadCreatedAt, onPullRequest } = command;
  return {
    repository: job.github.repository.fullName,
    repositoryLanguage: job.language,
    body: source.comment === undefined ? undefined : threadBody,
    title: threadTitle,
    createdAt: threadCreatedAt,
    link: (link) => linkedText(job, command, link),
    pullRequest: onPullRequest ? () => getPull(job.github, source.issue) : undefined,
    lastRun: () => lastRun(job, command),
  };
}

/** Whoever typed the command vouched for the text as it was then, so one that has changed since is refused. */
async function linkedText(job: Job, { source, threadBody, url }: PostedCommand, link: string): Promise<string> {
  const { issue, comment } = placeOf(job, link, new URL(url).origin);
  if (comment === undefined && issue === source.issue) return threadBody;
  const post = await (comment === undefined ? getIssue(job.github, issue) : getComment(job.github, comment));
  if (!post) throw new NoticeError('bad-link', `${quoted(link)} does not exist, or was deleted. Check the link.`);
  const [changed, asked] = [Date.parse(post.updated_at ?? ''), Date.parse(source.updatedAt)];
  // Times are whole seconds, so an edit in the command's own second may have come after it.
  if (changed > asked || (changed === asked && comment !== undefined && post.updated_at !== post.created_at)) {
    const what = comment === undefined ? 'issue was edited or had other activity' : 'comment was edited';
    throw new NoticeError('bad-link', `The linked ${what} after the command. Read it again, then comment again.`);
  }
  return post.body;
}

function placeOf({ github, remote }: Job, link: string, origin: string): Place {
  const ours = github.repository.fullName;
  const [, repository, number] = /^([^#:]*)#(\d+)$/.exec(link) ?? [];
  const address = parseAddress(number ? `${origin}/${repository || ours}/issues/${number}` : link);
  const origins = [origin, new URL(remote.url).origin];
  if (address && origins.includes(address.origin) && address.repository.toLowerCase() === ours.toLowerCase())
    return address;
  throw new NoticeError(
    'bad-link',
    `${quoted(link)} is not an issue, a pull request or a comment of this repository. Link to one, or paste the code.`,
  );
}

/** An edited command continues from the run before it, and never from itself or a later one. */
async function lastRun(job: Job, { source }: PostedCommand): Promise<Receipt | undefined> {
  const replies = await ourReplies(await allComments(job.github, source.issue), threadAt(job, source));
  const earlier = replies.filter((reply) => (reply.source.comment ?? 0) < (source.comment ?? 0));
  for (const reply of earlier.sort((a, b) => (b.source.comment ?? 0) - (a.source.comment ?? 0))) {
    const receipt = reply.receipt();
    if (receipt && !receipt.triage) return receipt;
  }
  return undefined;
}
