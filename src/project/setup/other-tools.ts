import { existsSync, realpathSync, statSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import { orNothing } from '../../receipt/error';
import { isWithin, realPath } from '../../languages/find/files';
import type { Toolchain } from '../../languages/types';
import { checkoutRoot } from '../../settings/load';

type Tool = Pick<Toolchain, 'roots' | 'path'>;

/** Tools that install outside the tool cache. The list is fixed, since a receipt's setup must not choose a mount. */
const STANDALONE = ['uv', 'uvx', 'pnpm', 'yarn', 'bun', 'deno', 'just'];
const IN_EVERY_SANDBOX = /^\/(usr|bin)\//;

/** What `setup-*` steps put on PATH besides a language: uv, pnpm, protoc and the like. */
export function otherTools(env: NodeJS.ProcessEnv): Tool {
  const folders = (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => folder.startsWith('/') && !isInCheckout(folder, env));
  const tools = [
    ...folders.map((folder) => cachedTool(folder, env.RUNNER_TOOL_CACHE)),
    ...STANDALONE.map((name) => standaloneTool(name, folders, env)),
    maven(folders),
  ].filter((tool) => tool !== undefined);
  return { roots: tools.flatMap(({ roots }) => roots), path: tools.flatMap(({ path }) => path) };
}

/** The tool cache is laid out as NAME/VERSION/ARCHITECTURE. */
function cachedTool(folder: string, cache: string | undefined): Tool | undefined {
  if (!cache || !existsSync(folder)) return undefined;
  const parts = relative(cache, folder).split('/');
  if (parts[0] === '..' || parts.length < 3) return undefined;
  return { roots: [realpathSync(join(cache, ...parts.slice(0, 3)))], path: [realpathSync(folder)] };
}

function standaloneTool(name: string, folders: string[], env: NodeJS.ProcessEnv): Tool | undefined {
  const folder = folders.find((candidate) => orNothing(() => statSync(join(candidate, name)).isFile()));
  if (!folder || IN_EVERY_SANDBOX.test(`${folder}/`)) return undefined;
  if (!folder.includes('/node_modules')) return { roots: [join(folder, name)], path: [folder] };
  // pnpm's setup step leaves such a folder. Any other belongs to some project, and may hold anything.
  const isPnpms = folder === env.PNPM_HOME && folder.endsWith('/node_modules/.bin');
  return isPnpms ? { roots: [dirname(folder)], path: [folder] } : undefined;
}

/** Maven's files, but for `settings.xml`, which may hold passwords. Debian keeps some of them in /etc. */
function maven(folders: string[]): Tool | undefined {
  const program = folders.map((folder) => realPath(join(folder, 'mvn'))).find(Boolean);
  if (!program) return undefined;
  const parts = ['bin', 'bin/m2.conf', 'boot', 'lib', 'conf/logging'].flatMap(
    (part) => realPath(join(program, '../..', part)) ?? [],
  );
  const outside = parts.filter((part) => !IN_EVERY_SANDBOX.test(part));
  const isMavens = existsSync(join(program, '../m2.conf'));
  if (!isMavens) return undefined;
  return {
    roots: outside.filter((part) => !outside.includes(dirname(part))),
    path: IN_EVERY_SANDBOX.test(program) ? [] : [dirname(program)],
  };
}

/** A checkout may be a stranger's pull request, whose links would choose what is mounted. */
function isInCheckout(folder: string, env: NodeJS.ProcessEnv): boolean {
  const checkouts = [env.GITHUB_WORKSPACE, checkoutRoot(process.cwd())].flatMap(
    (root) => (root && realPath(root)) || [],
  );
  for (let at = folder; at !== dirname(at); at = dirname(at)) {
    if (checkouts.some((checkout) => isWithin(realPath(at) ?? at, checkout))) return true;
  }
  return false;
}
