import type { CommandResult } from '../../flow/run-command';
import { react } from '../../github/comments';
import { findCommand } from '../../read/command';
import { NoticeError, toNotice } from '../../receipt/error';
import { REQUEST_CHARS } from '../../receipt/pack';
import { type Authorised, authorise, checkMayRunCode } from '../command/authorise';
import { linksFor, type PostedCommand, postedCommand } from '../command/command';
import { contextOptions } from '../context';
import type { Job } from '../job';
import { lookupsFor } from '../command/lookups';
import { publish } from '../results/publish';
import { checkQuota } from '../command/quota';
import { record } from '../results/record';
import { askForUpload } from '../results/artifact';
import { log, openResultsFolder, warn } from '../step';

export async function main(job: Job): Promise<void> {
  const command = postedCommand(job);
  if (command) return handleCommand(job, command);
  if (job.inputs.files && job.event.name !== 'issue_comment') return (await import('./run-files')).runFiles(job);
  if (['issue_comment', 'issues'].includes(job.event.name)) log('There is no command, so there is nothing to do.');
  else warn('Nothing ran. Commands come from `issue_comment` and `issues` events; for any other, give `files`.');
  record({ results: [] }, job.links, false);
}

async function handleCommand(job: Job, command: PostedCommand): Promise<void> {
  const folder = openResultsFolder();
  let authorised: Authorised | undefined;
  let result: CommandResult;
  try {
    authorised = await authorise(job, command);
    result = await runCommand(job, command, authorised, folder);
  } catch (error) {
    result = { notice: toNotice(error) };
  }
  record({ results: [result] }, linksFor(job, command), false);
  // A reply links the artifact, which only another step can upload. So `after-upload` posts a result.
  if ('receipt' in result) askForUpload(folder, { thenReply: true, outsider: authorised?.outsider });
  else await publish(job, command, result, { outsider: authorised?.outsider });
}

async function runCommand(
  job: Job,
  posted: PostedCommand,
  { settings, outsider }: Authorised,
  outFolder: string,
): Promise<CommandResult> {
  checkMayRunCode(job, settings);
  if (outsider) await checkQuota(job, posted, outsider, settings.outsidersPerHour);
  const { text, source } = posted;
  const command = findCommand(text);
  if (!command) throw new NoticeError('bad-option', 'The command cannot be read. Put `/run` at the start of a line.');
  if (command.options.watch && posted.onPullRequest) {
    throw new NoticeError(
      'bad-option',
      '`--watch` rechecks issues, not pull requests. Use it on the issue, or leave it out.',
    );
  }
  // The reaction is a courtesy, so the run neither waits for it nor depends on it.
  if (job.inputs.reply) react(job.github, source).catch(() => undefined);
  const { runCommand } = await import('../../flow/run-command');
  return runCommand(
    {
      command,
      text,
      source,
      rights: outsider ? 'outsider' : 'write',
      requestChars: REQUEST_CHARS,
      lookups: lookupsFor(job, posted),
      outFolder,
    },
    contextOptions(settings, job.remote),
  );
}
