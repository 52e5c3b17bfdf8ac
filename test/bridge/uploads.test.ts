import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { createServer } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { connect as connectTls, createServer as createTlsServer } from 'node:tls';
import { describe, expect, test } from 'vitest';
import { openSetupBridge } from '../../src/ecosystems/setup-bridge';
import { sha256 } from '../../src/receipt/hash';
import { loopbackCertificate, serve } from '../support/server';
import { bridgeWith, callerOf, connectTo, credential, hostOf, openTunnel, SECRET, send, withPort } from './support';

const BODY = randomBytes(12 * 2 ** 20);
const PIECES = Array.from({ length: BODY.length / 12_288 }, (_, at) => BODY.subarray(at * 12_288, (at + 1) * 12_288));

/** Keeps falling behind, so that the bridge holds bytes while more arrive. */
async function slowSha256(stream) {
  const hash = createHash('sha256');
  let chunks = 0;
  stream.on('data', (chunk) => {
    hash.update(chunk);
    if (++chunks % 100 === 1) void setTimeout(40, stream.pause()).then(() => stream.resume());
  });
  await new Promise((resolve) => stream.on('end', resolve));
  return hash.digest('hex');
}

function resolvers() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

const answerWithHash = async (request, response) => response.end(await slowSha256(request));

async function bridgeTo(scheme, handler) {
  const tls = loopbackCertificate();
  const host = await hostOf(scheme === 'https' ? createHttpsServer(tls, handler) : createHttpServer(handler));
  const url = `${scheme}://${host}`;
  const credentials = [credential({ url, secret: 'KEY' })];
  const bridge = await bridgeWith({ hosts: [host], credentials, env: { KEY: SECRET, SSL_CERT_FILE: tls.file } });
  return { bridge, url, host };
}

describe.each(['http', 'https'])('a large request body, by %s', (scheme) => {
  const bodies = [
    ['of a stated length', BODY],
    ['in chunks', PIECES],
  ];

  test.each(bodies)('%s reaches a slow host unchanged', async (_, body) => {
    const { bridge, url } = await bridgeTo(scheme, answerWithHash);
    expect((await send(bridge, url, { method: 'PUT', body })).text).toBe(sha256(BODY));
  });

  test.each(bodies)('%s reaches a slow API unchanged, and the tape has its hash', async (_, body) => {
    const { bridge } = await bridgeTo(scheme, answerWithHash);
    expect((await callerOf(bridge)('/files', { body })).text).toBe(sha256(BODY));
    expect((await bridge.close()).tape.exchanges).toMatchObject([{ requestSha256: sha256(BODY) }]);
  });

  test('is hashed whole, and its connection goes on, when the API has hung up', async () => {
    const hangUp = (request, response) => (request.method === 'PUT' ? request.socket.destroy() : response.end('next'));
    const { bridge } = await bridgeTo(scheme, hangUp);
    const path = new URL(bridge.env.BASE_URL).pathname;
    const client = connectTo(bridge);
    client.write(`PUT ${path}/a HTTP/1.1\r\ncontent-length: ${BODY.length}\r\n\r\n`);
    client.write(BODY);
    client.write(`GET ${path}/b HTTP/1.1\r\nconnection: close\r\n\r\n`);
    expect(String(await buffer(client))).toMatch(/^HTTP\/1.1 502 [^]*HTTP\/1.1 200 [^]*next/);
    expect((await bridge.close()).tape.exchanges[0].requestSha256).toBe(sha256(BODY));
  });
});

test('a connection that has carried a large body can still open a tunnel, with bytes sent ahead', async () => {
  const { bridge, host } = await bridgeTo('http', answerWithHash);
  const client = connectTo(bridge);
  const head = `HTTP/1.1\r\nhost: ${host}\r\ncontent-length: ${BODY.length}\r\n`;
  client.write(`PUT ${new URL(bridge.env.BASE_URL).pathname}/a ${head}\r\n`);
  client.write(BODY);
  let text = '';
  client.on('data', (chunk) => (text += chunk));
  await expect.poll(() => text, { timeout: 20_000 }).toMatch(/\r\n0\r\n\r\n$/);
  client.write(
    Buffer.concat([Buffer.from(`CONNECT ${host} HTTP/1.1\r\n\r\nPUT / ${head}connection: close\r\n\r\n`), BODY]),
  );
  await once(client, 'end');
  // The hash comes in two chunks when its end could be the start of the secret.
  expect(text.replace(/\r\n[\da-f]+\r\n/g, '').split(sha256(BODY))).toHaveLength(3);
});

