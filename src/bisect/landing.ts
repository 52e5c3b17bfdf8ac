import type { Projects } from '../project/types';
import type { Bisection } from '../receipt/schema/bisect';
import { descendants } from './graph';

/** As GitHub words the subject of a squashed commit, and of a merge. */
const PULL_REQUEST = /\(#(\d{1,9})\)$|^Merge pull request #(\d{1,9})\b/;

/** The pull request that brought a commit into the line that ends at `tip`, and the first release that holds it. */
export async function landingOf(
  commit: string,
  tip: string,
  projects: Projects,
): Promise<Pick<Bisection, 'pullRequest' | 'release'>> {
  const later = new Map(descendants(await projects.history(commit, tip), commit).map((one) => [one.sha, one.parents]));
  let merge = tip;
  for (
    let parent = later.get(merge)?.[0];
    parent === commit || later.has(parent ?? '');
    parent = later.get(merge)?.[0]
  ) {
    merge = parent ?? commit;
  }
  const [, squashed, merged] = PULL_REQUEST.exec(await projects.subject(merge)) ?? [];
  const number = squashed ?? merged;
  return { pullRequest: number ? Number(number) : undefined, release: (await projects.firstRelease(commit))?.tag };
}
