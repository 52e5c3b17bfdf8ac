import type { Ecosystem } from '../types';
import { detect, fit } from './detect';
import { link, outputFolders } from './link';
import { readRegistries } from './registry';
import { CARGO_HOME, plan } from './setup';

export const rust: Ecosystem = {
  languages: ['rust'],
  command: 'cargo',
  manifests: ['Cargo.toml'],
  isIn: (paths) => paths.includes('Cargo.toml'),
  path: (root) => [`${CARGO_HOME}/bin`, ...outputFolders(`${root}/target`)],
  // Nothing is built twice, so the incremental cache would only take memory.
  setupEnv: { CARGO_HOME, CARGO_INCREMENTAL: '0' },
  registry: { name: 'cargo', read: readRegistries },
  detect,
  fit,
  plan,
  link,
};
