import { NoticeError } from '../../receipt/error';
import { inRange } from '../hosts/addresses';
import { hostOf, parseRule, portOf, withoutBrackets } from '../hosts/rules';

/** Which of the host's own proxies, if any, a URL goes through. */
export function proxyChooser(env: NodeJS.ProcessEnv): (url: URL) => URL | undefined {
  const [http, https] = [proxyIn(env, 'http_proxy'), proxyIn(env, 'https_proxy')];
  const exceptions = (env.no_proxy || env.NO_PROXY || '').split(/[\s,]+/).filter(Boolean);
  return (url) => {
    if (exceptions.some((entry) => excepts(entry, url))) return undefined;
    return url.protocol === 'https:' ? https : http;
  };
}

function proxyIn(env: NodeJS.ProcessEnv, variable: string): URL | undefined {
  const name = [variable, variable.toUpperCase(), 'all_proxy', 'ALL_PROXY'].find((candidate) => env[candidate]);
  if (!name) return undefined;
  const value = env[name]?.trim() ?? '';
  const text = value.includes('://') ? value : `http://${value}`;
  if (/^https?:/i.test(text) && URL.canParse(text)) return new URL(text);
  // ALL_PROXY is often a SOCKS proxy, meant for the programs that speak it.
  if (/^all/i.test(name)) return undefined;
  throw new NoticeError('bad-input', `\`${name}\` is not the URL of an HTTP proxy. Correct it, or unset it.`);
}

/** One entry of NO_PROXY: `*`, a domain with what is beneath it, an address or a range. */
function excepts(entry: string, url: URL): boolean {
  const host = hostOf(url);
  if (entry === '*' || entry === withoutBrackets(host)) return true;
  if (/\/\d+$/.test(entry)) return inRange(withoutBrackets(host), entry);
  const rule = parseRule(entry.replace(/^\./, ''));
  if (!rule || (rule.port ?? portOf(url)) !== portOf(url)) return false;
  return host === rule.host || host.endsWith(`.${rule.host}`);
}
