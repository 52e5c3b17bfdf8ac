import { splitComments } from './inline';
import { normalise, parsePieces, type Piece, type Strictness } from './pieces';

/** A code block. Lines count from 1 in the text as given, where CRLF, LF and a lone CR each end one. */
export interface Block {
  /** The opening fence, or the first line of an indented block. */
  line: number;
  /** Where `text` starts. Each line of `text` is one line of the source. */
  textLine: number;
  /** The closing fence, or else the last line. */
  endLine: number;
  /** With LF line ends, the last one included, and without `indent`. */
  text: string;
  info: string;
  /** The opening backticks or tildes. Empty for an indented block. */
  fence: string;
  closed: boolean;
  /** What a new line of this block must start with to stay in its lists and quotes. */
  indent: string;
  quoted: boolean;
  /** The visible text between the previous block and this one, with every kind of space as a plain one. */
  prose: string;
  /** The last line of `prose`, such as `**Output:**`. */
  label: string;
  /** The nearest heading above. */
  heading: string;
  /** The same, or a nearer line that is all in bold, as issue templates write their titles. */
  section?: string;
  /** What the HTML comments directly above it say. */
  comments: string[];
}

const LAYOUT_TAG = /<\/?(?:details|summary|p|div|br|b|i|em|strong|code|pre|h\d)\b[^<>]{0,200}>/gi;

/** Every code block of a Markdown text that a reader can see, quoted ones included. */
export function parseBlocks(text: string, strictness?: Strictness): Block[] {
  const lines = normalise(text).split('\n');
  const blocks: Block[] = [];
  let [prose, comments, heading, section]: [string[], string[], string, string] = [[], [], '', ''];
  for (const piece of parsePieces(text, strictness)) {
    if (piece.kind === 'code') {
      const before = prose.join('\n');
      const label = before.slice(before.lastIndexOf('\n') + 1).trim();
      blocks.push({ ...position(piece, lines), prose: before, label, heading, section, comments });
      [prose, comments] = [[], []];
      continue;
    }
    const split = splitComments(piece.text);
    const visible = split.visible
      .replace(LAYOUT_TAG, '')
      .replace(/\p{Zs}/gu, ' ')
      .trim();
    if (visible) {
      prose.push(visible);
      comments = [];
    }
    if (!visible || piece.text.trimEnd().endsWith('-->')) for (const comment of split.comments) comments.push(comment);
    if (piece.kind === 'heading') heading = section = visible;
    else section = visible.split('\n').findLast(isTitle) ?? section;
  }
  return blocks;
}

export function isTitle(line: string): boolean {
  return /^(?:#{2,6} .{1,80}|(\*\*|__)[^*_`]{1,80}\1:?)$/.test(line.trim());
}

/** Every HTML comment that stands outside code and outside a paragraph, with the line on which its HTML starts. */
export function parseComments(text: string, strictness?: Strictness): { line: number; text: string }[] {
  return parsePieces(text, strictness)
    .filter(({ kind }) => kind === 'html')
    .flatMap((piece) => splitComments(piece.text).comments.map((said) => ({ line: piece.start + 1, text: said })));
}

function position(piece: Piece, lines: string[]): Omit<Block, 'prose' | 'label' | 'heading' | 'section' | 'comments'> {
  const { start, end, text, quoted, fence } = piece;
  const first = lines[start] ?? '';
  const width = fence ? first.indexOf(fence.marker) : first.length - text.indexOf('\n');
  const prefix = /^[\s>*+\-.)\d]*/.exec(first.slice(0, Math.max(width, 0)))?.[0] ?? '';
  return {
    line: start + 1,
    textLine: start + 1 + (fence?.offset ?? 0),
    endLine: end,
    text,
    info: fence?.info ?? '',
    fence: fence?.marker ?? '',
    closed: fence?.closed ?? true,
    indent: prefix.replace(/[^\s>]/g, ' '),
    quoted,
  };
}
