import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseReceipt } from '../../receipt/parse';
import { postedCommand } from '../command/command';
import { writeHandoff } from '../results/handoff';
import type { Job } from '../job';
import { publish, watchIfAsked } from '../results/publish';
import { setOutputs, warn } from '../step';

/** The second half of `run`: the reply, and the handoff, each with the artifact's address if the upload worked. */
export async function main(job: Job): Promise<void> {
  const { ECHO_SANDBOX_RESULTS: folder, ECHO_SANDBOX_ARTIFACT_URL: url, ECHO_SANDBOX_OUTSIDER: outsider } = process.env;
  const command = postedCommand(job);
  if (!command || !folder) return;
  const receipt = parseReceipt(JSON.parse(readFileSync(join(folder, 'receipt.json'), 'utf8')));
  const artifactUrl = url || undefined;
  if (!artifactUrl) warn('The whole outputs were not uploaded, so the reply links no artifact. See the step above.');
  setOutputs({ handoff: writeHandoff({ results: [{ receipt }], artifactUrl }) });
  await publish(job, command, { receipt }, { artifactUrl, outsider: outsider || undefined });
  await watchIfAsked(job, command, receipt);
}
