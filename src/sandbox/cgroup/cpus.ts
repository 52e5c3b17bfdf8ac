import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:net';

const MOST_RUNS_A_CPU = 16;

/**
 * Hands out processors, so that runs see the same count everywhere and concurrent ones do not share while another is
 * idle. A claim is the name of an abstract socket: other processes see it, and it goes when we do.
 */
export class Cpus {
  readonly allowed = allowedCpus();
  private readonly claims: Server[] = [];
  private readonly idle: number[] = [];
  private readonly busy: number[] = [];
  private tried = 0;

  async take(count: number): Promise<number[]> {
    if (count >= this.allowed.length) return this.allowed;
    const taken: number[] = [];
    while (taken.length < count) {
      const [cpu] = this.idle.filter((one) => !taken.includes(one)).sort((a, b) => this.runsOn(a) - this.runsOn(b));
      if (cpu === undefined) await this.claimNext();
      else taken.push(move(cpu, this.idle, this.busy));
    }
    return taken;
  }

  give(cpus: number[]): void {
    if (cpus !== this.allowed) for (const cpu of cpus) move(cpu, this.busy, this.idle);
  }

  close(): void {
    for (const claim of this.claims.splice(0)) claim.close();
  }

  private runsOn(cpu: number): number {
    return this.busy.filter((one) => one === cpu).length;
  }

  private async claimNext(): Promise<void> {
    const turn = this.tried++;
    const [cpu = 0, round] = [this.allowed[turn % this.allowed.length], Math.floor(turn / this.allowed.length)];
    const claim = createServer((connection) => connection.destroy()).unref();
    const isOurs = await new Promise((resolve) => {
      claim.on('error', () => resolve(false));
      claim.listen({ path: `\0echo-sandbox-cpu-${cpu}-${round}`, exclusive: true }, () => resolve(true));
    });
    if (isOurs) this.claims.push(claim);
    if (isOurs || round >= MOST_RUNS_A_CPU) this.idle.push(cpu);
  }
}

function move(cpu: number, from: number[], to: number[]): number {
  from.splice(from.indexOf(cpu), 1);
  to.unshift(cpu);
  return cpu;
}

function allowedCpus(): number[] {
  const list = /^Cpus_allowed_list:\s*(\S+)/m.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '0';
  return list.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
}
