import { realpathSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runVariant } from '../../src/execute/run';
import { openToolchains } from '../../src/languages/find/toolchains';
import { requestOf, step, useSandbox } from './support';

const { run, context } = useSandbox();

/** A run against a project whose setup left our own development packages, which include Vitest and TypeScript. */
async function runInProject(steps, more, options) {
  const workspace = await context.host.open({ diskBytes: 2 ** 20, share: '/sandbox/project' });
  const source = realpathSync('node_modules');
  const layer = {
    workspace,
    mounts: [{ source, target: '/sandbox/packages/node_modules' }],
    links: [{ path: '/node_modules', target: '/sandbox/packages/node_modules' }],
  };
  const projects = { prepare: async () => ({ layer }) };
  return runVariant(requestOf(steps, { ...more, project: {} }), {}, { ...context, projects }, options);
}

/** The distribution's Python has pytest. */
function runOnSystemPython(steps, more, options) {
  return runVariant(
    requestOf(steps, more),
    {},
    { ...context, toolchains: openToolchains({ PATH: '/usr/bin' }) },
    options,
  );
}

/** Each step's stdout and stderr, and the kind of its error. */
async function resultsOf(language, codes, more, runSteps = run) {
  const pieces = [];
  const steps = codes.map((code) => step(language, code, { tests: true }));
  const result = await runSteps(steps, more, { onPiece: (piece) => pieces.push(piece) });
  expect(result.files).toEqual([]);
  return pieces.map(({ stdout, stderr }, index) => ({ stdout, stderr, ...result.steps[index] }));
}

const failure = (kind, place) => ({ status: 'failed', error: { kind }, stderr: expect.stringMatching(place) });
const NO_TESTS = { status: 'failed', stderr: expect.stringMatching(/NoTestsError: no test ran\n$/) };

