import { posix } from 'node:path';
import { parse, stringify } from 'smol-toml';
import * as z from 'zod';
import { orNothing } from '../../receipt/error';

const text = z.string().regex(/^[^\0]*$/);

const dependencySchema = z.object({
  name: text,
  rename: text.nullish(),
  req: text,
  source: text.nullish(),
  registry: text.nullish(),
  path: text.optional(),
  kind: text.nullish(),
  target: text.nullish(),
  optional: z.boolean(),
  features: z.array(text),
  uses_default_features: z.boolean(),
});

const packageSchema = z.object({
  name: text.max(200),
  version: text,
  edition: z.string().regex(/^\d{4}$/),
  manifest_path: text,
  targets: z.array(z.object({ name: text, kind: z.array(text) })),
  dependencies: z.array(dependencySchema),
});

export const metadataSchema = z.object({
  packages: z.array(packageSchema),
  workspace_root: text,
  target_directory: text,
});

const patchSchema = z.record(z.string(), z.record(z.string(), z.looseObject({ path: text.optional() })));

export type Metadata = z.infer<typeof metadataSchema>;
export type Named = (crate: string, isMember: boolean) => boolean;
type Package = z.infer<typeof packageSchema>;
type Dependency = z.infer<typeof dependencySchema>;
type Fields = Record<string, string | boolean | string[] | undefined>;

const OLDEST_EDITION = 2021;
const LIBRARY_KINDS = ['lib', 'rlib', 'proc-macro'];

/** The package in the project's folder, or every member when that folder is only a workspace. */
export function ownPackages({ packages }: Metadata, root: string): Package[] {
  const own = packages.filter((row) => posix.dirname(row.manifest_path) === root);
  return own.length > 0 ? own : packages;
}

/** A Cargo.toml that depends on the project by path, on what that always builds, and on its crates that are `named`. */
export function snippetManifest(
  metadata: Metadata,
  root: string,
  workspaceToml: string,
  named: Named,
): { text: string; edition: string } {
  const own = ownPackages(metadata, root);
  const members = metadata.packages.filter((row) => {
    const library = row.targets.find(({ kind }) => kind.some((one) => LIBRARY_KINDS.includes(one)));
    return library && (named(library.name, true) || (own.length === 1 && own.includes(row)));
  });
  const dependencies = members
    .flatMap((row) => row.dependencies)
    .filter((row) => isAlwaysBuilt(row) || (row.kind !== 'build' && named(row.rename ?? row.name, false)));

  const table = new Map<string, Fields>();
  for (const row of dependencies) table.set(row.rename ?? row.name, fieldsOf(row, table.get(row.rename ?? row.name)));
  for (const row of members) table.set(row.name, { path: posix.dirname(row.manifest_path) });
  const edition = String(Math.max(OLDEST_EDITION, ...own.map((row) => Number(row.edition))));
  const manifest = {
    package: { name: 'snippet', version: '0.0.0', edition },
    workspace: {},
    dependencies: Object.fromEntries(table),
    patch: patchesIn(workspaceToml, metadata.workspace_root),
  };
  return { text: stringify(manifest), edition };
}

function isAlwaysBuilt({ kind, optional, target }: Dependency): boolean {
  return !kind && !optional && !target;
}

/** A crate may be both a dependency and, with more features, a dev-dependency. */
function fieldsOf(row: Dependency, earlier: Fields = {}): Fields {
  const [, git, query] = /^git\+([^?#]+)(?:\?([^#]*))?/.exec(row.source ?? '') ?? [];
  return {
    package: row.rename ? row.name : undefined,
    version: row.path || git ? undefined : row.req,
    path: row.path,
    git,
    ...Object.fromEntries(new URLSearchParams(query)),
    'registry-index': row.registry ?? undefined,
    features: [...row.features, ...(Array.isArray(earlier.features) ? earlier.features : [])],
    'default-features': row.uses_default_features || earlier['default-features'] === true,
  };
}

/** Cargo heeds only the top manifest's `[patch]` tables, and its metadata leaves them out. */
function patchesIn(toml: string, root: string): object | undefined {
  const patches = orNothing(() => patchSchema.parse(parse(toml).patch));
  for (const crate of Object.values(patches ?? {}).flatMap((registry) => Object.values(registry))) {
    crate.path &&= posix.resolve(root, crate.path);
  }
  return patches;
}
