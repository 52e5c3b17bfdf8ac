import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, cli, fence, folderWith } from '../support/cli';

const IN_PLACE = ['exec', '--in', '.', '--out', '.'];
const read = (...path) => readFileSync(join(...path), 'utf8');
const modeOf = (...path) => statSync(join(...path)).mode & 0o777;
const setAsideIn = (stderr) => /versions are in `(.*)`/.exec(stderr)[1];

/** All of `files` are tracked, and `untracked` are written afterwards. */
function repository(files = {}, untracked = {}) {
  const cwd = folderWith({ ...files, ...untracked });
  execFileSync('sh', ['-c', 'git init -q && git add -- "$@"', 'sh', ...Object.keys(files)], { cwd, stdio: 'pipe' });
  return cwd;
}

describe("git's own folder", () => {
  const PLANT = `for git in .git sub/.git .GIT bare; do mkdir -p $git/hooks; echo bad | tee $git/config $git/hooks/pre-commit; done
    echo 'gitdir: ../planted' > sub.git; mkdir other; cp sub.git other/.git; echo new > made`;

  test('takes nothing from exec --out, whatever it is named', async () => {
    const cwd = repository();
    execFileSync('git', ['init', '-q', '--bare', 'bare'], { cwd });
    const configs = () => [read(cwd, '.git/config'), read(cwd, 'bare/config')];
    const before = configs();
    const { stderr } = await cli([...IN_PLACE, 'sh', '-c', PLANT], { cwd });
    const planted = ['.git/hooks/pre-commit', 'bare/hooks/pre-commit', 'sub/.git', '.GIT', 'other/.git'];
    expect([configs(), planted.filter((path) => existsSync(join(cwd, path)))]).toEqual([before, []]);
    expect([read(cwd, 'made'), stderr.match(/`\.git` was not copied out/g).length]).toEqual(['new\n', 1]);
  });

  test('takes nothing from run --out, whose receipt is the same as without it', async () => {
    const cwd = folderWith();
    const { stdout } = await cli(['run', '-', '--yes', '--json', '--out', '.'], { cwd, input: fence('sh', PLANT) });
    const { runs, witness } = JSON.parse(stdout);
    expect(readdirSync(join(cwd, 'files')).sort()).toEqual(['bare', 'made', 'sub.git']);
    expect([witness.verdict, runs[0].files[0].path]).toEqual(['confirmed', '.GIT/config']);
  });

  test('is read-only in a writable mount, unless it is named', async () => {
    const cwd = repository();
    const script = `cd ${cwd}; touch made .git/made; mv .git moved; ls -A . .git | grep -c 'made\\|moved'`;
    expect((await cli(['exec', '--mount', '.:rw', 'sh', '-c', script], { cwd })).stdout).toBe('1\n');
    const named = await cli(['exec', '--mount', '.git:rw', '--mount', '.:rw', 'sh', '-c', script], { cwd });
    expect(named.stdout).toBe('2\n');
  });

  /** A repository with one nested in it, a submodule, a bare one, a link to that, and an empty folder. */
  function nestedRepositories() {
    const cwd = repository();
    const script = `mkdir deep linked empty .git/modules; git init -q deep/nested; git init -q --bare bare
      git init -q --separate-git-dir .git/modules/sub sub; ln -s ../bare linked/.git`;
    execFileSync('sh', ['-ec', script], { cwd });
    return cwd;
  }
  /** Those of these folders in which the host's git would obey a planted setting. */
  const plantedIn = (cwd, folders) =>
    execFileSync('sh', ['-c', `for at in ${folders}; do git -C $at config planted.here && echo $at; done; true`], {
      cwd,
      encoding: 'utf8',
    });
  const SET = 'set_in() { printf "[planted]\\nhere\\n" >> $1/config; }';

  test('is read-only at any depth of a writable mount, and is left as it is', async () => {
    const cwd = nestedRepositories();
    const script = `cd ${cwd}; ${SET}; for git in deep/nested/.git .git/modules/sub bare; do set_in $git; done
      echo 'gitdir: ../bare' > sub/.git; rm sub/.git; touch deep/nested/.git/hooks/pre-commit deep/nested/made; mv deep moved`;
    const { stderr } = await cli(['exec', '--mount', '.:rw', 'sh', '-c', script], { cwd });
    expect([stderr.match(/Read-only/g).length, stderr.includes('made a git repository')], stderr).toEqual([5, false]);
    expect([plantedIn(cwd, 'moved/nested sub bare linked'), read(cwd, 'moved/nested/made')]).toEqual(['', '']);
    expect(read(cwd, 'sub/.git')).toContain('modules/sub');
  });

  test('that a command makes in a writable mount is disabled, even if the run is cut', async () => {
    const cwd = nestedRepositories();
    const script = `cd ${cwd}; ${SET}; mv deep moved; odd=$(printf 'odd\\377')
      for at in empty deep/nested $odd closed/in; do git init -q $at; set_in $at/.git; done
      for at in plain plain/inner; do git init -q --bare $at; set_in $at; done
      mkdir pointer common; echo 'gitdir: ../plain' > pointer/.git; ln -sfn ../plain linked/.git
      cp plain/HEAD common; echo ../plain > common/commondir; chmod 500 empty/.git; chmod 100 closed; yes`;
    const { stderr } = await cli(['exec', '--mount', '.:rw', '--output', '1k', 'sh', '-c', script], { cwd });
    chmodSync(join(cwd, 'closed'), 0o700);
    chmodSync(join(cwd, 'empty/.git'), 0o700);
    const folders = 'empty deep/nested odd* closed/in plain plain/inner common';
    expect([plantedIn(cwd, folders), stderr.match(/made a git repository/g).length], stderr).toEqual(['', 9]);

    const [, ending] = /`empty\/\.git\/HEAD` now ends in `(.*?)`/.exec(stderr);
    renameSync(join(cwd, `empty/.git/HEAD${ending}`), join(cwd, 'empty/.git/HEAD'));
    expect(plantedIn(cwd, 'empty')).toBe('\nempty\n');
  });

  test('is not made by --out under another name, whole or in parts', async () => {
    const cwd = folderWith({ 'half/objects/a': '', 'half/refs/a': '' });
    const script = 'git init -q --bare whole; mkdir half; cp whole/HEAD half';
    const { stderr } = await cli(['exec', '--out', '.', 'sh', '-c', script], { cwd });
    expect([existsSync(join(cwd, 'whole')), existsSync(join(cwd, 'half/HEAD'))]).toEqual([false, false]);
    expect(stderr).toMatch(/`half\/HEAD` was not copied out[^]*`whole` was not copied out/);
  });
});

