import type { ClientRequest, IncomingMessage, ServerResponse } from 'node:http';
import { carry } from '../linux/carry';
import { discard } from './chunks';
import { noticeLeaving } from './client-abort';

/** A shorter body has passed before larger reads would pay. */
const LARGE_BODY_BYTES = 256 * 1024;

/**
 * Like `pipe`, but all that one read brings leaves in one write, and is then freed. So another `data` listener must not
 * keep a chunk. When `sent` closes early, the rest of the body is still read.
 */
export function passBody(request: IncomingMessage, sent: ClientRequest): void {
  let [bytes, unsent] = [0, 0];
  const wait = (): void => void (unsent > 0 && !sent.destroyed && request.pause());
  const onData = (chunk: Buffer): void => {
    if (bytes < LARGE_BODY_BYTES && (bytes += chunk.length) >= LARGE_BODY_BYTES) readThroughSocket(request);
    if (unsent++ === 0) process.nextTick(wait);
    sent.write(chunk, (error) => {
      if (!error) discard(chunk);
      if (--unsent === 0) request.resume();
    });
  };
  request.on('data', onData).on('end', () => sent.end());
  sent.on('close', () => request.off('data', onData).resume());
}

/**
 * For a connection that ends with this request. A large body of a stated length then leaves Node's parser. Nothing past
 * that length goes on, since the host's own proxy would take it for a request that no gate has seen.
 */
export function passLastBody(request: IncomingMessage, response: ServerResponse, sent: ClientRequest): void {
  const length = Number(request.headers['content-length'] ?? 0);
  if (length < LARGE_BODY_BYTES || !canLeaveParser(request)) return passBody(request, sent);
  const onClose = (): void => void request.resume();
  sent.on('close', onClose).on('socket', (server) => {
    const parsed = (request.read(request.readableLength) as Buffer | null) ?? Buffer.alloc(0);
    sent.off('close', onClose).write(parsed);
    const client = request.socket.removeAllListeners('data').removeAllListeners('end');
    response.shouldKeepAlive = false;
    noticeLeaving(request, response);
    carry(client, server, { left: length - parsed.length, onWhole: () => request.emit('end') });
  });
}

/** Node's parser reads a connection by itself, 64 kB at a time, until someone else listens to it. */
function readThroughSocket(request: IncomingMessage): void {
  if (canLeaveParser(request)) request.socket.off('data', ignore).on('data', ignore);
}

/** A TLS socket that the parser has paused would never read again without it. */
function canLeaveParser({ socket }: IncomingMessage): boolean {
  return !('encrypted' in socket);
}

function ignore(): void {}
