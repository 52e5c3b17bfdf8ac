import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { onTestFinished } from 'vitest';
import { certificateIn } from './certificate';
import { folderWith } from './cli';

export const loopbackCertificate = () => certificateIn(folderWith());

/** A loopback server that lasts until the test ends. Each request is in `requests`, with its whole `body`. */
export async function serve(handler, { tls } = {}) {
  const requests = [];
  const server = (tls ? https : http).createServer(tls ?? {}, (request, response) => {
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => {
      const { method, url, headers } = request;
      requests.push({ method, url, headers, body: Buffer.concat(chunks).toString() });
      handler(requests.at(-1), response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  const { port } = server.address();
  const host = `127.0.0.1:${port}`;
  return { server, stop, requests, port, host, url: `${tls ? 'https' : 'http'}://${host}` };
}
