import { type Access, accessOf } from '../../github/permissions';
import { NoticeError, quoted } from '../../receipt/error';
import type { Settings } from '../../settings/settings';
import type { PostedCommand } from './command';
import type { Job } from '../job';
import { defaultBranchSettings } from '../settings';

export interface Authorised {
  settings: Settings;
  /** Whoever behind the command lacks write access. */
  outsider?: string;
}

/** Both the author and the editor must be allowed, so an edited command has the lesser of their rights. */
export async function authorise(job: Job, { people }: PostedCommand): Promise<Authorised> {
  const [settings, accesses] = await Promise.all([
    defaultBranchSettings(job),
    Promise.all(people.map(async (login) => ({ login, access: await accessOf(job.github, login) }))),
  ]);
  const refused = accesses.find(({ login, access }) => !allows(settings.allow, login, access));
  if (refused) {
    const needs = Array.isArray(settings.allow) ? 'is not listed under `allow`' : `lacks ${settings.allow} access`;
    const edit = people.length > 1 ? ' An edited command needs the rights of both its author and its editor.' : '';
    throw new NoticeError(
      'no-permission',
      `${quoted(refused.login)} ${needs}, and so has no permission to run code here.${edit} ` +
        'A maintainer can run it with a new `/run` comment, or change `allow` in the settings.',
    );
  }
  return { settings, outsider: accesses.find(({ access }) => access !== 'write')?.login };
}

function allows(allow: Settings['allow'], login: string, access: Access): boolean {
  if (Array.isArray(allow)) return allow.includes(login.toLowerCase());
  return allow === 'anyone' || access === 'write' || access === allow;
}

/** Strangers' code never runs beside a token that can write. */
export function checkMayRunCode(job: Job, settings: Settings): void {
  if (settings.allow !== 'anyone' || !job.inputs.reply) return;
  throw new NoticeError(
    'bad-settings',
    '`allow: anyone` is refused in a job that also replies, since that job holds a token that can write. ' +
      'Use the workflow `run-public.yml`, where a separate job replies, or change `allow`.',
  );
}
