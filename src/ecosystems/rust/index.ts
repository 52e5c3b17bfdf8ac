import { SETUP_HOME } from '../paths';
import type { Ecosystem } from '../types';
import { link, outputFolders } from './link';
import { readRegistries } from './registry';

const CARGO_HOME = `${SETUP_HOME}/.cargo`;

export const rust: Ecosystem = {
  languages: ['rust'],
  command: 'cargo',
  manifests: ['Cargo.toml'],
  isIn: (paths) => paths.includes('Cargo.toml'),
  path: (root) => [`${CARGO_HOME}/bin`, ...outputFolders(`${root}/target`)],
  // Nothing is built twice, so the incremental cache would only take memory.
  setupEnv: { CARGO_HOME, CARGO_INCREMENTAL: '0' },
  registry: { name: 'cargo', read: readRegistries },
  fit: (own) => (own('Cargo.toml') ? { tool: 'cargo', setup: 'cargo fetch' } : undefined),
  link,
};
