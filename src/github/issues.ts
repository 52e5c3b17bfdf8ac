import * as z from 'zod';
import type { GitHub } from './client';
import { postSchema, textSchema } from './comments';

export const WATCH_LABEL = 'echo-sandbox:watch';
/** By the result of a triage. */
export const TRIAGE_LABELS = { reproduces: 'echo-sandbox:reproduces', fixed: 'echo-sandbox:fixed' } as const;

export const issueSchema = postSchema.extend({
  number: z.number(),
  title: textSchema,
  state: z.string().optional(),
  comments: z.number().optional(),
  labels: z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])).default([]),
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

/** With no pull requests. The whole list comes first, since issues that close during a long job would shift its pages. */
export async function openIssues(github: GitHub, label?: string): Promise<Issue[]> {
  const issues = new Map<number, Issue>();
  for await (const issue of listIssues(github, { state: 'open', labels: label })) {
    if (!issue.pull_request) issues.set(issue.number, issue);
  }
  return [...issues.values()];
}

export async function removeLabel(github: GitHub, issue: number, name: string): Promise<void> {
  await github.find(
    'DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}',
    { issue_number: issue, name },
    z.unknown(),
  );
}

export async function addLabel(github: GitHub, issue: number, label: string): Promise<void> {
  const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/labels';
  await github.request(route, { issue_number: issue, labels: [label] }, z.unknown());
}
