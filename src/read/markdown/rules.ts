// What our block rules for markdown-it share.
import type MarkdownIt from 'markdown-it';

export type Parser = InstanceType<typeof MarkdownIt>;
export type State = InstanceType<Parser['block']['State']>;

export interface FenceMeta {
  marker: string;
  info: string;
  closed: boolean;
  /** Lines from the opening fence to the first line of code. */
  offset: number;
}

export const OPENER = /^(`{3,})([^`]*)$/;
export const BARE = /^`{3,}$/;
export const TAGGED = /^`{3,} ?[A-Za-z][\w+#-]*$/;

export function lineAt(state: State, line: number): string {
  return state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]).trimEnd();
}

/** The next line of this container that holds three backticks. */
export function nextFence(state: State, from: number, end: number): number | undefined {
  for (let line = from; line < end; line++) {
    if (!state.isEmpty(line) && (state.sCount[line] ?? 0) < state.blkIndent) return undefined;
    if (lineAt(state, line).includes('```')) return line;
  }
  return undefined;
}

export function push(state: State, type: string, start: number, end: number, content: string, meta?: FenceMeta): true {
  Object.assign(state.push(type, '', 0), { map: [start, end], content, meta });
  state.line = end;
  return true;
}
