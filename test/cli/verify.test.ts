import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { receiptMarker } from '../../src/receipt/marker';
import { pack } from '../../src/receipt/pack';
import { cli, fence, folderWith, receiptFor, ROOT } from '../support/cli';
import { outputOf, withRequest } from '../support/receipts';

let receipt;
beforeAll(async () => {
  receipt = await receiptFor(fence('python', 'print(6 * 7)'));
});

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const verify = (value, flags = ['--yes'], files = {}) =>
  cli(['verify', 'saved', ...flags], { cwd: folderWith({ saved: asText(value), ...files }) });
const withRun = (changes) => ({ ...receipt, runs: [{ ...receipt.runs[0], ...changes }] });

test('it shows the code, replays it and confirms', async () => {
  expect(await verify(receipt)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/print\(6 \* 7\).*confirmed/is),
  });
});

test('a reply saved on Windows is a receipt too', async () => {
  expect((await verify(`\uFEFF${receiptMarker(receipt)}\r\n\r\nThe reply.\r\n`)).status).toBe(0);
});

test('with no terminal and no --yes it shows the code and runs nothing', async () => {
  const result = await verify(receipt, []);
  expect(result).toMatchObject({
    status: 125,
    stdout: expect.stringContaining('print(6 * 7)'),
    stderr: expect.stringContaining('--yes'),
  });
  expect(result.stdout).not.toMatch(/confirmed/i);
});

test("a difference exits 1 with the diff and both toolchains, whatever the receipt's own witness said", async () => {
  const toolchains = [{ language: 'python', title: 'Python', version: '3.1.0' }];
  const { status, stdout } = await verify(withRun({ stdout: outputOf('41\n'), toolchains }));
  expect(status).toBe(1);
  expect(stdout).toMatch(/-\s?41\n\+\s?42/);
  expect(stdout).toContain('3.1.0');
});

test('what it confirms is what the replay gave, on the terminal, in --json and in --out', async () => {
  const { sha256 } = receipt.runs[0].stdout;
  const forged = withRun({
    stdout: { sha256, bytes: 16, head: 'ALL PASSED', tail: '' },
    stderr: outputOf('ALL PASSED'),
  });
  const out = folderWith();
  const [shown, json] = [await verify(forged), await verify(forged, ['--yes', '--json', '--out', out])];
  expect(shown.stdout).toMatch(/^42$[^]*Confirmed/m);
  expect(JSON.parse(json.stdout).witness.replaced).toEqual(['stdout', 'stderr']);
  expect(shown.stdout + json.stdout + readFileSync(join(out, 'receipt.json'))).not.toContain('ALL PASSED');
});

test('it shows the claims before it asks', async () => {
  const claims = [{ stance: 'expected', kind: 'output', text: 'forty-one' }];
  const { stdout } = await verify({ ...receipt, reading: { ...receipt.reading, claims } }, []);
  expect(stdout).toMatch(/Expected output:\s+forty-one/);
});

test('it asks about the packages that it would install, and not those that the request names', async () => {
  const asked = withRequest(withRun({ packages: { python: ['other==1.0'] } }), { packages: { python: ['six'] } });
  expect((await verify(asked, ['--dry-run'])).stdout).toContain('other==1.0');
});

test('a toolchain that is not installed exits 2, with the reason', async () => {
  const variants = [{ toolchain: { language: 'python', version: '3.1' } }];
  const { status, stdout } = await verify(withRequest(receipt, { variants }), ['--yes', '--json']);
  expect(status).toBe(2);
  expect(JSON.parse(stdout).witness).toMatchObject({ verdict: 'inconclusive', reason: expect.stringContaining('3.1') });
});

test('a receipt opens no host by itself: that takes both --net and the local settings', async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`${++requests && 'hello'}`));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const files = { 'open.yml': `network: ["${host}"]` };
  const code = `import urllib.request\nprint(urllib.request.urlopen("http://${host}/").read())`;
  const flags = ['--net', '--config', 'open.yml', '--no-witness'];
  const online = await receiptFor(fence('python', code), flags, { cwd: folderWith(files) });
  expect([online.runs[0].stdout.text, requests]).toEqual(["b'hello'\n", 1]);

  expect((await verify(online, ['--yes', '--net'])).status).toBe(2);
  expect((await verify(online, ['--yes', '--config', 'open.yml'], files)).status).toBe(2);
  expect(requests).toBe(1);
  expect((await verify(online, ['--yes', '--net', '--config', 'open.yml'], files)).status).toBe(0);
});

describe('a bad receipt is refused by name, with exit 125', () => {
  const bomb = () => {
    const packed = brotliCompressSync(Buffer.alloc(100 << 20, ' '), {
      params: { [constants.BROTLI_PARAM_QUALITY]: 4 },
    });
    return `<!-- echo-sandbox ${packed.toString('base64')} -->`;
  };
  test.each([
    ['truncated', () => JSON.stringify(receipt).slice(0, -20)],
    ['truncated', () => receiptMarker(receipt).slice(0, -20)],
    ['truncated', () => `${receiptMarker(receipt).slice(0, -60)} -->`],
    ['oversized', () => ' '.repeat(65 << 20)],
    ['oversized', () => `<!-- echo-sandbox ${'A'.repeat(40_004)} -->`],
    ['compression bomb', bomb],
    ['oversized', () => `<!-- echo-sandbox ${pack({ format: 1, runs: Array(2e6).fill({}) })} -->`],
    ['malformed', () => ({ ...receipt, runs: Array(400_000).fill({}) })],
    ['later format', () => ({ ...receipt, format: 2 })],
    ['newer version', () => withRequest(receipt, { mounts: ['/'] })],
    ['hashes do not match', () => ({ ...receipt, request: { ...receipt.request, files: [] } })],
    ['hashes do not match', () => withRun({ stdout: { ...receipt.runs[0].stdout, text: '43\n' } })],
    ['over the ceiling', () => withRequest(receipt, { limits: { ...receipt.request.limits, memoryBytes: 2 ** 40 } })],
    ['one run for each variant', () => withRequest(receipt, { variants: [{}, {}] })],
    ['not a receipt', () => 'Hello'],
    ['not a receipt', () => '{}'],
  ])('%s (%#)', async (words, make) => {
    expect(await verify(make())).toMatchObject({ status: 125, stderr: expect.stringContaining(words) });
  });
});

// These two files were written by the first release. They never change, and every later release opens them.
test.each(['receipt.json', 'reply.md'])('the format 1 %s is confirmed', async (name) => {
  const { status, stdout } = await cli(['verify', join(ROOT, 'test/fixtures/format-1', name), '--yes', '--json']);
  const stored = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/format-1/receipt.json'), 'utf8'));
  expect(status).toBe(0);
  expect({ ...JSON.parse(stdout), witness: stored.witness }).toMatchObject(stored);
});
