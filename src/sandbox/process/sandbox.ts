import { constants, openSync } from 'node:fs';
import type { Cgroup } from '../cgroup/cgroup';
import type { User } from '../machine/identity';
import type { Launcher } from '../perl/launcher';
import { message } from '../perl/programs';
import { PipeWriter, readPipe, type Sink } from './pipe';

export interface Launch {
  name: string;
  user: User;
  filter: string;
  cgroup?: Cgroup;
  command: [bubblewrap: string, ...words: string[]];
}

type Pipes = [control: number, status: number, stdin: number, stdout: number, stderr: number];
const { O_RDONLY, O_WRONLY, O_NONBLOCK } = constants;
const PIPE_MODES = [O_WRONLY, O_RDONLY, O_WRONLY, O_RDONLY, O_RDONLY];

/** One bubblewrap, and our end of its init (perl/init.pl). It runs one program, once. */
export class Sandbox {
  /** False when it ended before init could say so. */
  readonly ready: Promise<boolean>;
  /** The program's wait status, once nothing of it is running. Undefined when init did not live to tell. */
  readonly ended: Promise<number | undefined>;
  private readonly gone: Promise<void>;
  private readonly control: PipeWriter;
  private readonly stdin: PipeWriter;
  private readonly output: Promise<unknown>;
  private sinks?: [stdout: Sink, stderr: Sink];
  private report = '';
  private isGone = false;

  static async launch(launcher: Launcher, { name, user, filter, cgroup, command }: Launch): Promise<Sandbox> {
    const joins = cgroup?.joins.join('\n') ?? '';
    const numbers = (await launcher.ask(['start', name, user.uid, user.gid, filter, joins, ...command])).split(' ');
    // Opened this way, a pipe whose far end has closed gives no error until it is used.
    const pipes = PIPE_MODES.map((mode, at) => openSync(`${launcher.proc}/fd/${numbers[at]}`, mode | O_NONBLOCK));
    launcher.ask(['release', name]).catch(() => undefined);
    return new Sandbox(pipes as Pipes, command[0], cgroup);
  }

  private constructor(
    pipes: Pipes,
    readonly bubblewrap: string,
    readonly cgroup: Cgroup | undefined,
  ) {
    this.output = Promise.all(
      [pipes[3], pipes[4]].map((pipe, at) => readPipe(pipe, (chunk) => this.sinks?.[at]?.(chunk))),
    );
    this.control = new PipeWriter(pipes[0]);
    this.stdin = new PipeWriter(pipes[2]);
    let [onReady, onEnded]: [((is: boolean) => void)?, ((status?: number) => void)?] = [];
    this.ready = new Promise((resolve) => (onReady = resolve));
    this.ended = new Promise((resolve) => (onEnded = resolve));
    // Bubblewrap's monitor holds this pipe until it has reaped init, which the kernel delays until all else is dead.
    this.gone = readPipe(pipes[1], (chunk) => {
      this.report += chunk.toString();
      if (/^ready$/m.test(this.report)) onReady?.(true);
      const status = /^ended (\d+) \d+\n/m.exec(this.report)?.[1];
      if (status) onEnded?.(Number(status));
    }).then(() => {
      this.isGone = true;
      onReady?.(false);
      onEnded?.();
    });
  }

  /** Init's number on the host. */
  get pid(): number {
    return Number(/"child-pid": (\d+)/.exec(this.report)?.[1]);
  }

  /** How many processes the program left running. */
  get orphans(): number {
    return Number(/^ended \d+ (\d+)/m.exec(this.report)?.[1] ?? 0);
  }

  /** What bubblewrap or init said when it failed. */
  get complaint(): string {
    return this.report.replace(/^\{[^}]*\}|^ready$/gm, '').trim();
  }

  tell(...messages: (string | number)[][]): void {
    void this.control.write(Buffer.concat(messages.map(message)));
  }

  /** To the program's stdin. False once nothing reads that. */
  write(chunk: Buffer): Promise<boolean> {
    return this.stdin.write(chunk);
  }

  endInput(text = ''): void {
    if (text) void this.stdin.write(Buffer.from(text));
    this.stdin.end();
  }

  /** Settles at the end of both streams. */
  async readOutput(onStdout: Sink, onStderr: Sink): Promise<void> {
    this.sinks = [onStdout, onStderr];
    await this.output;
  }

  /** With init dies its process namespace, so no process can be missed. */
  kill(): void {
    this.control.destroy();
    if (this.isGone || !this.pid || this.report.includes('\nended ')) return;
    try {
      process.kill(this.pid, 'SIGKILL');
      this.cgroup?.limitCpu(undefined);
    } catch {
      // It had just ended.
    }
  }

  /** Once, after its counters have been read. */
  dispose(): void {
    this.kill();
    this.stdin.destroy();
    void this.gone.then(() => this.cgroup?.remove());
  }
}
