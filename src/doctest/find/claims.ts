import { type CommentValue, valuesInComments } from '../../read/claims/comments';
import { outlineOf } from '../../read/claims/statements';
import type { CommentClaim } from '../types';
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

/** What a block's comments say that its statements give, one claim for each statement at most. */
export function claimsIn(block: PageBlock, language: string): CommentClaim[] {
  const { text } = block;
  if (!WITH_VALUES.includes(language) || text.length > BLOCK_CHARS) return [];
  const { statements, comments } = outlineOf(text, language);
  const commentAt = new Map(comments.map((comment) => [comment.line, comment]));
  const lines = text.split('\n');
  const claims = new Map<number, CommentClaim>();

  for (const statement of statements) {
    const comment = commentAt.get(statement.endLine) ?? commentAt.get(statement.endLine + 1);
    const isOwn = comment?.trailing === (comment?.line === statement.endLine);
    if (!comment || !isOwn || !WARNS_OF_FAILURE.test(comment.text)) continue;
    const line = block.textLine + comment.line - 1;
    claims.set(statement.line, { kind: 'may-fail', statement, line, text: '', marked: false, lines: [] });
  }
  for (const found of valuesInComments(text, language)) {
    const { statement, commentLine, marked, stance } = found;
    if (found.kind === 'value' && !/[\p{L}\p{N}[({'"]/u.test(found.text)) continue;
    if (found.kind === 'value' && /^\W*❌/.test(commentAt.get(commentLine)?.text ?? '')) continue;
    if (stance === 'expected' && claims.get(statement.line)?.marked) continue;
    const beneath: string[] = [];
    for (let at = commentLine; commentAt.has(at) && (at === commentLine || !commentAt.get(at)?.trailing); at++) {
      beneath.push(commentAt.get(at)?.text.replace(ARROW, '') ?? '');
    }
    const line = block.textLine + commentLine - 1;
    const shown = { lines: [lines[commentLine - 1] ?? ''], line, margin: block.indent, escape: block.escape };
    const kind = kindOf(found, language);
    claims.set(statement.line, { kind, statement, line, text: found.text, marked, lines: beneath, shown });
  }
  return [...claims.values()]
    .filter(({ statement }) => !NOT_A_VALUE.test(statement.code))
    .sort((a, b) => a.line - b.line);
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
export function asserts({ text }: PageBlock, language: string): boolean {
  const assertion = ASSERTIONS[language];
  if (!assertion || !text.includes('assert') || text.length > BLOCK_CHARS) return false;
  const definesCode = DEFINES.test(text);
  return outlineOf(text, language).statements.some(
    ({ code, nested }) => assertion.test(code) && !(nested && definesCode),
  );
}
