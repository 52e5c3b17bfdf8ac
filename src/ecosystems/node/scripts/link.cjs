// Makes one node_modules that holds the project under its published name, then its dependencies, nearest first.
// Arguments: that folder, and the top of the repository.
const fs = require('fs');
const path = require('path');

const [modules, top] = process.argv.slice(2);
const project = process.cwd();
const manifest = JSON.parse(fs.readFileSync('package.json', 'utf8').replace(/^\uFEFF/, ''));
const text = (value) => (typeof value === 'string' && value !== '' ? value : undefined);
const name = text(manifest.name);

function link(target, at) {
  if (fs.lstatSync(at, { throwIfNoEntry: false })) return;
  fs.mkdirSync(path.dirname(at), { recursive: true });
  fs.symlinkSync(target, at);
}

function packagesIn(folder) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((entry) => !entry.startsWith('.')) : [];
  return names.flatMap((entry) =>
    entry.startsWith('@') ? packagesIn(path.join(folder, entry)).map((inner) => `${entry}/${inner}`) : [entry],
  );
}

/** A dependency that loads the project, as a plugin does, must not get the published copy either. */
function replacePublishedCopy(folder) {
  const copy = path.join(folder, name);
  if (!fs.existsSync(copy) || fs.realpathSync(copy) === project || manifest.dependencies?.[name]) return;
  fs.rmSync(copy, { recursive: true });
  link(project, copy);
}

function linkCommands() {
  const commands = text(manifest.bin) && name ? { [path.basename(name)]: manifest.bin } : manifest.bin;
  for (const [command, file] of Object.entries(commands ?? {})) {
    if (!text(file) || !fs.existsSync(file)) continue;
    fs.chmodSync(file, 0o755);
    link(path.resolve(file), path.join(modules, '../bin', path.basename(command)));
  }
}

/** Whether the bare name is meant to load, and if so whether its file is there. */
function entry() {
  const keys = Object.keys(manifest.exports ?? {});
  if (keys.length > 0 && keys.every((key) => key.startsWith('./'))) return 'subpaths';
  if (manifest.exports) return 'found';
  try {
    require.resolve(`${project}/`);
    return 'found';
  } catch {
    // `npm init` writes this whether there is such a file or not.
    return (manifest.main ?? 'index.js') === 'index.js' ? 'undeclared' : 'missing';
  }
}

fs.mkdirSync(modules, { recursive: true });
if (name) link(project, path.join(modules, name));
for (let folder = project; folder.startsWith(top); folder = path.dirname(folder)) {
  const installed = path.join(folder, 'node_modules');
  if (name) replacePublishedCopy(installed);
  for (const dependency of packagesIn(installed))
    link(path.join(installed, dependency), path.join(modules, dependency));
}
linkCommands();
console.log(JSON.stringify({ name, version: text(manifest.version), entry: entry() }));
