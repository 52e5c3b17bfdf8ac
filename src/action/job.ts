import { getInput } from '@actions/core';
import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { GitHub } from '../github/client';
import type { Place } from '../github/comments';
import { identityOf, type IsUs } from '../github/identity';
import type { Thread } from '../github/replies';
import type { Links, View } from '../render/view';
import { type Inputs, readInputs } from './inputs';

/** What a mode is told about the workflow job that it runs in. */
export interface Job {
  inputs: Inputs;
  event: { name: string; payload: Record<string, unknown> };
  /** It makes no request until asked, and knows the repository's name. */
  github: GitHub;
  /** How git reaches the repository. */
  remote: { url: string; token?: string; defaultBranch?: string };
  /** The repository's main language. */
  language?: string;
  links: Links;
  /** The checkout, where the workflow made one. */
  workspace: string;
  identity: (place: Place) => IsUs;
}

const repositorySchema = z.object({
  id: z.number().optional(),
  full_name: z.string().optional(),
  default_branch: z.string().optional(),
  language: z.string().nullish(),
});

export function openJob(): Job {
  const { env } = process;
  const payload = env.GITHUB_EVENT_PATH ? readPayload(env.GITHUB_EVENT_PATH) : {};
  const repository = repositorySchema.safeParse(payload.repository).data;
  const fullName = repository?.full_name ?? env.GITHUB_REPOSITORY ?? '';
  const serverUrl = env.GITHUB_SERVER_URL || 'https://github.com';
  const url = `${serverUrl}/${fullName}`;
  const token = takeToken();
  const github = new GitHub(env.GITHUB_API_URL || 'https://api.github.com', token, { fullName, id: repository?.id });
  const [action, ref] = [env.ECHO_SANDBOX_ACTION_REPOSITORY, env.ECHO_SANDBOX_ACTION_REF];
  return {
    inputs: readInputs(),
    event: { name: env.GITHUB_EVENT_NAME ?? '', payload },
    github,
    remote: { url, token, defaultBranch: repository?.default_branch },
    language: repository?.language ?? undefined,
    links: {
      action: action && ref ? { repository: action, ref } : undefined,
      serverUrl,
      runUrl: env.GITHUB_RUN_ID && `${url}/actions/runs/${env.GITHUB_RUN_ID}`,
    },
    workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
    identity: identityOf(github, token, env.ECHO_SANDBOX_WORKFLOW_TOKEN === 'true'),
  };
}

/** An issue of this repository, as it is searched for our replies. */
export function threadAt({ github, identity }: Job, place: Place): Thread {
  return { repository: github.repository, issue: place.issue, isUs: identity(place) };
}

/** How a step summary links to issues and commits. */
export function summaryView({ links, github }: Job): View {
  return { ...links, surface: 'github', repository: github.repository.fullName };
}

function readPayload(path: string): Record<string, unknown> {
  return z.record(z.string(), z.unknown()).parse(JSON.parse(readFileSync(path, 'utf8')));
}

/** Out of the environment, so that no process that we start inherits it. */
function takeToken(): string | undefined {
  const token = getInput('token');
  delete process.env.INPUT_TOKEN;
  return token || undefined;
}
