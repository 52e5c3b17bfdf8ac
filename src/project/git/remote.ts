import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { NoticeError, quoted } from '../../receipt/error';
import type { RepositorySource } from '../types';
import { Ancestry } from './ancestry';
import { complaint, type Git, gitIn } from './command';
import { readGitmodules, webAddress } from './gitmodules';
import { commitsAt } from './refs';
import type { Repository } from './repository';

type Remote = Extract<RepositorySource, { url: string }> & {
  /** For a submodule: the commit that the default branch pins. Its own submodules' addresses are read there. */
  pinned?: string;
};

interface Machine {
  env: NodeJS.ProcessEnv;
  newFolder: () => string;
}

const DEFAULT_REF = 'refs/remotes/origin/HEAD';
const RETRY_DELAYS_MS = [500, 2000];
const NOT_THERE = /not our ref|couldn't find remote ref|unadvertised object|no such remote ref/i;
const REFUSED = /authentication failed|could not read username|not found|does not appear to be|error: [34]0\d/i;
const OTHER_HASH = /mismatched algorithms/;

/** A bare copy of every branch and tag. The contents of files come when a commit is set up. */
export async function openRemote(remote: Remote, machine: Machine, hash = 'sha1'): Promise<Repository> {
  const git = gitIn(machine.newFolder(), machine.env, [
    ['remote.origin.url', remote.url],
    ['safe.bareRepository', 'all'],
    // A server that stops sending must not hold the job until its own timeout.
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '120'],
    ...authorisation(remote),
  ]);
  await git.lines(['init', '--quiet', '--bare', '--template=', `--object-format=${hash}`]);
  const head = (remote.defaultBranch ?? remote.pinned) ? [] : [`+HEAD:${DEFAULT_REF}`];
  const refusal = await fetch(git, ['+refs/heads/*:refs/heads/*', '+refs/tags/*:refs/tags/*', ...head]);
  if (hash === 'sha1' && OTHER_HASH.test(refusal)) return openRemote(remote, machine, 'sha256');

  const defaultRef = remote.pinned ?? (remote.defaultBranch ? `refs/heads/${remote.defaultBranch}` : DEFAULT_REF);
  // Two fetches would race for the repository's lock files.
  const oneAtATime = pLimit(1);
  return {
    git,
    ancestry: new Ancestry(git),
    identity: remote.url,
    defaultRef,
    defaultBranchRefs: [defaultRef],
    advice: "Check the spelling. A fork's commit needs its full SHA.",
    shallow: new Set(),
    async fetch(name) {
      const kept = name.startsWith('refs/') ? name : `refs/fetched/${name}`;
      await oneAtATime(() => fetch(git, [`+${name}:${kept}`]));
    },
    submodule: submodulesOf(remote, { git, defaultRef }, machine),
  };
}

/** A pull request chooses a submodule's commit. Only the default branch chooses where that is fetched from. */
function submodulesOf(
  remote: Remote,
  { git, defaultRef }: Pick<Repository, 'git' | 'defaultRef'>,
  machine: Machine,
): Repository['submodule'] {
  const opened = new Map<string, Promise<Repository | undefined>>();

  async function open(url: URL, path: string): Promise<Repository | undefined> {
    const [pinned] = await git.lines(['ls-tree', defaultRef, '--', `:(literal)${path}`]);
    const source = { url: url.href, pinned: /^160000 commit (\w+)/.exec(pinned ?? '')?.[1] };
    if (!source.pinned) return undefined;
    const isOurHost = remote.token !== undefined && remote.url.startsWith(`${url.origin}/`);
    const withToken = async (): Promise<Repository> => ({
      ...(await openRemote({ ...source, token: remote.token }, machine)),
      tookToken: true,
    });
    return openRemote(source, machine).catch(() => (isOurHost ? withToken() : undefined));
  }

  return async ({ name, path, commit }) => {
    const declared = await readGitmodules(git, defaultRef);
    const entry = declared.find((one) => one.path === path) ?? declared.find((one) => one.name === name);
    const url = entry?.url && webAddress(entry.url, remote.url);
    if (!url || !entry.path) return undefined;
    if (!opened.has(entry.name))
      opened.set(
        entry.name,
        open(url, entry.path).catch(() => undefined),
      );
    const repository = await opened.get(entry.name);
    const isHere = async (): Promise<boolean> => Boolean(repository && (await commitsAt(repository, [commit]))[0]);
    if (!(await isHere())) await repository?.fetch(commit).catch(() => undefined);
    return (await isHere()) ? repository : undefined;
  };
}

function authorisation({ url, token, pinned }: Remote): [string, string][] {
  if (!(token ?? pinned) || !/^https?:/.test(url)) return [];
  const header = `http.${new URL(url).origin}/.extraHeader`;
  // The empty values drop the machine's own helpers and headers, so that only this token is sent and none stores it.
  const config: [string, string][] = [
    ['credential.helper', ''],
    [header, ''],
  ];
  if (token) config.push([header, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`]);
  // After a redirect git would send the header to the new host.
  if (token && pinned) config.push(['http.followRedirects', 'false']);
  return config;
}

/** Gives git's complaint where the server lacks what was asked for or uses another hash, and throws any other. */
async function fetch(git: Git, refspecs: string[], delaysMs = RETRY_DELAYS_MS): Promise<string> {
  const options = ['--quiet', '--no-tags', '--filter=blob:none', '--update-head-ok'];
  const { ok, stderr } = await git.attempt(['fetch', ...options, 'origin', ...refspecs], { mayFetch: true });
  if (ok || NOT_THERE.test(stderr) || OTHER_HASH.test(stderr)) return stderr;
  const [delayMs, ...laterMs] = delaysMs;
  if (delayMs === undefined || REFUSED.test(stderr)) {
    throw new NoticeError(
      'github',
      `The repository cannot be fetched: ${quoted(complaint(stderr))}. ` +
        'Check that the token may read it (in a workflow, `contents: read`), and try again.',
    );
  }
  await sleep(delayMs);
  return fetch(git, refspecs, laterMs);
}
