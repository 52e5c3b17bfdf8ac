import { type Assessment, answerOf } from '../../answer/answer';
import { agrees } from '../../answer/match/types';
import { isReason, REASONS } from '../../answer/reasons';
import type { Receipt } from '../../receipt/schema/receipt';
import type { Run } from '../../receipt/schema/run';
import { diffText } from '../format/diff';
import { type Block, fold, joined, listing, paragraph, prose } from '../format/document';
import { namedCommit, type View } from '../view';
import { answerLine, asksNothing, evidenceFor } from './answer';
import { bisectionNotes, searchNotes } from './bisection';
import { isBrief } from './evidence';
import { producedFiles } from './files';
import { hints } from './hints';
import { notes } from './notes';
import { hashLine, printed } from './output';
import { shownValues } from './repairs';
import { setupFailure } from './setup';
import { headline, limitAdvice } from './status';
import { eachResult, sideBySide } from './variants';
import { verdict } from './verdict';

/** A receipt in the order of a reader's questions: what is the answer, can I trust it, and what else should I know. */
export function result(receipt: Receipt, view: View): Block[] {
  const { request, runs, reading, bisect, witness } = receipt;
  const only = runs.length === 1 ? runs[0] : undefined;
  const advice = hints(request, runs, reading);
  if (only && asksNothing(receipt)) {
    const run = [...oneRun(only, receipt, view, true), ...verdict(receipt, view), ...shownValues(request)];
    return [...run, ...advice, ...notes(receipt, view), ...producedFiles(only, view)];
  }
  const { result: word, reason } = answerOf(receipt);
  const inFull = only
    ? [...oneRun(only, receipt, view, word === 'does-not-reproduce'), ...producedFiles(only, view)]
    : eachResult(receipt, view);
  // "Confirmed" beneath "Cannot tell" would read as an answer.
  const isAside = word === 'cannot-tell' && witness?.verdict === 'confirmed';
  const notSetUp = runs.findLast(({ status }) => status === 'setup-failed');
  const isTold = advice.length > 0 || reason === 'setup-failed' || !isReason(reason);
  const evidence = evidenceFor(receipt);
  return [
    paragraph(answerLine(receipt, view, evidence)),
    ...(isTold ? [] : [paragraph(prose(REASONS[reason].advice))]),
    ...(notSetUp ? setupFailure(notSetUp) : []),
    ...advice,
    ...searchNotes(receipt, view),
    ...(bisect ? bisectionNotes(bisect, view) : []),
    ...(only ? againstReport(evidence) : sideBySide(receipt, view)),
    ...(isAside ? [] : verdict(receipt, view, true)),
    ...notes(receipt, view),
    ...fold(only ? 'The result in full' : 'Each result in full', [
      ...inFull,
      ...shownValues(request),
      ...(isAside ? verdict(receipt, view) : []),
    ]),
  ];
}

function oneRun(run: Run, receipt: Receipt, view: View, mayTick: boolean): Block[] {
  const commit = run.commit && namedCommit(run.commit, view);
  return [
    paragraph(joined([headline(run, mayTick), commit], ' · ')),
    ...limitAdvice(run, receipt.request.limits),
    ...printed(run, receipt.request),
    ...hashLine(run, view),
  ];
}

/** The difference from the report's output, where the first line could not show it. */
function againstReport(evidence: Assessment | undefined): Block[] {
  const { fault, expected, failed, reason } = evidence?.sides[0] ?? {};
  const differing = [fault, expected].find((one) => one?.about === 'output' && !agrees(one));
  if (!differing || failed || (fault && agrees(fault)) || (expected && agrees(expected))) return [];
  const { claimed, found, claim } = differing;
  const isShown = isBrief(claimed) && isBrief(found) && (reason === undefined || reason === 'other-result');
  const diff = isShown ? '' : diffText(claimed, found, [claim.stance === 'actual' ? 'report' : 'expected', 'this run']);
  return diff ? [listing(diff, 'diff')] : [];
}
