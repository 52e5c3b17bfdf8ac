import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { TLSSocket, type SecureContext } from 'node:tls';
import { MAX_CONNECTIONS, takeListeners } from '../linux/handover';
import { noticeLeaving } from './client-abort';
import { TUNNEL_OPEN } from './proxy';
import { refuse, refuseTunnel, type Refusal } from './refusal';

const TLS_HANDSHAKE = 0x16;

const MALFORMED: Refusal = { status: 400, message: 'The bridge is an HTTP proxy, and this request names no HTTP URL.' };

export interface Handlers {
  request: (url: URL, request: IncomingMessage, response: ServerResponse) => Promise<void>;
  /** `enter` reads the tunnel's requests here instead of passing its bytes on. With a context it answers TLS. */
  connect: (url: URL, client: Socket, enter: (tls?: SecureContext) => void) => Promise<void>;
}

export interface Listener {
  /** The path of the Unix socket at which a sandbox hands its port over. */
  socket: string;
  stop: () => Promise<void>;
}

/** Speaks HTTP on each port that is handed over at `path`. A request with a bare path is for `origin`. */
export async function listen(path: string, origin: string, handlers: Handlers): Promise<Listener> {
  const origins = new WeakMap<Duplex, string>();
  const open = new Set<Duplex>();
  const handling = new Set<Promise<unknown>>();
  let waiting = 0;
  const server = createServer({ requestTimeout: 0, headersTimeout: 0, keepAliveTimeout: 0, requireHostHeader: false });
  Object.assign(server, { httpAllowHalfOpen: true });

  server.on('connection', (socket: Duplex) => {
    if (open.has(socket)) return;
    open.add(socket);
    socket.on('error', () => socket.destroy()).on('close', () => open.delete(socket));
  });

  const handle = (request: IncomingMessage, response: ServerResponse): void => {
    response.sendDate = false;
    noticeLeaving(request, response);
    const target = request.url ?? '';
    const url = parseUrl(target.startsWith('/') ? (origins.get(request.socket) ?? origin) + target : target);
    if (!url) return refuse(response, MALFORMED);
    const handled: Promise<unknown> = handlers
      .request(url, request, response)
      .catch(() => response.destroy())
      .finally(() => handling.delete(handled));
    handling.add(handled);
  };

  // Pipelined requests wait their turn, so that one connection holds one answer at a time.
  server.on('request', (request, response) => {
    if (response.socket) return handle(request, response);
    if (++waiting > MAX_CONNECTIONS) request.socket.destroy();
    response.once('socket', () => {
      waiting--;
      process.nextTick(handle, request, response);
    });
  });

  server.on('connect', (request: IncomingMessage, client: Socket, head: Buffer) => {
    const url = /^[^/?#@\\]+:\d+$/.test(request.url ?? '') && parseUrl(`https://${request.url}`);
    if (!url || origins.has(client)) return refuseTunnel(client, MALFORMED);
    client.pause().unshift(Buffer.from(head));
    const enter = (secureContext?: SecureContext): void => {
      client.write(TUNNEL_OPEN);
      const onEnd = (): void => void client.destroy();
      client.on('end', onEnd).resume();
      client.once('data', (first: Buffer) => {
        client.off('end', onEnd).pause().unshift(Buffer.from(first));
        const secure = secureContext && first[0] === TLS_HANDSHAKE;
        const inner = secure ? new TLSSocket(client, { isServer: true, secureContext }) : client;
        origins.set(inner, `${secure ? 'https' : 'http'}://${request.url}`);
        server.emit('connection', inner);
        inner.resume();
      });
    };
    handlers.connect(url, client, enter).catch(() => client.destroy());
  });

  const closePorts = await takeListeners(path, (connection) => server.emit('connection', connection));

  return {
    socket: path,
    async stop() {
      closePorts();
      for (const socket of open) socket.destroy();
      await Promise.allSettled(handling);
    },
  };
}

function parseUrl(text: string): URL | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}
