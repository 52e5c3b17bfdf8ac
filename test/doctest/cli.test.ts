import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { CLI, cli, fence, folderWith, run } from '../support/cli';
import { makeRepo, removeRepos } from '../support/repos';
import { check, example } from './support';

afterAll(removeRepos);

const GOOD = example('sh', 'echo a', 'a');
const BAD = example('sh', 'echo a; echo c', 'a\nb');
const PLAIN = { NO_COLOR: '', FORCE_COLOR: '', TERM: 'xterm' };

async function listed(cwd, ...args) {
  const { stdout, stderr } = await cli(['test', '--dry-run', '--json', ...args], { cwd });
  if (!stdout) throw new Error(stderr);
  const { examples, warnings } = JSON.parse(stdout);
  return { files: examples.map(({ file }) => file), examples, warnings };
}

describe('which files', () => {
  const ODD = ['-dash.md', 'docs/UPPER.MD', 'docs/é [1] *.markdown'];
  const repo = () => {
    const names = [...ODD, 'gone.md', 'notes.txt'];
    const files = { ...Object.fromEntries(names.map((name) => [name, GOOD])), '.gitignore': 'ignored.md\n' };
    const { folder } = makeRepo([{ files }]);
    rmSync(join(folder, 'gone.md'));
    for (const name of ['docs/new.md', 'docs/ignored.md']) writeFileSync(join(folder, name), GOOD);
    return folder;
  };

  test('with no path, the Markdown that git tracks', async () => {
    expect((await listed(repo())).files).toEqual(ODD);
  });

  test('a folder or a pattern brings what git does not ignore, and a file of any name may be given', async () => {
    const cwd = repo();
    expect((await listed(cwd, 'docs')).files).toEqual([ODD[1], 'docs/new.md', ODD[2]]);
    expect((await listed(cwd, '**/n*.md')).files).toEqual(['docs/new.md']);
    expect((await listed(cwd, 'notes.txt', './notes.txt', '--', '-dash.md')).files).toEqual(['-dash.md', 'notes.txt']);
  });

  test('reStructuredText and Python come when they are named, or the settings include them', async () => {
    const session = '>>> 1\n1\n';
    const files = { 'a.md': GOOD, 'docs/b.rst': session, 'docs/c.py': `"""\n${session}"""`, 'd.rst': session };
    const cwd = makeRepo([{ files: { ...files, 'with.yml': 'test:\n  include: ["docs/**/*.rst"]\n' } }]).folder;
    expect((await listed(cwd)).files).toEqual(['a.md']);
    expect((await listed(cwd, 'd.rst', 'docs/*.py')).files).toEqual(['d.rst', 'docs/c.py']);
    expect((await listed(cwd, '--config', 'with.yml')).files).toEqual(['a.md', 'docs/b.rst']);
    await expect(listed(cwd, 'a.md', 'docs/*.md')).rejects.toThrow('`docs/*.md`, which matches no page');
  });

  test('outside git, a folder is walked, past installed packages and links that leave it', async () => {
    const cwd = folderWith({ 'a/b/c.md': GOOD, 'new\nline.md': GOOD, 'node_modules/x/a.md': GOOD, '.venv/a.md': GOOD });
    symlinkSync(join(folderWith({ 'a.md': GOOD }), 'a.md'), join(cwd, 'out.md'));
    symlinkSync('a/b/c.md', join(cwd, 'same.md'));
    symlinkSync('.', join(cwd, 'loop'));
    execFileSync('mkfifo', [join(cwd, 'pipe.md')]);
    const { files, warnings } = await listed(cwd, '.');
    expect(files).toEqual(['a/b/c.md', 'new\nline.md']);
    expect(warnings.map(({ file }) => file)).toEqual(['out.md', 'pipe.md']);
  });

  test.each([
    [['nope.md'], /no file or folder `nope.md`/],
    [[], /Markdown files that git tracks.*Name the files/],
    [['a.md', 'doc/*.md'], /the pattern `doc\/\*.md`/],
    [['latin.md'], /`latin.md` is not UTF-8/],
    [['a.md', '--junit', 'big.md'], /`--junit`.*`big.md`/],
    [['big.md'], /`big.md` is over 8 MiB/],
    [['deep.md'], /`deep.md`: Lists or quotes are nested too deeply/],
    [['a.md', '--jobs', '0'], /`--jobs` cannot be `0`/],
    [['a.md', '--shard', '3/2'], /`--shard` cannot be `3\/2`/],
    [['a.md', '--timeout', 'soon'], /`--timeout` cannot be `soon`/],
    [['a.md', '--junit', 'a.md/report.xml'], /`--junit` cannot write/],
    [['--junit', 'a.md'], /`--junit` would overwrite `a.md`/],
  ])('%j is refused', async (args, message) => {
    const cwd = folderWith({ 'a.md': GOOD, 'big.md': 'x'.repeat(2 ** 23 + 1), 'deep.md': `${'> '.repeat(99)}x` });
    writeFileSync(join(cwd, 'latin.md'), Buffer.from(`caf\xe9\n${GOOD}`, 'latin1'));
    const { status, stderr } = await cli(['test', ...args], { cwd, env: PLAIN });
    expect([status, stderr]).toEqual([125, expect.stringMatching(message)]);
    expect(readFileSync(join(cwd, 'a.md'), 'utf8')).toBe(GOOD);
  });

  test('finding no example is a failure', async () => {
    expect(await check(fence('sh', 'true'))).toMatchObject({
      status: 1,
      otherBlocks: 1,
      error: expect.stringContaining('No example'),
    });
  });
});

