import { type Dialect, DIALECTS } from './prompts';
import { inOrder } from '../content/patterns';

/** Lines are those of the block's text, from 0: add `Block.textLine` for the line of the source. */
export interface Statement {
  /** Without prompts, and with no final line end. */
  code: string;
  line: number;
  /** What is shown after it, without `Out[1]:` or blank lines at the end. Empty, or ending in a line end. */
  output: string;
  /** The first line of the shown output, which is the line after the code even when nothing is shown. */
  outputLine: number;
  /** The line after the last one of the shown output. */
  outputEnd: number;
}

export interface Transcript {
  /** python, javascript, bash, ruby, lua, php or sql. */
  language: string;
  /** The first prompt, as shown. */
  prompt: string;
  /** The white space before each prompt, which the shown output has too. */
  indent: string;
  /** The lines above the first prompt. In a program that only quotes a session, as a docstring does, they are code. */
  preamble: string[];
  statements: Statement[];
}

interface Found {
  dialect: Dialect;
  /** The line of its first prompt. */
  first: number;
  /** The shell in which the session was started. */
  shell?: Dialect;
}

const COMPOUND = /^(?:@|(?:async|class|def|for|if|match|try|while|with)\b)/;

/**
 * Reads a block as an interactive session. `language` is the one that its fence names, if any: it chooses between the
 * sessions that prompt with a bare `>`, which is otherwise node's.
 */
export function parseTranscript(text: string, language?: string): Transcript | undefined {
  const lines = text.replace(/\n$/, '').split('\n');
  const found = findDialect(text, lines, language);
  if (!found) return undefined;
  const { dialect, first, shell } = found;
  const indent = /^\s*/.exec(lines[first] ?? '')?.[0] ?? '';
  const body = lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  const statements: Statement[] = [];
  for (let line = first; line < body.length;) {
    const code = readCode(body, line, dialect);
    const outputLine = line + code.length;
    let next = outputLine;
    while (next < body.length && !dialect.prompt.test(body[next] ?? '')) next++;
    // Once the session has ended, the shell that started it prompts again.
    const left = body.slice(outputLine, next).findIndex((line) => shell?.prompt.test(line));
    let outputEnd = left < 0 ? next : outputLine + left;
    while (outputEnd > outputLine && !body[outputEnd - 1]?.trim()) outputEnd--;
    const output = shownOutput(body.slice(outputLine, outputEnd), dialect);
    const typed = code.join('\n').trimEnd();
    if (typed) statements.push({ code: typed, line, output, outputLine, outputEnd });
    line = next;
  }
  if (statements.length === 0) return undefined;
  const prompt = dialect.prompt.exec(body[first] ?? '')?.[0] ?? '';
  return { language: dialect.language, prompt, indent, preamble: lines.slice(0, first), statements };
}

function findDialect(text: string, lines: string[], language: string | undefined): Found | undefined {
  const wanted = language === 'typescript' ? 'javascript' : language === 'sh' ? 'bash' : language;
  const starts = lines.map((line) => line.trimStart());
  const opens = ({ opening }: Dialect): boolean => !opening || opening.test(text.trimStart());
  const found = DIALECTS.filter(opens)
    .map((dialect) => ({ dialect, first: starts.findIndex((line) => dialect.prompt.test(line)) }))
    .filter(({ first }) => first >= 0)
    .filter(({ dialect, first }) => !dialect.ambiguous || opensSession(dialect, starts.slice(0, first), wanted))
    .sort((a, b) => a.first - b.first);
  const [outer] = found;
  // `$ python3` only starts the session that matters.
  const inner = found.find(({ dialect }) => dialect.language !== 'bash');
  const started =
    outer && inner && starts.slice(outer.first, inner.first).findLast((line) => outer.dialect.prompt.test(line));
  return started && STARTS_SESSION.test(started.replace(outer.dialect.prompt, '').slice(-200))
    ? { ...inner, shell: outer.dialect }
    : outer;
}

const STARTS_SESSION = inOrder(
  /(?:^|[\s/])(?:i?python[\d.]*|pypy3?|node|irb|pry|lua(?:jit|[\d.]*)|sqlite3(?: \S+)?|php -a|isympy|shell)/,
  /(?: -[\w-]+)*(?:\s*$| {4})/,
);
const BANNERS: Record<string, RegExp> = { javascript: /^Welcome to Node|[$%❯] node$/, lua: /^Lua(?:JIT)? \d/ };

/** Another language has the first claim to their prompts. */
export const NEVER_ASSUMED = ['lua', 'php', 'python'];

function opensSession({ language }: Dialect, above: string[], wanted: string | undefined): boolean {
  const announced = Object.keys(BANNERS).find((name) => above.some((line) => BANNERS[name]?.test(line)));
  if (announced) return announced === language;
  if (above.some((line) => line && !/^(?:#|\/[/*])/.test(line))) return false;
  return wanted === undefined ? !NEVER_ASSUMED.includes(language) : wanted === language;
}

/** The lines of one statement. A pasted statement often lacks its later prompts, so syntax counts too. */
function readCode(lines: string[], start: number, dialect: Dialect): string[] {
  const first = (lines[start] ?? '').replace(dialect.prompt, '');
  const code = [first];
  const syntax = dialect.continuation();
  const isShell = dialect.language === 'bash';
  const compound = dialect.language === 'python' && COMPOUND.test(first);
  // A notebook's cell has no later prompts: its lines are only indented as far as the first.
  const margin = lines[start]?.startsWith('In') ? ' '.repeat((lines[start]?.length ?? 0) - first.length) : undefined;
  let prompted = false;
  syntax.feed(first);
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const inCell =
      margin && line.startsWith(margin) && /^[A-Za-z_]/.test(line.slice(margin.length)) && !/print/.test(first);
    const unprompted = inCell && !compound ? line.slice(margin.length) : undefined;
    const typed = dialect.more?.test(line) ? line.replace(dialect.more, '') : unprompted;
    if (typed === undefined) {
      if (prompted || (dialect.prompt.test(line) && !syntax.literal())) break;
      const inSuite = compound && (/^\s+\S|^(?:else|elif|except|finally)\b/.test(line) || code.at(-1)?.startsWith('@'));
      const isPasted = dialect.pasted?.test(line.slice(0, 2000).trimEnd());
      if (!inSuite && !isPasted && (!syntax.open() || /^\s*File "|^Uncaught |^\w*Error\b/.test(line))) break;
    } else if (!syntax.open() && (isShell || (line.trim() === '...' && !compound && !prompted))) {
      // A finished command may print `>`, and a lone `...` stands for output that is left out.
      break;
    }
    prompted = typed !== undefined;
    code.push(typed ?? line);
    syntax.feed(typed ?? line);
  }
  return code;
}

function shownOutput(lines: string[], { valueMark }: Dialect): string {
  return lines
    .filter((line) => !valueMark?.test(line) || line.replace(valueMark, '').trim())
    .map((line) => `${valueMark ? line.replace(valueMark, '') : line}\n`)
    .join('');
}
