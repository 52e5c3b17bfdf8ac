import { parseBlocks, parseComments } from '../../../read/markdown/blocks';
import { NoticeError } from '../../../receipt/error';
import { ANY_TEXT } from '../../compare/wildcards';
import { dedented, type PageBlock, placed } from './block';
import { flatten } from './containers';
import { fromDirective, holdsCode } from './directives';
import { type Comment, readRst } from './rst';

const DIRECTIVE = /^\{([\w:-]+)\} *(.*)/;
const HOLDS_FENCE = /^[ \t]*(?:```|~~~|:::)/m;
const MAX_DEPTH = 8;

/** The blocks of Markdown, with those in admonitions, tabs, components, MyST directives and comments. */
export function readMarkdown(page: string[], isMdx: boolean, depth = 0): { blocks: PageBlock[]; comments: Comment[] } {
  if (depth > MAX_DEPTH) {
    throw new NoticeError('bad-input', 'Directives are nested too deeply to read. Move the code to the top level.');
  }
  const { lines, margins, comments } = flatten(page, isMdx);
  const text = lines.join('\n');
  const inside = (part: string): PageBlock[] => readMarkdown(part.split('\n'), isMdx, depth + 1).blocks;

  const visible = parseBlocks(text, { strict: true }).flatMap((found) => {
    const block = placed(found, 0, margins[found.line - 1]);
    const [, name = '', argument = ''] = DIRECTIVE.exec(block.info) ?? [];
    if (holdsCode(name)) {
      const hasColons = page[block.line - 1]?.trimStart().startsWith(':');
      return fromDirective(name, argument, hasColons ? enclosed(block) : block);
    }
    const isRst = name === 'eval-rst';
    const inner = isRst
      ? readRst(block.text.split('\n')).blocks
      : name && HOLDS_FENCE.test(block.text) && inside(block.text);
    if (!inner || inner.length === 0) return block;
    return inner.map((each) => ({
      ...enclosed(placed(each, block.textLine - 1, block.indent)),
      comments: [...block.comments, ...each.comments],
    }));
  });

  const hidden = comments.flatMap(([first, last]) => {
    const body = lines.slice(first, last + 1).map((line) => line.replace(/^(\s*)<!--+ ?|-->.*/, '$1'));
    const { indent, text: part } = dedented(body);
    if (!HOLDS_FENCE.test(part)) return [];
    const margin = (margins[first] ?? '') + indent;
    return inside(part).map((each) => ({ ...enclosed(placed(each, first, margin)), isHidden: true }));
  });
  const blocks = [...visible, ...hidden].sort((a, b) => a.line - b.line);
  return { blocks, comments: parseComments(text, { strict: true }) };
}

/** A longer fence could close what is round the block, so a wildcard stands in for whatever would. */
function enclosed(block: PageBlock): PageBlock {
  return { ...block, escape: (line) => line.replace(/(?<=^ {0,9})[`~:]{3,}|-->|\*\/\}/g, ANY_TEXT) };
}
