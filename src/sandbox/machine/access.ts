import { accessSync, constants } from 'node:fs';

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
export const isExecutable = allows(constants.X_OK);
