import type { Build } from '../../languages/types';
import { sha256 } from '../../receipt/hash';
import { SHARE } from '../paths';
import { type Failed, isFailed, jsonOf, type SetupWorkspace } from '../workspace';
import buildScript from './build.sh';
import { type Metadata, metadataSchema, type Named, ownPackages, snippetManifest } from './manifest';
import type { Linked, Snippet, Use } from '../types';

const METADATA = ['cargo', 'metadata', '--offline', '--no-deps', '--format-version', '1'];
/** Macros such as clap's read these, which cargo would have set. */
const CARGO_VARIABLES = ['NAME=snippet', 'VERSION=0.0.0', 'AUTHORS=', 'DESCRIPTION='].map(
  (pair) => `CARGO_PKG_${pair}`,
);

export async function link(
  site: SetupWorkspace,
  snippet: Snippet,
  { imported, wantsCommands }: Use,
): Promise<Linked | Failed> {
  const metadata = jsonOf(await site.once({ command: METADATA }), metadataSchema);
  if (isFailed(metadata)) return metadata;
  const packages = ownPackages(metadata, site.tree.root);
  if (wantsCommands && packages.some(({ targets }) => targets.some(({ kind }) => kind.includes('bin')))) {
    const built = await site.once({ command: ['cargo', 'build', '--offline', '--bins'] });
    if (isFailed(built)) return built;
  }
  const build = imported ? await buildFor(site, metadata, snippet) : undefined;
  if (build && isFailed(build)) return build;
  return {
    names: packages.map(({ name }) => name),
    versions: packages.map(({ version }) => version),
    path: outputFolders(metadata.target_directory),
    builds: build && { rust: build },
  };
}

export function outputFolders(target: string): string[] {
  return [`${target}/release`, `${target}/debug`];
}

/** If an optional or dev-dependency does not build, it is left out. Then the snippet fails, and not the setup. */
async function buildFor(site: SetupWorkspace, metadata: Metadata, { text }: Snippet): Promise<Build | Failed> {
  const paths = new Set(text.match(/(?<=\b(?:use|crate) )\w+|(?<![\w:])\w+(?=::)/g));
  const isNamed = (crate: string): boolean => paths.has(crate.replaceAll('-', '_'));
  const build = await buildCrates(site, metadata, isNamed);
  return isFailed(build) ? buildCrates(site, metadata, (crate, isMember) => isMember && isNamed(crate)) : build;
}

/**
 * Cargo builds an empty program from the generated Cargo.toml, once. The snippet is then compiled with the crates
 * that cargo gave that program, so it needs no writable registry and never waits for a dependency to build again.
 */
async function buildCrates(site: SetupWorkspace, metadata: Metadata, named: Named): Promise<Build | Failed> {
  const workspace = await site.once({ command: ['cat', `${metadata.workspace_root}/Cargo.toml`] });
  if (isFailed(workspace)) return workspace;
  const { text, edition } = snippetManifest(metadata, site.tree.root, workspace.stdout, named);
  const folder = `${SHARE}/rust/${sha256(text).slice(0, 12)}`;
  const args = [folder, text, metadata.workspace_root, metadata.target_directory];
  const built = await site.script(['sh'], { path: 'build.sh', text: buildScript }, args);
  if (isFailed(built)) return built;
  const words = built.stdout.split('\0');
  const crates = words.flatMap((word, index) =>
    ['--extern', '-L'].includes(word) ? words.slice(index, index + 2) : [],
  );
  const rustc = ['env', `CARGO_MANIFEST_DIR=${folder}`, ...CARGO_VARIABLES, 'rustc', ...crates, '--crate-name', 'main'];
  return {
    files: [],
    compile: (file, binary, asked = edition) => [...rustc, '--edition', asked, '-o', binary, `./${file}`],
  };
}
