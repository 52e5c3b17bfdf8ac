// Python as it is copied out of notebooks and indented paragraphs.
import { scriptContinuation } from '../transcripts/continuation';
import { classifyLine, indentOf } from './lines';
import { installsIn, isWork, toCommand } from './shell';
import { bareText } from './tokens';

const MAGIC = /^(?:%%?[a-z]|![a-z])/;
/** Python 2's too, and the commands of IPython that need no mark. */
const KEYWORD =
  /^(?:and|as|assert|async|await|case|class|def|del|elif|else|except|exec|for|from|global|if|import|in|is|lambda|match|nonlocal|not|or|print|raise|return|type|while|with|yield|timeit|time|run)$/;
const STATEMENT_CHARS = 2000;
const ADDRESS_OR_INTERPRETER = /^https?:\/\/\S+$|^[\w./]{1,80}\/bin\/python[\d.]*$/;
const IN_ENVIRONMENT = /^[\w./]{1,80}\/bin\//;
/** With two dashes and one word it could be a comparison. */
const ARROW = / <-{2}(?:-{1,20} | [A-Za-z]{1,40} [A-Za-z])/;
const TITLE = /^[A-Z][\w' ]*:$/;

/** A statement that starts with words, of which two names stand side by side, as in a shell's command. */
export function cannotBePython(statement: string): boolean {
  const [first = ''] = bareText(statement.slice(0, STATEMENT_CHARS), 'python').split('\n', 1);
  const words = /^[A-Za-z][\w.]*(?: +[A-Za-z]\w*)+/.exec(first)?.[0].split(/ +/) ?? [];
  return words.slice(1).some((word, index) => !KEYWORD.test(word) && !KEYWORD.test(words[index] ?? ''));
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

/** As in `total(rows)  <--- fails`. */
export function withArrowAsComment(line: string): string {
  const at = line.search(ARROW);
  const isInCode = at > 0 && ARROW.test(bareText(line.slice(0, STATEMENT_CHARS), 'python'));
  return isInCode && !/["'#]/.test(line.slice(at)) ? `${line.slice(0, at)} #${line.slice(at)}` : line;
}

function isAside(line: string): boolean {
  if (!/^\S/.test(line) || line.length > STATEMENT_CHARS) return false;
  // `Class A:` is a slip in the code.
  if (KEYWORD.test(line.split(' ', 1)[0]?.toLowerCase() ?? '') && line.endsWith(':')) return false;
  if (ADDRESS_OR_INTERPRETER.test(line)) return true;
  const command = line.replace(IN_ENVIRONMENT, '');
  if (!cannotBePython(command.replace(' -m ', ' ').replace(/['’]/g, ''))) return false;
  return (
    !isWork(toCommand(command).role) || TITLE.test(line) || (classifyLine(line).kind === 'prose' && /^[A-Z]/.test(line))
  );
}

/**
 * Without a margin that all lines share, and with notebook commands as comments, so that each line keeps its number.
 * With `mends`, commands and sentences between the statements become comments too.
 */
export function asPython(text: string, mends = false): { text: string; installs: string[] } {
  const lines = text.split('\n');
  const code = lines.filter((line) => !/^\s*(?:#|$)/.test(line));
  const margin = code[0]?.slice(0, indentOf(code[0])) ?? '';
  const width = code.every((line) => line.startsWith(margin)) ? margin.length : 0;
  const syntax = scriptContinuation('#');
  const installs: string[][] = [];
  const plain = lines.map((indented) => {
    const line = indented.slice(Math.min(width, indentOf(indented)));
    if (syntax.open() || !(MAGIC.test(line) || (mends && isAside(line)))) {
      const statement = mends && !syntax.open() ? withArrowAsComment(line) : line;
      syntax.feed(statement);
      return statement;
    }
    installs.push(installsIn(line.replace(IN_ENVIRONMENT, '')));
    return /^%time (?!-)/.test(line) ? line.slice('%time '.length) : `# ${line}`;
  });
  return { text: plain.join('\n'), installs: installs.flat() };
}
