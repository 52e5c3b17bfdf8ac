import { availableParallelism } from 'node:os';
import { withContext } from '../../flow/context';
import { openIssues } from '../../github/issues';
import { reportOf } from '../../github/reports';
import { NoticeError } from '../../receipt/error';
import { REQUEST_CHARS } from '../../receipt/pack';
import { counted } from '../../render/format/amounts';
import { parseShard } from '../../settings/shard';
import { sweep, type SweepProgress } from '../../triage/sweep';
import { contextOptions } from '../context';
import type { Job } from '../job';
import { askForUpload } from '../results/artifact';
import { projectSettings } from '../settings';
import { log, openResultsFolder, warn } from '../step';
import { sourceOf } from './event';
import { writeIssueReceipt, writeShard } from './sweep-files';
import { summarise } from './summary';

const LOG_EVERY = 25;
/** All workflows share the repository's hourly requests. These are left for the others, and for the sweep's comments. */
const SPARE_REQUESTS = 300;
const NEAR_LIMIT = "GitHub's hourly limit on requests is near.";

/** Answers this job's share of the open issues, into an artifact. */
export async function sweepShard(job: Job): Promise<void> {
  const { github, inputs } = job;
  const shard = parseShard(inputs.shard ?? '1/1', 'shard');
  const settings = await projectSettings(job);
  const issues = new Map((await openIssues(github)).map((issue) => [issue.number, issue]));
  let unread = 0;
  const reports = [...issues.values()].map((issue) => {
    const report = reportOf(github, issue);
    const laterTexts = (): Promise<string[]> => {
      if (issue.comments === 0 || github.requestsLeft > SPARE_REQUESTS) return report.laterTexts();
      unread++;
      return Promise.reject(new NoticeError('github', NEAR_LIMIT));
    };
    return { ...report, laterTexts };
  });
  const lookups = { repository: github.repository.fullName, repositoryLanguage: job.language };
  const folder = openResultsFolder();
  const rows = await withContext(contextOptions(settings, job.remote), (context) =>
    sweep(reports, lookups, context, {
      jobs: availableParallelism(),
      shard,
      budgetMs: settings.project.bisectBudgetMs,
      requestChars: REQUEST_CHARS,
      onProgress: logProgress,
      onReceipt({ number = 0 }, receipt) {
        const issue = issues.get(number);
        if (issue) writeIssueReceipt(folder, number, { ...receipt, source: sourceOf(job, issue) });
      },
    }),
  );
  if (unread > 0) warn(`${NEAR_LIMIT} So the comments of ${counted(unread, 'issue')} were not searched for code.`);
  writeShard(folder, shard, rows);
  // With several shards the `summary` job has the one table.
  if (shard.count === 1) summarise(job, rows);
  askForUpload(folder, { thenReply: false, name: 'echo-sandbox-shard' });
}

function logProgress({ stage, done, total }: SweepProgress): void {
  if (done % LOG_EVERY !== 0 && done !== total) return;
  log(
    `${stage === 'answering' ? 'Run on the default branch' : 'Searched in older commits'}: ${done} of ${total} issues`,
  );
}