test('a replaced file keeps its mode, and a new private one stays private', async () => {
  const cwd = folderWith({ secret: 'a', tool: 'a', shared: 'a' });
  const modes = { secret: 0o600, tool: 0o750, shared: 0o666 };
  for (const [name, mode] of Object.entries(modes)) chmodSync(join(cwd, name), mode);
  const script = 'rm *; echo b | tee secret tool shared; umask 77; mkdir keys; echo k > keys/key';
  await cli([...IN_PLACE, 'sh', '-c', script], { cwd });
  const expected = { ...modes, keys: 0o700, 'keys/key': 0o600 };
  expect(Object.fromEntries(Object.keys(expected).map((name) => [name, modeOf(cwd, name)]))).toEqual(expected);
  expect([read(cwd, 'secret'), readdirSync(cwd).length]).toEqual(['b\n', 4]);
});

describe("the user's file stays, and the run's version is set aside", () => {
  const REWRITE = 'echo new > made; printf half > data';

  test.each([
    ['a timeout', ['--timeout', '3s'], 'sleep 600'],
    ['the output limit', ['--output', '1k'], 'yes'],
    ['a full disk, though the command ends well', ['--disk', '1m'], 'cat /dev/zero > /tmp/fill; true'],
    ['a signal', [], 'kill -SEGV $$'],
    ["a signal to the shell's child", [], "sh -c 'kill -KILL $$'; exit $?"],
  ])('after %s', async (_, flags, ending) => {
    const cwd = folderWith({ data: 'precious' });
    const { stderr } = await cli([...IN_PLACE, ...flags, 'sh', '-c', `${REWRITE}; ${ending}`], { cwd });
    expect([read(cwd, 'data'), read(setAsideIn(stderr), 'data'), read(cwd, 'made')]).toEqual([
      'precious',
      'half',
      'new\n',
    ]);
  });

  test.each([
    ['Ctrl-C, which the command catches', (child) => child.kill('SIGINT'), 'precious'],
    ['an edit during the run', (child, cwd) => child.stdin.end(writeFileSync(join(cwd, 'data'), 'edit')), 'edit'],
  ])('after %s', async (_, act, expected) => {
    const cwd = folderWith({ data: 'precious' });
    const script = `trap 'exit 0' INT; ${REWRITE}; echo up; read line; true`;
    const child = spawn(process.execPath, [CLI, ...IN_PLACE, 'sh', '-c', script], { cwd });
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));
    await once(child.stdout, 'data');
    act(child, cwd);
    await once(child, 'close');
    expect([read(cwd, 'data'), read(setAsideIn(stderr), 'data')]).toEqual([expected, 'half']);
  });
});

describe('with a network', () => {
  const project = () =>
    repository(
      { '.github/echo-sandbox.yml': 'network: [example.test]', 'src/app': '' },
      { '.env': '', 'src/key': '', 'build/out': '' },
    );
  const env = () => ({ XDG_CACHE_HOME: folderWith() });

  test("the checkout's hosts need consent, and what git does not track enters only by name", async () => {
    const options = { cwd: project(), env: env() };
    const args = ['--net', '--in', '.', '--in', 'build', 'sh', '-c', 'find * .[a-z]* -type f | sort'];
    expect(await cli(['exec', ...args], options)).toMatchObject({
      status: 125,
      stderr: expect.stringContaining('example.test'),
    });
    expect(await cli(['exec', '--yes', ...args], options)).toMatchObject({
      stdout: '.github/echo-sandbox.yml\nbuild/out\nsrc/app\n',
      stderr: expect.stringMatching(/left out: `\.env`, `\.git`, `src\/key`\. .*git add/),
    });
  });

  test('a mount that shows such files needs consent', async () => {
    const args = ['exec', '--config', '.github/echo-sandbox.yml', '--net', '--mount', 'src', 'true'];
    expect(await cli(args, { cwd: project(), env: env() })).toMatchObject({
      status: 125,
      stderr: expect.stringContaining('`src/key`'),
    });
  });
});
