import { setOutput } from '@actions/core';
import { randomBytes } from 'node:crypto';
import { linkSync, lstatSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '../../receipt/error';
import { warn } from '../step';

/** One of these in one name makes GitHub refuse the whole artifact. */
const NOT_IN_ARTIFACTS = /[":<>|*?\r\n]/g;

/** As with variants, the last of several files has the results folder itself. */
export function resultsFolderOf(folder: string, index: number, count: number): string {
  return index === count - 1 ? folder : join(folder, `file-${index + 1}`);
}

/** Tells the later steps of `action.yml` to upload the results, and whether to start `after-upload` then. */
export function askForUpload(folder: string, next: { thenReply: boolean; outsider?: string; name?: string }): void {
  // An artifact's name must be new within the workflow run, across jobs, matrices and attempts.
  setOutput('artifact-name', `${next.name ?? 'echo-sandbox'}-${randomBytes(4).toString('hex')}`);
  setOutput('artifact-path', uploadable(folder));
  setOutput('then-reply', next.thenReply);
  setOutput('outsider', next.outsider ?? '');
}

/** The folder, or if a program chose a name such as `12:00.log`, a twin of it that has `12%3A00.log`. */
function uploadable(folder: string): string {
  const spelt = (path: string): string =>
    path.replace(NOT_IN_ARTIFACTS, (character) => `%${Buffer.from(character).toString('hex').toUpperCase()}`);
  try {
    const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    const paths = entries.filter((path) => lstatSync(join(folder, path)).isFile());
    if (paths.every((path) => spelt(path) === path)) return folder;
    const twin = `${folder}-artifact`;
    for (const path of paths) {
      mkdirSync(dirname(join(twin, spelt(path))), { recursive: true });
      linkSync(join(folder, path), join(twin, spelt(path)));
    }
    return twin;
  } catch (error) {
    warn(`The produced files could not be given names that an artifact takes: ${messageOf(error)}`);
    return folder;
  }
}
