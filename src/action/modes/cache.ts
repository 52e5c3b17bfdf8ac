import { runCommand } from '../../flow/run-command';
import { NoticeError, quoted } from '../../receipt/error';
import { contextOptions } from '../context';
import type { Job } from '../job';
import { record } from '../results/record';
import { defaultBranchSettings } from '../settings';
import { log, setOutputs } from '../step';

/** The events that run the default branch's own workflow, and whose jobs may write the Actions cache. */
const EVENTS = ['push', 'schedule', 'workflow_dispatch'];
const EMPTY_PROGRAM = '```sh run\ntrue\n```\n';

/** Sets the default branch up, by running an empty program against it. A later step of `action.yml` saves the setup. */
export async function main(job: Job): Promise<void> {
  checkOnDefaultBranch(job);
  const settings = await defaultBranchSettings(job);
  if (!settings.project?.setup) return log('The settings have no `project.setup`, so there is nothing to cache.');
  const repository = job.github.repository.fullName;
  const result = await runCommand(
    {
      command: { options: { limits: {} }, args: [], passed: [] },
      text: EMPTY_PROGRAM,
      rights: 'write',
      lookups: { repository },
      source: { repository },
    },
    contextOptions(settings, job.remote, { fillsCache: true }),
  );
  record({ results: [result] }, job.links, true);
  setOutputs({ 'save-cache': 'true' });
}

function checkOnDefaultBranch({ event, remote }: Job): void {
  const ref = process.env.GITHUB_REF ?? '';
  // A schedule always runs on the default branch, and its event may not name it.
  if (event.name === 'schedule' || (EVENTS.includes(event.name) && ref === `refs/heads/${remote.defaultBranch}`))
    return;
  throw new NoticeError(
    'bad-input',
    `\`mode: cache\` runs only on the default branch, for ${EVENTS.map(quoted).join(', ')}, since every job reads ` +
      `what it saves. This is ${quoted(event.name)} on ${quoted(ref)}. Use the workflow \`setup-cache.yml\`.`,
  );
}
