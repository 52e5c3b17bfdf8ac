import { afterAll, describe, expect, test } from 'vitest';
import { stepsBack } from '../../src/bisect/older-commits';
import { runIn } from '../project/support';
import { cli, fence } from '../support/cli';
import { removeRepos } from '../support/repos';
import { library, REPORTS } from './history';

afterAll(removeRepos);
const repo = library();
const shown = async (report) =>
  (await cli(['run', '-', '--yes', '--bisect', 'auto'], { input: report, cwd: repo.folder })).stdout;

describe.concurrent('--bisect auto', () => {
  test('finds where it broke, from a release that is no ancestor, with the pull request and the first release', async () => {
    const { receipt } = await runIn(repo, REPORTS.double, ['--bisect', 'auto']);
    expect(receipt.bisect).toMatchObject({ commit: repo.sha.broke, pullRequest: 21, release: 'v1.2.0' });
    expect([receipt.answer.result, receipt.witness.verdict]).toEqual(['broken', 'confirmed']);
  });

  test('finds the fix, and the pull request that merged it', async () => {
    expect(await shown(REPORTS.half)).toMatch(
      new RegExp(`^Fixed by ${repo.sha.fix}.*\\nThat commit came with pull request #34\\.`),
    );
  });

  test('does not take a function that did not exist for one that worked', async () => {
    expect(await shown(REPORTS.negate)).toMatch(/^Reproduces on .*\nIt has been so since at least `v1\.1\.0`\./);
  });

  test('searches nothing for a report that claims nothing', async () => {
    expect(await shown(fence('python', 'import calc\nprint(calc.half(3))'))).toMatch(
      /^Cannot tell: the report does not say[^]*nothing to bisect/,
    );
  });
});

test('each step back is longer, and the last is to the oldest release', () => {
  expect([stepsBack(0, 30), stepsBack(4, 5), stepsBack(0, 0)]).toEqual([[0, 1, 2, 4, 7, 11, 16, 24, 29], [4], []]);
});
