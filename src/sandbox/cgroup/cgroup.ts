import { closeSync, constants, mkdirSync, openSync, readFileSync, rmdirSync, writeSync } from 'node:fs';
import { type CgroupHome, type Controller, distinctFolders } from './home';
import type { ProcessSpec } from '../types';

type Limits = ProcessSpec['limits'];
type Setting = [controller: Controller, file: string, value: string | number, need?: 'optional'];
type Counter = [controller: Controller, file: string, pattern: RegExp, scale?: number];
type CounterName = 'oomKills' | 'refusedForks' | 'peakMemoryBytes' | 'cpuMs';

/** Bubblewrap's monitor and init, which are not the program's. */
export const OUR_PROCESSES = 2;
const MOST_PROCESSES = 2 ** 22;
const PERIOD_US = 100_000;

const quota = ({ cpus }: Limits): number => Math.max(1000, Math.round(cpus * PERIOD_US));
const tasks = ({ processes }: Limits): number => Math.min(processes + OUR_PROCESSES, MOST_PROCESSES);

interface Version {
  /** Writing 0 here moves the writer. On version 1 `tasks` does it without a lock of the whole system. */
  join: string;
  memory: (limits: Limits) => Setting[];
  cpu: (quotaUs: number | undefined) => Setting;
  counters: Record<CounterName, Counter>;
}

const VERSIONS: Record<CgroupHome['version'], Version> = {
  1: {
    join: 'tasks',
    memory: ({ memoryBytes }) => [
      ['memory', 'memory.limit_in_bytes', memoryBytes],
      ['memory', 'memory.memsw.limit_in_bytes', memoryBytes, 'optional'],
      ['memory', 'memory.swappiness', 0, 'optional'],
    ],
    // Version 1 refuses a quota above the parent's, which then holds instead.
    cpu: (quotaUs) => ['cpu', 'cpu.cfs_quota_us', quotaUs ?? -1, 'optional'],
    counters: {
      oomKills: ['memory', 'memory.oom_control', /^oom_kill (\d+)/m],
      refusedForks: ['pids', 'pids.events', /^max (\d+)/m],
      peakMemoryBytes: ['memory', 'memory.max_usage_in_bytes', /(\d+)/],
      cpuMs: ['cpuacct', 'cpuacct.usage', /(\d+)/, 1e-6],
    },
  },
  2: {
    join: 'cgroup.procs',
    memory: ({ memoryBytes }) => [
      ['memory', 'memory.max', memoryBytes],
      ['memory', 'memory.swap.max', 0, 'optional'],
      ['memory', 'memory.oom.group', 1, 'optional'],
    ],
    cpu: (quotaUs) => ['cpu', 'cpu.max', `${quotaUs ?? 'max'} ${PERIOD_US}`],
    counters: {
      oomKills: ['memory', 'memory.events', /^oom_kill (\d+)/m],
      refusedForks: ['pids', 'pids.events', /^max (\d+)/m],
      peakMemoryBytes: ['memory', 'memory.peak', /(\d+)/],
      cpuMs: ['cpu', 'cpu.stat', /^usage_usec (\d+)/m, 1e-3],
    },
  },
};

/** The cgroup of one sandbox. */
export class Cgroup {
  private readonly version: Version;
  private folders: string[];
  /** The files by which a process joins it. */
  readonly joins: string[];

  constructor(
    private readonly home: CgroupHome,
    private readonly name: string,
    limits: Limits,
  ) {
    this.version = VERSIONS[home.version];
    this.folders = distinctFolders(home).map((folder) => `${folder}/${name}`);
    this.joins = this.folders.map((folder) => `${folder}/${this.version.join}`);
    for (const folder of this.folders) mkdirSync(folder);
    this.set(['pids', 'pids.max', tasks(limits)]);
    for (const setting of this.version.memory(limits)) this.set(setting);
  }

  /** Set only while the program runs: starting and dying need the processor too. */
  limitCpu(limits: Limits | undefined): void {
    this.set(this.version.cpu(limits && quota(limits)));
  }

  /** Undefined where the kernel is too old to count it. */
  read(name: CounterName): number | undefined {
    const [controller, file, pattern, scale = 1] = this.version.counters[name];
    try {
      const digits = pattern.exec(readFileSync(this.path(controller, file), 'utf8'))?.[1];
      return digits === undefined ? undefined : Math.round(Number(digits) * scale);
    } catch {
      return undefined;
    }
  }

  /** The kernel is often still busy with the last process. What we never get to remove, the launcher does. */
  remove(retryMs = 2): void {
    this.folders = this.folders.filter((folder) => {
      try {
        rmdirSync(folder);
        return false;
      } catch (error) {
        return (error as NodeJS.ErrnoException).code === 'EBUSY';
      }
    });
    if (this.folders.length > 0) setTimeout(() => this.remove(2 * retryMs), retryMs).unref();
  }

  private path(controller: Controller, file: string): string {
    return `${this.home.folders[controller]}/${this.name}/${file}`;
  }

  private set([controller, file, value, need]: Setting): void {
    let descriptor: number | undefined;
    try {
      descriptor = openSync(this.path(controller, file), constants.O_WRONLY);
      writeSync(descriptor, String(value));
    } catch (error) {
      if (!need) throw error;
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }
}
