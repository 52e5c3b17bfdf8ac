import { SETUP_HOME } from '../paths';
import type { Ecosystem } from '../types';
import { setupStep } from '../workflow-step';
import { beforeSetup, GOPATH, link } from './link';
import { readRegistries } from './registry';

export const go: Ecosystem = {
  languages: ['go'],
  command: 'go',
  manifests: ['go.mod'],
  isIn: (paths) => paths.includes('go.mod'),
  path: () => [`${GOPATH}/bin`],
  setupEnv: { GOPATH, GOMODCACHE: `${GOPATH}/pkg/mod`, GOCACHE: `${SETUP_HOME}/.cache/go-build`, GOTOOLCHAIN: 'local' },
  registry: { name: 'go', read: readRegistries },
  // A go.mod may ask for a Go newer than the image's, and the sandbox downloads none.
  fit: (own) =>
    own('go.mod')
      ? { tool: 'go', setup: 'go mod download', step: setupStep('go', 'stable', 'cache: false') }
      : undefined,
  beforeSetup,
  link,
};
