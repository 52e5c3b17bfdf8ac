import { encodeLike } from '../../receipt/text-file';
import { rewrite } from './rewrite';
import { savePage } from './save';
import type { Page } from '../types';
import type { Checked } from '../check/results';

/** Writes the corrections into their pages, and marks as updated each example that now holds. */
export function updatePages(checked: readonly Checked[]): void {
  const byPage = new Map<Page, Checked[]>(checked.map(({ example }) => [example.page, []]));
  for (const entry of checked) byPage.get(entry.example.page)?.push(entry);
  for (const [page, entries] of byPage) updatePage(page, entries);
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
    else result.note = `${result.note ?? ''} The outputs that repeat were updated.`.trim();
  }
}
