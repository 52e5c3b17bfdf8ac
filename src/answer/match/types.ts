import type { Request } from '../../receipt/schema/request';
import type { Claim } from '../../receipt/schema/reading';
import type { Part } from '../parts';
import type { Timing } from './time';

export type Match =
  | 'same'
  /** The same, but spelt in another way or shown only in part. */
  | 'close'
  /** The same but for dates, times or paths, which may be the reporter's own. */
  | 'circumstance'
  /** They differ in a way that may be only display. */
  | 'display'
  /** They start alike, and one side is too long to be held whole. */
  | 'too-long'
  /** An error of that kind from another statement. */
  | 'elsewhere'
  /** An error of that kind with another message. */
  | 'same-kind'
  | 'different'
  /** The run failed before the statement that the claim is about. */
  | 'unreached';

/** The two sides as they were compared. `found` is empty when the run gave nothing of the sort. */
export interface Sides {
  match: Match;
  claimed: string;
  found: string;
}

export interface Comparison extends Sides {
  claim: Claim;
  about: 'output' | 'error' | 'test';
  /** The part that gave what was found, or that stopped the run before it got there. */
  part?: Part;
}

/** What the parts that a claim is about gave. */
export interface Observed extends Pick<Request, 'files'> {
  parts: Part[];
  hasProject: boolean;
  language?: string;
  /** As `comparableLines` gives them. */
  stdout: string[];
  stderr: string[];
  /** False when `stdout` is only the start. */
  whole: boolean;
  /** Values that the code itself does not print are among its lines. */
  showsValues: boolean;
  /** The project's own, where the code prints a version. */
  versions: string[];
  timing: Timing;
  /** What killed a step or a command of its script, unless that was a limit. */
  signal?: string;
}

/** Whether it is open if the two are the same. */
export function isInDoubt({ match }: Pick<Sides, 'match'>): boolean {
  return match === 'circumstance' || match === 'display' || match === 'too-long';
}

export function agrees({ match }: Pick<Sides, 'match'>): boolean {
  return match === 'same' || match === 'close';
}
