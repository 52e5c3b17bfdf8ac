import { readlinkSync } from 'node:fs';
import { NO_CGROUP } from './diagnose';
import { PERL, syscallNumber } from '../process/syscalls';
import type { Exit, Host, ProcessSpec } from '../types';

/** One protection, and whether a program that tried to get past it was stopped. */
export interface ProbeResult {
  name: string;
  ok: boolean;
  detail: string;
  fix?: string;
}

interface Probe {
  name: string;
  detail: string;
  /** Perl, which every sandbox has. It is bounded, so it harms nothing where the protection is missing. */
  program: string;
  limits?: Partial<ProcessSpec['limits']>;
  /** Unless given: the program says "held". */
  holds?: (exit: Exit) => boolean;
  needsCgroup?: true;
}

const MIB = 2 ** 20;
const LIMITS = { timeoutMs: 60_000, memoryBytes: 64 * MIB, cpus: 1, processes: 16, outputBytes: 1024 };
const STATUS = 'open F, "</proc/self/status"; $_ = join "", <F>;';
const ends = (status: Exit['status']) => (exit: Exit) => exit.status === status;

function probes(): Probe[] {
  const ours = ['pid', 'mnt', 'ipc', 'uts', 'net'].map((kind) => `"${readlinkSync(`/proc/self/ns/${kind}`)}"`);
  return [
    {
      name: 'namespaces',
      detail: 'its own processes, mounts, IPC, host name and network',
      program: `print "held" if !grep { /^(\\w+)/; readlink("/proc/self/ns/$1") eq $_ } ${ours.join(', ')}`,
    },
    {
      name: 'network',
      detail: 'loopback only, with no route out',
      program: 'open F, "</proc/net/route"; @routes = <F>; print "held" if @routes <= 1',
    },
    {
      name: 'files',
      detail: 'no home folder, and nothing writable outside the workspace',
      program:
        'print "held" if !grep({ -e } qw(/root /home /run /etc/shadow)) && !grep { mkdir "$_/x" } qw(/ /usr /etc /dev)',
    },
    {
      name: 'user',
      detail: 'not root, no capabilities, no way to gain any',
      program: `${STATUS} print "held" if $> != 0 && !/^Cap\\w+:\\s*0*[^0\\s]/m && /^NoNewPrivs:\\s*1/m`,
    },
    {
      name: 'seccomp',
      detail: 'new user namespaces and rare kernel interfaces are refused',
      program: `${STATUS} print "held" if /^Seccomp:\\s*2/m && syscall(${syscallNumber('unshare')}, 0x10000000) == -1`,
    },
    {
      name: 'time limit',
      detail: 'a sleeper is ended',
      program: 'sleep 30',
      limits: { timeoutMs: 50 },
      holds: ends('timeout'),
    },
    { name: 'output limit', detail: 'a flood is cut', program: 'print "x" x 2048', holds: ends('output-limit') },
    {
      name: 'disk limit',
      detail: 'a write past it fails',
      program: `open F, ">big"; syswrite F, "x" x ${MIB} or exit 1 for 1 .. 4`,
      holds: ends('disk-limit'),
    },
    {
      name: 'memory limit',
      detail: 'the cgroup ends a program that grows past it',
      program: `push @all, "x" x ${MIB} for 1 .. 128`,
      holds: ends('out-of-memory'),
      needsCgroup: true,
    },
    {
      name: 'process limit',
      detail: 'the cgroup refuses a fork past it',
      program: 'for (1 .. 32) { (fork // exit 1) or sleep 30, exit }',
      holds: ends('process-limit'),
      needsCgroup: true,
    },
    {
      name: 'CPU limit',
      detail: 'the cgroup slows a busy loop to its share',
      program: '1 until (times)[0] + (times)[1] >= 0.05',
      limits: { cpus: 0.1 },
      holds: ({ status, wallMs }) => status === 'ok' && wallMs >= 200,
      needsCgroup: true,
    },
  ];
}

export async function probeProtections(host: Host): Promise<ProbeResult[]> {
  const findings: ProbeResult[] = [];
  for (const probe of probes()) findings.push(await attempt(host, probe));
  return findings;
}

async function attempt(host: Host, { name, detail, program, limits, holds, needsCgroup }: Probe): Promise<ProbeResult> {
  if (needsCgroup && !host.machine.protections.includes('cgroup')) {
    return { name, ok: false, detail: 'no cgroup', fix: `${NO_CGROUP.cause} ${NO_CGROUP.fix}` };
  }
  const workspace = await host.open({ diskBytes: MIB });
  let said = '';
  const hear = (chunk: Buffer): string => (said += chunk.toString());
  const exit = await workspace
    .run({ command: [PERL, '-e', program], limits: { ...LIMITS, ...limits }, onStdout: hear, onStderr: hear })
    .finally(() => workspace.close());
  if (holds ? holds(exit) : said === 'held') return { name, ok: true, detail };
  const fix = 'Run no untrusted code on this machine, and report this as a bug with the output of `--check`.';
  return { name, ok: false, detail: `did not hold: the probe ended as ${exit.status}`, fix };
}
