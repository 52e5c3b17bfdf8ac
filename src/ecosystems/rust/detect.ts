import * as z from 'zod';
import { type Folder, isOfLibrary } from '../folder';
import type { Fit, Match } from '../types';

const named = z
  .object({
    name: z
      .string()
      .regex(/^[\w-]+$/)
      .optional(),
  })
  .optional();
const namesSchema = z.object({ lib: named, package: named });

export function detect(project: Folder): Match | undefined {
  return project.has('Cargo.toml') ? 'package' : undefined;
}

/** In a workspace with no package of its own, the library with the shortest path is most often the main one. */
export async function fit(project: Folder): Promise<Fit> {
  const libraries = project.paths.filter((path) => /(^|\/)src\/lib\.rs$/.test(path) && isOfLibrary(path));
  const [shortest = 'src/lib.rs'] = libraries.sort((a, b) => a.length - b.length);
  const manifest = await project.readToml(shortest.replace(/src\/lib\.rs$/, 'Cargo.toml'), namesSchema);
  const crate = manifest?.lib?.name ?? (libraries.length > 0 ? manifest?.package?.name : undefined);
  return { prelude: crate && `use ${crate.replaceAll('-', '_')}::*;` };
}
