import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import type { Tool } from '../types';
import { orNothing } from '../../receipt/error';
import { expand, isWithin, namesIn, realPath } from './files';
import { pastShim } from './shims';

type Wanted = Pick<Tool, 'commands' | 'where' | 'homes'>;

const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];

/** The real programs behind a tool's commands, in the order that a shell would try them. */
export function* programsOnPath(tool: Wanted, env: NodeJS.ProcessEnv): Generator<string> {
  for (const command of tool.commands) {
    for (const folder of searchPath(env)) {
      const program = realProgram(join(folder, command), tool, env);
      if (program) yield program;
    }
  }
  if (tool.commands.includes('node')) yield process.execPath;
}

/** Every version: on PATH under names such as python3.12 and gcc-13, in the tool cache, and from version managers. */
export function installedPrograms(tool: Wanted, env: NodeJS.ProcessEnv): string[] {
  const isVersioned = (name: string): boolean => tool.commands.includes(name.replace(/-?\d+(\.\d+)?$/, ''));
  const versioned = searchPath(env)
    .filter((folder) => !folder.endsWith('/shims'))
    .flatMap((folder) =>
      namesIn(folder)
        .filter(isVersioned)
        .map((name) => join(folder, name)),
    );
  const withCache = { RUNNER_TOOL_CACHE: env.AGENT_TOOLSDIRECTORY ?? '/opt/hostedtoolcache', ...env };
  const homed = (tool.homes ?? [])
    .flatMap((pattern) => expand(pattern, withCache))
    .flatMap((home) => tool.commands.map((command) => join(home, 'bin', command)).find(isExecutable) ?? []);
  const programs = [...homed, ...versioned].flatMap((path) => realProgram(path, tool, env) ?? []);
  return [...new Set([...programsOnPath(tool, env), ...programs])];
}

/** The folders of PATH in which a command may be looked up and started on the host. */
export function foldersFor(command: string, env: NodeJS.ProcessEnv): string[] {
  return ownPath(env).filter((folder) => !isInCheckout(join(folder, command), env));
}

function searchPath(env: NodeJS.ProcessEnv): string[] {
  return [...new Set([...ownPath(env), ...SYSTEM_PATH])];
}

/** `npm run` puts a project's own folders on PATH, and a relative entry means the folder that we stand in. */
function ownPath({ PATH = '' }: NodeJS.ProcessEnv): string[] {
  return PATH.split(':').filter((folder) => isAbsolute(folder) && !folder.includes('/node_modules'));
}

function realProgram(path: string, tool: Wanted, env: NodeJS.ProcessEnv): string | undefined {
  if (!isExecutable(path) || isInCheckout(path, env)) return undefined;
  const program = pastShim(path, tool.where, env);
  if (!program || !isExecutable(program) || isInCheckout(program, env)) return undefined;
  // A virtualenv is known by the place of its link, so that link must not be followed.
  if (existsSync(join(dirname(program), '../pyvenv.cfg'))) return program;
  // Bash acts as sh only under that name.
  return tool.commands[0] === 'sh' ? join(realPath(dirname(program)) ?? '', 'sh') : realPath(program);
}

/** A checkout may be a stranger's pull request, and we start what we find to ask its version. */
function isInCheckout(path: string, env: NodeJS.ProcessEnv): boolean {
  const checkout = env.GITHUB_WORKSPACE && realPath(env.GITHUB_WORKSPACE);
  const places = [realPath(path) ?? path, join(realPath(dirname(path)) ?? dirname(path), basename(path))];
  return places.some((place) => (checkout && isWithin(place, checkout)) || isCommitted(place, env));
}

/** A user's own virtualenv may lie in their checkout, but a branch can commit files over it or what it loads. */
function isCommitted(program: string, env: NodeJS.ProcessEnv): boolean {
  const top = checkoutAround(process.cwd());
  if (!top || !isWithin(program, top) || !existsSync(program)) return false;
  const prefix = dirname(dirname(program));
  const loaded = prefix !== top && isWithin(prefix, top) ? ['pyvenv.cfg', 'lib'].map((name) => join(prefix, name)) : [];
  const PATH = searchPath(env)
    .filter((folder) => !isWithin(realPath(folder) ?? folder, top))
    .join(':');
  const args = ['-c', 'core.fsmonitor=', '--literal-pathspecs', 'ls-files', '--', program, ...loaded];
  const { status, stdout } = spawnSync('git', args, { cwd: top, env: { ...env, PATH }, encoding: 'utf8' });
  return status !== 0 || stdout !== '';
}

function checkoutAround(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return folder === dirname(folder) ? undefined : checkoutAround(dirname(folder));
}

function isExecutable(path: string): boolean {
  const stats = orNothing(() => statSync(path, { throwIfNoEntry: false }));
  return !!stats?.isFile() && (stats.mode & 0o111) !== 0;
}
