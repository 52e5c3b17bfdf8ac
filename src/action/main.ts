import { NoticeError, quoted, toNotice } from '../receipt/error';
import { type Job, openJob } from './job';
import { dropCheckoutFromPath } from './path';
import { addSummary, fail } from './step';

interface Mode {
  main(job: Job): Promise<void>;
}

const MODES = new Map<string, () => Promise<Mode>>([
  ['run', () => import('./modes/run')],
  ['witness', () => import('./modes/witness')],
  ['report', () => import('./modes/report')],
  ['test', () => import('./modes/test')],
  ['triage', () => import('./modes/triage')],
  ['cache', () => import('./modes/cache')],
  ['recheck', () => import('./modes/recheck')],
]);

async function main(): Promise<void> {
  dropCheckoutFromPath(process.env);
  const job = openJob();
  const load = process.argv[2] === 'after-upload' ? () => import('./modes/after-upload') : MODES.get(job.inputs.mode);
  if (!load) {
    const modes = [...MODES.keys()].map(quoted).join(', ');
    throw new NoticeError(
      'bad-input',
      `The input \`mode\` cannot be ${quoted(job.inputs.mode)}. Give one of ${modes}.`,
    );
  }
  await (await load()).main(job);
}

void main().catch(async (error: unknown) => {
  const notice = toNotice(error);
  fail(notice.message);
  addSummary((await import('../render/notice')).renderNoticeSummary(notice, {}));
});
