// Fences that CommonMark does not see, though the writer plainly meant one. Each rule gives way to the standard
// reading unless that reading is broken, so well-formed Markdown is never read differently.
import { type FenceMeta, lineAt, nextFence, OPENER, type Parser, push, type State, TAGGED } from './rules';

const COMMAND = /^\/run(?:\s|```)/i;
const INTERRUPTS = { alt: ['paragraph', 'reference'] };

export function seeIntoDetails({ block }: Parser): void {
  block.ruler.before('html_block', 'details', details, INTERRUPTS);
}

export function acceptLooseFences({ block }: Parser): void {
  block.ruler.before('fence', 'closed_beside_text', closedBesideText);
  block.ruler.before('lheading', 'opened_after_text', openedAfterText, INTERRUPTS);
}

/** `<details>` would swallow a fence that follows it with no blank line. */
function details(state: State, start: number, _end: number, silent: boolean): boolean {
  const line = lineAt(state, start);
  if ((state.sCount[start] ?? 0) - state.blkIndent > 3 || !/^<\/?(?:details|summary)\b/i.test(line)) return false;
  if (/<pre\b/i.test(line) && !/<\/pre>/i.test(line)) return false;
  return silent || push(state, 'html_block', start, start + 1, line);
}

/** The closing backticks touch the code or the next sentence, and no proper fence follows to close the block. */
function closedBesideText(state: State, start: number, end: number): boolean {
  const [, marker, info = ''] = OPENER.exec(lineAt(state, start)) ?? [];
  const last = marker ? nextFence(state, start + 1, end) : undefined;
  if (!marker || last === undefined || !touchesText(lineAt(state, last), marker)) return false;
  const next = nextFence(state, last + 1, end);
  if (next !== undefined && !TAGGED.test(lineAt(state, next))) return false;
  return pushFence(state, start, last, { marker, info: info.trim(), closed: true, offset: 1 });
}

function touchesText(line: string, marker: string): boolean {
  if (line.startsWith(marker)) return /^ ?[A-Za-z]+,? [A-Za-z]+ [^`]+$/.test(line.slice(marker.length));
  return line.indexOf('```') === line.length - marker.length && line.endsWith(marker);
}

/** The opening backticks follow a command or a label on its line, or the whole block is on one line. */
function openedAfterText(state: State, start: number, end: number, silent: boolean): boolean {
  const line = lineAt(state, start);
  const at = line.indexOf('```');
  if (at < 0 || (state.sCount[start] ?? 0) - state.blkIndent > 3) return false;
  const [before, fence] = [line.slice(0, at), line.slice(at)];
  const isCommand = COMMAND.test(line);
  const [marker = ''] = /^`+/.exec(fence) ?? [];
  const rest = fence.slice(marker.length);
  const inlineEnd = rest.indexOf(marker);
  const isOneLiner = at === 0 && inlineEnd === rest.length - marker.length && /\w\(| = /.test(rest);
  const isLabelled = at > 0 && !/`|<!--/.test(before) && (TAGGED.test(fence) || (!rest && /:\s?$/.test(before)));
  if (!isCommand && !isOneLiner && !isLabelled) return false;
  const last = inlineEnd < 0 ? nextFence(state, start + 1, end) : start;
  const closed = last !== undefined && (last === start || lineAt(state, last).endsWith(marker));
  if (!isCommand && !closed) return false;
  if (silent) return true;
  push(state, 'paragraph_open', start, start + 1, '');
  push(state, 'inline', start, start + 1, before);
  if (last === start) {
    const meta = { marker, info: '', closed, offset: 0 };
    return push(state, 'fence', start, start + 1, `${rest.slice(0, inlineEnd).trim()}\n`, meta);
  }
  const meta = { marker, info: rest.trim(), closed, offset: 1 };
  if (closed) return pushFence(state, start, last, meta);
  const stop = last ?? containerEnd(state, start + 1, end);
  return push(state, 'fence', start, stop, state.getLines(start + 1, stop, state.blkIndent, true), meta);
}

function containerEnd(state: State, from: number, end: number): number {
  let line = from;
  while (line < end && (state.isEmpty(line) || (state.sCount[line] ?? 0) >= state.blkIndent)) line++;
  return line;
}

function pushFence(state: State, start: number, last: number, meta: FenceMeta): true {
  const lines = state.getLines(start + 1, last + 1, state.sCount[start] ?? 0, false);
  const code = lines.slice(0, lines.lastIndexOf(meta.marker));
  const tail = code.lastIndexOf('\n') + 1;
  return push(state, 'fence', start, last + 1, code.slice(tail).trim() ? `${code}\n` : code.slice(0, tail), meta);
}
