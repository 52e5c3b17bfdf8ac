import { posix } from 'node:path';
import * as z from 'zod';
import { Folder } from '../folder';
import { SHARE, TREE } from '../paths';
import type { Linked, Snippet, Use } from '../types';
import { type Failed, isFailed, jsonOf, type SetupWorkspace } from '../workspace';
import { workspaceOf } from './manifest';
import importScript from './scripts/import.cjs';
import linkScript from './scripts/link.cjs';

const MODULES = `${SHARE}/node/node_modules`;

const text = z.string().regex(/^[^\0]{1,214}$/);
const packageSchema = z.object({
  name: text.optional(),
  version: text.optional(),
  entry: z.enum(['found', 'missing', 'undeclared', 'subpaths']),
});
const linkSchema = z.object({ own: packageSchema, members: z.array(packageSchema) });

export async function link(site: SetupWorkspace, snippet: Snippet, { imported }: Use): Promise<Linked | Failed> {
  const workspace = await workspaceOf(new Folder(site.tree.files, site.project.path));
  const folders = workspace.members.flatMap(({ name, folder }) => (name ? [posix.join(TREE, folder.path)] : []));
  const linking = site.script(['node'], { path: 'link.cjs', text: linkScript }, [MODULES, TREE, ...folders]);
  const linked = jsonOf(await linking, linkSchema);
  if (isFailed(linked)) return linked;

  const isQuoted = (name?: string, end?: string): boolean =>
    ['"', "'"].some((quote) => snippet.text.includes(`${quote}${name}${end ?? quote}`));
  const used = [linked.own, ...linked.members.filter(({ name }) => isQuoted(name) || isQuoted(name, '/'))];
  const versions: (string | undefined)[] = [];
  for (const { name, version, entry } of used) {
    // A package.json that is there for tooling or for commands has nothing to import, and that is no fault.
    const mustLoad = { found: true, missing: imported, undeclared: imported && isQuoted(name), subpaths: false }[entry];
    const loading =
      name && mustLoad && site.script(['node'], { path: 'import.cjs', text: importScript }, [MODULES, name]);
    const loaded = (await loading) || { stdout: '' };
    if (isFailed(loaded)) return loaded;
    versions.push(version, loaded.stdout.slice(-200).split('\0').slice(1).at(-1));
  }
  return {
    names: [...used, ...linked.members].flatMap(({ name }) => name ?? []),
    versions: versions.filter((one) => one !== undefined),
    // `import` ignores NODE_PATH, but both it and `require` look in every folder above the snippet.
    links: [{ path: '/node_modules', target: MODULES }],
  };
}
