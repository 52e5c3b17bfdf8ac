import { posix } from 'node:path';
import { readDefaultBranchFile } from '../github/contents';
import { NoticeError, quoted } from '../receipt/error';
import { loadSettings } from '../settings/load';
import { DEFAULT_SETTINGS, type Settings, SETTINGS_PATH } from '../settings/settings';
import { checkoutPath } from './checkout';
import { asForks, isFromFork } from './fork';
import type { Job } from './job';

/** The default branch's settings under the step's inputs. No pull request can change them. */
export async function defaultBranchSettings(job: Job): Promise<Settings> {
  const path = namedPath(job) ?? SETTINGS_PATH;
  const text = await readDefaultBranchFile(job.github, path);
  if (text !== undefined) return overridden(job, (await import('../settings/parse')).parseSettings(text, path));
  if (path === SETTINGS_PATH) return overridden(job, DEFAULT_SETTINGS);
  throw new NoticeError('bad-settings', `The default branch has no ${quoted(path)}. Add it, or correct \`config\`.`);
}

/** The same, for triage, which has nothing to say without a project. */
export async function projectSettings(job: Job): Promise<Settings & Required<Pick<Settings, 'project'>>> {
  const { project, ...rest } = await defaultBranchSettings(job);
  if (project) return { ...rest, project };
  throw new NoticeError(
    'no-project',
    `Triage runs reports against this repository, and \`${SETTINGS_PATH}\` has no \`project\`. \`echo-sandbox init\` writes one that fits.`,
  );
}

/** The checkout's settings under the step's inputs, for `test` and `files`. */
export async function checkoutSettings(job: Job): Promise<Settings> {
  checkoutPath(job.workspace, namedPath(job) ?? SETTINGS_PATH);
  const settings = await overridden(job, await loadSettings(namedPath(job), job.workspace));
  return isFromFork(job) ? asForks(settings) : settings;
}

/** The usual file may be absent. One that was asked for by name may not. */
function namedPath({ inputs }: Job): string | undefined {
  const path = posix.normalize(inputs.config ?? SETTINGS_PATH);
  return path === SETTINGS_PATH ? undefined : path;
}

async function overridden({ inputs: { overrides } }: Job, settings: Settings): Promise<Settings> {
  if (!Object.values(overrides).some(Boolean)) return settings;
  return (await import('../settings/parse')).overrideSettings(settings, overrides);
}
