import { type Context, projectsOf } from '../execute/context';
import { runVariant } from '../execute/run';
import type { Projects } from '../project/types';
import { type Difference, differences, isMajor } from '../answer/differences';
import type { Request, Variant } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import { counted } from '../render/format/amounts';
import type { Oracle, Age } from './search';

/** A quick snippet is repeated more often, since a coin agrees with itself half of the time. */
const MAX_REPEATS = 4;
const REPEATS_MS = 500;

/** Runs one request at commit after commit, remembers the runs, and lets go of the setups that are done with. */
export class Prober {
  readonly context: Context & { projects: Projects };
  readonly runs = new Map<string, Run>();
  readonly skipped = new Set<string>();
  /** What differs between two runs at one commit, such as a log file's time stamps, and so counts for nothing. */
  private readonly varying = new Set<Difference>();
  private readonly kept = new Set<string>();
  private readonly setUp = new Set<string>();

  /** `known` are runs of the request that have been made already. */
  constructor(
    private readonly request: Request,
    context: Context,
    private readonly deadlineMs = performance.now() + (context.settings.project?.bisectBudgetMs ?? Infinity),
    known: Run[] = [],
  ) {
    this.context = { ...context, projects: projectsOf(context) };
    for (const run of known) if (run.commit) this.runs.set(run.commit, run);
  }

  hasTime(): boolean {
    return performance.now() < this.deadlineMs;
  }

  /** These setups will be needed again, by the receipt or by whoever asked for the bisection. */
  keep(...commits: string[]): void {
    for (const commit of commits) this.kept.add(commit);
  }

  isSame(a: Run, b: Run): boolean {
    return differences(a, b, this.request).every((one) => this.varying.has(one));
  }

  async probe(commit: string): Promise<Run> {
    const known = this.runs.get(commit);
    if (known) return known;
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
      const found = differences(run, again, this.request);
      if (found.some(isMajor)) return again;
      for (const one of found) this.varying.add(one);
      spentMs += performance.now() - startMs;
    }
    return undefined;
  }

  oracle(ageOf: (run: Run) => Age): Oracle {
    const sideOf = (run: Run): Age => (run.status === 'setup-failed' || lacksFiles(run) ? 'skip' : ageOf(run));
    return {
      known: (commit) => {
        const run = this.runs.get(commit);
        return run && sideOf(run);
      },
      hasTime: () => this.hasTime(),
      probe: async (commit, { good, bad, commits }) => {
        await this.discardAllBut(good, bad);
        this.context.progress(
          `Bisecting: ${counted(commits, 'commit')} left, about ${counted(Math.ceil(Math.log2(commits)) || 1, 'probe')}, trying ${short(commit)}`,
        );
        const run = await this.probe(commit);
        const age = sideOf(run);
        if (age !== 'skip') return age;
        this.skipped.add(commit);
        const why = run.status === 'setup-failed' ? 'whose setup failed' : 'where the code cannot be tried';
        this.context.progress(`Skipping ${short(commit)}, ${why}`);
        return age;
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
    const variant = variantAt(this.request, commit);
    this.setUp.add(commit);
    return runVariant({ ...this.request, variants: [variant] }, variant, this.context);
  }
}

/** Another commit with the request's toolchain. A recorded setup belongs to the commit that it was recorded for. */
export function variantAt({ variants }: Request, commit: string, label?: string): Variant {
  return { toolchain: variants[0]?.toolchain, commit, label };
}

export function lacksFiles({ absent = [] }: Run): boolean {
  return absent.some(({ couldMatter }) => couldMatter);
}

export function short(commit: string): string {
  return commit.slice(0, 7);
}
