/**
 * Takes one socket's bytes to another. Node reads into a fresh 64 kB buffer each time, and on a fast link that
 * allocation costs more than the copying. So these sockets read into one buffer, and a chunk is only lent until the next
 * read. A connection that proves large is left to the kernel, which copies nothing.
 */
import { connect, type NetConnectOpts, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { splice } from './splice';

const SMALL_BUFFER_BYTES = 64 * 1024;
const LARGE_BUFFER_BYTES = 1024 * 1024;
/** A program may hold a thousand connections, and their buffers are outside its limits. */
const MAX_LARGE_BUFFERS = 16;
/** Copying this much takes about as long as starting the process that splices. */
const SPLICE_AFTER_BYTES = 1024 * 1024;

let largeBuffers = 0;

/** Its `data` listeners must copy what they keep, as Node's HTTP parser does. Pausing it stops the reads at once. */
export function connectBorrowing(options: NetConnectOpts): Socket {
  let buffer = Buffer.allocUnsafeSlow(SMALL_BUFFER_BYTES);
  const callback = (bytes: number): boolean => {
    socket.emit('data', buffer.subarray(0, bytes));
    if (bytes === SMALL_BUFFER_BYTES && bytes === buffer.length && largeBuffers < MAX_LARGE_BUFFERS) {
      buffer = Buffer.allocUnsafeSlow(LARGE_BUFFER_BYTES);
      largeBuffers++;
      socket.once('close', () => largeBuffers--);
    }
    return !socket.isPaused();
  };
  const socket = connect({ ...options, onread: { buffer: () => buffer, callback } });
  return socket;
}

/** Like `pipe`, but reads no more until the chunk has left. Nothing else may resume `from` or write to `to`. */
export function carry(from: Socket, to: Duplex): void {
  let bytes = 0;
  let isSplicing = false;
  const goOn = (): void => {
    if (isSplicing || to.writableLength > 0) return;
    const splicing = bytes >= SPLICE_AFTER_BYTES ? splice(from, to) : undefined;
    if (!splicing) return void from.resume();
    from.pause();
    isSplicing = true;
    void splicing.then(() => {
      [isSplicing, bytes] = [false, -Infinity];
      from.resume();
    });
  };
  from.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    // TLS goes on with what it has decrypted, paused or not.
    to.write('encrypted' in from ? Buffer.from(chunk) : chunk, goOn);
    if (to.writableLength > 0) from.pause();
  });
  from.on('end', () => to.end()).resume();
}
