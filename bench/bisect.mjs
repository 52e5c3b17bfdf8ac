import { plantedRegression, removeRepos } from '../test/support/repos.ts';
import { ours, timed } from './measure.mjs';

const COMMITS = 1000;

/** The time and the setups that finding a planted regression takes, the witness included. */
async function bisect(ecosystem, settings, snippet = (report) => report) {
  const repo = plantedRegression(ecosystem, { length: COMMITS + 1, culprit: 617, settings });
  const command = ours('run', '-', '--bisect', 'v1.0.0..main', '--json', '--yes');
  const { ms, stdout, stderr } = await timed(command, { cwd: repo.folder, input: snippet(repo.report) });
  const { bisect: found, runs } = JSON.parse(stdout);
  if (found.commit !== repo.sha.culprit) throw new Error(`The bisection blamed ${found.commit}`);
  return { ms, snippetMs: runs[0].usage.wallMs, setups: stderr.match(/Setting up/g)?.length };
}

async function timeOf(language, ...given) {
  const { ms, snippetMs } = await bisect(...given);
  return {
    figure: `Bisecting 1,000 commits of a ${language} project with no setup`,
    value: ms / 1000,
    unit: 's',
    note: `the snippet takes ${snippetMs} ms; the witness is included`,
  };
}

export default async function () {
  try {
    const { setups } = await bisect('shell', 'project: { setup: "true" }');
    return [
      await timeOf('shell', 'shell', undefined, (report) => report.replace('\n', '\nsleep 0.05\n')),
      await timeOf('Python', 'python'),
      { figure: 'Setups to bisect 1,000 commits', value: setups, unit: '', note: 'log2(N) + 5 is 14.97' },
    ];
  } finally {
    removeRepos();
  }
}
