import type { IncomingMessage, ServerResponse } from 'node:http';

const HALF_CLOSE_SECONDS = 0.5;

/**
 * A client that ends its side as soon as it has asked still waits for the answer. One that does so later has given up,
 * and what it asked for is cancelled, since an API goes on charging until then.
 */
export function cancelOnClientAbort(request: IncomingMessage, response: ServerResponse): void {
  const { socket } = request;
  let askedAt = process.uptime();
  const onEnd = (): void => void (process.uptime() - askedAt > HALF_CLOSE_SECONDS && socket.destroy());
  request.on('end', () => (askedAt = process.uptime()));
  socket.on('end', onEnd);
  response.on('close', () => socket.off('end', onEnd));
}
