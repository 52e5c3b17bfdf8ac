import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { createServer as createTlsServer, TLSSocket } from 'node:tls';
import { describe, expect, test } from 'vitest';
import { CLI, folderWith, run } from '../support/cli';
import { loopbackCertificate, serve } from '../support/server';
import { bridgeWith, callerOf, connectTo, credential, hostOf, openTunnel, SECRET, send } from './support';

const MIB = 2 ** 20;
const BODY = randomBytes(6 * MIB);
const LAST_CHUNK = '0\r\n\r\n';
const filler = (bytes) => randomBytes(bytes / 2).toString('hex');
const chunked = (chunks) => chunks.map((text) => `${text.length.toString(16)}\r\n${text}\r\n`).join('');

function cut(text, sizes) {
  const parts = [];
  for (let at = 0; at < text.length; at += parts.at(-1).length) {
    parts.push(text.slice(at, at + sizes[parts.length % sizes.length]));
  }
  return parts;
}

test("the bridge's memory stays flat while a gigabyte passes", async () => {
  const block = Buffer.from(filler(MIB));
  const send = ({ url }, response) => Readable.from(Array(Number(url.slice(1))).fill(block)).pipe(response);
  const host = await hostOf(createHttpServer(send));
  const llm = { url: `http://${host}`, secret: 'THE_KEY', 'url-env': 'API', 'key-env': 'KEY' };
  const settings = join(folderWith({ s: JSON.stringify({ network: [host], credentials: { llm } }) }), 's');
  const script = `for from in $API/400 ${host}/312 '-p ${host}/312'; do curl -sS $from; done | wc -c`;
  const sayPeak = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const exec = [CLI, 'exec', '--config', settings, '--net', '--use', 'llm', 'sh', '-c', script];
  const env = { no_proxy: '*', THE_KEY: SECRET };
  const { stdout, stderr } = await run(process.execPath, ['--import', sayPeak, ...exec], { env });
  expect(Number(stdout)).toBe(1024 * MIB);
  expect(Number(stderr) / 1024).toBeLessThan(280);
});

test.each([
  ['the program leaves', ({ near }) => near.destroy()],
  ['the program resets', ({ near }) => near.resetAndDestroy()],
  ['the host resets', ({ far }) => far.resetAndDestroy()],
  ['the run ends', ({ bridge }) => bridge.close()],
])('a tunnel leaves no connection when %s', async (_, end) => {
  const server = createServer();
  const [host, connected] = [await hostOf(server), once(server, 'connection')];
  const bridge = await bridgeWith({ hosts: [host] });
  const [{ socket: near }, [far]] = [await openTunnel(bridge, host), await connected];
  for (const socket of [near, far])
    socket
      .on('error', () => {})
      .on('end', socket.end)
      .resume();
  await end({ bridge, near, far });
  await expect.poll(() => [near.destroyed, far.destroyed], { timeout: 20_000 }).toEqual([true, true]);
});

test('a plain answer that a reset cuts short does not look whole', async () => {
  let far;
  const answer = (socket) =>
    (far = socket).once('data', () => socket.write('HTTP/1.0 200 Fine\r\nX-Kept: 1\r\n\r\nhalf'));
  const host = await hostOf(createServer(answer));
  let head;
  const onData = (_, { res }) => far.resetAndDestroy((head = [res.statusMessage, ...res.rawHeaders.slice(0, 2)]));
  const given = await send(await bridgeWith({ hosts: [host] }), `http://${host}`, { onData });
  expect([head, given.text, given.whole]).toEqual([['Fine', 'X-Kept', '1'], 'half', false]);
});

