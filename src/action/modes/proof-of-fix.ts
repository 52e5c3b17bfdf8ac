import { withContext } from '../../flow/context';
import { pullSchema } from '../../github/pulls';
import { linkedIssues } from '../../recheck/linked';
import { prove, runOf } from '../../recheck/proof';
import type { StoredRun } from '../../recheck/stored';
import type { Proof } from '../../recheck/types';
import { proofSentence, renderProofs } from '../../recheck/report/proof';
import { contextOptions } from '../context';
import { type Job, summaryView } from '../job';
import { outputsOf } from '../results/record';
import { defaultBranchSettings } from '../settings';
import { addSummary, fail, log, setOutputs } from '../step';
import { listAlsoFixed } from './also-fixed';

/** Reports by exit status, annotations and the summary alone, since a fork's pull request has a read-only token. */
export async function proveFixes(job: Job): Promise<void> {
  const repository = job.github.repository.fullName;
  const pull = pullSchema.parse(job.event.payload.pull_request);
  const issues = linkedIssues([pull.title, pull.body], repository, job.remote.url);
  const isUs = job.identity({ issue: pull.number });
  const runs = new Map<number, StoredRun>();
  for (const issue of issues) {
    const run = await runOf(job.github, issue, isUs);
    if (run) runs.set(issue, run);
  }
  const noRun = (issue: number): Proof => ({ issue, outcome: 'no-run', passes: true });
  if (runs.size === 0) {
    decide(job, issues.map(noRun));
    return listAlsoFixed(job, pull, issues);
  }
  await withContext(contextOptions(await defaultBranchSettings(job), job.remote), async (context) => {
    const proofs: Proof[] = [];
    for (const issue of issues) {
      const run = runs.get(issue);
      proofs.push(run ? await prove({ repository, issue }, run, pull, context) : noRun(issue));
    }
    decide(job, proofs);
    await listAlsoFixed(job, pull, issues, context);
  });
}

function decide(job: Job, proofs: Proof[]): void {
  addSummary(renderProofs(proofs, summaryView(job)));
  log(renderProofs(proofs, { surface: 'terminal' }));
  const receipt = proofs.findLast((proof) => proof.receipt)?.receipt;
  if (receipt) setOutputs(outputsOf({ receipt }));
  for (const proof of proofs) if (!proof.passes) fail(proofSentence(proof));
}
