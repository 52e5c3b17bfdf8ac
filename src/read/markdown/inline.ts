/** A paragraph's HTML comments and code spans, found in one pass. */
export interface Span {
  kind: 'comment' | 'code';
  start: number;
  end: number;
}

export function spansIn(text: string): Span[] {
  const marks = [...text.matchAll(/\\[\\`<]|`+|<!--/g)];
  const closers = new Map<number, number>();
  const latest = new Map<string, number>();
  for (const { 0: run, index } of text.matchAll(/`+/g)) {
    const opener = latest.get(run);
    if (opener !== undefined) closers.set(opener, index + run.length);
    latest.set(run, index);
  }
  const lastCommentEnd = text.lastIndexOf('-->');
  const spans: Span[] = [];
  for (const { 0: mark, index: start } of marks) {
    if (start < (spans.at(-1)?.end ?? 0)) continue;
    const end = closers.get(start);
    if (end !== undefined) spans.push({ kind: 'code', start, end });
    else if (mark === '<!--' && start + 2 <= lastCommentEnd) {
      spans.push({ kind: 'comment', start, end: text.indexOf('-->', start + 2) + 3 });
    }
  }
  return spans;
}

/** Stands on each line for what a page does not show. */
export const HIDDEN = '\uFFFC';
const SPAN_OR_HIDDEN =
  /`[^`]*`|(<!--[^]*?(?:-->|$)|<[a-z][\w-]*\s+[\w:-]+=(?:"[^"]*"|'[^']*'|[^<>"'])*>|\]\(\S{0,500}\s+["'(][^]{0,2000}?["')]\))/gi;

/** With `HIDDEN` in place of HTML comments, tags with attributes and the titles of links. Lines keep their numbers. */
export function withHiddenMarked(text: string): string {
  return text.replace(SPAN_OR_HIDDEN, (whole, hidden?: string) => hidden?.replace(/.+/g, HIDDEN) ?? whole);
}

/** What a reader sees of a text, and what its comments say. */
export function splitComments(text: string): { visible: string; comments: string[] } {
  if (!text.includes('<!--')) return { visible: text, comments: [] };
  const spans = spansIn(text).filter(({ kind }) => kind === 'comment');
  const visible = spans.map(({ start }, index) => text.slice(spans[index - 1]?.end ?? 0, start)).join('');
  return {
    visible: visible + text.slice(spans.at(-1)?.end ?? 0),
    comments: spans.map(({ start, end }) => text.slice(start + 4, end - 3).trim()),
  };
}
