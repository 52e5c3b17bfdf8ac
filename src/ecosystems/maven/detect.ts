import type { Folder } from '../folder';
import type { Fit, Match } from '../types';
import { setupStep, versionFor } from '../workflow-step';

const RELEASE = /<(?:maven\.compiler\.(?:release|source)|java\.version)>(\d+)</;

export function detect(project: Folder): Match | undefined {
  return project.has('pom.xml') ? 'package' : undefined;
}

/** The package with the shortest name is most often the public one. */
export async function fit(project: Folder): Promise<Fit> {
  const [shortest] = librarySources(project).sort((a, b) => a.folder.length - b.folder.length);
  const version = await versionFor('java', `>=${RELEASE.exec(await project.read('pom.xml'))?.[1] ?? 0}`);
  return {
    prelude: shortest && `import ${shortest.folder.replaceAll('/', '.')}.*;`,
    step: version && setupStep('java', version, 'distribution: temurin'),
  };
}

/** Each source file's module, as a prefix of paths, and its package's folder. Modules of tests are left out. */
export function librarySources({ paths }: Folder): { module: string; folder: string }[] {
  return paths.flatMap((path) => {
    const [, module = '', folder] = /^((?:[^/]+\/){0,3})src\/main\/java\/([\w/]+)\/\w+\.java$/.exec(path) ?? [];
    return folder && !/test|bench|example|sample|demo/i.test(module) ? [{ module, folder }] : [];
  });
}
