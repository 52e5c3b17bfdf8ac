import { describe, expect, test } from 'vitest';
import { scopeOf } from '../../src/bridge/hosts/addresses';
import { BRIDGE_ORIGIN } from '../../src/bridge/environment';
import { climbs } from '../../src/bridge/headers';
import { covers, parseRule } from '../../src/bridge/hosts/rules';
import { proxyChooser } from '../../src/bridge/upstream/host-proxy';
import { BRIDGE_PORT } from '../../src/sandbox/paths';

test('the bridge and the sandbox agree on the port', () => {
  expect(Number(new URL(BRIDGE_ORIGIN).port)).toBe(BRIDGE_PORT);
});

describe('addresses', () => {
  test.each(
    Object.entries({
      public: '1.2.3.4 172.15.255.255 172.32.0.0 100.128.0.0 2600::1 ::ffff:1.2.3.4 64:ff9b::102:304 2002:102:304::1',
      loopback:
        '127.0.0.1 127.255.0.9 0.0.0.0 ::1 :: ::ffff:127.0.0.1 ::ffff:7f00:1 0:0:0:0:0:FFFF:7F00:1 64:ff9b::7f00:1',
      'link-local': '169.254.0.1 168.63.129.16 fe80::1 fe80::1%eth0 ::ffff:169.254.0.1 64:ff9b::a9fe:1 2002:a9fe:1::',
      private:
        '10.0.0.1 172.16.0.0 172.31.255.255 192.168.1.1 100.64.0.1 224.0.0.1 255.255.255.255 fc00::1 fd12::1 fec0::1 ' +
        'ff02::1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::102:304 2002:c0a8:101::1 2001:0:102:304::1 ::1.2.3.4',
    }),
  )('%s', (scope, addresses) => {
    expect(addresses.split(' ').filter((address) => scopeOf(address) !== scope)).toEqual([]);
  });

  test.each(['2130706433', '0x7f000001', '0177.0.0.1', '0x7f.1', '127.1', '127.0.0.1.'])('%s is loopback', (odd) => {
    expect(parseRule(odd).host).toBe('127.0.0.1');
    expect(scopeOf(odd)).not.toBe('public');
  });
});

test.each([
  ['example.test', 'EXAMPLE.test.:443', true],
  ['example.test', 'a.example.test', false],
  ['example.test', '*.example.test', false],
  ['example.test:443', 'example.test:443', true],
  ['example.test:443', 'example.test:80', false],
  ['example.test:443', 'example.test', false],
  ['*.example.test', 'a.b.example.test:8443', true],
  ['*.example.test', '*.a.example.test', true],
  ['*.example.test', '*.example.test', true],
  ['*.example.test', 'example.test', false],
  ['*.example.test', 'badexample.test', false],
  ['*.example.test', 'a.example.test.other.test', false],
  ['*.example.test', 'other.test/.example.test', false],
  ['*.example.test', 'other.test#.example.test', false],
  ['*.0.1', '127.0.0.1', false],
  ['[::1]:80', '[0:0::1]:80', true],
  ['127.0.0.1', 'localhost', false],
])('%s covers %s: %s', (allowed, wanted, expected) => {
  expect(covers([allowed], wanted)).toBe(expected);
});

test('a path that climbs is noticed in any spelling', () => {
  const climbing = [
    '/..',
    '/a/../../b',
    '/%2e%2E/b',
    '/..%2fb',
    '/%252e%252e/b',
    '/..\\b',
    '/..;x/b',
    '/..%00',
    '/..?a',
  ];
  expect(climbing.filter((path) => !climbs(path))).toEqual([]);
  expect(['/a..b', '/...', '/a?path=../b', '/models/a%2Fb', '/%zz'].filter(climbs)).toEqual([]);
});

describe("the host's proxy", () => {
  const chosen = (env, url) => proxyChooser(env)(new URL(url))?.host;

  test('goes by scheme, with or without one of its own', () => {
    const env = { HTTP_PROXY: 'plain.test:1', https_proxy: 'http://secure.test:2' };
    expect([chosen(env, 'http://a.test'), chosen(env, 'https://a.test')]).toEqual(['plain.test:1', 'secure.test:2']);
  });

  test.each([
    ['*', 'https://a.test', true],
    ['b.test, .a.test', 'https://x.a.test', true],
    ['a.test', 'https://xa.test', false],
    ['a.test:8443', 'https://a.test', false],
    ['10.0.0.0/8', 'https://10.1.2.3', true],
    ['::1', 'https://[::1]', true],
  ])('NO_PROXY=%s excepts %s: %s', (NO_PROXY, url, excepted) => {
    expect(chosen({ HTTPS_PROXY: 'proxy.test', NO_PROXY }, url)).toBe(excepted ? undefined : 'proxy.test');
  });

  test('is refused without its password when it is no HTTP proxy', () => {
    expect(() => proxyChooser({ HTTPS_PROXY: 'socks5://u:hidden@proxy.test' })).toThrow(
      /^`HTTPS_PROXY` is not(?!.*hidden)/,
    );
  });
});
