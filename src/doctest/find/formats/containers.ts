// MkDocs' admonitions and tabs and MDX's components hold indented Markdown, which CommonMark takes for code or HTML.
import { indentOf } from './block';
import { holdsCode } from './directives';

const OPENING_FENCE = /^((?:[>\s]|[-*+] |\d{1,9}[.)] ){0,200}?)(`{3,}(?=[^`]*$)|~{3,})/;
const CLOSING_FENCE = /^[>\s]*(`{3,}|~{3,}|:{3,})$/;
const COLON_FENCE = /^(:{3,}) ?\{([\w-]+)\}/;
const HEADER = /^(?:(?:!!!|\?\?\?\+?) +\w|===[!+]{0,2} +"|:::|\/\/\/(?: |$))/;
const COMPONENT = /^<\/?(?:[A-Z][\w.]*|div)(?:[\s>]|\/>|$)/;
const PROMPT = /^(?:>>>|\$|In \[\d+\]:) /;
const MAX_DEPTH = 40;

interface Flattened {
  /** As many as the page has, in CommonMark. */
  lines: string[];
  /** What was taken off the start of each. */
  margins: string[];
  /** The comments of several lines: the indices of the first and the last. */
  comments: [number, number][];
}

interface Fence {
  markup: string;
  column: number;
  shift: number;
}

/** Takes the containers away, moves their content out to where they stood, and writes every comment as HTML's. */
export function flatten(page: string[], isMdx: boolean): Flattened {
  const result: Flattened = { lines: [], margins: [], comments: [] };
  /** `shift` is how far the content of this container, with those round it, moves to the left. */
  const containers: { column: number; shift?: number }[] = [];
  let fence: Fence | undefined;
  let comment: { start: number; end: string } | undefined;
  /** Where an indented transcript starts, which has to stay indented. */
  let promptColumn = Infinity;

  const shiftAt = (column: number): number => {
    while ((containers.at(-1)?.column ?? -1) >= column) containers.pop();
    const inner = containers.at(-1);
    return inner ? (inner.shift ??= (containers.at(-2)?.shift ?? 0) + column - inner.column) : 0;
  };

  for (const [index, line] of page.entries()) {
    const [column, text] = [indentOf(line).length, line.trim()];
    const put = (shift: number, content = line.trimStart()): void => {
      const margin = line.slice(0, Math.min(shift, column));
      result.margins.push(margin);
      result.lines.push(line.slice(margin.length, column) + content);
    };
    if (fence) {
      const closes = CLOSING_FENCE.exec(text)?.[1]?.startsWith(fence.markup) && column < fence.column + 4;
      put(fence.shift, closes ? text.replaceAll(':', '~') : undefined);
      if (closes) fence = undefined;
      continue;
    }
    if (text === '') {
      put(0);
      continue;
    }
    const shift = shiftAt(column);
    const opener = /^(?:<!--|\{\/\*)/.exec(text)?.[0];
    if (opener && (isMdx || column - shift < 4)) comment ??= { start: index, end: opener === '<!--' ? '-->' : '*/}' };
    if (comment) {
      put(
        shift,
        text.includes('/*') || text.includes('*/') ? text.replace('{/*', '<!--').replace('*/}', '-->') : undefined,
      );
      if (!text.includes(comment.end)) continue;
      if (comment.start < index) result.comments.push([comment.start, index]);
      comment = undefined;
      continue;
    }

    const [, colons = '', directive = ''] = COLON_FENCE.exec(text) ?? [];
    const [, marks = '', markup = holdsCode(directive) ? colons : ''] = OPENING_FENCE.exec(text) ?? [];
    if (markup || column < promptColumn) promptColumn = column >= 4 && PROMPT.test(text) ? column : Infinity;
    const isComponent = COMPONENT.test(text) && (isMdx || column - shift < 4);
    if (markup) {
      // MDX has no indented code.
      fence = { markup, column: column + marks.length, shift: isMdx && !marks ? column : shift };
      put(fence.shift, colons ? text.replace(colons, '~'.repeat(colons.length)) : undefined);
    } else if (column >= promptColumn) {
      put(0);
    } else if ((HEADER.test(text) || isComponent) && containers.length < MAX_DEPTH) {
      containers.push({ column });
      put(0, '');
    } else {
      put(isMdx ? column : shift, text.replace(/^% *(echo-sandbox.*)/i, '<!-- $1 -->'));
    }
  }
  return result;
}
