import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Link-local addresses are kept apart because a cloud's metadata service, and so its credentials, lives there. */
export type Scope = 'public' | 'private' | 'loopback' | 'link-local';

/** The first row that holds an address decides. */
const RANGES: [range: string, scope: Scope][] = [
  ['127.0.0.0/8', 'loopback'],
  ['0.0.0.0/8', 'loopback'], // Linux connects 0.0.0.0 to this machine
  ['169.254.0.0/16', 'link-local'],
  ['168.63.129.16/32', 'link-local'], // the host agent of Azure, where GitHub's runners are
  ['10.0.0.0/8', 'private'],
  ['172.16.0.0/12', 'private'],
  ['192.168.0.0/16', 'private'],
  ['100.64.0.0/10', 'private'], // carrier NAT and overlay networks
  ['192.0.0.0/24', 'private'], // protocol assignments
  ['224.0.0.0/3', 'private'], // multicast, reserved and broadcast
  ['0.0.0.0/0', 'public'],
  ['::/127', 'loopback'],
  ['fe80::/10', 'link-local'],
  ['2001::/32', 'private'], // Teredo, which hides an IPv4 address
  ['2000::/3', 'public'],
];

/** IPv6 prefixes that lead to an IPv4 address, and the byte at which that address starts. */
const CARRIERS: [range: string, byte: number][] = [
  ['::ffff:0:0/96', 12], // IPv4-mapped
  ['64:ff9b::/96', 12], // NAT64
  ['2002::/16', 2], // 6to4
];

/** Text that is not an address in its usual spelling is never public, nor is an address outside every range above. */
export function scopeOf(address: string): Scope {
  const start = CARRIERS.find(([range]) => inRange(address, range))?.[1];
  const plain = start === undefined ? address : bytesOf(address).splice(start, 4).join('.');
  return RANGES.find(([range]) => inRange(plain, range))?.[1] ?? 'private';
}

/** `range` is in CIDR form. */
export function inRange(address: string, range: string): boolean {
  if (!isIP(address) || !ipaddr.isValidCIDR(range)) return false;
  const [network, bits] = ipaddr.parseCIDR(range);
  const parsed = ipaddr.fromByteArray(bytesOf(address));
  return parsed.kind() === network.kind() && parsed.match(network, bits);
}

export function bytesOf(address: string): number[] {
  // The URL parser writes `::1.2.3.4` in hexadecimal. Left dotted, ipaddr.js would read it as `::ffff:1.2.3.4`.
  const isV6 = isIP(address) === 6;
  return ipaddr
    .parse(isV6 ? new URL(`http://[${address.replace(/%.*/, '')}]`).hostname.slice(1, -1) : address)
    .toByteArray();
}
