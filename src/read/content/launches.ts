import { split } from 'shlex';

/** A plain start of a program. No file: whatever the report's program is, as with `cargo run` or `./a.out`. */
export interface Launch {
  file?: string;
  args: string[];
  /** The file after `<`. */
  input?: string;
  compiles: boolean;
}

export const INTERPRETER =
  /^(?:python[\d.]*|py|pypy3?|node|nodejs|ts-node|tsx|deno|bun|ruby|perl|php|lua[\d.]*|luajit|bash|sh|zsh|java)$/;
export const COMPILER = /^(?:(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(?:-\d+)?|rustc|javac|tsc)$/;
const COMMAND_CHARS = 2000;
const WRAPPER = /^(?:RUST_BACKTRACE=\w+ |npx |time |bundle exec |uv run (?=python))+/;

export function wordsOf(code: string): string[] | undefined {
  if (code.length > COMMAND_CHARS) return undefined;
  try {
    return split(code.replace(/\s#[^'"]*$/, ''));
  } catch {
    return undefined;
  }
}

/** The words that may be the last names of files. `python -m pkg.tool` names one without its ending. */
export function fileWordsIn(code: string): string[] {
  const module = /\bpython[\d.]* -m (?:\w+\.)*(\w+)/.exec(code.slice(0, COMMAND_CHARS))?.[1];
  return [...code.split(/[^\w.-]+/), ...(module ? [`${module}.py`, '__main__.py'] : [])];
}

/** The launches of a command that does nothing else: no pipe, no variable, and no option of the interpreter's. */
export function launchesIn(code: string): Launch[] | undefined {
  if (code.length > COMMAND_CHARS || (!code.trim().includes(' ') && !code.includes('./'))) return undefined;
  if (/[|>$`*\n]|(?<!&)&(?!&)/.test(code)) return undefined;
  const launches = code.split(/&&|;(?= )/).map((part) => launchOf(wordsOf(part.trim().replace(WRAPPER, '')) ?? []));
  return launches.every((launch) => launch !== undefined) ? launches : undefined;
}

function launchOf(all: string[]): Launch | undefined {
  const redirect = all.indexOf('<');
  const [command = '', ...words] = redirect < 0 ? all : all.toSpliced(redirect, 2);
  const name = command.slice(command.lastIndexOf('/') + 1);
  if (COMPILER.test(name) || /^(?:go|cargo) (?:build|check)$/.test(`${name} ${words[0]}`)) {
    // These flags change what the program does, and our own compile command would lose them.
    return words.some((word) => /^-(?:D|fsanitize)/.test(word)) ? undefined : { args: [], compiles: true };
  }
  const start =
    /^\.\/[\w.-]+$/.test(command) && !INTERPRETER.test(name)
      ? { file: /\.(?!out$|exe$)\w+$/.test(name) ? name : undefined, args: words }
      : interpreted(name, words);
  return start && { ...start, input: redirect < 0 ? undefined : all[redirect + 1], compiles: false };
}

function interpreted(name: string, words: string[]): Pick<Launch, 'file' | 'args'> | undefined {
  const saysRun = /^(?:go|cargo|deno|bun)$/.test(name) && words[0] === 'run';
  if (saysRun && name === 'cargo') return { args: words.includes('--') ? words.slice(words.indexOf('--') + 1) : [] };
  const [file = '-', ...rest] = saysRun ? words.slice(1) : words;
  if (!(saysRun || INTERPRETER.test(name)) || file.startsWith('-') || !(file.includes('.') || name === 'java'))
    return undefined;
  return {
    file: file === '.' ? undefined : file,
    args: name === 'go' ? rest.filter((word) => !word.endsWith('.go')) : rest,
  };
}
