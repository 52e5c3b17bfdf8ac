import { bisect } from '../../bisect/bisect';
import { withContext } from '../../flow/context';
import { openIssues, WATCH_LABEL } from '../../github/issues';
import { isOurFailure } from '../../receipt/error';
import { projectsOf } from '../../execute/context';
import { recheckIssue } from '../../recheck/watch';
import { renderWatchSummary, watchedSentence } from '../../recheck/report/watch';
import type { Watched } from '../../recheck/types';
import { contextOptions } from '../context';
import { type Job, summaryView } from '../job';
import { defaultBranchSettings } from '../settings';
import { addSummary, fail, log, warn } from '../step';

export async function recheckWatched(job: Job): Promise<void> {
  const { github, links } = job;
  const view = summaryView(job);
  const issues = await openIssues(github, WATCH_LABEL);
  if (!issues[0]) return addSummary(renderWatchSummary([], undefined, view));

  const isUs = job.identity({ issue: issues[0].number });
  await withContext(contextOptions(await defaultBranchSettings(job), job.remote), async (context) => {
    const tip = await projectsOf(context).resolveRef();
    const all: Watched[] = [];
    for (const { number, locked } of issues) {
      // GitHub would refuse the comment, so the change on a locked issue goes to the summary alone.
      const reply = job.inputs.reply && !locked;
      const watched = await recheckIssue(number, { github, isUs, context, tip, links, reply, bisect });
      loggerFor(watched)(watchedSentence(watched));
      all.push(watched);
    }
    addSummary(renderWatchSummary(all, tip, view));
  });
}

function loggerFor({ finding, problem }: Watched): (text: string) => void {
  if (problem && isOurFailure(problem)) return fail;
  return finding === 'unchanged' || finding === 'changed' ? log : warn;
}
