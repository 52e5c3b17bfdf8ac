import pLimit from 'p-limit';
import { type Context, projectsOf } from '../execute/context';
import { FAILURES } from '../receipt/codes';
import type { Receipt } from '../receipt/schema/receipt';
import type { Lookups } from '../resolve/types';
import { cacheFolder } from '../sandbox/cache';
import type { Shard } from '../settings/shard';
import { answerAtTip, needsHistory, type TriageOptions, withHistory } from './issue';
import { ProgressStore, type Saved } from './progress-store';
import { type Issue, type Row, type Triaged, triagedSchema } from './types';

export interface SweepProgress {
  /** First every issue is run on the default branch, and then older commits are searched. */
  stage: 'answering' | 'searching';
  done: number;
  total: number;
}

export interface SweepOptions extends TriageOptions {
  jobs: number;
  shard?: Shard;
  /** For all the searches together. Undefined: search nothing. */
  budgetMs?: number;
  onProgress?: (progress: SweepProgress) => void;
  /** Gets an issue's receipt, and again once older commits have been searched. None is kept in memory. */
  onReceipt?: (issue: Issue, receipt: Receipt) => void;
}

/** By number where there is one, so that shards agree even if an issue is closed while they start. */
function issuesOfShard(issues: Issue[], shard: Shard | undefined): Issue[] {
  return issues.filter(({ number }, index) => !shard || (number ?? index) % shard.count === shard.index - 1);
}

/** Answers many issues side by side. */
export async function sweep(all: Issue[], lookups: Lookups, given: Context, options: SweepOptions): Promise<Row[]> {
  const { jobs, shard, budgetMs, limits, requestChars, onProgress, onReceipt } = options;
  const issues = issuesOfShard(all, shard);
  // The default branch may move during a sweep, and every issue must be answered on the same commit.
  const tip = await projectsOf(given).resolveRef();
  const projects = { ...projectsOf(given) };
  projects.resolveRef = (ref = tip) => projectsOf(given).resolveRef(ref);
  const context = { ...given, projects };
  const store = new ProgressStore(cacheFolder('sweeps'), [tip, context.settings, limits, budgetMs === undefined]);

  async function each(
    stage: SweepProgress['stage'],
    some: Issue[],
    work: (issue: Issue) => Promise<void>,
  ): Promise<void> {
    let done = 0;
    onProgress?.({ stage, done, total: some.length });
    await pLimit(jobs).map(some, async (issue) => {
      await work(issue);
      onProgress?.({ stage, done: ++done, total: some.length });
    });
  }

  const rows = new Map<Issue, Row>();
  const finish = (issue: Issue, { receipt, ...row }: Triaged): void => {
    if (receipt) onReceipt?.(issue, receipt);
    rows.set(issue, triagedSchema.parse(row));
  };
  const keep = (issue: Issue, saved: Saved): Saved => {
    if (isWorthKeeping(saved)) store.write(issue, saved);
    return saved;
  };
  const toSearch = new Set<Issue>();

  async function savedOrRun(issue: Issue): Promise<Saved> {
    const saved = store.read(issue);
    if (saved) return saved;
    const atTip = await answerAtTip(issue, lookups, context, { limits, requestChars });
    return keep(issue, { ...atTip, isDone: budgetMs === undefined || !needsHistory(atTip) });
  }

  await each('answering', issues, async (issue) => {
    const saved = await savedOrRun(issue);
    finish(issue, saved);
    if (!saved.isDone) toSearch.add(issue);
  });

  const deadlineMs = performance.now() + (budgetMs ?? 0);
  await each(
    'searching',
    issues.filter((issue) => toSearch.has(issue)),
    async (issue) => {
      const triaged = await withHistory(await savedOrRun(issue), context, deadlineMs);
      finish(issue, keep(issue, { ...triaged, isDone: true }));
    },
  );

  // The next sweep takes up what was cut short, and needs the rest as it is.
  if (![...rows.values()].some(wasCutShort)) for (const issue of issues) store.remove(issue);
  return issues.flatMap((issue) => rows.get(issue) ?? []);
}

/** By the budget or by a failure of ours. An interruption shows as the failure of the runs under way. */
function wasCutShort({ undone, reason, searchError }: Row): boolean {
  return undone ?? FAILURES.some((code) => code === reason || code === searchError);
}

/** The next sweep tries again what may go otherwise then. */
function isWorthKeeping(row: Row): boolean {
  return !wasCutShort(row) && !row.searchError && row.reason !== 'setup-failed' && row.reason !== 'missing-toolchain';
}
