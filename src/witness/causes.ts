import type { Context, RunOptions } from '../execute/context';
import { Reuse } from '../execute/reuse';
import { runVariant } from '../execute/run';
import { type Cause, type Pin, PINS } from '../receipt/causes';
import { messageOf } from '../receipt/error';
import { visibleText } from '../receipt/output';
import type { Witness } from '../receipt/schema/receipt';
import type { Request, Variant } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import { allAlike, Experiments } from './experiments';
import { findFaketime } from './faketime';
import { outcomeOf } from './verdict';

/*
 * How a cause is found. The program is first repeated as it is, which shows how often two runs agree by luck. A pin is
 * then the cause only if the program repeats under it for so long that luck is ruled out: a coin flip needs more runs
 * than a UUID does. A program that repeats with no pin at all differs by its toolchain or its machine.
 */

const LUCK = 1e-3;
/** Runs with no pin: the first number when all differ, and more as they agree more. */
const SAMPLES = { varied: 4, mixed: 12, lopsided: 24 };
/** When one outcome is more common than this, no affordable series tells a pin from luck. */
const MOST_LOPSIDED = 0.8;

interface CauseOptions extends RunOptions {
  /** The first run may have been made on another machine. */
  elsewhere?: boolean;
  /** Makes each experiment, for a caller that asks about one part of a run's output. */
  run?: typeof runVariant;
}

/** Why two runs of one variant differ, as far as experiments show. `second` was made here. */
export async function findCauses(
  request: Request,
  variant: Variant,
  first: Run,
  second: Run,
  context: Context,
  { elsewhere = false, run = runVariant, ...options }: CauseOptions = {},
): Promise<Pick<Witness, 'causes' | 'notTried'>> {
  if (request.network ?? request.credentials) return { causes: [] };
  const notTried: NonNullable<Witness['notTried']> = [];
  const faketime = await findFaketime(context.consent).catch((error: unknown) => {
    notTried.push({ cause: 'clock', reason: `It needs the \`libfaketime\` package: ${messageOf(error)}` });
    return undefined;
  });
  const pins = PINS.filter((pin) => (pin.suits?.(request) ?? true) && (faketime !== undefined || !pin.clock));
  const reuse = new Reuse();
  const experiments = new Experiments(
    request,
    [first, second],
    (changed, experiment) => run(changed, variant, context, { ...options, experiment, reuse, collect: false }),
    faketime,
  );
  let causes: Cause[] = [];
  try {
    const samples = await sample(experiments, second);
    if (!allAlike(samples)) causes = await pinDown(experiments, pins, samples);
    else if (elsewhere) causes = steadyCause(first, second, experiments.movesClock);
  } catch (error) {
    // The verdict stands without a cause, so whatever stops the experiments is only noted.
    notTried.push(...[...new Set(pins.map((pin) => pin.cause))].map((cause) => ({ cause, reason: messageOf(error) })));
  } finally {
    await reuse.close();
  }
  return { causes, notTried: notTried.length > 0 ? notTried : undefined };
}

async function sample(experiments: Experiments, second: Run): Promise<Run[]> {
  const trial = await experiments.run([]);
  const samples = [second];
  if (trial.status === 'timeout' || trial.signal !== second.signal) experiments.movesClock = false;
  else samples.push(trial);
  const growTo = async (size: number): Promise<void> => {
    while (samples.length < size) samples.push(await experiments.run([]));
  };
  await growTo(SAMPLES.varied);
  if (allAlike(samples)) samples.push(...(await experiments.series([], SAMPLES.mixed - SAMPLES.varied, true)));
  if (commonest(samples) > 1) await growTo(SAMPLES.mixed);
  if (!allAlike(samples) && chanceOfAgreeing(samples) > 0.7) await growTo(SAMPLES.lopsided);
  return samples;
}

function commonest(samples: Run[]): number {
  const outcomes = samples.map(outcomeOf);
  return Math.max(...outcomes.map((outcome) => outcomes.filter((other) => other === outcome).length));
}

/** Laplace's estimate for the commonest outcome, which errs on the side of more runs. */
function chanceOfAgreeing(samples: Run[]): number {
  return (commonest(samples) + 1) / (samples.length + 2);
}

function steadyCause(first: Run, second: Run, clockWasMoved: boolean): Cause[] {
  if (JSON.stringify(first.toolchains) !== JSON.stringify(second.toolchains)) return ['toolchain'];
  // Go reads the clock without the C library, so there a printed date cannot be told from the machine.
  return clockWasMoved && second.toolchains.every(({ language }) => language !== 'go') ? ['machine'] : [];
}

async function pinDown(experiments: Experiments, pins: Pin[], samples: Run[]): Promise<Cause[]> {
  const chance = chanceOfAgreeing(samples);
  if (chance > MOST_LOPSIDED) return [];
  const times = 1 + Math.ceil(Math.log(LUCK) / Math.log(chance));
  const series = (held: Pin[]): Promise<Run[]> =>
    experiments.series(held, times, commonest(samples) > 1 && !held.some((pin) => pin.clock));
  const repeats = (runs: Run[]): boolean =>
    runs.length === times &&
    allAlike(runs) &&
    runs.every((run) => experiments.isSound(run) || samples.some((seen) => outcomeOf(seen) === outcomeOf(run)));

  for (const pin of pins) if (repeats(await series([pin]))) return [pin.cause];

  // No one pin is enough. Hold them all, and let go of one at a time.
  const together = pins.filter((pin) => !pin.lastResort);
  const held = await series(together);
  if (!repeats(held)) return [];
  const effects: Effect[] = [];
  for (const pin of together) {
    const runs = held.slice(0, 1);
    while (runs.length <= SAMPLES.varied) runs.push(await experiments.run(together.filter((other) => other !== pin)));
    if (!allAlike(runs)) effects.push({ cause: pin.cause, words: changedWords(runs), always: commonest(runs) === 1 });
  }
  return effects.filter((effect) => standsOut(effect, effects)).map(({ cause }) => cause);
}

/** What letting go of one pin did. */
interface Effect {
  cause: Cause;
  words: Set<number>;
  /** It changed the output at every run. */
  always: boolean;
}

/** The positions of the words of stdout that are not the same in every run. */
function changedWords(runs: Run[]): Set<number> {
  const [base = [], ...others] = runs.map((run) => visibleText(run.stdout).split(/\s+/));
  return new Set(base.flatMap((word, at) => (others.some((words) => words[at] !== word) ? [at] : [])));
}

/**
 * Where two things move the same word, one may only feed the other, as a hash seed now and then shifts an address.
 * Then a cause is named only if it alone does so every time.
 */
function standsOut(effect: Effect, effects: Effect[]): boolean {
  const rivals = effects.filter((other) => other !== effect && [...other.words].some((at) => effect.words.has(at)));
  return rivals.every((rival) => effect.always && !rival.always);
}
