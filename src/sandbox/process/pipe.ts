import { closeSync, writeSync } from 'node:fs';
import { Socket, type SocketConstructorOpts } from 'node:net';
import { orNothing } from '../../receipt/error';

/** A chunk is valid until the call returns, or until its promise settles. No more is read before that. */
export type Sink = (chunk: Buffer) => unknown;

const PIPE_BYTES = 64 * 1024;
const spareBuffers: Buffer[] = [];

/** Reads a pipe to its end through one buffer, so that any amount of output takes the same memory. */
export function readPipe(fd: number, sink: Sink): Promise<void> {
  const buffer = spareBuffers.pop() ?? Buffer.allocUnsafeSlow(PIPE_BYTES);
  const callback = (length: number): boolean => {
    const taken = sink(buffer.subarray(0, length));
    if (!(taken instanceof Promise)) return true;
    void taken.then(() => socket.resume());
    return false;
  };
  const socket = new Socket({ fd, writable: false, onread: { buffer, callback } } as SocketConstructorOpts);
  return new Promise((resolve) => {
    socket.on('error', () => undefined);
    socket.on('close', () => resolve(void spareBuffers.push(buffer)));
  });
}

/** Writes to a pipe. Most writes fit at once, so the cost of a stream is paid only when one does not. */
export class PipeWriter {
  private stream?: Socket;
  private isOpen = true;

  constructor(private readonly fd: number) {}

  /** False when the pipe is closed at either end, which is no error: a program need not read its input. */
  write(bytes: Buffer): Promise<boolean> {
    if (!this.isOpen) return Promise.resolve(false);
    const written = this.stream ? 0 : (orNothing(() => writeSync(this.fd, bytes)) ?? 0);
    if (written === bytes.length) return Promise.resolve(true);
    const stream = (this.stream ??= new Socket({ fd: this.fd, readable: false }).on('error', () => undefined));
    return new Promise((resolve) => stream.write(bytes.subarray(written), (error) => resolve(!error)));
  }

  /** Closes it after what is still waiting. */
  end(): void {
    if (this.stream) this.stream.end();
    else this.destroy();
  }

  destroy(): void {
    if (this.stream) this.stream.destroy();
    else if (this.isOpen) closeSync(this.fd);
    this.isOpen = false;
  }
}
