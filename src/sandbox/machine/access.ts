import { accessSync, constants } from 'node:fs';
import { isAbsolute, join } from 'node:path';

function allows(mode: number): (path: string) => boolean {
  return (path) => {
    try {
      accessSync(path, mode);
      return true;
    } catch {
      return false;
    }
  };
}

export const isWritable = allows(constants.W_OK);
const isExecutable = allows(constants.X_OK);

/** A relative folder on PATH could be the tree under test, so it does not count. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(':').filter(isAbsolute), '/usr/bin'];
  return folders.map((folder) => join(folder, name)).find(isExecutable);
}
