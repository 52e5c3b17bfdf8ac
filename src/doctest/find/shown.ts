import type { Statement as Typed, Transcript } from '../../read/transcripts/transcript';
import type { Shown, Statement } from '../types';
import type { PageBlock } from './formats/block';
import { withOptions } from './markers';

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

function writingOf({ fence, line, endLine, closed, escape, isFixed }: PageBlock): Partial<Shown> {
  return { escape, isFixed, fence: fence ? { markup: fence, lines: closed ? [line, endLine] : [line] } : undefined };
}

export function shownInBlock(block: PageBlock): Shown {
  return { lines: linesOf(block.text), line: block.textLine, margin: block.indent, ...writingOf(block) };
}

/** What follows each statement, even where that is nothing. */
export function shownInTranscript(block: PageBlock, { statements, indent }: Transcript): Shown[] {
  const written = linesOf(block.text);
  const margin = block.indent + (indent && block.indent.endsWith('>') ? ' ' : '') + indent;
  return statements.map(({ output, outputEnd }, statement) => {
    const lines = linesOf(output);
    // Counted from the end, since an `Out[1]:` that stands alone above a value is no part of the output.
    const start = outputEnd - lines.length;
    const marks = lines.map((line, index) => {
      const whole = written[start + index] ?? '';
      return whole.slice(indent.length, Math.max(whole.length - line.length, 0));
    });
    const marked = marks.findIndex(Boolean);
    const valueMark = marked < 0 ? undefined : { index: marked, text: marks[marked] ?? '' };
    return { statement, lines, line: block.textLine + start, margin, valueMark, ...writingOf(block) };
  });
}

export function toStatement(block: PageBlock, { code, line }: Typed, flags: string[]): Statement {
  const options = [...code.matchAll(/#\s{0,9}doctest:([^\n'"#]*)$/gim)].map(([, text]) => text).join(' ');
  return { code, line: block.textLine + line, flags: withOptions(flags, options) };
}
