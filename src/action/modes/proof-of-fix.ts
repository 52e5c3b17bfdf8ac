import * as z from 'zod';
import { withContext } from '../../flow/context';
import { textSchema } from '../../github/comments';
import { type Pull, pullSchema } from '../../github/pulls';
import { linkedIssues } from '../../recheck/linked';
import { prove, runOf } from '../../recheck/proof';
import type { StoredRun } from '../../recheck/stored';
import type { Proof } from '../../recheck/types';
import { proofSentence, renderProofs } from '../../recheck/report/proof';
import { contextOptions } from '../context';
import type { Job } from '../job';
import { outputsOf } from '../results/record';
import { defaultBranchSettings } from '../settings';
import { addSummary, fail, log, setOutputs } from '../step';
import { listAlsoFixed } from './also-fixed';

/** Reports by exit status, annotations and the summary alone, since a fork's pull request has a read-only token. */
export async function proveFixes(job: Job): Promise<void> {
  const repository = job.github.repository.fullName;
  const pull = pullSchema.parse(job.event.payload.pull_request);
  const { title } = z.object({ title: textSchema }).parse(job.event.payload.pull_request);
  const issues = linkedIssues([title, pull.body], repository, job.remote.url);
  const proofs = issues.length > 0 ? await proofsFor(issues, pull, job) : [];

  addSummary(renderProofs(proofs, { ...job.links, surface: 'github', repository }));
  log(renderProofs(proofs, { surface: 'terminal' }));
  const receipt = proofs.findLast((proof) => proof.receipt)?.receipt;
  if (receipt) setOutputs(outputsOf({ receipt }));
  for (const proof of proofs) if (!proof.passes) fail(proofSentence(proof));
  await listAlsoFixed(job, pull, issues);
}

async function proofsFor(issues: number[], pull: Pull, job: Job): Promise<Proof[]> {
  const isUs = job.identity({ issue: pull.number });
  const stored = new Map<number, StoredRun>();
  for (const issue of issues) {
    const run = await runOf(job.github, issue, isUs);
    if (run) stored.set(issue, run);
  }
  const proofs = new Map(issues.map((issue): [number, Proof] => [issue, { issue, outcome: 'no-run', passes: true }]));
  if (stored.size > 0) {
    await withContext(contextOptions(await defaultBranchSettings(job), job.remote), async (context) => {
      const repository = job.github.repository.fullName;
      for (const [issue, run] of stored) proofs.set(issue, await prove({ repository, issue }, run, pull, context));
    });
  }
  return [...proofs.values()];
}
