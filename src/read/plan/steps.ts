// The files and the steps of the chosen blocks.
import type { LanguageName } from '../../languages/types';
import { NoticeError } from '../../receipt/error';
import type { SourceFile, Step } from '../../receipt/schema/request';
import { type Classified, filesOf, type Reason } from '../classify/types';
import { fileWordsIn } from '../content/launches';
import { clip } from '../content/lines';
import { baseName } from '../content/names';
import { languageNamed } from '../language';
import type { Report } from '../report';
import { startLines } from '../transcripts/turns';
import { choose } from './choose';
import { type Commands, type Launch, readCommands } from './commands';
import { type Files, filesFor } from './files';
import { entriesAfter, entriesAmong, type Source, sourcesOf } from './sources';

export interface Planned {
  readonly step: Step;
  readonly source: Source;
  /** The number of the block after which its output would be shown. */
  readonly after: number;
  /** Every time that the report asks for it, as on two versions, or as seen and as expected. */
  readonly launches: Launch[];
}

export interface Plan {
  readonly files: SourceFile[];
  readonly planned: Planned[];
  /** The programs and transcripts that do not run. */
  readonly leftOut: ReadonlyMap<Classified, Reason>;
  /** The blocks with no name of their own that are written to a file, and do not run. */
  readonly named: ReadonlyMap<Classified, string>;
  readonly definitions: ReadonlyMap<Classified, Classified[]>;
}

const MAX_STEPS = 500;
const STARTS =
  /(?:^|[ |])(?:(?:python[\d.]*|node|ruby|perl|php|lua|bash|sh|source|sqlite3|gcc|g\+\+|go|rustc|javac?) |\.\/)/;

export function planOf(all: Classified[], report: Report): Plan {
  const choice = choose(all, report);
  const sources = sourcesOf(all, choice, report.languages);
  const commands = readCommands(all, choice, sources, report);
  const classes = choice.running.flatMap((one) => (one.language === 'java' && choice.definitions.get(one)) || []);
  const named = new Map([
    ...commands.flatMap(({ input }): [Classified, string][] => (input ? [[input.from, input.path]] : [])),
    ...classes.map((one): [Classified, string] => [one, classFile(one, report.languages)]),
  ]);
  const launches = sameTogether(launchesOf(sources, commands, choice.running, named, report));
  if (launches.length > MAX_STEPS) {
    throw new NoticeError(
      'too-large',
      `The text starts programs ${launches.length} times, and the most is ${MAX_STEPS}. Choose some with \`--block\`.`,
    );
  }
  const given = all.flatMap((one) => filesOf({ ...one, path: one.path ?? named.get(one) }));
  const started = launches.map(([{ source }]) => source);
  const files = filesFor([...given, ...commands.flatMap(({ standIns }) => standIns)], started, report.languages);
  const inputs = all.filter((one) => one.part === 'stdin' && !named.has(one));
  // Each stdin block is a case of the program above it, or of the first when none is above.
  const owners = inputs.map(({ number }) => launches.findLast(([launch]) => placeOf(launch) < number) ?? launches[0]);
  const casesOf = (same: Launch[]): Classified[] => inputs.filter((_, index) => owners[index] === same);
  const reasons = commands.flatMap(({ by, reason }): [Classified, Reason][] => (reason ? [[by, reason]] : []));
  return {
    files: [...files.texts].map(([path, text]) => ({ path, text })),
    planned: launches.flatMap((same) => stepsOf(same, casesOf(same), files)),
    leftOut: new Map([...choice.leftOut, ...reasons]),
    named,
    definitions: choice.definitions,
  };
}

/** One step, or one for each of several cases. */
function stepsOf(launches: [Launch, ...Launch[]], cases: Classified[], { texts, paths }: Files): Planned[] {
  const [{ source, args, input = '' }] = launches;
  const { language, path, from } = source;
  const stdin = cases[0]?.text ?? texts.get(input) ?? texts.get(baseName(input)) ?? '';
  const step: Step = { language, file: paths.get(source) ?? '', args, stdin, line: from.block.line };
  if (from.turns && path === undefined) step.statements = startLines(from.turns);
  if (cases.length <= 1) return [{ step, source, after: placeOf(launches[0]), launches }];
  return cases.map(({ text, number }) => ({ step: { ...step, stdin: text }, source, after: number, launches: [] }));
}

/** Every start of a program, in the report's order: those that launch lines ask for, and the rest as they stand. */
function launchesOf(
  sources: Source[],
  commands: Commands[],
  running: Classified[],
  named: ReadonlyMap<Classified, string>,
  report: Report,
): Launch[] {
  const launched = commands.flatMap(({ launches }) => launches);
  // A tool or an interpreter that is given a file does with it what the report wants. `cat` or `wc` only looks at it.
  const typed = commands.flatMap(({ script }) => script?.commands ?? []);
  const driving = typed.filter(({ role, code }) => role !== 'common' || STARTS.test(clip(code)));
  const words = new Set(driving.flatMap(({ code }) => fileWordsIn(code)));
  const isDriven = ({ path }: Source): boolean => path !== undefined && words.has(baseName(path));
  const isStarted = launched.some(({ source }) => source.path !== undefined) || sources.some(isDriven);
  const last = commands.at(-1)?.by.number ?? 0;
  const entries = (
    isStarted ? entriesAfter(last, sources, running) : entriesAmong(sources, running, report.text)
  ).filter((source) => !isDriven(source));
  const unnamed = sources.filter(({ path, from }) => path === undefined && !from.commands && !named.has(from));
  const scripts = commands.flatMap(({ script }) =>
    script ? [{ from: script, language: script.language ?? '', text: script.text }] : [],
  );
  const taken = new Set(launched.map(({ source }) => source.path ?? source.from.number));
  const plain = [...entries, ...unnamed, ...scripts]
    .filter((source: Source) => !taken.has(source.path ?? source.from.number))
    .map((source) => ({ source, args: [], by: source.from }));
  return [...plain, ...launched].sort((a, b) => placeOf(a) - placeOf(b));
}

/** An unnamed block runs where it stands, since later ones may build on it. A file runs where it is launched. */
function placeOf({ source, by }: Launch): number {
  return source.path === undefined ? source.from.number : by.number;
}

function sameTogether(launches: Launch[]): [Launch, ...Launch[]][] {
  const byKey = new Map<string, [Launch, ...Launch[]]>();
  for (const launch of launches) {
    const key = JSON.stringify([launch.source.from.number, launch.source.path, launch.args, launch.input]);
    if (!byKey.get(key)?.push(launch)) byKey.set(key, [launch]);
  }
  return [...byKey.values()];
}

function classFile({ text, number }: Classified, languages: readonly LanguageName[]): string {
  const name = languageNamed('java', languages)?.fileFor(text) ?? '';
  return name === 'Main.java' ? `Block${number}.java` : name;
}
