import { NoticeError, quoted } from '../receipt/error';
import { MARKER_START } from '../receipt/marker';
import { type Address, apiFor, parseAddress } from './address';
import { GitHub, unlessGone } from './client';
import { type Comment, commentsOn, getComment } from './comments';
import { WORKFLOW_BOT } from './identity';
import { asReply, type Thread } from './replies';
import { isBot } from './users';

/** The reply at a comment's URL, or the reply to the command there. `token` may go to `repositoryUrl`. */
export async function fetchReply(
  url: string,
  env: NodeJS.ProcessEnv,
): Promise<{ body: string; repositoryUrl: string; token?: string }> {
  const address = parseAddress(url);
  if (!address) {
    throw new NoticeError(
      'bad-link',
      `${quoted(url)} is not the URL of a comment. Use "Copy link" in the reply's menu.`,
    );
  }
  const { apiUrl, token, gitToken } = apiFor(address.origin, env);
  const github = new GitHub(apiUrl, token, { fullName: address.repository });
  const named = address.comment === undefined ? undefined : await getComment(github, address.comment);
  const reply = named?.body.startsWith(MARKER_START) ? named : await unlessGone(replyTo(github, address));
  if (reply) return { body: reply.body, repositoryUrl: `${address.origin}/${address.repository}`, token: gitToken };
  throw new NoticeError(
    'bad-link',
    `There is no reply of echo-sandbox at ${quoted(url)}, and none that answers it. Give the reply's own URL` +
      (token ? '.' : ', and for a private repository set `GH_TOKEN`.'),
  );
}

/**
 * From outside we cannot know which identity a repository replies as, and anyone can post a look-alike. So only a bot's
 * comment is found this way, and a workflow's before any other.
 */
async function replyTo(github: GitHub, { issue, comment: command }: Address): Promise<Comment | undefined> {
  let byApp: Comment | undefined;
  const thread: Thread = { repository: github.repository, issue, isUs: (user) => Promise.resolve(isBot(user)) };
  for await (const comment of commentsOn(github, issue)) {
    const reply = await asReply(comment, thread);
    if (!reply || reply.source.comment !== command) continue;
    if (comment.user?.login === WORKFLOW_BOT) return comment;
    byApp ??= comment;
  }
  return byApp;
}
