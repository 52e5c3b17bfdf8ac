import type { Release } from '../types';
import type { Git } from './command';

/** Such as v1.2, 1.2.3, calc-1.2 and @acme/calc@1.2.3. A pre-release does not match. */
const RELEASE_TAG = /^(?<prefix>|[^\d].*?[-_/@])[vV]?(?<version>\d+(?:\.\d+)+)$/;
/** Those with a star are empty unless the tag is annotated. */
const FIELDS = ['refname:strip=2', 'objectname', 'committerdate:unix', '*objectname', '*committerdate:unix'];

/** Oldest first, by the dates of their commits. With `holding`, only those that have that commit behind them. */
export async function releasesOf(git: Git, holding?: string): Promise<Release[]> {
  const format = `--format=${FIELDS.map((field) => `%(${field})`).join(' ')}`;
  const lines = await git.lines(['for-each-ref', format, ...(holding ? [`--contains=${holding}`] : []), 'refs/tags']);
  return lines
    .flatMap((line) => {
      const [tag = '', ...rest] = line.split(' ');
      const [commit, seconds] = rest[2] ? rest.slice(2) : rest;
      const { prefix = '', version } = RELEASE_TAG.exec(tag)?.groups ?? {};
      return version && commit && seconds ? [{ tag, prefix, version, commit, date: dateAt(seconds) }] : [];
    })
    .sort((a, b) => a.date.localeCompare(b.date) || a.version.localeCompare(b.version, 'en', { numeric: true }));
}

export async function dateOf(git: Git, commit: string): Promise<string> {
  const [, seconds = ''] = await git.lines(['rev-list', '--max-count=1', '--format=%ct', commit, '--']);
  return dateAt(seconds);
}

/** A commit may state any time, even one that no date has. */
function dateAt(seconds: string): string {
  return new Date(new Date(Number(seconds) * 1000).getTime() || 0).toISOString();
}
