import { quote } from 'shlex';

/** A line of a plan that runs in another folder, and leaves the next line where it was. */
export function inFolder(folder: string, command: string): string {
  return folder === '.' ? command : `(cd ${quote(folder.replace(/^-/, './-'))} && ${command})`;
}
