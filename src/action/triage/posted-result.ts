import { TRIAGE_LABELS } from '../../github/issues';
import type { Receipt } from '../../receipt/schema/receipt';
import { triagedFrom } from '../../triage/result';

export type PostedResult = keyof typeof TRIAGE_LABELS;

/** Only these results are worth a notification. */
export function isPosted(result: string): result is PostedResult {
  return Object.hasOwn(TRIAGE_LABELS, result);
}

/** What a comment with this receipt would say. Undefined when it gets no comment. */
export function postedResult(receipt: Receipt | undefined): PostedResult | undefined {
  if (!receipt?.triage || receipt.witness?.verdict !== 'confirmed') return undefined;
  const { result } = triagedFrom(receipt);
  return isPosted(result) ? result : undefined;
}
