import MarkdownIt from 'markdown-it';
import { NoticeError } from '../../receipt/error';
import { acceptLooseFences, seeIntoDetails } from './fences';
import { acceptFormFields } from './forms';
import type { FenceMeta, Parser } from './rules';

/** A leaf of the document. Lines count from 0, and `end` is the line after its last. */
export interface Piece {
  kind: 'code' | 'text' | 'heading' | 'html';
  start: number;
  end: number;
  text: string;
  quoted: boolean;
  /** Inside a quote or a list. */
  nested: boolean;
  /** Absent for indented code. */
  fence?: FenceMeta;
}

type Token = ReturnType<Parser['parse']>[number];

/** markdown-it drops text past this depth without a word. A list takes two levels. */
const MAX_NESTING = 40;
const KINDS: Record<string, Piece['kind']> = { fence: 'code', code_block: 'code', html_block: 'html', inline: 'text' };

export interface Strictness {
  /** Leave broken fences as CommonMark reads them. For documents, which are well formed and may be rewritten by line. */
  strict?: boolean;
}

const parsers = new Map<boolean, Parser>();
let last: { text: string; strict: boolean; pieces: Piece[] } | undefined;

/** LF line ends, no BOM, and NUL as CommonMark reads it. Every line keeps its number. */
export function normalise(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\0', '\uFFFD');
}

/** The visible leaves of a text, and its HTML, in order. The command and the blocks of one text share one parse. */
export function parsePieces(text: string, { strict = false }: Strictness = {}): Piece[] {
  if (last?.text !== text || last.strict !== strict) {
    last = { text, strict, pieces: withoutCommentedOut(toPieces(tokenise(normalise(text), strict))) };
  }
  return last.pieces;
}

export function firstHeading(text: string): string | undefined {
  return parsePieces(text).find(({ kind, quoted }) => kind === 'heading' && !quoted)?.text;
}

function tokenise(source: string, strict: boolean): Token[] {
  const parser = parsers.get(strict) ?? new MarkdownIt('commonmark', { maxNesting: MAX_NESTING });
  if (!parsers.has(strict))
    parsers.set(
      strict,
      strict ? parser.use(seeIntoDetails) : parser.use(seeIntoDetails).use(acceptLooseFences).use(acceptFormFields),
    );
  const tokens: Token[] = [];
  parser.block.parse(source.endsWith('\n') ? source : `${source}\n`, parser, {}, tokens);
  if (tokens.some((token) => token.level >= MAX_NESTING - 1)) {
    throw new NoticeError(
      'bad-input',
      'Lists or quotes are nested too deeply to read. Move the code to the top level.',
    );
  }
  return tokens;
}

function toPieces(tokens: Token[]): Piece[] {
  const pieces: Piece[] = [];
  let quotes = 0;
  tokens.forEach((token, index) => {
    if (token.tag === 'blockquote') quotes += token.nesting;
    const kind = KINDS[token.type];
    if (!kind || !token.map) return;
    const parent = kind === 'text' ? tokens[index - 1] : undefined;
    pieces.push({
      kind: parent?.type === 'heading_open' ? 'heading' : kind,
      start: token.map[0],
      end: token.map[1],
      text: token.content,
      quoted: quotes > 0,
      nested: (parent ?? token).level > 0,
      fence: token.type === 'fence' ? fenceOf(token) : undefined,
    });
  });
  return pieces;
}

function fenceOf({ meta, markup, info, content, map }: Token): FenceMeta {
  const [start, end] = map ?? [0, 0];
  const closed = end - start > content.split('\n').length;
  return { marker: markup, info: info.trim(), closed, offset: 1, ...(meta as Partial<FenceMeta> | null) };
}

/** A comment that opens in the middle of some HTML outlives that HTML's block, and a browser hides what follows. */
function withoutCommentedOut(pieces: Piece[]): Piece[] {
  let hidden = false;
  return pieces.filter(({ kind, text }) => {
    const visible = !hidden;
    if (hidden && text.includes('-->')) hidden = false;
    if (kind === 'html' && text.includes('<!--')) hidden = !text.includes('-->', text.lastIndexOf('<!--') + 2);
    return visible;
  });
}
