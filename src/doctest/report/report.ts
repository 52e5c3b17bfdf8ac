import type { Cause } from '../../receipt/causes';

/** Something said about a line of a page. Text in `backticks` is code. */
export interface Remark {
  file: string;
  line: number;
  message: string;
}

/** One way in which an example does not hold. */
export interface Mismatch {
  line: number;
  message: string;
  /** The statement of a transcript. */
  code?: string;
  /** What the page shows, and what it would have to show. */
  expected?: string;
  actual?: string;
  /** The end of its stderr or, where a failure left nothing there, of its stdout. */
  log?: string;
}

/** In the order of a summary. One that did not run is not at fault, so it is not shown as failing. */
export const STATUSES = {
  failed: { words: 'failed', holds: false },
  flaky: { words: 'flaky', holds: false },
  'not-run': { words: 'not run', holds: true },
  unchecked: { words: 'unchecked', holds: true },
  updated: { words: 'updated', holds: true },
  passed: { words: 'passed', holds: true },
  skipped: { words: 'skipped', holds: true },
} as const;

export type ExampleStatus = keyof typeof STATUSES;

export interface ExampleResult {
  file: string;
  /** The opening fence. */
  line: number;
  language: string;
  status: ExampleStatus;
  wallMs: number;
  mismatches: Mismatch[];
  /** Why it was not run or not checked, how its second run went, or why it was not updated. */
  note?: string;
  /** Present when its two runs differed: what an experiment showed to vary. */
  causes?: Cause[];
}

/** What `test` found. `--json` prints it as it is. */
export interface Report {
  ok: boolean;
  /** Why the check fails although no example did. */
  error?: string;
  /** The end of the log of a project's setup that failed. */
  setupLog?: string;
  counts: Record<ExampleStatus, number>;
  files: number;
  /** Blocks that are no part of an example. */
  otherBlocks: number;
  wallMs: number;
  examples: ExampleResult[];
  warnings: Remark[];
}

export function countStatuses(examples: readonly ExampleResult[]): Report['counts'] {
  const count = (kind: string): number => examples.filter(({ status }) => status === kind).length;
  return Object.fromEntries(Object.keys(STATUSES).map((kind) => [kind, count(kind)])) as Report['counts'];
}

/** What `--dry-run` found. */
export interface Listing extends Pick<Report, 'files' | 'otherBlocks' | 'warnings'> {
  examples: (Pick<ExampleResult, 'file' | 'line' | 'language'> & {
    skipped: boolean;
    /** The line of the example whose workspace it takes over. */
    after?: number;
    fault?: string;
  })[];
}

export function groupedBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return [...groups];
}

export function byPlace(a: Omit<Remark, 'message'>, b: Omit<Remark, 'message'>): number {
  return a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
}
