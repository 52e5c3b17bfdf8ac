import { certificatesIn, textIn } from '../../bridge/upstream/certificates';
import { basicAuthorization, percentDecoded } from '../../bridge/headers';
import { ask, unreadable } from '../ask';
import { basic } from '../passwords';
import type { Configuration } from '../../bridge/registries/types';
import type { Choices } from '../types';
import { bare, fileNameIn, folderUrl, linksOf } from '../../bridge/registries/urls';

const NPMRC = '/sandbox/npmrc';
const PAGE = /^(@[^/]+(\/|%2f))?[^/]+$/i;
/** What a token could read about its account. Installing needs none of it. */
const ACCOUNT = /\/-\/+(whoami|user|org|team|npm\/+v1\/+(user|tokens|hooks))\b/i;

interface Packument {
  name?: string;
  versions?: Record<string, { dist?: { tarball?: unknown } } | null>;
}

export async function readRegistries(env: NodeJS.ProcessEnv, { npmVersions }: Choices): Promise<Configuration> {
  const answer = await ask('npm', ['config', 'list', '--json', '--global', '--no-update-notifier'], env);
  const config = (answer.failed ? {} : JSON.parse(answer.stdout)) as Record<string, unknown>;
  const text = (key: string): string | undefined => (typeof config[key] === 'string' ? config[key] : undefined);
  // npm hides tokens and passwords from its own listing, so they are read from the files that it names.
  const written = new Map([
    ...[text('globalconfig'), text('userconfig')].flatMap((path) => parseNpmrc(textIn(path), env)),
    ...Object.entries(env).flatMap(fromVariable),
  ]);
  const keys = [...new Set(['registry', ...written.keys()])].filter((key) => /^(@[^:]+:)?registry$/.test(key));
  const urls = keys.flatMap((key) => {
    const url = folderUrl(written.get(key) ?? text(key));
    return url ? [{ key, url }] : [];
  });
  const [main] = urls;
  if (answer.failed || main?.key !== 'registry') throw unreadable('npm', 'npm config list');

  return {
    registries: urls.map(({ url }) => ({ url: bare(url) })),
    env: {
      npm_config_registry: bare(main.url).href,
      npm_config_globalconfig: NPMRC,
      pnpm_config_registry: bare(main.url).href,
      COREPACK_NPM_REGISTRY: bare(main.url).href.replace(/\/$/, ''),
      npm_config_audit: 'false', // an audit is a POST
      npm_config_fund: 'false',
      npm_config_update_notifier: 'false',
      npm_config_fetch_retry_mintimeout: '1000',
      npm_config_fetch_retry_maxtimeout: '5000',
    },
    files: { [NPMRC]: urls.map(({ key, url }) => `${key}=${bare(url).href}\n`).join('') },
    trust: {
      certificates: [...certificatesIn(text('cafile')), ...[config.ca].flat().filter((pem) => typeof pem === 'string')],
      unverifiedAt: () => config['strict-ssl'] === false,
    },
    proxy: folderUrl(written.get('https-proxy') ?? written.get('proxy'))?.href,
    authorization(url) {
      if (ACCOUNT.test(percentDecoded(url.pathname))) return undefined;
      const own = urls.find((entry) => url.href.startsWith(bare(entry.url).href));
      return tokenFor(url, written) ?? (own && basicAuthorization(own.url));
    },
    pages: { is: (path) => PAGE.test(path), read: (page, url) => readPackument(page, url, npmVersions), naming },
  };
}

function parseNpmrc(text: string, env: NodeJS.ProcessEnv): [string, string][] {
  const expanded = (part = ''): string =>
    part
      .replace(/^(["'])(.*)\1$|\s*(?<!\\)[;#].*/, '$2')
      .replace(/\$\{([^}?]+)\??\}/g, (_, name: string) => env[name] ?? '');
  const lines = [...text.matchAll(/^[ \t]*([^\s;#=]+)[ \t]*=[ \t]*(.*?)[ \t]*$/gm)];
  return lines.map(([, key, value]) => [expanded(key), expanded(value)]);
}

function fromVariable([name, value]: [string, string | undefined]): [string, string][] {
  const key = /^npm_config_(.+)/i.exec(name)?.[1];
  if (!key || !value) return [];
  return [[key.startsWith('//') ? key : key.replace(/(?!^)_/g, '-').toLowerCase(), value]];
}

/** npm keys its tokens by `//host/path/`, and takes the longest one that a URL starts with. */
function tokenFor(url: URL, written: Map<string, string>): string | undefined {
  const place = `//${url.host}${url.pathname}`;
  const scopes = [...written.keys()]
    .map((key) => key.slice(0, key.lastIndexOf(':')))
    .filter((scope) => scope.startsWith(`//${url.host}`) && `${place}/`.startsWith(scope.replace(/\/?$/, '/')));
  for (const scope of scopes.sort((a, b) => b.length - a.length)) {
    const [token, auth, user, password] = ['_authToken', '_auth', 'username', '_password'].map((key) =>
      written.get(`${scope}:${key}`),
    );
    if (token) return `Bearer ${token}`;
    if (auth) return `Basic ${auth}`;
    if (user && password) return basic(`${user}:${Buffer.from(password, 'base64').toString()}`);
  }
  return undefined;
}

function readPackument(text: string, url: URL, offered: Choices['npmVersions']): { files: URL[]; text: string } {
  const packument = JSON.parse(text) as Packument;
  const versions = Object.entries(packument.versions ?? {});
  const tarballs = versions.map(([, version]) => version?.dist?.tarball);
  const files = linksOf(tarballs, url).filter(({ pathname }) => !pathname.endsWith('/'));
  const only = offered?.get(packument.name ?? '');
  if (!only) return { files, text };
  const kept = versions.filter(([version]) => only.includes(version));
  return { files, text: JSON.stringify({ ...packument, versions: Object.fromEntries(kept) }) };
}

/** A tarball is called NAME-VERSION.tgz, with its scope somewhere before it. */
function naming(file: URL): string[] {
  const path = percentDecoded(file.pathname);
  const name = /^([\w.-]+?)-\d+\.\d+\.\d.*\.tgz$/.exec(fileNameIn(path))?.[1];
  const scope = /\/(@[\w.-]+)\//.exec(path)?.[1];
  return name ? [scope ? `${scope}%2f${name}` : name] : [];
}
