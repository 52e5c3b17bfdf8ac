// Python as it is copied out of notebooks and indented paragraphs.
import { scriptContinuation } from '../syntax/continuation';
import { indentOf } from './lines';
import { installsIn } from './shell';
import { bareText } from './tokens';

const MAGIC = /^(?:%%?[a-z]|![a-z])/;
/** Python 2's too, and the commands of IPython that need no mark. */
const KEYWORD =
  /^(?:and|as|assert|async|await|case|class|def|del|elif|else|except|exec|for|from|global|if|import|in|is|lambda|match|nonlocal|not|or|print|raise|return|type|while|with|yield|timeit|time|run)$/;
const STATEMENT_CHARS = 2000;

/** A statement in whose first line only white space parts two names, as in a shell's command. */
export function cannotBePython(statement: string): boolean {
  const [first = ''] = bareText(statement.slice(0, STATEMENT_CHARS), 'python').split('\n', 1);
  const [, left = '', right = ''] = /^([\w.]+) +([A-Za-z]\w*)/.exec(first) ?? [];
  return /^[A-Za-z]/.test(left) && !KEYWORD.test(left) && !KEYWORD.test(right);
}

/** One or two backticks that end a statement are what is left of a fence. */
export function withoutStrayBackticks(text: string): string {
  if (!text.includes('`') || text.startsWith('`')) return text;
  const syntax = scriptContinuation('#');
  const mended = text.split('\n').map((line) => {
    syntax.feed(line);
    return syntax.open() ? line : line.replace(/^([^`#]+[)\]\w])`{1,2} *$/, '$1');
  });
  return mended.join('\n');
}

/** Without a margin that all lines share, and with notebook commands as comments, so each line keeps its number. */
export function asPython(text: string): { text: string; installs: string[] } {
  const lines = text.split('\n');
  const code = lines.filter((line) => !/^\s*(?:#|$)/.test(line));
  const margin = code[0]?.slice(0, indentOf(code[0])) ?? '';
  const width = code.every((line) => line.startsWith(margin)) ? margin.length : 0;
  const syntax = scriptContinuation('#');
  const installs: string[][] = [];
  const plain = lines.map((indented) => {
    const line = indented.slice(Math.min(width, indentOf(indented)));
    if (syntax.open() || !MAGIC.test(line)) {
      syntax.feed(line);
      return line;
    }
    installs.push(installsIn(line));
    return /^%time (?!-)/.test(line) ? line.slice('%time '.length) : `# ${line}`;
  });
  return { text: plain.join('\n'), installs: installs.flat() };
}
