import { afterAll, expect, it } from 'vitest';
import { printedIn, projectWith, runIn, settings } from '../project/support';
import { fence } from '../support/cli';
import { startRegistry } from '../support/registry';
import { makeRepo, removeRepos } from '../support/repos';

afterAll(removeRepos);

const PYPROJECT = '[project]\nname = "calc"\nversion = "1.0"\ndependencies = ["adder"]\n';
const adder = (version, published) => ({
  name: 'adder',
  version,
  published,
  files: { 'adder.py': `V = '${version}'` },
});

/** A build backend that adds a version file and a C extension. */
const BACKEND = `import subprocess, sysconfig, zipfile
def build_wheel(folder, config_settings=None, metadata_directory=None):
    subprocess.check_call(["gcc", "-shared", "-fPIC", "-I", sysconfig.get_path("include"), "fast.c", "-o", "fast.so"])
    files = {
        "calc/__init__.py": "from .fast import *; from ._version import V",
        "calc/_version.py": "V = 'built'",
        "calc/fast.so": open("fast.so", "rb").read(),
        "calc-1.0.dist-info/METADATA": "Metadata-Version: 2.1\\nName: calc\\nVersion: 1.0\\n",
        "calc-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n",
    }
    files["calc-1.0.dist-info/RECORD"] = "".join(name + ",,\\n" for name in files)
    with zipfile.ZipFile(folder + "/calc-1.0-py3-none-any.whl", "w") as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
    return "calc-1.0-py3-none-any.whl"
`;
const EXTENSION = `#include <Python.h>
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "fast"};
PyMODINIT_FUNC PyInit_fast(void) { return PyModule_Create(&definition); }`;

it("installs the dependencies of the commit's day, then those of its lock file, and builds what needs it", async () => {
  const { env } = await startRegistry({ pip: [adder('1.0', '2020'), adder('1.1', '2021'), adder('1.2', '2030')] });
  const backend = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n# Has ext_modules.';
  const repo = makeRepo([
    {
      files: {
        ...settings({ setup: 'auto', network: ['pip'] }),
        'pyproject.toml': PYPROJECT,
        'src/calc/__init__.py': 'from adder import V',
      },
    },
    { files: { 'poetry.lock': '[[package]]\r\nname = "adder"\r\nversion = "1.0"\r\n' } },
    { files: { 'pyproject.toml': PYPROJECT + backend, 'backend.py': BACKEND, 'fast.c': EXTENSION } },
  ]);
  const { receipt } = await runIn(
    repo,
    fence('python', 'import calc; print(calc.V)'),
    ['--no-witness', '--ref', repo.shas.join()],
    env,
  );
  expect(receipt.runs.map((run) => run.setupLog ?? run.stdout.text)).toEqual(['1.1\n', '1.0\n', 'built\n']);
});

const INSTALLED = {
  name: 'installed',
  version: '1.0',
  files: Object.fromEntries(
    ['calc', 'acme', 'acme/tools', 'acme/other', 'member'].map((name) => [`${name}/__init__.py`, 'WHO = "installed"']),
  ),
};

it('lets no installed copy stand in for a renamed folder, a namespace package or a package of a monorepo', async () => {
  const repo = projectWith({
    'pyproject.toml': '[project]\nname = "acme-tools"\n[tool.setuptools.package-dir]\ncalc = "code"',
    'code/__init__.py': 'WHO = "renamed"',
    'acme/tools/__init__.py': 'WHO = "namespace"',
    'libs/member/pyproject.toml': '[project]\nname = "member"',
    'libs/member/src/member/__init__.py': 'WHO = "member"',
  });
  const snippet =
    'import calc, acme.tools, acme.other, member\nprint(calc.WHO, acme.tools.WHO, member.WHO, acme.other.WHO)';
  const { env } = await startRegistry({ pip: [INSTALLED] });
  expect(await printedIn(repo, fence('python', snippet), ['--no-witness', '--with', 'installed'], env)).toBe(
    'renamed namespace member installed\n',
  );
});

it('lets none stand in at a commit that lacks the package', async () => {
  // The machine's Python has pip.
  const repo = makeRepo([{ files: settings() }, { files: { 'setup.py': '', 'pip/__init__.py': '' } }]);
  const printed = await printedIn(repo, fence('python', 'import pip'), ['--no-witness', '--ref', repo.shas[0]]);
  expect(printed).toMatch(/^setup-failed: This commit has no package pip/);
});
