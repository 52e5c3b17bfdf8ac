import { resolve } from 'node:path';
import type { CommandResult } from '../../flow/run-command';
import { writeReceipt } from '../../flow/results';
import { findCommand } from '../../read/command';
import { NoticeError, toNotice } from '../../receipt/error';
import type { Receipt } from '../../receipt/schema/receipt';
import { permittedOptions } from '../../resolve/rights';
import { admit } from '../../witness/admit';
import { asWitnessed } from '../../witness/replayed';
import { type Authorised, authorise } from '../command/authorise';
import { linksFor } from '../command/command';
import type { Job } from '../job';
import { publish, watchIfAsked } from '../results/publish';
import { receive } from '../results/received';
import { record } from '../results/record';
import { resultsFolderOf } from '../results/artifact';
import { defaultBranchSettings } from '../settings';
import { openResultsFolder } from '../step';

/** Renders a handoff from its data. This job holds the token that can write, so it runs no code. */
export async function main(job: Job): Promise<void> {
  const { sweep } = job.inputs;
  if (sweep) return (await import('../triage/summary')).joinShards(job, resolve(job.workspace, sweep));
  const { command, results: handed, artifactUrl: claimedUrl, triage } = receive(job);
  let results = handed.map((result) => ('receipt' in result ? { receipt: asWitnessed(result.receipt) } : result));
  if (triage) {
    record({ results, triage }, job.links, false);
    return (await import('../triage/comment')).commentOnIssues(job, results);
  }
  const artifactUrl = isOurArtifact(claimedUrl ?? '', job) ? claimedUrl : undefined;
  if (handed.length === 0) return record({ results: [] }, job.links, false);
  let authorised: Authorised | undefined;
  try {
    authorised = command ? await authorise(job, command) : { settings: await defaultBranchSettings(job) };
    for (const result of results) if ('receipt' in result) check(result.receipt, command?.text ?? '', authorised);
  } catch (error) {
    results = [{ notice: toNotice(error) }];
  }
  writeReceipts(results);
  record({ results, artifactUrl }, linksFor(job, command), !command);
  const [result] = results;
  if (!command || !result) return;
  await publish(job, command, result, { artifactUrl, outsider: authorised?.outsider });
  if ('receipt' in result) await watchIfAsked(job, command, result.receipt);
}

function check({ request, bisect, watch }: Receipt, text: string, { settings, outsider }: Authorised): void {
  admit(request, settings);
  if (!outsider) return;
  // Limits are judged by what the command asks for, since the run job's inputs may have raised the receipt's.
  const command = findCommand(text);
  if (command) permittedOptions({ command, text, rights: 'outsider' }, settings);
  // `--continue` takes over the packages of a maintainer's earlier turn.
  const packages = request.earlier ? undefined : request.packages;
  if (watch ?? bisect ?? packages ?? request.network ?? request.credentials) {
    throw new NoticeError(
      'no-permission',
      'The receipt uses an option that needs write access to this repository. Ask a maintainer to run the command.',
    );
  }
}

/** The one link that comes from the jobs that ran code. */
function isOurArtifact(url: string, { remote }: Job): boolean {
  const runs = `${remote.url}/actions/runs/`;
  return url.startsWith(runs) && /^\d+\/artifacts\/\d+$/.test(url.slice(runs.length));
}

function writeReceipts(results: CommandResult[]): void {
  let folder: string | undefined;
  for (const [index, result] of results.entries()) {
    if ('notice' in result) continue;
    writeReceipt(resultsFolderOf((folder ??= openResultsFolder()), index, results.length), result.receipt);
  }
}