describe('Python tests', () => {
  const passing = `import pytest, unittest, warnings
@pytest.fixture
def two():
    yield 2
    print("after")
@pytest.mark.parametrize("a, b", [(1, 3), pytest.param(2, 4)])
def test_sum(a, b, two): assert a + two == b
def test_helpers(tmp_path):
    assert [0.1 + 0.2] == pytest.approx([0.3]) and 1.1 != pytest.approx(1) and floor(1.5) == 1
    with pytest.raises(KeyError, match="k") as caught: {}["k"]
    assert caught.value.args == ("k",)
    with pytest.warns(UserWarning): warnings.warn("w")
@pytest.mark.skip(reason="no")
def test_off(): assert False
class TestPlain:
    def setup_method(self): self.n = 1
    def test_n(self): assert self.n == 1
class Case(unittest.TestCase):
    def test_case(self): self.assertEqual(1, 1)
if __name__ == "__main__": unittest.main()`;

  test.each([
    ['with pytest', {}, 'assert 1 == 2'],
    ['without it', { 'pytest.py': 'raise ImportError' }, ''],
  ])('run %s', async (_, files, message) => {
    const codes = [
      passing,
      'def test_a(): pass\n@pytest.mark.xfail\ndef test_b():\n    assert floor(1) == 2\ndef test_c(): gone',
      'class Other(unittest.TestCase):\n    def test_a(self):\n        self.assertEqual(1, 2)',
      'def test_a():\n    with pytest.raises(KeyError): pass',
      'async def test_a(tmp_path):\n    1 / 0',
      'gone\ndef test_a(): pass',
      'def helper(): pass',
    ];
    const results = await resultsOf(
      'python',
      codes,
      {
        languages: { python: { prelude: 'def test_of_the_prelude(): assert False' } },
        repairs: [{ kind: 'import', language: 'python', text: 'from math import floor' }],
        files,
      },
      runOnSystemPython,
    );
    expect(results).toMatchObject([
      {
        status: 'ok',
        stderr: '',
        stdout: expect.stringMatching(
          /PASSED test_helpers\nSKIPPED test_off\nPASSED TestPlain::test_n\nPASSED Case::test_case\n$/,
        ),
      },
      {
        ...failure('AssertionError', /^Traceback.*\n.*main2.py", line 4/),
        stdout: 'PASSED test_a\nFAILED test_b\nFAILED test_c\n',
      },
      failure('AssertionError', /line 3.*\n.*assertEqual\(1, 2\)\n[\s~^]*AssertionError: 1 != 2/),
      failure('AssertionError', /line 2.*\n.*pass\n[\s~^]*AssertionError: DID NOT RAISE/),
      failure('ZeroDivisionError', /main5.py", line 2/),
      failure('NameError', /^Traceback.*\n.*main6.py", line 1/),
      NO_TESTS,
    ]);
    expect(results[0].stdout.match(/after|PASSED test_sum.*/g).sort()).toEqual([
      'PASSED test_sum[1-3]',
      'PASSED test_sum[2-4]',
      'after',
      'after',
    ]);
    expect(results[1].error.message).toBe(message);
  });
});

describe('JavaScript tests', () => {
  test('run without a runner', async () => {
    const passing = `import { describe, it, expect, vi } from 'vitest';
import { assert } from 'chai';
describe('a', () => {
  let n = 0;
  beforeEach(() => { n += 1 });
  it.each([[1], [2]])('case %i', (m) => expect(n).toBe(m));
  it.skip('off', () => expect(1).toBe(2));
  it('waits', async () => { await expect(Promise.reject(new Error('no'))).rejects.toThrow('no'); console.log(sep) });
  it('mocks', () => { const f = vi.fn(); f(1); expect(f).toHaveBeenCalledWith(expect.any(Number)); assert.isTrue(true) });
});`;
    const codes = [
      passing,
      "it('a', (done) => {\n  setTimeout(() => { expect([1]).to.deep.equal([2]); done() });\n});",
      "test('a', async () => {\n  await expect(Promise.resolve(1)).resolves.toBe(2);\n});",
      "const test = require('node:test');\ntest('a', (t) => require('assert').equal(1, 2));",
      "test('a', () => {\n  null.x;\n});",
      "test('a', () => expect(() => gone()).toThrow());",
      "test('a', () => expect(1).to.be.sealed);",
      "test('a', (done) => {});",
      'expect(1).toBe(1);',
      "describe('a', () => {});",
    ];
    const repairs = [{ kind: 'import', language: 'javascript', text: "import { sep } from 'path'" }];
    expect(await resultsOf('javascript', codes, { repairs })).toMatchObject([
      { status: 'ok', stdout: 'PASSED a case 1\nPASSED a case 2\nSKIPPED a off\n/\nPASSED a waits\nPASSED a mocks\n' },
      failure('AssertionError', /^AssertionError: expected \[ 1 \] to equal \[ 2 \]\n.*main.js:2:\d+\)?\n$/),
      failure('AssertionError', /^AssertionError: expected 1 toBe 2\n.*main3.js:2/),
      failure('AssertionError', /^AssertionError.*\n.*main4.js:2/),
      failure('TypeError', /main5.js:2/),
      failure('ReferenceError', /main6.js:1/),
      failure('TypeError', /matcher sealed/),
      failure('Error', /never finished/),
      { status: 'ok' },
      NO_TESTS,
    ]);
  });

  test("use the project's Vitest", async () => {
    const code =
      "import { test, vi } from 'vitest'; import { parse } from 'yaml';\ntest('a', () => { vi.useFakeTimers(); console.log(parse('0') + one);\n  expect(1).toBeOneOf([2]);\n});";
    const languages = { javascript: { prelude: 'const one = 1' } };
    expect(await resultsOf('javascript', [code], { languages }, runInProject)).toMatchObject([
      { ...failure('AssertionError', /main\.mjs:3/), stdout: '1\nFAILED a\n' },
    ]);
  });

  test('in TypeScript name their own file', async () => {
    expect(await resultsOf('typescript', ["it('a', () => {\n  expect(1 as number).toEqual(2);\n});"])).toMatchObject([
      failure('AssertionError', /^AssertionError.*\n.*main\.ts:2:\d+\)?\n$/),
    ]);
  });
});

test("Go's tests run", async () => {
  const head = 'package calc_test\nimport "testing"\n';
  const codes = [
    `${head}func TestA(t *testing.T) {}\nfunc TestB(t *testing.T) { t.Run("c", func(t *testing.T) {\nt.Errorf("got %d", 1) }) }`,
    `${head}func TestA(t *testing.T) { panic("no") }`,
    `${head}func TestA(t *testing.T) { t.Skip() }`,
  ];
  expect(await resultsOf('go', codes)).toMatchObject([
    {
      ...failure('AssertionError', /^--- FAIL: TestB\/c\n +main.go:5: got 1\n$/),
      stdout: 'PASSED TestA\nFAILED TestB\nFAILED TestB/c\n',
    },
    failure('panic', /main2.go:3/),
    NO_TESTS,
  ]);
}, 240_000);

describe('types', () => {
  const wrong = step('typescript', 'const sep = 1;\nconst name: string = one + sep;\nconsole.log(name);', {
    types: true,
  });
  const more = { languages: { typescript: { prelude: "import { sep } from 'path';\nconst one = 1;" } } };

  test("are checked with the project's tsc", async () => {
    const right = step('typescript', 'const name: number = one; console.log(name);', { types: true });
    const { steps, stderr, stdout, files } = await runInProject([wrong, right], more);
    expect(stderr.text).toBe("main.ts(2,7): error TS2322: Type 'number' is not assignable to type 'string'.\n");
    expect(steps).toMatchObject([{ status: 'compile-error', error: { kind: 'TS2322' } }, { status: 'ok' }]);
    expect([stdout.text, files, steps[1].typesUnchecked]).toEqual(['1\n', [], undefined]);
  });

  test('are said to be unchecked where there is none', async () => {
    expect(await run(wrong, more)).toMatchObject({
      stdout: { text: '2\n' },
      steps: [{ status: 'ok', typesUnchecked: true }],
    });
  });
});
