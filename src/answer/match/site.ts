// The same error can come from two statements, and two versions of a language can word one error differently.
import { type Exception, framesIn } from '../../languages/traceback';
import type { Request } from '../../receipt/schema/request';
import { originOf, type Part } from '../parts';

/** What pytest, IPython and Jest put before the line that failed. */
const POINTER = /^(?:>|-+> *\d+)(?: +\d+ \|)?\s+/;
const STATEMENT_LINES = 20;
const NAMED = /'[^']*'|"[^"]*"|\d+/g;

/** Whether the report's traceback ends at a line of the snippet, and this error never passed through that line. */
export function isFromElsewhere(claimed: string, part: Part, request: Pick<Request, 'files'>): boolean {
  const code = new Set(request.files.flatMap(({ text }) => text.split('\n').map((line) => line.trim())));
  const shown = [...framesIn(claimed).map((frame) => frame.code ?? ''), ...pointedAt(claimed)];
  const theirs = shown.find((line) => line !== '' && code.has(line));
  const { own } = originOf(part, request);
  if (theirs === undefined || own.length === 0) return false;
  return !own.some(({ file, line }) => {
    const text = request.files.find(({ path }) => file.startsWith(path))?.text ?? '';
    return statementAt(text.split('\n'), line - 1).includes(theirs);
  });
}

/** Lines that are marked, or that stand above node's caret or a bare assertion error. */
function pointedAt(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trim());
  const isPointed = (line: string, index: number): boolean =>
    POINTER.test(line) || /^(?:\^+$|AssertionError\b)/.test(lines[index + 1] ?? '');
  return lines
    .filter(isPointed)
    .map((line) => line.replace(POINTER, ''))
    .reverse();
}

/** A line, and those round it that its brackets tie it to. */
function statementAt(lines: string[], index: number): string[] {
  const goesOn = (at: number): boolean => /[([,\\]\s*$/.test(lines[at] ?? '') || /^\s*[).\]]/.test(lines[at + 1] ?? '');
  let [first, last] = [index, index];
  while (index - first < STATEMENT_LINES && goesOn(first - 1)) first--;
  while (last - index < STATEMENT_LINES && goesOn(last)) last++;
  return lines.slice(Math.max(0, first), last + 1).map((line) => line.trim());
}

/** Whether the language itself raised both at one line of code, about the same names and numbers. */
export function isReworded(claimed: string, theirs: Exception, part: Part): boolean {
  const [code, ours] = [claimed, part.stderr].map((text) => framesIn(text)[0]?.code);
  const named = theirs.message.match(NAMED) ?? [];
  const isAboutSame = named.length > 0 && named.every((word) => part.error?.message.includes(word));
  return code !== undefined && code === ours && !/\b(?:raise|assert)\b/.test(code) && isAboutSame;
}
