export interface ErrorSummary {
  /** Such as `TypeError` or `panic`. Never a path or a line number. */
  kind: string;
  message: string;
}

interface Shape {
  languages: string[];
  /** Matches one line. Its groups are `kind`, unless the row gives that, and `message`. */
  line: RegExp;
  kind?: string;
  /** Only lines below the last one like this count, and the first of them wins. */
  below?: RegExp;
  /** A compiler's first error is the real one. Otherwise the last error is what ended the program. */
  first?: true;
}

const NODE = ['javascript', 'typescript'];
const NAME = String.raw`[A-Za-z_][\w.$]*`;
const ERROR_NAME = String.raw`(?:${NAME})?(?:Error|Exception|Interrupt|Exit|StopIteration)`;
const TAIL_CHARS = 64 * 1024;
const LINE_CHARS = 1000;

// prettier-ignore
const SHAPES: Shape[] = [
  { languages: ['python'], below: /^\s*(\+? ?Exception Group )?Traceback \(most recent call last\)/, line: new RegExp(String.raw`^(?: *\| (?=\w*Group))?(?<kind>${NAME}(?:<locals>[\w.]+)?)(?:: ?(?<message>.*))?$`) },
  { languages: ['java'], line: new RegExp(String.raw`^Exception in thread ".*?" (?<kind>${NAME})(?:: (?<message>.*))?$`) },
  { languages: ['rust'], kind: 'panic', line: /^thread '.*?' (?:\(\d+\) )?panicked at (?:'(?<message>.*)', )?\S+$/ },
  { languages: ['rust'], first: true, line: /^(?<kind>error\[E\d+\]): (?<message>.*)/ },
  { languages: ['go'], first: true, line: /^(?<kind>panic|fatal error): (?<message>.*)/ },
  { languages: ['go'], kind: 'AssertionError', below: /^--- FAIL: /, line: /^\s+\S+\.go:\d+: (?<message>.*)/ },
  { languages: ['go'], kind: 'AssertionError', line: /^--- FAIL: (?<message>)/ },
  { languages: ['go'], line: /^(?<kind>NoTestsError): (?<message>.*)/ },
  { languages: ['typescript'], first: true, line: /^(?:\S.{0,300}?(?:\(\d+,\d+\):|:\d+:\d+ -) )?(?:error )?(?<kind>TS\d{4,5}): (?<message>.*)/ },
  { languages: ['go'], first: true, kind: 'error', line: /^\S+\.go:\d+:\d+: (?<message>.*)/ },
  { languages: ['ruby'], line: /^\S+:\d+:in [`'].*?': (?<message>.*) \((?<kind>[A-Z][\w:]*)\)$/ },
  { languages: ['ruby'], line: /^\S+: (?:\S+:\d+: )?(?<message>.*) \((?<kind>SyntaxError)\)$/ },
  { languages: ['ruby'], first: true, kind: 'SyntaxError', line: /^\S+\.rb:\d+: (?<message>syntax error.*)/ },
  { languages: ['php'], line: /^(?:PHP )?Fatal error: +Uncaught (?<kind>[\w\\]+)(?:: (?<message>.*?))?(?: in \S+:\d+)?$/ },
  { languages: ['php'], line: /^(?:PHP )?(?<kind>(?:Fatal|Parse) error): +(?<message>.*?)(?: in \S+ on line \d+)?$/ },
  { languages: ['cpp'], line: /^terminate called after throwing an instance of '(?<kind>.*)'$/ },
  { languages: ['c', 'cpp'], kind: 'assertion', line: /: Assertion [`'](?<message>.*)' failed\.$/ },
  { languages: ['c', 'cpp', 'java'], first: true, line: /^\S+:\d+(?::\d+)?: (?:fatal )?(?<kind>error): (?<message>.*)/ },
  { languages: ['lua'], kind: 'error', line: /^\S*lua[\d.]*: (?:\S+:\d+: )?(?<message>.*)/ },
  { languages: ['sql'], first: true, line: /^(?<kind>Parse error|Runtime error|Error):? near line \d+: (?<message>.*)/ },
  { languages: NODE, line: new RegExp(String.raw`^(?:Uncaught:? )?(?<kind>${ERROR_NAME})(?: \[\w+\])?(?:: (?<message>.*))?$`) },
  { languages: NODE, below: /^\s*\^+$/, line: /^(?<kind>[A-Z]\w*)(?: \[\w+\])?: (?<message>.*)/ },
  { languages: NODE, kind: 'Uncaught', line: /^Uncaught (?<message>.+)/ },
  { languages: ['python'], line: new RegExp(String.raw`^E +(?<kind>(?:${NAME})?Warning): (?<message>.*)`) },
  { languages: ['python', 'java'], line: new RegExp(String.raw`^(?:E +)?(?<kind>${ERROR_NAME})(?:: ?(?<message>.*))?$`) },
  { languages: ['perl'], kind: 'die', line: /^(?!BEGIN failed--)(?<message>.*?) at \S+ line \d+(?:[.,].*)?$/ },
  { languages: ['rust'], first: true, line: /^(?:\S+:\d+:\d+:?(?: \d+:\d+)? )?(?<kind>[Ee]rror): (?<message>.*)/ },
  { languages: [], kind: 'command not found', line: /^\S+: (?:line \d+: |\d+: )?(?<message>\S+): (?:command )?not found$/ },
];

/** The error that ended a program, from its stderr or a traceback. A shell, or no language, may show any language's. */
export function errorIn(text: string, language?: string): ErrorSummary | undefined {
  const lines = linesOf(text);
  const own = SHAPES.filter(({ languages }) => languages.includes(language ?? ''));
  for (const shape of own.length > 0 ? own : SHAPES) {
    const error = match(shape, lines);
    if (error) return error;
  }
  return undefined;
}

/** The end of a text as lines, without colours. */
export function linesOf(text: string): string[] {
  const lines = text
    .slice(-TAIL_CHARS)
    .replace(/\x1b\[[\d;]*m/g, '')
    .split('\n')
    .map((line) => line.slice(0, LINE_CHARS).trimEnd());
  // A pasted traceback is often indented as a whole.
  const indent = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), LINE_CHARS);
  return lines.map((line) => line.slice(indent));
}

function match({ line, kind, below, first }: Shape, lines: string[]): ErrorSummary | undefined {
  const start = below ? lines.findLastIndex((text) => below.test(text)) : 0;
  if (start < 0) return undefined;
  const isHit = (text: string, index: number): boolean => index >= start && line.test(text);
  const index = (first ?? below) ? lines.findIndex(isHit) : lines.findLastIndex(isHit);
  const found = line.exec(lines[index] ?? '');
  if (!found) return undefined;
  // Rust and C++ put the message on the next line.
  const next = /^\s*what\(\): +(.*)/.exec(lines[index + 1] ?? '')?.[1] ?? (kind === 'panic' ? lines[index + 1] : '');
  return { kind: found.groups?.kind ?? kind ?? 'error', message: found.groups?.message ?? next ?? '' };
}
