import { settings } from '../project/support';
import { fence } from '../support/cli';
import { makeRepo } from '../support/repos';

const FUNCTIONS = {
  // Wrong from the start, and mended in a merged branch.
  half: { wrong: 'def half(n): return n // 2', right: 'def half(n): return n / 2' },
  // Right at first.
  double: { wrong: 'def double(n): return n + 2', right: 'def double(n): return n * 2' },
};
/** It does not exist at first, and is wrong from the day that it does. */
const NEGATE = 'def negate(n): return n';

const calc = (half, double, ...more) => ({
  'calc.py': `${[FUNCTIONS.half[half], FUNCTIONS.double[double], ...more].join('\n')}\n`,
});

/** A library with three releases, of which the second is on a branch of its own. */
export function library(project = {}) {
  const pyproject = '[project]\nname = "calc"\nversion = "1.0"\n';
  return makeRepo([
    { tag: 'v1.0.0', files: { ...settings(project), 'pyproject.toml': pyproject, ...calc('wrong', 'right') } },
    { name: 'negate', files: calc('wrong', 'right', NEGATE) },
    { branch: 'release', from: 'negate', tag: 'v1.1.0', files: { NEWS: '1.1' } },
    { files: { n: '1' } },
    { name: 'broke', message: 'Simplify double (#21)', files: calc('wrong', 'wrong', NEGATE) },
    { name: 'released', tag: 'v1.2.0', files: { n: '2' } },
    { name: 'fix', branch: 'topic', from: 'released', files: calc('right', 'wrong', NEGATE) },
    { merge: 'fix', message: 'Merge pull request #34 from kim/topic', files: calc('right', 'wrong', NEGATE) },
    { name: 'tip', files: { n: '3' } },
  ]);
}

export const REPORTS = {
  half: fence('python', 'import calc\ncalc.half(3)  # expected: 1.5, actual: 1'),
  double: fence('python', 'import calc\ncalc.double(3)  # expected: 6, actual: 5'),
  negate: fence('python', 'import calc\ncalc.negate(3)  # expected: -3, actual: 3'),
};
