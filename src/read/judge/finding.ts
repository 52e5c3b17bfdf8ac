import type { LanguageName } from '../../languages/types';
import type { BlockReading, Claim } from '../../receipt/schema/reading';
import type { Block } from '../blocks';
import type { Label } from '../content/labels';
import type { Line } from '../content/lines';
import type { Named } from '../content/names';
import type { ShellCommand } from '../content/shell';
import { kindOf, type Tag } from '../content/tags';
import { parseInfo } from '../info';

/** Why a block is left out, as the reply says it. */
export const REASONS = {
  skip: 'marked skip',
  unmarked: 'another block is marked run',
  unchosen: 'not chosen',
  otherLanguage: 'in another language',
  foreign: 'a language that does not run here',
  empty: 'empty',
  placeholder: 'a placeholder',
  log: 'a log',
  diff: 'a diff',
  versions: 'version information',
  data: 'data or configuration',
  prose: 'prose',
  unknown: 'not recognised as code',
  noLanguage: 'code in no clear language',
  excerpt: 'an excerpt of other code',
  fragment: 'a fragment',
  noMain: 'a fragment with no main function',
  elided: 'code with parts left out',
  proposal: 'a proposal',
  wish: 'what was expected',
  indented: 'indented text',
  repeat: 'the same as an earlier block',
  install: 'an install line',
  launch: 'the launch line',
  setup: "steps for the reporter's machine",
  beside: 'commands beside the program',
  interactive: 'needs someone at a terminal',
  profile: "a shell's settings",
  remote: 'commands for a server or the network',
  othersTool: "a command that does not seem to be this project's",
  ownVariable: 'needs a variable that the report does not set',
  ownState: 'a command whose input the report does not show',
  lacksFile: 'needs a file that the report does not show',
  othersOutput: 'the output of something that did not run',
} as const;

export type Reason = keyof typeof REASONS;
export type Shown = Pick<Claim, 'stance' | 'kind' | 'text'>;

/** What one block turned out to be. Judging fills it in from the block alone, and planning revises it. */
export interface Finding {
  block: Block;
  number: number;
  part: BlockReading['part'];
  reason?: Reason;
  language?: string;
  /** The fence's tag, when it names a language: one of ours, or one that we lack. */
  tagged?: string;
  /** What is written to its file. */
  text: string;
  /** Its own name, if the report gives one. */
  path?: string;
  /** The file that its step starts. */
  file?: string;
  /** Further files that it holds. */
  extras: Named[];
  /** The earlier blocks whose names it uses. But for Java's, they stand at the start of `text`. */
  joined?: Finding[];
  /** The earlier block with the same code, which runs in its place. */
  repeats?: Finding;
  /** For a transcript, the line of `text` on which each statement starts. */
  statements?: number[];
  /** For shell code. */
  commands?: ShellCommand[];
  /** The output or error that it shows. */
  shown?: Shown;
  installs: string[];
  /** The info string or the command says that it runs, so nothing overrules that. */
  settled?: boolean;
  /** Why this program should run only when the report has no better one. */
  doubt?: Reason;
  /** It does more than define things. */
  acts?: boolean;
  /** Why shell code should not run, unless it only launches a program of the report. */
  flaw?: Reason;
}

/** What is known of the report as a whole. */
export interface Setting {
  languages: readonly LanguageName[];
  /** From the command. */
  language?: string;
  /** The languages of the report's other blocks, of the repository and of the report's words, in that order. */
  usual: string[];
  /** The blocks were written to be run, not as parts of a story, so their tags mean what they say. */
  deliberate: boolean;
  /** The text holds a `/run`, so its writer means something in it to run. */
  commanded: boolean;
  online: boolean;
  namesSyntaxError: boolean;
  /** The files that its sentences say to start. */
  launched: string[];
  /** The words of the repository's name. */
  project: string[];
  /** Ours or not, under our name for it if we have one. */
  repositoryLanguage?: string;
}

export interface Evidence extends Setting {
  tag: Tag;
  label: Label;
  lines: Line[];
  /** `--block` or the info string says that it runs, whatever it looks like. */
  forced: boolean;
}

export function runs({ part }: Finding): boolean {
  return part === 'program' || part === 'transcript';
}

/** Code that runs and is not shell, which in a report is more often about the program than the program itself. */
export function runsCode(finding: Finding): boolean {
  return runs(finding) && !finding.commands;
}

/** Left out, yet it may be the program: `--block` and a language would settle that. */
export function isUnclear({ part, reason, language }: Finding): boolean {
  return part === 'none' && (reason === 'unknown' || reason === 'noLanguage' || (!!language && reason !== 'install'));
}

/** The files that a report shows. */
export function pathsIn(findings: Finding[]): string[] {
  return findings.flatMap(({ path, extras }) => [path ?? [], extras.map((file) => file.path)].flat());
}

/** The kind of file that a block could become, and empty if nothing says. Undefined when it has a name, or is typed. */
export function freeKindOf(finding: Finding, languages: readonly LanguageName[]): string | undefined {
  const { path, commands, statements, language, block, text } = finding;
  if (path !== undefined || statements) return undefined;
  if (commands) return text.startsWith('#!') ? 'sh' : undefined;
  return language ?? kindOf(parseInfo(block.info).tag, languages);
}

/** A shell session whose prompt names the reporter's machine or folder, or is otherwise their own. */
export function hasOwnPrompt({ commands, statements, block }: Finding): boolean {
  return !!commands && !!statements && !/^[ \t\xa0]{0,8}[$>%][ \xa0]/m.test(block.text);
}

export function leaveOut(finding: Finding, reason: Reason): Finding {
  return Object.assign(finding, { part: 'none', reason });
}

/** Takes a block out of the running. The files that it names are still written, since others may use them. */
export function standDown(finding: Finding, reason: Reason): void {
  leaveOut(finding, reason);
  if (finding.path !== undefined || finding.extras.length > 0) finding.part = 'file';
}

export function reinstate(finding: Finding): void {
  finding.part = finding.statements ? 'transcript' : 'program';
}
