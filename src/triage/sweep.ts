import pLimit from 'p-limit';
import { type Context, projectsOf } from '../execute/context';
import type { Receipt } from '../receipt/schema/receipt';
import type { Lookups } from '../resolve/types';
import { cacheFolder } from '../sandbox/cache';
import type { Shard } from '../settings/shard';
import { answerAtTip, needsHistory, type TriageOptions, withHistory } from './issue';
import { ProgressStore } from './progress-store';
import { type Issue, type Row, triagedSchema } from './types';

export interface SweepProgress {
  /** First every issue is run on the default branch, and then older commits are searched. */
  stage: 'answering' | 'searching';
  done: number;
  total: number;
}

export interface SweepOptions extends Pick<TriageOptions, 'limits' | 'requestChars'> {
  jobs: number;
  shard?: Shard;
  /** For all the searches together. Undefined: search nothing. */
  budgetMs?: number;
  onProgress?: (progress: SweepProgress) => void;
  /** Gets each issue's last receipt. None is kept in memory. */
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

  await each('answering', issues, async (issue) => {
    if (store.read(issue)) return;
    const atTip = await answerAtTip(issue, lookups, context, { deadlineMs: Infinity, limits, requestChars });
    store.write(issue, { ...atTip, isDone: budgetMs === undefined || !needsHistory(atTip) });
  });

  const deadlineMs = performance.now() + (budgetMs ?? 0);
  const unfinished = new Map<Issue, Row>();
  const finish = (issue: Issue, { receipt, ...row }: Row & { receipt?: Receipt }): Row => {
    if (receipt) onReceipt?.(issue, receipt);
    return triagedSchema.parse(row);
  };
  await each(
    'searching',
    issues.filter((issue) => store.read(issue)?.isDone === false),
    async (issue) => {
      const saved = store.read(issue);
      const triaged = saved && (await withHistory(saved, context, { deadlineMs }));
      if (triaged?.undone) unfinished.set(issue, finish(issue, triaged));
      else if (triaged) store.write(issue, { ...triaged, isDone: true });
    },
  );

  const rows = issues.flatMap((issue) => {
    const saved = unfinished.get(issue) ?? store.read(issue);
    return saved ? finish(issue, saved) : [];
  });
  // What the budget left undone is taken up by the next sweep, which needs the rest as it is.
  if (unfinished.size === 0) for (const issue of issues) store.remove(issue);
  return rows;
}
