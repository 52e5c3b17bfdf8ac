import type { RunOptions } from '../../execute/context';
import { customsUsed, findLanguage, languagesWith } from '../../languages/lookup';
import type { Language } from '../../languages/types';
import { NoticeError } from '../../receipt/error';
import type { Request, SourceFile, Step } from '../../receipt/schema/request';
import { projectOf, type Settings } from '../../settings/settings';
import { LONGEST_TIMER_MS } from '../../settings/limits';
import { EDITIONS } from '../find/markers';
import type { Chain } from '../types';
import type { Source } from './sources/source';
import { sourcesOf } from './sources/sources';

const EXAMPLE_CHARS = 1024 * 1024;

/** A chain as it runs. */
export interface ChainRequest {
  chain: Chain;
  sources: Source[];
  request: Request;
  options: RunOptions;
}

/** A chain as one request, with a step for each example. Each step gets the whole time limit for itself. */
export function requestFor(chain: Chain, settings: Settings): ChainRequest {
  const rows = languagesWith(settings.languages);
  /** The text of each file when the run starts, and as the page last showed it. */
  const [files, latest] = [new Map<string, string>(), new Map<string, string>()];
  const filesBefore: Record<number, SourceFile[]> = {};
  const given = chain.map((example) => example.files());
  const taken = new Set(given.flat().map(({ path }) => path));

  const sources = sourcesOf(chain);
  const steps = chain.map((example, index): Step => {
    const { language = example.language, code, files: helpers = [] } = sources[index] ?? { code: '' };
    const { text, statements } = typeof code === 'string' ? { text: code, statements: undefined } : joined(code);
    const named = given[index] ?? [];
    checkSize([example.code, example.stdin, ...named.map((file) => file.text)]);
    const isNew = example.file !== undefined && !files.has(example.file) && text === example.code;
    for (const { path, text } of [...named, ...helpers]) {
      if (!files.has(path)) files.set(path, text);
      else if (latest.get(path) !== text) (filesBefore[index] ??= []).push({ path, text });
      latest.set(path, text);
    }
    const usual = usualName(text, statements !== undefined, findLanguage(language, rows));
    const file = isNew && example.file ? example.file : freeName((!statements && example.file) || usual, taken);
    files.set(file, text);
    const edition = EDITIONS.find((year) => example.markers.has(`edition${year}`));
    return { language, file, args: [], stdin: example.stdin, line: example.line, statements, edition };
  });
  // A transcript's imports cannot stand among its statements, so they are loaded before it, as the project's are.
  const repairs = chain.flatMap(({ statements, imports, repairs: own }, index) =>
    [...(statements ? imports : []).map((text) => ({ kind: 'import' as const, text })), ...own].map((repair) => ({
      ...repair,
      language: steps[index]?.language ?? '',
    })),
  );

  const { limits } = settings;
  return {
    chain,
    sources,
    request: {
      files: [...files].map(([path, text]) => ({ path, text })),
      steps,
      limits: { ...limits, timeoutMs: Math.min(limits.timeoutMs * steps.length, LONGEST_TIMER_MS) },
      variants: [{}],
      languages: customsUsed(steps, settings.languages),
      repairs: repairs.length > 0 ? repairs : undefined,
      project: projectOf(settings),
    },
    options: {
      collect: false,
      stepTimeoutMs: steps.length > 1 ? limits.timeoutMs : undefined,
      filesBefore: Object.keys(filesBefore).length > 0 ? filesBefore : undefined,
    },
  };
}

function joined(codes: string[]): Pick<Step, 'statements'> & { text: string } {
  let next = 1;
  const starts = codes.map((typed) => {
    const start = next;
    next += typed.split('\n').length;
    return start;
  });
  return { text: codes.map((typed) => `${typed}\n`).join(''), statements: starts };
}

/** Code that a reader would type goes into a hidden file, so that `ls` prints what it would for them. */
function usualName(code: string, isTyped: boolean, row: Language | undefined): string {
  return (isTyped || row?.isShell ? '.' : '') + (row?.fileFor(code) ?? 'main');
}

function freeName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = wanted.replace(/(\.\w+)?$/, `_${number}$1`);
  taken.add(name);
  return name;
}

function checkSize(texts: string[]): void {
  if (texts.reduce((sum, text) => sum + text.length, 0) <= EXAMPLE_CHARS) return;
  throw new NoticeError('too-large', 'With the named blocks above it, an example may be 1 MiB at most. Shorten it.');
}
