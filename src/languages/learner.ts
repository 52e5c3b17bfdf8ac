import type { SourceFile } from '../receipt/schema/request';

/** What a learner is told. */
export interface Question {
  language: string;
  /** The prelude, and then each program or statement of a transcript, in order. */
  pieces: string[];
  /** The names that a run was seen to lack. A learner looks for the others itself where it can. */
  missing: string[];
  /** Names that the reported error is about, which must stay missing. */
  claimed: string[];
  /** What the project and the packages of `--with` are called. */
  packages: string[];
  /** What the compiler said on the first variant. */
  log: string;
  /** The project's checkout. */
  tree?: string;
  /** The report's words, which may name a plugin. */
  report: string;
  /** For Node: modules whose path may lack its ending. If there are any, the answer is only about them. */
  paths: string[];
}

export interface Learned {
  name: string;
  /** The statement that supplies it. */
  text: string;
  /** The package to install, when the statement cannot work without. */
  package?: string;
}

/** How a learner looks at the project and the toolchain, from inside a sandbox on the first variant. */
export interface Probe {
  /** Has the command run the first file with the path of `input`, as JSON. It prints each `Learned` as a line of JSON. */
  program(command: string, files: [SourceFile, ...SourceFile[]], input: object): Promise<Learned[]>;
  /** Runs a shell script, and gives the words of each line that it prints. `$1` is the checkout, or empty. */
  script(text: string, args: string[]): Promise<string[][]>;
}

/** Finds the imports that a snippet of one language lacks. */
export interface Learner {
  learn(question: Question, probe: Probe): Learned[] | Promise<Learned[]>;
  /** The project can make a probe print anything, so a statement is taken only in this form. */
  statement: Pick<RegExp, 'test'>;
}

/** What the first group of a pattern matches in a text, each once. */
export function foundIn(text: string, pattern: RegExp): string[] {
  return [...new Set([...text.matchAll(pattern)].flatMap(([, ...groups]) => groups.find(Boolean) ?? []))].slice(0, 100);
}

/** Where the likeliest of several imports for a name comes first. */
export function firstForEachName(all: Learned[]): Learned[] {
  return [...new Map(all.toReversed().map((one) => [one.name, one])).values()].reverse();
}
