import { randomBytes } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { bridgeFor } from '../../src/bridge/request';
import { DEFAULT_SETTINGS } from '../../src/settings/settings';
import { folderWith } from '../support/cli';
import { loopbackCertificate, serve } from '../support/server';
import { bridgeWith, connectTo, callerOf, credential, openTunnel, SECRET, send } from './support';

// No name is ever asked of a real resolver. Those under `unknown.` have no address, and all others are this machine.
vi.mock('node:dns/promises', () => ({
  lookup: vi.fn(async (name) => {
    if (name.startsWith('unknown.')) throw new Error('ENOTFOUND');
    return [{ address: '127.0.0.1', family: 4 }];
  }),
}));
beforeEach(() => void lookup.mockClear());

const hello = (_, response) => response.end('hello');

test('an allowed host gets the request without its hop-by-hop headers', async () => {
  const site = await serve(hello);
  const bridge = await bridgeWith({ hosts: [site.host] });
  const headers = { host: 'other.test', connection: 'x-hop', 'x-hop': '1', 'proxy-authorization': 'x', 'x-kept': '1' };
  const answer = await send(bridge, `${site.url}/a?b`, { method: 'POST', headers, body: ['one', 'two'] });
  expect(answer).toMatchObject({ status: 200, text: 'hello' });
  expect(site.requests).toMatchObject([{ url: '/a?b', body: 'onetwo', headers: { host: site.host, 'x-kept': '1' } }]);
  expect(Object.keys(site.requests[0].headers)).not.toContain('x-hop');
  expect(Object.keys(site.requests[0].headers)).not.toContain('proxy-authorization');
  expect((await bridge.close()).network).toEqual({ reached: [site.host], blocked: [] });
});

test('another port or name gets a 403 that names the setting, and is not resolved', async () => {
  const [site, other] = [await serve(hello), await serve(hello)];
  const bridge = await bridgeWith({ hosts: [site.host] });
  expect(await send(bridge, other.url)).toMatchObject({ status: 403, text: expect.stringContaining('`network`') });
  const tunnel = await openTunnel(bridge, `a.example.test:${site.port}`);
  expect(tunnel).toMatchObject({ status: 403, reason: expect.stringContaining('`network`') });
  expect([site.requests, other.requests, lookup.mock.calls]).toEqual([[], [], []]);
  expect((await bridge.close()).network.blocked).toEqual([other.host, `a.example.test:${site.port}`]);
});

test('a listed name that leads to loopback passes only with that very address, and is resolved once', async () => {
  const site = await serve(hello);
  const url = `http://a.example.test:${site.port}/`;
  const refused = await send(await bridgeWith({ hosts: ['*.example.test'] }), url);
  expect(refused).toMatchObject({ status: 403, text: expect.stringContaining('loopback address 127.0.0.1') });
  expect(site.requests).toEqual([]);

  lookup.mockClear();
  const bridge = await bridgeWith({ hosts: ['*.example.test', site.host] });
  const answers = await Promise.all([send(bridge, url), send(bridge, url)]);
  expect(answers.map((answer) => answer.text)).toEqual(['hello', 'hello']);
  expect(lookup).toHaveBeenCalledTimes(1);
});

test('a host that is down or unknown gives a 502 with the cause', async () => {
  const site = await serve(hello);
  const bridge = await bridgeWith({ hosts: [site.host, 'unknown.example.test'] });
  site.server.on('connection', (socket) => socket.resetAndDestroy());
  expect(await send(bridge, site.url)).toMatchObject({ status: 502, text: expect.stringContaining('ECONNRESET') });
  const tunnel = await openTunnel(bridge, 'unknown.example.test:443');
  expect(tunnel).toMatchObject({ status: 502, reason: expect.stringContaining('ENOTFOUND') });
});

