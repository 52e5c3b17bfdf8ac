import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SUMMARY_CHARS, toMarkdown } from '../../render/format/to-markdown';
import { toTerminal } from '../../render/format/to-terminal';
import { sweepBlocks } from '../../triage/report';
import type { Row } from '../../triage/types';
import { type Job, summaryView } from '../job';
import { askForUpload } from '../results/artifact';
import { addSummary, fail, log, openResultsFolder } from '../step';
import { readIssueReceipt, readShards, writeIssueReceipt } from './sweep-files';

export function summarise(job: Job, rows: Row[]): void {
  addSummary(toMarkdown(sweepBlocks(rows, summaryView(job)), SUMMARY_CHARS));
  log(toTerminal(sweepBlocks(rows, { surface: 'terminal' }), { colour: false }));
}

/** Makes one summary and one artifact of the shards in a folder. */
export function joinShards(job: Job, shards: string): void {
  const { rows, missing } = readShards(shards);
  if (missing > 0) {
    const message = `The sweep is not whole: ${missing} of its shards left no results. Re-run their jobs.`;
    addSummary(`**${message}**`);
    fail(message);
  }
  summarise(job, rows);
  const folder = openResultsFolder();
  writeFileSync(join(folder, 'results.json'), `${JSON.stringify({ issues: rows }, null, 2)}\n`);
  for (const { number = 0 } of rows) {
    const receipt = readIssueReceipt(shards, number);
    if (receipt) writeIssueReceipt(folder, number, receipt);
  }
  askForUpload(folder, { thenReply: false, name: 'echo-sandbox-sweep' });
}
