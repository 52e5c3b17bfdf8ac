import * as z from 'zod';
import { type GitHub, unlessGone } from './client';
import { type User, userSchema } from './users';

export const textSchema = z
  .string()
  .nullish()
  .transform((text) => text ?? '');

/** What a comment and the opening post of a thread both have. */
export const postSchema = z.object({
  body: textSchema,
  user: userSchema,
  html_url: z.string().optional(),
  created_at: z.string().optional(),
  updated_at: z.string().optional(),
});

export const commentSchema = postSchema.extend({ id: z.number(), issue_url: z.string().optional() });

export type Comment = z.infer<typeof commentSchema>;

/** A comment, or with no `comment` the issue itself. */
export interface Place {
  issue: number;
  comment?: number;
}

/** Oldest first. */
export function commentsOn(github: GitHub, issue: number): AsyncGenerator<Comment> {
  return github.list(
    'GET /repos/{owner}/{repo}/issues/{issue_number}/comments',
    { issue_number: issue },
    commentSchema,
  );
}

export async function allComments(github: GitHub, issue: number): Promise<Comment[]> {
  const comments: Comment[] = [];
  for await (const comment of commentsOn(github, issue)) comments.push(comment);
  return comments;
}

/** Those of every thread that were written or edited since then, the least recent first. */
export function commentsSince(github: GitHub, since: string): AsyncGenerator<Comment> {
  const query = { since, sort: 'updated', direction: 'asc' };
  return github.list('GET /repos/{owner}/{repo}/issues/comments', query, commentSchema);
}

/** The last hundred that were written, in any thread. */
export function latestComments(github: GitHub): Promise<Comment[]> {
  const query = { sort: 'created', direction: 'desc', per_page: 100 };
  return github.request('GET /repos/{owner}/{repo}/issues/comments', query, z.array(commentSchema));
}

export function getComment(github: GitHub, id: number): Promise<Comment | undefined> {
  return github.find('GET /repos/{owner}/{repo}/issues/comments/{comment_id}', { comment_id: id }, commentSchema);
}

/** One try. Only a caller that first looks whether it worked may repeat it. */
export function createComment(github: GitHub, issue: number, body: string): Promise<Comment> {
  const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments';
  return github.once(route, { issue_number: issue, body }, commentSchema);
}

/** One try, since the comment may have changed by the time of a second. Undefined when it was deleted. */
export function updateComment(github: GitHub, id: number, body: string): Promise<Comment | undefined> {
  const route = 'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}';
  return unlessGone(github.once(route, { comment_id: id, body }, commentSchema));
}

/** One try at the 👀 reaction, which GitHub adds only once. It gives the user who reacted. */
export async function react(github: GitHub, { issue, comment }: Place): Promise<User> {
  const [route, target] =
    comment === undefined
      ? ['POST /repos/{owner}/{repo}/issues/{issue_number}/reactions', { issue_number: issue }]
      : ['POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions', { comment_id: comment }];
  return (await github.once(route, { ...target, content: 'eyes' }, z.object({ user: userSchema }))).user;
}

/** The number of the thread that a comment is on. */
export function threadOf(comment: Comment): number | undefined {
  return Number(/\/(\d+)$/.exec(comment.issue_url ?? '')?.[1]) || undefined;
}
