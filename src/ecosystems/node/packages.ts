import { PACKAGES } from '../paths';
import type { Installer } from '../types';
import INSTALL from './scripts/packages.cjs';

const FOLDER = `${PACKAGES}/npm`;
const PART = String.raw`[a-z\d][\w.-]*`;

export const npmPackages: Installer = {
  tool: 'npm',
  languages: ['javascript', 'typescript'],
  form: new RegExp(String.raw`^(@${PART}/[\w][\w.-]*|${PART})(@[\w^~<>=*][\w.^~<>=*|+ -]*)?$`, 'i'),
  expected: '`lodash` or `lodash@4`',
  plan(specs, { executable }, without) {
    const { direct, npmVersions } = splitNested(specs);
    return {
      command: [executable, '-e', INSTALL, FOLDER, JSON.stringify(without), ...direct],
      choices: { npmVersions },
    };
  },
  path: [`${FOLDER}/node_modules/.bin`],
  // `import` ignores NODE_PATH, but both it and `require` look in every folder above the workspace.
  links: [{ path: '/sandbox/node_modules', target: `${FOLDER}/node_modules` }],
};

/**
 * Pins name a package twice when the tree holds two versions of it. The first is the one at the top level; the others
 * are for its dependants to find, in a registry that offers nothing else of that name.
 */
function splitNested(specs: string[]): { direct: string[]; npmVersions: Map<string, string[]> } {
  const byName = new Map<string, string[]>();
  for (const spec of specs) {
    const name = spec.replace(/(?!^)@.*/, '');
    byName.set(name, [...(byName.get(name) ?? []), spec]);
  }
  const repeated = [...byName].filter(([, all]) => all.length > 1);
  return {
    direct: [...byName.values()].flatMap((all) => all.slice(0, 1)),
    npmVersions: new Map(repeated.map(([name, all]) => [name, all.map((spec) => spec.slice(name.length + 1))])),
  };
}
