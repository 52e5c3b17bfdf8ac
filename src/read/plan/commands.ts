// What each block of shell code is for: starting the report's own program, standing as a program, or neither.
import { kindOfShown } from '../classify/pasted';
import { withTurns } from '../classify/session';
import { type Classified, filesOf, type Reason, showsResult, type Shown } from '../classify/types';
import { LABEL_CHARS } from '../content/labels';
import { fileWordsIn, launchesIn } from '../content/launches';
import { clip } from '../content/lines';
import { baseName, isFileName, type Named, toWorkspacePath } from '../content/names';
import { isWork, type ShellCommand } from '../content/shell';
import { kindOf } from '../content/tags';
import { parseInfo } from '../markdown/info';
import type { Report } from '../report';
import type { Choice } from './choose';
import { needsOf } from './needs';
import { whyNotRun } from './shell-rules';
import { type Source, sourceNamed } from './sources';

/** One start of a program. */
export interface Launch {
  readonly source: Source;
  readonly args: string[];
  /** The file after `<`. */
  readonly input?: string;
  /** The block that asks for it, and what that block shows of it. */
  readonly by: Classified;
  readonly shown?: Shown;
}

/** What became of one block of shell code. */
export interface Commands {
  readonly by: Classified;
  /** Present when the block does not run itself. */
  readonly reason?: Reason;
  readonly launches: Launch[];
  /** The block as it runs, without install lines and questions for versions. */
  readonly script?: Classified;
  /** An unnamed block that it reads as a file. */
  readonly input?: { from: Classified; path: string };
  readonly standIns: Named[];
}

/** What a block's commands find. Earlier commands add to the sets, by the last names of the files. */
interface Workspace {
  all: Classified[];
  choice: Choice;
  /** The sources that a command could start. */
  programs: Source[];
  paths: string[];
  shown: Set<string>;
  made: Set<string>;
  /** The blocks that a command has given a name. */
  taken: Set<Classified>;
}

/** A block with more commands than this is a script, not a launch line. */
const MAX_LAUNCHES = 16;
/** The bug may come of these flags, which our own compile command would lose. */
const TUNED = /^g(?:cc|\+\+) .*(?<= )-(?:O[1-3sf]|[fm]\w)/;
const STANDARD = /^g(?:cc|\+\+) .*(?<= )-std=/;
const IDLE = /^(?:ls|cd \S+|chmod \+x \S+|echo \$\?)$/;
const MAY_BE_INPUT: (Reason | undefined)[] = ['data', 'fragment', 'noMain', 'excerpt', 'unknown'];
const IS_INPUT = /\b(?:(?:the|this|that|test) (?:file|input|code|source)|contents?)\b/i;

export function readCommands(all: Classified[], choice: Choice, sources: Source[], report: Report): Commands[] {
  const programs = sources.filter((source) => isOwnProgram(source) || source.text.startsWith('#!'));
  const paths = all.flatMap(filesOf).map(({ path }) => path);
  const workspace: Workspace = {
    all,
    choice,
    programs,
    paths,
    shown: new Set(paths.map(baseName)),
    made: new Set(),
    taken: new Set(),
  };
  return choice.running
    .filter(({ commands, path }) => commands && path === undefined)
    .map((by) => readBlock(by, workspace, report))
    .filter(({ by }) => !workspace.taken.has(by));
}

function isOwnProgram({ from, path }: Source): boolean {
  return !from.commands || path !== undefined;
}

function readBlock(by: Classified, workspace: Workspace, report: Report): Commands {
  const { programs, paths, shown, made, taken } = workspace;
  const none = { by, launches: [], standIns: [] };
  const commands = (by.commands ?? []).filter(({ role, code }) => isWork(role) && !IDLE.test(code));
  const isMade = (name: string): boolean => made.has(name) && !shown.has(name);
  const find = (file?: string): Source | undefined =>
    isMade(baseName(file ?? '')) ? undefined : sourceNamed(file, by, programs, report.languages);
  const hasCode = programs.some(isOwnProgram);
  const launches = hasCode ? plainLaunches(commands, by, find) : undefined;
  if (launches) return { ...none, launches, reason: 'launch' };

  const isMeant = by.forced === true || (report.deliberate && !isPasted(by, report));
  // Whoever types `/run` may mean a program that an earlier run left in the workspace.
  const project = isMeant || report.commanded ? undefined : report.project;
  const needs = needsOf(commands, (name) => shown.has(name) || made.has(name), project);
  const [first = ''] = needs.missing;
  const path = (!report.deliberate || by.turns) && isFileName(first) ? toWorkspacePath(first) : undefined;
  const from = path && (find(path)?.from ?? inputFor(path, by, workspace, report));
  const input = from && !taken.has(from) ? { from, path } : undefined;
  const usesShown = !!input || commands.some(({ code }) => fileWordsIn(code).some((word) => shown.has(word)));
  const clashes = needs.standIns.some((script) => paths.some((other) => other.startsWith(`${script.path}/`)));
  const around = {
    hasCode,
    hasFiles: shown.size > 0,
    usesShown,
    lacksFile: clashes || needs.missing.length > (input ? 1 : 0),
  };
  const reason = isMeant ? undefined : whyNotRun(by, around, report);
  for (const name of needs.made) made.add(name);
  if (reason) return { ...none, reason };
  if (input) {
    shown.add(baseName(input.path));
    taken.add(input.from);
  }
  const script = isMeant || by.text.startsWith('#!') ? by : withoutPreparation(by);
  return { ...none, script, input, standIns: needs.standIns };
}

