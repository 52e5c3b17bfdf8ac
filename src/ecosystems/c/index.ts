import type { Ecosystem } from '../types';
import { detect, fit, isIn } from './detect';
import { link } from './link';
import { plan } from './setup';

/** C and C++. */
export const c: Ecosystem = {
  languages: ['cpp', 'c'],
  command: 'g++',
  manifests: ['CMakeLists.txt'],
  isIn,
  onlyAutomatic: true,
  detect,
  fit,
  plan,
  link,
};
