import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { DEFAULT_SETTINGS, type Settings, SETTINGS_PATH } from './settings';

/** The top of the git checkout that holds a folder. */
export function checkoutRoot(folder: string): string | undefined {
  for (let at = resolve(folder); ; at = dirname(at)) {
    if (existsSync(join(at, '.git'))) return at;
    if (at === dirname(at)) return undefined;
  }
}

/** The settings in a named file, or else those of the checkout that holds `folder`, or else the defaults. */
export async function loadSettings(file: string | undefined, folder = process.cwd()): Promise<Settings> {
  const path = file ? resolve(folder, file) : join(checkoutRoot(folder) ?? folder, SETTINGS_PATH);
  if (!file && !existsSync(path)) return DEFAULT_SETTINGS;
  // The YAML parser and the schema cost more than a sandbox does, so they load only when there is a file.
  return (await import('./parse')).readSettings(path, file ?? SETTINGS_PATH);
}
