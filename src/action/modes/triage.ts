import { NoticeError, quoted } from '../../receipt/error';
import type { Job } from '../job';
import { SWEEP_EVENTS } from '../triage/event';

/** For an `issues` event, that issue. On demand or on a schedule, every open issue. This mode never writes to GitHub. */
export async function main(job: Job): Promise<void> {
  const { name } = job.event;
  if (name === 'issues') return (await import('../triage/one-issue')).triageOneIssue(job);
  if (SWEEP_EVENTS.includes(name)) return (await import('../triage/sweep')).sweepShard(job);
  throw new NoticeError(
    'bad-input',
    `\`mode: triage\` does not run for ${quoted(name)}. Use the workflow \`triage.yml\` or \`sweep.yml\`.`,
  );
}