describe('shards', () => {
  test('part the chains whatever the order of the paths, and one that is empty passes', async () => {
    const cwd = folderWith({ 'a.md': GOOD + fence('sh continue', 'true') + GOOD, 'b.md': GOOD });
    const places = async (...args) => (await listed(cwd, ...args)).examples.map(({ file, line }) => `${file}:${line}`);
    expect(await places('a.md', 'b.md', '--shard', '1/2')).toEqual(['a.md:1', 'a.md:9', 'b.md:1']);
    expect(await places('b.md', 'a.md', '--shard', '2/2')).toEqual(['a.md:12']);
    expect(await check('', ['--shard', '1/3'], { cwd })).toMatchObject({ status: 0, statuses: ['passed', 'passed'] });
    expect(await check('', ['--shard', '4/4'], { cwd })).toMatchObject({ status: 0, statuses: [] });
  });
});

describe('what is printed', () => {
  const files = { 'a.md': `${GOOD}${BAD}${fence('json', '{}')}${fence('sh skip', '')}` };

  test('a pipe gets the failures and the totals, with no colour and no progress', async () => {
    const { status, stdout, stderr } = await cli(['test', 'a.md'], { cwd: folderWith(files), env: PLAIN });
    expect([status, stderr]).toEqual([1, '']);
    expect(stdout.replace(/[\d.]+ m?s\n$/, 'TIME')).toMatchInlineSnapshot(`
      "failed a.md:9: The output differs.
      --- expected
      +++ actual
       a
      -b
      +c

      ❌ 1 failed, 1 passed, 1 skipped · 1 file, 1 other block · TIME"
    `);
  });

  test.each([
    ['', true],
    ['1', false],
  ])('a terminal gets a progress line, and with NO_COLOR=%j colour is %s', async (NO_COLOR, coloured) => {
    const args = ['-qec', `"${process.execPath}" "${CLI}" test a.md`, '/dev/null'];
    const { stdout } = await run('script', args, { cwd: folderWith(files), env: { ...PLAIN, NO_COLOR } });
    expect(stdout).toMatch(/Checking examples: 0\/3[^]*\r\x1b\[K(\x1b\[[\d;]+m)?failed/);
    expect(stdout.includes('\x1b[31m-b')).toBe(coloured);
  });

  test('JUnit is well-formed whatever a page is called and prints', async () => {
    const name = 'a&b <"c">\x1b.md';
    const hostile = example('bash', String.raw`printf ']]></failure>\0\033[2J\xef\xbf\xbf\xff'`, 'x');
    const { cwd } = await check({ [name]: files['a.md'] + hostile }, ['--junit', 'out/junit.xml']);
    const reader = `
import json, sys, xml.etree.ElementTree as xml
root = xml.parse(sys.argv[1]).getroot()
print(json.dumps([root.attrib, [[case.get("line"), [child.tag for child in case]] for case in root.iter("testcase")]]))`;
    const [totals, cases] = JSON.parse(execFileSync('python3', ['-c', reader, join(cwd, 'out/junit.xml')]));
    expect(totals).toMatchObject({ tests: '4', failures: '2', skipped: '1', errors: '0' });
    expect(cases.map(([, children]) => children)).toEqual([[], ['failure'], ['skipped'], ['failure']]);
  });

  test('JUnit does not call an empty suite a success', async () => {
    const { cwd } = await check('Only prose.', ['--junit', 'junit.xml']);
    expect(readFileSync(join(cwd, 'junit.xml'), 'utf8')).toMatch(/errors="1"[^]*<error message="No example/);
  });
});
