import { type Folder, isOfLibrary } from '../folder';
import type { Fit, Match } from '../types';

export function detect(project: Folder): Match | undefined {
  return project.has('pom.xml') ? 'package' : undefined;
}

/** The package with the shortest name is most often the public one. */
export function fit(project: Folder): Fit {
  const folders = project.paths.flatMap((path) => {
    const [, module = '', folder] = /^((?:[^/]+\/){0,3})src\/main\/java\/([\w/]+)\/\w+\.java$/.exec(path) ?? [];
    return folder && isOfLibrary(module) ? [folder] : [];
  });
  const [shortest] = folders.sort((a, b) => a.length - b.length);
  return { prelude: shortest && `import ${shortest.replaceAll('/', '.')}.*;` };
}
