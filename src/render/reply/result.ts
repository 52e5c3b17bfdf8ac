import type { Receipt } from '../../receipt/schema/receipt';
import type { Run } from '../../receipt/schema/run';
import { bisectionFinding, bisectionNotes } from './bisection';
import { type Block, joined, paragraph, say } from '../format/document';
import { producedFiles } from './files';
import { hints } from './hints';
import { notes } from './notes';
import { hashLine, printed } from './output';
import { reproduction } from './reproduction';
import { headline, limitAdvice } from './status';
import { comparison, sideBySide } from './variants';
import { verdict } from './verdict';
import { namedCommit, type View } from '../view';

/** A receipt in the order of a reader's questions: what happened, can I trust it, and what else should I know. */
export function result(receipt: Receipt, view: View): Block[] {
  const { request, runs, reading } = receipt;
  const only = runs.length === 1 ? runs[0] : undefined;
  return [
    ...finding(receipt, view),
    ...(only ? oneRun(only, receipt, view) : sideBySide(receipt, view)),
    ...verdict(receipt, view),
    ...hints(request, runs, reading),
    ...notes(receipt, view),
    ...(only ? producedFiles(only, view) : []),
  ];
}

function finding(receipt: Receipt, view: View): Block[] {
  const { bisect, runs } = receipt;
  if (bisect) return [say`🔎 ${bisectionFinding(bisect, view)}`, ...bisectionNotes(bisect, view)];
  if (runs.length === 1) return [];
  const { mark, finding: words } = comparison(receipt);
  return [say`${mark} ${words}`];
}

function oneRun(run: Run, receipt: Receipt, view: View): Block[] {
  const commit = run.commit && namedCommit(run.commit, view);
  return [
    paragraph(joined([headline(run), commit], ' · ')),
    ...limitAdvice(run, receipt.request.limits),
    ...printed(run, receipt.request),
    ...hashLine(run, view),
    ...reproduction(run, receipt),
  ];
}
