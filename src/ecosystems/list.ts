import { c } from './c';
import type { Folder } from './folder';
import { go } from './go';
import { maven } from './maven';
import { node } from './node';
import { python } from './python';
import { rust } from './rust';
import { type Ecosystem, MATCHES } from './types';

/** In the order of their folders on PATH, where the virtualenv comes first. They are set up from last to first. */
export const ECOSYSTEMS: readonly Ecosystem[] = [python, node, go, rust, maven, c];

/** The ecosystems that a project most surely belongs to, in the order in which they are set up. */
export async function ecosystemsOf(project: Folder): Promise<Ecosystem[]> {
  const matches = await Promise.all(ECOSYSTEMS.map(async (row) => row.detect(project)));
  const best = MATCHES.find((match) => matches.includes(match));
  return ECOSYSTEMS.filter((_, index) => best && matches[index] === best).reverse();
}
