import { receiptMarker } from '../../receipt/marker';
import type { Receipt } from '../../receipt/schema/receipt';
import { answerLine, asksNothing } from './answer';
import { details } from './details';
import { type Block, plainText } from '../format/document';
import { result } from './result';
import { statusTitle } from './status';
import { oneLine, shortened } from '../format/text';
import { COMMENT_CHARS, SUMMARY_CHARS, toMarkdown } from '../format/to-markdown';
import type { Links, View } from '../view';

const DESCRIPTION_CHARS = 140;

export function renderReply(receipt: Receipt, links: Links): string {
  const marker = `${receiptMarker(receipt)}\n\n`;
  return marker + toMarkdown(reply(receipt, links), COMMENT_CHARS - marker.length);
}

export function renderSummary(receipt: Receipt, links: Links): string {
  return toMarkdown(reply(receipt, links), SUMMARY_CHARS);
}

function reply(receipt: Receipt, links: Links): Block[] {
  const view: View = { ...links, surface: 'github', repository: receipt.source?.repository };
  return [...result(receipt, view), ...details(receipt, view)];
}

/** The answer as the description of a commit status. */
export function statusDescription(receipt: Receipt): string {
  const witnessed = receipt.witness ? `witness: ${receipt.witness.verdict}` : 'not witnessed';
  // GitHub refuses a description that has characters of four bytes.
  const text = oneLine(inBrief(receipt)).replace(/[\u{10000}-\u{10ffff}]/gu, '?');
  return `${shortened(text, DESCRIPTION_CHARS - witnessed.length - 3)} · ${witnessed}`;
}

function inBrief(receipt: Receipt): string {
  return asksNothing(receipt)
    ? receipt.runs.map(statusTitle).join()
    : plainText(answerLine(receipt, { surface: 'github' }));
}