test('a tunnel keeps early bytes, and answers after the program has ended its side', async () => {
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    let heard = '';
    socket.on('data', (chunk) => (heard += chunk)).on('end', () => socket.end(heard.toUpperCase()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const bridge = await bridgeWith({ hosts: [host] });
  const answer = await text(connectTo(bridge).end(`CONNECT ${host} HTTP/1.1\r\n\r\nearly`));
  expect(answer).toMatch(/^HTTP\/1.1 200 .*\r\n\r\nEARLY$/);
});

test('large bodies arrive unchanged, plain or tunnelled, for a program that reads slowly', async () => {
  const body = randomBytes(8 * 2 ** 20);
  const site = await serve((_, response) => response.end(body));
  const bridge = await bridgeWith({ hosts: [site.host] });
  expect((await send(bridge, site.url)).bytes.equals(body)).toBe(true);

  const { socket } = await openTunnel(bridge, site.host);
  socket.write('GET / HTTP/1.0\r\n\r\n');
  const chunks = [];
  for await (const chunk of socket) chunks.push(await setTimeout(1, chunk));
  expect(Buffer.concat(chunks).subarray(-body.length).equals(body)).toBe(true);
});

test('a second request on a connection does not ride on the first', async () => {
  const [site, other] = [await serve(hello), await serve(hello)];
  const bridge = await bridgeWith({ hosts: [site.host] });
  const asked = [other, site, other].map(({ url }) => `GET ${url}/ HTTP/1.1\r\n\r\n`).join('');
  const answers = await text(connectTo(bridge).end(asked));
  expect(answers).toMatch(/^HTTP\/1.1 403 [^]*HTTP\/1.1 200 [^]*helloHTTP\/1.1 403 /);
  expect([site.requests.length, other.requests.length]).toEqual([1, 0]);
});

test('malformed requests get a 400, and the bridge goes on', async () => {
  const site = await serve(hello);
  const bridge = await bridgeWith({ hosts: [site.host] });
  const lines = [
    '\0\x01',
    `GET ftp://${site.host}/`,
    'GET http://[/',
    'OPTIONS *',
    `CONNECT u@${site.host}`,
    'CONNECT :1',
  ];
  for (const line of lines) {
    expect(await text(connectTo(bridge).end(`${line} HTTP/1.1\r\n\r\n`))).toMatch(/^HTTP\/1.1 400/);
  }
  expect((await send(bridge, site.url)).text).toBe('hello');
});

test('closing ends what is in flight and removes the private folder', async () => {
  const site = await serve((_, response) => response.write('never ends'));
  const bridge = await bridgeWith({ hosts: [site.host] });
  expect(statSync(dirname(bridge.socket)).mode & 0o777).toBe(0o700);
  const answer = await send(bridge, site.url, { onData: () => void bridge.close() });
  await bridge.close();
  expect([answer.whole, existsSync(dirname(bridge.socket))]).toEqual([false, false]);
});

test("the bundle has the host's certificates and never a key that lay beside them", async () => {
  const { cert, key } = loopbackCertificate();
  const SSL_CERT_FILE = join(folderWith({ 'both.pem': key + cert }), 'both.pem');
  const { mounts, env } = await bridgeWith({ hosts: ['example.test'], env: { SSL_CERT_FILE } });
  const bundle = readFileSync(mounts.find(({ target }) => target === env.SSL_CERT_FILE).source, 'utf8');
  expect(bundle).toContain(cert.toString());
  expect(bundle).not.toContain('PRIVATE KEY');
});

test('a request cannot open a host that the settings do not', async () => {
  const settings = { ...DEFAULT_SETTINGS, network: ['a.example.test'] };
  await expect(bridgeFor({ network: ['*.example.test'] }, settings, {})).rejects.toMatchObject({
    code: 'no-permission',
  });
});

describe("behind the host's own proxy", () => {
  /** It joins every tunnel to `site`, whatever is asked for. */
  async function proxyTo(site, status = '200 OK') {
    const proxy = await serve((_, response) => response.end('from the proxy'));
    proxy.server.on('connect', ({ method, url, headers }, client) => {
      proxy.requests.push({ method, url, headers });
      client.on('error', () => {}).write(`HTTP/1.1 ${status}\r\n\r\n`);
      client.pipe(connect(site.port, '127.0.0.1').on('error', () => {})).pipe(client);
    });
    const url = `http://user:p%40ss@${proxy.host}`;
    return { ...proxy, env: { HTTP_PROXY: url, HTTPS_PROXY: url } };
  }

  test('requests and tunnels go through it, with its password, even for a name that only it can resolve', async () => {
    const proxy = await proxyTo(await serve(hello));
    const bridge = await bridgeWith({ hosts: ['unknown.example.test'], env: proxy.env });
    expect((await send(bridge, 'http://unknown.example.test/a')).text).toBe('from the proxy');
    const { socket } = await openTunnel(bridge, 'unknown.example.test:443');
    socket.write('GET / HTTP/1.0\r\n\r\n');
    expect(await text(socket)).toMatch(/hello$/);
    const headers = { 'proxy-authorization': `Basic ${btoa('user:p@ss')}` };
    expect(proxy.requests).toMatchObject([
      { url: 'http://unknown.example.test/a', headers },
      { url: 'unknown.example.test:443', headers },
    ]);
    expect(JSON.stringify(bridge.env)).not.toContain(proxy.host);
  });

  test("a credential's TLS runs through it, so it never sees the secret", async () => {
    const tls = loopbackCertificate();
    const api = await serve(hello, { tls });
    const proxy = await proxyTo(api);
    const credentials = [credential({ url: 'https://api.example.test/v1', secret: 'KEY' })];
    const bridge = await bridgeWith({ credentials, env: { ...proxy.env, KEY: SECRET, SSL_CERT_FILE: tls.file } });
    expect((await callerOf(bridge)()).text).toBe('hello');
    expect(api.requests[0].headers).toMatchObject({ host: 'api.example.test', authorization: `Bearer ${SECRET}` });
    expect(JSON.stringify(proxy.requests)).not.toContain(SECRET);
  });

  test('its refusal is reported', async () => {
    const site = await serve(hello);
    const bridge = await bridgeWith({ hosts: [site.host], env: (await proxyTo(site, '407 No')).env });
    expect(await openTunnel(bridge, site.host)).toMatchObject({ status: 502, reason: expect.stringContaining('407') });
  });
});
