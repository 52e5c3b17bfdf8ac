// Release 1.0.0 wrote test/fixtures/format-1: each receipt.json with the command line (`continued` with the action), and
// each reply.md with the action. The files never change, and every later release opens and replays them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { receiptIn, shell, thread } from '../action/setup';
import { cli, folderWith, ROOT } from '../support/cli';
import { BOT } from '../support/github';
import { runAction } from '../support/github-step';
import { startRegistry } from '../support/registry';

const FIXTURES = join(ROOT, 'test/fixtures/format-1');
const fixture = (path) => readFileSync(join(FIXTURES, path), 'utf8');

/** Read without our own code, so that a field which that drops is missed. */
function storedReceipt(path) {
  const packed = /^<!-- echo-sandbox (\S+)/.exec(fixture(path))?.[1];
  return JSON.parse(packed ? brotliDecompressSync(Buffer.from(packed, 'base64')) : fixture(path));
}

function inRepository() {
  const cwd = folderWith();
  const script = 'git init -q -b main --object-format=sha1 && git fast-import --quiet && git reset -q --hard';
  execFileSync('sh', ['-c', script], { cwd, input: fixture('repository.fast-import') });
  return { cwd };
}

async function withRegistry() {
  const { env } = await startRegistry({
    npm: ['1.0.0', '1.1.0'].map((version, at) => ({
      name: 'two',
      version,
      files: { 'index.js': `exports.n = ${2 + at}` },
    })),
    pip: ['1.0.0', '1.1.0'].map((version, at) => ({ name: 'three', version, files: { 'three.py': `n = ${3 + at}` } })),
  });
  return { env };
}

const SURROUNDINGS = { project: inRepository, bisection: inRepository, packages: withRegistry };

test.each([
  ...['project', 'bisection', 'packages', 'echoed', 'continued'].flatMap((kind) => [
    [kind, 'receipt.json', 'confirmed'],
    [kind, 'reply.md', 'confirmed'],
  ]),
  ['tape', 'receipt.json', 'confirmed'],
  // A reply holds only the hash of its tape.
  ['tape', 'reply.md', 'inconclusive'],
])('%s/%s opens whole and is %s', async (kind, name, verdict) => {
  const options = await SURROUNDINGS[kind]?.();
  const { stdout, stderr } = await cli(['verify', join(FIXTURES, kind, name), '--yes', '--json'], options);
  expect(stdout, stderr).not.toBe('');
  const [verified, stored] = [JSON.parse(stdout), storedReceipt(join(kind, name))];
  expect(verified.witness.verdict, stdout).toBe(verdict);
  expect({ ...verified, witness: stored.witness }).toMatchObject(stored);
});

test('a thread goes on from a stored reply', async () => {
  const { github, issue, say } = await thread();
  github.comment(issue, fixture('continued/reply.md'), { by: BOT });
  github.lastCommentId = storedReceipt('continued/reply.md').source.comment + 1;
  await runAction(github, say(shell('echo c >>kept; cat kept', '--continue')));
  expect(receiptIn(github.replies().at(-1)).runs[0].stdout.text).toBe('a\nb\nc\n');
});
