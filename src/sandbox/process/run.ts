import { constants } from 'node:os';
import { LONGEST_TIMER_MS } from '../../settings/limits';
import { OUR_PROCESSES } from '../cgroup/cgroup';
import type { DiskWatch } from '../workspace/disk';
import { WORK } from '../paths';
import type { Sink } from './pipe';
import { sample } from '../cgroup/sample';
import type { Sandbox } from './sandbox';
import type { Exit, ProcessSpec, Program } from '../types';
import { environment, RLIMITS } from './fixed-environment';

const WATCH_MS = 50;
const RLIMIT_NPROC = 6;

interface RunResources {
  cpus: number[];
  disk: DiskWatch;
}

/** Runs the program in a sandbox that is ready, and holds it to the limits that the kernel does not. */
export async function runIn(sandbox: Sandbox, spec: ProcessSpec, { cpus, disk }: RunResources): Promise<Exit> {
  const { limits, signal } = spec;
  const { cgroup } = sandbox;
  let stoppedBy: Exit['status'] | undefined;
  const stop = (status: Exit['status']): void => {
    stoppedBy ??= status;
    sandbox.kill();
  };

  cgroup?.limitCpu(limits);
  start(sandbox, spec, cpus);
  const startedAt = process.hrtime.bigint();
  const onStderr: Sink = (chunk) => {
    disk.hearStderr(chunk);
    return spec.onStderr(chunk);
  };
  const output = readUpToLimit(sandbox, { ...spec, onStderr }, () => stop('output-limit'));
  if (spec.interactive) spec.interactive.onStart(programIn(sandbox));
  else sandbox.endInput(spec.stdin);

  // If we were busy past the deadline, the news that the program had ended in time gets one turn to arrive.
  let lastTurn: NodeJS.Immediate | undefined;
  const expire = (): void => void (lastTurn ??= setImmediate(stop, 'timeout' as const));
  const clock = limits.timeoutMs <= LONGEST_TIMER_MS ? setTimeout(expire, limits.timeoutMs) : undefined;
  let mostTasks = 0;
  const watch = setInterval(() => {
    disk.look();
    const sampled = cgroup ? undefined : sample(sandbox.pid);
    mostTasks = Math.max(mostTasks, sampled?.tasks ?? 0);
    if (sampled ? sampled.memoryBytes > limits.memoryBytes : cgroup?.read('oomKills')) stop('out-of-memory');
  }, WATCH_MS);
  if (signal?.aborted) expire();
  signal?.addEventListener('abort', expire);

  const waitStatus = await sandbox.ended;
  const wallMs = Math.round(Number(process.hrtime.bigint() - startedAt) / 1e6);
  clearTimeout(clock);
  clearImmediate(lastTurn);
  clearInterval(watch);
  signal?.removeEventListener('abort', expire);
  const failures = await output;
  if (failures.length > 0) throw failures[0];

  if (cgroup?.read('oomKills')) stoppedBy ??= 'out-of-memory';
  const usage = { wallMs, cpuMs: cgroup?.read('cpuMs'), peakMemoryBytes: cgroup?.read('peakMemoryBytes') };
  // Whether the program got to its own end before our kill is a race, which must not show in the result.
  if (stoppedBy) return { status: stoppedBy, exitCode: null, signal: 'SIGKILL', ...usage };
  if (waitStatus === undefined && sandbox.complaint) throw new Error(`the sandbox ended: ${sandbox.complaint}`);
  const ending = endingOf(waitStatus ?? constants.signals.SIGKILL);
  if (ending.exitCode === 0) return { status: 'ok', ...ending, ...usage };
  const wasCrowded = cgroup
    ? cgroup.read('refusedForks')
    : Math.max(mostTasks, sandbox.orphans + 1) >= limits.processes;
  if (wasCrowded) return { status: 'process-limit', ...ending, ...usage };
  return { status: disk.wasMet(usage.peakMemoryBytes) ? 'disk-limit' : 'failed', ...ending, ...usage };
}

function start(sandbox: Sandbox, spec: ProcessSpec, cpus: number[]): void {
  const { command, env = {}, path = [], cwd = WORK, limits, pins, interactive } = spec;
  const options = {
    cwd,
    cpus: Array.from({ length: Math.max(...cpus) + 1 }, (_, cpu) => Number(cpus.includes(cpu))).join(''),
    fixed_addresses: Number(pins?.addresses ?? 0),
    merge: Number(interactive?.merged ?? 0),
    ...interactive?.terminal,
  };
  const processes = limits.processes + OUR_PROCESSES - 1;
  sandbox.tell(
    ['options', ...Object.entries(options).flat()],
    ['env', ...Object.entries(environment(env, path, cwd)).flat()],
    ['rlimits', ...RLIMITS.flat(), ...(sandbox.cgroup ? [] : [RLIMIT_NPROC, processes, processes])],
    ['run', ...command],
  );
}

/** Resolves to what the spec's own callbacks threw. */
async function readUpToLimit(sandbox: Sandbox, spec: ProcessSpec, onExcess: () => void): Promise<unknown[]> {
  let room = spec.limits.outputBytes;
  const failures: unknown[] = [];
  const fail = (error: unknown): void => {
    failures.push(error);
    room = 0;
    sandbox.kill();
  };
  const limited =
    (sink: Sink): Sink =>
    (chunk) => {
      if (chunk.length > room) onExcess();
      const kept = chunk.subarray(0, room);
      room -= kept.length;
      try {
        const taken = kept.length > 0 && sink(kept);
        return taken instanceof Promise ? taken.catch(fail) : undefined;
      } catch (error) {
        return fail(error);
      }
    };
  await sandbox.readOutput(limited(spec.onStdout), limited(spec.onStderr));
  return failures;
}

function programIn(sandbox: Sandbox): Program {
  return {
    write: (chunk) => sandbox.write(chunk),
    endInput: () => sandbox.endInput(),
    signal: (name) => sandbox.tell(['signal', constants.signals[name]]),
    resize: (rows, columns) => sandbox.tell(['resize', rows, columns]),
  };
}

function endingOf(waitStatus: number): Pick<Exit, 'exitCode' | 'signal'> {
  const number = waitStatus & 0x7f;
  if (number === 0) return { exitCode: waitStatus >> 8, signal: null };
  const name = Object.entries(constants.signals).find(([, value]) => value === number)?.[0];
  return { exitCode: null, signal: name ?? `SIG${number}` };
}
