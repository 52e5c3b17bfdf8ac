import { trimLines } from '../compare/wildcards';
import type { Correction, Line } from '../types';

/** A page's text with these outputs corrected, and every other character as it was. */
export function rewrite(source: string, corrections: readonly Correction[]): string {
  const ending = /\r\n?|\n/.exec(source)?.[0] ?? '\n';
  const lacksEnding = !/[\r\n]$/.test(source.slice(-1));
  const lines = (lacksEnding ? source + ending : source).match(/[^\r\n]*(?:\r\n?|\n)/g) ?? [];
  const original = (line: number): string => lines[line - 1] ?? '';
  /** By line, so that no edit shifts another. New lines go after the line above them. */
  const [replaced, added] = [new Map<number, string>(), new Map<number, string>()];

  for (const { shown, lines: corrected } of corrections) {
    const above = shown.line - 1;
    const eol = /\r\n$|[\r\n]$/.exec(original(above).slice(-2))?.[0] ?? ending;
    trimLines(shown.lines).forEach((_, index) => replaced.set(shown.line + index, ''));
    const fresh = corrected.map((line) => ({ ...line, text: shown.escape?.(line.text) ?? line.text }));
    const written = fresh.map(({ text, kept }) =>
      kept === undefined ? withMargin(text, shown.margin) + eol : original(shown.line + kept),
    );
    added.set(above, written.join(''));

    const markup = shown.fence?.markup ?? '';
    const longer = fenceRound(fresh, markup);
    for (const line of longer === markup ? [] : (shown.fence?.lines ?? [])) {
      const lengthen = (run: string): string => (run.length < longer.length ? longer : run);
      replaced.set(line, (replaced.get(line) ?? original(line)).replace(/`{3,}|~{3,}/, lengthen));
    }
  }

  const result = lines.map((line, index) => (replaced.get(index + 1) ?? line) + (added.get(index + 1) ?? '')).join('');
  return lacksEnding ? result.slice(0, -ending.length) : result;
}

function withMargin(text: string, margin: string): string {
  if (text === '') return margin.trimEnd();
  // A quote's mark takes one space after it for its own.
  return margin.endsWith('>') && /^\s/.test(text) ? `${margin} ${text}` : margin + text;
}

/** The page's own fence, made longer only where a line would close it. */
function fenceRound(lines: Line[], markup: string): string {
  const closers = lines.filter(({ kept }) => kept === undefined).map(({ text }) => text.trim());
  const closes = (text: string): boolean => markup !== '' && /^(?:`+|~+)$/.test(text) && text.startsWith(markup);
  return closers.filter(closes).reduce((fence, text) => (text.length < fence.length ? fence : text + text[0]), markup);
}
