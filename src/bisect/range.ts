import { answerOfRun, type Report } from '../answer/one-run';
import type { Run } from '../receipt/schema/run';
import type { Older, Past } from './older-commits';
import { type Prober, short } from './prober';
import { nextRelease, type Showing } from './release-order';
import { isWorking } from './working';

export interface RangeStart {
  /** Where to bisect from. */
  good?: string;
  /** The oldest commit that was seen to reproduce, where there is nowhere to bisect from. */
  seen?: Older;
  outOfTime?: true;
}

/** Looks for an older commit of the default branch that works where the tip reproduces, and the reverse. */
export async function findRangeStart(past: Past, tip: string, report: Report, prober: Prober): Promise<RangeStart> {
  const { projects, progress } = prober.context;
  const found: RangeStart = {};

  async function runAt({ commit, label }: Older): Promise<Run | undefined> {
    if (!prober.runs.has(commit) && prober.hasTime()) {
      await prober.discardAllBut();
      progress(`Looking for the range: trying ${label ?? short(commit)}`);
      await prober.probe(commit);
    }
    const run = prober.runs.get(commit);
    if (!run) found.outOfTime = true;
    return run;
  }

  const atTip = showingOf(prober.runs.get(tip), report);
  const isWanted = (run?: Run): boolean =>
    atTip === 'reproduces' ? run !== undefined && isWorking(run, report) : showingOf(run, report) === 'reproduces';

  async function tryOn(older: Older, isOldest: boolean): Promise<Showing> {
    const run = await runAt(older);
    const showing = showingOf(run, report);
    if (isOldest && showing === 'reproduces') found.seen = older;
    // A release may be on a branch of its own. The range then starts where that branch left, if the answer is the same.
    const commit = isWanted(run) ? await projects.mergeBase(older.commit, tip) : undefined;
    if (commit && isWanted(await runAt({ commit }))) found.good = commit;
    return showing;
  }

  const isOver = (): boolean => Boolean(found.good ?? found.outOfTime);
  for (const older of past.sightings) if (!isOver()) await tryOn(older, !found.seen);
  const tried = new Map([[-1, atTip]]);
  while (!isOver()) {
    const index = nextRelease(tried, past.start, past.releases.length) ?? -1;
    const release = past.releases[index];
    if (!release) break;
    const isOldest = [...tried].every(([other, showing]) => other < index || showing !== 'reproduces');
    tried.set(index, await tryOn(release, isOldest));
  }
  return found;
}

function showingOf(run: Run | undefined, report: Report): Showing {
  if (!run) return 'fails';
  const { word, failed, reason } = answerOfRun(run, report);
  if (word === 'reproduces') return word;
  return failed || reason === 'setup-failed' ? 'fails' : 'runs';
}
