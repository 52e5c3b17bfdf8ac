import { join } from 'node:path';
import { homeOf } from '../languages/find/files';
import { textIn } from '../bridge/upstream/certificates';
import { basicAuthorization } from '../bridge/headers';

/** As pip and Go find a password: in a configured URL of the same origin, or else in `.netrc`. */
export function passwordsFor(configured: URL[], env: NodeJS.ProcessEnv): (url: URL) => string | undefined {
  const logins = parseNetrc(textIn(env.NETRC || join(homeOf(env), '.netrc')));
  return (url) => {
    const nearest = [
      ...configured.filter(({ origin, pathname }) => origin === url.origin && url.pathname.startsWith(pathname)),
      ...configured.filter(({ origin }) => origin === url.origin),
    ];
    const login = logins.get(url.host) ?? logins.get(url.hostname);
    return nearest.map(basicAuthorization).find(Boolean) ?? (login && basic(login));
  };
}

export function basic(login: string): string {
  return `Basic ${Buffer.from(login).toString('base64')}`;
}

/** `login:password` by machine. */
function parseNetrc(text: string): Map<string, string> {
  const entries = text.replace(/^\s*#.*/gm, '').split(/(?:^|\s)(?=machine\s|default\s)/);
  const field = (entry: string, name: string): string => {
    const [, inQuotes, plain] = new RegExp(String.raw`(?:^|\s)${name}\s+(?:"([^"]*)"|(\S+))`).exec(entry) ?? [];
    return inQuotes ?? plain ?? '';
  };
  return new Map(
    entries.map((entry) => [field(entry, 'machine'), `${field(entry, 'login')}:${field(entry, 'password')}`]),
  );
}
