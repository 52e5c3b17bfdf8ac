import { accessSync, constants, mkdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { NoticeError, orNothing, quoted, reasonOf } from '../../receipt/error';
import { cacheFolder } from '../../sandbox/cache';
import type { Mount, Workspace } from '../../sandbox/types';
import { gitPartOf, isGitFolder } from '../../sandbox/workspace/git-folder';
import { lastValue, type ParsedWords } from '../../settings/flags';
import { consentFrom } from '../consent';
import { warn } from '../print';
import { guardRepositories } from './repositories';
import { listOf, untrackedIn } from './untracked';

/** These would cover or undo the sandbox's own folders. */
const NOT_MOUNTABLE = /^\/($|(sandbox|proc|sys)($|\/)|(dev|etc|var)$|dev\/(?!shm\/))/;

interface Files {
  mounts: Mount[];
  keptIn?: string;
  copyIn(workspace: Workspace): Promise<void>;
  copyOut(workspace: Workspace, wasCut: boolean): Promise<void>;
  /** Gives a warning for each. */
  disableNewRepositories: () => string[];
}

/** What `--in`, `--mount`, `--keep` and `--out` ask for. Every path is checked before anything runs. */
export async function filesFor(parsed: ParsedWords, hasNetwork: boolean): Promise<Files> {
  const isDry = parsed.flags.has('dry-run');
  const inputs = inputsOf(parsed.flags.get('in') ?? []);
  const mounts = mountsOf(parsed.flags.get('mount') ?? []);
  const [kept, out] = [lastValue(parsed, 'keep'), lastValue(parsed, 'out')];
  const leftOut = hasNetwork ? await guardUntracked(parsed, inputs, mounts) : [];
  const keptIn = kept === undefined ? undefined : keptFolder(kept, isDry);
  if (out !== undefined) checkOutsideGit(out);
  if (out !== undefined && !isDry) usable('out', out, () => makeWritable(out));
  const repositories = guardRepositories(mounts);
  const startedAt = Date.now();
  return {
    mounts: [...repositories.mounts, ...mounts],
    keptIn,
    disableNewRepositories: repositories.disableNew,
    async copyIn(workspace) {
      for (const { source, path } of inputs) await workspace.copyIn(source, path, undefined, leftOut);
      if (out !== undefined) await workspace.mark();
    },
    async copyOut(workspace, wasCut) {
      if (out === undefined) return;
      const options = { toFolder: realpathSync(out), mostFiles: Infinity, wasCut, startedAt };
      const { skipped, setAsideIn } = await workspace.collect(options);
      for (const { path, reason } of skipped) warn(`${quoted(path)} was not copied out: ${reason}.`);
      if (setAsideIn) warn(`What was in the way is unchanged, and the run's versions are in \`${setAsideIn}\`.`);
    },
  };
}

/**
 * A file that git does not track may be a secret, which a command with a network could send out. So it is not copied
 * unless it is named, and a mount that shows it needs consent. Gives the paths to leave out.
 */
async function guardUntracked(parsed: ParsedWords, inputs: { source: string }[], mounts: Mount[]): Promise<string[]> {
  const named = new Set([...inputs, ...mounts].map(({ source }) => source));
  const unnamedIn = async (places: { source: string }[]): Promise<string[]> =>
    (await Promise.all(places.map(({ source }) => untrackedIn(source)))).flat().filter((path) => !named.has(path));
  const [leftOut, shown] = await Promise.all([unnamedIn(inputs), unnamedIn(mounts)]);
  if (shown.length > 0 && !parsed.flags.has('dry-run')) {
    const concern = `The command has a network, and \`--mount\` shows it what git does not track: ${listOf(shown)}.`;
    await consentFrom(parsed)(`${concern} \`--in\` would leave that out. Mount it anyway?`);
  }
  if (leftOut.length > 0) {
    const advice = 'To bring one in, `git add` it or name it with `--in`.';
    warn(`The command has a network, so what git does not track is left out: ${listOf(leftOut)}. ${advice}`);
  }
  return leftOut;
}

function checkOutsideGit(out: string): void {
  for (let folder = resolve(out); folder !== '/'; folder = dirname(folder)) {
    const real = orNothing(() => realpathSync(folder)) ?? folder;
    if (gitPartOf(real) || isGitFolder(real)) {
      const fault = `\`--out\` ${quoted(out)} is in git's own folder, where a file could run as a hook`;
      throw new NoticeError('bad-option', `${fault}. Name another folder.`);
    }
  }
}

/** As with `cp -r`, a path keeps its last name, and `.` or `folder/.` means what is in the folder. */
function inputsOf(typed: string[]): { source: string; path: string }[] {
  const inputs = [...new Set(typed)].map((text) => ({
    source: usable('in', text, () => readable(text)),
    path: /(^|\/)\.\/?$/.test(text) ? '.' : basename(resolve(text)),
  }));
  const clash = inputs.find(({ path }, at) => path !== '.' && inputs.findIndex((other) => other.path === path) < at);
  if (!clash) return inputs;
  throw new NoticeError(
    'bad-option',
    `Two \`--in\` paths are both named ${quoted(clash.path)}. Copy their folders in.`,
  );
}

function mountsOf(typed: string[]): Mount[] {
  const mounts = typed.map((text) => {
    const [, path = '', mode] = /^(.*?)(?::(rw|ro))?$/is.exec(text) ?? [];
    const source = usable('mount', path, () => readable(path));
    return { source, target: resolve(path), writable: mode?.toLowerCase() === 'rw', asOwner: true };
  });
  for (const { source, target } of mounts) {
    // Bubblewrap before 0.12 follows links as it makes a mount point, and a program may have left one there.
    const isBehindLink = source !== target && mounts.some((other) => target.startsWith(`${other.target}/`));
    if (NOT_MOUNTABLE.test(source) || NOT_MOUNTABLE.test(target) || isBehindLink) {
      const fault = isBehindLink ? 'is a link within another mount' : "would cover a folder of the sandbox's own";
      throw new NoticeError(
        'bad-option',
        `\`--mount\` ${quoted(target)} ${fault}. Mount another path, or use \`--in\`.`,
      );
    }
  }
  return mounts;
}

function keptFolder(name: string, isDry: boolean): string {
  if (!/^\w[\w.-]{0,63}$/.test(name)) {
    throw new NoticeError(
      'bad-option',
      `\`--keep\` cannot be ${quoted(name)}. Give a name of up to 64 letters, digits, dots and dashes, such as \`demo\`.`,
    );
  }
  const folder = join(realpathSync(cacheFolder('kept')), name);
  if (!isDry) mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

function readable(path: string): string {
  accessSync(path, constants.R_OK);
  return realpathSync(path);
}

function makeWritable(folder: string): void {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
}

function usable<T>(flag: string, path: string, check: () => T): T {
  try {
    return check();
  } catch (cause) {
    const fault = `\`--${flag}\` cannot use ${quoted(path)}: ${reasonOf(cause)}`;
    throw new NoticeError('bad-input', `${fault}. Check the path.`, { cause });
  }
}
