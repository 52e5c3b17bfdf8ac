import { quote } from 'shlex';
import { BUILD_SCRIPTS, type Package, PUBLISH_SCRIPTS } from './manifest';

/** The day on which npm 7, the first to install peer dependencies, became the default. */
const PEERS_SINCE = '2021-02-02';
/** By the major version of its lock file. pnpm before 7 cannot fetch on Node 20. */
const PNPM_VERSIONS: Record<string, string> = { 5: '7', 6: '8' };
const NPM_INSTALL = '--ignore-scripts --loglevel=error --cache=/tmp/npm';

const CHECKING_TOOL =
  /^(?:@|babel-|ts-)?(jest|karma|mocha|jasmine|nyc|codecov|coveralls|eslint|semantic-release|cypress|puppeteer|playwright)\b/;

export const LOCK_FILES = ['pnpm-lock.yaml', 'yarn.lock', 'package-lock.json', 'npm-shrinkwrap.json'];

interface Wanted {
  /** Development dependencies too. */
  all: boolean;
  /** The names of the workspace's packages that are needed, where that is not the root. */
  members: string[];
}

/** Installing runs no script, since the project's own scripts read its code. `rebuild` runs them afterwards. */
interface Manager {
  /** Comes first in both stages. */
  environment?: string;
  install(wanted: Wanted): string[];
  rebuild: string;
  run: string;
}

/** The one that `packageManager` names or, failing that, whose lock file is there. */
export async function managerOf(root: Package): Promise<Manager> {
  const { folder } = root;
  const [, named, version] = /^(npm|pnpm|yarn)@(\d+\.\d+\.\d+(?:-[\w.]+)?)/.exec(root.packageManager ?? '') ?? [];
  const name = named ?? LOCK_FILES.find((file) => folder.has(file))?.replace(/[.-].*/, '');
  if (name === 'pnpm') return pnpm(version, await folder.read('pnpm-lock.yaml'));
  if (name !== 'yarn') return npm(root);
  const lock = await folder.read('yarn.lock');
  if (version ? !version.startsWith('1.') : /^__metadata:/m.test(lock)) return berry(version, lock);
  return lock ? yarn() : npm(root);
}

/** `--force` accepts the conflicts between peers that the npm of the commit's day passed over. */
function npm(root: Package): Manager {
  const { folder } = root;
  const locked = (options: string): string[] => [`npm ci ${options} || npm install --no-save ${options}`];
  const peers = folder.asOf < PEERS_SINCE ? '--legacy-peer-deps' : '--force';
  const dated = `npm install ${NPM_INSTALL} ${peers} --no-package-lock --before=${folder.asOf}`;
  return {
    install({ all }) {
      if (folder.has('package-lock.json') || folder.has('npm-shrinkwrap.json')) {
        return locked(`${NPM_INSTALL} --force${all ? '' : ' --omit=dev'}`);
      }
      // With no lock file, npm looks up even the development dependencies that it is told to omit.
      const omitted = all ? unusedByBuild(root).map((name) => quote(`devDependencies[${name}]`)) : ['devDependencies'];
      if (omitted.length === 0) return [dated];
      return restoring('package.json', [`npm pkg delete ${omitted.join(' ')}`, `${dated}${all ? '' : ' --omit=dev'}`]);
    },
    rebuild: 'npm rebuild',
    run: 'npm run',
  };
}

/** Resolving these takes most of an install's time. One stays if a script for building or another dependency names it. */
function unusedByBuild({ scripts, devDependencies }: Package): string[] {
  const names = Object.keys(devDependencies);
  const reached = new Set(
    [...BUILD_SCRIPTS, ...PUBLISH_SCRIPTS].flatMap((name) => [name, `pre${name}`, `post${name}`]),
  );
  const commands = new Map(Object.entries(scripts));
  for (const name of reached) for (const word of commands.get(name)?.match(/[\w:.-]+/g) ?? []) reached.add(word);
  const others = names.filter((name) => !CHECKING_TOOL.test(name) && !name.startsWith('@types/'));
  const kept = [...reached, ...others].join(' ');
  return names.filter((name) => {
    const tool = CHECKING_TOOL.exec(name)?.[1];
    return tool !== undefined && !kept.includes(tool);
  });
}

function pnpm(version: string | undefined, lock: string): Manager {
  const usual = PNPM_VERSIONS[/^lockfileVersion: '?(\d+)/m.exec(lock)?.[1] ?? ''] ?? '10';
  // Early releases of 7 and 8 cannot fetch on Node 20 either.
  const wanted = version?.replace(/^[1-7]\..*/, '7').replace(/^8\..*/, '8') ?? usual;
  return {
    install: ({ all, members }) => [
      `npm install ${NPM_INSTALL} --global pnpm@${wanted}`,
      [
        'pnpm install --ignore-scripts --no-frozen-lockfile --reporter=append-only',
        ...(all ? [] : ['--prod']),
        ...(members.length > 0 ? ['--filter=.'] : []),
        ...members.map((name) => quote(`--filter=${name}...`)),
      ].join(' '),
    ],
    rebuild: 'pnpm rebuild --recursive',
    run: 'pnpm run',
  };
}

/** Its lock file names the public registry's host in every entry, whichever registry this machine uses. */
function yarn(): Manager {
  const options = '--pure-lockfile --ignore-scripts --ignore-engines --non-interactive --cache-folder=/tmp/yarn';
  return {
    environment: 'export YARN_IGNORE_ENGINES=true',
    install: ({ all }) => [
      `npm install ${NPM_INSTALL} --global yarn@1`,
      ...restoring('yarn.lock', [
        String.raw`sed -Ei "s#^(  resolved \"?)https?://registry\.[a-z]+\.(com|org)/#\1$npm_config_registry#" yarn.lock`,
        `yarn install ${options} --registry="$npm_config_registry"${all ? '' : ' --production'}`,
      ]),
    ],
    rebuild: 'npm rebuild',
    run: 'npm run',
  };
}

/** A release that the project commits takes over from the one that is installed. Snippets need a `node_modules`. */
function berry(version: string | undefined, lock: string): Manager {
  const mayBeYarn2 = /^__metadata:\n {2}version: [1-4]$/m.test(lock);
  const settings = [
    'NODE_LINKER=node-modules ENABLE_TELEMETRY=0 ENABLE_IMMUTABLE_INSTALLS=0 GLOBAL_FOLDER=/tmp/yarn',
    'NPM_REGISTRY_SERVER="$npm_config_registry" HTTP_PROXY="$HTTP_PROXY" HTTPS_PROXY="$HTTPS_PROXY"',
    "UNSAFE_HTTP_WHITELIST='*'",
  ];
  return {
    environment: `export ${settings.join(' ').replace(/\b[A-Z_]+=/g, 'YARN_$&')}`,
    install: () => [
      `npm install ${NPM_INSTALL} --global @yarnpkg/cli-dist@${version ?? '4'}`,
      `yarn install --mode=skip-build${mayBeYarn2 ? ' || yarn install --skip-builds' : ''}`,
    ],
    // The list of what is installed is not among the folders that commits share.
    rebuild: 'yarn install',
    run: 'yarn run',
  };
}

function restoring(file: string, commands: string[]): string[] {
  return [`cp ${file} /tmp/${file}`, ...commands, `cp /tmp/${file} ${file}`];
}
