import { posix } from 'node:path';
import { type Folder, isOfLibrary } from '../folder';
import type { Fit, Match } from '../types';
import { setupStep } from '../workflow-step';

/** What the kit's runner image puts on PATH. */
const RUNNER_PYTHON_MINOR = 12;
const MAX_MEMBERS = 100;

export const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];

export function isIn(paths: string[]): boolean {
  return paths.some((path) => path.endsWith('.py') || MANIFESTS.includes(path));
}

export async function detect(project: Folder): Promise<Match | undefined> {
  if (await isPackage(project)) return 'package';
  return project.has('requirements.txt') || (await membersOf(project)).length > 0 ? 'tooling' : undefined;
}

/** A pyproject.toml or a setup.cfg may hold only the settings of a linter. */
export async function isPackage(folder: Folder): Promise<boolean> {
  return folder.has('setup.py') || /^\[(project|build-system|tool\.poetry|options)\]/m.test(await manifestsOf(folder));
}

export async function manifestsOf(folder: Folder): Promise<string> {
  return (await Promise.all(MANIFESTS.map((name) => folder.read(name)))).join('\n');
}

/** The packages of a monorepo, up to three folders down. */
export async function membersOf(project: Folder): Promise<Folder[]> {
  const manifests = project.paths.filter(
    (path) => /^([^/]+\/){1,3}(pyproject\.toml|setup\.py)$/.test(path) && isOfLibrary(path),
  );
  // A setup.py inside a package is one of its modules.
  const paths = [...new Set(manifests.map((path) => posix.dirname(path)))].filter(
    (path) => !project.has(`${path}/__init__.py`),
  );
  const folders = paths.slice(0, MAX_MEMBERS).map((path) => project.at(path));
  const arePackages = await Promise.all(folders.map(isPackage));
  return folders.filter((_, index) => arePackages[index]);
}

/** The dotted names of the project's outermost packages. The one that its manifest names comes first. */
export async function packagesOf(project: Folder): Promise<string[]> {
  const names = await Promise.all([project, ...(await membersOf(project))].map(ownPackages));
  return [...new Set(names.flat())];
}

async function ownPackages(folder: Folder): Promise<string[]> {
  const stated = await nameOf(folder);
  const normal = (name: string): string => name.toLowerCase().replace(/[-.]/g, '_');
  const found = folder.paths.filter(isOfLibrary).flatMap((path) => {
    const [, name, isFolder] = /^(?:src\/|lib\/|python\/)?((?:\w+\/){0,2}?\w+)(\/__init__)?\.py$/.exec(path) ?? [];
    const dotted = name?.replaceAll('/', '.') ?? '';
    return isFolder || (dotted && normal(dotted) === normal(stated)) ? [dotted] : [];
  });
  const all = new Set(found);
  const outermost = found.filter(
    (name) => !name.split('.').some((_, end, parts) => all.has(parts.slice(0, end).join('.'))),
  );
  // The manifest may give a folder another name.
  const names = outermost.map((name) => (['src', 'lib'].includes(name) && stated ? normal(stated) : name));
  return names.sort((a, b) => Number(normal(b) === normal(stated)) - Number(normal(a) === normal(stated)));
}

/** The name that it is published under, where a manifest spells that out. */
async function nameOf(folder: Folder): Promise<string> {
  const sections = `${await folder.read('pyproject.toml')}\n${await folder.read('setup.cfg')}`.split(/^(?=\[)/m);
  const own = sections.filter((section) => /^\[(project|tool\.poetry|metadata)\]/.test(section));
  const text = [...own, await folder.read('setup.py')].join('\n');
  return /^name ?= ?["']?([\w.-]+)/m.exec(text)?.[1] ?? /\bname ?= ?["']([\w.-]+)/.exec(text)?.[1] ?? '';
}

export async function fit(project: Folder): Promise<Fit> {
  const [name] = await packagesOf(project);
  const pinned = /^3\.\d+/.exec(await project.readNearest('.python-version'))?.[0];
  const required = /^[ \t]{0,20}(?:requires-python|python_requires|python) ?= ?["']?[>=~^ ]{0,4}3\.(\d+)/m;
  const oldest = required.exec(await manifestsOf(project))?.[1];
  const version = pinned ?? (Number(oldest) > RUNNER_PYTHON_MINOR ? `3.${oldest}` : undefined);
  return { prelude: name && `from ${name} import *`, step: version && setupStep('python', version) };
}
