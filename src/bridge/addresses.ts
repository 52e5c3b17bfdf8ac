import { BlockList, isIPv4, isIPv6 } from 'node:net';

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

/** What is no address in its usual spelling, or lies in no range above, is never public. */
export function scopeOf(address: string): Scope {
  // `carriedIPv4` would say the same, but Node takes milliseconds to compile its pattern for IPv6.
  const plain = isIPv4(address) ? address : (carriedIPv4(address) ?? address);
  return RANGES.find(([range]) => inRange(plain, range))?.[1] ?? 'private';
}

/** `range` is in CIDR form. */
export function inRange(address: string, range: string): boolean {
  const [network = '', bits] = range.split('/');
  const family = isIPv4(network) ? 'ipv4' : 'ipv6';
  const isFamily = family === 'ipv4' ? isIPv4 : isIPv6;
  if (!isFamily(network) || !isFamily(address) || !(Number(bits) <= (family === 'ipv4' ? 32 : 128))) return false;
  const list = new BlockList();
  list.addSubnet(network, Number(bits), family);
  return list.check(withoutZone(address), family);
}

function carriedIPv4(address: string): string | undefined {
  const start = CARRIERS.find(([range]) => inRange(address, range))?.[1];
  return start === undefined
    ? undefined
    : bytesOf(address)
        .slice(start, start + 4)
        .join('.');
}

export function bytesOf(address: string): number[] {
  if (isIPv4(address)) return address.split('.').map(Number);
  const [head = [], tail = []] = new URL(`http://[${withoutZone(address)}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((part) => (part ? part.split(':').map((group) => parseInt(group, 16)) : []));
  const groups = [...head, ...Array<number>(8 - head.length - tail.length).fill(0), ...tail];
  return groups.flatMap((group) => [group >> 8, group & 0xff]);
}

function withoutZone(address: string): string {
  return address.replace(/%.*/, '');
}
