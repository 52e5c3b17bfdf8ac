import { customFor, findLanguage, languagesWith } from '../../languages/lookup';
import type { Language, Placed, Toolchain, Toolchains } from '../../languages/types';
import { NoticeError, quoted } from '../../receipt/error';
import type { Request, Variant } from '../../receipt/schema/request';
import { mentionsIn, scriptsOf } from './commands';
import type { Context } from '../context';
import { turnsOf } from '../turns';

/** What the steps of one language run with. */
export interface Tools {
  row: Language;
  prelude?: string;
  /** The row's own toolchain. */
  own?: Toolchain;
  /** That one, and those of the other commands that its steps start. */
  all: Toolchain[];
  /** Programs that only the settings know. */
  named: (Placed & { command: string })[];
}

/** By each name that the request's steps give as their language. A missing toolchain stops a run before it starts. */
export async function toolsFor(
  request: Request,
  { toolchain: asked }: Variant,
  context: Context,
  preferred: Record<string, string> = {},
): Promise<Map<string, Tools>> {
  const { toolchains } = context;
  const rows = languagesWith(request.languages);
  const turns = turnsOf(request);

  function choose(language: string, mentioned?: string): Promise<Toolchain> {
    const isAsked = asked && findLanguage(asked.language, rows)?.name === language;
    return isAsked
      ? toolchains.find(language, asked.version)
      : nearest(toolchains, language, preferred[language] ?? mentioned);
  }

  async function toolsOf(name: string): Promise<Tools> {
    const row = findLanguage(name, rows);
    if (!row) {
      const message = `${quoted(name)} is not a language that runs here. Add it under \`languages\` in the settings.`;
      throw new NoticeError('unknown-language', message);
    }
    const { prelude, compile = [], run = [] } = customFor(row, request.languages) ?? {};
    const scripts = row.isShell ? [prelude ?? '', ...turns.flatMap(scriptsOf)] : [];
    const mentions = mentionsIn([...compile, ...run, ...scripts].join('\n'));
    const started = await toolchains.providing(mentions.map(({ command }) => command));

    const languages = new Set([
      ...(row.tool && run.length === 0 ? [row.name] : []),
      ...started.map(({ language }) => language).filter((language) => !findLanguage(language, rows)?.isShell),
    ]);
    const versionOf = (language: string): string | undefined =>
      mentions.find(({ command, version }) => version && findLanguage(language, rows)?.tool?.commands.includes(command))
        ?.version;
    const all = await Promise.all([...languages].map((language) => choose(language, versionOf(language))));
    const programs = [compile[0], run[0]].filter((command) => command !== undefined);
    const unknown = programs.filter((command) => !all.some((one) => provides(one, command, rows)));
    return {
      row,
      prelude: prelude?.replaceAll('\r\n', '\n') || undefined,
      own: all.find(({ language }) => language === row.name),
      all,
      named: unknown.flatMap((command) => namedProgram(command, row, request, context)),
    };
  }

  const names = new Set(turns.flatMap(({ steps }) => steps.map(({ language }) => language)));
  return new Map(await Promise.all([...names].map(async (name) => [name, await toolsOf(name)] as const)));
}

/** That very version, or else one of its series, or else the usual one. */
async function nearest(toolchains: Toolchains, language: string, version?: string): Promise<Toolchain> {
  for (const near of version ? [version, version.split('.', 2).join('.')] : []) {
    const toolchain = await toolchains.find(language, near).catch(() => undefined);
    if (toolchain) return toolchain;
  }
  const usual = await toolchains.find(language);
  return version ? toolchains.find(language, version.replace(/\..*/, '')).catch(() => usual) : usual;
}

function provides({ language }: Toolchain, command: string, rows: Language[]): boolean {
  const { commands = [], brings = [] } = findLanguage(language, rows)?.tool ?? {};
  return commands.includes(command) || brings.includes(command);
}

/** Only a command that this machine's settings also give can bring a folder into the sandbox. */
function namedProgram(command: string, row: Language, request: Request, context: Context): Tools['named'] {
  if (command.includes('/')) return [];
  const ours = context.settings.untrusted ? undefined : customFor(row, context.settings.languages);
  const program = context.toolchains.named(command);
  if (program && (ours?.run?.[0] === command || ours?.compile?.[0] === command)) return [{ ...program, command }];
  // The system's programs are always inside, and a project or a package may bring more.
  if (program?.roots.length === 0 || request.project || request.packages) return [];
  throw new NoticeError(
    'missing-toolchain',
    `${quoted(row.name)} needs the command ${quoted(command)}, which is not available here. ` +
      'Install it in a step before echo-sandbox, and name it under `languages` in the settings.',
  );
}
