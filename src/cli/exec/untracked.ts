import { readdirSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { gitIn } from '../../project/git/command';
import { quoted } from '../../receipt/error';
import { gitPartOf } from '../../sandbox/workspace/git-folder';
import { checkoutRoot } from '../../settings/load';

const MOST_NAMED = 10;

/**
 * The topmost paths in a folder that git does not track, such as `.env`, `node_modules` and `.git`. A folder that git
 * tracks nothing of has none, since the user has then named that very folder.
 */
export async function untrackedIn(folder: string): Promise<string[]> {
  if (!statSync(folder).isDirectory() || gitPartOf(folder) || !checkoutRoot(folder)) return [];
  const files = new Set(await gitIn(folder, process.env).paths(['ls-files', '-z', '--recurse-submodules']));
  const folders = new Set<string>();
  for (const file of files) for (let at = dirname(file); at !== '.'; at = dirname(at)) folders.add(at);
  const search = (at: string): string[] =>
    readdirSync(join(folder, at), { withFileTypes: true }).flatMap((entry) => {
      const path = join(at, entry.name);
      if (entry.isDirectory() && folders.has(path)) return search(path);
      return !entry.isDirectory() && files.has(path) ? [] : [join(folder, path)];
    });
  return files.size > 0 ? search('') : [];
}

export function listOf(paths: string[]): string {
  const names = paths.slice(0, MOST_NAMED).map((path) => quoted(relative('.', path)));
  return names.join(', ') + (paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '');
}
