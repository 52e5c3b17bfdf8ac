import { encodeLike } from '../../receipt/text-file';
import { groupedBy } from '../report/report';
import { rewrite } from './rewrite';
import { savePage } from './save';
import type { Page } from '../types';
import type { Checked } from '../check/results';

/** Writes the corrections into their pages, and marks as updated each example that now holds. */
export function updatePages(checked: readonly Checked[]): void {
  for (const [page, entries] of groupedBy(checked, ({ example }) => example.page)) updatePage(page, entries);
}

function updatePage(page: Page, entries: Checked[]): void {
  const changes = entries
    .map(({ result, corrections }) => ({ result, made: corrections.flatMap((correction) => correction() ?? []) }))
    .filter(({ made }) => made.length > 0);
  if (changes.length === 0) return;
  const all = changes.flatMap(({ made }) => made);
  const refusal = savePage(page, encodeLike(page.bytes, rewrite(page.text, all)));
  for (const { result, made } of changes) {
    if (refusal) result.note = refusal;
    else if (made.length === result.mismatches.length && !result.causes) result.status = 'updated';
    else result.note = `${result.note ?? ''} Its other outputs were updated.`.trim();
  }
}
