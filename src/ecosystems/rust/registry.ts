import { join } from 'node:path';
import { parse } from 'smol-toml';
import { homeOf } from '../../languages/find/files';
import { certificatesIn, textIn } from '../../bridge/upstream/certificates';
import { ask, inEmptyProject, unreadable } from '../ask';
import type { Configuration, Registry } from '../../bridge/registries/types';
import { bare, folderUrl, linksOf } from '../../bridge/registries/urls';

/** Cargo's own name for the source that it uses unless told otherwise. */
const DEFAULT_SOURCE = 'crates-io';
const MAX_REPLACEMENTS = 10;
const PROBE =
  '[package]\nname = "probe"\nversion = "0.0.0"\n[lib]\npath = "none.rs"\n[dependencies]\nany = "1"\n[workspace]\n';

interface Config {
  source?: Record<string, { 'replace-with'?: string; registry?: string }>;
  registries?: Record<string, { index?: string; token?: string }>;
  http?: { proxy?: string; cainfo?: string };
}

export async function readRegistries(env: NodeJS.ProcessEnv): Promise<Configuration> {
  const home = env.CARGO_HOME || join(homeOf(env), '.cargo');
  const [config, credentials] = [readToml(join(home, 'config')), readToml(join(home, 'credentials'))];
  const setting = (name: string, key: 'index' | 'token'): string | undefined =>
    env[variableFor(name, key)] ?? credentials.registries?.[name]?.[key] ?? config.registries?.[name]?.[key];
  const sparse = (name: string): URL | undefined =>
    folderUrl(/^sparse\+(.*)/.exec(config.source?.[name]?.registry ?? setting(name, 'index') ?? '')?.[1]);

  let source = DEFAULT_SOURCE;
  for (let hop = 0; hop < MAX_REPLACEMENTS; hop++) source = config.source?.[source]?.['replace-with'] ?? source;
  // Cargo keys its downloads by the registry that it believes it used, and a snippet builds offline with no
  // configuration. So the sandbox's cargo keeps its default, and the bridge leads that to the replacement.
  const seenAs = await defaultIndex(env);
  const main = source === DEFAULT_SOURCE ? seenAs : sparse(source);
  if (!main) throw unreadable('cargo (only `sparse+` indexes can)', 'cargo fetch');

  const fromVariables = Object.keys(env).flatMap((name) => /^CARGO_REGISTRIES_(\w+)_INDEX$/.exec(name)?.[1] ?? []);
  const others = [...Object.keys(config.registries ?? {}), ...fromVariables].flatMap((name) => {
    const url = sparse(name);
    return url ? [{ name, url: bare(url) }] : [];
  });
  const registries: (Registry & { name: string })[] = [{ name: source, url: bare(main), seenAs }, ...others];

  return {
    registries,
    env: Object.fromEntries(others.map(({ name, url }) => [variableFor(name, 'index'), `sparse+${url.href}`])),
    trust: { certificates: certificatesIn(env.CARGO_HTTP_CAINFO ?? config.http?.cainfo) },
    proxy: env.CARGO_HTTP_PROXY ?? config.http?.proxy,
    authorization(url) {
      const sameOrigin = registries.filter((registry) => registry.url.origin === url.origin);
      const nearest = sameOrigin.find((registry) => url.href.startsWith(registry.url.href)) ?? sameOrigin[0];
      return nearest && setting(nearest.name, 'token');
    },
    pages: { is: (path) => path === 'config.json', read: readIndexConfig, naming: () => ['config.json'] },
  };
}

function variableFor(registry: string, key: string): string {
  return `CARGO_REGISTRIES_${registry}_${key}`.replaceAll('-', '_').toUpperCase();
}

function readToml(path: string): Config {
  try {
    return parse(textIn(path) || textIn(`${path}.toml`));
  } catch {
    throw unreadable('cargo', 'cargo fetch');
  }
}

/** No stable command prints it. Offline and with an empty home, cargo logs the folder in which it would keep it. */
async function defaultIndex(env: NodeJS.ProcessEnv): Promise<URL> {
  const { stderr } = await inEmptyProject({ 'Cargo.toml': PROBE }, (folder) =>
    ask('cargo', ['generate-lockfile', '--offline', '--manifest-path', join(folder, 'Cargo.toml')], {
      ...env,
      CARGO_HOME: folder,
      CARGO_LOG: 'cargo::sources::registry=trace',
      CARGO_REGISTRIES_CRATES_IO_PROTOCOL: 'sparse',
    }),
  );
  const url = folderUrl(`https://${/\/registry\/index\/([\w.-]+)-[\da-f]{16}\b/.exec(stderr)?.[1] ?? ''}`);
  if (!url) throw unreadable('cargo', 'cargo fetch');
  return url;
}

/** Drops `auth-required`, since the bridge adds the token and the sandbox's cargo has none. */
function readIndexConfig(text: string, url: URL): { files: URL[]; text: string } {
  const { dl } = JSON.parse(text) as { dl: string };
  const folder = dl.includes('{') ? dl.replace(/[^/]*\{.*/, '') : dl.replace(/\/?$/, '/');
  return { files: linksOf([folder], url), text: JSON.stringify({ dl }) };
}
