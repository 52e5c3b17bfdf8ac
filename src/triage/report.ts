import { isReason, REASONS } from '../answer/reasons';
import { counted } from '../render/format/amounts';
import { type Block, code, joined, type Line, line, prose, say, strong, table } from '../render/format/document';
import { shortened } from '../render/format/text';
import { issueLink, shortCommit, type View } from '../render/view';
import type { Row } from './types';

const TITLE_CHARS = 60;

/** The most useful first. */
const GROUPS: { title: string; holds: (row: Row) => boolean }[] = [
  { title: 'already fixed', holds: ({ result }) => result === 'fixed' },
  { title: 'changed', holds: ({ result }) => result === 'changed' },
  { title: 'regression', holds: ({ result, brokeIn }) => result === 'reproduces' && brokeIn !== undefined },
  { title: 'reproduces', holds: ({ result, brokeIn }) => result === 'reproduces' && brokeIn === undefined },
  { title: 'does not reproduce', holds: ({ result }) => result === 'does-not-reproduce' },
];

/** For issues that never got as far as a run. */
const NOT_RUN: Record<string, string> = {
  'no-code': 'The report has no code.',
  'unclear-code': 'No block is a program.',
  'only-link': 'The code is only behind a link.',
  'bad-input': 'The report could not be read.',
  github: 'GitHub did not give its comments or a commit. Set `GH_TOKEN`, or sweep again later.',
  'too-large': 'The report is too large.',
  'unknown-language': 'Its language is not set up.',
  'missing-toolchain': 'Its language is not installed.',
};

export function inOrderOfUse(rows: Row[]): Row[] {
  const rank = (row: Row): number =>
    (GROUPS.findIndex(({ holds }) => holds(row)) + GROUPS.length + 1) % (GROUPS.length + 1);
  return rows.toSorted((a, b) => rank(a) - rank(b));
}

/** A row for each issue that has an answer, and a count of the rest by reason. */
export function sweepBlocks(rows: Row[], view: View): Block[] {
  const groups = GROUPS.map(({ title, holds }) => ({ title, members: rows.filter(holds) }));
  const answered = groups.flatMap(({ title, members }) =>
    members.map((row) => [
      nameOf(row, view),
      title,
      commitOf(row, view),
      code(shortened(row.title, TITLE_CHARS) || ' '),
    ]),
  );
  const rest = rows.filter((row) => !GROUPS.some(({ holds }) => holds(row)));
  const tally = [...groups, { title: 'cannot tell', members: rest }].flatMap(({ title, members }) =>
    members.length > 0 ? `${title} ${members.length}` : [],
  );
  return [
    say`${strong(counted(rows.length, 'issue'))}${tally.length > 0 ? `: ${tally.join(', ')}` : ''}.`,
    ...(answered.length > 0 ? [table(['Issue', 'Answer', 'Commit', 'Title'], answered)] : []),
    ...(rest.length > 0 ? [byReason(rest)] : []),
    ...leftUndone(rows.filter(({ undone }) => undone).length, view),
    ...failedSearches(rows.flatMap(({ searchError }) => searchError ?? [])),
  ];
}

function nameOf({ number, file = '' }: Row, view: View): Line {
  return [number === undefined ? code(file) : issueLink(number, view)];
}

function commitOf({ fixedIn, brokeIn, pullRequest, release, since, undone }: Row, view: View): Line {
  const commit = fixedIn ?? brokeIn;
  if (!commit) return since ? line`since at least ${code(since)}` : undone ? ['out of time'] : [];
  const landing = [pullRequest !== undefined && issueLink(pullRequest, view), release && line`in ${code(release)}`];
  return joined([shortCommit(commit, view), ...landing], ', ');
}

function byReason(rows: Row[]): Block {
  const counts = new Map<string, number>();
  for (const { reason = 'internal' } of rows) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const meaningOf = (reason: string): string =>
    isReason(reason)
      ? REASONS[reason].meaning
      : Object.hasOwn(NOT_RUN, reason)
        ? (NOT_RUN[reason] ?? '')
        : 'It could not be run.';
  const sorted = [...counts].sort((a, b) => b[1] - a[1]);
  return table(
    ['Cannot tell', 'Reason', 'Meaning'],
    sorted.map(([reason, count]) => [`${count}`, code(reason), prose(meaningOf(reason))]),
  );
}

function leftUndone(count: number, { surface }: View): Block[] {
  if (count === 0) return [];
  // A runner keeps nothing from one sweep to the next.
  const other = surface === 'github' ? 'add shards' : 'sweep again to go on';
  const advice = line`Raise ${code('project.bisect-budget')} in the settings, or ${other}.`;
  return [
    say`${strong('The budget ran out', 'warning')} before older commits were searched for ${counted(count, 'issue')}. ${advice}`,
  ];
}

function failedSearches(codes: string[]): Block[] {
  if (codes.length === 0) return [];
  const advice = codes.includes('bad-ref')
    ? line`If this clone is shallow, run ${code('git fetch --unshallow --tags')}.`
    : line`Run such a report with ${code('--bisect auto')} to see why.`;
  return [
    say`${strong('Older commits could not be searched', 'warning')} for ${counted(codes.length, 'issue')}. ${advice}`,
  ];
}
