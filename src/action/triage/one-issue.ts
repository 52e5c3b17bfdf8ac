import { withContext } from '../../flow/context';
import { writeReceipt } from '../../flow/results';
import { isCommandsReply, replyToBody } from '../../github/replies';
import { reportOf } from '../../github/reports';
import { NoticeError } from '../../receipt/error';
import { REQUEST_CHARS } from '../../receipt/pack';
import type { Settings } from '../../settings/settings';
import { triageIssue } from '../../triage/issue';
import { authorise } from '../command/authorise';
import { postedCommand } from '../command/command';
import { isWithinQuota } from '../command/quota';
import { contextOptions } from '../context';
import { type Job, threadAt } from '../job';
import { record } from '../results/record';
import { projectSettings } from '../settings';
import { addSummary, log, openResultsFolder, setOutputs } from '../step';
import { type IssueEvent, issueEvent, outsiderOf, sourceOf } from './event';
import { summarise } from './summary';

/** A reporter is waiting, so the search for a commit is short. A sweep has the whole of `project.bisect-budget`. */
const SEARCH_MS = 10 * 60_000;

export async function triageOneIssue(job: Job): Promise<void> {
  const event = issueEvent(job);
  if (!event) return skip(job, 'Only an open issue that a person has just opened or edited is triaged.');
  const settings = await projectSettings(job);
  const reason = await whyNotRun(job, event, settings);
  if (reason) return skip(job, reason);

  const repository = job.github.repository.fullName;
  const { receipt: ran, ...row } = await withContext(contextOptions(settings, job.remote), (context) =>
    triageIssue(reportOf(job.github, event.issue), { repository, repositoryLanguage: job.language }, context, {
      deadlineMs: performance.now() + Math.min(SEARCH_MS, settings.project.bisectBudgetMs),
      requestChars: REQUEST_CHARS,
    }),
  );
  const receipt = ran && { ...ran, source: sourceOf(job, event.issue) };
  if (receipt) writeReceipt(openResultsFolder(), receipt);
  else summarise(job, [row]);
  const links = { ...job.links, defaultBranch: job.remote.defaultBranch };
  record({ results: receipt ? [{ receipt }] : [], triage: true }, links, false);
  setOutputs({ answer: row.result });
}

function skip(job: Job, reason: string): void {
  log(`Nothing ran. ${reason}`);
  addSummary(`Nothing ran. ${reason}`);
  record({ results: [] }, job.links, false);
}

async function whyNotRun(job: Job, event: IssueEvent, settings: Settings): Promise<string | undefined> {
  const source = sourceOf(job, event.issue);
  const reply = event.isEdit ? await replyToBody(job.github, threadAt(job, source)) : undefined;
  if (reply ? isCommandsReply(reply) : await hasAllowedCommand(job)) return 'The issue has a `/run` of its own.';

  const outsider = await outsiderOf(job, event);
  if (!outsider) return undefined;
  if (event.isEdit && !reply) {
    return 'Edits count towards the hourly limit in our comment, and this issue has none. A maintainer can comment `/run`.';
  }
  if (await isWithinQuota(job, source, outsider, settings.outsidersPerHour, { everyIssue: true })) return undefined;
  return `The sender has reached \`outsiders-per-hour\`, which is ${settings.outsidersPerHour}.`;
}

/** Such a command is left to `run.yml`. One that is refused there does not keep the report from being answered here. */
async function hasAllowedCommand(job: Job): Promise<boolean> {
  const command = postedCommand(job);
  try {
    return command !== undefined && Boolean(await authorise(job, command));
  } catch (error) {
    if (error instanceof NoticeError && error.code === 'no-permission') return false;
    throw error;
  }
}
