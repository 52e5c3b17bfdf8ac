import { isIP } from 'node:net';
import { scopeOf } from './hosts/addresses';
import { parseRule, withoutBrackets } from './hosts/rules';

/** The sandbox pipes this port of its own loopback to the bridge's socket. */
export const BRIDGE_ORIGIN = 'http://127.0.0.1:3128';
const CA_BUNDLE = '/sandbox/ca-bundle.pem';

const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy'];
const BUNDLE_VARIABLES = [
  'SSL_CERT_FILE', // OpenSSL, and so Python, Ruby and PHP; Go; uv
  'CURL_CA_BUNDLE',
  'REQUESTS_CA_BUNDLE',
  'PIP_CERT',
  'GIT_SSL_CAINFO',
  'NODE_EXTRA_CA_CERTS',
  'npm_config_cafile', // a global npmrc may name a file that the sandbox lacks
  'CARGO_HTTP_CAINFO',
];
const OWN_LOOPBACK = 'localhost,127.0.0.1,::1';

/** What sends a program's traffic for these hosts to the bridge. */
export function proxyEnvironment(hosts: string[]): Record<string, string> {
  return {
    ...Object.fromEntries(PROXY_VARIABLES.map((name) => [name, BRIDGE_ORIGIN])),
    ...Object.fromEntries(BUNDLE_VARIABLES.map((name) => [name, CA_BUNDLE])),
    // `localhost` means the sandbox itself, unless something on the host's loopback has been opened.
    ...(hosts.some(isLoopback) ? {} : { NO_PROXY: OWN_LOOPBACK, no_proxy: OWN_LOOPBACK }),
    NODE_USE_ENV_PROXY: '1',
  };
}

/** The file that those variables name. */
export function bundleOf(certificates: string[]): Record<string, string> {
  return { [CA_BUNDLE]: `${certificates.join('\n')}\n` };
}

function isLoopback(entry: string): boolean {
  const host = withoutBrackets(parseRule(entry)?.host ?? '');
  return isIP(host) ? scopeOf(host) === 'loopback' : /(^|\.)localhost$/.test(host);
}
