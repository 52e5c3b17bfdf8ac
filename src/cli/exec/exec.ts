import { NoticeError } from '../../receipt/error';
import { exitStatus } from '../../receipt/exit';
import type { Limits } from '../../receipt/schema/request';
import { openSandboxes } from '../../sandbox/open';
import type { Exit, Sandboxes, WorkspaceSpec } from '../../sandbox/types';
import { lastValue, type ParsedWords } from '../../settings/flags';
import { DEFAULT_LIMITS, LIMITS } from '../../settings/limits';
import { loadSettings } from '../../settings/load';
import { limitOptions } from '../../settings/options';
import { consentFrom } from '../consent';
import { Streams } from './streams';
import { toolchainsFor } from './toolchains';

const FILE_FLAGS = ['in', 'mount', 'out', 'keep'];

/** The plain case loads as little as it can: each option brings its own part of the bundle. */
export async function main(parsed: ParsedWords): Promise<number> {
  const { flags, rest: command } = parsed;
  if (!command[0]) throw new NoticeError('bad-option', '`exec` needs a command, as in `echo-sandbox exec python3 -V`.');
  const settings = await loadSettings(lastValue(parsed, 'config'));
  const limits: Limits = { ...settings.limits, timeoutMs: Infinity, outputBytes: Infinity, ...limitOptions(parsed) };
  const usesBridge = flags.has('net') || flags.has('use');
  const usesFiles = FILE_FLAGS.some((name) => flags.has(name));
  const files = usesFiles ? await (await import('./files')).filesFor(parsed, usesBridge) : undefined;
  const passesEnv = flags.has('env') || process.env.ECHO_SANDBOX_EXTRA_ENV;
  const passed = passesEnv ? await (await import('./env')).passedEnvironment(parsed) : {};
  const toolchains = await toolchainsFor(command);
  const bridge = usesBridge ? await (await import('./bridge')).openExecBridge(parsed, settings) : undefined;

  const place: WorkspaceSpec = { diskBytes: limits.diskBytes, keptIn: files?.keptIn };
  const spec = {
    command,
    limits,
    path: toolchains.path,
    env: { ...toolchains.env, ...passed, ...bridge?.env },
    mounts: [...toolchains.mounts, ...(bridge?.mounts ?? []), ...(files?.mounts ?? [])],
    bridgeSocket: bridge?.socket,
  };
  let sandboxes: Sandboxes | undefined;
  try {
    sandboxes = await openSandboxes({
      requireCgroup: false,
      consent: consentFrom(parsed),
      warn: (message) => void warn(message),
      touchesOwnFiles: flags.has('mount') || flags.has('keep'),
    });
    if (flags.has('dry-run')) return await (await import('./dry-run')).printDryRun(sandboxes, place, spec);
    const workspace = await sandboxes.open(place);
    await files?.copyIn(workspace);
    const streams = new Streams();
    const exit = await workspace.run(await streams.attach(spec)).finally(async () => {
      // While we still catch the signals, so that Ctrl-C cannot stop it.
      const warnings = files?.disableNewRepositories() ?? [];
      streams.detach();
      for (const warning of warnings) await warn(warning);
    });
    if (streams.forcedStatus === undefined) await explainLimit(exit, limits);
    await files?.copyOut(workspace, streams.wasInterrupted || isSignalStatus(exit));
    return streams.forcedStatus ?? exitStatus(exit);
  } finally {
    await Promise.all([sandboxes?.close(), bridge?.close()]);
  }
}

/** A shell whose child a signal ended exits with 128 plus the signal's number. */
function isSignalStatus({ exitCode }: Exit): boolean {
  return exitCode !== null && exitCode > 128 && exitCode <= 128 + 64;
}

async function explainLimit({ status }: Exit, limits: Limits): Promise<void> {
  const row = LIMITS.find((limit) => limit.status === status);
  if (!row) return;
  const { name, key, unit } = row;
  const [now, more] = [unit.format(limits[key]), unit.format(Math.max(2 * limits[key], DEFAULT_LIMITS[key]))];
  await warn(`${status}: the command hit the ${name} limit of ${now}. Raise it, as in \`--${name} ${more}\`.`);
}

async function warn(message: string): Promise<void> {
  (await import('../print')).warn(message);
}
