import { mkdirSync, openSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';

// The folder here is always a new one of our own: `withResultsFolder` moves what it holds into a user's.

/** The last run's outputs are at the top, and each earlier run's in a folder of its own. */
export function folderOfRun(outFolder: string, index: number, count: number): string {
  return index === count - 1 ? outFolder : join(outFolder, `run-${index + 1}`);
}

export function openOutput(folder: string, name: string): number {
  mkdirSync(folder, { recursive: true });
  return openSync(join(folder, name), 'w');
}

/** Removes the files that these runs produced, before the request runs again. */
export async function removeResults(outFolder: string, runs: readonly unknown[]): Promise<void> {
  for (const index of runs.keys()) {
    await rm(join(folderOfRun(outFolder, index, runs.length), 'files'), { recursive: true, force: true });
  }
}
