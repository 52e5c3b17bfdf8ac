import type { Folder } from '../folder';
import type { Linked } from '../types';
import { type CommandResult, type Failed, isFailed, type SetupWorkspace } from '../workspace';
import { librarySources } from './detect';
import { CLASS_PATH_FILE } from './setup';

/** A variable holds at most 128 KiB. */
const MAX_CLASS_PATH_CHARS = 100_000;
/** The classes of each module that was built, and then their dependencies, so that no published copy comes first. */
const LIST_CLASS_PATH = `find "$PWD" -path '*/${CLASS_PATH_FILE}' | sort >/tmp/modules
while read -r file; do [ ! -d "\${file%/*}/classes" ] || echo "\${file%/*}/classes"; done </tmp/modules
while read -r file; do cat "$file"; echo; done </tmp/modules`;

export async function link(site: SetupWorkspace): Promise<Linked | Failed> {
  const listed = await classPath(site);
  if (isFailed(listed)) return listed;
  const entries = new Set(['.', ...listed.stdout.split(/[:\n\0]/).filter(Boolean)]);
  return { names: [], versions: [], env: { CLASSPATH: [...entries].join(':').slice(0, MAX_CLASS_PATH_CHARS) } };
}

/** Every module that holds library code must have compiled. One of tests or benchmarks need not. */
export async function isBuilt(site: SetupWorkspace, project: Folder): Promise<boolean> {
  const listed = await classPath(site);
  const needed = [...new Set(librarySources(project).map(({ module }) => module))];
  const built = isFailed(listed) ? [] : listed.stdout.split('\n');
  return needed.length > 0 && needed.every((module) => built.includes(`${site.tree.root}/${module}target/classes`));
}

function classPath(site: SetupWorkspace): Promise<CommandResult> {
  return site.once({ command: ['sh', '-c', LIST_CLASS_PATH] });
}
