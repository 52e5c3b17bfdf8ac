import type { Claim } from '../../receipt/schema/reading';
import type { StepResult } from '../../receipt/schema/run';

export type ProgramError = NonNullable<StepResult['error']>;
export type ErrorFinder = (text: string, language?: string) => ProgramError | undefined;

export interface Comparison {
  claim: Claim;
  about: 'output' | 'error';
  /** `same-kind`: an error of that kind with another message. `same-start`: one side is too long to be held whole. */
  match: 'same' | 'same-kind' | 'same-start' | 'different';
  /** The two sides as they were compared. `found` is empty when the run gave nothing of the sort. */
  claimed: string;
  found: string;
}

/** What the steps that a claim is about gave. */
export interface Observed {
  language?: string;
  /** As `comparableLines` gives them. */
  stdout: string[];
  stderr: string[];
  /** False when `stdout` is only the start. */
  whole: boolean;
  steps: StepResult[];
  hasFailed: boolean;
  /** Those that ended the steps, and the one that stderr shows. */
  errors: ProgramError[];
  /** What killed a step or a command of its script, unless that was a limit. */
  signal?: string;
}
