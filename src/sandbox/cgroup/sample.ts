import { readdirSync, readFileSync } from 'node:fs';
import { orNothing } from '../../receipt/error';

const HELD_KIBIBYTES = /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s*(\d+)/gm;

/** What a sandbox's program holds now. With no cgroup, this is all that we know of its memory and its threads. */
export function sample(initPid: number): { memoryBytes: number; tasks: number } {
  const proc = `/proc/${initPid}/root/proc`;
  const pids = orNothing(() => readdirSync(proc))?.filter((name) => /^\d+$/.test(name) && name !== '1') ?? [];
  const total = { memoryBytes: 0, tasks: 0 };
  for (const pid of pids) {
    const counts = orNothing(() => readFileSync(`${proc}/${pid}/smaps_rollup`, 'utf8')) ?? '';
    for (const [, kibibytes] of counts.matchAll(HELD_KIBIBYTES)) total.memoryBytes += 1024 * Number(kibibytes);
    total.tasks += orNothing(() => readdirSync(`${proc}/${pid}/task`))?.length ?? 0;
  }
  return total;
}
