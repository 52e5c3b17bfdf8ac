import * as z from 'zod';
import { Folder, isOfLibrary } from '../folder';
import { SHARE, TREE, VENV } from '../paths';
import { type CommandResult, type Extras, type Failed, isFailed, jsonOf, type SetupWorkspace } from '../workspace';
import { isIn, membersOf, packagesOf } from './detect';
import finderScript from './scripts/finder.py';
import importScript from './scripts/import.py';
import linkScript from './scripts/link.py';
import manifestScript from './scripts/manifest.py';
import virtualenvScript from './scripts/virtualenv.py';
import type { Linked, Snippet } from '../types';

const PYTHON = `${VENV}/bin/python`;

const names = z.array(z.string().regex(/^[^\0]{1,200}$/)).max(10_000);
const linkSchema = z.object({ names, versions: names, modules: names, main: names });

export async function link(site: SetupWorkspace, snippet: Snippet): Promise<Linked | Failed> {
  const virtualenv = (await makeVirtualenv(site)) ?? {
    failedLog: 'The project needs Python, which is not installed.\n',
  };
  if (isFailed(virtualenv)) return virtualenv;
  // With no setup, the machine's copy of a monorepo's other packages would be in sight.
  const members =
    site.project.setup === undefined || site.project.setup === 'auto'
      ? await membersOf(new Folder(site.tree.files, '.'))
      : [];
  const folders = new Set([site.tree.root, ...members.map(({ path }) => `${TREE}/${path}`)]);
  const described = await site.script([PYTHON, '-IS'], { path: 'manifest.py', text: manifestScript }, [...folders]);
  if (isFailed(described)) return described;
  const linking = site.script([PYTHON, '-IS'], { path: 'link.py', text: linkScript }, [
    described.stdout,
    SHARE,
    finderScript,
  ]);
  const linked = jsonOf(await linking, linkSchema);
  if (isFailed(linked)) return linked;

  const asked = new Set(importsOf(snippet).map((name) => name.replace(/\..*/, '')));
  const wanted = linked.modules.filter((name) => asked.has(name));
  const modules = wanted.length > 0 ? wanted : linked.main;
  const importing = site.script([PYTHON, '-I'], { path: 'import.py', text: importScript }, modules);
  const imported = jsonOf(await importing, z.object({ versions: names }));
  if (isFailed(imported)) return imported;
  return {
    names: [...linked.names, ...modules],
    versions: [...imported.versions, ...linked.versions],
    env: { VIRTUAL_ENV: VENV },
    executables: { python: PYTHON },
  };
}

export async function beforeSetup(site: SetupWorkspace): Promise<Extras | Failed> {
  const virtualenv = await makeVirtualenv(site);
  return virtualenv && isFailed(virtualenv) ? virtualenv : {};
}

/**
 * Undefined where there is no Python. A setup gets pip and nothing else, so that what it installs is all there is.
 * With no setup nothing could be installed, so the machine's own packages stay in sight, behind the project.
 */
async function makeVirtualenv(site: SetupWorkspace): Promise<CommandResult | undefined> {
  const toolchain = site.toolchain('python');
  const { setup } = site.project;
  const pip = isIn(site.tree.paths) || /pip|python/.test(setup ?? '') ? 'pip' : 'zipped-pip';
  const args = [VENV, setup ? pip : 'system'];
  return (
    toolchain && site.script([toolchain.executable, '-IS'], { path: 'virtualenv.py', text: virtualenvScript }, args)
  );
}

/**
 * A package that the snippet imports, and that the project has at one of its `relatives` but not at this commit.
 * With no setup, the machine's copy would stand in for it. `linked` are the names that linking gave.
 */
export async function lackingPackage(
  project: Folder,
  snippet: Snippet,
  linked: string[],
  relatives: () => Promise<Folder[]>,
): Promise<string | undefined> {
  if (!snippet.languages.includes('python') && !snippet.text.includes('python')) return undefined;
  const imports = importsOf(snippet);
  if (imports.length === 0) return undefined;
  const isImported = (name: string): boolean => imports.some((one) => `${one}.`.startsWith(`${name}.`));
  // It may have been laid out in another way at this commit.
  const isInTree = (name: string): boolean => {
    const stem = `/${name.replaceAll('.', '/')}`;
    const isIts = (path: string): boolean => path.includes(`${stem}/`) || path.endsWith(`${stem}.py`);
    return project.paths.some((path) => path.endsWith('.py') && isIts(`/${path}`) && isOfLibrary(path));
  };
  const known = await Promise.all((await relatives()).map(packagesOf));
  return known.flat().find((name) => isImported(name) && !linked.includes(name) && !isInTree(name));
}

/** The dotted names that a snippet imports or runs with `-m`, less those of its own files. */
function importsOf({ text, paths }: Snippet): string[] {
  const statement =
    /(?:^|[;:>"'])[ \t]{0,80}(?:from[ \t]+([\w.]+)(?:[ \t]+import[ \t(]+([\w, \t]+))?|import[ \t]([\w., \t]+))| -m ([\w.]+)/gm;
  const firstWords = (list = ''): string[] => list.split(',').map((item) => /[\w.]+/.exec(item)?.[0] ?? '');
  const names = [...text.matchAll(statement)].flatMap(([, from, items, list, module]) =>
    from ? firstWords(items).map((item) => `${from}.${item}`) : firstWords(list ?? module),
  );
  const own = new Set(paths.map((path) => path.replace(/\/.*|\.py$/, '')));
  return names.filter((name) => !own.has(name.replace(/\..*/, '')));
}
