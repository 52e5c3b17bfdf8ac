import { NoticeError, quoted } from '../receipt/error';
import type { Limits } from '../receipt/schema/request';
import type { Status } from '../receipt/schema/run';
import { COUNT, CPUS, DURATION, SIZE, type Unit } from './units';

export interface LimitRow {
  /** The option, the setting and the input. */
  name: 'timeout' | 'memory' | 'cpus' | 'processes' | 'output' | 'disk';
  key: keyof Limits;
  unit: Unit;
  usual: string;
  ceiling: string;
  /** What a run that hits this limit is called. */
  status?: Status;
  meaning: string;
}

// prettier-ignore
export const LIMITS: readonly LimitRow[] = [
  { name: 'timeout', key: 'timeoutMs', unit: DURATION, usual: '10s', ceiling: '10m', status: 'timeout', meaning: "wall time for a run's steps together" },
  { name: 'memory', key: 'memoryBytes', unit: SIZE, usual: '512m', ceiling: '4g', status: 'out-of-memory', meaning: 'memory, written files included' },
  { name: 'cpus', key: 'cpus', unit: CPUS, usual: '1', ceiling: '4', meaning: 'processors' },
  { name: 'processes', key: 'processes', unit: COUNT, usual: '128', ceiling: '1024', status: 'process-limit', meaning: 'processes and threads at one time' },
  { name: 'output', key: 'outputBytes', unit: SIZE, usual: '16m', ceiling: '256m', status: 'output-limit', meaning: 'stdout and stderr together' },
  { name: 'disk', key: 'diskBytes', unit: SIZE, usual: '256m', ceiling: '2g', status: 'disk-limit', meaning: 'the workspace and the temporary folders' },
];

export type LimitTexts = Partial<Record<LimitRow['name'], string | undefined>>;

/** The limits that are named, as numbers. `prefix` makes a name read as the user wrote it, such as `--` or `limits.`. */
export function parseLimits(texts: LimitTexts, prefix = '--'): Partial<Limits> {
  const limits: Partial<Limits> = {};
  for (const { name, key, unit } of LIMITS) {
    const text = texts[name];
    if (text === undefined) continue;
    const value = unit.parse(text);
    if (!value) {
      const fault = value === 0 ? 'must be more than zero' : `cannot be ${quoted(text)}`;
      throw new NoticeError('bad-limit', `\`${prefix}${name}\` ${fault}. Give ${unit.expected}.`);
    }
    limits[key] = value;
  }
  return limits;
}

function column(name: 'usual' | 'ceiling'): Limits {
  return Object.fromEntries(LIMITS.map((row) => [row.key, row.unit.parse(row[name])])) as Limits;
}

export const DEFAULT_LIMITS: Limits = column('usual');
export const DEFAULT_CEILINGS: Limits = column('ceiling');

const SETUP_LIMITS = parseLimits({ timeout: '10m', memory: '4g', disk: '4g' });

/** What a project's setup gets where the settings do not say. */
export function setupLimits(ceilings: Limits): Limits {
  return { ...ceilings, ...SETUP_LIMITS };
}

/** Every earlier turn of `--continue` is replayed under its own timeout, so their number bounds a job's time. */
export const MAX_TURNS = 50;

/** Node fires a longer timer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Each limit, from whichever of the two `pick` chooses. */
export function combineLimits(a: Limits, b: Partial<Limits>, pick: (a: number, b: number) => number): Limits {
  return Object.fromEntries(LIMITS.map(({ key }) => [key, pick(a[key], b[key] ?? a[key])])) as Limits;
}

/** The first limit that is higher than its bound. */
export function firstOver(limits: Partial<Limits>, bounds: Limits): LimitRow | undefined {
  return LIMITS.find(({ key }) => (limits[key] ?? 0) > bounds[key]);
}

export function checkCeilings(limits: Limits, ceilings: Limits): void {
  const over = firstOver(limits, ceilings);
  if (!over) return;
  const { name, key, unit } = over;
  throw new NoticeError(
    'bad-limit',
    `The ${name} limit of ${unit.format(limits[key])} is over the ceiling of ${unit.format(ceilings[key])}. ` +
      `Ask for less, or raise \`ceilings.${name}\` in the settings.`,
  );
}
