import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { webAddress } from '../../src/project/git/gitmodules';
import { fence, folderWith } from '../support/cli';
import { makeRepo, removeRepos, serveRepos } from '../support/repos';
import { runWith } from './run-with';
import { printedIn, projectWith, runIn, settings } from './support';

afterAll(removeRepos);

const declare = (urls) =>
  Object.entries(urls)
    .map(([path, url]) => `[submodule "${path}"]\npath = ${path}\nurl = ${url}\n`)
    .join('');
const SHOW = fence('sh', 'cd /sandbox/project/repo; cat */value */*/value 2>/dev/null; true');

it('brings nested submodules from the local clone, and cannot tell without them', async () => {
  const inner = makeRepo([{ files: { value: 'inner\n' } }]);
  const nesting = { '.gitmodules': declare({ inner: inner.folder }), inner: { submodule: inner.shas[0] } };
  const lib = makeRepo([{ files: { value: 'old\n', ...nesting } }, { files: { value: 'new\n' } }]);
  const repo = makeRepo([
    { files: { ...settings(), '.gitmodules': declare({ lib: lib.folder }), lib: { submodule: lib.shas[0] } } },
    { files: { lib: { submodule: lib.shas[1] } } },
  ]);
  const env = { ECHO_SANDBOX_SETUP_CACHE: folderWith() };
  const compare = async () => (await runIn(repo, SHOW, ['--no-witness', '--ref', 'HEAD~1,HEAD'], env)).receipt;
  const without = await compare();
  expect(without.runs[1].absent).toEqual([{ path: 'lib', kind: 'submodule', couldMatter: true }]);
  expect(without.answer.result).toBe('cannot-tell');

  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'update', '--init', '--recursive');
  const { runs, answer } = await compare();
  expect([...runs.map(({ stdout }) => stdout.text), answer.result]).toEqual([
    'old\ninner\n',
    'new\ninner\n',
    'changed',
  ]);
  writeFileSync(`${repo.folder}/lib/inner/value`, 'edited\n');
  expect(await printedIn(repo, SHOW)).toBe('new\nedited\n');
});

it("fetches submodules from the default branch's addresses, with the token for our own host alone", async () => {
  const [ours, theirs, planted] = ['ours', 'theirs', 'planted'].map((name) =>
    makeRepo([{ files: { value: `${name}\n` } }]),
  );
  const other = await serveRepos({
    '/theirs': theirs,
    '/closed': { ...planted, isPrivate: true },
    '/planted': planted,
  });
  const urls = { a: '../ours', b: `${other.url}/theirs`, closed: `${other.url}/closed`, local: planted.folder };
  const [a, b, extra] = [ours, theirs, planted].map(({ shas }) => ({ submodule: shas[0] }));
  const moved = declare({ ...urls, b: `${other.url}/planted`, added: `${other.url}/planted` });
  const repo = makeRepo([
    { name: 'main', files: { ...settings(), '.gitmodules': declare(urls), a, b, closed: extra, local: extra } },
    { branch: 'pull', from: 'main', files: { '.gitmodules': moved, b: extra, added: extra } },
  ]);
  const host = await serveRepos({ '/acme/app': repo, '/acme/ours': { ...ours, isPrivate: true } });
  const source = { url: `${host.url}/acme/app`, token: 'our-token', defaultBranch: 'main' };
  const setupCache = { folder: folderWith(), fills: true };
  const runs = await runWith(source, repo, SHOW, ['main', 'pull'], { setupCache });
  expect(runs.map(({ stdout, absent }) => [stdout.text, absent.map(({ path }) => path).join()])).toEqual([
    ['ours\ntheirs\n', 'closed,local'],
    ['ours\n', 'added,b,closed,local'],
  ]);
  expect(other.requests.filter(({ url, headers }) => url.startsWith('/planted') || headers.authorization)).toEqual([]);
  expect(readdirSync(setupCache.folder)).toEqual([]);
});

it.each([
  ['../lib.git', 'https://example.test/acme/lib.git'],
  ['git@example.test:other/lib.git', 'https://example.test/other/lib.git'],
  ['ssh://git@example.test:22/other/lib', 'https://example.test/other/lib'],
  ['/srv/lib', undefined],
  ['lib', undefined],
  ['file:///srv/lib', undefined],
  ['ext::sh -c id', undefined],
])('takes the address %s for %s', (declared, address) => {
  expect(webAddress(declared, 'https://example.test/acme/app.git')?.href).toBe(address);
});

it('puts in the LFS files that the clone has, and lists the others', async () => {
  const oid = (text) => createHash('sha256').update(text).digest('hex');
  const pointer = (text) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${oid(text)}\nsize ${text.length}\n`;
  const files = { 'data/here': pointer('weights\n'), 'data/gone': pointer('other\n'), 'data/plain': 'é'.repeat(100) };
  const repo = projectWith({ '.gitattributes': 'data/* filter=lfs -text\n', a: 'é'.repeat(100), ...files });
  const name = oid('weights\n');
  const folder = `${repo.folder}/.git/lfs/objects/${name.slice(0, 2)}/${name.slice(2, 4)}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${name}`, 'weights\n');
  const { run } = await runIn(repo, fence('sh', 'cat /sandbox/project/repo/data/here'));
  expect([run.stdout.text, run.absent]).toEqual(['weights\n', [{ path: 'data/gone', kind: 'lfs', couldMatter: true }]]);
});
