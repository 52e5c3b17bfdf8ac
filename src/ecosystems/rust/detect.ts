import { type Folder, isOfLibrary } from '../folder';
import type { Fit, Match } from '../types';

export function detect(project: Folder): Match | undefined {
  return project.has('Cargo.toml') ? 'package' : undefined;
}

/** In a workspace with no package of its own, the library with the shortest path is most often the main one. */
export async function fit(project: Folder): Promise<Fit> {
  const libraries = project.paths.filter((path) => /(^|\/)src\/lib\.rs$/.test(path) && isOfLibrary(path));
  const [shortest = 'src/lib.rs'] = libraries.sort((a, b) => a.length - b.length);
  const tables = (await project.read(shortest.replace(/src\/lib\.rs$/, 'Cargo.toml'))).split(/^(?=\[)/m);
  const nameIn = (title: string): string | undefined =>
    /^name *= *"([\w-]+)"/m.exec(tables.find((table) => table.startsWith(title)) ?? '')?.[1];
  const crate = nameIn('[lib]') ?? (libraries.length > 0 ? nameIn('[package]') : undefined);
  return { prelude: crate && `use ${crate.replaceAll('-', '_')}::*;` };
}
