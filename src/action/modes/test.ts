import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { checkSuite } from '../../doctest/check/check';
import { parseShard } from '../../settings/shard';
import { readSuite } from '../../doctest/find/suite';
import { withLazyContext } from '../../flow/context';
import { terminalReport } from '../../doctest/report/terminal';
import { annotationsFor } from '../../doctest/report/annotations';
import { renderJunit } from '../../doctest/report/junit';
import { renderReportSummary } from '../../doctest/report/summary';
import { contextOptions } from '../context';
import { namedFiles } from '../files';
import type { Job } from '../job';
import { checkoutSettings } from '../settings';
import { addSummary, annotate, log, openResultsFolder, setOutputs, warn } from '../step';

/** It makes no request of GitHub, so a fork's read-only token is enough. */
export async function main(job: Job): Promise<void> {
  const { inputs, workspace } = job;
  const shard = inputs.shard === undefined ? undefined : parseShard(inputs.shard, 'shard');
  const settings = await checkoutSettings(job);
  const suite = await readSuite({ paths: namedFiles(job), folder: workspace, confined: true }, settings, shard);
  const report = await withLazyContext(contextOptions(settings, { folder: workspace }), ({ context }) =>
    checkSuite(suite, { jobs: availableParallelism(), update: false, context }),
  );

  log(terminalReport(report, { colour: false }).trimEnd());
  for (const { level, message, file, line, title } of annotationsFor(report)) {
    (level === 'error' ? annotate : warn)(message, { file, startLine: line, title });
  }
  addSummary(renderReportSummary(report));
  const folder = openResultsFolder();
  writeFileSync(join(folder, 'results.json'), `${JSON.stringify(report, undefined, 2)}\n`);
  writeFileSync(join(folder, 'junit.xml'), renderJunit(report));
  setOutputs({ status: report.ok ? 'ok' : 'failed', 'exit-code': report.ok ? 0 : 1 });
  // Not through `fail`, whose own annotation would take one of the ten places from a failing line.
  if (!report.ok) process.exitCode = 1;
}
