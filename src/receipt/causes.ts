import type { Request } from './schema/request';

export interface FakeClock {
  /** A date, at which the clock stands still, or `+SECONDS`, by which it is ahead. */
  setting: string;
  monotonic: boolean;
}

/** One way to hold one source of variation still. */
interface Hold {
  /** Absent: it is always worth trying. */
  suits?: (request: Request) => boolean;
  /** It can hide other causes, so it is tried after all others, and only by itself. */
  lastResort?: true;
  sandbox?: { randomness?: boolean; addresses?: boolean };
  clock?: FakeClock;
  cpus?: number;
}

interface CauseRow {
  finding: string;
  cure: string;
  /** Empty for a cause that shows by the program repeating with no pin at all. */
  pins: Hold[];
}

const STOPPED_AT = '2031-05-17 09:26:53';
const TIMERS = /sleep|monotonic|perf_counter|timeit|hrtime|performance\.now|nanoTime|Instant::|steady_clock/i;

/** Tried in this order. Randomness is first because generators seed themselves from the clock and from addresses. */
export const CAUSES = {
  randomness: {
    finding: 'The output depends on randomness: it repeats once the random source is fixed.',
    cure: 'Seed the generator, and sort whatever comes in hash order.',
    pins: [{ sandbox: { randomness: true } }],
  },
  clock: {
    finding: 'The output depends on the clock: it repeats once the time is held still.',
    cure: 'Use a fixed date, or print times to stderr.',
    pins: [
      { clock: { setting: STOPPED_AT, monotonic: false } },
      // Stopping the monotonic clock hangs timers and can hide a race, so it is done only where the code names one.
      {
        clock: { setting: STOPPED_AT, monotonic: true },
        suits: ({ files }) => files.some(({ text }) => TIMERS.test(text)),
        lastResort: true,
      },
    ],
  },
  addresses: {
    finding: 'The output depends on memory addresses: it repeats once they are no longer shuffled.',
    cure: "Print values in place of pointers or an object's default form.",
    pins: [{ sandbox: { addresses: true } }],
  },
  scheduling: {
    finding: 'The output depends on scheduling: it repeats only on one CPU.',
    cure: 'Wait for each thread or process, and print the results in a fixed order.',
    pins: [{ cpus: 1, suits: ({ limits }) => limits.cpus > 1 }],
  },
  toolchain: {
    finding: 'The output depends on the toolchain: it repeats on the witness, which has another version.',
    cure: 'Install the same version on both sides.',
    pins: [],
  },
  machine: {
    finding:
      'The output depends on the machine: it repeats on the witness, with the same toolchain, yet is not the same.',
    cure: 'Leave out details of the processor and the system, or pin one runner image.',
    pins: [],
  },
} satisfies Record<string, CauseRow>;

export type Cause = keyof typeof CAUSES;
export type Pin = Hold & { cause: Cause };

export const CAUSE_NAMES = Object.keys(CAUSES) as Cause[];

export const PINS: readonly Pin[] = CAUSE_NAMES.flatMap((cause) =>
  CAUSES[cause].pins.map((hold): Pin => ({ ...hold, cause })),
).sort((a, b) => Number(a.lastResort ?? false) - Number(b.lastResort ?? false));

export function causeSentence(cause: Cause): string {
  return `${CAUSES[cause].finding} ${CAUSES[cause].cure}`;
}
