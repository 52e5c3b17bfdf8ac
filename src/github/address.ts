import type { Place } from './comments';

export interface Address extends Place {
  /** As in `https://github.com`. */
  origin: string;
  repository: string;
}

const PUBLIC_SERVER = 'https://github.com';
const PATH = /^\/([\w-][\w.-]*\/[\w.-]+)\/(?:issues|pull)\/(\d{1,15})(?:\/(?:files|commits|changes)?)?$/i;
/** The fragments that name the thread's own body. Any other one is a review or an event, which we do not read. */
const BODY_FRAGMENT = /^(?:#issue-\d+|#top)?$/i;

/** The web address of an issue, a pull request or a comment on one. Undefined for anything else. */
export function parseAddress(text: string): Address | undefined {
  if (!URL.canParse(text)) return undefined;
  const { origin, pathname, hash } = new URL(text);
  const [, repository, issue] = PATH.exec(pathname) ?? [];
  const comment = /^#issuecomment-(\d{1,15})$/i.exec(hash)?.[1];
  if (!repository || !(comment ?? BODY_FRAGMENT.test(hash))) return undefined;
  return {
    origin: origin === 'https://www.github.com' ? PUBLIC_SERVER : origin,
    repository,
    issue: Number(issue),
    comment: comment === undefined ? undefined : Number(comment),
  };
}

/** The repository behind a git remote, in any of git's spellings. Undefined for a folder. */
export function parseRemote(remote: string): Pick<Address, 'origin' | 'repository'> | undefined {
  const text = remote.trim().replace(/^(?:[\w.-]+@)?([\w.-]+):(?!\/\/)\/?/, 'ssh://$1/');
  if (!URL.canParse(text)) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(text);
  const repository = /^\/([\w-][\w.-]*\/[\w.-]+?)(?:\.git)?\/?$/.exec(pathname)?.[1];
  if (!repository || !hostname) return undefined;
  if (/^(?:www\.|ssh\.)?github\.com$/i.test(hostname)) return { origin: PUBLIC_SERVER, repository };
  return { origin: protocol.startsWith('http') ? origin : `https://${hostname}`, repository };
}

/** Anyone can hand over a URL, so a token goes only to the server that the environment says it belongs to. */
export function apiFor(origin: string, env: NodeJS.ProcessEnv): { apiUrl: string; token?: string; gitToken?: string } {
  const [server, api] = [originOf(env.GITHUB_SERVER_URL), originOf(env.GITHUB_API_URL)];
  const usualApi = /\/\/(github|[\w-]+\.ghe)\.com$/.test(origin) ? origin.replace('//', '//api.') : `${origin}/api/v3`;
  if (origin !== (server ?? PUBLIC_SERVER) && origin !== api) return { apiUrl: usualApi };
  const apiUrl = env.GITHUB_API_URL || usualApi;
  const token = env.GH_TOKEN || env.GITHUB_TOKEN || undefined;
  // With only another server's API named, the token is that server's, and github.com must not get it.
  const isOneServer = origin === server || originOf(apiUrl) === originOf(usualApi);
  return { apiUrl, token, gitToken: isOneServer ? token : undefined };
}

function originOf(url: string | undefined): string | undefined {
  return url && URL.canParse(url) ? new URL(url).origin : undefined;
}
