import { SETUP_HOME } from '../paths';
import type { Ecosystem } from '../types';
import { detect, fit, isIn, MANIFESTS } from './detect';
import { beforeSetup, GOPATH, link } from './link';
import { readRegistries } from './registry';
import { plan } from './setup';

export const go: Ecosystem = {
  languages: ['go'],
  command: 'go',
  manifests: MANIFESTS,
  isIn,
  path: () => [`${GOPATH}/bin`],
  setupEnv: { GOPATH, GOMODCACHE: `${GOPATH}/pkg/mod`, GOCACHE: `${SETUP_HOME}/.cache/go-build`, GOTOOLCHAIN: 'local' },
  registry: { name: 'go', read: readRegistries },
  detect,
  fit,
  plan,
  beforeSetup,
  link,
};
