import { go } from './go';
import { node } from './node';
import { python } from './python';
import { rust } from './rust';
import type { Ecosystem } from './types';

/** In the order of their folders on PATH: the virtualenv comes first. */
export const ECOSYSTEMS: readonly Ecosystem[] = [python, node, go, rust];
