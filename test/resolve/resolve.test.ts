import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { findCommand } from '../../src/read/command';
import { REQUEST_CHARS } from '../../src/receipt/pack';
import { requestSchema } from '../../src/receipt/schema/request';
import { resolve } from '../../src/resolve/resolve';
import { parseSettings } from '../../src/settings/parse';
import { fence } from '../support/cli';
import { receiptOf } from '../support/receipts';

const python = (text) => fence('python', `print("${text}")`);
const [MAIN, BASE, FORK_POINT, HEAD] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(40));
const OPEN = `
project:
network: [example.test]
credentials:
  llm: { url: "https://example.test/v1", secret: THE_SECRET, url-env: URL, key-env: KEY, max-requests: 3 }
`;
const projects = async () => ({
  resolveRef: async (ref = 'main') => (HEAD.startsWith(ref) ? HEAD : MAIN),
  mergeBase: async () => FORK_POINT,
  defaultVariant: async () => ({ commit: MAIN }),
});

async function request(text, { settings = '', lookups = {}, ...ask } = {}) {
  const whole = { command: findCommand(text), text, rights: 'write', requestChars: REQUEST_CHARS, ...ask };
  const resolved = await resolve(
    whole,
    { body: python('body'), projects, ...lookups },
    parseSettings(settings, 'test'),
  );
  return requestSchema.parse(resolved.request);
}

const refusal = (code, words) => ({ code, message: expect.stringContaining(words) });

describe('the code is the first of', () => {
  const quote = python('quote').replace(/^(?=.)/gm, '> ');
  test.each([
    ['own', `/run #3\n${python('own')}\n${quote}`],
    ['link', `/run #3\n\n${quote}`],
    ['quote', `/run\n\n${quote}`],
    ['body', '/run'],
  ])('%s', async (expected, text) => {
    const { files } = await request(text, { lookups: { link: async () => python('link') } });
    expect(files).toEqual([{ path: 'main.py', text: `print("${expected}")\n` }]);
  });

  test('a link with no code does not fall back on the body', async () => {
    const lookups = { link: async () => 'only words' };
    await expect(request('/run #3', { lookups })).rejects.toMatchObject(refusal('no-code', 'linked text'));
  });
});

describe('rights', () => {
  test.each(['--timeout 11s', '--with six', '--net', '--use llm', '--bisect a..b', '--watch'])(
    '%s needs write access',
    async (option) => {
      await request(`/run ${option}`, { settings: OPEN });
      await expect(request(`/run ${option}`, { settings: OPEN, rights: 'outsider' })).rejects.toMatchObject(
        refusal('no-permission', 'needs write access'),
      );
    },
  );

  test('an outsider may lower a limit', async () => {
    expect((await request('/run --timeout 1s', { rights: 'outsider' })).limits.timeoutMs).toBe(1000);
  });

  test.each(['--with six', '--net', '--use llm'])('a file cannot turn on %s', async (option) => {
    await expect(request(`/run ${option}`, { settings: OPEN, rights: 'file' })).rejects.toMatchObject(
      refusal('no-permission', 'on the command line'),
    );
  });

  test('ceilings bind a comment and not a typed flag', async () => {
    await expect(request('/run --timeout 11m')).rejects.toMatchObject(refusal('bad-limit', '`ceilings.timeout`'));
    const typed = { limits: { timeoutMs: 3_600_000 } };
    expect((await request('/run --timeout 11m', { typed })).limits.timeoutMs).toBe(3_600_000);
  });

  test('versions times refs are held to the ceiling on variants', async () => {
    const text = '/run --lang python@3.10,3.11,3.12 --ref a,b,c';
    await expect(request(text, { settings: OPEN })).rejects.toMatchObject(refusal('bad-limit', '9 runs'));
  });
});

test("a request names a credential, but neither its URL nor its secret's variable", async () => {
  const { credentials } = await request('/run --use LLM', { settings: OPEN });
  expect(credentials).toEqual([{ name: 'llm', urlEnv: 'URL', keyEnv: 'KEY', maxRequests: 3 }]);
});

test('a language in the settings may go by a fence name, and only those in use enter the request', async () => {
  const settings = 'languages: { Py: { prelude: import os }, js: { prelude: "1" } }';
  expect((await request('/run', { settings })).languages).toEqual({ python: { prelude: 'import os' } });
});

test('too much code is refused before it runs', async () => {
  const text = `/run\n${python(randomBytes(20_000).toString('base64'))}`;
  await expect(request(text)).rejects.toMatchObject(refusal('too-large', '90 KiB'));
});

test('half a character in a comment does not stop it', async () => {
  expect((await request(`/run\n${python('\ud800')}`)).files[0].text).toBe('print("\uFFFD")\n');
});

describe('commits', () => {
  const onFork = { settings: OPEN, lookups: { pullRequest: async () => ({ base: BASE, head: HEAD, fork: true }) } };

  test('an issue runs against the default branch', async () => {
    expect((await request('/run', { settings: OPEN })).variants).toEqual([{ commit: MAIN }]);
  });

  test('a pull request runs where it left its base, and at its head', async () => {
    expect((await request('/run', onFork)).variants).toEqual([
      { commit: FORK_POINT, label: 'base' },
      { commit: HEAD, label: 'head' },
    ]);
  });

  test.each(['--net', '--use llm', '--net --ref ddddddd', '--net --ref pull/1/head', '--net --bisect main..ddddddd'])(
    "%s is refused for a fork's code",
    async (option) => {
      await expect(request(`/run ${option}`, onFork)).rejects.toMatchObject(refusal('no-permission', 'full SHA'));
    },
  );

  test("a fork's code gets the network when the command names its SHA", async () => {
    expect((await request(`/run --net --ref main,${HEAD}`, onFork)).network).toEqual(['example.test']);
  });

  test.each(['--ref main', '--bisect a..b'])('%s needs a project', async (option) => {
    await expect(request(`/run ${option}`)).rejects.toMatchObject(refusal('no-project', '`project`'));
  });
});

describe('--continue', () => {
  test('the chain grows by the last run, oldest first', async () => {
    const first = receiptOf();
    const second = receiptOf({
      request: await request('/run --continue', { lookups: { lastRun: async () => first } }),
    });
    const { earlier } = await request('/run --continue', { lookups: { lastRun: async () => second } });
    expect(earlier.map((turn) => turn.files[0].text)).toEqual(['print(6 * 7)\n', 'print("body")\n']);
    expect(earlier[0].stdoutSha256).toBe(first.runs[0].stdout.sha256);
  });

  test("an earlier turn's network does not come along", async () => {
    const lastRun = async () => receiptOf({ request: { network: ['example.test'] } });
    expect((await request('/run --continue', { settings: OPEN, lookups: { lastRun } })).network).toBeUndefined();
  });

  test.each([
    ['--continue --net', 'bad-option'],
    ['--continue --use llm', 'bad-option'],
    ['--continue', 'no-earlier-run'],
  ])('%s is refused as %s', async (option, code) => {
    const lookups = { lastRun: async () => undefined };
    await expect(request(`/run ${option}`, { settings: OPEN, lookups })).rejects.toMatchObject({ code });
  });
});
