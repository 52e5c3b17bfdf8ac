import { brotliCompressSync, constants, createGzip, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { bridgeFor } from '../../src/bridge/request';
import { loopbackCertificate, serve } from '../support/server';
import {
  apiBehindBridge,
  bridgeWith,
  callerOf,
  credential,
  EVENT_STREAM,
  events,
  json,
  SECRET,
  send,
  withPort,
} from './support';

const ok = (_, response) => json(response, {});
const statuses = async (call, count) => {
  const seen = [];
  while (seen.length < count) seen.push((await call()).status);
  return seen;
};

describe('a request', () => {
  test('is rebuilt beneath the URL, with the secret and a plain length', async () => {
    const { api, bridge, call } = await apiBehindBridge(ok);
    const own = {
      authorization: 'Bearer mine',
      'x-api-key': 'mine',
      cookie: 'a=b',
      range: 'bytes=0-3',
      te: 'trailers',
    };
    const headers = {
      ...own,
      host: 'other.test',
      'accept-encoding': 'zstd',
      connection: 'x-hop',
      'x-hop': '1',
      'x-title': 't',
    };
    await call('/chat?a=1', { headers, body: ['in ', 'chunks'] });
    expect(api.requests).toEqual([
      {
        method: 'POST',
        url: '/v1/chat?a=1',
        body: 'in chunks',
        headers: {
          host: api.host,
          authorization: `Bearer ${SECRET}`,
          'accept-encoding': 'identity',
          'content-length': '9',
          'x-title': 't',
          connection: 'keep-alive',
        },
      },
    ]);
    expect(JSON.stringify(bridge.env)).not.toContain(SECRET);
  });

  test('has the secret in x-api-key when its client put the placeholder there', async () => {
    const { api, bridge, call } = await apiBehindBridge(ok);
    await call('/messages', { headers: { 'x-api-key': bridge.env.KEY } });
    expect(api.requests[0].headers['x-api-key']).toBe(SECRET);
    expect(api.requests[0].headers.authorization).toBeUndefined();
  });

  test('cannot leave the URL, or ask for an echo', async () => {
    const { api, bridge, call } = await apiBehindBridge(ok);
    const answers = await Promise.all([
      ...['/../admin', '/%2e%2e/admin', '/a/..%2f..%2fadmin', '-admin/keys'].map((path) => call(path)),
      call('/chat', { method: 'TRACE' }),
      send(bridge, '/v1/chat'),
    ]);
    expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(403));
    expect(api.requests).toEqual([]);
  });

  test('is not sent where a redirect leads', async () => {
    const other = await serve(ok);
    const { call } = await apiBehindBridge((_, response) => response.writeHead(307, { location: other.url }).end());
    expect(await call()).toMatchObject({ status: 307, headers: { location: other.url } });
    expect(other.requests).toEqual([]);
  });

  test('is not sent to a host whose certificate is unknown', async () => {
    const api = await serve(ok, { tls: loopbackCertificate() });
    const credentials = [credential({ url: api.url, secret: 'KEY', maxUsd: 1 })];
    const call = callerOf(await bridgeWith({ credentials, env: { KEY: SECRET } }));
    expect(await call()).toMatchObject({ status: 502, text: expect.stringContaining('SELF_SIGNED') });
    expect([(await call()).status, api.requests]).toEqual([502, []]);
  });

  test('of no stated length is refused past 64 MiB', async () => {
    const { api, call } = await apiBehindBridge(ok);
    expect((await call('/files', { body: Array(65).fill(Buffer.alloc(2 ** 20)) })).status).toBe(413);
    expect((await call('/files', { body: ['small'] })).status).toBe(200);
    expect(api.requests).toHaveLength(1);
  });
});

