import type { Bisection } from '../../receipt/schema/bisect';
import { counted } from '../format/amounts';
import { type Block, code, type Line, line, link, say, series, strong } from '../format/document';
import { fullCommit, namedCommit, repositoryUrl, shortCommit, shortSha, type View } from '../view';

type Range = NonNullable<Bisection['left']>;

export function bisectionFinding({ commit, subject, left }: Bisection, view: View): Line {
  if (!commit)
    return line`${strong('No single commit found', 'warning')}${left ? line`: it is ${among(left, view)}` : ''}`;
  const title = subject ? line`: ${code(subject)}` : '';
  return line`${strong('The behaviour changed in')} ${namedCommit(commit, view)}${title}`;
}

/** How the search went, and how to go on where it stopped short. */
export function bisectionNotes(bisection: Bisection, view: View): Block[] {
  const { commit, firstLikeBad, left, probes, skipped } = bisection;
  const [good, bad] = [shortCommit(bisection.good, view), shortCommit(bisection.bad, view)];
  const second = firstLikeBad ? fullCommit(firstLikeBad, view) : commit && left && among(left, view);
  const ends = line`That commit is the first unlike ${good}; the first like ${bad} is`;
  const broken = series(skipped.map((sha) => shortCommit(sha, view)));
  const passedOver = skipped.length > 0 ? line` Skipped, since setup failed: ${broken}.` : '';
  return [
    ...(second ? [say`${strong('A third behaviour')} lies between the ends. ${ends} ${second}.`] : []),
    ...(left ? [stoppedShort(left)] : []),
    say`Bisected from ${good} to ${bad} in ${counted(probes, 'probe')}.${passedOver}`,
  ];
}

function among({ good, bad, commits }: Range, view: View): Line {
  const suspects = link(counted(commits, 'commit'), repositoryUrl(view, `compare/${good}...${bad}`));
  return line`one of ${suspects} after ${shortCommit(good, view)}, up to ${shortCommit(bad, view)}`;
}

function stoppedShort({ reason, good, bad }: Range): Block {
  if (reason === 'setup-failed') return say`Setup fails on the commits between them, so they cannot be told apart.`;
  const next = code(`--bisect ${shortSha(good)}..${shortSha(bad)}`);
  return say`The time budget ran out. Go on with ${next}, or raise ${code('project.bisect-budget')} in the settings.`;
}
