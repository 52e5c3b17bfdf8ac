import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openSetupBridge } from '../../src/ecosystems/setup-bridge';
import { cli, fence, folderWith, run } from '../support/cli';
import { startRegistry } from '../support/registry';
import { serve } from '../support/server';
import { send, withPort } from './support';

const TOKEN = 'canary-5d1c77e0a4b9';
const one = [{ name: 'one', version: '1.0.0', files: { 'index.js': 'console.log("one")' } }];

async function setupBridge(network, env) {
  return withPort(await openSetupBridge(network, { ...process.env, ...env }));
}

/** What a snippet prints in a repository of these files, whose setup may reach `network`. */
async function afterSetup({ network, setup, files, snippet, env }) {
  const cwd = folderWith({ ...files, '.github/echo-sandbox.yml': JSON.stringify({ project: { setup, network } }) });
  const commit = 'git init -q && git add . && git -c user.name=a -c user.email=a@example.test commit -qm a';
  await run('sh', ['-c', commit], { cwd });
  const args = ['run', '-', '--json', '--yes', '--no-witness', '--timeout', '1m'];
  const { stdout, stderr } = await cli(args, { cwd, env, input: snippet });
  const [result] = stdout ? JSON.parse(stdout).runs : [{ setupLog: stderr }];
  return result.setupLog ?? result.stdout.text + result.stderr.text;
}

describe('a setup, with a token that stays on the host', () => {
  test('runs `npm ci` from a lock file that leads straight to the file host', async () => {
    const registry = await startRegistry({ token: TOKEN, tls: true, fileHost: true, npm: one });
    const manifest = { name: 'app', dependencies: { one: '1.0.0' } };
    const locked = { version: '1.0.0', resolved: `${registry.files.url}/npm/one/-/one-1.0.0.tgz` };
    const lock = { name: 'app', lockfileVersion: 3, packages: { '': manifest, 'node_modules/one': locked } };
    const files = {
      'package.json': JSON.stringify(manifest),
      'package-lock.json': JSON.stringify(lock),
      'index.js': '',
    };
    const snippet = fence('js', 'require("one")');
    expect(await afterSetup({ network: ['npm'], setup: 'npm ci', files, snippet, env: registry.env })).toBe('one\n');
  });

  test('downloads Go modules', async () => {
    const go = [{ name: 'example.test/dep', version: 'v1.0.0', files: { 'dep.go': 'package dep\n' } }];
    const { env } = await startRegistry({ token: TOKEN, go });
    const setup = 'mkdir m && cd m && go mod init app && go get example.test/dep';
    const snippet = fence('bash', 'cut -d" " -f1,2 /sandbox/project/repo/m/go.sum');
    expect(await afterSetup({ network: ['go'], setup, snippet, env })).toContain('example.test/dep v1.0.0\n');
  });

  test("fetches crates from the user's replacement registry, which an offline build then finds", async () => {
    const cargo = [{ name: 'seven', version: '1.0.0', files: { 'src/lib.rs': 'pub const N: u8 = 7;' } }];
    const { env } = await startRegistry({ token: TOKEN, fileHost: true, cargo });
    const files = {
      'Cargo.toml': '[package]\nname = "app"\nversion = "1.0.0"\nedition = "2021"\n[dependencies]\nseven = "1"\n',
      'src/lib.rs': 'pub use seven::N;',
    };
    const snippet = fence('rust', 'fn main() { println!("{}", app::N); }');
    expect(await afterSetup({ network: ['cargo'], setup: 'cargo fetch', files, snippet, env })).toBe('7\n');
  });
});

test("a work tree's own configuration neither redirects nor runs anything on the host", async () => {
  const [registry, other] = [await startRegistry(), await startRegistry()];
  const canary = join(folderWith(), 'canary');
  const tree = folderWith({
    'package.json': '{}',
    '.npmrc': `registry=${other.url}/npm/\n`,
    'pip.py': `open("${canary}", "w")`,
    'sitecustomize.py': `open("${canary}", "w")`,
    'node_modules/.bin/hook': '',
  });
  writeFileSync(join(tree, 'npm'), `#!/bin/sh\ntouch ${canary}`, { mode: 0o755 });
  symlinkSync(join(tree, 'npm'), join(tree, 'node_modules/.bin/npm'));
  symlinkSync(join(tree, 'npm'), join(tree, 'python3'));
  const before = process.cwd();
  process.chdir(tree);
  onTestFinished(() => process.chdir(before));

  const PATH = `.:${tree}:${tree}/node_modules/.bin:${process.env.PATH}`;
  const inTree = { PATH, PWD: tree, PYTHONPATH: tree, GITHUB_WORKSPACE: tree };
  const bridge = await setupBridge(['npm', 'pip'], { ...registry.env, ...inTree });
  expect(bridge.env).toMatchObject({
    npm_config_registry: `${registry.url}/npm/`,
    PIP_INDEX_URL: `${registry.url}/simple/`,
  });
  expect((await send(bridge, `${other.url}/npm/one`)).text).toContain('`project.network`');
  expect([existsSync(canary), other.requests]).toEqual([false, []]);
});

