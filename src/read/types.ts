import type { LanguageName } from '../languages/types';
import type { Reading } from '../receipt/schema/reading';
import type { SourceFile, Step } from '../receipt/schema/request';
import type { Options } from '../settings/options';

/** A `/run` line. A first bare word has gone into `options.language` or `link`. */
export interface Command {
  options: Options;
  /** As typed: a URL, or `#12`. */
  link?: string;
  /** For the program. */
  args: string[];
  passed: Reading['passed'];
}

export interface ReadOptions {
  languages: readonly LanguageName[];
  /** From the command: a row's name or one of its fence names. */
  language?: string;
  /** From `--block`. */
  blocks?: number[];
  /** `OWNER/NAME`, by which the project's own commands and modules are known. */
  repository?: string;
  /** The repository's main language as GitHub names it, which decides only where nothing else does. */
  repositoryLanguage?: string;
  /** The title of the issue whose body the text is. */
  title?: string;
  /** The run has `--net` or `--use`, so a command may well be meant to reach a host. */
  online?: boolean;
  /** Read the blocks inside quotes, in place of the text's own. */
  quoted?: boolean;
}

/** A block of code that does not run, without prompts or output. */
export interface UnusedCode {
  number: number;
  line: number;
  language: string;
  text: string;
}

/** What a text asks to be run. */
export interface Program extends Pick<Reading, 'blocks' | 'claims' | 'conditions' | 'installs'> {
  files: SourceFile[];
  steps: Step[];
  unusedCode: UnusedCode[];
}
