import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { PERL } from '../process/syscalls';
import { launcherProgram, message } from './programs';

// prettier-ignore
type Verb =
  | 'isolate' | 'tmpfs' | 'folder' | 'file' | 'link' | 'mount_point' | 'bind' | 'bind_as_owner' | 'unmount' | 'lock'
  | 'start' | 'release';

export type Order = [verb: Verb, ...words: (string | number)[]];

/** Our end of perl/launcher.pl. Forking that small process is several times cheaper than forking Node. */
export class Launcher {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly waiting: { resolve: (answer: string) => void; reject: (error: Error) => void }[] = [];
  private readonly ended: Promise<void>;
  private failure?: Error;

  constructor() {
    // In a session of its own it outlives a signal to our process group, and so can clean up after us.
    this.child = spawn(PERL, ['-e', launcherProgram()], {
      env: {},
      cwd: '/',
      detached: true,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    let unread = '';
    this.child.stdout.on('data', (chunk: Buffer) => {
      const lines = (unread + chunk.toString()).split('\n');
      unread = lines.pop() ?? '';
      for (const line of lines) this.settle(line);
    });
    this.child.stdin.on('error', () => undefined);
    this.ended = new Promise((resolve) => {
      const end = (error?: Error): void => {
        this.failure ??= error ?? new Error(`${PERL} ended early`);
        for (const { reject } of this.waiting.splice(0)) reject(this.failure);
        resolve();
      };
      this.child.on('error', end).on('close', () => end());
    });
  }

  /** Its folder in /proc, through which we reach its mounts, its pipes and its namespaces. */
  get proc(): string {
    return `/proc/${this.child.pid}`;
  }

  /** Orders are obeyed as they were sent. It resolves to the last one's answer, or rejects at the first that fails. */
  ask(...orders: Order[]): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.child.stdin.write(message(orders.flatMap(([verb, ...words]) => [verb, words.length, ...words])));
      this.waiting.push({ resolve, reject });
    });
  }

  /** Settles when every sandbox, cgroup and workspace has gone. */
  close(): Promise<void> {
    this.failure ??= new Error('the sandbox was closed');
    this.child.stdin.destroy();
    return this.ended;
  }

  private settle(line: string): void {
    const answer = line.slice(line.indexOf(' ') + 1).trim();
    const asker = this.waiting.shift();
    if (line.startsWith('ok')) asker?.resolve(answer);
    else asker?.reject(new Error(answer));
  }
}