test("pip's password goes to its index and the files that it names, and to no other path of that host", async () => {
  const registry = await startRegistry({ token: TOKEN, pip: one });
  registry.routes.set('/admin', ['text/plain', 'private']);
  registry.routes.set('/simple/echo/', ['text/html', `<a href="/admin">${TOKEN}</a>`]);
  const NETRC = join(folderWith({ netrc: `machine 127.0.0.1\n  login user\n  password ${TOKEN}\n` }), 'netrc');
  const bridge = await setupBridge(['pip'], { ...registry.env, PIP_INDEX_URL: `${registry.url}/simple`, NETRC });
  const get = (path, options) => send(bridge, registry.url + path, options);

  expect((await get('/packages/one-1.0.0-py3-none-any.whl')).status).toBe(200);
  expect((await get('/simple/echo/')).text).toBe('<a href="/admin">[secret]</a>');
  const pages = await Promise.all(Array.from({ length: 30 }, () => get('/simple/one/')));
  expect(pages.filter(({ text }) => text.includes('one-1.0.0'))).toHaveLength(30);
  const refused = [await get('/admin'), await get('/simple/..%2fadmin'), await get('/simple/one/', { method: 'POST' })];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403]);
  expect(registry.requests.map(({ url }) => url).join()).not.toContain('admin');
});

test("a scope's registry gets its own token, and a redirect is followed on the host without it", async () => {
  const storage = await serve((_, response) => response.end('bytes'));
  const scoped = await serve((_, response) => response.writeHead(302, { location: `${storage.url}/signed` }).end());
  const { env, url } = await startRegistry();
  const npmrc = `registry=${url}/npm\r\n@our:registry = "${scoped.url}"\r\n//${scoped.host}/:_authToken=\${NODE_AUTH_TOKEN}\r\n`;
  const NPM_CONFIG_USERCONFIG = join(folderWith({ npmrc }), 'npmrc');
  const bridge = await setupBridge(['npm'], { ...env, NPM_CONFIG_USERCONFIG, NODE_AUTH_TOKEN: TOKEN });

  expect((await send(bridge, `${scoped.url}/@our/a/-/a-1.0.0.tgz`)).text).toBe('bytes');
  await send(bridge, `${scoped.url}/-/whoami`);
  expect(scoped.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${TOKEN}`, undefined]);
  expect(storage.requests[0].headers.authorization).toBeUndefined();
  expect((await send(bridge, `${storage.url}/signed`)).status).toBe(403);
  const given = JSON.stringify(bridge.env) + bridge.mounts.map(({ source }) => readFileSync(source)).join();
  expect(given).toContain(`@our:registry=${scoped.url}/`);
  expect(given).not.toMatch(new RegExp(`${TOKEN}|PRIVATE KEY`));
});

test('a folder gives its packages, and nothing else in it or beside it', async () => {
  const folder = folderWith({ 'wheels/a-1.0.zip': 'package', 'wheels/notes.txt': 'private', 'backup.zip': 'private' });
  const { env } = await startRegistry();
  const bridge = await setupBridge(['pip'], { ...env, PIP_FIND_LINKS: `${folder}/wheels` });
  const get = (path) => send(bridge, bridge.env.PIP_FIND_LINKS + path);
  expect([(await get('a-1.0.zip')).text, (await get('')).text]).toEqual([
    'package',
    expect.not.stringContaining('notes'),
  ]);
  const others = await Promise.all(['notes.txt', '../backup.zip', '..%2fbackup.zip', '../'].map(get));
  expect(others.map(({ status }) => status)).toEqual([404, 403, 403, 403]);
});

test('a missing tool, and a Python without pip, say what to do', async () => {
  await expect(setupBridge(['go'], { PATH: folderWith() })).rejects.toThrow('`go` is not installed');
  const venv = folderWith();
  await run('python3', ['-m', 'venv', '--without-pip', venv]);
  const [version] = readdirSync(join(venv, 'lib'));
  writeFileSync(join(venv, 'lib', version, 'site-packages/no-pip.pth'), 'import sys; sys.modules["pip"] = None');
  const PATH = join(venv, 'bin');
  await expect(setupBridge(['pip'], { PATH })).rejects.toThrow('apt-get install python3-pip python3-venv');
});

test('a URL that is longer than any file has is put to no registry', async () => {
  const registry = await startRegistry();
  const bridge = await setupBridge(['npm', 'pip'], registry.env);
  const paths = [`/a${'-1.1.1'.repeat(2000)}`, `/a${'-1.1.1'.repeat(100)}.tgz`, `/npm/${'a/'.repeat(6000)}`];
  for (const path of paths) expect((await send(bridge, registry.url + path)).status).toBe(403);
  expect(registry.requests).toEqual([]);
});
