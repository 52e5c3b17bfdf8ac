import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { labelOf, type Route } from './hosts/gate';
import { endToEnd, endToEndAsSpelled, type Header } from './headers';
import { refuse, refuseTunnel, unreachable } from './refusal';
import { answerTo, passBody, type Upstream } from './upstream/upstream';

export const TUNNEL_OPEN = 'HTTP/1.1 200 Connection Established\r\n\r\n';

/** Passes one plain HTTP request on, and its answer back. Both are parsed, so neither can carry a second message. */
export async function forward(
  request: IncomingMessage,
  response: ServerResponse,
  route: Route,
  upstream: Upstream,
): Promise<void> {
  const headers: Header[] = [...endToEnd(request), ['connection', 'close']];
  if (request.headers['transfer-encoding']) headers.push(['transfer-encoding', 'chunked']);
  const sent = upstream.send(route, request.method ?? 'GET', route.url.pathname + route.url.search, headers);
  response.on('close', () => sent.destroy());
  passBody(request, sent);
  try {
    const answer = await answerTo(sent);
    // Node takes a reset for the end of an answer that states no length. The program must see that it was cut.
    sent.on('error', () => answer.complete || response.destroy());
    response.writeHead(answer.statusCode ?? 502, answer.statusMessage, endToEndAsSpelled(answer).flat()).flushHeaders();
    await pipeline(answer, response, { end: false });
    // To close a connection that is still uploading would reset it, and lose an answer that came early.
    await finished(request.unpipe().resume());
    response.end();
  } catch (error) {
    refuse(response, unreachable(labelOf(route.url), error));
  }
}

/** Joins the program to the route's host, raw and both ways. Each direction ends by itself. */
export async function tunnel(client: Duplex, route: Route, upstream: Upstream): Promise<void> {
  let server: Duplex;
  try {
    server = await upstream.tunnel(route);
  } catch (error) {
    return refuseTunnel(client, unreachable(labelOf(route.url), error));
  }
  server.allowHalfOpen = true;
  client.write(TUNNEL_OPEN);
  await pipeline(client, server, client).catch(() => server.destroy());
}
