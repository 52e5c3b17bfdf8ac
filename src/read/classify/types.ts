import type { BlockReading, Claim } from '../../receipt/schema/reading';
import type { Block } from '../markdown/blocks';
import type { Label } from '../content/labels';
import type { Line } from '../content/lines';
import type { Named } from '../content/names';
import type { ShellCommand } from '../content/shell';
import type { Tag } from '../content/tags';
import type { Report } from '../report';
import type { Turn } from '../transcripts/turns';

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
  remote: 'commands for a server or the network',
  othersTool: "a command that does not seem to be this project's",
  ownVariable: 'needs a variable that the report does not set',
  ownState: 'a command whose input the report does not show',
  lacksFile: 'needs a file that the report does not show',
  othersOutput: 'the output of something that did not run',
} as const;

export type Reason = keyof typeof REASONS;
export type Shown = Pick<Claim, 'stance' | 'kind' | 'text'>;

/** What a block holds. Whether a program or a transcript also runs is for the plan to say. */
export type Classified = Readonly<{
  block: Block;
  /** From 1, so in the list of all blocks it is the index of the next. */
  number: number;
  label: Label;
  part: BlockReading['part'];
  reason?: Reason;
  language?: string;
  /** The fence's tag, when it names a language: one of ours, or one that we lack. */
  tagged?: string;
  /** Without prompts, and without any output that was pasted beneath the code. */
  text: string;
  /** Its file name, if the report gives one. */
  path?: string;
  /** Further files that it holds. */
  extras: Named[];
  /** For a transcript. */
  turns?: Turn[];
  /** For a shell script or a shell transcript. */
  commands?: ShellCommand[];
  /** The output or error that it is, or that stands beneath its program. */
  shown?: Shown;
  installs: string[];
  /** `--block` or the info string says that it runs, whatever it looks like. */
  forced?: boolean;
  /** It does more than define things. */
  acts?: boolean;
}>;

/** What classifying one block goes by. */
export interface Evidence extends Report {
  tag: Tag;
  label: Label;
  lines: Line[];
  forced: boolean;
}

export function isRunnable({ part }: Classified): boolean {
  return part === 'program' || part === 'transcript';
}

/** Runnable and not shell, which in a report is more often about the program than the program itself. */
export function isCode(one: Classified): boolean {
  return isRunnable(one) && !one.commands;
}

export function showsResult({ shown, turns }: Classified): boolean {
  return shown !== undefined || turns?.some(({ output }) => output !== '') === true;
}

export function filesOf({ path, text, extras }: Classified): Named[] {
  return path === undefined ? extras : [{ path, text }, ...extras];
}

export function leaveOut(base: Classified, reason: Reason): Classified {
  return { ...base, part: 'none', reason };
}
