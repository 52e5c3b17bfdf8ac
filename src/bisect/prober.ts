import type { Context } from '../execute/context';
import { runVariant } from '../execute/run';
import type { Projects } from '../project/types';
import { sameBehaviour } from '../answer/behaviour';
import type { Request, Variant } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import type { Oracle, Side } from './search';

/** A quick snippet is repeated more often, since a coin agrees with itself half of the time. */
const MAX_REPEATS = 4;
const REPEATS_MS = 500;

/** Runs one request at commit after commit, remembers the runs, and lets go of the setups that are done with. */
export class Prober {
  readonly runs = new Map<string, Run>();
  private readonly kept = new Set<string>();
  private readonly setUp = new Set<string>();

  constructor(
    private readonly request: Request,
    private readonly context: Context & { projects: Projects },
    private readonly deadlineMs: number,
  ) {}

  /** These setups will be needed again, by the receipt or by whoever asked for the bisection. */
  keep(...commits: string[]): void {
    for (const commit of commits) this.kept.add(commit);
  }

  async probe(commit: string): Promise<Run> {
    const first = await this.run(commit);
    // A busy machine can cause a timeout, so one counts only if it comes again.
    const run = first.status === 'timeout' ? await this.run(commit) : first;
    this.runs.set(commit, run);
    return run;
  }

  /** A later run at the commit that is unlike this one, if there is one. */
  async contradiction(commit: string, run: Run): Promise<Run | undefined> {
    for (let count = 0, spentMs = 0; count < MAX_REPEATS && spentMs < REPEATS_MS; count++) {
      const startMs = performance.now();
      const again = await this.run(commit);
      if (!sameBehaviour(run, again)) return again;
      spentMs += performance.now() - startMs;
    }
    return undefined;
  }

  oracle(isOld: (run: Run) => boolean): Oracle {
    const sideOf = (run: Run): Side => (run.status === 'setup-failed' ? 'skip' : isOld(run) ? 'old' : 'new');
    return {
      known: (commit) => {
        const run = this.runs.get(commit);
        return run && sideOf(run);
      },
      hasTime: () => performance.now() < this.deadlineMs,
      probe: async (commit, { good, bad, commits }) => {
        await this.discardAllBut(good, bad);
        this.context.progress(
          `Bisecting: ${commits} ${commits === 1 ? 'commit' : 'commits'} left, trying ${short(commit)}`,
        );
        const run = await this.probe(commit);
        if (run.status === 'setup-failed') this.context.progress(`Skipping ${short(commit)}, whose setup failed`);
        return sideOf(run);
      },
    };
  }

  async discardAllBut(...needed: string[]): Promise<void> {
    for (const commit of this.setUp) {
      if (this.kept.has(commit) || needed.includes(commit)) continue;
      this.setUp.delete(commit);
      await this.context.projects.discard(commit);
    }
  }

  private run(commit: string): Promise<Run> {
    const variant: Variant = { ...this.request.variants[0], commit };
    this.setUp.add(commit);
    return runVariant({ ...this.request, variants: [variant] }, variant, this.context);
  }
}

export function short(commit: string): string {
  return commit.slice(0, 7);
}
