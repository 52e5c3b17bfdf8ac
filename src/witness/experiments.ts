import { setTimeout as sleep } from 'node:timers/promises';
import type { RunOptions } from '../execute/context';
import type { FakeClock, Pin } from '../receipt/causes';
import type { Request } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import { withFakeClock } from './faketime';
import { outcomeOf } from './verdict';

const BUDGET_MS = 30_000;
/** A year, a month, a day, an hour, a minute and a second or so, so that each field of a date moves at each run. */
const CLOCK_STRIDE_SECONDS = 397 * 86_400 + 5 * 3600 + 7 * 60 + 11;
/** Small enough that the clock stays short of 2038. */
const CLOCK_STRIDES = 7;
/** A clock that libfaketime cannot reach still ticks once in this time. */
const TICK_MS = 1100;

type RunOnce = (request: Request, experiment: RunOptions['experiment']) => Promise<Run>;

/** Repeats one request with chosen things held still, within a budget of time. */
export class Experiments {
  /** While the clock is not pinned it is moved on purpose, or a date would seem to repeat. */
  movesClock: boolean;
  private readonly deadline = performance.now() + BUDGET_MS;
  private readonly request: Request;
  private count = 0;

  constructor(
    request: Request,
    private readonly originals: Run[],
    private readonly runOnce: RunOnce,
    private readonly faketime: string | undefined,
  ) {
    // A pin can make a program wait for ever, so an experiment gets little more time than the runs took.
    const patience = 3 * Math.max(...originals.map((run) => run.usage.wallMs)) + 1000;
    this.request = {
      ...request,
      limits: { ...request.limits, timeoutMs: Math.min(request.limits.timeoutMs, patience) },
    };
    this.movesClock = faketime !== undefined;
  }

  async run(pins: readonly Pin[]): Promise<Run> {
    const wallMs = this.originals.at(-1)?.usage.wallMs ?? 0;
    if (performance.now() + wallMs > this.deadline)
      throw new Error(`The ${BUDGET_MS / 1000} s for experiments ran out.`);
    const clock = pins.findLast((pin) => pin.clock)?.clock ?? this.movedClock();
    const cpus = pins.find((pin) => pin.cpus)?.cpus ?? this.request.limits.cpus;
    const sandbox = pins.reduce<NonNullable<Pin['sandbox']>>((all, pin) => ({ ...all, ...pin.sandbox }), {});
    return this.runOnce(
      { ...this.request, limits: { ...this.request.limits, cpus } },
      {
        ...(clock && this.faketime ? withFakeClock(this.faketime, clock, sandbox.randomness ?? false) : {}),
        pins: sandbox,
      },
    );
  }

  /** Whether a run ended as one of the two under study did. If not, the experiment broke the program. */
  isSound(run: Run): boolean {
    return this.originals.some((original) => endingOf(original) === endingOf(run));
  }

  /** Up to `times` runs, ending at the first that is unlike the others. `acrossTick` spreads them over a second. */
  async series(pins: readonly Pin[], times: number, acrossTick: boolean): Promise<Run[]> {
    const first = await this.run(pins);
    const tickPassed = performance.now() + TICK_MS;
    const runs = [first];
    while (runs.length < times && allAlike(runs) && first.status !== 'timeout') {
      if (acrossTick && runs.length === times - 1) await sleep(Math.max(0, tickPassed - performance.now()));
      runs.push(await this.run(pins));
    }
    return runs;
  }

  private movedClock(): FakeClock | undefined {
    if (!this.movesClock) return undefined;
    const step = this.count++;
    return { setting: `+${((step % CLOCK_STRIDES) + 1) * CLOCK_STRIDE_SECONDS + step * 90_061}`, monotonic: true };
  }
}

export function allAlike(runs: Run[]): boolean {
  return new Set(runs.map(outcomeOf)).size <= 1;
}

function endingOf({ status, signal, steps }: Run): string {
  return JSON.stringify([status, signal, steps.flatMap((step) => step.error?.kind ?? [])]);
}
