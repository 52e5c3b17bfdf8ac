import { afterAll, describe, expect, test } from 'vitest';
import { runIn, settings } from '../project/support';
import { cli, fence, folderWith } from '../support/cli';
import { makeRepo, removeRepos } from '../support/repos';
import { library, REPORTS } from './history';

afterAll(removeRepos);
const repo = library();
const shown = async (report) =>
  (await cli(['run', '-', '--yes', '--bisect', 'auto'], { input: report, cwd: repo.folder })).stdout;

/** One commit for each result of `answer`. With `tagged`, each is a release. */
function answering(results, { tagged } = {}) {
  return makeRepo(
    results.map((result, index) => ({
      tag: tagged ? `v1.${index}` : undefined,
      files: { ...settings(), 'bin/answer': `#!/bin/sh\necho '${result}'\n`, n: `${index}` },
    })),
  );
}
const ANSWER = `${fence('sh', 'answer')}\nActual output:\n${fence('', 'wrong')}\nExpected output:\n${fence('', 'right')}`;
const auto = (project, report = ANSWER) => runIn(project, report, ['--bisect', 'auto', '--no-witness']);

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

  test('finds the fix of a fault that only one release had, though the steps back pass over it', async () => {
    const project = answering(['right', 'right', 'wrong', 'right', 'right', 'right', 'right'], { tagged: true });
    const { receipt } = await auto(project);
    expect([receipt.answer.result, receipt.bisect.commit]).toEqual(['fixed', project.shas[3]]);
  });

  test('finds a fault that no release had, from the day that it was filed', async () => {
    const project = answering(['right', 'right', 'wrong', 'right', 'right']);
    project.git('tag', 'v1.0', project.shas[0]);
    const createdAt = project.git('log', '-1', '--format=%cI', project.shas[2]);
    const input = JSON.stringify([{ body: ANSWER, createdAt }, { body: ANSWER }]);
    const { stdout } = await cli(['triage', '-', '--json', '--yes'], { input, cwd: project.folder });
    expect(JSON.parse(stdout).issues).toMatchObject([
      { result: 'fixed', fixedIn: project.shas[3] },
      { result: 'does-not-reproduce' },
    ]);
  });

  test('steps back over commits where a project tags no release', async () => {
    const project = answering(['right', 'right', 'wrong', 'wrong', 'wrong']);
    expect((await auto(project)).receipt.bisect.commit).toBe(project.shas[2]);
  });

  test('does not take the fault in another notation for its fix', async () => {
    const project = answering(['x + 2*y', '2*y + x', '2*y + x', '7']);
    const { receipt } = await auto(project, `${fence('sh', 'answer')}\nActual output:\n${fence('', 'x + 2*y')}`);
    expect(receipt.bisect.commit).toBe(project.shas[3]);
  });

  test('says how to deepen a shallow clone', async () => {
    const folder = folderWith();
    repo.git('clone', '-q', '--depth=1', `file://${repo.folder}`, folder);
    expect((await auto({ folder }, REPORTS.half)).stderr).toContain('git fetch --unshallow');
    const { stdout } = await cli(['triage', '-', '--yes'], { input: REPORTS.half, cwd: folder });
    expect(stdout).toMatch(/does not reproduce[^]*could not be searched for 1 issue.*git fetch --unshallow/);
  });

  test('searches nothing for a report that claims nothing', async () => {
    expect(await shown(fence('python', 'import calc\nprint(calc.half(3))'))).toMatch(
      /^Cannot tell: the report does not say[^]*nothing to bisect/,
    );
  });
});
