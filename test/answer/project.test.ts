// Untouched reports against a small project's commits, through the built CLI.
import { afterAll, describe, expect, test } from 'vitest';
import { runIn, settings } from '../project/support';
import { cli, fence } from '../support/cli';
import { makeRepo, removeRepos } from '../support/repos';

afterAll(removeRepos);

const PYPROJECT = '[project]\nname = "calc"\nversion = "1.0.0"\n';
const trace = (source, error) =>
  fence('', `Traceback (most recent call last):\n  File "bug.py", line 2, in <module>\n    ${source}\n${error}`);

/** One commit for each source of calc.py. */
function calc(...sources) {
  return makeRepo(
    sources.map((source, n) => ({
      files: { ...settings(), 'pyproject.toml': PYPROJECT, 'calc.py': `${source}\n`, n: `${n}` },
    })),
  );
}

async function answered(sources, report, ...flags) {
  const repo = calc(...sources);
  const { stdout } = await cli(['run', '-', '--yes', '--no-witness', '--ref', repo.shas.join(), ...flags], {
    input: report,
    cwd: repo.folder,
  });
  return stdout;
}

const firstLine = async (...given) => (await answered(...given)).split('\n')[0].replace(/\b[\da-f]{10}\b/g, 'SHA');
const MEAN = ['def mean(xs): return sum(xs) / len(xs)', 'def mean(xs): return sum(xs) / len(xs) if xs else 0'];

describe.concurrent('the first line', () => {
  test('says which line gives what, and shows no tick for a run that has the bug', async () => {
    const text = await answered(
      ['def even(n): return False'],
      fence('python', 'import calc\nn = 2\ncalc.even(n)  # expected: True, actual: False'),
    );
    expect(text).toMatch(/^Reproduces on \w+: line 3 gives `False`, as reported\. Expected: `True`\.\n/);
    expect(text).not.toContain('✅');
  });

  test('calls a fix a fix, though the report has no import and claims only in prose', async () => {
    const report = `# Empty list\n\n${fence('python', 'mean([])')}\nThis raises \`ZeroDivisionError\`, but it should return \`0\`.`;
    expect(await firstLine(MEAN, report)).toBe(
      'Fixed from SHA to SHA: line 1 raised `ZeroDivisionError` at first, and now gives `0`, as expected.',
    );
  });

  test('names what the report never defines', async () => {
    expect(await firstLine(MEAN, fence('python', 'import calc\nprint(calc.mean(readings))'))).toBe(
      'Cannot tell: the code uses `readings`, which the report never defines, so it stopped before it called calc.',
    );
  });

  test('asks for the package that a name comes from', async () => {
    expect(await answered([MEAN[0]], fence('python', 'import calc, absent_thing\nprint(calc.mean([]))'))).toMatch(
      /^Cannot tell: the code needs `absent_thing`.*\n.*`--with absent_thing`/,
    );
  });

  test('does not take an earlier assertion for the reported one', async () => {
    const report =
      fence('python', 'from calc import a, b\nassert a() == 1\nassert b() == 2') +
      trace('assert b() == 2', 'AssertionError');
    const source = (a, b) => `def a(): return ${a}\ndef b(): return ${b}`;
    expect(await firstLine([source(0, 0)], report)).toMatch(/^Cannot tell: line 2 /);
    expect(await firstLine([source(1, 0)], report)).toMatch(/^Reproduces on SHA: line 3 /);
    expect(await firstLine([source(0, 0), source(1, 0)], report)).toMatch(/^Changed /);
  });

  test('compares the members of an exception group', async () => {
    const group = (member) =>
      `  + Exception Group Traceback (most recent call last):\n  |   File "a.py", line 1, in <module>\n  | ExceptionGroup: g (1 sub-exception)\n  +-+---------------- 1 ----------------\n    | ${member}\n    +------------------------------------`;
    const raises = ['def f(): raise ExceptionGroup("g", [ValueError("a")])'];
    const report = (member) => fence('python', 'import calc\ncalc.f()') + fence('', group(member));
    expect(await firstLine(raises, report('ValueError: a'))).toMatch(/^Reproduces/);
    expect(await firstLine(raises, report('KeyError: 1'))).toMatch(/^Cannot tell/);
  });

  test('sees a file that becomes empty', async () => {
    const writes = (text) => `def save(): open("out.txt", "w").write("${text}")`;
    expect(await firstLine([writes('data'), writes('')], fence('python', 'import calc\ncalc.save()'))).toBe(
      'Changed from SHA to SHA: the file `out.txt` differs.',
    );
  });

  test('is not undone by a statement that is only displayed differently', async () => {
    const session =
      '>>> from calc import mean\n>>> mean([1, 2])\n3⁄2\n>>> mean([])\nZeroDivisionError: division by zero';
    expect(await firstLine([MEAN[0]], fence('', session))).toBe(
      'Reproduces on SHA: `mean([])` raises `ZeroDivisionError`, as reported.',
    );
  });
});

describe.concurrent('a bisection', () => {
  const [works, noConfig, negative] = [
    'return 1',
    'raise ValueError("no config")',
    'raise ValueError("negative width")',
  ].map((body) => `def f(): ${body}`);
  const history = [works, works, noConfig, noConfig, noConfig, works, negative, negative];
  const snippet = fence('python', 'import calc\nprint(calc.f())');
  const range = (repo) => ['--bisect', `${repo.shas[0]}..main`, '--no-witness'];

  test('with a claim names the commit where the answer changes', async () => {
    const repo = calc(...history);
    const { receipt } = await runIn(
      repo,
      snippet + trace('print(calc.f())', 'ValueError: negative width'),
      range(repo),
    );
    expect([receipt.bisect.commit, receipt.answer.result]).toEqual([repo.shas[6], 'broken']);
  });

  test('with none shows both commits in full', async () => {
    const repo = calc(works, noConfig, noConfig, noConfig, works, negative);
    const { stdout } = await cli(['run', '-', '--yes', ...range(repo)], { input: snippet, cwd: repo.folder });
    expect(stdout).toMatch(
      new RegExp(`behaves unlike .* is ${repo.shas[1]}.*\\n.*negative width.* is ${repo.shas[5]}`),
    );
  });

  test('names the commit that meets the expectation, past another wrong value, and verify bears that out', async () => {
    const repo = calc(...[2, 3, 3, 1, 1].map((value) => `def f(): return ${value}`));
    const { stdout } = await runIn(
      repo,
      fence('python', 'import calc\ncalc.f()  # expected: 1, actual: 2'),
      range(repo),
    );
    const verified = await cli(['verify', '-', '--yes', '--json'], { input: stdout, cwd: repo.folder });
    expect(JSON.parse(verified.stdout)).toMatchObject({
      answer: { result: 'fixed' },
      bisect: { commit: repo.shas[3] },
    });
  });

  test('does not call a fix a culprit', async () => {
    const repo = calc(negative, negative, works);
    const { receipt } = await runIn(
      repo,
      snippet + trace('print(calc.f())', 'ValueError: negative width'),
      range(repo),
    );
    expect([receipt.answer.result, receipt.request.variants[1]]).toEqual([
      'fixed',
      { commit: repo.shas[2], label: 'fix' },
    ]);
  });
});
