import { type Assessment, assess, answerOf } from '../../answer/answer';
import { agrees } from '../../answer/match/types';
import { answerOfRun } from '../../answer/one-run';
import { isReason, REASONS } from '../../answer/reasons';
import type { Side } from '../../answer/two-runs';
import type { Answer, Word } from '../../receipt/schema/answer';
import type { Condition } from '../../receipt/schema/reading';
import type { Receipt } from '../../receipt/schema/receipt';
import { code, type Line, line, plainText, prose, type Span, strong, type Tone } from '../format/document';
import { namedCommit, shortCommit, type View } from '../view';
import { claimedIn, deedOf, deedsOf, doing, subjectOf } from './evidence';
import { groups, variantName } from './groups';

const TITLES: Record<Answer['result'], { title: string; tone: Tone }> = {
  reproduces: { title: 'Reproduces', tone: 'bad' },
  'does-not-reproduce': { title: 'Does not reproduce', tone: 'good' },
  'cannot-tell': { title: 'Cannot tell:', tone: 'warning' },
  fixed: { title: 'Fixed', tone: 'good' },
  broken: { title: 'Broken', tone: 'bad' },
  changed: { title: 'Changed', tone: 'warning' },
  unchanged: { title: 'Unchanged', tone: 'neutral' },
};

const STANDING: Record<Word, string> = {
  reproduces: ' The report reproduces afterwards.',
  'does-not-reproduce': ' The report does not reproduce afterwards.',
  'cannot-tell': '',
};

const LACKS: Record<Condition['kind'], (words: Span) => Line> = {
  command: (words) => line`the report uses ${words}, which this run did not`,
  platform: (words) => line`the report is about ${words}, and this ran on Linux`,
  'time-zone': (words) => line`the report speaks of ${words}, and names no place whose time zone the run could take`,
};

/** The evidence for a receipt's answer. Undefined where the receipt was shortened too far to show it. */
export function evidenceFor(receipt: Receipt): Assessment | undefined {
  const assessment = assess(receipt);
  const { result, reason } = receipt.answer ?? assessment;
  return assessment.result === result && assessment.reason === reason ? assessment : undefined;
}

/** One run that claims nothing and works as written is only a result: there is no question to answer. */
export function asksNothing(receipt: Receipt): boolean {
  const { request, reading, runs, search } = receipt;
  const [run, ...others] = runs;
  const isRepaired = request.repairs?.some(({ kind }) => kind !== 'values');
  if (!run || others.length > 0 || reading?.claims.length || isRepaired || search) return false;
  const { reason } = answerOfRun(run, receipt);
  return reason === 'no-claim' || reason === 'limit';
}

/** The first line of a reply. */
export function answerLine(receipt: Receipt, view: View, evidence = evidenceFor(receipt)): Line {
  const { result: compared, reason, runs } = answerOf(receipt);
  // What a search of older commits found is said next. The first line says how things stand now.
  const isAboutNow = endsAtTip(receipt) && runs.at(-1) === 'reproduces';
  const result = isAboutNow ? 'reproduces' : compared;
  const { title, tone } = TITLES[result];
  if (result === 'cannot-tell') {
    const meaning = isReason(reason)
      ? prose(REASONS[reason].meaning.replace(/^./, (c) => c.toLowerCase()))
      : [`${reason}.`];
    return line`${strong(title, tone)} ${(evidence && whyNot(evidence, receipt)) ?? meaning}`;
  }
  const [first, last] = [evidence?.sides[0], evidence?.sides.at(-1)];
  const where = isAboutNow || runs.length === 1 ? placeOfLast(receipt, view) : scope(receipt, view);
  if (!evidence || !first || !last) return line`${strong(title, tone)}${where}.`;
  const heading = where.length > 0 ? line`${strong(title, tone)}${where}:` : strong(`${title}:`, tone);
  if (first === last || isAboutNow) return line`${heading} ${ofOneRun(last, receipt)}`;
  return line`${heading} ${result === 'unchanged' ? ofBoth(last, receipt) : ofChange(evidence, first, last, receipt)}`;
}

/** Whether the last run is on the default branch, and any before it come from a search. */
function endsAtTip({ triage, search, bisect }: Receipt): boolean {
  return triage ?? (search !== undefined && !bisect);
}

function isPullRequest({ request: { variants } }: Receipt): boolean {
  return variants.length === 2 && variants[0]?.label === 'base' && variants[1]?.label === 'head';
}

/** What made the change: " by this pull request". */
function scope(receipt: Receipt, view: View): Line {
  const { runs, bisect } = receipt;
  if (bisect?.commit) {
    const commit = (bisect.firstLikeBad ? shortCommit : namedCommit)(bisect.commit, view);
    return line`${receipt.triage ? placeOfLast(receipt, view) : ''} by ${commit}${bisect.subject ? line` (${code(bisect.subject)})` : ''}`;
  }
  if (isPullRequest(receipt)) return [' by this pull request'];
  return line` from ${variantName(receipt, 0)} to ${variantName(receipt, runs.length - 1)}`;
}

/** " on `main`" */
function placeOfLast({ request, triage }: Receipt, view: View): Line {
  const { label, commit } = request.variants.at(-1) ?? {};
  const name = triage || label === undefined ? view.defaultBranch : label !== commit && label;
  if (commit) return line` on ${name ? code(name) : shortCommit(commit, view)}`;
  return request.project ? [' in the work tree'] : [];
}

