import { type Comment, commentsSince, threadOf } from '../../github/comments';
import { type Issue, listIssues } from '../../github/issues';
import { asReply } from '../../github/replies';
import { HOUR_MS, readTally } from '../../github/tally';
import { hasCommand } from '../../read/command';
import { NoticeError, quoted } from '../../receipt/error';
import type { PostedCommand } from './command';
import type { Job } from '../job';

/** Bounds the requests of a re-run that comes weeks later. */
const MOST_COMMENTS = 1000;

/** Refuses an outsider who has had their `outsiders-per-hour` commands in the hour before this one. */
export async function checkQuota(job: Job, command: PostedCommand, login: string, perHour: number): Promise<void> {
  if (await isWithinQuota(job, command.source, login, perHour)) return;
  throw new NoticeError(
    'rate-limited',
    `${quoted(login)} has reached the limit of ${perHour} commands an hour for people without write access. ` +
      'Try again later, or ask a maintainer to run it or to raise `outsiders-per-hour` in the settings.',
  );
}

/** `everyIssue`: each issue that they opened counts, as triage runs it, and not only one with a command. */
export async function isWithinQuota(
  job: Job,
  source: PostedCommand['source'],
  login: string,
  perHour: number,
  { everyIssue = false } = {},
): Promise<boolean> {
  return perHour > 0 && (await earlierCommands(job, source, login, everyIssue)) < perHour;
}

/** Commands that still stand count even before they have a reply. Our replies tell of edited and deleted ones. */
async function earlierCommands(
  job: Job,
  source: PostedCommand['source'],
  login: string,
  everyIssue: boolean,
): Promise<number> {
  const { github } = job;
  const now = Date.parse(source.updatedAt);
  const since = new Date(now - HOUR_MS).toISOString().replace(/\.\d+/, '');
  const isUs = job.identity(source);
  const counts = new Map<string, number>();
  const count = (issue: number, comment: number | undefined, times: number[], most = Infinity): void => {
    // Times are whole seconds, so within one second the lower number is the earlier command.
    const isLower = (comment ?? issue) < (source.comment ?? source.issue);
    const recent = times.filter((time) => time > now - HOUR_MS && (time < now || (time === now && isLower)));
    const key = comment === undefined ? `issue ${issue}` : `comment ${comment}`;
    counts.set(key, Math.max(counts.get(key) ?? 0, Math.min(most, recent.length)));
  };
  const isTheirs = (post: Comment | Issue): boolean => post.user?.login === login && hasCommand(post.body);

  let seen = 0;
  for await (const comment of commentsSince(github, since)) {
    const issue = threadOf(comment) ?? 0;
    const tally = readTally(comment.body);
    const reply = tally?.login === login && (await asReply(comment, { repository: github.repository, issue, isUs }));
    if (reply) count(issue, reply.source.comment, tally.times);
    else if (isTheirs(comment)) count(issue, comment.id, timesOf(comment.created_at, comment.updated_at), 1);
    if (++seen === MOST_COMMENTS) break;
  }
  if (source.comment === undefined) {
    for await (const issue of listIssues(github, { state: 'all', creator: login, since })) {
      // This issue's own opening is either the present command, or in our reply's tally.
      if (issue.number === source.issue) continue;
      if (isTheirs(issue) || (everyIssue && !issue.pull_request))
        count(issue.number, undefined, timesOf(issue.created_at));
    }
  }
  return [...counts.values()].reduce((sum, each) => sum + each, 0);
}

function timesOf(...texts: (string | undefined)[]): number[] {
  return texts.map((text) => Date.parse(text ?? ''));
}
