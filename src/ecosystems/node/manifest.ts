import { posix } from 'node:path';
import * as z from 'zod';
import { orNothing } from '../../receipt/error';
import type { Folder } from '../folder';

export const BUILD_SCRIPTS = ['build', 'compile'];
/** These often run tests and linters too, so they are the last resort. */
export const PUBLISH_SCRIPTS = ['prepare', 'prepack', 'prepublishOnly', 'prepublish'];

const MAX_MEMBERS = 300;
const MAX_CONDITION_DEPTH = 8;

const text = z.string().optional().catch(undefined);
const table = z.record(z.string(), z.string()).catch({});
const globs = z.array(z.string());

const manifestSchema = z.object({
  name: text,
  private: z.unknown().optional(),
  type: text,
  main: text,
  exports: z.unknown().optional(),
  bin: z.union([z.string().transform((file) => ({ file })), table]),
  files: z.unknown().optional(),
  scripts: table,
  dependencies: table,
  optionalDependencies: table,
  peerDependencies: table,
  devDependencies: table,
  engines: table,
  version: text,
  // These are read only to tell whether two commits install the same.
  overrides: z.unknown().optional(),
  resolutions: z.unknown().optional(),
  pnpm: z.unknown().optional(),
  dependenciesMeta: z.unknown().optional(),
  peerDependenciesMeta: z.unknown().optional(),
  installConfig: z.unknown().optional(),

  packageManager: text,
  workspaces: z
    .union([globs, z.object({ packages: globs }).transform(({ packages }) => packages)])
    .optional()
    .catch(undefined),
});

export type Package = z.infer<typeof manifestSchema> & { folder: Folder };

/** A manifest that is absent or broken declares nothing. Linking then says what is wrong with it. */
export async function packageIn(folder: Folder): Promise<Package> {
  const json = await folder.read('package.json');
  return { ...(orNothing(() => manifestSchema.parse(JSON.parse(json))) ?? manifestSchema.parse({})), folder };
}

/** The workspace that holds a project, or else the project itself, and the packages in it. */
export async function workspaceOf(project: Folder): Promise<{ root: Package; members: Package[] }> {
  for (const folder of project.upward()) {
    const root = await packageIn(folder);
    const declared = root.workspaces ?? (await pnpmGlobs(folder));
    const members = memberFolders(folder, declared ?? []);
    const isOurs = folder === project ? declared !== undefined : members.includes(folder.to(project));
    if (isOurs) return { root, members: await Promise.all(members.map((path) => packageIn(folder.at(path)))) };
  }
  const members = memberFolders(project, ['packages/*']).map((path) => packageIn(project.at(path)));
  return { root: await packageIn(project), members: await Promise.all(members) };
}

async function pnpmGlobs(folder: Folder): Promise<string[] | undefined> {
  if (!folder.has('pnpm-workspace.yaml')) return undefined;
  const { parseDocument } = await import('yaml');
  const document = parseDocument(await folder.read('pnpm-workspace.yaml'));
  return z.object({ packages: globs }).safeParse(document.errors.length > 0 ? {} : document.toJS()).data?.packages;
}

function memberFolders(root: Folder, patterns: string[]): string[] {
  const folders = root.paths.filter((path) => path.endsWith('/package.json') && !path.includes('node_modules/'));
  const isListed = (folder: string): boolean =>
    patterns.findLast((pattern) => matches(pattern.replace(/^!/, ''), folder))?.startsWith('!') === false;
  return folders
    .map((path) => posix.dirname(path))
    .filter(isListed)
    .slice(0, MAX_MEMBERS);
}

/** One `*` in a name, and `**` for any depth from there on. */
function matches(pattern: string, folder: string): boolean {
  const [parts, names] = [posix.join(pattern, '.').split('/'), folder.split('/')];
  const deep = parts.indexOf('**');
  const fits = (part: string, name = ''): boolean => {
    const [start = '', end] = part.split('*');
    return end === undefined ? name === part : name.startsWith(start) && name.endsWith(end);
  };
  if (deep < 0) return parts.length === names.length && parts.every((part, index) => fits(part, names[index]));
  const below = parts.slice(deep).filter((part) => part !== '**');
  return (
    parts.slice(0, deep).every((part, index) => fits(part, names[index])) &&
    below.every((part) => names.slice(deep).some((name) => fits(part, name)))
  );
}

/** The files that Node would load for `import` and `require` of each public path. Patterns are left out. */
export function entryPoints({ exports, main }: Package): string[] {
  // `npm init` writes this `main` whether there is such a file or not.
  if (!exports) return main && main !== 'index.js' ? [posix.join(main)] : [];
  const targets = Object.values(subpathsOf(exports)).flatMap((target) =>
    ['import', 'require'].flatMap((way) => targetFor(target, way) ?? []),
  );
  return [...new Set(targets.filter((file) => !/\*|\/$/.test(file)).map((file) => posix.join(file)))];
}

/** The file that the package's bare name loads, if any. */
export function mainEntry(one: Package, way: 'import' | 'require'): string | undefined {
  if (one.exports) return targetFor(subpathsOf(one.exports)['.'], way);
  return entryPoints(one)[0] ?? (one.folder.has('index.js') ? 'index.js' : undefined);
}

function subpathsOf(exports: NonNullable<unknown>): Record<string, unknown> {
  const hasSubpaths = typeof exports === 'object' && Object.keys(exports).some((key) => key.startsWith('.'));
  return hasSubpaths ? { ...exports } : { '.': exports };
}

function targetFor(target: unknown, way: string, depth = 0): string | undefined {
  if (typeof target === 'string') return target;
  if (typeof target !== 'object' || !target || depth > MAX_CONDITION_DEPTH) return undefined;
  return Object.entries(target)
    .filter(([condition]) => Array.isArray(target) || [way, 'node', 'default'].includes(condition))
    .map(([, inner]) => targetFor(inner, way, depth + 1))
    .find(Boolean);
}

export function commandFiles({ bin }: Package): string[] {
  return Object.values(bin).map((file) => posix.join(file));
}
