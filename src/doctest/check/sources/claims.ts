// Rewrites each statement that a comment makes a claim about, so that it reports its value or its error.
import { roleOf } from '../../../read/claims/statements';
import type { CommentClaim } from '../../types';

interface Spelling {
  /** What goes before an expression, to mark where its output starts and to take its value. */
  watch: (index: number, mayFail: boolean) => string;
  /** What goes before and after a statement whose error is to be caught. */
  catching: (index: number, takesNameError: boolean) => [string, string];
  nameError: string;
  /** What goes before and after a bare expression, so that it stays one statement. */
  group?: [string, string];
}

export const SPELLINGS = {
  python: {
    // Python evaluates the right side of an assignment first.
    watch: (index) => `_examples.watch(${index}); _examples[${index}] = `,
    catching: (index, takes) => [`with _examples.catching(${index}, ${takes ? 'True' : 'False'}): `, ''],
    nameError: 'NameError',
  },
  ruby: {
    watch: (index) => `_examples.watch(${index}).value = `,
    catching: (index, takes) => ['begin; ', `\nrescue StandardError; _examples.threw(${index}, $!, ${takes}); end`],
    nameError: 'NameError',
  },
  node: {
    watch: (index, mayFail) => `_examples.watch(${index}, ${mayFail}).value = `,
    catching: (index, takes) => ['try { ', `\n} catch (error) { _examples.threw(${index}, error, ${takes}); }`],
    nameError: 'ReferenceError',
    group: ['{ ', '\n}'],
  },
} satisfies Record<string, Spelling>;

const TARGET =
  /^(?:(?:export )?(?:const|let|var) )?([\w$.@]+(?:, ?[\w$.@]+)*|\[[\w$, ]+\]|\{[\w$, ]+\}) ?(?::[^=]+)?[-+*/|]?=/;
const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|\/\/.*| #.*|[()[\]{}]|; *(?=[\w$[(])/g;

export function withClaims(code: string, claims: CommentClaim[], spelling: Spelling): string {
  const lines = code.split('\n');
  for (const [index, { kind, statement, text }] of claims.entries()) {
    const [first, last] = [statement.line - 1, statement.endLine - 1];
    const line = lines[first] ?? '';
    const indent = /^\s*/.exec(line)?.[0] ?? '';
    const start = first === last ? lastStatementIn(line) : 0;
    const own = (start > 0 ? line.slice(start) : statement.code).slice(0, 500);
    const role = roleOf({ code: own });
    const target = role === 'assigns' ? TARGET.exec(own)?.[1] : undefined;
    const isExpression = role === 'expression' || role === 'prints';
    const watch = spelling.watch(index, kind !== 'value');

    let [before, after] = ['', ''];
    if (kind === 'value') {
      if (isExpression) [before, after] = [(spelling.group?.[0] ?? '') + watch, spelling.group?.[1] ?? ''];
      else if (target) after = `\n${indent}${watch}${target}${spelling.group ? ';' : ''}`;
    } else if (isExpression || (role === 'assigns' && (kind === 'error' || !/^(?:const|let) /.test(own)))) {
      // A `const` that may succeed is not wrapped, since `try` would hide its name from the lines below.
      [before, after] = spelling.catching(index, text.includes(spelling.nameError));
      if (isExpression) before += watch;
      else after = `\n${indent}${spelling.group ? ';' : ''}${watch}0${after}`;
    }
    const head = start > 0 ? `${line.slice(0, start)}\n${indent}` : indent;
    lines[first] = head + before + line.slice(start || indent.length);
    lines[last] += after;
  }
  return lines.join('\n');
}

/** Where the last of several statements on a line starts, or else 0. */
function lastStatementIn(line: string): number {
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of line.slice(0, 2000).matchAll(TOKEN)) {
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    else if (token.startsWith(';') && depth === 0) start = index + token.length;
  }
  return start;
}
