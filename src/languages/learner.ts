import type { SourceFile } from '../receipt/schema/request';

/** What a learner is told, as a JSON file whose path is its last argument. */
export interface Question {
  /** The prelude, and then each program or statement of a transcript, in order. */
  pieces: string[];
  /** The names that a run was seen to lack. A learner looks for the others itself where it can. */
  missing: string[];
  /** Names that the reported error is about, which must stay missing. */
  claimed: string[];
  /** What the project and the packages of `--with` are called. */
  packages: string[];
  /** The project's checkout. */
  tree?: string;
  /** The report's words, which may name a plugin. */
  report: string;
  /** For Node: modules whose path may lack its ending. If there are any, the answer is only about them. */
  paths: string[];
}

/**
 * A program that runs in the sandbox, beside the project, and finds the imports that a snippet lacks. It prints one
 * line of JSON for each: the `name`, the `text` of the statement, and the `package` to install if that is not there.
 */
export interface Learner {
  files: [SourceFile, ...SourceFile[]];
  /** Absent: the first file is a program in the snippet's own language. */
  run?: string[];
  /** More for the question, from a parser that the sandbox does not have. */
  analyse?(pieces: string[], language: string): object;
  /** The project's code can make a learner print anything, so a statement is taken only in this form. */
  statement: RegExp;
}
