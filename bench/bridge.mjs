import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { certificateIn } from '../test/support/certificate';
import { inScratch, median, ours, timed, timedWithPeak } from './measure.mjs';

const EVENTS = 100;
const MEGABYTE = Buffer.alloc(1e6, 'The quick brown fox jumps over the lazy dog. ');

/** The monotonic clock is the same on both sides of the sandbox. */
const READ_EVENTS = `
import os, time, urllib.request
for line in urllib.request.urlopen(os.environ["API"] + "/events"):
    if line.startswith(b"data: "):
        print((time.monotonic_ns() - int(line[6:])) / 1e6)`;

async function answer(request, response) {
  if (request.url === '/gigabyte') return Readable.from(Array(1000).fill(MEGABYTE)).pipe(response);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
  for (let sent = 0; sent < EVENTS; sent++) {
    await sleep(10);
    response.write(`data: ${process.hrtime.bigint()}\n\n`);
  }
  return response.end();
}

async function measure(cwd, host) {
  const api = { url: `https://${host}`, secret: 'BENCH_KEY', 'url-env': 'API', 'key-env': 'KEY' };
  writeFileSync(join(cwd, 'settings.yml'), JSON.stringify({ network: [host], credentials: { api } }));
  const BENCH_KEY = `sk-or-v1-${'0123456789abcdef'.repeat(4)}`;
  const options = { cwd, env: { ...process.env, no_proxy: '*', CURL_CA_BUNDLE: join(cwd, 'cert.pem'), BENCH_KEY } };
  const exec = (...command) => ours('exec', '--config', 'settings.yml', '--net', '--use', 'api', ...command);

  const delays = (await timed(exec('python3', '-c', READ_EVENTS), options)).stdout.trim().split('\n').map(Number);
  const download = ['curl', '-sSf', '-o', '/dev/null', '-w', '%{speed_download}', `https://${host}/gigabyte`];
  const [direct, bridged] = [await timed(download, options), await timedWithPeak(exec(...download), options)];
  return [
    {
      figure: "delay of an event that a credential's API streams",
      value: Math.max(...delays),
      unit: 'ms',
      note: `the worst of ${EVENTS}; the median is ${median(delays).toFixed(1)} ms`,
    },
    {
      figure: 'speed of 1 GB from an HTTPS host on loopback',
      value: Math.round(bridged.stdout / 1e6),
      unit: 'MB/s',
      note: `${Math.round(direct.stdout / 1e6)} MB/s directly; our peak memory is ${bridged.peakMegabytes} MB`,
    },
  ];
}

export default () =>
  inScratch(async (cwd) => {
    const server = createServer(certificateIn(cwd), answer);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return measure(cwd, `127.0.0.1:${server.address().port}`).finally(() => server.close().closeAllConnections());
  });
