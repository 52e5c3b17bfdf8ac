import type { Bridge } from '../../bridge/bridge';
import { bridgeFor } from '../../bridge/request';
import { quoted } from '../../receipt/error';
import { resolveAccess } from '../../resolve/access';
import type { ParsedWords } from '../../settings/flags';
import { toOptions } from '../../settings/options';
import type { Settings } from '../../settings/settings';
import { askForAccess } from '../context';
import { warn } from '../print';

/** The bridge for `--net` and `--use`. With no receipt to say what it refused, closing it does. */
export async function openExecBridge(
  parsed: ParsedWords,
  settings: Settings,
): Promise<Omit<Bridge, 'close'> & { close(): Promise<void> }> {
  const access = resolveAccess(toOptions(parsed), settings);
  if (!parsed.flags.has('dry-run')) await askForAccess(access, parsed, settings);
  const bridge = await bridgeFor(access, settings, process.env);
  const close = async (): Promise<void> => {
    const { network, spending = [] } = await bridge.close();
    if (network?.blocked.length) {
      warn(
        `Blocked: ${network.blocked.map(quoted).join(', ')}. To allow a host, add it to \`network\` in the settings.`,
      );
    }
    for (const { credential, refused } of spending.filter((use) => use.refused > 0)) {
      warn(`Requests with ${quoted(credential)} that were refused: ${refused}. Its caps are in the settings.`);
    }
  };
  return { ...bridge, close };
}
