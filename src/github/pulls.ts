import * as z from 'zod';
import { commitSchema } from '../receipt/schema/fields';
import type { GitHub } from './client';
import { textSchema } from './comments';

const STATUS_CONTEXT = 'echo-sandbox';

const endSchema = z.object({ sha: commitSchema, repo: z.object({ full_name: z.string().optional() }).nullish() });

/** Reads the API's response, and the `pull_request` of an event too. */
export const pullSchema = z
  .object({ number: z.number(), title: textSchema, body: textSchema, base: endSchema, head: endSchema })
  .transform(({ number, title, body, base, head }) => ({
    number,
    title,
    body,
    base: base.sha,
    head: head.sha,
    // A deleted fork leaves no repository at the head.
    fork: !head.repo?.full_name || head.repo.full_name !== base.repo?.full_name,
  }));

export type Pull = z.infer<typeof pullSchema>;

export function getPull(github: GitHub, number: number): Promise<Pull> {
  return github.request('GET /repos/{owner}/{repo}/pulls/{pull_number}', { pull_number: number }, pullSchema);
}

/** Always a success: whether a change of behaviour is good news is for a person to say. */
export async function setStatus(github: GitHub, sha: string, description: string, url?: string): Promise<void> {
  const status = { sha, state: 'success', context: STATUS_CONTEXT, description, target_url: url };
  await github.request('POST /repos/{owner}/{repo}/statuses/{sha}', status, z.unknown());
}
