import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { canonicalSha256, sha256 } from '../../src/receipt/hash';
import { receiptSchema } from '../../src/receipt/schema/receipt';
import { folderWith } from '../support/cli';
import { step, useSandbox } from './support';

const { receipt, run } = useSandbox();

const pythons = (...versions) => versions.map((version) => ({ toolchain: { language: 'python', version } }));
const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

test('a receipt fits its schema and holds one run for each version', async () => {
  const made = await receipt(step('python', 'import sys; print(sys.version_info.minor)'), {
    variants: pythons('3.12', '3.14'),
  });
  expect(receiptSchema.parse(made)).toEqual(made);
  expect(made.requestSha256).toBe(canonicalSha256(made.request));
  expect(made.runs.map(({ stdout }) => stdout.text)).toEqual(['12\n', '14\n']);
  expect(made.runs[1].toolchains).toEqual([
    { language: 'python', title: 'Python', version: expect.stringMatching(/^3\.14\./) },
  ]);
});

test('a version that is missing is refused before any has run', async () => {
  const outFolder = folderWith();
  const made = receipt(step('python', 'print(1)'), { variants: pythons('3.12', '3.99') }, { outFolder });
  await expect(made).rejects.toMatchObject({
    code: 'missing-toolchain',
    message: expect.stringContaining('setup-python'),
  });
  expect(listing(outFolder)).toEqual([]);
});

test('a replay takes the recorded version, or one of its series, or the usual one', async () => {
  const versionFor = async (python) =>
    (await run(step('python', ''), {}, { preferredVersions: { python } })).toolchains[0].version;
  expect(await versionFor('3.14.999')).toMatch(/^3\.14\./);
  expect(await versionFor('99.0.0')).toBe(await versionFor(undefined));
});

test("a shell gets the toolchains that it calls, in the variant's version, and no others", async () => {
  const code =
    '# not rustc\necho go\npython -c "import sys; print(sys.version_info.minor)" | node -e "process.stdin.pipe(process.stdout)"';
  const { stdout, toolchains } = await run(step('bash', code), { variants: pythons('3.14') });
  expect(stdout.text).toBe('go\n14\n');
  expect(toolchains.map(({ language }) => language)).toEqual(['bash', 'python', 'javascript']);
});

test('a shell that names a version gets that one', async () => {
  const { stdout } = await run(step('sh', 'echo "see #1" && python3.14 -V'));
  expect(stdout.text).toMatch(/^see #1\nPython 3\.14\./);
});

describe('produced files', () => {
  test('are those that the program made or changed', async () => {
    const files = { 'util.py': '', 'data.txt': 'a' };
    const result = await run(step('python', 'import util; open("data.txt", "a").write("b")'), { files });
    expect(result.files).toEqual([{ path: 'data.txt', sha256: sha256('ab'), bytes: 2, text: 'ab' }]);
  });

  test('include each figure that is shown', async () => {
    const code =
      'import matplotlib.pyplot as plt\nplt.plot([1])\nplt.title("t")\nplt.show()\nplt.figure().show()\nplt.show()';
    const outFolder = folderWith();
    // Matplotlib is the distribution's, so this takes the distribution's Python.
    const script = step('sh', '/usr/bin/python3 plots.py');
    const result = await run(script, { files: { 'plots.py': code } }, { outFolder });
    expect(result.stderr.text).toBe('');
    expect(result.files.map(({ path }) => path)).toEqual(['plot-2.png', 'plot.png']);
    expect(readFileSync(join(outFolder, 'files/plot.png'), 'latin1')).toMatch(/^\x89PNG/);
  });
});

describe('the results folder', () => {
  const writing = (name) => step('sh', `mkdir d; echo made > d/${name}; echo edited > kept; echo out; echo err >&2`);

  test("has the last run's outputs at the top, and each earlier one's apart", async () => {
    const outFolder = join(folderWith(), 'new');
    await receipt(writing('a'), { variants: [{}, {}] }, { outFolder });
    const one = ['files', 'files/d', 'files/d/a', 'files/kept', 'stderr', 'stdout'];
    expect(listing(outFolder)).toEqual([...one, 'run-1', ...one.map((path) => `run-1/${path}`)].sort());
    expect(readFileSync(join(outFolder, 'stderr'), 'utf8')).toBe('err\n');
  });
});
