import type { Bisection } from '../../receipt/schema/bisect';
import { counted } from '../format/amounts';
import { type Block, code, type Line, line, link, list, say, series, strong } from '../format/document';
import { fullCommit, repositoryUrl, shortCommit, shortSha, type View } from '../view';

type Range = NonNullable<Bisection['left']>;

/** How the search went, and how to go on where it stopped short. */
export function bisectionNotes(bisection: Bisection, view: View): Block[] {
  const { commit, left, probes, skipped } = bisection;
  const [good, bad] = [shortCommit(bisection.good, view), shortCommit(bisection.bad, view)];
  const broken = series(skipped.map((sha) => shortCommit(sha, view)));
  const passedOver = skipped.length > 0 ? line` Skipped, since the code could not be tried there: ${broken}.` : '';
  return [
    ...(!commit && left ? [say`${strong('No single commit found:', 'warning')} it is ${among(left, view)}.`] : []),
    ...twoChanges(bisection, view),
    ...(left ? [stoppedShort(left)] : []),
    say`Bisected from ${good} to ${bad} in ${counted(probes, 'probe')}.${passedOver}`,
  ];
}

function twoChanges(bisection: Bisection, view: View): Block[] {
  const { commit, subject, firstLikeBad, firstLikeBadSubject, badResult, left } = bisection;
  const titled = (sha: string, title?: string): Line =>
    line`${fullCommit(sha, view)}${title ? line` (${code(title)})` : ''}`;
  const second = firstLikeBad ? titled(firstLikeBad, firstLikeBadSubject) : left && among(left, view);
  if (!commit || !second) return [];
  const [good, bad] = [shortCommit(bisection.good, view), shortCommit(bisection.bad, view)];
  return [
    say`${strong('A third behaviour')} lies between the ends, so two commits matter:`,
    ...list([
      line`The first unlike ${good} is ${titled(commit, subject)}.`,
      line`The first like ${bad}${badResult ? line`, which gives ${code(badResult)},` : ''} is ${second}.`,
    ]),
  ];
}

function among({ good, bad, commits }: Range, view: View): Line {
  const suspects = link(counted(commits, 'commit'), repositoryUrl(view, `compare/${good}...${bad}`));
  return line`one of ${suspects} after ${shortCommit(good, view)}, up to ${shortCommit(bad, view)}`;
}

function stoppedShort({ reason, good, bad }: Range): Block {
  if (reason === 'setup-failed') {
    return say`On the commits between them setup fails or the code stops early, so they cannot be told apart.`;
  }
  const next = code(`--bisect ${shortSha(good)}..${shortSha(bad)}`);
  return say`The time budget ran out. Go on with ${next}, or raise ${code('project.bisect-budget')} in the settings.`;
}
