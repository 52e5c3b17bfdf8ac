/**
 * Has the kernel move what one socket receives to another, while the caller neither reads the one nor writes the other.
 * Each promise settles when the caller may again. If bytes were lost, both sockets are destroyed by then. There is no
 * promise when these sockets cannot be spliced now.
 */
import { spawn, type SpawnOptions } from 'node:child_process';
import type { Duplex } from 'node:stream';
import { orNothing } from '../receipt/error';
import { descriptorOf } from './descriptor';
import pipeProgram from './pipe.pl';
import siftProgram from './sift.pl';
import spliceProgram from './splice.pl';
import { PERL, syscallNumber } from '../sandbox/process/syscalls';

/** They run on the host, outside the run's limits. */
const MAX_PROCESSES = 8;

let processes = 0;

/** A place in an HTTP body, with so many bytes left of it, or of its present chunk. */
export interface Place {
  isChunked: boolean;
  left: number;
}

/** Moves up to `left` bytes, unless the kernel cannot splice. It gives the new `left`. */
export function splice(from: Duplex, to: Duplex, left: number): Promise<number> | undefined {
  return run(spliceProgram, from, to, `${left}\n`, left);
}

/** Moves a body on in chunks, and stops short of its end and of any of `texts`. It gives the new `left`. */
export function sift(from: Duplex, to: Duplex, place: Place, texts: string[]): Promise<number> | undefined {
  const input = `${[Number(place.isChunked), place.left, ...texts].join('\t')}\n`;
  return run(siftProgram, from, to, input, place.left);
}

/** Each program prints the new `left`. One that prints nothing leaves it as it was. */
function run(program: string, from: Duplex, to: Duplex, input: string, left: number): Promise<number> | undefined {
  const [source, target] = [descriptorOf(from), descriptorOf(to)];
  if (source < 0 || target < 0 || processes >= MAX_PROCESSES) return undefined;
  // In a session of its own it outlives a Ctrl-C, as the sandbox's program may.
  const options: SpawnOptions = { stdio: ['pipe', 'pipe', 'ignore', source, target], env: {}, detached: true };
  const words = ['-e', pipeProgram + program, String(syscallNumber('splice'))];
  const child = orNothing(() => spawn(PERL, words, options));
  child?.on('error', () => undefined);
  if (child?.pid === undefined) return Promise.resolve(left);
  processes++;
  let output = '';
  child.stdin?.on('error', () => undefined).write(input);
  child.stdout?.on('data', (chunk: Buffer) => (output += chunk.toString()));
  // Its copies of the descriptors would keep both connections open.
  const kill = (): void => void child.kill('SIGKILL');
  for (const socket of [from, to]) socket.on('close', kill);
  return new Promise((resolve) => {
    child.on('close', (status) => {
      processes--;
      for (const socket of [from, to]) socket.off('close', kill);
      if (status !== 0) for (const socket of [from, to]) socket.destroy();
      resolve(output ? Number(output) : left);
    });
  });
}
