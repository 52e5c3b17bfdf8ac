import type { ContextOptions } from '../flow/context';
import type { Consent } from '../sandbox/types';
import { lastValue, type ParsedWords } from '../settings/flags';
import { checkoutRoot, loadSettings } from '../settings/load';
import type { Settings } from '../settings/settings';
import type { Access } from './agreed-access';
import { consentFrom } from './consent';
import { progress, warn } from './print';
import { startActivity } from './progress-line';

export async function cliContextOptions(parsed: ParsedWords): Promise<ContextOptions> {
  const folder = checkoutRoot(process.cwd());
  const settings = await loadSettings(lastValue(parsed, 'config'));
  return {
    settings,
    repository: folder === undefined ? undefined : { folder, named: parsed.words },
    requireCgroup: false,
    consent: consentFrom(parsed),
    allowSetupHosts: (setupHosts, consent) => askForAccess({ setupHosts }, parsed, settings, consent),
    env: process.env,
    warn,
    progress,
    startActivity,
  };
}

/** Call it before the settings open a host or a credential. Naming a file with `--config` agrees to all that it says. */
export async function askForAccess(
  access: Access,
  parsed: ParsedWords,
  settings: Settings,
  consent: Consent = consentFrom(parsed),
): Promise<void> {
  if (
    lastValue(parsed, 'config') ||
    ![access.setupHosts, access.network, access.credentials].some((entries) => entries?.length)
  )
    return;
  await (await import('./agreed-access')).agreeToAccess(access, settings, consent);
}
