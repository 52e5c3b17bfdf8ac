import type { Folder } from '../folder';
import type { Fit, Match } from '../types';

export function detect(project: Folder): Match | undefined {
  return project.has('pom.xml') ? 'package' : undefined;
}

/** The package with the shortest name is most often the public one. */
export function fit(project: Folder): Fit {
  const [shortest] = librarySources(project).sort((a, b) => a.folder.length - b.folder.length);
  return { prelude: shortest && `import ${shortest.folder.replaceAll('/', '.')}.*;` };
}

/** Each source file's module, as a prefix of paths, and its package's folder. Modules of tests are left out. */
export function librarySources({ paths }: Folder): { module: string; folder: string }[] {
  return paths.flatMap((path) => {
    const [, module = '', folder] = /^((?:[^/]+\/){0,3})src\/main\/java\/([\w/]+)\/\w+\.java$/.exec(path) ?? [];
    return folder && !/test|bench|example|sample|demo/i.test(module) ? [{ module, folder }] : [];
  });
}
