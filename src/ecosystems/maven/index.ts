import type { Ecosystem } from '../types';
import { detect, fit } from './detect';
import { isBuilt, link } from './link';
import { readRegistries } from './registry';
import { plan } from './setup';

export const maven: Ecosystem = {
  languages: ['java'],
  command: 'java',
  manifests: ['pom.xml'],
  isIn: (paths) => paths.includes('pom.xml'),
  registry: { name: 'maven', read: readRegistries },
  onlyAutomatic: true,
  detect,
  fit,
  plan,
  isBuilt,
  link,
};
