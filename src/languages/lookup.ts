import { extname } from 'node:path';
import type { CustomLanguage, Request, Step } from '../receipt/schema/request';
import { UNBUFFERED, withPrelude } from './plans';
import { LANGUAGES } from './table';
import type { Language, LanguageName } from './types';

/** The table with the settings' languages merged in. A new language needs a `run` command to be one. */
export function languagesWith(custom: Record<string, CustomLanguage> = {}): Language[] {
  const builtIn = LANGUAGES.map((row) => customised(row, customFor(row, custom)));
  const added = Object.entries(custom)
    .filter(([name, { run }]) => run && !findLanguage(name, LANGUAGES))
    .map(([name, row]) => customised(blankRow(name, row.file ?? `main.${name.replace(/\W/g, '')}`), row));
  return [...builtIn, ...added];
}

/** A row by its name or one of its fence names, in any letter case. */
export function findLanguage<Row extends LanguageName>(nameOrFence: string, rows: readonly Row[]): Row | undefined {
  const wanted = nameOrFence.toLowerCase();
  return rows.find(({ name }) => name === wanted) ?? rows.find(({ fences }) => fences.includes(wanted));
}

/** What the settings say about a language, under its name or one of its fence names. */
export function customFor(row: LanguageName, custom: Record<string, CustomLanguage> = {}): CustomLanguage | undefined {
  const key = [row.name, ...row.fences].find((name) => Object.hasOwn(custom, name));
  return key === undefined ? undefined : custom[key];
}

/** The `languages` of a request: what the settings say about those of its steps, each under its row's own name. */
export function customsUsed(steps: Step[], custom: Record<string, CustomLanguage>): Request['languages'] {
  const used = languagesWith(custom)
    .filter(({ name }) => steps.some((step) => step.language === name))
    .flatMap((row) => {
      const own = withBasePrelude(row, custom);
      return own ? [[row.name, own] as const] : [];
    });
  return used.length > 0 ? Object.fromEntries(used) : undefined;
}

/** The request holds the prelude under each language that it serves, so an older request runs as it did. */
function withBasePrelude(row: Language, custom: Record<string, CustomLanguage>): CustomLanguage | undefined {
  const own = customFor(row, custom);
  const base = row.basedOn && !own?.run ? findLanguage(row.basedOn, LANGUAGES) : undefined;
  const prelude = base && customFor(base, custom)?.prelude;
  return prelude ? { prelude, ...own } : own;
}

function blankRow(name: string, file: string): Language {
  return {
    name,
    title: name,
    fences: [name],
    extensions: [extname(file).toLowerCase()].filter(Boolean),
    fileFor: () => file,
    plan: () => ({ run: [] }),
  };
}

function customised(row: Language, { file, compile, run, prelude }: CustomLanguage = {}): Language {
  const named = { ...row, prelude, ...(file && { fileFor: () => file }) };
  if (!compile && !run) return named;
  return {
    ...named,
    isCompiled: undefined,
    // Our drivers and echo belong to our own command.
    ...(run && { driver: undefined, mayEcho: undefined, takesImports: undefined }),
    async plan(input) {
      // A command names the usual file, but a second block or a named one has another.
      const usual = named.fileFor(input.code);
      const forStep = (command: string[]): string[] => command.map((word) => (word === usual ? input.step.file : word));
      if (!run) return { ...(await row.plan(input)), compile: compile && forStep(compile) };
      return { compile: compile && forStep(compile), run: [...UNBUFFERED, ...forStep(run)], files: withPrelude(input) };
    },
  };
}
