import { basename, dirname } from 'node:path';
import { NoticeError, quoted } from '../../receipt/error';
import { isWithin } from './files';
import { installedPrograms, programsOnPath } from './programs';
import { placeOf } from './roots';
import { versionOf } from './version';
import { findLanguage } from '../lookup';
import { LANGUAGES } from '../table';
import type { Language, Tool, Toolchain, Toolchains } from '../types';

type Row = Language & { tool: Tool };

const ROWS = LANGUAGES.filter((row): row is Row => row.tool !== undefined);

/** A language's name and a version only choose among what the table finds, so a hostile one can name no path. */
export function openToolchains(env: NodeJS.ProcessEnv): Toolchains {
  const describe = remembered(async (row: Row, executable: string): Promise<Toolchain | undefined> => {
    const { title = row.title, homeVariable } = row.tool;
    const version = await versionOf(executable, row.tool, env);
    if (version === undefined) return undefined;
    const home = homeVariable ? { [homeVariable]: dirname(dirname(executable)) } : {};
    const place = placeOf(executable, env);
    return { language: row.name, title, version, ...place, env: { ...home, ...libraryPath(place, env) } };
  });

  /** The newest first. */
  const all = remembered(async (row: Row): Promise<Toolchain[]> => {
    const found = await Promise.all(installedPrograms(row.tool, env).map((program) => describe(row, program)));
    return found
      .filter((toolchain) => toolchain !== undefined)
      .sort((a, b) => b.version.localeCompare(a.version, 'en', { numeric: true }));
  });

  const usual = remembered(async (row: Row): Promise<Toolchain | undefined> => {
    for (const program of programsOnPath(row.tool, env)) {
      const toolchain = await describe(row, program);
      if (toolchain) return toolchain;
    }
    return (await all(row))[0];
  });

  return {
    async find(language, version) {
      const row = findLanguage(language, ROWS);
      if (!row) throw new NoticeError('missing-toolchain', `No toolchain is known for ${quoted(language)}.`);
      const fits = (toolchain?: Toolchain): boolean => !!toolchain && (!version || isVersion(toolchain, version));
      const first = await usual(row);
      const toolchain = fits(first) ? first : (await all(row)).find(fits);
      if (!toolchain) throw missing(row, version, await all(row));
      return toolchain;
    },

    async providing(commands) {
      const wanted = ROWS.filter(
        ({ tool }, index) =>
          [...tool.commands, ...(tool.brings ?? [])].some((command) => commands.includes(command)) &&
          ROWS.findIndex((row) => row.tool.commands === tool.commands) === index,
      );
      return (await Promise.all(wanted.map((row) => usual(row)))).filter((toolchain) => toolchain !== undefined);
    },

    named(command) {
      if (command !== basename(command)) return undefined;
      const [program] = programsOnPath({ commands: [command] }, env);
      return program === undefined ? undefined : placeOf(program, env, false);
    },
  };
}

/** A setup step that unpacks a toolchain where it was not built for points the loader at its libraries. */
function libraryPath({ roots }: Pick<Toolchain, 'roots'>, env: NodeJS.ProcessEnv): Toolchain['env'] {
  const own = (env.LD_LIBRARY_PATH ?? '').split(':').filter((folder) => roots.some((root) => isWithin(folder, root)));
  return own.length > 0 ? { LD_LIBRARY_PATH: own.join(':') } : {};
}

/** `3.12` means any 3.12.x. */
function isVersion({ version }: Toolchain, wanted: string): boolean {
  const prefix = wanted.toLowerCase().replace(/^v|\.x$/g, '');
  return version === prefix || version.startsWith(`${prefix}.`);
}

function missing({ title, tool }: Row, version: string | undefined, installed: Toolchain[]): NoticeError {
  const versions = [...new Set(installed.map((toolchain) => toolchain.version))].filter(Boolean);
  const name = tool.title ?? title;
  return new NoticeError(
    'missing-toolchain',
    `${name}${version ? ` ${quoted(version)}` : ''} is not installed here` +
      `${versions.length > 0 ? `, only ${versions.join(', ')}` : ''}. ` +
      `Install it, or in a workflow add the step \`${tool.setup}\`${version ? ' with that version' : ''} ` +
      'before echo-sandbox, in each job that runs code.',
  );
}

function remembered<Rest extends string[], Value>(
  compute: (row: Row, ...rest: Rest) => Value,
): (row: Row, ...rest: Rest) => Value {
  const known = new Map<string, Value>();
  return (row, ...rest) => {
    const key = [row.name, ...rest].join('\0');
    const value = known.get(key) ?? compute(row, ...rest);
    known.set(key, value);
    return value;
  };
}
