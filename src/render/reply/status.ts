import type { Limits } from '../../receipt/schema/request';
import type { Run, Status } from '../../receipt/schema/run';
import { LIMITS } from '../../settings/limits';
import { duration, size } from '../format/amounts';
import { type Block, code, joined, type Line, line, say, strong, type Tone } from '../format/document';

/** Every mark is two columns wide in a terminal, which tables rely on. */
const STATUSES: Record<Status, { mark: string; tone: Tone; title?: string }> = {
  ok: { mark: '✅', tone: 'good' },
  failed: { mark: '❌', tone: 'bad' },
  'compile-error': { mark: '❌', tone: 'bad', title: 'Compile error' },
  'setup-failed': { mark: '🚧', tone: 'warning', title: 'Setup failed' },
  timeout: { mark: '⏰', tone: 'warning', title: 'Timed out' },
  'out-of-memory': { mark: '🛑', tone: 'warning', title: 'Out of memory' },
  'output-limit': { mark: '🛑', tone: 'warning', title: 'Output limit reached' },
  'process-limit': { mark: '🛑', tone: 'warning', title: 'Process limit reached' },
  'disk-limit': { mark: '🛑', tone: 'warning', title: 'Disk limit reached' },
};

export function statusTitle({ status, exitCode, signal }: Pick<Run, 'status' | 'exitCode' | 'signal'>): string {
  const ending = exitCode === null ? `Killed by ${signal ?? 'a signal'}` : `Exit ${exitCode}`;
  return STATUSES[status].title ?? ending;
}

/** A run can end well and still show the bug, so it gets a tick only where `mayTick` says so. */
export function statusLine(run: Run, mayTick: boolean): Line {
  const { mark, tone } = STATUSES[run.status];
  if (run.status === 'ok' && !mayTick) return [strong(statusTitle(run))];
  return line`${mark} ${strong(statusTitle(run), tone)}`;
}

export function toolchainNames(run: Run): string {
  return run.toolchains.map(({ title, version }) => `${title} ${version}`.trim()).join(', ');
}

/** "✅ Exit 0 · Python 3.12.3 · 41 ms · 9 MiB" */
export function headline(run: Run, mayTick: boolean): Line {
  const { wallMs, peakMemoryBytes } = run.usage;
  const usage = run.status === 'setup-failed' ? [] : [duration(wallMs), peakMemoryBytes ? size(peakMemoryBytes) : ''];
  return joined([statusLine(run, mayTick), toolchainNames(run), ...usage], ' · ');
}

/** The limit that a run hit, and how to raise it. */
export function limitAdvice({ status }: Run, limits: Limits): Block[] {
  return LIMITS.filter((row) => row.status === status).map(({ name, key, unit }) => {
    const option = code(`--${name} ${unit.format(limits[key] * 2)}`);
    const [setting, ceiling] = [code(`limits.${name}`), code(`ceilings.${name}`)];
    const raise = line`Raise it with ${option} or the setting ${setting}, up to ${ceiling}.`;
    return say`It hit the ${name} limit of ${unit.format(limits[key])}. ${raise}`;
  });
}
