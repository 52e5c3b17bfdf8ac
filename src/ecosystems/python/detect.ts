import { posix } from 'node:path';
import { type Folder, isOfLibrary } from '../folder';
import type { Fit, Match } from '../types';
import { setupStep, versionFor } from '../workflow-step';
import { manifestOf, MANIFESTS } from './manifest';

const MAX_MEMBERS = 100;

export function isIn(paths: string[]): boolean {
  return paths.some((path) => path.endsWith('.py') || MANIFESTS.includes(path));
}

export async function detect(project: Folder): Promise<Match | undefined> {
  if ((await manifestOf(project)).isPackage) return 'package';
  return project.has('requirements.txt') || (await membersOf(project)).length > 0 ? 'tooling' : undefined;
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
  const declared = await Promise.all(folders.map(manifestOf));
  return folders.filter((_, index) => declared[index]?.isPackage);
}

/** The dotted names of the project's outermost packages. The one that its manifest names comes first. */
export async function packagesOf(project: Folder): Promise<string[]> {
  const names = await Promise.all([project, ...(await membersOf(project))].map(ownPackages));
  return [...new Set(names.flat())];
}

async function ownPackages(folder: Folder): Promise<string[]> {
  const normal = (name: string): string => name.toLowerCase().replace(/[-.]/g, '_');
  const stated = normal((await manifestOf(folder)).name);
  const found = folder.paths.filter(isOfLibrary).flatMap((path) => {
    const [, name, isFolder] = /^(?:src\/|lib\/|python\/)?((?:\w+\/){0,2}?\w+)(\/__init__)?\.py$/.exec(path) ?? [];
    const dotted = name?.replaceAll('/', '.') ?? '';
    return isFolder || (dotted && normal(dotted) === stated) ? [dotted] : [];
  });
  const all = new Set(found);
  const outermost = found.filter(
    (name) => !name.split('.').some((_, end, parts) => all.has(parts.slice(0, end).join('.'))),
  );
  // The manifest may give a folder another name.
  const names = outermost.map((name) => (['src', 'lib'].includes(name) && /^\w+$/.test(stated) ? stated : name));
  // `python-dateutil` is imported as `dateutil`.
  const likeness = (name: string): number => (`_${stated}_`.includes(`_${normal(name)}_`) ? name.length : 0);
  return names.sort((a, b) => likeness(b) - likeness(a));
}

export async function fit(project: Folder): Promise<Fit> {
  const [name] = await packagesOf(project);
  const pinned = /^3\.\d+/.exec(await project.readNearest('.python-version'))?.[0];
  const { python = '*' } = await manifestOf(project);
  const version = pinned ?? (await versionFor('python', asSemverRange(python)));
  return { prelude: name && `from ${name} import *`, step: version && setupStep('python', version) };
}

/** Only the bounds matter, so `!=` is left out. */
function asSemverRange(specifier: string): string {
  const clauses = specifier.split(',').filter((clause) => !clause.includes('!='));
  return clauses
    .map((clause) =>
      clause
        .replace(/~=(?= ?\d+\.\d+\.)/, '~')
        .replace('~=', '^')
        .replace('==', ''),
    )
    .join(' ');
}
