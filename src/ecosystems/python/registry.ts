import { NoticeError } from '../../receipt/error';
import { certificatesIn } from '../../bridge/upstream/certificates';
import { authorityOf, covers } from '../../bridge/hosts/rules';
import { ask, unreadable } from '../ask';
import LOAD_PIP from './scripts/load-pip.py';
import { passwordsFor } from '../passwords';
import PIP_OPTIONS from './scripts/pip-options.py';
import { readSimplePage } from './simple-page';
import type { Configuration } from '../../bridge/registries/types';
import type { Choices } from '../types';
import { bare, fileNameIn, folderUrl } from '../../bridge/registries/urls';
import { Wheelhouse } from './wheelhouse';

interface Options {
  indexes: string[];
  links: string[];
  cert: string | null;
  trusted: string[];
  proxy: string;
}

export async function readRegistries(env: NodeJS.ProcessEnv, { python = 'python3' }: Choices): Promise<Configuration> {
  // With -E, a PYTHONPATH that leads into a checkout loads nothing from it.
  const answer = await ask(python, ['-BE', '-c', LOAD_PIP + PIP_OPTIONS], env);
  if (/^ModuleNotFoundError: .*\bpip\b/m.test(answer.stderr)) {
    throw new NoticeError(
      'missing-toolchain',
      'This Python has neither pip nor ensurepip. On Debian and Ubuntu run `sudo apt-get install python3-pip ' +
        'python3-venv`. In a workflow, add an `actions/setup-python` step before echo-sandbox.',
    );
  }
  if (answer.failed) throw unreadable('pip', 'python3 -m pip config debug');
  const options = JSON.parse(answer.stdout) as Options;
  const locations = [...options.indexes, ...options.links];
  const configured = options.indexes.flatMap((index) => folderUrl(index) ?? []);
  const registries = configured.map((url) => ({ url: bare(url) }));
  const inFolder = (location: string): string[] => [Wheelhouse.at(location)?.seenAs.href ?? []].flat();
  const [first, ...others] = options.indexes.flatMap((index) => {
    const url = folderUrl(index);
    return url ? bare(url).href : inFolder(index);
  });
  const links = options.links.flatMap(inFolder);
  if (!first && links.length === 0) throw unreadable('pip', 'python3 -m pip config debug');

  return {
    registries,
    suppliers: locations.flatMap((location) => Wheelhouse.at(location) ?? []),
    env: {
      ...(first ? { PIP_INDEX_URL: first, UV_DEFAULT_INDEX: first } : { PIP_NO_INDEX: '1' }),
      ...(others.length > 0 && { PIP_EXTRA_INDEX_URL: others.join(' '), UV_INDEX: others.join(' ') }),
      ...(links.length > 0 && { PIP_FIND_LINKS: links.join(' '), UV_FIND_LINKS: links.join(',') }),
      // Without this pip ignores an index in plain HTTP. Certificates are checked on the host either way.
      PIP_TRUSTED_HOST: configured.map(({ host }) => host).join(' '),
      PIP_DISABLE_PIP_VERSION_CHECK: '1',
      PIP_NO_INPUT: '1',
      PIP_RETRIES: '2',
    },
    trust: {
      certificates: certificatesIn(options.cert ?? undefined),
      unverifiedAt: (url) => covers(options.trusted, authorityOf(url)),
    },
    proxy: options.proxy || undefined,
    authorization: passwordsFor(configured, env),
    pages: { is: (path) => /^[^/]+\/(index\.html)?$|^[^/.]+$/.test(path), read: readSimplePage, naming },
  };
}

/** A wheel or a source archive is called NAME-VERSION…. */
function naming(file: URL): string[] {
  const name = /^([\w.-]+?)-\d.*\.(whl|zip|gz|metadata)$/.exec(fileNameIn(file.pathname))?.[1];
  return name ? [`${name.replace(/[-_.]+/g, '-').toLowerCase()}/`] : [];
}
