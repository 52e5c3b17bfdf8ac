import { NoticeError, quoted } from '../receipt/error';
import type { CredentialUse, Request } from '../receipt/schema/request';
import { nearest } from '../settings/nearest';
import type { Options } from '../settings/options';
import type { Settings } from '../settings/settings';

/** What `--net` and `--use` open. A credential's URL and secret stay in the settings. */
export function resolveAccess(
  { net, credentials }: Pick<Options, 'net' | 'credentials'>,
  settings: Settings,
): Pick<Request, 'network' | 'credentials'> {
  if (net && settings.network.length === 0) {
    throw new NoticeError(
      'bad-option',
      '`--net` opens the hosts that the settings list under `network`, and they list none. Add the hosts there.',
    );
  }
  return { network: net && settings.network, credentials: credentials?.map((name) => credentialUse(name, settings)) };
}

function credentialUse(typed: string, settings: Settings): CredentialUse {
  const names = Object.keys(settings.credentials);
  const name = names.find((known) => known === typed) ?? nearest(typed, names, 0);
  const credential = name === undefined ? undefined : settings.credentials[name];
  if (name === undefined || !credential) {
    const known = names.length > 0 ? `Use ${names.map(quoted).join(' or ')}, or add it` : 'Add it';
    throw new NoticeError(
      'bad-option',
      `There is no credential ${quoted(typed)}. ${known} under \`credentials\` in the settings.`,
    );
  }
  const { urlEnv, keyEnv, maxRequests, maxUsd } = credential;
  return { name, urlEnv, keyEnv, maxRequests, maxUsd };
}
