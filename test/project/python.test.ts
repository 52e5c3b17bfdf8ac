import { afterAll, describe, expect, it } from 'vitest';
import { fence } from '../support/cli';
import { startRegistry } from '../support/registry';
import { removeRepos } from '../support/repos';
import { printedIn, projectWith, runIn } from './support';

afterAll(removeRepos);

const PYPROJECT = '[project]\nname = "acme-calc"\nversion = "2.0.0"\n[project.scripts]\ncalc = "calc:main"\n';
const CALC = 'WHO = "project"\ndef main():\n    print("command")\n';
const WHO = fence('python', 'import calc, importlib.metadata as m\nprint(calc.WHO, m.version("acme-calc"))');

const registry = () =>
  startRegistry({
    pip: [
      { name: 'adder', version: '1.0', files: { 'adder.py': 'def add(a, b): return a + b' } },
      { name: 'acme-calc', version: '0.1', files: { 'calc/__init__.py': 'WHO = "published"' } },
    ],
  });

it('wins over a published copy that its setup installs, and has its dependency and what was built', async () => {
  const files = {
    'pyproject.toml': PYPROJECT,
    'src/calc/__init__.py': 'from .built import WHO',
    'src/calc/template': 'import adder\nWHO = adder.add("pro", "ject")',
  };
  const setup = 'pip install -q adder acme-calc && cp src/calc/template src/calc/built.py';
  const { run } = await runIn(projectWith(files, { setup, network: ['pip'] }), WHO, undefined, (await registry()).env);
  expect([run.stdout.text, run.project.versions]).toEqual(['project 2.0.0\n', ['2.0.0']]);
});

describe('with no setup', () => {
  const SETUP_CFG = '[metadata]\nname = acme-calc\nversion = 2.0.0\n[options]\npackage_dir =\n  =code\n';
  const SETUP_PY = 'from setuptools import setup\nNAME = "acme-calc"\nsetup(name=NAME, version=open("x").read())';
  it.each([
    ['a plain layout', { 'pyproject.toml': PYPROJECT, 'calc/__init__.py': CALC, 'tests/__init__.py': 'broken(' }],
    ['a src layout', { 'pyproject.toml': `\uFEFF${PYPROJECT.replaceAll('\n', '\r\n')}`, 'src/calc.py': CALC }],
    ['setup.cfg', { 'setup.cfg': SETUP_CFG, 'code/calc/__init__.py': CALC }],
    ['setup.py', { 'setup.py': SETUP_PY, 'calc/__init__.py': `${CALC}__version__ = "2.0.0"` }],
  ])('imports from %s, with metadata', async (_, files) => {
    expect(await printedIn(projectWith(files), WHO)).toBe('project 2.0.0\n');
  });

  it("has the project's commands, and bytecode for what the import does not load", async () => {
    const repo = projectWith(
      { 'lib/pyproject.toml': PYPROJECT, 'lib/calc/__init__.py': CALC, 'lib/calc/lazy.py': '' },
      { path: 'lib' },
    );
    const printed = await printedIn(repo, fence('sh', 'calc; ls /sandbox/project/repo/lib/calc/__pycache__'));
    expect(printed).toMatch(/^command\n__init__.*pyc\nlazy.*pyc\n$/);
  });

  it('sets up each version of Python apart', async () => {
    const repo = projectWith({ 'calc.py': 'import sys\nMINOR = sys.version_info[1]' });
    const { receipt } = await runIn(repo, fence('python', 'import calc; print(calc.MINOR)'), [
      '--lang',
      'python@3.12,3.14',
    ]);
    expect(receipt.runs.map(({ stdout }) => stdout.text)).toEqual(['12\n', '14\n']);
    expect(receipt.witness.verdict).toBe('confirmed');
  });
});

it('uses the copy that setup built from the tree, even beside --with', async () => {
  const backend = `import zipfile
def build_wheel(folder, *_, **__):
    name, info = "acme_calc-3.0-py3-none-any.whl", "acme_calc-3.0.dist-info"
    with zipfile.ZipFile(f"{folder}/{name}", "w") as wheel:
        wheel.writestr("calc/__init__.py", "WHO = 'built'")
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\\nName: acme-calc\\nVersion: 3.0\\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr(f"{info}/RECORD", "")
    return name
`;
  const pyproject = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n';
  const files = {
    'pyproject.toml': pyproject,
    'backend.py': backend,
    'calc/__init__.py': 'raise ImportError("not built")',
  };
  const repo = projectWith(files, { setup: 'pip install .' });
  expect(await printedIn(repo, WHO, ['--no-witness', '--with', 'acme-calc'], (await registry()).env)).toBe(
    'built 3.0\n',
  );
});

it("has pip with Debian's Python", async () => {
  const repo = projectWith({}, { setup: 'pip --version >log' });
  const snippet = fence('python', 'import sys; print(sys.base_prefix, open("/sandbox/project/repo/log").read())');
  expect(await printedIn(repo, snippet, ['--no-witness'], { PATH: '/usr/bin:/bin' })).toMatch(
    /^\/usr pip \d.*project\/venv/,
  );
});

it.each([
  ["the project's import", { 'pyproject.toml': PYPROJECT, 'calc/__init__.py': 'import absent' }, {}, /absent/],
  ['a module with no manifest', { 'calc.py': 'def (', 'other.py': '' }, {}, /SyntaxError/],
  ['the prelude', { 'calc.py': CALC }, { languages: { python: { prelude: 'from calc import gone' } } }, /gone/],
])("is setup-failed, and not the snippet's failure, when %s fails", async (_, files, rest, log) => {
  const { run } = await runIn(projectWith(files, {}, rest), fence('python', 'import os, calc\nprint(1)'));
  expect(run).toMatchObject({ status: 'setup-failed', setupLog: expect.stringMatching(log) });
});

it('does not take a result of 1.5 for version 1.5', async () => {
  const repo = projectWith({ 'calc.py': '__version__ = "1.5"\nmean = 1.5' });
  const versionsFor = async (name) =>
    (await runIn(repo, fence('python', `import calc\nprint(calc.${name})`))).run.project.versions;
  expect([await versionsFor('mean'), await versionsFor('__version__')]).toEqual([[], ['1.5']]);
});
