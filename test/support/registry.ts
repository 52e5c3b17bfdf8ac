import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { tarball, zip } from './archives';
import { folderWith } from './cli';
import { loopbackCertificate, serve } from './server';

/**
 * A loopback registry for npm, pip, Go and cargo, until the test ends. `env` is the environment of a user who has
 * configured all four for it and for nothing else. `add` publishes more; `requests` is what the registry was asked.
 *
 *   npm:   [{ name, version, files: { 'index.js': '…' }, ...more of package.json }]
 *   pip:   [{ name, version, files: { 'module.py': '…' }, requires: ['other>=1'], sdist: false }]
 *   go:    [{ name: 'example.test/dep', version: 'v1.0.0', files: { 'dep.go': '…' } }]
 *   cargo: [{ name, version, files: { 'src/lib.rs': '…' } }]
 *
 * An npm or pip package may say when it was `published`.
 *
 * With `token` it answers 401 without it, with `tls` it speaks HTTPS, and with `fileHost` its files are on a second
 * server, `files`.
 */
export async function startRegistry({ token, tls, fileHost, ...packages } = {}) {
  const routes = new Map();
  const certificate = tls ? loopbackCertificate() : undefined;
  const answer = ({ url }, response) => {
    const [type, body] = routes.get(decodeURIComponent(url)) ?? [];
    response.writeHead(body === undefined ? 404 : 200, { 'content-type': type ?? 'text/plain' }).end(body);
  };
  const accepted = [`Bearer ${token}`, `Basic ${btoa(`user:${token}`)}`, token];
  const guarded = (request, response) =>
    !token || accepted.includes(request.headers.authorization)
      ? answer(request, response)
      : response.writeHead(401).end();
  const registry = await serve(guarded, { tls: certificate });
  const files = fileHost ? await serve(answer, { tls: certificate }) : registry;

  const site = {
    page: (path, type, body) => routes.set(path, [type, body]),
    file: (path, bytes) => routes.set(path, ['application/octet-stream', bytes]) && files.url + path,
  };
  const published = { npm: [], pip: [], go: [], cargo: [] };
  const add = (more) => {
    for (const [tool, list] of Object.entries(more)) {
      published[tool].push(...list);
      for (const { name } of list) {
        const versions = published[tool].filter((one) => one.name === name);
        PUBLISH[tool](name, versions, site);
      }
    }
  };
  add(packages);
  const config = { dl: `${files.url}/crates`, 'auth-required': Boolean(token) };
  site.page('/cargo/config.json', 'application/json', JSON.stringify(config));
  return { ...registry, files, add, routes, env: userOf(registry, token, certificate) };
}

const digest = (algorithm, bytes, encoding = 'hex') => createHash(algorithm).update(bytes).digest(encoding);

const dateOf = ({ published = '2000' }) => new Date(published).toISOString();

const PUBLISH = {
  npm(name, all, site) {
    const versions = all.map(({ files = {}, ...fields }) => {
      const manifest = { ...fields, published: undefined };
      const bytes = tarball('package', { 'package.json': JSON.stringify(manifest), ...files });
      const url = site.file(`/npm/${name}/-/${name.replace(/.*\//, '')}-${manifest.version}.tgz`, bytes);
      const dist = { tarball: url, integrity: `sha512-${digest('sha512', bytes, 'base64')}` };
      return [manifest.version, { ...manifest, dist, hasInstallScript: Boolean(manifest.scripts) }];
    });
    const time = Object.fromEntries(all.flatMap((one) => (one.published ? [[one.version, dateOf(one)]] : [])));
    const packument = {
      name,
      time,
      'dist-tags': { latest: all.at(-1).version },
      versions: Object.fromEntries(versions),
    };
    site.page(`/npm/${name}`, 'application/json', JSON.stringify(packument));
  },

  pip(name, all, site) {
    const links = all.map(({ version, files = {}, requires = [], sdist, published }) => {
      const stem = `${name.replaceAll('-', '_')}-${version}`;
      const needs = requires.map((spec) => `Requires-Dist: ${spec}\n`).join('');
      const wheel = {
        [`${stem}.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n${needs}`,
        [`${stem}.dist-info/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
        [`${stem}.dist-info/RECORD`]: '',
        ...files,
      };
      const [file, bytes] = sdist ? [`${stem}.tar.gz`, tarball(stem, files)] : [`${stem}-py3-none-any.whl`, zip(wheel)];
      return `<a href="${site.file(`/packages/${file}`, bytes)}#sha256=${digest('sha256', bytes)}" data-upload-time="${dateOf({ published })}">${file}</a>`;
    });
    site.page(`/simple/${name}/`, 'text/html', `<!DOCTYPE html><html><body>${links.join('\n')}</body></html>`);
  },

  go(name, all, site) {
    site.page(`/go/${name}/@v/list`, 'text/plain', all.map(({ version }) => version).join('\n'));
    for (const { version, files } of all) {
      const module = { 'go.mod': `module ${name}\n\ngo 1.20\n`, ...files };
      const entries = Object.entries(module).map(([path, text]) => [`${name}@${version}/${path}`, text]);
      site.page(`/go/${name}/@v/${version}.info`, 'application/json', JSON.stringify({ Version: version }));
      site.page(`/go/${name}/@v/${version}.mod`, 'text/plain', module['go.mod']);
      site.file(`/go/${name}/@v/${version}.zip`, zip(Object.fromEntries(entries)));
    }
  },

  /** For names of four letters or more. */
  cargo(name, all, site) {
    const lines = all.map(({ version, files }) => {
      const manifest = `[package]\nname = "${name}"\nversion = "${version}"\nedition = "2021"\n`;
      const bytes = tarball(`${name}-${version}`, { 'Cargo.toml': manifest, ...files });
      site.file(`/crates/${name}/${version}/download`, bytes);
      return JSON.stringify({ name, vers: version, deps: [], features: {}, cksum: digest('sha256', bytes) });
    });
    site.page(`/cargo/${name.slice(0, 2)}/${name.slice(2, 4)}/${name}`, 'text/plain', lines.join('\n'));
  },
};

/** Every variable of this machine that could lead to another registry, or through a proxy, is unset. */
function userOf({ url, host }, token, certificate) {
  const withToken = token ? url.replace('//', `//user:${token}@`) : url;
  const folder = folderWith({
    npmrc: `registry=${url}/npm/\n${token ? `//${host}/npm/:_authToken=${token}\n` : ''}`,
    'config.toml': `[source.crates-io]\nreplace-with = "ours"\n[registries.ours]\nindex = "sparse+${url}/cargo/"\n`,
    'credentials.toml': token ? `[registries.ours]\ntoken = "${token}"\n` : '',
  });
  const others = Object.keys(process.env).filter((name) => /^(npm_config_|pip_|cargo_)|_proxy$/i.test(name));
  return {
    ...Object.fromEntries(others.map((name) => [name, undefined])),
    NPM_CONFIG_USERCONFIG: join(folder, 'npmrc'),
    NPM_CONFIG_GLOBALCONFIG: join(folder, 'none'),
    PIP_CONFIG_FILE: '/dev/null',
    PIP_INDEX_URL: `${withToken}/simple`,
    GOPROXY: `${withToken}/go`,
    GOSUMDB: 'off',
    CARGO_HOME: folder,
    RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup'),
    ...(certificate && { SSL_CERT_FILE: certificate.file }),
  };
}
