import { ask, unreadable } from '../ask';
import { passwordsFor } from '../passwords';
import type { Configuration, Registry } from '../../bridge/registries/types';
import { bare, folderUrl } from '../../bridge/registries/urls';

type Variables = Record<'GOPROXY' | 'GOSUMDB' | 'GONOSUMDB', string>;

export async function readRegistries(env: NodeJS.ProcessEnv): Promise<Configuration> {
  const answer = await ask('go', ['env', '-json', 'GOPROXY', 'GOSUMDB', 'GONOSUMDB'], { ...env, GOTOOLCHAIN: 'local' });
  if (answer.failed) throw unreadable('Go', 'go env GOPROXY');
  const { GOPROXY, GOSUMDB, GONOSUMDB } = JSON.parse(answer.stdout) as Variables;
  const configured: URL[] = [];
  const registries: Registry[] = [];

  // Go sends nothing for a loopback address to a proxy, so each registry gets a name that only the bridge knows.
  const renamed = (text: string): string => {
    const url = folderUrl(/^(off|direct)$|^file:|^\/|:\/\//.test(text) ? text : `https://${text}`);
    if (!url) return text;
    const seenAs = new URL(`https://go-${registries.length + 1}.invalid/`);
    configured.push(url);
    registries.push({ url: bare(url), seenAs });
    return seenAs.origin;
  };
  const proxies = GOPROXY.replace(/[^,|\s]+/g, renamed);
  // NAME[+KEY] [URL]. Go knows the key of its own database, and asks for that one by its bare name.
  const [database = 'off', address] = GOSUMDB.split(/\s+/);
  const own = folderUrl(`https://${database.split('+')[0]}`);
  if (database !== 'off' && !address && own) registries.push({ url: own });

  return {
    registries,
    env: { GOPROXY: proxies, GOSUMDB: address ? `${database} ${renamed(address)}` : database, GONOSUMDB },
    authorization: passwordsFor(configured, env),
  };
}
