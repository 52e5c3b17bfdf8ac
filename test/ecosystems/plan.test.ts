import { describe, expect, it } from 'vitest';
import { Folder } from '../../src/ecosystems/folder';
import { ecosystemsOf } from '../../src/ecosystems/list';
import { lackingPackage } from '../../src/ecosystems/python/link';
import { planSetup } from '../../src/project/setup/plan';

function folderOf(files, path = '.', date = '2023-05-06T10:00:00Z') {
  const read = async (name) => (typeof files[name] === 'object' ? JSON.stringify(files[name]) : files[name]);
  return new Folder({ paths: Object.keys(files), date, read }, path);
}
const planOf = (...given) => planSetup(folderOf(...given));
const commandsOf = async (...given) =>
  Object.values((await planOf(...given)).setup)
    .join('\n')
    .trim();

const BUILT = { name: 'calc', main: 'dist/index.js', scripts: { build: 'tsc' } };

it.each([
  [{ 'package.json': { main: 'index.js', devDependencies: { a: '1' }, scripts: { build: 'docs' } }, 'index.js': '' }],
  [{ 'package.json': { main: 'lib', scripts: { prepack: 'bundle' } }, 'lib/index.js': '' }],
  [{ 'package.json': '{ broken' }],
  [{ 'pyproject.toml': '[project]\nname = "a"\ndependencies = []' }],
  [{ 'pyproject.toml': '[project]\n[tool.hatch.envs.test]\ndependencies = ["pytest"]' }],
  [{ 'pyproject.toml': '[tool.poetry.dependencies]\npython = "^3.9"' }],
  [{ 'setup.py': 'setup(name="a")' }],
  [{ 'go.mod': 'module a' }],
  [{ 'go.mod': 'module a\nrequire b v1.0.0', 'vendor/modules.txt': '' }],
  [{ 'include/calc.hpp': '' }],
  [{ 'README.md': '' }],
])('does nothing for %j', async (files) => {
  expect(await commandsOf(files)).toBe('');
});

it.each([
  [{ 'pyproject.toml': '[project]', 'package.json': { private: true } }, ['python3']],
  [{ 'pyproject.toml': '[project]', 'Cargo.toml': '', 'CMakeLists.txt': '' }, ['cargo', 'python3']],
  [{ 'pyproject.toml': '[tool.ruff]', 'package.json': BUILT }, ['node']],
  [{ 'requirements.txt': 'sphinx', 'CMakeLists.txt': '', 'package.json': {} }, ['g++']],
  [{ 'pom.xml': '', 'package.json': {} }, ['java']],
])('passes over manifests that are only for tooling in %j', async (files, commands) => {
  expect((await ecosystemsOf(folderOf(files))).map(({ command }) => command)).toEqual(commands);
});

