import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openToolchains } from '../../src/languages/find/toolchains';
import { folderWith } from '../support/cli';

const CACHE = process.env.RUNNER_TOOL_CACHE;

/** A folder whose scripts are executable. */
function machineWith(files) {
  const folder = realpathSync(folderWith(files));
  for (const [path, text] of Object.entries(files)) if (text.startsWith('#!')) chmodSync(join(folder, path), 0o755);
  return folder;
}

const printing = (text) => `#!/bin/sh\necho '${text}'\n`;
const TRIPWIRE = '#!/bin/sh\n: > "$0.ran"\n';

describe('versions', () => {
  const toolchains = openToolchains({ PATH: '/usr/bin', HOME: '/nonexistent', RUNNER_TOOL_CACHE: CACHE });

  test('come from the tool cache, with their folder to mount', async () => {
    const { version, executable, roots, path } = await toolchains.find('js', 'v22');
    expect(execFileSync(executable, ['--version']).toString()).toBe(`v${version}\n`);
    expect(version).toMatch(/^22\./);
    expect({ roots, path }).toEqual({ roots: [dirname(dirname(executable))], path: [dirname(executable)] });
  });

  test.each(['3.1', '../../..', '/usr', '*'])(
    '%s is refused, with what is installed and the step to add',
    async (version) => {
      await expect(toolchains.find('python', version)).rejects.toMatchObject({
        code: 'missing-toolchain',
        message: expect.stringMatching(/only 3\.14\.\d+, 3\.12\..*`uses: actions\/setup-python`/),
      });
    },
  );

  test("of the system's programs need no mount", async () => {
    expect(await toolchains.find('bash')).toMatchObject({
      version: expect.stringMatching(/^5\./),
      roots: [],
      path: [],
    });
  });

  test('are given once for all the commands of one toolchain', async () => {
    const found = await toolchains.providing(['npm', 'node', 'pip', 'ls']);
    expect(found.map(({ language }) => language)).toEqual(['python', 'javascript']);
  });
});

describe('a version manager', () => {
  test('such as rbenv is read, and its shim is never started', async () => {
    const top = machineWith({
      'shims/ruby': `${TRIPWIRE}exec "/x/rbenv" exec ruby`,
      version: '3.3\n',
      'versions/3.3.9/bin/ruby': printing('ruby 3.3.9'),
      'versions/3.3.10/bin/ruby': printing('ruby 3.3.10'),
      'versions/3.4.0/bin/ruby': printing('ruby 3.4.0'),
    });
    const find = (env) => openToolchains({ PATH: join(top, 'shims'), ...env }).find('ruby');
    expect(await find({})).toMatchObject({ version: '3.3.10', roots: [join(top, 'versions/3.3.10')] });
    expect((await find({ RBENV_VERSION: '3.4.0' })).version).toBe('3.4.0');
    for (const choice of ['system', '../versions/3.4.0'])
      expect((await find({ RBENV_VERSION: choice })).roots).toEqual([]);
    expect(existsSync(join(top, 'shims/ruby.ran'))).toBe(false);
  });

  test('such as rustup gives its toolchain, and never the folder with the credentials', async () => {
    const top = machineWith({
      '.cargo/bin/rustup': TRIPWIRE,
      '.cargo/credentials.toml': '',
      '.rustup/settings.toml': 'default_toolchain = "stable"\n',
      '.rustup/toolchains/stable-x/bin/rustc': printing('rustc 1.80.0 (abc 2024-07-21)'),
      '.rustup/toolchains/nightly-x/bin/rustc': printing('rustc 1.82.0-nightly (abc 2024-07-21)'),
    });
    symlinkSync('rustup', join(top, '.cargo/bin/rustc'));
    const toolchains = openToolchains({ PATH: join(top, '.cargo/bin'), HOME: top });
    expect(await toolchains.find('rust')).toMatchObject({
      version: '1.80.0',
      roots: [join(top, '.rustup/toolchains/stable-x')],
    });
    expect((await toolchains.find('rust', '1.82')).version).toBe('1.82.0-nightly');
    expect(existsSync(join(top, '.cargo/bin/rustup.ran'))).toBe(false);
  });

  test('of another kind is asked where the program is', async () => {
    const { executable } = await openToolchains(process.env).find('python', '3.14');
    const top = machineWith({ 'shims/python3': `#!/bin/sh\nexec ${executable} "$@"\n` });
    expect((await openToolchains({ PATH: join(top, 'shims') }).find('python')).executable).toBe(executable);
  });
});

test('a virtualenv is mounted with the Python that it was made from', async () => {
  const base = await openToolchains(process.env).find('python', '3.12');
  const venv = join(machineWith({}), 'venv');
  execFileSync(base.executable, ['-m', 'venv', '--without-pip', venv]);
  const found = await openToolchains({ PATH: join(venv, 'bin') }).find('python');
  expect(found).toMatchObject({ executable: join(venv, 'bin/python3'), roots: [venv, ...base.roots] });
});

test.each([
  ['the home folder', '', {}, ['bin/lua']],
  ['~/.local', '.local', {}, ['.local/bin/lua', '.local/lib']],
  ['a folder with an .npmrc', 'tool', { 'tool/etc/npmrc': '' }, ['tool/bin', 'tool/lib']],
])('a program in %s does not bring that folder in', async (_, prefix, more, roots) => {
  const top = machineWith({ [join(prefix, 'bin/lua')]: printing('Lua 9.9.9'), [join(prefix, 'lib/x')]: '', ...more });
  symlinkSync(top, join(top, prefix, 'include'));
  const found = await openToolchains({ PATH: join(top, prefix, 'bin'), HOME: top }).find('lua');
  expect(found.roots).toEqual(roots.map((root) => join(top, root)));
});

test('nothing in a checkout or in node_modules is started', async () => {
  const programs = ['checkout/bin/lua', 'node_modules/.bin/lua', 'other/bin/lua'];
  const top = machineWith(Object.fromEntries(programs.map((path) => [path, TRIPWIRE])));
  const PATH = programs.map((path) => dirname(join(top, path))).join(':');
  await openToolchains({ PATH, GITHUB_WORKSPACE: join(top, 'checkout') }).find('lua');
  expect(programs.filter((path) => existsSync(join(top, `${path}.ran`)))).toEqual(['other/bin/lua']);
});

test('on the command line, nothing that the checkout has committed is started', async () => {
  const programs = ['a/bin/lua', 'b/bin/lua', 'own/bin/lua'];
  const tripwires = Object.fromEntries([...programs, 'a/bin/git'].map((path) => [path, TRIPWIRE]));
  const top = machineWith({ ...tripwires, 'b/lib/start.lua': '' });
  execFileSync('sh', ['-c', 'git init -q && git add a b/lib'], { cwd: top });
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(join(top, 'own'));
  onTestFinished(() => cwd.mockRestore());
  await openToolchains({ PATH: programs.map((path) => dirname(join(top, path))).join(':') }).find('lua');
  expect(Object.keys(tripwires).filter((path) => existsSync(join(top, `${path}.ran`)))).toEqual(['own/bin/lua']);
});
