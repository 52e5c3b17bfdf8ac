import { accessSync, constants, mkdirSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { NoticeError, quoted } from '../../receipt/error';
import { cacheFolder } from '../../sandbox/cache';
import type { Mount, Workspace } from '../../sandbox/types';
import { lastValue, type ParsedWords } from '../../settings/flags';
import { warn } from '../print';

/** These would cover or undo the sandbox's own folders. */
const NOT_MOUNTABLE = /^\/($|(sandbox|proc|sys)($|\/)|(dev|etc|var)$|dev\/(?!shm\/))/;

interface Files {
  mounts: Mount[];
  keptIn?: string;
  copyIn(workspace: Workspace): Promise<void>;
  copyOut(workspace: Workspace): Promise<void>;
}

/** What `--in`, `--mount`, `--keep` and `--out` ask for. Every path is checked before anything runs. */
export function filesFor(parsed: ParsedWords): Files {
  const isDry = parsed.flags.has('dry-run');
  const inputs = inputsOf(parsed.flags.get('in') ?? []);
  const mounts = mountsOf(parsed.flags.get('mount') ?? []);
  const [kept, out] = [lastValue(parsed, 'keep'), lastValue(parsed, 'out')];
  const keptIn = kept === undefined ? undefined : keptFolder(kept, isDry);
  if (out !== undefined && !isDry) usable('out', out, () => makeWritable(out));
  return {
    mounts,
    keptIn,
    async copyIn(workspace) {
      for (const { source, path } of inputs) await workspace.copyIn(source, path);
      if (out !== undefined) await workspace.mark();
    },
    async copyOut(workspace) {
      if (out === undefined) return;
      const { skipped } = await workspace.collect({ toFolder: realpathSync(out) });
      for (const { path, reason } of skipped) warn(`${quoted(path)} was not copied out: ${reason}.`);
    },
  };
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
    const reason = /^\w+: ([^,]+)/.exec((cause as Error).message)?.[1] ?? 'it is not usable';
    throw new NoticeError('bad-input', `\`--${flag}\` cannot use ${quoted(path)}: ${reason}. Check the path.`, {
      cause,
    });
  }
}
