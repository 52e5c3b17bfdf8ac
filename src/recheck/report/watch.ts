import type { Receipt } from '../../receipt/schema/receipt';
import { counted } from '../../render/format/amounts';
import { answerLine } from '../../render/reply/answer';
import {
  type Block,
  fold,
  type Line,
  link,
  paragraph,
  plainText,
  prose,
  say,
  strong,
  table,
} from '../../render/format/document';
import { describeRequest } from '../../render/request';
import { result } from '../../render/reply/result';
import { COMMENT_CHARS, SUMMARY_CHARS, toMarkdown } from '../../render/format/to-markdown';
import type { Watched } from '../types';
import { issueLink, type Links, namedCommit, TERMINAL, type View } from '../../render/view';

/** In the order of a summary, where what needs a person comes first. */
const FINDINGS: Record<Watched['finding'], string> = {
  changed: 'The behaviour changed.',
  'not-checked': 'Its run could not be replayed.',
  drifted: 'Its old commit no longer behaves as it did, so no commit is blamed. Post `/run --watch` again.',
  unsteady: 'It varies by itself. Post a `/run --watch` that repeats.',
  'setup-failed': 'Setup fails on the default branch. Post `/run` there to see the log.',
  'no-run': 'It has no run against a commit. Post `/run --watch` there.',
  unchanged: 'It behaves as before.',
};

/** The comment that announces a change. `watchedUrl` is the reply that holds the watched run. */
export function renderChange(marker: string, receipt: Receipt, watchedUrl: string | undefined, links: Links): string {
  const view: View = { ...links, surface: 'github', repository: receipt.source?.repository };
  const rest = result(receipt, view);
  const lead = rest.splice(0, 1);
  const blocks = [
    ...lead,
    say`👀 ${strong('Recheck:')} ${link('the watched run', watchedUrl)} behaves differently on the default branch.`,
    ...rest,
    ...fold('What ran, and under which limits', describeRequest(receipt.request, undefined, view)),
  ];
  return `${marker}\n\n${toMarkdown(blocks, COMMENT_CHARS - marker.length - 2)}`;
}

/** One line for the log. */
export function watchedSentence(watched: Watched): string {
  return `Issue ${watched.issue}: ${title(watched.finding)}. ${plainText(meaning(watched, TERMINAL))}`;
}

export function renderWatchSummary(all: Watched[], tip: string | undefined, view: View): string {
  if (!tip)
    return toMarkdown([paragraph(prose('No open issue is watched. `/run --watch` watches one.'))], SUMMARY_CHARS);
  const byFinding = Object.keys(FINDINGS).map((name) => ({
    name,
    found: all.filter(({ finding }) => finding === name),
  }));
  const tally = byFinding.flatMap(({ name, found }) => (found.length > 0 ? `${found.length} ${title(name)}` : []));
  const notable = byFinding.flatMap(({ name, found }) => (name === 'unchanged' ? [] : found));
  const rows = notable.map((watched) => [
    issueLink(watched.issue, view),
    title(watched.finding),
    meaning(watched, view),
  ]);
  const total = strong(`Rechecked ${counted(all.length, 'watched issue')}`);
  const blocks: Block[] = [
    say`${total} at ${namedCommit(tip, view)}: ${tally.join(', ')}.`,
    ...(rows.length > 0 ? [table(['Issue', 'Finding', 'Meaning'], rows)] : []),
    ...notable.flatMap(({ issue, receipt }) => (receipt ? fold(`Issue ${issue}`, result(receipt, view)) : [])),
  ];
  return toMarkdown(blocks, SUMMARY_CHARS);
}

function title(finding: string): string {
  return finding.replace('-', ' ');
}

function meaning({ finding, receipt, problem }: Watched, view: View): Line {
  if (!receipt?.bisect) return prose(problem?.message ?? FINDINGS[finding]);
  const unposted = problem ? prose(` No comment was posted. ${problem.message}`) : [];
  return [...answerLine(receipt, view), ...unposted];
}
