/** One entry of `network`. With no port it opens every port. */
interface HostRule {
  /** As a URL spells it: lower case, an IPv4 address in dotted decimal, an IPv6 address in brackets. */
  host: string;
  port?: number;
  /** `*.host` opens the names beneath the host, and not the host itself. */
  wildcard: boolean;
}

/** The URL parser gives one spelling to each address, so `0x7f.1` and `2130706433` are both 127.0.0.1. */
export function parseRule(entry: string): HostRule | undefined {
  const [, star, name, port] = /^(\*\.)?([\w.-]+|\[[\da-f:.]+\])(?::(\d{1,5}))?$/i.exec(entry) ?? [];
  if (!name || !URL.canParse(`http://${name}:${port ?? 80}`)) return undefined;
  return { host: hostOf(new URL(`http://${name}`)), port: port ? Number(port) : undefined, wildcard: Boolean(star) };
}

/** Whether `allowed` opens all that `wanted` does. Both are entries of `network`. */
export function covers(allowed: string[], wanted: string): boolean {
  const want = parseRule(wanted);
  return allowed.map(parseRule).some((rule) => {
    if (!rule || !want || (rule.port !== undefined && rule.port !== want.port)) return false;
    return rule.host === want.host
      ? rule.wildcard === want.wildcard
      : rule.wildcard && want.host.endsWith(`.${rule.host}`);
  });
}

export function hostOf(url: URL): string {
  return url.hostname.replace(/\.$/, '');
}

export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}

export function authorityOf(url: URL): string {
  return `${hostOf(url)}:${portOf(url)}`;
}

export function withoutBrackets(host: string): string {
  return host.replace(/^\[|\]$/g, '');
}
