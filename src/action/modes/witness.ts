import { resolve } from 'node:path';
import type { CommandResult } from '../../flow/run-command';
import { withContext } from '../../flow/context';
import { writeReceipt } from '../../flow/results';
import { isOurFailure, toNotice } from '../../receipt/error';
import type { Receipt } from '../../receipt/schema/receipt';
import type { Settings } from '../../settings/settings';
import { admit } from '../../witness/admit';
import { witness } from '../../witness/replay';
import { checkMayRunCode } from '../command/authorise';
import { linksFor } from '../command/command';
import { contextOptions } from '../context';
import type { Job } from '../job';
import { publish } from '../results/publish';
import { receive } from '../results/received';
import { record, recordNotice } from '../results/record';
import { resultsFolderOf } from '../results/artifact';
import { defaultBranchSettings } from '../settings';
import { openResultsFolder } from '../step';

export async function main(job: Job): Promise<void> {
  const { sweep } = job.inputs;
  if (sweep) return (await import('../triage/witness-sweep')).witnessSweep(job, resolve(job.workspace, sweep));
  const { command, results: handed, artifactUrl, triage } = receive(job);
  let settings: Promise<Settings> | undefined;
  let folder: string | undefined;
  const results: CommandResult[] = [];
  for (const [index, result] of handed.entries()) {
    if ('notice' in result) {
      results.push(result);
      continue;
    }
    const outFolder = resultsFolderOf((folder ??= openResultsFolder()), index, handed.length);
    settings ??= defaultBranchSettings(job);
    // Only this job may give a verdict.
    const receipt = { ...result.receipt, witness: undefined };
    results.push(await replay(job, receipt, { settings, outFolder, forComment: command !== undefined }));
  }
  record({ results, artifactUrl, triage }, linksFor(job, command), !command && !triage);
  const [result] = results;
  if (!command || !result) return;
  // Without a verdict this job has nothing to add to a reply, but it still posts one that the job before could not.
  await publish(job, command, result, { artifactUrl, onlyIfMissing: !('receipt' in result && result.receipt.witness) });
}

interface Replay {
  settings: Promise<Settings>;
  outFolder: string;
  forComment: boolean;
}

async function replay(
  job: Job,
  receipt: Receipt,
  { settings: loading, outFolder, forComment }: Replay,
): Promise<CommandResult> {
  try {
    const settings = await loading;
    if (forComment) checkMayRunCode(job, settings);
    admit(receipt.request, settings);
    const options = contextOptions(settings, job.remote);
    const witnessed = await withContext(options, (context) => witness(receipt, context, { outFolder }));
    writeReceipt(outFolder, witnessed);
    return { receipt: witnessed };
  } catch (error) {
    const notice = toNotice(error);
    if (!isOurFailure(notice)) return { notice };
    // A witness that breaks down fails its step, and hands the result on as not witnessed.
    recordNotice(notice, job.links, false);
    return { receipt };
  }
}
