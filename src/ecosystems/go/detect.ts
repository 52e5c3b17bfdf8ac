import type { Folder } from '../folder';
import type { Fit, Match } from '../types';
import { setupStep } from '../workflow-step';

export const MANIFESTS = ['go.mod', 'go.work'];

export function isIn(paths: string[]): boolean {
  return MANIFESTS.some((name) => paths.includes(name));
}

export function detect(project: Folder): Match | undefined {
  return isIn(project.paths) ? 'package' : undefined;
}

export async function fit(project: Folder): Promise<Fit> {
  const module = /^module +"?([\w./~-]+)/m.exec(await project.read('go.mod'))?.[1];
  const sources = project.paths.filter((path) => /^[^/]+(?<!_test)\.go$/.test(path));
  const isLibrary = sources[0] !== undefined && !/^package main\b/m.test(await project.read(sources[0]));
  return {
    prelude: module && isLibrary ? `import _ "${module}"` : undefined,
    // A go.mod may ask for a Go newer than the image's, and the sandbox downloads none.
    step: setupStep('go', 'stable', 'cache: false'),
  };
}
