import { answerOf } from '../../answer/answer';
import type { Bisection } from '../../receipt/schema/bisect';
import type { Receipt } from '../../receipt/schema/receipt';
import { counted } from '../format/amounts';
import {
  type Block,
  code,
  joined,
  type Line,
  line,
  link,
  list,
  paragraph,
  prose,
  say,
  series,
  strong,
} from '../format/document';
import { fullCommit, issueLink, namedCommit, repositoryUrl, shortCommit, shortSha, type View } from '../view';

type Range = NonNullable<Bisection['left']>;

/** What older commits showed, where the first line has not said it. */
export function searchNotes(receipt: Receipt, view: View): Block[] {
  const { request, search, bisect } = receipt;
  const { runs } = answerOf(receipt);
  if (!search) return [];
  const [isFaulty, wasFaulty] = [runs.at(-1), runs[0]].map((word) => word === 'reproduces');
  if (bisect?.commit && isFaulty && runs[0] !== 'does-not-reproduce') {
    return [
      say`At the parent of ${shortCommit(bisect.commit, view)} the code fails in another way, so the fault may be older.`,
    ];
  }
  if (bisect?.commit && isFaulty && receipt.triage) {
    return [
      say`It broke in ${namedCommit(bisect.commit, view)}${bisect.subject ? line` (${code(bisect.subject)})` : ''}.`,
    ];
  }
  if (bisect) return [];
  const { label, commit = '' } = request.variants[0] ?? {};
  const found = [
    runs.length > 1 &&
      isFaulty &&
      line`It has been so since at least ${label ? code(label) : shortCommit(commit, view)}.`,
    runs.length > 1 &&
      !isFaulty &&
      'That commit is on a branch of its own, so no one commit of the default branch is the fix.',
    runs.length === 1 &&
      search.probes > 0 &&
      `None of the ${counted(search.probes, 'older commit')} that were tried ${wasFaulty ? 'is known to work' : 'reproduces it'}.`,
    runs.length === 1 &&
      search.probes === 0 &&
      !search.outOfTime &&
      (hasHistory(receipt) ? 'There is no older commit to try.' : 'So there is nothing to bisect.'),
    search.outOfTime && line`The time budget ran out. Raise ${code('project.bisect-budget')} to search further.`,
  ];
  return [
    paragraph(
      joined(
        found.map((words) => (typeof words === 'string' ? prose(words) : words)),
        ' ',
      ),
    ),
  ];
}

function hasHistory(receipt: Receipt): boolean {
  return answerOf(receipt).result !== 'cannot-tell';
}

function landing({ commit, pullRequest, release }: Bisection, view: View): Block[] {
  if (!commit || (pullRequest === undefined && release === undefined)) return [];
  const facts = [
    pullRequest !== undefined && line`came with pull request ${issueLink(pullRequest, view)}`,
    release !== undefined && line`was first released in ${code(release)}`,
  ];
  return [say`That commit ${joined(facts, ' and ')}.`];
}

/** How the search went, and how to go on where it stopped short. */
export function bisectionNotes(bisection: Bisection, view: View): Block[] {
  const { commit, left, probes, skipped } = bisection;
  const [good, bad] = [shortCommit(bisection.good, view), shortCommit(bisection.bad, view)];
  const broken = series(skipped.map((sha) => shortCommit(sha, view)));
  const passedOver = skipped.length > 0 ? line` Skipped, since the code could not be tried there: ${broken}.` : '';
  return [
    ...(!commit && left ? [say`${strong('No single commit found:', 'warning')} it is ${among(left, view)}.`] : []),
    ...landing(bisection, view),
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
      line`The first commit that behaves unlike ${good} is ${titled(commit, subject)}.`,
      line`The first that behaves like ${bad}${badResult ? line`, which gives ${code(badResult)},` : ''} is ${second}.`,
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
