// The code that a step can start, and which of it a report means.
import type { LanguageName } from '../../languages/types';
import { type Classified, isRunnable } from '../classify/types';
import { classifyLines } from '../content/lines';
import { baseName, stemOf } from '../content/names';
import { acts } from '../content/shape';
import { SIGNS } from '../content/signs';
import { isShell } from '../content/tags';
import { parseInfo } from '../markdown/info';
import { languageOfFile } from '../language';
import type { Choice } from './choose';
import { joinedText } from './join';

export interface Source {
  readonly from: Classified;
  /** Absent for a block's own unnamed text. */
  readonly path?: string;
  readonly language: string;
  readonly text: string;
}

const IMPORT = /\b(?:import|from|require\w*|include\w*|load|source|use|mod|dofile)\b|^\s*(?:\. |"[\w./-]+"$)/;
const NEVER_ENTRY =
  /^(?:__init__|conftest|conf|setup|settings)\.py$|\.(?:config|d)\.[cm]?[jt]s$|^\.|\.(?:h|hpp|pyi|pm)$/;
const MAIN = /^(?:main|__main__|index|app|repro\w*|run|bug|example|demo|script|test)$/i;
const LAUNCHED =
  /(?<=\brun `(?:python3?|node|ruby|perl|php|lua|bash|sh|go run) (?:\.\/)?)\w[\w./-]{0,100}(?=[^`\n]{0,100}`(?![^.\n]{0,40}\b(?:works|fine|but)\b))/gi;

/** Each running block's own code, and every named source file. */
export function sourcesOf(all: Classified[], choice: Choice, languages: readonly LanguageName[]): Source[] {
  return all.flatMap((from) => {
    const { path, language, extras } = from;
    const above = language === 'java' ? undefined : choice.definitions.get(from);
    const text = above ? joinedText([...above, from]) : from.text;
    const isOwn = language !== undefined && (path !== undefined || choice.running.includes(from));
    const others = extras.flatMap((file) => {
      const row = languageOfFile(file.path, file.text, languages);
      return row ? [{ from, ...file, language: row.name }] : [];
    });
    return isOwn ? [{ from, path, language, text }, ...others] : others;
  });
}

/** The program that a command means by this name: the file itself, or else the nearest block that could be it. */
export function sourceNamed(
  file: string | undefined,
  by: Classified,
  programs: Source[],
  languages: readonly LanguageName[],
): Source | undefined {
  const name = baseName(file ?? '');
  const known = programs.find(({ path }) => path !== undefined && [name, `${name}.java`].includes(baseName(path)));
  if (known) return known;
  const extension = /\.\w+$/.exec(name)?.[0];
  const fitting = languages.filter((row) => row.extensions.includes(extension ?? '')).map((row) => row.name);
  const fits = ({ language, path, from }: Source): boolean => {
    if (path === undefined && (from === by || from.turns)) return false;
    if (!extension) return SIGNS[language]?.main !== undefined && from.acts === true;
    return path === undefined && fitting.includes(isShell(language) ? 'bash' : language);
  };
  const source = programs.findLast((other) => other.from.number <= by.number && fits(other)) ?? programs.find(fits);
  // A program that quotes the name is the one that writes the file.
  return extension && (source?.text.includes(`'${name}'`) || source?.text.includes(`"${name}"`)) ? undefined : source;
}

/** Where a report with named files starts when no command launches one: at those that no other imports. */
export function entriesAmong(sources: Source[], running: Classified[], text: string): Source[] {
  const named = sources.filter(({ path, from }) => path !== undefined && running.includes(from));
  const marked = named.filter(({ from }) => from.forced && from.extras.length === 0);
  if (marked.length > 0 || named.length === 0) return marked;
  const launched = new Set(text.match(LAUNCHED));
  const told = named.filter(({ path = '' }) => launched.has(path));
  if (told.length > 0) return told;
  const isImported = importsAmong(sources, IMPORT);
  const possible = named.filter(({ path = '' }) => !NEVER_ENTRY.test(baseName(path)));
  const roots = possible.filter(({ path = '' }) => !isImported(path));
  const acting = roots.filter(({ text: code, language }) => acts(classifyLines(code), language));
  const unnamed = running.filter((one) => isRunnable(one) && one.path === undefined);
  if (unnamed.length > 0) {
    // Beside a block with no name, `file=` says "write this out" and no more.
    const offered = unnamed.some(({ commands }) => !commands) ? acting : roots;
    return offered.filter(({ from }) => parseInfo(from.block.info).file === undefined);
  }
  const pool = [acting, roots, possible].find(({ length }) => length > 0) ?? [];
  const main = pool.filter(({ path = '' }) => MAIN.test(stemOf(path)));
  if (main.length > 0) return main;
  return pool === acting ? pool : pool.slice(-1);
}

/** The named programs beneath block `last` that no code mentions. A report may launch one that works, and end on one that fails. */
export function entriesAfter(last: number, sources: Source[], running: Classified[]): Source[] {
  const isMentioned = importsAmong(sources, /./);
  return sources.filter(({ path, from, text, language }) => {
    if (path === undefined || from.number <= last || !running.includes(from)) return false;
    return !path.includes('/') && !NEVER_ENTRY.test(path) && !isMentioned(path) && acts(classifyLines(text), language);
  });
}

/** Whether other code names this file, or its package, on a line that matches. */
function importsAmong(sources: Source[], importing: RegExp): (path: string) => boolean {
  const importers = new Map<string, Set<string | undefined>>();
  for (const { text, path } of sources) {
    const lines = text.split('\n').filter((line) => importing.test(line) && !/^\s*(?:# |\/\/)/.test(line));
    for (const word of lines.join(' ').split(/[^\w-]+/))
      importers.set(word, (importers.get(word) ?? new Set()).add(path));
  }
  return (path) => {
    const by = importers.get(/([^/]+)\/(?:index|mod)\.\w+$/.exec(path)?.[1] ?? stemOf(path));
    return by !== undefined && by.size > Number(by.has(path));
  };
}
