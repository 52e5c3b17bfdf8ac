import { NoticeError, quoted } from '../receipt/error';
import type { CredentialUse, Request } from '../receipt/schema/request';
import type { Exchange } from '../receipt/schema/tape';
import type { Settings } from '../settings/settings';
import { openBridge, type Bridge } from './bridge';
import type { CredentialSpec } from './credentials/credentials';
import { covers } from './hosts/rules';

/** The bridge for one run. A request only picks from the settings: no host, URL or secret comes from it. */
export async function bridgeFor(
  request: Pick<Request, 'network' | 'credentials'>,
  settings: Pick<Settings, 'network' | 'credentials'>,
  env: NodeJS.ProcessEnv,
  tape?: Exchange[],
): Promise<Bridge> {
  const { network: hosts = [], credentials: uses = [] } = request;
  const unlisted = hosts.find((host) => !covers(settings.network, host));
  if (unlisted !== undefined) {
    throw new NoticeError(
      'no-permission',
      `The host ${quoted(unlisted)} is not allowed here. To open it, add it to \`network\` in the settings.`,
    );
  }
  const credentials = tape ? uses : uses.map((use) => configured(use, settings.credentials));
  return openBridge({ hosts, credentials, tape, env });
}

function configured(use: CredentialUse, credentials: Settings['credentials']): CredentialSpec {
  const credential = Object.hasOwn(credentials, use.name) ? credentials[use.name] : undefined;
  if (!credential) {
    throw new NoticeError(
      'bad-option',
      `There is no credential named ${quoted(use.name)}. Add it to \`credentials\` in the settings.`,
    );
  }
  return {
    ...use,
    url: credential.url,
    secret: credential.secret,
    maxRequests: Math.min(use.maxRequests ?? Infinity, credential.maxRequests ?? Infinity),
    maxUsd: Math.min(use.maxUsd ?? Infinity, credential.maxUsd ?? Infinity),
  };
}
