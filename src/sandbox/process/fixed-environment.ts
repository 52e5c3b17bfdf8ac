import { HOME } from '../paths';

/** The same in every sandbox. As root we use it on the host too, where Debian keeps this number unassigned. */
export const SANDBOX_ID = 65533;
export const SANDBOX_NAME = 'sandbox';

const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin', '/usr/local/sbin', '/usr/sbin', '/sbin'];

export function environment(added: Record<string, string>, path: string[], cwd: string): Record<string, string> {
  return {
    PATH: [...new Set([...path, ...SYSTEM_PATH])].join(':'),
    HOME,
    PWD: cwd,
    USER: SANDBOX_NAME,
    LOGNAME: SANDBOX_NAME,
    SHELL: '/bin/sh',
    TMPDIR: '/tmp',
    LANG: 'C.UTF-8',
    TZ: 'UTC',
    PYTHONHASHSEED: '0',
    ...added,
  };
}

/** Each resource's number, soft limit and hard limit. */
export const RLIMITS = [
  // Stack: recursion overflows at the same depth everywhere.
  [3, 8 * 2 ** 20, 2 ** 50],
  // Core files: one byte is too small for any, and also stops the kernel from starting the host's crash reporter.
  [4, 1, 1],
  // Open files.
  [7, 1024, 4096],
];

/** Written by us, so that nothing is learnt of the host's users, names or git settings. */
export function generatedEtc(uid: number, gid: number): Record<string, string> {
  return {
    passwd: lines(
      'root:x:0:0:root:/root:/usr/sbin/nologin',
      `${SANDBOX_NAME}:x:${uid}:${gid}:${SANDBOX_NAME}:${HOME}:/bin/sh`,
      'nobody:x:65534:65534:nobody:/nonexistent:/usr/sbin/nologin',
    ),
    group: lines('root:x:0:', `${SANDBOX_NAME}:x:${gid}:`, 'nogroup:x:65534:'),
    hostname: lines(SANDBOX_NAME),
    hosts: lines('127.0.0.1 localhost', `127.0.1.1 ${SANDBOX_NAME}`, '::1 ip6-localhost ip6-loopback'),
    'nsswitch.conf': lines('passwd: files', 'group: files', 'hosts: files'),
    timezone: lines('Etc/UTC'),
    gitconfig: lines(
      '[user]',
      `name = ${SANDBOX_NAME}`,
      `email = ${SANDBOX_NAME}@localhost`,
      '[safe]',
      'directory = *',
      '[init]',
      'defaultBranch = main',
    ),
  };
}

export const ETC_LINKS = {
  localtime: '/usr/share/zoneinfo/Etc/UTC',
  mtab: '/proc/self/mounts',
  // It leads nowhere, except while the witness holds the clock still.
  faketimerc: '/sandbox/lib/faketimerc',
};

/** The parts of the host's /etc that programs in /usr need. The rest can hold credentials. */
// prettier-ignore
export const HOST_ETC_PATHS = [
  // awk, cc, java and BLAS are links through here.
  'alternatives',
  // Where the loader finds libraries.
  'ld.so.cache',
  // Public tables.
  'os-release', 'debian_version', 'protocols', 'services', 'mime.types', 'locale.alias', 'terminfo', 'fonts',
  // Public certificates, without the private keys that lie beside them.
  'ssl/certs', 'ssl/openssl.cnf', 'pki/tls/certs', 'pki/ca-trust', 'ca-certificates', 'crypto-policies',
];

/** Distributions move parts of these runtimes into /etc. Python's is left out: Ubuntu hooks its crash reporter there. */
export const HOST_ETC = /^(java(-.*)?|php(\.d|\.ini)?|perl|matplotlibrc|R)$/;

/** Package managers keep their settings for the whole machine here, registry tokens included. They appear empty. */
export const HIDDEN_IN_USR = ['/usr', '/usr/local'].flatMap((prefix) =>
  ['etc/npmrc', 'etc/yarnrc', 'etc/pip.conf', 'pip.conf', 'cargo/credentials.toml'].map((name) => `${prefix}/${name}`),
);

function lines(...texts: string[]): string {
  return `${texts.join('\n')}\n`;
}
