import { once } from 'node:events';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { openBridge } from '../../src/bridge/bridge';
import { pipeConnections } from '../../src/sandbox/relay';
import { serve } from '../support/server';

export const SECRET = 'sk-canary/0f3a+9c7e51d2b8';

export async function bridgeWith(options) {
  return withPort(await openBridge({ hosts: [], credentials: [], env: {}, ...options }));
}

/** Gives the bridge a port on the tests' own loopback, as a sandbox gives it one inside. */
export async function withPort(bridge) {
  onTestFinished(async () => void (await bridge.close()));
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(pipeConnections(server, bridge.socket));
  return { ...bridge, port: server.address().port };
}

export function connectTo({ port }) {
  return connect(port, '127.0.0.1');
}

export function credential(more = {}) {
  return { name: 'llm', urlEnv: 'BASE_URL', keyEnv: 'KEY', ...more };
}

/** An API, a bridge with a credential for it, and the way to call the one through the other. */
export async function apiBehindBridge(handler, caps = {}) {
  const api = await serve(handler);
  const credentials = [credential({ url: `${api.url}/v1`, secret: 'THE_SECRET', ...caps })];
  const bridge = await bridgeWith({ credentials, env: { THE_SECRET: SECRET } });
  return { api, bridge, call: callerOf(bridge) };
}

export function callerOf(bridge) {
  return (path = '/chat', options = {}) =>
    send(bridge, new URL(bridge.env.BASE_URL).pathname + path, { method: 'POST', ...options });
}

/** One request on the bridge's port. `onData` sees the answer as it arrives. */
export async function send(bridge, path, { body, onData, ...options } = {}) {
  const sent = request({ host: '127.0.0.1', port: bridge.port, path, agent: false, ...options }).on('error', () => {});
  if (Array.isArray(body)) body.forEach((chunk) => sent.write(chunk));
  const [answer] = await once(sent.end(Array.isArray(body) ? undefined : body), 'response');
  const chunks = [];
  answer.on('data', (chunk) => {
    chunks.push(chunk);
    onData?.(chunk.toString(), sent);
  });
  await new Promise((resolve) => answer.on('error', () => {}).on('close', resolve));
  const bytes = Buffer.concat(chunks);
  return { status: answer.statusCode, headers: answer.headers, bytes, text: bytes.toString(), whole: answer.complete };
}

export async function openTunnel(bridge, authority) {
  const sent = request({ host: '127.0.0.1', port: bridge.port, method: 'CONNECT', path: authority, agent: false });
  const [answer, socket] = await once(sent.end(), 'connect');
  onTestFinished(() => void socket.destroy());
  return { status: answer.statusCode, reason: answer.statusMessage, socket };
}

export async function hostOf(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

export function json(response, value) {
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(value));
}

/** The lines of an OpenAI-compatible stream, as OpenRouter ends one. */
export function events(words, cost) {
  const chunks = [...words.map((content) => ({ choices: [{ delta: { content } }] })), { choices: [], usage: { cost } }];
  return [': PROCESSING\n\n', ...chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`), 'data: [DONE]\n\n'];
}

export const EVENT_STREAM = { 'content-type': 'text/event-stream' };
