import { VENV } from '../paths';
import type { Ecosystem } from '../types';
import { detect, fit, isIn } from './detect';
import { beforeSetup, link } from './link';
import { MANIFESTS } from './manifest';
import { readRegistries } from './registry';
import { plan } from './setup';

export const python: Ecosystem = {
  languages: ['python'],
  command: 'python3',
  manifests: MANIFESTS,
  isIn,
  path: () => [`${VENV}/bin`],
  setupEnv: { VIRTUAL_ENV: VENV, UV_PROJECT_ENVIRONMENT: VENV, PIP_DISABLE_PIP_VERSION_CHECK: '1' },
  registry: { name: 'pip', read: readRegistries },
  detect,
  fit,
  plan,
  beforeSetup,
  link,
};
