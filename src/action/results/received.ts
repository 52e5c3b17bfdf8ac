import type { CommandResult } from '../../flow/run-command';
import { isOurFailure } from '../../receipt/error';
import { type PostedCommand, postedCommand } from '../command/command';
import { type Handoff, readHandoff } from './handoff';
import type { Job } from '../job';
import { issueEvent } from '../triage/event';

/** A handoff, tied to this job's own event. With no command, it came from `files` or from triage. */
interface Received extends Handoff {
  command?: PostedCommand;
}

export function receive(job: Job): Received {
  const command = postedCommand(job);
  if (!command && job.event.name === 'issue_comment') return { results: [] };
  const handoff = readHandoff(job.inputs.handoff);
  const last = handoff.results.at(-1);
  // An edited issue must be counted even when its run broke down and handed nothing on.
  const isLost = last && 'notice' in last && isOurFailure(last.notice);
  if (handoff.triage ?? (isLost && issueEvent(job)?.isEdit)) return { ...handoff, triage: true };
  if (!command || !last) return handoff;
  const source = { ...command.source, updatedAt: earlierVersion(command, last) };
  const result = 'receipt' in last ? { receipt: { ...last.receipt, source } } : last;
  return { ...handoff, results: [result], command: { ...command, source } };
}

/** A receipt may admit to being older than the event. It cannot claim to be newer, and so outlast later edits. */
function earlierVersion({ source }: PostedCommand, result: CommandResult): string {
  const claimed = 'receipt' in result ? result.receipt.source : undefined;
  const time = claimed?.comment === source.comment ? Date.parse(claimed?.updatedAt ?? '') : NaN;
  return time < Date.parse(source.updatedAt) ? new Date(time).toISOString().replace('.000', '') : source.updatedAt;
}
