import type { Block } from '../../../read/markdown/blocks';
import type { Writing } from '../../types';

export const DEFAULT_GROUP = 'default';

/** A code block of a page in any format. */
export interface PageBlock extends Block, Writing {
  /** Present for what doctest or Sphinx would run: Sphinx's groups, where `*` is all of them. */
  groups?: string[];
  /** Present for a directive of Sphinx's doctest extension: its name, and its options such as `+ELLIPSIS`. */
  directive?: string;
  options?: string;
  /** Readers do not see it. */
  isHidden?: boolean;
  /** The line of the docstring that holds it. */
  docstring?: number;
}

export function indentOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}

/** The margin that all the lines have, and the text without it. */
export function dedented(lines: string[]): { indent: string; text: string } {
  const indents = lines.filter((line) => line.trim()).map(indentOf);
  const indent = indents.reduce((least, each) => (each.length < least.length ? each : least), indents[0] ?? '');
  return { indent, text: lines.map((line) => `${line.slice(indent.length)}\n`).join('') };
}

/** A block that was found in a part of a page, with the lines and the margin that it has in the whole. */
export function placed(block: PageBlock, linesAbove: number, margin = ''): PageBlock {
  const { line, textLine, endLine, indent } = block;
  return {
    ...block,
    line: line + linesAbove,
    textLine: textLine + linesAbove,
    endLine: endLine + linesAbove,
    indent: margin + indent,
  };
}
