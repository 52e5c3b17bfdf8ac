import { NoticeError, quoted } from '../../receipt/error';
import type { Commit, Projects } from '../types';
import { resolveRef } from './refs';
import { dateOf, releasesOf } from './releases';
import type { Repository } from './repository';

const SUBJECT_CHARS = 200;

export interface Commits extends Pick<
  Projects,
  | 'resolveRef'
  | 'mergeBase'
  | 'history'
  | 'firstParents'
  | 'subject'
  | 'dateOf'
  | 'commitAt'
  | 'releases'
  | 'firstRelease'
> {
  /** The repository, once it is sure to hold these commits. */
  holding: (...commits: string[]) => Promise<Repository>;
}

export function commitsOf(open: () => Promise<Repository>): Commits {
  const present = new Set<string>();

  async function resolve(ref?: string): Promise<string> {
    if (ref && present.has(ref)) return ref;
    const commit = await resolveRef(await open(), ref);
    present.add(commit);
    return commit;
  }

  async function holding(...commits: string[]): Promise<Repository> {
    for (const commit of commits) {
      if ((await resolve(commit)) !== commit) {
        throw new NoticeError('bad-ref', `${quoted(commit)} is not the SHA of a commit. Name the commit itself.`);
      }
    }
    return open();
  }

  return {
    holding,
    resolveRef: resolve,
    async mergeBase(a, b) {
      const repository = await holding(a, b);
      const base = (await repository.git.attempt(['merge-base', a, b])).stdout.toString().trim();
      if (!base && repository.shallow.size > 0) refuseShallow(repository);
      if (base) present.add(base);
      return base || undefined;
    },
    async history(good, bad) {
      const repository = await holding(good, bad);
      const lines = await repository.git.lines(['rev-list', '--topo-order', '--parents', bad, `^${good}`, '--']);
      const commits = lines.map(parseCommit);
      if (commits.some(({ sha }) => repository.shallow.has(sha))) refuseShallow(repository);
      for (const { sha } of commits) present.add(sha);
      return commits;
    },
    async firstParents(tip) {
      const repository = await holding(tip);
      const line = await repository.ancestry.firstParents(tip);
      if (repository.shallow.has(line.at(-1) ?? '')) refuseShallow(repository);
      for (const sha of line) present.add(sha);
      return line;
    },
    async subject(commit) {
      const { git } = await holding(commit);
      const [, subject = ''] = await git.lines(['rev-list', '--max-count=1', '--format=%s', commit, '--']);
      return [...subject].slice(0, SUBJECT_CHARS).join('');
    },
    dateOf: async (commit) => dateOf((await holding(commit)).git, commit),
    async commitAt(date) {
      const newest = ['rev-list', '--first-parent', '--max-count=1', `--min-age=${Math.floor(date.getTime() / 1000)}`];
      const [commit] = await (await open()).git.lines([...newest, await resolve(), '--']);
      if (commit) present.add(commit);
      return commit;
    },
    releases: async () => releasesOf((await open()).git),
    firstRelease: async (commit) => (await releasesOf((await holding(commit)).git, commit))[0],
  };
}

function parseCommit(line: string): Commit {
  const [sha = '', ...parents] = line.split(' ');
  return { sha, parents };
}

function refuseShallow({ advice }: Repository): never {
  throw new NoticeError('bad-ref', `The history to search is not all here. ${advice}`);
}
