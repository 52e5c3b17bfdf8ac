import { join } from 'node:path';
import { textIn } from '../../bridge/upstream/certificates';
import { BRIDGE_ORIGIN } from '../../bridge/environment';
import { basicAuthorization } from '../../bridge/headers';
import type { Configuration } from '../../bridge/registries/types';
import { bare, folderUrl } from '../../bridge/registries/urls';
import { homeOf } from '../../languages/find/files';
import { ask, inEmptyProject, unreadable } from '../ask';
import { basic } from '../passwords';
import { REPOSITORY } from './setup';

/** Maven reads its settings beneath Java's `user.home`. */
const HOME = '/sandbox/maven';
const PROBE =
  '<project><modelVersion>4.0.0</modelVersion><groupId>probe</groupId><artifactId>probe</artifactId>' +
  '<version>0</version><packaging>pom</packaging></project>';

/** Java ignores the variables that name a proxy and certificates, so the sandbox's Maven gets mirrors in plain HTTP. */
export async function readRegistries(env: NodeJS.ProcessEnv): Promise<Configuration> {
  const path = join(homeOf(env), '.m2/settings.xml');
  const settings = textIn(path);
  const repositories = await repositoriesOf(settings ? ['--settings', path] : [], env);
  const registries = repositories.map((one, index) => ({
    ...one,
    seenAs: new URL(`http://maven-${index + 1}.invalid/`),
  }));
  return {
    registries: registries.map(({ url, seenAs }) => ({ url: bare(url), seenAs })),
    env: { MAVEN_OPTS: `-Duser.home=${HOME}` },
    files: { [`${HOME}/.m2/settings.xml`]: settingsFor(registries.map(({ seenAs }) => seenAs)) },
    authorization(url) {
      const own = repositories.find((one) => url.href.startsWith(bare(one.url).href));
      return own && (loginFor(own.id, settings, env) ?? basicAuthorization(own.url));
    },
  };
}

/** Offline, and for an empty project, Maven logs its repositories with their mirrors applied. The default is last. */
async function repositoriesOf(options: string[], env: NodeJS.ProcessEnv): Promise<{ id: string; url: URL }[]> {
  // Maven takes options and plugins from the nearest `.mvn`, which must not be someone else's.
  const { stdout } = await inEmptyProject({ 'pom.xml': PROBE, '.mvn/empty': '' }, (folder) => {
    const probing = ['-B', '-X', '--offline', `-Dmaven.repo.local=${folder}`, '--file', join(folder, 'pom.xml')];
    return ask('mvn', [...options, ...probing, 'validate'], env);
  });
  const listed = /Repositories \(dependencies\): \[(.*)\]/.exec(stdout)?.[1] ?? '';
  const repositories = [...listed.matchAll(/([^\s,]+) \(([^\s,]+),[^)]*\)/g)].flatMap(([whole, id = '', address]) => {
    const url = folderUrl(address);
    return url && !whole.endsWith('blocked)') ? [{ id, url }] : [];
  });
  if (repositories.length === 0) throw unreadable('Maven', 'mvn help:effective-settings');
  return repositories;
}

function loginFor(id: string, settings: string, env: NodeJS.ProcessEnv): string | undefined {
  const field = (server: string, name: string): string =>
    (new RegExp(`<${name}>([^<]*)<`).exec(server)?.[1] ?? '')
      .trim()
      .replace(/&(amp|lt|gt);/g, (_, entity: 'amp' | 'lt' | 'gt') => ({ amp: '&', lt: '<', gt: '>' })[entity])
      .replace(/\$\{env\.(\w+)\}/g, (_, variable: string) => env[variable] ?? '');
  const servers = settings.replace(/<!--[^]*?-->/g, '').match(/<server>[^]*?<\/server>/g);
  const server = servers?.find((one) => field(one, 'id') === id);
  return server && basic(`${field(server, 'username')}:${field(server, 'password')}`);
}

/** The last one stands for the default repository, and for any that the project names. */
function settingsFor(urls: URL[]): string {
  const { hostname, port } = new URL(BRIDGE_ORIGIN);
  const entry = (tag: string, { host, href }: URL, more = ''): string =>
    `<${tag}><id>${host}</id><url>${href}</url>${more}</${tag}>`;
  const mirrors = urls.map((url) =>
    entry('mirror', url, `<mirrorOf>${url === urls.at(-1) ? '*' : url.host}</mirrorOf>`),
  );
  const others = (tag: string): string =>
    urls
      .slice(0, -1)
      .map((url) => entry(tag, url))
      .join('');
  return `<settings>
  <localRepository>${REPOSITORY}</localRepository>
  <proxies><proxy><protocol>http</protocol><host>${hostname}</host><port>${port}</port></proxy></proxies>
  <mirrors>${mirrors.join('')}</mirrors>
  <profiles><profile>
    <id>bridge</id>
    <repositories>${others('repository')}</repositories>
    <pluginRepositories>${others('pluginRepository')}</pluginRepositories>
  </profile></profiles>
  <activeProfiles><activeProfile>bridge</activeProfile></activeProfiles>
</settings>
`;
}
