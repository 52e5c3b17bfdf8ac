import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { TLSSocket, type SecureContext } from 'node:tls';
import { cancelOnClientAbort } from './client-abort';
import { TUNNEL_OPEN } from '../proxy';
import { refuse, refuseTunnel, type Refusal } from '../refusal';

const TLS_HANDSHAKE = 0x16;
const MAX_WAITING_REQUESTS = 1024;

const MALFORMED: Refusal = { status: 400, message: 'The bridge is an HTTP proxy, and this request names no HTTP URL.' };

export interface Handlers {
  request: (url: URL, request: IncomingMessage, response: ServerResponse) => Promise<void>;
  /** `enter` reads the tunnel's requests here instead of passing its bytes on. With a context it answers TLS. */
  connect: (url: URL, client: Duplex, enter: (tls?: SecureContext) => void) => Promise<void>;
}

export interface Listener {
  /** The path of the Unix socket to which a sandbox pipes its port. */
  socket: string;
  stop: () => Promise<void>;
}

/** Speaks HTTP on the Unix socket at `path`. A request with a bare path is for `origin`. */
export async function listen(path: string, origin: string, handlers: Handlers): Promise<Listener> {
  const origins = new WeakMap<Duplex, string>();
  const open = new Set<Duplex>();
  const handling = new Set<Promise<unknown>>();
  let waiting = 0;
  const server = createServer({ requestTimeout: 0, headersTimeout: 0, keepAliveTimeout: 0, requireHostHeader: false });
  // Node does not document this switch. Without it, a client such as `nc`, which ends its side at once, gets no answer.
  Object.assign(server, { httpAllowHalfOpen: true });

  server.on('connection', (socket: Duplex) => {
    if (open.has(socket)) return;
    open.add(socket);
    socket.on('error', () => socket.destroy()).on('close', () => open.delete(socket));
  });

  const handle = (request: IncomingMessage, response: ServerResponse): void => {
    response.sendDate = false;
    cancelOnClientAbort(request, response);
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
    if (++waiting > MAX_WAITING_REQUESTS) request.socket.destroy();
    response.once('socket', () => {
      waiting--;
      process.nextTick(handle, request, response);
    });
  });

  server.on('connect', (request: IncomingMessage, client: Duplex, head: Buffer) => {
    const url = /^[^/?#@\\]+:\d+$/.test(request.url ?? '') && parseUrl(`https://${request.url}`);
    if (!url || origins.has(client)) return refuseTunnel(client, MALFORMED);
    client.unshift(head);
    const enter = (secureContext?: SecureContext): void => {
      client.write(TUNNEL_OPEN);
      client.once('readable', () => {
        const first = client.read() as Buffer | null;
        if (!first) return void client.destroy();
        client.unshift(first);
        const secure = secureContext && first[0] === TLS_HANDSHAKE;
        const inner = secure ? new TLSSocket(client, { isServer: true, secureContext }) : client;
        origins.set(inner, `${secure ? 'https' : 'http'}://${request.url}`);
        server.emit('connection', inner);
      });
    };
    handlers.connect(url, client, enter).catch(() => client.destroy());
  });

  await once(server.listen(path), 'listening');

  return {
    socket: path,
    async stop() {
      server.close();
      for (const socket of open) socket.destroy();
      await Promise.allSettled(handling);
    },
  };
}

function parseUrl(text: string): URL | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}