describe('an echoed secret', () => {
  test('is removed from headers, from its JSON and URL spellings, and from the tape', async () => {
    const { bridge, call } = await apiBehindBridge((_, response) => {
      response.writeHead(401, `Bad ${SECRET}`, { 'x-echo': `Bearer ${SECRET}`, 'set-cookie': 'session=1' });
      response.end([SECRET, SECRET.replace('/', '\\/'), encodeURIComponent(SECRET), 'sk-can'].join(' '));
    });
    const answer = await call();
    expect(answer).toMatchObject({
      text: '[secret] [secret] [secret] sk-can',
      headers: { 'x-echo': 'Bearer [secret]' },
    });
    expect(answer.headers['set-cookie']).toBeUndefined();
    expect(JSON.stringify(await bridge.close())).not.toContain('9c7e51d2b8');
  });

  test('is removed when the program has already read what came before its second half', async () => {
    let finish;
    const { call } = await apiBehindBridge((_, response) => {
      response.write(`key: ${SECRET.slice(0, 9)}`);
      finish = () => response.writableEnded || response.end(`${SECRET.slice(9)}!`);
    });
    expect((await call('/chat', { onData: () => finish() })).text).toBe('key: [secret]!');
  });

  test.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
    ['gzip, br', (text) => brotliCompressSync(gzipSync(text))],
  ])('is removed from an answer in %s', async (encoding, compress) => {
    const { call } = await apiBehindBridge((_, response) =>
      response.writeHead(200, { 'content-encoding': encoding }).end(compress(`key: ${SECRET}`)),
    );
    const answer = await call();
    expect([answer.text, answer.headers['content-encoding']]).toEqual(['key: [secret]', undefined]);
  });

  test('cannot pass in an encoding that the bridge does not read', async () => {
    const { call } = await apiBehindBridge((_, response) =>
      response.writeHead(200, { 'content-encoding': 'x' }).end('?'),
    );
    expect((await call()).status).toBe(502);
  });
});

test.each(['identity', 'gzip'])('each event in %s reaches the program before the next is sent', async (encoding) => {
  const lines = events(['s', 'sk-'], 0.5);
  let next;
  const { call } = await apiBehindBridge((_, response) => {
    response.writeHead(200, { ...EVENT_STREAM, 'content-encoding': encoding });
    const out = encoding === 'gzip' ? createGzip({ flush: constants.Z_SYNC_FLUSH }) : response;
    if (out !== response) out.pipe(response);
    const left = [...lines];
    next = () => (left.length > 0 ? out.write(left.shift()) : out.end());
    next();
  });
  const seen = [];
  await call('/chat', { onData: (text) => seen.push(text) && next() });
  expect(seen).toEqual(lines);
});

describe('caps', () => {
  test('100 parallel requests against a cap of 20 let exactly 20 through', async () => {
    const { api, bridge, call } = await apiBehindBridge(ok, { maxRequests: 20 });
    const answers = await Promise.all(Array.from({ length: 100 }, () => call()));
    const refused = answers.filter(({ status }) => status === 403);
    expect([api.requests.length, refused.length]).toEqual([20, 80]);
    expect(refused[0].text).toContain('`credentials.llm.max-requests`');
    expect((await bridge.close()).spending).toEqual([{ credential: 'llm', requests: 20, refused: 80 }]);
  });

  const stream = (lines) => (_, response) => response.writeHead(200, EVENT_STREAM).end(lines.join(''));

  test.each([
    ['JSON', (_, response) => json(response, { usage: { cost: 0.1, cost_details: { upstream_inference_cost: 9 } } })],
    ['a stream', stream(events(['"usage":{"cost":0}'], 0.1))],
    ['a stream with CRLF', stream(events([], 0.1).map((line) => line.replaceAll('\n', '\r\n')))],
    ['a running total', stream(['data: {"usage":{"cost":0.04}}\n\n', ...events([], 0.1)])],
    ['a Responses event', stream(['event: done\ndata:{"response":{"usage":{"cost":0.1}}}\n\n'])],
  ])('no request starts once the costs in %s reach max-usd', async (_, handler) => {
    const { bridge, call } = await apiBehindBridge(handler, { maxUsd: 0.8 });
    expect(await statuses(call, 8)).toEqual(Array(8).fill(200));
    expect(await call()).toMatchObject({ status: 403, text: expect.stringContaining('`credentials.llm.max-usd`') });
    expect((await bridge.close()).spending).toEqual([{ credential: 'llm', requests: 8, refused: 1, usd: 0.8 }]);
  });

  test.each([[{}], [{ usage: { cost: -1 } }], [{ usage: { cost: null } }], [{ message: { usage: { cost: 0 } } }]])(
    'none starts after the answer %j, which reports no cost',
    async (value) => {
      const { call } = await apiBehindBridge((_, response) => json(response, value), { maxUsd: 5 });
      expect((await call()).status).toBe(200);
      expect(await call()).toMatchObject({ status: 403, text: expect.stringContaining('reported no cost') });
    },
  );

  test.each([
    [429, '{"error":{"code":429,"message":"Rate limited"}}', 429],
    [502, '<html>Bad gateway</html>', 502],
    [500, '', 500],
    [400, '{"error":{"message":"Bad"},"choices":[]}', 400],
    [502, '{"choices":[{"message":{"content":"Half"}}]}', 403],
    [402, '{"usage":{"cost":5}}', 403],
  ])('after the error %i %s the next request gets %i', async (status, body, next) => {
    const { call } = await apiBehindBridge((_, response) => response.writeHead(status).end(body), { maxUsd: 5 });
    expect(await statuses(call, 2)).toEqual([status, next]);
  });

  test('a cost of zero is a cost', async () => {
    const { call } = await apiBehindBridge((_, response) => json(response, { usage: { cost: 0 } }), { maxUsd: 5 });
    expect(await statuses(call, 3)).toEqual([200, 200, 200]);
  });

  test('hanging up before the cost does not get round max-usd', async () => {
    let hungUp;
    const gone = new Promise((resolve) => (hungUp = resolve));
    const handler = (_, response) => {
      const timer = setInterval(() => response.write('data: {}\n\n'), 5);
      response.writeHead(200, EVENT_STREAM).on('close', () => hungUp(clearInterval(timer)));
    };
    const { call } = await apiBehindBridge(handler, { maxUsd: 5 });
    await call('/chat', { onData: (_, sent) => sent.destroy() });
    await gone;
    expect((await call('/chat', { onData: (_, sent) => sent.destroy() })).status).toBe(403);
  });
});

