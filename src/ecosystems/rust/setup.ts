import type { Folder } from '../folder';
import { SETUP_HOME } from '../paths';
import type { Plan } from '../types';

export const CARGO_HOME = `${SETUP_HOME}/.cargo`;

/** Nothing is built here, since the snippet decides which crates it needs. Cargo cannot resolve as of a date. */
export function plan(project: Folder): Plan {
  const files = project.files.paths.filter((path) => /(^|\/)(Cargo\.(toml|lock)|\.cargo\/config(\.toml)?)$/.test(path));
  return {
    install: ['CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback cargo fetch'],
    build: [],
    shared: { files, folders: [CARGO_HOME] },
  };
}
