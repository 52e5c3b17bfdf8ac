import { ANY_TEXT } from '../../compare/wildcards';
import { type PageBlock, placed } from './block';
import { doctestBlocks } from './rst';

const stringIn = (mark: string): string =>
  String.raw`${mark}{3}[^\\${mark}]*(?:(?:\\[^]|${mark}(?!${mark}{2}))[^\\${mark}]*)*(?:${mark}{3})?` +
  String.raw`|${mark}(?:\\[^]|[^\\${mark}\n])*${mark}?`;
const TOKEN = new RegExp(String.raw`#.*|[rRuU]?(?:${stringIn('"')}|${stringIn("'")})|\w+|\\\n|\n|\S`, 'g');
const ESCAPE = /\\(?:([\\'"])|x([\da-f]{2})|u([\da-f]{4})|U(000[\da-f]{5}))/gi;

/** The `>>>` blocks in the docstrings that doctest finds: a module's, and those of its classes and functions. */
export function readDocstrings(source: string): PageBlock[] {
  const blocks: PageBlock[][] = [];
  const scopes: { column: number; isFunction: boolean }[] = [];
  let [line, lineStart, depth, startsStatement, mayBeDocstring] = [1, 0, 0, true, true];
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    if (token === '\n') startsStatement = depth <= 0;
    else if (startsStatement && !token.startsWith('#')) {
      const column = index - lineStart;
      const isLocal = scopes.slice(0, -1).some(({ isFunction }) => isFunction);
      if (mayBeDocstring && !isLocal) blocks.push(blocksIn(token, line, column));
      while ((scopes.at(-1)?.column ?? -1) >= column) scopes.pop();
      mayBeDocstring = ['def', 'async', 'class'].includes(token);
      if (mayBeDocstring) scopes.push({ column, isFunction: token !== 'class' });
      startsStatement = false;
    }
    if ('([{'.includes(token)) depth++;
    if (')]}'.includes(token)) depth--;
    if (!token.includes('\n')) continue;
    line += token.split('\n').length - 1;
    lineStart = index + token.lastIndexOf('\n') + 1;
  }
  return blocks.flat();
}

function blocksIn(literal: string, line: number, column: number): PageBlock[] {
  const [opening, prefix, quotes = ''] = /^([ru]?)("""|''')/i.exec(literal) ?? [];
  if (!opening) return [];
  const isRaw = prefix?.toLowerCase() === 'r';
  const written = (' '.repeat(column) + literal.slice(opening.length, -quotes.length)).split('\n');
  const escape = (text: string): string =>
    isRaw
      ? text.replaceAll(quotes, ANY_TEXT)
      : text.replaceAll('\\', '\\\\').replaceAll(quotes, quotes.replace(/./g, '\\$&'));
  return doctestBlocks(isRaw ? written : joined(written)).map((block) => ({
    ...placed(block, line - 1),
    text: isRaw ? block.text : unescaped(block.text),
    docstring: line,
    escape,
    isFixed:
      block.endLine === written.length || (!isRaw && written.slice(block.line - 1, block.endLine).some(isJoined)),
  }));
}

function isJoined(line: string): boolean {
  return line.endsWith('\\') && line.replaceAll('\\\\', '').endsWith('\\');
}

/** Joins the lines that end in a backslash, and pads at the next blank line so that later blocks keep their numbers. */
function joined(lines: string[]): string[] {
  const result: string[] = [];
  let open = '';
  for (const [index, line] of lines.entries()) {
    if (isJoined(line)) {
      open += line.slice(0, -1);
      continue;
    }
    result.push(open + line);
    open = '';
    while (line.trim() === '' && result.length <= index) result.push('');
  }
  return result;
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, plain?: string, byte?: string, short?: string, long?: string) => {
    return plain ?? String.fromCodePoint(parseInt(byte ?? short ?? long ?? '', 16));
  });
}
