import { customsUsed, findLanguage, languagesWith } from '../languages/lookup';
import type { LanguageName } from '../languages/types';
import { timeZoneStated, versionNamed } from '../read/form';
import { NoticeError, quoted } from '../receipt/error';
import type { Packages, Request, Step, Variant } from '../receipt/schema/request';
import type { Options } from '../settings/options';
import { projectOf, type Settings } from '../settings/settings';
import { resolveAccess } from './access';
import { findCode } from './code';
import { resolveCommits } from './commits';
import { continued } from './continue';
import { checkConflicts, permittedOptions } from './rights';
import type { Ask, Lookups, Resolved } from './types';

/** A command as a Request. The refusals that need no look-up come first. */
export async function resolve(ask: Ask, lookups: Lookups, settings: Settings): Promise<Resolved> {
  const options = permittedOptions(ask, settings);
  checkConflicts(options);
  const access = resolveAccess(options, settings);
  const languages = languagesWith(settings.languages);
  const toolchains = toolchainVariants(options, languages);
  checkVariantCount(toolchains.length * (options.refs?.length ?? 1), ask, settings);

  const { program, from, text, title } = await findCode(ask, options, lookups, languages);
  const { files, steps, unusedCode, ...understood } = program;
  const commits = await resolveCommits(options, lookups, settings);
  checkVariantCount(toolchains.length * commits.variants.length, ask, settings);

  const fresh: Request = {
    files,
    steps: steps.map((step) => ({ ...step, args: [...step.args, ...ask.command.args.map(asArgument)] })),
    limits: { ...settings.limits, ...options.limits },
    variants: toolchains.flatMap((toolchain) => commits.variants.map((commit) => ({ ...toolchain, ...commit }))),
    languages: customsUsed(steps, settings.languages),
    timeZone: options.timeZone ?? timeZoneStated(text),
    project: projectOf(settings, lookups.repository),
    packages: await resolvePackages(options, steps),
    ...access,
  };
  const request = options.continue ? await continued(fresh, lookups) : fresh;
  if (ask.requestChars) await checkSize(request, ask.requestChars);
  const reading = { from, ...understood, passed: ask.command.passed };
  const version =
    settings.project && versionNamed(`${text}\n${title ?? ''}`, lookups.repository ?? lookups.checkoutName ?? '');
  const report = { unusedCode, text: `${title ?? ''}\n${text}`, version, createdAt: lookups.createdAt };
  return { request, reading, options, range: commits.range, ...report };
}

function toolchainVariants({ language, versions }: Options, languages: readonly LanguageName[]): Variant[] {
  if (language === undefined) return [{}];
  const row = findLanguage(language, languages);
  if (!row) {
    const known = languages.map(({ name }) => name).join(', ');
    throw new NoticeError(
      'unknown-language',
      `${quoted(language)} is not a language that runs here. Use one of ${known}, or add it under \`languages\` in the settings.`,
    );
  }
  return versions?.map((version) => ({ toolchain: { language: row.name, version } })) ?? [{}];
}

function checkVariantCount(count: number, { command: { options }, typed }: Ask, { maxVariants }: Settings): void {
  const allTyped = typed !== undefined && !options.versions && !options.refs;
  if (count <= maxVariants || allTyped) return;
  throw new NoticeError(
    'bad-limit',
    `That makes ${count} runs, over the ceiling of ${maxVariants}. ` +
      'Name fewer versions or refs, or raise `ceilings.variants` in the settings.',
  );
}

function asArgument(word: string): string {
  return word.toWellFormed().replaceAll('\0', '\uFFFD');
}

async function resolvePackages({ packages }: Options, steps: Step[]): Promise<Packages | undefined> {
  if (!packages) return undefined;
  const { parsePackages } = await import('../project/packages/spec');
  return parsePackages(packages, [...new Set(steps.map((step) => step.language))]);
}

async function checkSize(request: Request, chars: number): Promise<void> {
  const { pack } = await import('../receipt/pack');
  if (pack(request, chars).length <= chars) return;
  const advice = request.earlier
    ? 'Leave out `--continue` to start a new chain'
    : 'Shorten it, pick blocks with `--block`';
  throw new NoticeError(
    'too-large',
    `That is too much code: it must pack into ${chars} characters, about 90 KiB of ordinary code. ` +
      `${advice}, or use the command line, which takes 1 MiB.`,
  );
}