describe('a large body for a plain host', () => {
  const headOf = (url, length) => `PUT ${url} HTTP/1.1\r\ncontent-length: ${length}\r\n\r\n`;

  test("lets no request behind it reach the host's proxy", async () => {
    const proxy = await serve((_, response) => response.end());
    const bridge = await bridgeWith({ hosts: ['127.0.0.1:9'], env: { HTTP_PROXY: proxy.url } });
    const smuggled = 'GET http://127.0.0.1:7/ HTTP/1.1\r\nconnection: close\r\n\r\n';
    const client = connectTo(bridge);
    client.write(headOf('http://127.0.0.1:9/', 300_000) + 'x'.repeat(300_000) + smuggled);
    expect(String(await buffer(client))).toMatch(/^HTTP\/1.1 200 [^]*HTTP\/1.1 403 /);
    expect(proxy.requests.map(({ url, body }) => [url, body.length])).toEqual([['http://127.0.0.1:9/', 300_000]]);
  });

  test('breaks off at the host when the program leaves', async () => {
    const { promise: asked, resolve } = resolvers();
    const { bridge, url } = await bridgeTo('http', (request) => resolve(request.resume()));
    const client = connectTo(bridge);
    client.write(headOf(url, 2 * BODY.length));
    client.write(BODY);
    const request = await asked;
    await expect.poll(() => request.socket.bytesRead).toBeGreaterThan(BODY.length);
    client.destroy();
    await expect.poll(() => [request.destroyed, request.complete]).toEqual([true, false]);
  });

  test('is answered for a client that has ended its side', async () => {
    const { bridge, url } = await bridgeTo('http', answerWithHash);
    const client = connectTo(bridge).end(Buffer.concat([Buffer.from(headOf(url, BODY.length)), BODY]));
    expect(String(await buffer(client))).toContain(sha256(BODY));
  });

  test('is cancelled when the program gives up later', async () => {
    const { promise: asked, resolve } = resolvers();
    const { bridge, url } = await bridgeTo('http', (request) => request.resume().on('end', () => resolve(request)));
    const client = connectTo(bridge);
    client.write(Buffer.concat([Buffer.from(headOf(url, BODY.length)), BODY]));
    const { socket } = await asked;
    await setTimeout(1000);
    client.destroy();
    await expect.poll(() => socket.destroyed).toBe(true);
  });

  test('gets a 502 for a host that hangs up', async () => {
    const { bridge, url } = await bridgeTo('http', (request) => request.resume().on('end', () => request.socket.end()));
    expect((await send(bridge, url, { method: 'PUT', body: BODY })).status).toBe(502);
  });

  test('gets the answer of a host that does not wait for it', async () => {
    const answer = (far) => far.once('data', () => far.write('HTTP/1.1 413 No\r\ncontent-length: 0\r\n\r\n'));
    const host = await hostOf(createServer((far) => answer(far.on('error', () => {}))));
    const bridge = await bridgeWith({ hosts: [host] });
    expect((await send(bridge, `http://${host}`, { method: 'PUT', body: BODY })).status).toBe(413);
  });

  test('is read to its end and gets a 502 when the host cannot be reached', async () => {
    const closed = createServer();
    const host = await hostOf(closed);
    closed.close();
    const client = connectTo(await bridgeWith({ hosts: [host] }));
    client.write(headOf(`http://${host}`, BODY.length));
    await new Promise((resolve) => client.write(BODY, resolve));
    expect(String(await buffer(client.end()))).toMatch(/^HTTP\/1.1 502 /);
  });
});

test.each([
  ['of a stated length', BODY],
  ['in chunks', PIECES],
])("a large body %s passes where setup's bridge answers the TLS itself", async (_, body) => {
  const tls = loopbackCertificate();
  const host = await hostOf(createHttpsServer(tls, answerWithHash));
  const env = { PATH: process.env.PATH, npm_config_registry: `https://${host}/`, SSL_CERT_FILE: tls.file };
  const { socket } = await openTunnel(await withPort(await openSetupBridge(['npm', host], env)), host);
  const createConnection = () => connectTls({ socket, rejectUnauthorized: false });
  const { text } = await send({}, '/package', { method: 'PUT', body, agent: undefined, createConnection });
  expect(text).toBe(sha256(BODY));
});

describe('an upload through a tunnel', () => {
  async function tunnelTo(onConnection) {
    const host = await hostOf(createServer({ allowHalfOpen: true }, (far) => onConnection(far.on('error', () => {}))));
    const bridge = await bridgeWith({ hosts: [host] });
    const { socket } = await openTunnel(bridge, host);
    return { bridge, near: socket.on('error', () => {}) };
  }

  test('reaches a slow host unchanged, which can answer after its end', async () => {
    const { near } = await tunnelTo(async (far) => far.end(await slowSha256(far)));
    expect(String(await buffer(near.end(BODY)))).toBe(sha256(BODY));
  });

  test('goes on after the host has ended its side', async () => {
    const { promise: hash, resolve } = resolvers();
    const { near } = await tunnelTo((far) => resolve(slowSha256(far.end())));
    near.allowHalfOpen = true;
    await once(near.resume(), 'end');
    near.end(BODY);
    expect(await hash).toBe(sha256(BODY));
  });

  test('passes at the same time as a download', async () => {
    const { near } = await tunnelTo((far) => far.pipe(far));
    const hash = slowSha256(near);
    near.end(BODY);
    expect(await hash).toBe(sha256(BODY));
  });

  test("reaches a slow reader unchanged behind the host's own HTTPS proxy", async () => {
    const tls = loopbackCertificate();
    const answer = (far) =>
      far.once('data', async () => {
        far.write('HTTP/1.1 200 OK\r\n\r\n');
        far.end(await slowSha256(far));
      });
    const proxy = await hostOf(createTlsServer({ ...tls, allowHalfOpen: true }, answer));
    const env = { HTTPS_PROXY: `https://${proxy}`, SSL_CERT_FILE: tls.file };
    const { socket } = await openTunnel(await bridgeWith({ hosts: ['127.0.0.1:9'], env }), '127.0.0.1:9');
    expect(String(await buffer(socket.end(BODY)))).toBe(sha256(BODY));
  });
});
