import type { Folder } from '../folder';
import type { Fit, Match } from '../types';

export function detect(project: Folder): Match | undefined {
  return project.has('Cargo.toml') ? 'package' : undefined;
}

export async function fit(project: Folder): Promise<Fit> {
  const tables = (await project.read('Cargo.toml')).split(/^(?=\[)/m);
  const nameIn = (title: string): string | undefined =>
    /^name *= *"([\w-]+)"/m.exec(tables.find((table) => table.startsWith(title)) ?? '')?.[1];
  const crate = nameIn('[lib]') ?? (project.has('src/lib.rs') ? nameIn('[package]') : undefined);
  return { prelude: crate && `use ${crate.replaceAll('-', '_')}::*;` };
}
