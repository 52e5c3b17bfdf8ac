import type { RunOptions } from '../../execute/context';
import { customsUsed, findLanguage, languagesWith } from '../../languages/lookup';
import type { Language } from '../../languages/types';
import { NoticeError } from '../../receipt/error';
import type { Request, SourceFile, Step } from '../../receipt/schema/request';
import { projectOf, type Settings } from '../../settings/settings';
import { LONGEST_TIMER_MS } from '../../settings/limits';
import type { Chain, Example } from '../types';

const EXAMPLE_CHARS = 1024 * 1024;

/** A chain as one request, with a step for each example. Each step gets the whole time limit for itself. */
export function requestFor(chain: Chain, settings: Settings): { request: Request; options: RunOptions } {
  const rows = languagesWith(settings.languages);
  /** The text of each file when the run starts, and as the page last showed it. */
  const [files, latest] = [new Map<string, string>(), new Map<string, string>()];
  const filesBefore: Record<number, SourceFile[]> = {};
  const given = chain.map((example) => example.files());
  const taken = new Set(given.flat().map(({ path }) => path));

  const steps = chain.map((example, index): Step => {
    const row = findLanguage(example.language, rows);
    const { text, statements } = sourceOf(example);
    const named = given[index] ?? [];
    checkSize([text, example.stdin, ...named.map((file) => file.text)]);
    const isNew = example.file !== undefined && !files.has(example.file);
    for (const { path, text } of named) {
      if (!files.has(path)) files.set(path, text);
      else if (latest.get(path) !== text) (filesBefore[index] ??= []).push({ path, text });
      latest.set(path, text);
    }
    const file = isNew && example.file ? example.file : freeName(example.file ?? usualName(example, row), taken);
    files.set(file, text);
    return { language: example.language, file, args: [], stdin: example.stdin, line: example.line, statements };
  });

  const { limits } = settings;
  return {
    request: {
      files: [...files].map(([path, text]) => ({ path, text })),
      steps,
      limits: { ...limits, timeoutMs: Math.min(limits.timeoutMs * steps.length, LONGEST_TIMER_MS) },
      variants: [{}],
      languages: customsUsed(steps, settings.languages),
      project: projectOf(settings),
    },
    options: {
      collect: false,
      mergeStatementStreams: true,
      stepTimeoutMs: steps.length > 1 ? limits.timeoutMs : undefined,
      filesBefore: Object.keys(filesBefore).length > 0 ? filesBefore : undefined,
    },
  };
}

/** A statement that is skipped keeps its place, so that each piece of the run belongs to the statement of its index. */
function sourceOf({ code, statements }: Example): Pick<Step, 'statements'> & { text: string } {
  if (!statements) return { text: code };
  const codes = statements.map((statement) => (statement.directives.includes('SKIP') ? 'pass' : statement.code));
  let next = 1;
  const starts = codes.map((typed) => {
    const start = next;
    next += typed.split('\n').length;
    return start;
  });
  return { text: codes.map((typed) => `${typed}\n`).join(''), statements: starts };
}

/** What a reader would type is in no file for them, so `ls` does not show it. */
function usualName({ code, statements }: Example, row: Language | undefined): string {
  return (statements || row?.isShell ? '.' : '') + (row?.fileFor(code) ?? 'main');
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
