import { SETUP_HOME, SHARE, TREE } from '../paths';
import type { Ecosystem } from '../types';
import { detect, fit, isIn } from './detect';
import { link } from './link';
import { readRegistries } from './registry';
import { isBuilt, plan } from './setup';

export const node: Ecosystem = {
  languages: ['javascript', 'typescript'],
  command: 'node',
  manifests: ['package.json'],
  isIn,
  path: (root) => [`${SHARE}/node/bin`, `${root}/node_modules/.bin`, `${TREE}/node_modules/.bin`],
  setupEnv: {
    // So that `npm install -g` and `npm link` have somewhere to write.
    npm_config_prefix: `${SETUP_HOME}/.local`,
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_update_notifier: 'false',
  },
  registry: { name: 'npm', read: readRegistries },
  detect,
  fit,
  plan,
  isBuilt,
  link,
};
