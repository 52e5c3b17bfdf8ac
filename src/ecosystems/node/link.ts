import * as z from 'zod';
import { SHARE, TREE } from '../paths';
import { type Failed, isFailed, type SetupWorkspace } from '../workspace';
import { answerOf } from '../answer';
import importScript from './scripts/import.cjs';
import linkScript from './scripts/link.cjs';
import type { Linked, Snippet, Use } from '../types';

const MODULES = `${SHARE}/node/node_modules`;

const text = z.string().regex(/^[^\0]{1,214}$/);
const linkSchema = z.object({
  name: text.optional(),
  version: text.optional(),
  entry: z.enum(['found', 'missing', 'undeclared', 'subpaths']),
});

export async function link(site: SetupWorkspace, snippet: Snippet, { imported }: Use): Promise<Linked | Failed> {
  const linked = answerOf(
    await site.script(['node'], { path: 'link.cjs', text: linkScript }, [MODULES, TREE]),
    linkSchema,
  );
  if (isFailed(linked)) return linked;
  const { name, version, entry } = linked;
  const isAskedFor = ['"', "'"].some((quote) => snippet.text.includes(`${quote}${name}${quote}`));
  // A package.json that is there for tooling or for commands has nothing to import, and that is no fault.
  const mustLoad = { found: true, missing: imported, undeclared: imported && isAskedFor, subpaths: false }[entry];
  const loading =
    name && mustLoad && site.script(['node'], { path: 'import.cjs', text: importScript }, [MODULES, name]);
  const loaded = (await loading) || { stdout: '' };
  if (isFailed(loaded)) return loaded;
  return {
    names: name ? [name] : [],
    versions: [version, loaded.stdout.slice(-200).split('\0').slice(1).at(-1)].filter((one) => one !== undefined),
    // `import` ignores NODE_PATH, but both it and `require` look in every folder above the snippet.
    links: [{ path: '/node_modules', target: MODULES }],
  };
}
