import type { Folder } from '../folder';
import type { Fit, Match } from '../types';
import { setupStep } from '../workflow-step';
import { entryPoints, packageIn, workspaceOf } from './manifest';

/** What the kit's runner image puts on PATH. */
const RUNNER_NODE_MAJOR = 22;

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
  const loadable = [own, ...members].find((one) => entryPoints(one).length > 0 || one.folder.has('index.js'));
  const name = /^[@\w][\w./-]*$/.exec(loadable?.name ?? '')?.[0];
  const pinned = /^v?(\d[\d.]*|lts\/[\w*-]+)/.exec(await project.readNearest('.nvmrc', '.node-version'))?.[1];
  const version = pinned ?? (await versionFor(own.engines.node));
  return {
    prelude: name && `const ${variableFor(name)} = require('${name}')`,
    step: version && setupStep('node', version, 'package-manager-cache: false'),
  };
}

/** The oldest major version that `engines` allows, unless it allows the runner's. */
async function versionFor(range = '*'): Promise<string | undefined> {
  const { intersects, minVersion, validRange } = await import('semver');
  return !validRange(range) || intersects(range, `${RUNNER_NODE_MAJOR}`)
    ? undefined
    : minVersion(range)?.major.toString();
}

function variableFor(name: string): string {
  return name
    .replace(/.*\//, '')
    .replace(/\W+(\w?)/g, (_, letter: string) => letter.toUpperCase())
    .replace(/^\d/, '_$&');
}
