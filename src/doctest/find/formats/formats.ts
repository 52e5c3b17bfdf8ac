import { normalise } from '../../../read/markdown/pieces';
import type { Page } from '../../types';
import type { PageBlock } from './block';
import { readDocstrings } from './docstrings';
import { readMarkdown } from './markdown';
import { type Comment, readRst } from './rst';

export const MARKDOWN = /\.(?:md|mdx|markdown)$/i;
export const RST = /\.(?:rst|rest)$/i;
export const PYTHON = /\.py$/i;

/** A page's code blocks and comments. A file of any other kind is read as Markdown. */
export function readBlocks({ name, text }: Page): { blocks: PageBlock[]; comments: Comment[] } {
  const source = normalise(text);
  if (PYTHON.test(name)) return { blocks: readDocstrings(source), comments: [] };
  return RST.test(name) ? readRst(source.split('\n')) : readMarkdown(source.split('\n'), /\.mdx$/i.test(name));
}
