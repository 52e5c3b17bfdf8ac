import type { BlockReading, Reading } from '../receipt/schema/reading';
import type { Limits, Packages, Request, SourceFile, Step, Variant } from '../receipt/schema/request';
import { LIMITS } from '../settings/limits';
import { type Block, code, joined, type Line, line, list, listing, say, series, table } from './format/document';
import { setupCommands } from './reply/setup';
import { fullCommit, type View } from './view';

const ORIGINS: Record<Reading['from'], string> = {
  comment: 'the comment',
  link: 'the linked comment or issue',
  quote: 'the quoted text',
  body: 'the body of the issue or pull request',
  file: 'the file',
};

const PARTS: Record<BlockReading['part'], string> = {
  program: 'program',
  file: 'file',
  transcript: 'transcript',
  stdin: 'input',
  output: 'claimed output',
  error: 'claimed error',
  none: 'left out',
};

/** All of a request: `verify` shows this before it asks, so nothing that would run may be missing. */
export function describeRequest(
  request: Request,
  reading: Reading | undefined,
  view: View,
  more: Line[] = [],
): Block[] {
  const blocks = reading?.blocks ?? [];
  return [
    ...(reading && blocks.length > 0 ? [say`The code is from ${ORIGINS[reading.from]}.`] : []),
    ...(blocks.length > 1 ? [blockTable(blocks)] : []),
    ...(request.earlier ?? []).flatMap((turn, index) => sources(turn, `Earlier turn ${index + 1}, `)),
    ...sources(request, ''),
    ...Object.entries(request.languages ?? {}).flatMap(([language, { prelude }]) =>
      prelude ? [say`The prelude for ${code(language)}:`, listing(prelude, language)] : [],
    ),
    ...setupCommands(request),
    ...list([...conditions(request, view), ...more]),
  ];
}

export function blockTable(blocks: BlockReading[]): Block {
  const rows = blocks.map(({ number, line: at, part, language, file, reason, preview }) => [
    `${number}`,
    `${at}`,
    joined([PARTS[part], reason ?? (file ? code(file) : language)], ': '),
    preview ? code(preview) : '',
  ]);
  return table(['Block', 'Line', 'Read as', 'Starts with'], rows);
}

function sources({ files, steps }: { files: SourceFile[]; steps: Step[] }, prefix: string): Block[] {
  const languages = new Map(steps.map((step) => [step.file, step.language]));
  return [
    ...files.flatMap(({ path, text }) => [say`${prefix}${code(path)}:`, listing(text, languages.get(path))]),
    ...steps.flatMap(({ stdin }, index) => (stdin ? [say`${prefix}stdin of step ${index + 1}:`, listing(stdin)] : [])),
  ];
}

function conditions(request: Request, view: View): Line[] {
  const { steps, limits, variants, languages = {}, project, packages, network, credentials, earlier = [] } = request;
  const commands = Object.entries(languages).flatMap(([language, { compile, run }]) =>
    [compile, run].flatMap((words) => (words ? [line`Command for ${code(language)}: ${code(shellWords(words))}`] : [])),
  );
  const named = variants.map((variant) => describeVariant(variant, view)).filter((words) => words.length > 0);
  return [
    ...earlier.map((turn, index) => line`Earlier turn ${index + 1}: ${joined(turn.steps.map(describeStep), ', ')}`),
    line`${steps.length === 1 ? 'Step' : 'Steps'}: ${joined(steps.map(describeStep), ', ')}`,
    ...commands,
    named.length > 0 && line`Against: ${joined(named, '; ')}`,
    !!project?.network.length && line`Network for setup: ${joined(project.network.map(code), ', ')}`,
    packages && line`Packages: ${packageNames(packages)}`,
    credentials && line`Credentials: ${series(credentials.map(({ name }) => code(name)))}`,
    request.timeZone !== undefined && line`Time zone: ${code(request.timeZone)}`,
    line`Network: ${network?.length ? joined(network.map(code), ', ') : 'none'}`,
    line`Limits: ${describeLimits(limits)}`,
  ].filter((item) => !!item);
}

function describeStep({ language, file, args, statements }: Step): Line {
  return line`${code(shellWords([file, ...args]))} (${language}${statements ? ' transcript' : ''})`;
}

function describeVariant({ label, toolchain, commit, workTree }: Variant, view: View): Line {
  const version = toolchain && code(`${toolchain.language}@${toolchain.version}`);
  return joined(
    [
      label && label !== commit && code(label),
      commit && fullCommit(commit, view),
      workTree && 'the work tree',
      version,
    ],
    ' ',
  );
}

export function packageNames({ python = [], npm = [] }: Packages): Line {
  return joined([...python, ...npm].map(code), ', ');
}

function describeLimits(limits: Limits): string {
  return LIMITS.map(({ name, key, unit }) => `${name} ${unit.format(limits[key])}`).join(', ');
}

/** As a shell would need them typed. A `#` starts a comment only at the start of a word. */
export function shellWords(words: string[]): string {
  const quote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;
  return words.map((word) => (/^(?!#)[\w@%+=:,./#-]+$/.test(word) ? word : quote(word))).join(' ');
}
