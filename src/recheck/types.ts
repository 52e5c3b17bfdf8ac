import type { Problem } from '../receipt/schema/notice';
import type { Receipt } from '../receipt/schema/receipt';

export type Outcome = 'fixed' | 'changed' | 'unchanged' | 'broken' | 'unsteady' | 'no-run' | 'not-checked';

/** What a pull request does to one issue that it says it fixes. */
export interface Proof {
  issue: number;
  outcome: Outcome;
  passes: boolean;
  /** The reply whose run was replayed. */
  url?: string;
  /** The replay: base, then head. */
  receipt?: Receipt;
  /** The run had the network or a credential, and the replay of a fork's code had neither. */
  closed?: boolean;
  problem?: Problem;
}

/** What a recheck found for one watched issue. */
export interface Watched {
  issue: number;
  finding: 'changed' | 'not-checked' | 'drifted' | 'unsteady' | 'setup-failed' | 'no-run' | 'unchanged';
  /** The bisection of a change. */
  receipt?: Receipt;
  problem?: Problem;
}
