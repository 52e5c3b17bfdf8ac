import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { messageOf, NoticeError, quoted } from '../../receipt/error';
import { cacheFolder } from '../cache';
import type { Consent } from '../types';
import { findProgram } from './access';

const FETCH_MS = 180_000;

/**
 * The folder into which a package of the distribution is unpacked. Apt checks its signature. It is not installed, so
 * this needs no root, runs none of its scripts and changes nothing outside our cache.
 */
export async function fetchPackage(name: string, consent: Consent): Promise<string> {
  const cache = cacheFolder('packages');
  const folder = join(cache, name);
  if (existsSync(folder)) return folder;

  const advice = `Install the distribution's \`${name}\` package.`;
  const [apt, dpkg] = [findProgram('apt-get'), findProgram('dpkg-deb')];
  if (!apt || !dpkg)
    throw new NoticeError('no-sandbox', `\`${name}\` is missing, and there is no apt to fetch it. ${advice}`);
  await consent(`\`${name}\` is not installed. Fetch it from the distribution into ${quoted(cache)}?`);

  const scratch = mkdtempSync(`${folder}-`);
  const run = (program: string, ...words: string[]): Promise<unknown> =>
    promisify(execFile)(program, words, { cwd: scratch, timeout: FETCH_MS });
  try {
    await run(apt, 'download', name).catch(async () => {
      // The system's package lists are stale or missing, and only root could renew those.
      mkdirSync(join(scratch, 'lists/partial'), { recursive: true });
      const ownLists = ['-o', `Dir::State::Lists=${scratch}/lists`, '-o', `Dir::Cache=${scratch}`];
      // One source that fails to update need not be the one that has the package.
      await run(apt, ...ownLists, 'update').catch(() => undefined);
      await run(apt, ...ownLists, 'download', name);
    });
    await run(dpkg, '-x', readdirSync(scratch).find((file) => file.endsWith('.deb')) ?? '', 'unpacked');
    renameSync(join(scratch, 'unpacked'), folder);
  } catch (cause) {
    // Another run may have got there first.
    if (existsSync(folder)) return folder;
    const reason = messageOf(cause).trim().split('\n').at(-1) ?? '';
    throw new NoticeError('no-sandbox', `\`${name}\` could not be fetched: ${quoted(reason)}. ${advice}`, { cause });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return folder;
}
