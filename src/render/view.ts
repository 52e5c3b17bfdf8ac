import { identifier, link, type Span } from './format/document';

/** What a reply can point to. All of it comes from the job, and none from a receipt. */
export interface Links {
  /** Where this action lives, for the command that reproduces a run. */
  action?: { repository: string; ref: string };
  serverUrl?: string;
  commandUrl?: string;
  onPullRequest?: boolean;
  /** What a run with no `--ref` is on. */
  defaultBranch?: string;
  artifactUrl?: string;
  runUrl?: string;
}

/** Who is reading. */
export interface View extends Links {
  surface: 'github' | 'terminal';
  /** The repository whose commits are linked. */
  repository?: string;
}

export const TERMINAL: View = { surface: 'terminal' };

const SHORT_SHA_CHARS = 10;

export function repositoryUrl({ serverUrl, repository = '' }: View, path: string): string | undefined {
  return serverUrl && /^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(repository) ? `${serverUrl}/${repository}/${path}` : undefined;
}

export function shortSha(sha: string): string {
  return sha.slice(0, SHORT_SHA_CHARS);
}

export function shortCommit(sha: string, view: View): Span {
  return identifier(shortSha(sha), repositoryUrl(view, `commit/${sha}`));
}

export function fullCommit(sha: string, view: View): Span {
  return identifier(sha, repositoryUrl(view, `commit/${sha}`));
}

/** Short where a link leads to the rest, and whole where none does. */
export function namedCommit(sha: string, view: View): Span {
  return (repositoryUrl(view, '') ? shortCommit : fullCommit)(sha, view);
}

export function issueLink(issue: number, view: View): Span {
  return link(`#${issue}`, repositoryUrl(view, `issues/${issue}`));
}