describe('from the settings', () => {
  const settingsFor = (more) => ({ network: [], credentials: { llm: credential({ secret: 'THE_SECRET', ...more }) } });

  test('come the URL, the secret and the highest caps, whatever a request says', async () => {
    const [api, other] = [await serve(ok), await serve(ok)];
    const asked = credential({ url: other.url, secret: 'OTHER', maxRequests: 9 });
    const env = { THE_SECRET: `${SECRET}\n`, OTHER: 'other' };
    const settings = settingsFor({ url: api.url, maxRequests: 1 });
    const bridge = await withPort(await bridgeFor({ credentials: [asked] }, settings, env));
    expect(await statuses(callerOf(bridge), 2)).toEqual([200, 403]);
    await bridge.close();
    expect(api.requests).toMatchObject([{ url: '/chat', headers: { authorization: `Bearer ${SECRET}` } }]);
    expect(other.requests).toEqual([]);
  });

  test.each([
    ['llm', {}, 'missing-secret', /`THE_SECRET`.*step of the `run` job/],
    ['llm', { THE_SECRET: '' }, 'missing-secret', /not set/],
    ['llm', { THE_SECRET: 'two\nlines' }, 'missing-secret', /line break/],
    ['constructor', {}, 'bad-option', /no credential named/],
  ])('%s with %j is refused', async (name, env, code, message) => {
    const opening = bridgeFor(
      { credentials: [credential({ name })] },
      settingsFor({ url: 'https://api.example.test' }),
      env,
    );
    await expect(opening).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test('two credentials cannot share a variable for their URLs', async () => {
    const credentials = [credential(), credential({ name: 'second' })];
    await expect(bridgeWith({ credentials, tape: [] })).rejects.toThrow('`BASE_URL` twice');
  });
});

test('a long stream reaches a slow program whole, without the secret, and is charged', async () => {
  const words = Array.from({ length: 3000 }, (_, index) => `${index} ${SECRET} `.padEnd(index % 500 ? 900 : 900_000));
  const stream = events(words, 0.25).join('');
  const { call, bridge } = await apiBehindBridge((_, response) => response.writeHead(200, EVENT_STREAM).end(stream));
  const slowly = (_, { res }) => setImmediate(() => res.resume(), res.pause());
  const { text } = await call('/chat', { onData: slowly });
  expect(text === stream.replaceAll(SECRET, '[secret]')).toBe(true);
  expect((await bridge.close()).spending).toMatchObject([{ usd: 0.25 }]);
});
