import { looksLikeNumber } from '../../answer/version-lines';
import type { Request } from '../../receipt/schema/request';
import { Folder } from '../../ecosystems/folder';
import type { Tree } from '../../ecosystems/tree';
import { ECOSYSTEMS } from '../../ecosystems/list';
import type { Ecosystem, Linked, Snippet } from '../../ecosystems/types';
import type { Prepared } from '../types';
import { FAILED_BUILD, SETUP_HOME, SHARE, VENV } from '../../ecosystems/paths';
import { lackingPackage } from '../../ecosystems/python/link';
import { type Failed, isFailed } from '../../ecosystems/workspace';
import { merged } from './merged';
import type { ProjectWorkspace } from './project-workspace';
import versionsScript from './versions.sh';

/** All of these come from the tree, and go into the receipt. */
const MAX_NAMES = 12;
const MAX_VERSIONS = 12;
const STATED_CHARS = 4096;
const VERSION_CHARS = 80;
/** Java's build tools share no layout, so a setup puts its jars here. */
const CLASSPATH = `.:${SETUP_HOME}/.local/share/java/*`;

/**
 * How one request reaches a finished setup. The work behind it is done once, whichever request asks first.
 * `relatives` are other commits of the project, which tell what its packages are called.
 */
export async function layerFor(
  site: ProjectWorkspace,
  request: Request,
  relatives: () => Promise<Tree[]>,
): Promise<Prepared> {
  const snippet = snippetOf(request);
  const links = await linkEcosystems(site, snippet);
  if (isFailed(links)) return links;
  const { setup } = site.project;
  const names = [...new Set(links.flatMap((link) => link.names))];
  const folderOf = (tree: Tree): Folder => new Folder(tree, site.project.path);
  const others = async (): Promise<Folder[]> => (await relatives()).map(folderOf);
  const lacking = setup ? undefined : await lackingPackage(folderOf(site.tree.files), snippet, names, others);
  if (lacking)
    return { failedLog: `This commit has no package ${lacking}, and an installed copy must not stand in for it.\n` };
  const { toolchains, path, mounts } = site.tools;
  const hasVirtualenv = setup && setup !== 'auto' && site.toolchain('python');
  const usesJava = setup && (snippet.languages.includes('java') || /\bjavac?\b/.test(snippet.text));
  return {
    layer: {
      workspace: site.workspace,
      mounts,
      path: [...links.flatMap((link) => link.path ?? []), ...path],
      env: merged([usesJava ? { CLASSPATH } : {}, ...[...toolchains, ...links].map(({ env }) => env)]),
      links: links.flatMap((link) => link.links ?? []),
      builds: merged(links.map((link) => link.builds)),
      executables: merged([
        hasVirtualenv ? { python: `${VENV}/bin/python` } : {},
        ...links.map((link) => link.executables),
      ]),
      failedBuild: setup === 'auto' ? await failedBuildOf(site) : undefined,
      project: {
        names: names.slice(0, MAX_NAMES),
        versions: await versionsOf(site, links, snippet),
      },
    },
  };
}

function snippetOf(request: Request): Snippet {
  const turns = [...(request.earlier ?? []), request];
  const languages = turns.flatMap(({ steps }) => steps.map((step) => step.language));
  const files = turns.flatMap((turn) => turn.files);
  const preludes = languages.map((language) => request.languages?.[language]?.prelude ?? '');
  return {
    languages,
    paths: files.map(({ path }) => path),
    text: [...preludes, ...[...(request.repairs ?? []), ...files].map(({ text }) => text)].join('\n'),
  };
}

/**
 * A snippet in one of the project's languages needs that ecosystem to work. Any other, such as a shell transcript,
 * wants the project's commands, and one broken ecosystem (the docs' package.json, say) must not stop it.
 */
async function linkEcosystems(site: ProjectWorkspace, snippet: Snippet): Promise<Linked[] | Failed> {
  const { paths } = site.tree;
  const present = ECOSYSTEMS.filter((row) => row.isIn(paths) && (!row.onlyAutomatic || site.project.setup === 'auto'));
  const spoken = present.filter((row) => row.languages.some((language) => snippet.languages.includes(language)));
  const wantsCommands = snippet.languages.some((name) => !spoken.some((row) => row.languages.includes(name)));
  const isDeclared = (row: Ecosystem): boolean => row.manifests.some((file) => paths.includes(file));
  const isStarted = (row: Ecosystem): boolean => snippet.text.includes(row.command.replace(/\d$/, ''));
  const declared = present.filter((row) => wantsCommands && (isDeclared(row) || isStarted(row)));
  const links: Linked[] = [];
  const failures: Failed[] = [];
  for (const row of new Set([...spoken, ...declared])) {
    const link = await row.link(site, snippet, { imported: spoken.includes(row), wantsCommands });
    if (!isFailed(link)) links.push(link);
    else if (spoken.includes(row)) return link;
    else failures.push(link);
  }
  return (links.length === 0 && failures[0]) || links;
}

async function failedBuildOf(site: ProjectWorkspace): Promise<string | undefined> {
  const log = await site.once({ command: ['sh', '-c', `tail -c 4000 ${SHARE}/${FAILED_BUILD} 2>/dev/null || true`] });
  return (!isFailed(log) && log.stdout) || undefined;
}

async function versionsOf(site: ProjectWorkspace, links: Linked[], snippet: Snippet): Promise<string[]> {
  const stated = await site.script(['sh'], { path: 'versions.sh', text: versionsScript });
  const found = [
    ...links.flatMap((link) => link.versions),
    ...((isFailed(stated) ? '' : stated.stdout.slice(0, STATED_CHARS)).match(/\d+(\.\d+)+[\w.+-]*/g) ?? []),
  ];
  // A printed 1.5 is a result unless the code asked for a version.
  const asksForVersion = /version|\s-v\b/i.test(snippet.text);
  const usable = found.filter((version) => /\d/.test(version) && version.length <= VERSION_CHARS);
  return [...new Set(usable.filter((version) => asksForVersion || !looksLikeNumber(version)))].slice(0, MAX_VERSIONS);
}