describe("a credential's large download", () => {
  const HEADS = {
    chunked: () => 'HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n',
    stated: (length) => `HTTP/1.1 200 OK\r\ncontent-length: ${length}\r\n\r\n`,
  };
  const answerOf = (kind, text, chunks = [MIB]) =>
    HEADS[kind](text.length) + (kind === 'chunked' ? chunked(cut(text, chunks)) + LAST_CHUNK : text);

  async function bridgeTo(answer) {
    const host = await hostOf(createServer((socket) => socket.on('error', () => {}).on('data', () => answer(socket))));
    return bridgeWith({ credentials: [credential({ url: `http://${host}`, secret: 'KEY' })], env: { KEY: SECRET } });
  }

  test.each([
    ['stated', [MIB]],
    ['chunked', [MIB]],
    ['chunked', [70_001, 7, 3, 16_384, 1]],
  ])('loses each spelling of the secret and nothing else, twice over: %s %j', async (kind, chunks) => {
    const spellings = [SECRET, encodeURIComponent(SECRET), SECRET.replace('/', '\\/'), SECRET + SECRET];
    // Each lies across the end of a MiB.
    const parts = spellings.map((spelling) => filler(MIB).slice(0, -spelling.length - 3) + spelling);
    const text = `seven..${parts.join('s k')}${filler(MIB)}${SECRET.slice(0, 9)}`;
    const call = callerOf(await bridgeTo((socket) => socket.write(answerOf(kind, text, chunks))));
    const expected = spellings.reduce((masked, spelling) => masked.replaceAll(spelling, '[secret]'), text);
    for (const answer of [await call(), await call()]) {
      expect([answer.whole, answer.text === expected]).toEqual([true, true]);
    }
  });

  test.each(['stated', 'chunked'])('arrives up to a pause, and is cut when the API breaks off: %s', async (kind) => {
    const text = `${filler(6 * MIB)}\n`;
    const wire = answerOf(kind, `${text}never sent`, [text.length + 10]);
    let api;
    let bytes = 0;
    const bridge = await bridgeTo((socket) => (api = socket).write(wire.slice(0, wire.indexOf('never sent'))));
    const onData = (chunk) => (bytes += chunk.length) === text.length && api.end();
    const answer = await callerOf(bridge)('/', { onData });
    expect([answer.whole, answer.text === text]).toEqual([false, true]);
  });

  test.each(['http', 'https'])("loses the secret behind the host's own proxy, by %s", async (scheme) => {
    const tls = loopbackCertificate();
    const text = [filler(3 * MIB), filler(3 * MIB), ''].join(SECRET);
    const answer = (socket) => socket.on('error', () => {}).on('data', () => socket.write(answerOf('chunked', text)));
    const tunnel = (socket) =>
      socket.once('data', () => {
        socket.write('HTTP/1.1 200 OK\r\n\r\n');
        answer(new TLSSocket(socket, { isServer: true, ...tls }));
      });
    const proxy = `http://${await hostOf(createServer(scheme === 'https' ? tunnel : answer))}`;
    const env = { KEY: SECRET, HTTP_PROXY: proxy, HTTPS_PROXY: proxy, SSL_CERT_FILE: tls.file };
    const credentials = [credential({ url: `${scheme}://127.0.0.1:9`, secret: 'KEY' })];
    const given = await callerOf(await bridgeWith({ credentials, env }))();
    expect([given.whole, given.text === text.replaceAll(SECRET, '[secret]')]).toEqual([true, true]);
  });

  test('is cut where its framing breaks', async () => {
    const wire = HEADS.chunked() + chunked(cut(filler(6 * MIB), [MIB])) + `no size\r\n${SECRET}\r\n`;
    const answer = await callerOf(await bridgeTo((socket) => socket.write(wire)))();
    expect([answer.whole, answer.text.includes('no size')]).toEqual([false, false]);
  });
});