function ofOneRun(side: Side, { request }: Receipt): Line {
  const { word, fault, expected } = side;
  const deed = deedOf(side, request);
  if (word === 'does-not-reproduce' && expected?.about === 'test') return ['its assertions hold.'];
  const did = line`${subjectOf(deed.part, request)} ${doing(deed, 'now')}`;
  if (word === 'does-not-reproduce') {
    if (expected) return line`${did}, as expected.`;
    return fault ? line`${did}. The report shows ${claimedIn(fault)}.` : line`${did}.`;
  }
  if (expected?.about === 'test' && !(fault && agrees(fault))) {
    return line`${subjectOf(expected.part, request)} fails its assertion.`;
  }
  const wish = expected && expected.about !== 'test' ? line` Expected: ${claimedIn(expected)}.` : '';
  return line`${did}${fault ? ', as reported' : ''}.${wish}`;
}

function ofBoth(last: Side, receipt: Receipt): Line {
  const kinds = groups(receipt).length;
  const between = receipt.runs.length > 2 && kinds > 1 ? ' A run between them differs.' : '';
  if (last.word === 'reproduces') return line`it reproduces on both, where ${ofOneRun(last, receipt)}${between}`;
  if (last.word === 'does-not-reproduce')
    return line`it reproduces on neither, as ${ofOneRun(last, receipt)}${between}`;
  const deed = deedOf(last, receipt.request);
  return line`${subjectOf(deed.part, receipt.request)} ${doing(deed, 'now')} on both.${between}`;
}

function ofChange({ result, differences }: Assessment, first: Side, last: Side, receipt: Receipt): Line {
  const { request, bisect } = receipt;
  if (last.reason === 'setup-failed') return ['the project can no longer be set up.'];
  const [before, after] = deedsOf(first, last, request);
  const isAlike = (inFull: boolean): boolean =>
    plainText(doing(before, 'now', inFull)) === plainText(doing(after, 'now', inFull));
  if (isAlike(true) && result === 'fixed') return ['the output was wrong, and is now as expected.'];
  if (isAlike(true)) return line`${otherDifference(differences)}.${STANDING[last.word]}`;
  const inFull = isAlike(false);
  const where = isPullRequest(receipt) ? 'on the base' : bisect?.commit ? 'before' : 'at first';
  const [subject, later] = [subjectOf(before.part, request), subjectOf(after.part, request)];
  const isElsewhere = after.part?.error && plainText(later) !== plainText(subject);
  const now = line`now ${isElsewhere ? line`${later} ` : ''}${doing(after, 'now', inFull)}`;
  const change = line`${subject} ${doing(before, 'then', inFull)} ${where}, and ${now}`;
  const faulty = last.word === 'reproduces' && subjectOf(deedOf(last, request).part, request);
  return faulty && after.part?.line && plainText(faulty) !== plainText(later)
    ? line`${change}. The report reproduces afterwards, at ${faulty}.`
    : line`${change}${againstReport(result, first, last)}`;
}

/** How the sentence about a change ends. */
function againstReport(result: Answer['result'], first: Side, { word, fault, expected }: Side): Line {
  const wish = expected?.about === 'test' ? undefined : expected;
  if (result === 'fixed') return [wish ? ', as expected.' : '.'];
  const isFaulty = word === 'reproduces';
  const ending =
    isFaulty && first.word === word ? '. It still reproduces.' : isFaulty && fault ? ', as reported.' : '.';
  return line`${ending}${wish ? line` Expected: ${claimedIn(wish)}.` : ''}`;
}

function otherDifference(differences: Assessment['differences']): Line {
  const file = differences.find((one) => one.startsWith('file '))?.slice('file '.length);
  if (differences.includes('stdout')) return ['the output differs'];
  if (differences.includes('ending')) return ['it ends in another way'];
  return file === undefined ? ['an error or a warning differs'] : line`the file ${code(file)} differs`;
}

/** Undefined where the reason's own meaning says it all. */
function whyNot({ reason, about, sides }: Assessment, receipt: Receipt): Line | undefined {
  if (!about) return undefined;
  const { request } = receipt;
  const { own, fault, expected, run, lacks } = about;
  const isShared = sides.every((side) => side.reason === about.reason);
  const where = isShared ? '' : line` on ${variantName(receipt, sides.indexOf(about))}`;
  const deed = deedOf(about, request);
  const did = line`${subjectOf(deed.part, request)} ${doing(deed, 'now', true)}${where}`;
  const name = own?.name ? [code(own.name)] : undefined;
  switch (reason) {
    case 'missing-name': {
      const [project] = run.project?.names ?? [];
      const effect = project && deed.part?.stdout === '' ? `before it called ${project}` : 'early';
      return name && line`the code uses ${name}, which the report never defines, so it stopped ${effect}${where}.`;
    }
    case 'missing-package':
      return name && line`the code needs ${name}, which is not installed${where}.`;
    case 'missing-export':
      return name && line`the code imports ${name}, which the project does not have${where}.`;
    case 'setup-failed':
      return line`setup failed${where}.`;
    case 'varies':
      return line`the result does not repeat${where}.`;
    case 'missing-input':
    case 'syntax-error':
    case 'tests-not-run':
    case 'limit':
      return line`${did}.`;
    case 'other-error':
      if (fault?.match === 'elsewhere') return line`${did}, but the report shows it from another line.`;
      if (fault?.about === 'error' && fault.claimed === '') return line`${did}, which may not be the reported error.`;
      return fault
        ? line`${did}, but the report shows ${claimedIn(fault)}.`
        : line`${did}, which the report does not mention.`;
    case 'unclear-claim':
      return fault && line`${did}, and the report does not say whether ${claimedIn(fault)} is what it saw or wants.`;
    case 'other-conditions':
      return lacks && line`${did}, but ${LACKS[lacks.kind](code(lacks.text))}.`;
    case 'other-result':
      return (
        fault &&
        expected &&
        line`${did}. That is neither the reported ${claimedIn(fault)} nor the expected ${claimedIn(expected)}.`
      );
    default:
      return undefined;
  }
}
