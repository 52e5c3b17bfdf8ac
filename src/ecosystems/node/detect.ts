import { compileFunction } from 'node:vm';
import { orNothing } from '../../receipt/error';
import type { Folder } from '../folder';
import type { Fit, Match } from '../types';
import { setupStep, versionFor } from '../workflow-step';
import { entryPoints, mainEntry, type Package, packageIn, workspaceOf } from './manifest';

export function isIn(paths: string[]): boolean {
  return paths.some((path) => /^(packages\/[^/]+\/)?package\.json$/.test(path));
}

export async function detect(project: Folder): Promise<Match | undefined> {
  if (!project.has('package.json')) return undefined;
  const own = await packageIn(project);
  const isPublished = own.files ?? entryPoints(own).length + Object.keys(own.bin).length;
  return isPublished ? 'package' : 'tooling';
}

export async function fit(project: Folder): Promise<Fit> {
  const own = await packageIn(project);
  const members = (await workspaceOf(project)).members.filter((member) => !member.private);
  const pinned = /^v?(\d[\d.]*|lts\/[\w*-]+)/.exec(await project.readNearest('.nvmrc', '.node-version'))?.[1];
  const version = pinned ?? (await versionFor('node', own.engines.node ?? '*'));
  return {
    prelude: [own, ...members].map(preludeFor).find(Boolean),
    step: version && setupStep('node', version, 'package-manager-cache: false'),
  };
}

/** Undefined for a package that cannot be loaded by its bare name. */
function preludeFor(one: Package): string | undefined {
  const { name = '', type } = one;
  if (!/^[@\w][\w./-]*$/.test(name)) return undefined;
  const [imported, required] = [mainEntry(one, 'import'), mainEntry(one, 'require')];
  if (imported && (type === 'module' || !required)) return `import * as ${variableFor(name)} from '${name}'`;
  return required && `const ${variableFor(name)} = require('${name}')`;
}

/** A name that is a keyword, or that CommonJS has taken, gets an underscore. */
function variableFor(name: string): string {
  const variable = name.replace(/.*\//, '').replace(/\W+(\w?)/g, (_, letter: string) => letter.toUpperCase());
  const isFree = orNothing(() => compileFunction(`'use strict'; let ${variable}`, ['module', 'exports', 'require']));
  return isFree ? variable : `_${variable}`;
}