describe('an answer over TLS', () => {
  async function callTo(url, { file }) {
    const credentials = [credential({ url, secret: 'KEY' })];
    return callerOf(await bridgeWith({ credentials, env: { KEY: SECRET, SSL_CERT_FILE: file } }));
  }

  test('loses the secret wherever a record ends, and its connection is used again', async () => {
    const tls = loopbackCertificate();
    const parts = Array.from({ length: 300 }, (_, index) => randomBytes(8170 + (index % 20)).toString('hex'));
    const api = await serve((_, response) => response.end(parts.join(SECRET)), { tls });
    let connections = 0;
    api.server.on('connection', () => connections++);
    const call = await callTo(`https://localhost:${api.port}`, tls);
    for (const answer of [await call(), await call()]) expect(answer.text === parts.join('[secret]')).toBe(true);
    expect(connections).toBe(1);
  });

  test.each([true, false])('is unchanged for a reader that keeps falling behind, chunked: %s', async (isChunked) => {
    const tls = loopbackCertificate();
    const [body, mask] = [SECRET, '[secret]'].map((text) => Buffer.concat([BODY, Buffer.from(text), BODY, BODY]));
    const headers = isChunked ? {} : { 'content-length': body.length };
    const api = await serve((_, response) => response.writeHead(200, headers).end(body), { tls });
    const call = await callTo(`https://localhost:${api.port}`, tls);
    let chunks = 0;
    const onData = (_, { res }) => ++chunks % 100 === 0 && res.pause() && setTimeout(50).then(() => res.resume());
    for (const { whole, bytes } of [await call('/', { onData }), await call()]) {
      expect([whole, bytes.equals(mask)]).toEqual([true, true]);
    }
  });

  test('is whole when only the end of the connection ends it', async () => {
    const tls = loopbackCertificate();
    const answer = Buffer.concat([Buffer.from('HTTP/1.0 200 OK\r\n\r\n'), BODY, Buffer.from('tail')]);
    const host = await hostOf(createTlsServer(tls, (socket) => socket.once('data', () => socket.end(answer))));
    const { bytes, whole } = await (await callTo(`https://${host}`, tls))();
    expect([whole, bytes.equals(answer.subarray(19))]).toEqual([true, true]);
  });

  test('is decrypted for a client that names an https URL to the proxy', async () => {
    const tls = loopbackCertificate();
    const site = await serve((_, response) => response.end(BODY), { tls });
    const bridge = await bridgeWith({ hosts: [site.host], env: { SSL_CERT_FILE: tls.file } });
    expect((await send(bridge, site.url)).bytes.equals(BODY)).toBe(true);
  });

  test.each([
    ['403 Forbidden', '502'],
    ['200 OK', '200 .*\r\n\r\nlast words$'],
  ])("gets the answer %s of the host's own HTTPS proxy, which closes at once", async (status, expected) => {
    const tls = loopbackCertificate();
    const answer = (socket) => socket.once('data', () => socket.end(`HTTP/1.1 ${status}\r\n\r\nlast words`));
    const env = { HTTPS_PROXY: `https://${await hostOf(createTlsServer(tls, answer))}`, SSL_CERT_FILE: tls.file };
    const client = connectTo(await bridgeWith({ hosts: ['127.0.0.1:9'], env }));
    client.write('CONNECT 127.0.0.1:9 HTTP/1.1\r\n\r\n');
    expect(String(await buffer(client))).toMatch(new RegExp(`^HTTP/1.1 ${expected}`));
  });

  test('that switches protocols is a 502', async () => {
    const tls = loopbackCertificate();
    const head = 'HTTP/1.1 101 Switching Protocols\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n';
    const host = await hostOf(createTlsServer(tls, (socket) => socket.once('data', () => socket.end(head))));
    expect((await (await callTo(`https://${host}`, tls))()).status).toBe(502);
  });

  test("reaches a slow reader unchanged from behind the host's own HTTPS proxy", async () => {
    const tls = loopbackCertificate();
    const proxy = await serve(() => {}, { tls });
    proxy.server.on('connect', (_, client) => {
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client.once('data', () => client.end(BODY));
    });
    const host = '127.0.0.1:9';
    const bridge = await bridgeWith({ hosts: [host], env: { HTTPS_PROXY: proxy.url, SSL_CERT_FILE: tls.file } });
    const { socket } = await openTunnel(bridge, host);
    socket.write('go');
    await setTimeout(200);
    expect((await buffer(socket)).equals(BODY)).toBe(true);
  });
});
