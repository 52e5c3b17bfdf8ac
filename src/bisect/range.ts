import { answerOfRun, type Report, type RunAnswer } from '../answer/one-run';
import type { Older, Past } from './older-commits';
import { type Prober, short } from './prober';
import { nextRelease, type Showing } from './release-order';

/** What code gives for a function or a property that does not exist yet. */
const NOTHING = /^(?:|undefined|null|None|nil)$/;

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

  async function answerAt({ commit, label }: Older): Promise<RunAnswer | undefined> {
    if (!prober.runs.has(commit) && prober.hasTime()) {
      await prober.discardAllBut();
      progress(`Looking for the range: trying ${label ?? short(commit)}`);
      await prober.probe(commit);
    }
    const run = prober.runs.get(commit);
    if (!run) found.outOfTime = true;
    return run && answerOfRun(run, report);
  }

  const tried = new Map([[-1, showingOf(await answerAt({ commit: tip }))]]);
  const isWanted = tried.get(-1) === 'reproduces' ? works : isFaulty;

  async function tryOn(older: Older, isOldest: boolean): Promise<Showing> {
    const answer = await answerAt(older);
    if (isOldest && isFaulty(answer)) found.seen = older;
    // A release may be on a branch of its own. The range then starts where that branch left, if the answer is the same.
    const commit = isWanted(answer) ? await projects.mergeBase(older.commit, tip) : undefined;
    if (commit && isWanted(await answerAt({ commit }))) found.good = commit;
    return showingOf(answer);
  }

  const isOver = (): boolean => Boolean(found.good ?? found.outOfTime);
  for (const older of past.sightings) if (!isOver()) await tryOn(older, !found.seen);
  while (!isOver()) {
    const index = nextRelease(tried, past.start, past.releases.length) ?? -1;
    const release = past.releases[index];
    if (!release) break;
    const isOldest = [...tried].every(([other, showing]) => other < index || showing !== 'reproduces');
    tried.set(index, await tryOn(release, isOldest));
  }
  return found;
}

function showingOf(answer?: RunAnswer): Showing {
  if (isFaulty(answer)) return 'reproduces';
  return !answer || answer.failed || answer.reason === 'setup-failed' ? 'fails' : 'runs';
}

function isFaulty(answer?: RunAnswer): boolean {
  return answer?.word === 'reproduces';
}

function works(answer?: RunAnswer): boolean {
  if (answer?.word !== 'does-not-reproduce') return false;
  const { expected, fault } = answer;
  return expected !== undefined || fault?.about !== 'output' || !NOTHING.test(fault.found);
}