/** A report may be nothing but a session from the reporter's terminal, with no tag or with their own prompt. */
function isPasted(one: Classified, { commanded }: Report): boolean {
  const hasOwnPrompt = !/^[ \t\xa0]{0,8}[$>%][ \xa0]/m.test(one.block.text);
  return showsResult(one) && !commanded && (!one.block.info || hasOwnPrompt);
}

/** The launches of a block that does nothing but compile and start the report's programs. */
function plainLaunches(
  commands: ShellCommand[],
  by: Classified,
  find: (file?: string) => Source | undefined,
): Launch[] | undefined {
  const isPlain = commands.length <= MAX_LAUNCHES && commands.every(({ role }) => role === 'launch');
  if (!isPlain || (commands.length === 0 && by.extras.length === 0)) return undefined;
  const flags = showsResult(by) ? [TUNED, STANDARD] : [TUNED];
  if (commands.some(({ code }) => flags.some((pattern) => pattern.test(clip(code))))) return undefined;
  const all = commands.flatMap(({ code, output }) => (launchesIn(code) ?? []).map((launch) => ({ ...launch, output })));
  const starts = all.filter(({ compiles }) => !compiles);
  // A block that only compiles may still show the compiler's error.
  const failed = all.filter(({ output }) => kindOfShown(output) === 'error').slice(0, 1);
  const launches = (starts.length > 0 ? starts : failed)
    .slice(0, MAX_LAUNCHES + 1)
    .map(({ file, args, input, output }) => {
      const source = find(file);
      const stance = by.label.wish ? 'expected' : 'actual';
      const shown: Shown | undefined = output ? { stance, kind: kindOfShown(output), text: output } : undefined;
      return source && { source, args, input, by, shown };
    });
  const found = launches.filter((launch) => launch !== undefined);
  return starts.length === 0 || (found.length === launches.length && found.length <= MAX_LAUNCHES) ? found : undefined;
}

/**
 * What a linter or a converter is given need not be a program. It is the nearest block above that fits the name, or the
 * next one if the words before that call it the input.
 */
function inputFor(path: string, by: Classified, { all, choice }: Workspace, report: Report): Classified | undefined {
  const kind = kindOf(path.slice(path.lastIndexOf('.') + 1), report.languages);
  const fits = (other: Classified): boolean => {
    const { part, text, tagged, number } = other;
    const reason = choice.leftOut.get(other) ?? other.reason;
    // A block of nothing but comments looks like a placeholder, and may be just what a linter trips on.
    const isComments = reason === 'placeholder' && tagged !== undefined && /^(?:#|\/\/)/.test(text);
    if (other.path !== undefined || !(part === 'stdin' || MAY_BE_INPUT.includes(reason) || isComments)) return false;
    const own = other.language ?? kindOf(parseInfo(other.block.info).tag, report.languages);
    return own === '' ? number === by.number - 1 && by.block.prose !== '' : own === kind;
  };
  const next = all[by.number];
  const isOffered = next && IS_INPUT.test(next.block.label.slice(-LABEL_CHARS)) && fits(next);
  return all.slice(0, by.number - 1).findLast(fits) ?? (isOffered ? next : undefined);
}

/** The network is closed, so an install line would only bury the result under its failure. Versions always differ. */
function withoutPreparation(one: Classified): Classified {
  const { commands = [], turns } = one;
  const work = commands.filter(({ role }) => isWork(role));
  if (turns) return withTurns(one, work);
  if (!commands.some(({ role }) => role === 'install')) return one;
  const kept = commands.map(({ role, code }) => (role === 'install' ? code.replace(/^/gm, '# ') : code));
  return { ...one, text: `${kept.join('\n')}\n` };
}
