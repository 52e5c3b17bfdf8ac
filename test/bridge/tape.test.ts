import { expect, test } from 'vitest';
import { bridgeFor } from '../../src/bridge/request';
import { canonicalSha256 } from '../../src/receipt/hash';
import { tapeSchema } from '../../src/receipt/schema/tape';
import { DEFAULT_SETTINGS } from '../../src/settings/settings';
import { apiBehindBridge, callerOf, credential, json, withPort } from './support';

/** With no settings and no secret, from the tape as a receipt would carry it. */
async function replayOf({ tape }) {
  const { exchanges } = tapeSchema.parse(JSON.parse(JSON.stringify(tape)));
  expect(canonicalSha256(exchanges)).toBe(tape.sha256);
  const bridge = await withPort(await bridgeFor({ credentials: [credential()] }, DEFAULT_SETTINGS, {}, exchanges));
  return { bridge, call: callerOf(bridge) };
}

test('the same requests pass and the same are refused, in whatever order they come', async () => {
  const handler = ({ body }, response) => json(response, { body, usage: { cost: 0.01 } });
  const live = await apiBehindBridge(handler, { maxRequests: 5 });
  const bodies = Array.from({ length: 12 }, (_, index) => `question ${index}`);
  const first = await Promise.all(bodies.map((body) => live.call('/chat', { body })));
  const report = await live.bridge.close();

  const replay = await replayOf(report);
  const second = await Promise.all(bodies.toReversed().map((body) => replay.call('/chat', { body })));
  expect(second.toReversed()).toEqual(first);
  expect(live.api.requests).toHaveLength(5);
  expect(await replay.bridge.close()).toEqual({ spending: report.spending, tape: { sha256: report.tape.sha256 } });
});

test('equal requests get their answers in order, and one too many is a miss', async () => {
  let count = 0;
  const live = await apiBehindBridge((_, response) => response.end(`answer ${++count}`));
  await live.call();
  await live.call();
  const { bridge, call } = await replayOf(await live.bridge.close());
  expect((await call('/chat', { body: 'another' })).text).toContain('the tape has no answer');
  expect([(await call()).text, (await call()).text, (await call()).status]).toEqual(['answer 1', 'answer 2', 403]);
  expect((await bridge.close()).tape.missed).toBe(2);
});

test('bytes that are not text, and an answer that broke off, replay as they were', async () => {
  const live = await apiBehindBridge(({ url }, response) =>
    url === '/v1/bytes' ? response.end(Buffer.from([0xff, 0, 0xfe])) : response.write('half', () => response.destroy()),
  );
  const first = [await live.call('/bytes'), await live.call('/cut')];
  expect(first).toMatchObject([{ bytes: Buffer.from([0xff, 0, 0xfe]) }, { text: 'half', whole: false }]);
  const { call } = await replayOf(await live.bridge.close());
  expect([await call('/bytes'), await call('/cut')]).toEqual(first);
});

test('an answer too long for the tape still arrives whole, and leaves only a hash', async () => {
  const { bridge, call } = await apiBehindBridge((_, response) => response.end(Buffer.alloc(5 * 2 ** 20)));
  expect((await call()).bytes.length).toBe(5 * 2 ** 20);
  expect(Object.keys((await bridge.close()).tape)).toEqual(['sha256']);
});

test('a run that calls nothing has an empty tape, which replays', async () => {
  const { bridge } = await apiBehindBridge(() => {});
  expect((await (await replayOf(await bridge.close())).call()).status).toBe(403);
});
