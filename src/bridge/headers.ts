import type { IncomingMessage } from 'node:http';

export type Header = [name: string, value: string];

/** These describe one connection, so a proxy never passes them on. */
const HOP_BY_HOP = [
  'connection',
  'expect',
  'host',
  'keep-alive',
  'proxy-authenticate',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
];

/** A message's end-to-end headers, in order, with their names in lower case. */
export function endToEnd(message: IncomingMessage, dropped?: RegExp): Header[] {
  return endToEndAsSpelled(message)
    .map(([name, value]): Header => [name.toLowerCase(), value])
    .filter(([name]) => !dropped?.test(name));
}

export function endToEndAsSpelled(message: IncomingMessage): Header[] {
  const named = (message.headers.connection ?? '').split(',').map((name) => name.trim().toLowerCase());
  // The length frames the body. Were `Connection` able to remove it, the body could pass for a second request.
  const hopByHop = new Set([...HOP_BY_HOP, ...named.filter((name) => name !== 'content-length')]);
  return message.rawHeaders
    .flatMap((name, index, raw): Header[] => (index % 2 ? [] : [[name, raw[index + 1] ?? '']]))
    .filter(([name]) => !hopByHop.has(name.toLowerCase()));
}

/** The `Authorization` value for the user name and password in a URL. */
export function basicAuthorization(url: URL): string | undefined {
  if (!url.username && !url.password) return undefined;
  return `Basic ${Buffer.from(percentDecoded(`${url.username}:${url.password}`), 'latin1').toString('base64')}`;
}

/** One character for each byte. Unlike decodeURIComponent, it takes any text. */
export function percentDecoded(text: string): string {
  return text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** Whether some server could read a path as going up a folder, however it decodes or splits it. */
export function climbs(target: string): boolean {
  const path = percentDecoded(percentDecoded(percentDecoded(target.replace(/\?.*/, ''))));
  return /(^|[/\\])\.\.($|[/\\;?#\0- ])/.test(path);
}
