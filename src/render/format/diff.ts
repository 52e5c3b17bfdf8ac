import { diffArrays } from 'diff';
import { revealed } from './text';

const CONTEXT_LINES = 3;
/** Past this many edits the search takes seconds, and nobody reads the result. */
const MAX_EDITS = 400;

/**
 * The lines that differ, each marked `-` or `+`, with a few round them. Empty when the texts are equal.
 * Control characters are revealed, since they may be the whole difference.
 */
export function diffText(before: string, after: string, names?: [before: string, after: string]): string {
  if (before === after) return '';
  const markEnd = before !== '' && after !== '' && before.endsWith('\n') !== after.endsWith('\n');
  const rows = withContext(markedRows(linesOf(before, markEnd), linesOf(after, markEnd)));
  return revealed([...(names ? [`--- ${names[0]}`, `+++ ${names[1]}`] : []), ...rows].join('\n'));
}

function linesOf(text: string, markEnd: boolean): string[] {
  if (text === '') return [];
  if (text.endsWith('\n')) return text.slice(0, -1).split('\n');
  return (markEnd ? `${text} [no newline at the end]` : text).split('\n');
}

function markedRows(before: string[], after: string[]): string[] {
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (changes) {
    return changes.flatMap(({ added, removed, value }) =>
      value.map((text) => (added ? '+' : removed ? '-' : ' ') + text),
    );
  }
  return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => {
    const [old, now] = [before[index], after[index]];
    if (old === now) return [` ${old}`];
    return [...(old === undefined ? [] : [`-${old}`]), ...(now === undefined ? [] : [`+${now}`])];
  }).flat();
}

function withContext(rows: string[]): string[] {
  const shown = rows.map((_, index) =>
    rows.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).some((row) => !row.startsWith(' ')),
  );
  return rows.flatMap((row, index) => (shown[index] ? [row] : index === 0 || shown[index - 1] ? ['@@ … @@'] : []));
}
