import * as z from 'zod';
import type { GitHub } from './client';
import { postSchema, textSchema } from './comments';

export const WATCH_LABEL = 'echo-sandbox:watch';

export const issueSchema = postSchema.extend({
  number: z.number(),
  title: textSchema,
  locked: z.boolean().optional(),
  /** Present when the issue is a pull request. */
  pull_request: z.unknown().optional(),
});

export type Issue = z.infer<typeof issueSchema>;

export function getIssue(github: GitHub, issue: number): Promise<Issue | undefined> {
  return github.find('GET /repos/{owner}/{repo}/issues/{issue_number}', { issue_number: issue }, issueSchema);
}

/** Issues and pull requests. */
export function listIssues(
  github: GitHub,
  query: { state: 'open' | 'all'; labels?: string; creator?: string; since?: string },
): AsyncGenerator<Issue> {
  return github.list('GET /repos/{owner}/{repo}/issues', query, issueSchema);
}

export async function addLabel(github: GitHub, issue: number, label: string): Promise<void> {
  const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/labels';
  await github.request(route, { issue_number: issue, labels: [label] }, z.unknown());
}
