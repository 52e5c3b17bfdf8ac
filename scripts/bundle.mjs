// Builds dist/: readable CommonJS, which Node starts faster than ES modules, split so that a command loads only its part.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { assetText } from './assets.mjs';

const ENTRY_POINTS = {
  cli: 'src/cli/main.ts',
  action: 'src/action/main.ts',
  supervisor: 'src/sandbox/sudo/supervisor.ts',
};

/** Each file costs about a millisecond to load, so all that these modules import goes into one. The first one wins. */
const HOT_CHUNKS = {
  core: ['src/cli/dispatch.ts', 'src/cli/exec/exec.ts'],
  flow: ['src/cli/run.ts', 'src/sandbox/workspace/collect.ts'],
};

const textAssets = {
  name: 'text-assets',
  // With its own ending, a .cjs file would be taken for a module.
  resolveId: (name, importer) =>
    importer && name.endsWith('.cjs') && assetText(resolve(importer, '..', name))
      ? `${resolve(importer, '..', name)}.txt`
      : null,
  load: (id) => {
    const code = assetText(id.replace(/\.txt$/, ''));
    return code === undefined ? null : { code, moduleType: 'text' };
  },
};

rmSync('dist', { recursive: true, force: true });
const { output } = await build({
  input: ENTRY_POINTS,
  platform: 'node',
  resolve: { mainFields: ['module', 'main'], symlinks: false },
  transform: { target: 'node20' },
  plugins: [textAssets],
  preserveEntrySignatures: false,
  output: {
    dir: 'dist',
    format: 'cjs',
    strict: true,
    dynamicImportInCjs: false,
    minifyInternalExports: false,
    comments: false,
    chunkFileNames: chunkName,
    codeSplitting: {
      groups: Object.entries(HOT_CHUNKS).map(([name, roots], index) => ({
        name,
        priority: 2 - index,
        test: (id) => roots.some((root) => resolve(root) === id),
      })),
    },
  },
});
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/LICENSES.txt', bundledLicences(output.flatMap((chunk) => chunk.moduleIds ?? [])));

/** After the module that it ends with, as in witness-causes.js, so that a change to the source renames nothing. */
function chunkName({ name, moduleIds }) {
  const last = moduleIds.at(-1) ?? '';
  const own = /\/src\/(.*)\.ts$/.exec(last)?.[1];
  const library = packageFolder(last)?.replace(/.*node_modules\/@?/, 'lib/');
  return `${(name in HOT_CHUNKS ? name : (library ?? own ?? name)).replaceAll('/', '-')}.js`;
}

function packageFolder(id) {
  return /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0];
}

function bundledLicences(ids) {
  const folders = new Set(ids.map(packageFolder).filter(Boolean));
  return [...folders]
    .sort()
    .map(licenceOf)
    .join(`\n${'-'.repeat(80)}\n\n`);
}

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim() : '';
  return `${name} ${version} (${license})\n\n${text}\n`;
}
