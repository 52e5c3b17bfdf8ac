// Git runs the hooks and obeys the settings in its own folder, so a run may neither change one nor make one.
import { lstatSync } from 'node:fs';
import { orNothing } from '../../receipt/error';
import { pathIn } from './walk';

/** Some file systems ignore letter case and trailing dots, and Windows has the short name `git~1`. */
export const GIT_NAME = /^(\.git[. ]*|git~1)$/i;

/** Git knows its folder by what it holds, whatever it is named. `adding`: with one more entry, of this name. */
export function isGitFolder(path: string | Buffer, adding = ''): boolean {
  const has = (name: string): boolean =>
    name.toLowerCase() === adding.toLowerCase() || orNothing(() => lstatSync(pathIn(path, name))) !== undefined;
  return has('HEAD') && (has('commondir') || (has('objects') && has('refs')));
}

/** The part of a path up to its first `.git`, if it has one. */
export function gitPartOf(path: string): string | undefined {
  const names = path.split('/');
  return names.slice(0, names.findIndex((name) => GIT_NAME.test(name)) + 1).join('/') || undefined;
}
