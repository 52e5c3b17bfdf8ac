// A program's statements and comments, found by brackets and line ends. That works in code that no parser accepts.
import { scannerFor } from '../content/tokens';

/** Lines count from 1. */
export interface CodeStatement {
  line: number;
  endLine: number;
  /** Without comments. */
  code: string;
  /** It stands in the body of a function, a loop or a condition. */
  nested: boolean;
}

/** One line of a comment, without its marks. */
export interface CommentLine {
  line: number;
  text: string;
  /** Code stands before it on its line. */
  trailing: boolean;
}

interface Open {
  /** The statement that goes on after this bracket closes. */
  line: number | undefined;
  /** Statements stand inside it, and not values. */
  isBody: boolean;
}

const BODY_AFTER = /(?:\)(?:[\w\s:<>&*,.[\]-]{0,60})|=>|\b(?:else|try|do|finally|loop|(?:if|for|class|impl) .*))\s*$/;
const GOES_ON = /^\s*(?:\??\.(?!\.)|[?:]\s|&&|\|\||<<|\+ )/;
const UNFINISHED = /(?:[\\,=.]|&&|\|\||=>|<<|(?<!import) [-+*/?])$/;
const COMMENT_MARK = /^\s*(?:\/\/+|#+|--|\/\*+|\*(?!\/)) ?|\s*\*\/$/g;
const LOOK_BACK_CHARS = 80;
const STATEMENT_LINES = 200;

/** The innermost statements, in the order in which they end, and the comments. */
export function outlineOf(code: string, language: string): { statements: CodeStatement[]; comments: CommentLine[] } {
  const { plain, bare, comments } = withoutComments(code, language);
  const statements: CodeStatement[] = [];
  const open: Open[] = [];
  const filled = bare.flatMap((text, index) => (text.trim() ? [{ text: text.trimEnd(), line: index + 1 }] : []));
  let start: number | undefined;
  for (const [index, { text, line }] of filled.entries()) {
    start ??= line;
    for (const { 0: bracket, index: at } of text.matchAll(/[()[\]{}]/g)) {
      if (')]}'.includes(bracket)) start = open.pop()?.line ?? start;
      else open.push({ line: start, isBody: bracket === '{' && opensBody(text, at, language) });
    }
    const isOpen = open.at(-1)?.isBody === false || text.endsWith('\0');
    if (isOpen || UNFINISHED.test(text.slice(-8)) || GOES_ON.test(filled[index + 1]?.text ?? '')) continue;
    const nested = open.length > 0 || (language === 'python' && /^\s/.test(bare[start - 1] ?? ''));
    const own = plain.slice(start - 1, Math.min(line, start + STATEMENT_LINES)).join('\n');
    if (!/[{:]$/.test(text)) statements.push({ line: start, endLine: line, code: own.trim(), nested });
    start = undefined;
  }
  return { statements, comments };
}

function opensBody(line: string, at: number, language: string): boolean {
  const before = line.slice(Math.max(at - LOOK_BACK_CHARS, 0), at);
  return language !== 'python' && (BODY_AFTER.test(before) || (at < LOOK_BACK_CHARS && line.trim() === '{'));
}

/** The lines without comments, and also without the insides of strings. There a NUL ends a line inside a string. */
function withoutComments(code: string, language: string): { plain: string[]; bare: string[]; comments: CommentLine[] } {
  const comments: CommentLine[] = [];
  let [plain, bare, line, from] = ['', '', 1, 0];
  for (const { 0: text, 1: comment, index } of code.matchAll(scannerFor(language))) {
    const between = code.slice(from, index);
    const lines = text.split('\n');
    line += between.split('\n').length - 1;
    const lead = between.slice(between.lastIndexOf('\n') + 1);
    const trailing = lead.trim() !== '' || (from > 0 && !between.includes('\n'));
    for (const [offset, own] of comment === undefined ? [] : lines.entries()) {
      comments.push({ line: line + offset, text: own.trim().replace(COMMENT_MARK, ''), trailing: trailing && !offset });
    }
    const breaks = '\n'.repeat(lines.length - 1);
    plain += between + (comment === undefined ? text : breaks);
    bare += between + (comment === undefined ? `"${breaks.replaceAll('\n', '\0\n')}"` : breaks);
    [line, from] = [line + lines.length - 1, index + text.length];
  }
  const rest = code.slice(from);
  return { plain: (plain + rest).split('\n'), bare: (bare + rest).split('\n'), comments };
}

const PRINTS = /^(?:[\w.:]*\b(?:p?print\w*|Print\w*)!?|console\.\w+|puts|pp?|echo|var_dump|(?:std::)?c(?:out|log))\b/;
const DECLARES =
  /^(?:import|from|use|using|package|export|def|class|function|return|if|for|while|type|interface|del|pass)\b|^[#@]/;
const ASSIGNS = /^[\w$\s.,:<>&*[\]{}]{1,200}(?:[-+*/|:]|\?\?)?(?<! [<>])=(?![=>~])/;

/** Whether a statement prints, is a bare expression, assigns, or is none of these. */
export function roleOf({ code }: Pick<CodeStatement, 'code'>): 'prints' | 'expression' | 'assigns' | 'other' {
  if (DECLARES.test(code) || /^[)\]};\s]*$/.test(code)) return 'other';
  if (ASSIGNS.test(code)) return 'assigns';
  return PRINTS.test(code.slice(0, LOOK_BACK_CHARS)) ? 'prints' : 'expression';
}

/** The same for two ways to write a statement, and for a statement and a print of it. */
export function statementKey(code: string): string {
  return code
    .replace(/\s+|;$/gm, '')
    .replaceAll('"', "'")
    .replace(/^(?:print|console\.log)\((.*)\)$/, '$1');
}
