import { DIALECTS } from '../../read/transcripts/prompts';
import { BLANK_LINE } from './compare';
import type { Example, Line, Shown } from '../types';
import { ANY_TEXT, toLines } from './wildcards';

/**
 * The output without the writer's own words, which follow a blank line. In doctest any blank line ends the output, but
 * pages that were never checked show blank lines as they are, so there the printed text decides. Elsewhere only
 * comments before a further statement count.
 */
export function withoutRemarks(shown: Shown, { language, statements = [] }: Example, printed: string): Shown {
  const { lines, statement } = shown;
  const from = (start: number): Shown => {
    const gap = lines.findIndex((line, index) => index >= start && line.trim() === '');
    return gap < 0 ? shown : { ...shown, lines: lines.slice(0, gap) };
  };
  if (statement === undefined) return shown;
  if (language === 'python' && endsAtGap(from(0), printed)) return from(0);
  const isLast = statement === statements.length - 1;
  return isLast ? shown : from(lines.findLastIndex((line) => line.trim() !== '' && !/^(?:#|\/\/)/.test(line)) + 1);
}

function endsAtGap({ lines }: Shown, printed: string): boolean {
  return lines.some((line) => line.trim() === BLANK_LINE) || !toLines(printed).includes('');
}

/** New lines as they must stand in a transcript. One that looks like a prompt would be run, so it gets a wildcard. */
export function asInSession(lines: Line[], { valueMark }: Shown, language: string): Line[] {
  const isShell = language === 'bash';
  const dialects = DIALECTS.filter((dialect) => dialect.language === language && !(isShell && dialect.ambiguous));
  const looksTyped = (text: string, index: number): boolean =>
    dialects.some(({ prompt, more }) => prompt.test(text) || (index === 0 && !isShell && more?.test(text)));
  const needsMark = valueMark && !lines.some(({ kept }) => kept === valueMark.index);
  return lines.map((line, index) => {
    if (line.kept !== undefined) return line;
    if (needsMark && index === Math.min(valueMark.index, lines.length - 1)) return { text: valueMark.text + line.text };
    return looksTyped(line.text, index) ? { text: ANY_TEXT + line.text } : line;
  });
}
