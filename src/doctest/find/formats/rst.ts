import { DEFAULT_GROUP, dedented, indentOf, type PageBlock } from './block';
import { fromDirective, holdsCode } from './directives';

const DIRECTIVE = /^\.\. +([\w:-]+?):: *(.*)/;
const COMMENT = /^\.\. +(echo-sandbox.*)/i;
const UNDERLINE = /^([=\-~^"#*+`'])\1{2,}$/;
const PROMPT = /^\s*>>>(?: |$)/;

export interface Comment {
  line: number;
  text: string;
}

/** The code directives, literal blocks and doctest blocks of reStructuredText, and the comments that speak to us. */
export function readRst(lines: string[]): { blocks: PageBlock[]; comments: Comment[] } {
  const [blocks, comments]: [PageBlock[], Comment[]] = [[], []];
  let above: Pick<PageBlock, 'label' | 'heading' | 'comments'> = { label: '', heading: '', comments: [] };
  const add = (block: PageBlock): number => {
    blocks.push({ ...block, ...above });
    above = { ...above, label: '', comments: [] };
    return block.endLine - 1;
  };
  /** Where the latest literal block ends. One with prompts is read line by line, and a `::` in it starts nothing. */
  let literalEnd = 0;

  for (let at = 0; at < lines.length; at++) {
    const text = lines[at]?.trim() ?? '';
    const [, written = '', argument = ''] = DIRECTIVE.exec(text) ?? [];
    const name = written.toLowerCase();
    const comment = COMMENT.exec(text)?.[1];
    if (holdsCode(name)) {
      at = add({ ...fromDirective(name, argument, blockOf(lines, at + 1, bodyEnd(lines, at))), line: at + 1 });
    } else if (PROMPT.test(text)) {
      at = add(doctestBlock(lines, at));
    } else if (comment) {
      comments.push({ line: at + 1, text: comment });
      above.comments.push(comment);
    } else if (UNDERLINE.test(text)) {
      above.heading = above.label;
    } else if (text) {
      above = { ...above, label: text, comments: text.endsWith('::') ? above.comments : [] };
      if (name || !text.endsWith('::') || at < literalEnd) continue;
      literalEnd = bodyEnd(lines, at);
      const body = lines.slice(at + 1, literalEnd);
      const start = at + 1 + body.findIndex((line) => line.trim());
      if (start > at && !body.some((line) => PROMPT.test(line))) at = add(blockOf(lines, start, literalEnd));
    }
  }
  return { blocks, comments };
}

/** Every run of lines that starts with `>>>`. */
export function doctestBlocks(lines: string[]): PageBlock[] {
  const blocks: PageBlock[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!PROMPT.test(lines[at] ?? '')) continue;
    const block = doctestBlock(lines, at);
    blocks.push(block);
    at = block.endLine - 1;
  }
  return blocks;
}

/** It ends at a blank line, where the indentation of the prompts changes, or at a fence of Markdown. */
function doctestBlock(lines: string[], start: number): PageBlock {
  const indent = indentOf(lines[start] ?? '');
  const belongs = (line: string): boolean =>
    line.trim() !== '' &&
    line.trimEnd() !== `${indent}\`\`\`` &&
    (PROMPT.test(line) ? indentOf(line) === indent : line.startsWith(indent));
  let end = start + 1;
  while (belongs(lines[end] ?? '')) end++;
  return { ...blockOf(lines, start, end), info: 'pycon', groups: [DEFAULT_GROUP] };
}

/** The index after the last line that is indented beneath this one. */
function bodyEnd(lines: string[], head: number): number {
  const depth = /^\s*(?:[-*+] +|(?:\d+|#)\. +)?/.exec(lines[head] ?? '')?.[0].length ?? 0;
  let end = head + 1;
  for (let at = end; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (line.trim() === '') continue;
    if (indentOf(line).length <= depth) break;
    end = at + 1;
  }
  return end;
}

function blockOf(lines: string[], start: number, end: number): PageBlock {
  const { indent, text } = dedented(lines.slice(start, end));
  const place = { line: start + 1, textLine: start + 1, endLine: end, isFixed: start === end };
  const above = { prose: '', label: '', heading: '', comments: [] };
  return { ...place, ...above, text, indent, info: '', fence: '', closed: true, quoted: false };
}
