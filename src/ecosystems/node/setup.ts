import { posix } from 'node:path';
import { quote } from 'shlex';
import { canonicalSha256 } from '../../receipt/hash';
import type { Folder } from '../folder';
import { SETUP_HOME, TREE } from '../paths';
import type { Plan } from '../types';
import { isFailed, type SetupWorkspace } from '../workspace';
import { LOCK_FILES, managerOf } from './managers';
import {
  BUILD_SCRIPTS,
  commandFiles,
  entryPoints,
  type Package,
  packageIn,
  PUBLISH_SCRIPTS,
  workspaceOf,
} from './manifest';
import checkScript from './scripts/check.cjs';

const CONFIGURATION =
  /^(\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.cjs|pnpm-workspace\.yaml|(patches|\.yarn\/(patches|plugins|releases))\/.+)$/;
const NOT_INSTALLED = { scripts: null, type: null, main: null, exports: null, files: null };
/** node-gyp would download the headers that Node came with. */
const HEADERS = `npm_config_nodedir="$(node -p 'path.resolve(process.execPath, "../..")')"`;
/** Until Node 16 ended, builds could rely on hashes that OpenSSL 3 hides, as webpack 4 does. */
const OLD_HASHES_UNTIL = '2023-09-11';
const OLD_HASHES = 'node --openssl-legacy-provider -e 0 2>/dev/null && export NODE_OPTIONS=--openssl-legacy-provider';

/** Nothing, or the run-time dependencies, or all of them and a build. */
export async function plan(project: Folder): Promise<Plan> {
  const { root, members, needed } = await packagesOf(project);
  const builds = buildsOf(needed, root);
  const isNative = needed.some(({ folder }) => folder.has('binding.gyp'));
  // A peer's version is found among the development dependencies.
  const all = builds.length > 0 || isNative || needed.some((one) => Object.keys(one.peerDependencies).length > 0);
  if (!all && needed.every((one) => runsWith(one).length === 0)) return { install: [], build: [] };

  const manager = await managerOf(root);
  const names = builds.some(({ of }) => of === root) ? [] : needed.flatMap((one) => (one !== root && one.name) || []);
  const environment = manager.environment ? [manager.environment] : [];
  const atRoot = (command: string): string => inFolder(project.to(root.folder), command);
  return {
    install: [...environment, ...manager.install({ all, members: names }).map(atRoot)],
    build: [
      ...environment,
      // Many install scripts only download a browser or add a git hook. Loading the package shows whether one mattered.
      atRoot(`${HEADERS} ${manager.rebuild}${isNative ? '' : ' || true'}`),
      ...(builds.length > 0 && project.asOf < OLD_HASHES_UNTIL ? [OLD_HASHES] : []),
      ...builds.map(({ of, script }) => inFolder(project.to(of.folder), `${manager.run} ${script}`)),
    ],
    shared: sharedBy(root, members),
  };
}

/** A command that runs in another folder, and leaves the next one where it was. */
function inFolder(folder: string, command: string): string {
  return folder === '.' ? command : `(cd ${quote(folder.replace(/^-/, './-'))} && ${command})`;
}

export async function isBuilt(site: SetupWorkspace, project: Folder, startMs: number): Promise<boolean> {
  const { needed } = await packagesOf(project);
  const packages = needed.map((one) => {
    const inTree = (file: string): string => posix.join(TREE, one.folder.path, file);
    return {
      modules: entryPoints(one).map(inTree),
      commands: commandFiles(one).map(inTree),
      needsBuild: needsBuild(one),
    };
  });
  if (!packages.some((one) => one.needsBuild)) return false;
  const wanted = JSON.stringify({ startMs, packages });
  return !isFailed(await site.script(['node'], { path: 'check.cjs', text: checkScript }, [wanted]));
}

/** `needed` is what a snippet may load, each after the packages of the workspace that it depends on. */
async function packagesOf(project: Folder): Promise<{ root: Package; members: Package[]; needed: Package[] }> {
  const { root, members } = await workspaceOf(project);
  const own = [root, ...members].find(({ folder }) => folder.path === project.path) ?? (await packageIn(project));
  const isOnlyRoot = own === root && entryPoints(own).length === 0 && !project.has('index.js');
  const [seen, needed] = [new Set<Package>(), [] as Package[]];
  function visit(one: Package): void {
    if (seen.has(one)) return;
    seen.add(one);
    const names = new Set([...runsWith(one), ...Object.keys(one.devDependencies)]);
    members.filter(({ name = '' }) => names.has(name)).forEach(visit);
    needed.push(one);
  }
  [...(isOnlyRoot ? members.filter((member) => !member.private) : []), own].forEach(visit);
  return { root, members, needed };
}

function runsWith({ dependencies, optionalDependencies, peerDependencies }: Package): string[] {
  return Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies });
}

/** Each package's own script, unless one of them leaves its build to the workspace's. */
function buildsOf(needed: Package[], root: Package): { of: Package; script: string }[] {
  const scriptOf = (one: Package): string | undefined =>
    [...BUILD_SCRIPTS, ...PUBLISH_SCRIPTS].find((name) => one.scripts[name]);
  const unbuilt = needed.filter(needsBuild);
  const leftToRoot = unbuilt.some((one) => !scriptOf(one)) && BUILD_SCRIPTS.some((name) => root.scripts[name]);
  return (leftToRoot ? [root] : unbuilt).flatMap((of) => {
    const script = scriptOf(of);
    return script ? [{ of, script }] : [];
  });
}

/** An entry point is missing, or it is a build's output that was committed, and so may be out of date. */
function needsBuild(one: Package): boolean {
  const { folder, scripts } = one;
  const entries = [...entryPoints(one), ...commandFiles(one)].filter((file) => file !== 'package.json');
  const exists = (file: string): boolean => ['', '.js', '/index.js'].some((end) => folder.has(posix.join(file + end)));
  if (!entries.every(exists)) return true;
  const hasSources = folder.paths.some((path) => path.startsWith('src/'));
  const isGenerated =
    entries.some((file) => /^(dist|build)\//.test(file)) ||
    (hasSources && !entries.some((file) => file.startsWith('src/')));
  return isGenerated && BUILD_SCRIPTS.some((name) => scripts[name]) && (entries.length > 0 || !one.private);
}

function sharedBy(root: Package, members: Package[]): Plan['shared'] {
  const packages = [root, ...members];
  const declared = packages.map((one) => ({
    ...one,
    ...NOT_INSTALLED,
    folder: one.folder.path,
    version: one !== root && one.version,
  }));
  const ranges = packages.flatMap((one) => Object.values({ ...one.devDependencies, ...one.dependencies }));
  // Such a dependency is copied from the tree, so another commit would get this one's code.
  if (ranges.some((range) => range.startsWith('.')) || /"file:|"injected":true/.test(JSON.stringify(declared))) {
    return undefined;
  }
  const settings = [...LOCK_FILES, ...root.folder.paths.filter((path) => CONFIGURATION.test(path))];
  return {
    files: settings.map((name) => root.folder.fromTop(name)),
    declared: canonicalSha256(declared),
    folders: [...packages.map(({ folder }) => posix.join(TREE, folder.path, 'node_modules')), `${SETUP_HOME}/.local`],
  };
}