describe('Node', () => {
  it.each([
    [{ 'package-lock.json': '' }, {}, /^npm ci (?!.*--omit)[^]*\nnpm run build$/],
    [{}, {}, /^npm install .*--force .*--before=2023-05-07\n/],
    [{ 'yarn.lock': '# yarn lockfile v1' }, {}, /yarn@1\n[^]*yarn install --pure-lockfile[^]*npm run build$/],
    [{ 'yarn.lock': '\uFEFF__metadata:\r\n  version: 8' }, {}, /cli-dist@4\n[^]*yarn run build$/],
    [{ 'yarn.lock': '' }, { packageManager: 'yarn@3.6.1+sha.1' }, /cli-dist@3\.6\.1\n/],
    [{ 'pnpm-lock.yaml': "lockfileVersion: '6.0'" }, {}, /pnpm@8\n[^]*pnpm run build$/],
    [{ 'package-lock.json': '' }, { packageManager: 'pnpm@9.1.0' }, /pnpm@9\.1\.0\n/],
    [{}, { packageManager: 'pnpm@9.1.0; touch x' }, /pnpm@9\.1\.0\n/],
  ])('takes the package manager of %j and %j', async (files, fields, commands) => {
    expect(await commandsOf({ ...files, 'package.json': { ...BUILT, ...fields } })).toMatch(commands);
  });

  it('resolves no test runner or linter, unless the build may use it', async () => {
    const devDependencies = {
      jest: '1',
      'babel-jest': '1',
      eslint: '1',
      mocha: '1',
      karma: '1',
      'rollup-plugin-karma': '1',
    };
    const scripts = { build: 'npm run lint && rollup', lint: 'eslint .', test: 'jest' };
    const commands = await commandsOf({ 'package.json': { ...BUILT, scripts, devDependencies } });
    expect(commands.match(/(?<=devDependencies\[)[\w-]+/g)).toEqual(['jest', 'babel-jest', 'mocha']);
  });

  it('leaves peers alone and allows old hashes at an old commit', async () => {
    expect(await commandsOf({ 'package.json': BUILT }, '.', '2019-01-10T23:00:00Z')).toMatch(
      /--legacy-peer-deps .*2019-01-11[^]*openssl-legacy-provider\nnpm run build$/,
    );
  });

  it.each([
    [{ exports: { '.': { types: './a.d.ts', browser: './b.js', default: './index.js' } } }, {}, false],
    [{ exports: { '.': './index.js', './more': { import: './more.mjs' } } }, {}, true],
    [{ main: 'index.js', bin: 'dist/cli.js' }, {}, true],
    [{ main: 'lib/a.js' }, { 'lib/a.js': '', 'src/a.ts': '' }, true],
    [{ main: 'dist/a.js' }, { 'dist/a.js': '', 'lib/a.js': '' }, true],
    [{ main: './src/a.js' }, { 'src/a.js': '' }, false],
  ])('knows whether %j with %j needs its build', async (fields, files, builds) => {
    const manifest = { ...fields, scripts: { build: 'x' } };
    expect(/run build/.test(await commandsOf({ ...files, 'index.js': '', 'package.json': manifest }))).toBe(builds);
  });

  const workspace = {
    'package.json': { private: true },
    'pnpm-workspace.yaml': "packages:\n  - 'libs/**'\n  - '!**/test/**'",
    'pnpm-lock.yaml': '',
    'libs/a/package.json': { ...BUILT, name: 'a', dependencies: { b: 'workspace:*' } },
    'libs/b/package.json': { ...BUILT, name: 'b' },
    'libs/c/package.json': { ...BUILT, name: 'c' },
    'libs/c/test/x/package.json': { ...BUILT, name: 'x' },
    'libs/site/package.json': { ...BUILT, name: 'site', private: true },
  };
  const buildsOf = async (path) => (await commandsOf(workspace, path)).match(/^.*run build.*/gm);

  it("builds a workspace's public packages, each after those that it needs", async () => {
    expect(await buildsOf('.')).toEqual(['b', 'a', 'c'].map((name) => `(cd libs/${name} && pnpm run build)`));
    expect(await buildsOf('libs/a')).toEqual(['(cd ../b && pnpm run build)', 'pnpm run build']);
  });

  it('shares what it installs, unless some of that is copied from the tree', async () => {
    const { shared } = await planOf(workspace, 'libs/a');
    const withRoot = async (fields) =>
      (await planOf({ ...workspace, 'package.json': { private: true, ...fields } }, 'libs/a')).shared;
    expect(await withRoot({ version: '2.0.0', scripts: { lint: 'x' } })).toEqual(shared);
    expect(await withRoot({ resolutions: { a: '1' } })).not.toEqual(shared);
    expect(await withRoot({ resolutions: { a: 'file:a' } })).toBeUndefined();
    expect(await withRoot({ dependenciesMeta: { b: { injected: true } } })).toBeUndefined();
    expect(shared.files).toContain('pnpm-lock.yaml');
    expect(shared.folders).toContain('/sandbox/project/repo/libs/a/node_modules');
    expect((await planOf({ 'package.json': { dependencies: { a: 'file:a' } } })).shared).toBeUndefined();
  });
});

describe('Python', () => {
  const NEEDS = '[project]\ndependencies = [\n  "a",\n]\n';
  it.each([
    [{ 'pyproject.toml': NEEDS }, /--exclude-newer 2023-05-07\S+ -r pyproject.toml/, /^$/],
    [{ 'pyproject.toml': '[project]\n  dependencies    = ["a"]' }, /-r pyproject\.toml$/, /^$/],
    [{ 'pyproject.toml': "[project]\ndynamic = [\n  'dependencies',\n]" }, /-r pyproject\.toml$/, /^$/],
    [{ 'pyproject.toml': '[tool.flit.metadata]\nrequires = ["a"]' }, /-r pyproject\.toml$/, /^$/],
    [{ 'setup.py': 'setup(install_requires=X)' }, /-r setup\.py$/, /^$/],
    [{ 'setup.py': 'setup()', 'requirements.txt': 'a' }, /-r requirements\.txt$/, /^$/],
    [
      { 'pyproject.toml': '[tool.poetry]\n[tool.poetry.dependencies]\na = "1"', 'poetry.lock': '' },
      /poetry\.lock[^]*--constraint/,
      /^$/,
    ],
    [{ 'pyproject.toml': `${NEEDS}[tool.setuptools_scm]` }, /-r pyproject\.toml$/, /install \.$/],
    [{ 'setup.py': 'setup(ext_modules=[x])' }, / uv$/, /install \.$/],
    [{ 'requirements.txt': '-e ./lib' }, / uv$/, /-r requirements\.txt$/],
    [
      { 'libs/a/pyproject.toml': NEEDS, 'libs/b/setup.py': '', 'examples/c/setup.py': '' },
      / uv$/,
      /install \.\/libs\/a \.\/libs\/b$/,
    ],
  ])('installs and builds %j', async (files, install, build) => {
    expect((await planOf(files)).setup).toEqual({
      install: expect.stringMatching(install),
      build: expect.stringMatching(build),
    });
  });
});

it.each([
  [{ 'acme/other/__init__.py': '', 'tests/acme/calc/a.py': '' }, 'from acme import calc', 'acme.calc'],
  [{}, 'python3 -m acme.calc', 'acme.calc'],
  [{ 'acme/__init__.py': '', 'acme/calc.py': '' }, 'import acme.calc', undefined],
  [{}, 'import os, acme.calculus', undefined],
])('knows whether %j lacks a package for `%s`', async (files, text, name) => {
  const relatives = async () => [folderOf({ 'src/acme/calc/__init__.py': '' })];
  expect(await lackingPackage(folderOf(files), { languages: ['python'], paths: [], text }, [], relatives)).toBe(name);
});

it("switches a CMake project's tests off, and nothing that switches them off itself", async () => {
  const lists =
    'option(A_TEST "" ON)\nOPTION( A_DOCS "" ON)\noption(A_NO_TESTS "")\noption(A_DOCKER "")\noption(A_OS "")';
  expect((await commandsOf({ 'CMakeLists.txt': lists })).match(/-DA_\S+/g)).toEqual(['-DA_TEST=OFF', '-DA_DOCS=OFF']);
});

it('builds a Maven module from the top of its reactor', async () => {
  const files = { 'pom.xml': '<module>core</module>', 'core/pom.xml': '' };
  expect((await planOf(files, 'core')).setup.build).toContain('--file ../pom.xml --projects core --also-make');
});

it.each([
  [{ 'package.json': { name: '@a/day-js', main: 'a.js' } }, "const dayJs = require('@a/day-js')"],
  [{ 'pyproject.toml': '[project]\nname = "b"', 'src/a/__init__.py': '', 'src/b/__init__.py': '' }, 'from b import *'],
  [{ 'setup.py': '', 'acme/calc/__init__.py': '', 'acme/calc/x/__init__.py': '' }, 'from acme.calc import *'],
  [{ 'package.json': { name: 'a', exports: { import: './a.mjs' } } }, "import * as a from 'a'"],
  [{ 'package.json': { name: '@a/module', main: 'a.js' } }, "const _module = require('@a/module')"],
  [{ 'package.json': { name: 'a', exports: { './b': './b.js' } } }, undefined],
  [{ 'setup.py': 'setup(name="python-b")', 'a/__init__.py': '', 'b/__init__.py': '' }, 'from b import *'],
  [{ 'go.mod': 'module example.com/a', 'a.go': 'package a' }, 'import _ "example.com/a"'],
  [{ 'Cargo.toml': "[package]\nname = 'a-b'", 'src/lib.rs': '' }, 'use a_b::*;'],
  [{ 'Cargo.toml': '[workspace]', 'a/Cargo.toml': '[package]\nname = "a"', 'a/src/lib.rs': '' }, 'use a::*;'],
  [
    {
      'pom.xml': '',
      'src/main/java/org/a/io/B.java': '',
      'test-it/src/main/java/x/X.java': '',
      'src/main/java/org/a/A.java': '',
    },
    'import org.a.*;',
  ],
  [{ 'CMakeLists.txt': 'project(Calc)', 'include/calc/a.h': '', 'include/calc/calc.h': '' }, '#include <calc/calc.h>'],
])("gives a prelude in the project's language for %j", async (files, prelude) => {
  const [row] = await ecosystemsOf(folderOf(files));
  expect((await row.fit(folderOf(files))).prelude).toBe(prelude);
});

const node = (range) => ({ 'package.json': { engines: { node: range } } });
const pyproject = (range) => ({ 'pyproject.toml': `[project]\nrequires-python = "${range}"` });

it.each([
  [node('20.x'), '20'],
  [node('^18 || ^20'), '20'],
  [node('>=24'), '24'],
  [node('>=18'), undefined],
  [node('^20.19 || >=22.12'), undefined],
  [node('anything'), undefined],
  [pyproject('>=3.8, !=3.9.0, <3.12'), '3.11'],
  [pyproject('~=3.10.1'), '3.10'],
  [pyproject('==3.13.*'), '3.13'],
  [pyproject('~=3.9'), undefined],
  [{ 'setup.cfg': '[options]\npython_requires = >=3.14' }, '3.14'],
  [{ 'pom.xml': '<maven.compiler.release>21</maven.compiler.release>' }, '21'],
  [{ 'pom.xml': '<maven.compiler.source>1.8</maven.compiler.source>' }, undefined],
])("asks for another version than the runner's for %j: %s", async (files, version) => {
  const [row] = await ecosystemsOf(folderOf(files));
  const { step } = await row.fit(folderOf(files));
  expect(step?.match(/setup-\w+@[0-9a-f]{40} [^]*-version: '(.*)'/)[1]).toBe(version);
});
