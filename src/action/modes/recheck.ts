import type { Job } from '../job';
import { log } from '../step';

/** On a pull request, the proof of fix. On anything else, the watched issues. */
export async function main(job: Job): Promise<void> {
  // A merge queue needs every required check to report, and its commits have no description to link an issue.
  if (job.event.name === 'merge_group') return log('Nothing to prove in a merge queue.');
  if (job.event.payload.pull_request) return (await import('./proof-of-fix')).proveFixes(job);
  return (await import('./watched-issues')).recheckWatched(job);
}
