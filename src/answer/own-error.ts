import type { Request } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import { originOf, type Part, partsOf } from './parts';

/** An error that says something about the snippet or the machine, and nothing about the report's fault. */
export interface OwnError {
  /** `export`: the project lacks a name or a module that the snippet imports. */
  kind: 'name' | 'package' | 'export' | 'syntax' | 'file' | 'input' | 'network' | 'tests';
  /** What is missing, as the error names it. */
  name?: string;
  step: number;
  /** Of the step's file. */
  line?: number;
  language?: string;
}

interface Sign {
  kind: OwnError['kind'];
  /** Tried on `Kind: message`. Its first group is the name. */
  pattern: RegExp;
  /** It counts even when it was raised inside the project or a library. */
  anywhere?: true;
}

const SIGNS: Sign[] = [
  { kind: 'name', pattern: /^NameError: (?:global )?name '(\w+)' is not defined/ },
  { kind: 'name', pattern: /^ReferenceError: ([\w$]+) is not defined/ },
  { kind: 'name', pattern: /^NameError: (?:uninitialized constant |undefined local variable or method [`'])([\w:]+)/ },
  {
    kind: 'name',
    pattern: /^error: [‘']([\w:]+)[’'] (?:undeclared|(?:was not|has not been) declared|does not name a)/,
  },
  { kind: 'name', pattern: /^error: [‘'](\w+)[’'] (?:is not a member of|in namespace) [‘']std/ },
  { kind: 'name', pattern: /^error: (?:undefined: |unknown type name [‘']|cannot find symbol)(\w*)/ },
  { kind: 'package', pattern: /^error\[E0433\]: .*(?:undeclared|unlinked|missing) crate[^`]*`(\w+)/ },
  {
    kind: 'name',
    pattern: /^error\[E04(?:05|12|22|25|33)\]: [^`]*`(\w+)`|^TS2(?:304|552): Cannot find name '([\w$]+)'/,
  },
  { kind: 'export', pattern: /^ImportError: cannot import name '?(\w+)/ },
  { kind: 'export', pattern: /^SyntaxError: .*(?:does not provide an export named|Named export) '([\w$]+)'/ },
  { kind: 'file', pattern: /Cannot find module '(\.{1,2}\/[^']*|\/sandbox\/work\/(?!node_modules)[^']*)'/ },
  { kind: 'package', pattern: /^(?:ModuleNotFound|Import)Error: No module named '?([\w.]+)/, anywhere: true },
  { kind: 'package', pattern: /Cannot find (?:module|package) '([^']+)'/, anywhere: true },
  {
    kind: 'package',
    pattern: /^LoadError: cannot load such file -- (\S+)|^die: Can't locate (\S+) in/,
    anywhere: true,
  },
  { kind: 'package', pattern: /^error: (?:(\S+): No such file|module '(\S+)' not found|package (\S+) does not exist)/ },
  { kind: 'package', pattern: /^error: (?:no required module provides package ([^\s;:]+)|package (\S+) is not in)/ },
  { kind: 'package', pattern: /^error\[E04(?:32|63)\]: [^`]*`(\w+)|^command not found: (\S+)/ },
  { kind: 'package', pattern: /Failed opening required '[^']*(vendor\/autoload)/ },
  { kind: 'package', pattern: /^TS(?:2307|7016): [^']*'([^']+)'|^TS25(?:80|82|91|93): .*`npm i --save-dev ([^`]+)`/ },
  {
    kind: 'tests',
    pattern: /^[\w.]*(?:NoTests|FixtureLookup)Error\b|^TypeError: The matcher \S+ needs/,
    anywhere: true,
  },
  { kind: 'syntax', pattern: /^(?:SyntaxError|IndentationError|TabError|Parse error): / },
  { kind: 'file', pattern: /(?:No such file or directory: |ENOENT: [^']*)'([^']+)'/, anywhere: true },
  { kind: 'input', pattern: /^EOFError: EOF when reading a line/ },
  {
    kind: 'network',
    pattern: /in name resolution|Network is unreachable|\b(?:EAI_AGAIN|ENOTFOUND)\b|Only URLs with a scheme in/,
    anywhere: true,
  },
];

/** javac names it beneath the error. */
const JAVA_SYMBOL = /^ {2}symbol: +\w+ (\w+)/m;

/** The errors of a run that are the snippet's own, in order. One that the project raises is none: it may be the bug. */
export function ownErrorsOf(request: Request, run: Run): OwnError[] {
  return partsOf(run, request).flatMap((part) => ownErrorOf(part, request, run) ?? []);
}

export function ownErrorOf(part: Part, request: Request, run: Run): OwnError | undefined {
  if (!part.error) return undefined;
  const text = `${part.error.kind}: ${part.error.message}`;
  const sign = SIGNS.find(({ pattern }) => pattern.test(text));
  if (!sign) return undefined;
  const { own, isInSnippet } = originOf(part, request);
  const name = sign.pattern.exec(text)?.slice(1).find(Boolean) ?? JAVA_SYMBOL.exec(part.stderr)?.[1];
  // The project may evaluate text, as `JSON.parse` and `eval` do, and that leaves no frame or the snippet's own.
  if (sign.kind === 'syntax' && /\bJSON\b|regular expression/.test(text)) return undefined;
  if (sign.kind === 'file' && !mentions(request, name)) return undefined;
  if (!isInSnippet && !sign.anywhere) return undefined;
  const lacking = request.repairs?.find((repair) => sign.kind === 'name' && repair.name === name)?.package;
  const place = { step: part.step, line: own[0]?.line ?? part.line, language: part.language };
  if (lacking) return { kind: 'package', name: lacking, ...place };
  const kind = sign.kind === 'package' && isInSnippet && isInProject(name, run) ? 'export' : sign.kind;
  return { kind, name, ...place };
}

function mentions({ files }: Request, path = ''): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return files.some(({ text }) => text.includes(name));
}

/** Whether a module lies beneath the project's own name. */
function isInProject(path = '', { project }: Run): boolean {
  const module = path.replace(/^\/node_modules\//, '');
  const isBeneath = (name: string): boolean => module.startsWith(`${name}.`) || module.startsWith(`${name}/`);
  return module.startsWith('/sandbox/project/') || (project?.names.some(isBeneath) ?? false);
}
