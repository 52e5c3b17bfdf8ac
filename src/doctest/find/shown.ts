import type { Block } from '../../read/blocks';
import type { Statement as Typed, Transcript } from '../../read/transcript';
import type { Shown, Statement } from '../types';

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

function fenceOf({ fence, line, endLine, closed }: Block): Shown['fence'] {
  return fence ? { markup: fence, lines: closed ? [line, endLine] : [line] } : undefined;
}

export function shownInBlock(block: Block): Shown {
  return { lines: linesOf(block.text), line: block.textLine, margin: block.indent, fence: fenceOf(block) };
}

/** What follows each statement, even where that is nothing. */
export function shownInTranscript(block: Block, { statements, indent }: Transcript): Shown[] {
  const written = linesOf(block.text);
  const [margin, fence] = [block.indent + (indent && block.indent.endsWith('>') ? ' ' : '') + indent, fenceOf(block)];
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
    return { statement, lines, line: block.textLine + start, margin, fence, valueMark };
  });
}

export function toStatement(block: Block, { code, line }: Typed): Statement {
  const directives = [...code.matchAll(/#\s?\s?doctest:([^\n'"#]*)$/gim)]
    .flatMap(([, options = '']) => options.match(/\+\w+/g) ?? [])
    .map((option) => option.slice(1).toUpperCase());
  return { code, line: block.textLine + line, directives };
}
