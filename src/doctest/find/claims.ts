import { type CommentValue, valuesInComments } from '../../read/claims/comments';
import { type CommentLine, outlineOf } from '../../read/claims/statements';
import { literalsAt } from '../../read/claims/values';
import type { CommentClaim, Correction } from '../types';
import type { PageBlock } from './formats/block';

const WITH_VALUES = ['javascript', 'typescript', 'python', 'ruby'];
const ASSERTIONS: Record<string, RegExp | undefined> = {
  javascript: /^(?:await |console\.)?assert[.(]/,
  typescript: /^(?:await |console\.)?assert[.(]/,
  python: /^assert\b/,
  rust: /^assert(?:_eq|_ne)?!/,
};
/** Its assertions are in functions that a test runner would call, or that nothing calls. */
const DEFINES = /^(?:export |async |pub )*(?:def|function|class|impl|fn (?!main\b))\b|^#\[|=> \{$/m;
const ERROR_NAME = /^[\w.:]*(?:Error|Exception)\b/;
const WARNS_OF_FAILURE = /❌|✗|\b(?:throws?|raises?|fails?|error|invalid)\b/i;
const NOT_A_VALUE =
  /^(?:else|elif|case|default|throw|raise|yield|assert|try|with|end|break|continue|declare|when)\b|^[})]/;
const ARROW = /^(?:=+>|-+>|→)\s*/;
const BLOCK_CHARS = 100_000;
const WARNING: Omit<CommentClaim, 'statement' | 'line'> = {
  kind: 'may-fail',
  text: '',
  marked: false,
  lines: [],
  results: 0,
  correction: () => undefined,
};

/** What a block's comments say that its statements give, one claim for each statement at most. */
export function claimsIn(block: PageBlock, language: string): CommentClaim[] {
  const { text } = block;
  if (!WITH_VALUES.includes(language) || text.length > BLOCK_CHARS) return [];
  const { statements, comments } = outlineOf(text, language);
  const commentAt = new Map(comments.map((comment) => [comment.line, comment]));
  const claims = new Map<number, CommentClaim>();

  for (const statement of statements) {
    const comment = commentAt.get(statement.endLine) ?? commentAt.get(statement.endLine + 1);
    const isOwn = comment?.trailing === (comment?.line === statement.endLine);
    if (!comment || !isOwn || !WARNS_OF_FAILURE.test(comment.text)) continue;
    claims.set(statement.line, { ...WARNING, statement, line: block.textLine + comment.line - 1 });
  }
  for (const found of valuesInComments(text, language)) {
    const { statement, commentLine, marked, stance } = found;
    const comment = commentFrom(commentLine, commentAt);
    const [first = ''] = comment;
    if (found.kind === 'value' && (!/[\p{L}\p{N}[({'"]/u.test(found.text) || /^\W*❌/.test(first))) continue;
    if (stance === 'expected' && claims.get(statement.line)?.marked) continue;
    const listed = listedIn(comment, found.text);
    claims.set(statement.line, {
      ...listed,
      kind: kindOf(found, language),
      statement,
      line: block.textLine + commentLine - 1,
      text: found.text,
      marked,
      correction: (value) => (listed.results === 1 ? withValue(block, language, found, first, value) : undefined),
    });
  }
  return [...claims.values()]
    .filter(({ statement }) => !NOT_A_VALUE.test(statement.code))
    .sort((a, b) => a.line - b.line);
}

/** The text of the comment at a line, and of the whole-line comments directly beneath it. */
function commentFrom(start: number, commentAt: Map<number, CommentLine>): string[] {
  const lines = [commentAt.get(start)?.text ?? ''];
  for (let at = start + 1; commentAt.get(at)?.trailing === false; at++) lines.push(commentAt.get(at)?.text ?? '');
  return lines;
}

/** A comment lists a further result on each line that has an arrow or is only a literal. */
function listedIn(comment: string[], value: string): Pick<CommentClaim, 'lines' | 'results'> {
  const own = value.split('\n');
  if (own.length > 1) return { lines: own, results: own.length };
  const start = comment.findIndex((line) => line.includes(value));
  const [first = value, ...rest] = start < 0 ? [] : comment.slice(start);
  const prose = rest.findIndex((line) => !ARROW.test(line) && literalsAt(line) !== line);
  const lines = [first.slice(first.indexOf(value)), ...rest.map((line) => line.replace(ARROW, ''))];
  return { lines, results: prose < 0 ? lines.length : prose + 1 };
}

function withValue(
  block: PageBlock,
  language: string,
  { commentLine, text }: CommentValue,
  comment: string,
  value: string,
): Correction | undefined {
  const lines = block.text.split('\n');
  const written = lines[commentLine - 1] ?? '';
  const at = written.indexOf(text, written.lastIndexOf(comment));
  const corrected = written.slice(0, at) + value + written.slice(at + text.length);
  const reread = valuesInComments(lines.with(commentLine - 1, corrected).join('\n'), language);
  const readsBack = reread.some((each) => each.commentLine === commentLine && each.text === value);
  if (at < 0 || !readsBack || (block.escape?.(value) ?? value) !== value) return undefined;
  const shown = { lines: [written], line: block.textLine + commentLine - 1, margin: block.indent };
  return { shown, lines: [{ text: corrected }] };
}

/** In TypeScript an error may be the type checker's, which never runs here. */
function kindOf({ kind, text }: CommentValue, language: string): CommentClaim['kind'] {
  if (kind === 'value') return kind;
  return ERROR_NAME.test(text) || (text === '' && language !== 'typescript') ? 'error' : 'may-fail';
}

export function statesResult({ kind }: CommentClaim): boolean {
  return kind !== 'may-fail';
}

/** Whether running the block would reach an assertion. */
export function asserts(text: string, language: string): boolean {
  const assertion = ASSERTIONS[language];
  if (!assertion || !text.includes('assert') || text.length > BLOCK_CHARS) return false;
  const definesCode = DEFINES.test(text);
  return outlineOf(text, language).statements.some(
    ({ code, nested }) => assertion.test(code) && !(nested && definesCode),
  );
}
