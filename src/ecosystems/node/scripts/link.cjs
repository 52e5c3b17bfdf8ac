// Makes one node_modules that holds the project and its workspace's packages under their published names, and then
// its dependencies, nearest first. Arguments: that folder, the top of the repository, and those packages' folders.
const fs = require('fs');
const path = require('path');

const [modules, top, ...memberFolders] = process.argv.slice(2);
const text = (value) => (typeof value === 'string' && value !== '' ? value : undefined);

function packageIn(folder) {
  const file = path.join(folder, 'package.json');
  const manifest = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) : {};
  return { folder, manifest, name: text(manifest.name) };
}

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
function replacePublishedCopy({ name, folder, manifest }, installed) {
  const copy = path.join(installed, name);
  if (!fs.existsSync(copy) || fs.realpathSync(copy) === folder || manifest.dependencies?.[name]) return;
  fs.rmSync(copy, { recursive: true });
  link(folder, copy);
}

function linkCommands({ name, folder, manifest }) {
  const commands = text(manifest.bin) && name ? { [path.basename(name)]: manifest.bin } : manifest.bin;
  for (const [command, file] of Object.entries(commands ?? {})) {
    if (!text(file) || !fs.existsSync(path.resolve(folder, file))) continue;
    fs.chmodSync(path.resolve(folder, file), 0o755);
    link(path.resolve(folder, file), path.join(modules, '../bin', path.basename(command)));
  }
}

/** Whether the bare name is meant to load, and if so whether its file is there. */
function entryOf({ folder, manifest }) {
  const keys = Object.keys(manifest.exports ?? {});
  if (keys.length > 0 && keys.every((key) => key.startsWith('./'))) return 'subpaths';
  if (manifest.exports) return 'found';
  try {
    require.resolve(`${folder}/`);
    return 'found';
  } catch {
    // `npm init` writes this whether there is such a file or not.
    return (manifest.main ?? 'index.js') === 'index.js' ? 'undeclared' : 'missing';
  }
}

const own = packageIn(process.cwd());
const members = memberFolders.filter((folder) => folder !== own.folder).map(packageIn);
// A workspace's root often has the name of its main package.
if (entryOf(own) !== 'found' && members.some(({ name }) => name === own.name)) own.name = undefined;
const named = [own, ...members].filter(({ name }) => name);

fs.mkdirSync(modules, { recursive: true });
for (const { name, folder } of named) link(folder, path.join(modules, name));
// The workspace's packages find one another, as they do after an install.
for (const { name, folder } of members) if (name) link(folder, path.join(top, 'node_modules', name));
const above = [];
for (let folder = own.folder; folder.startsWith(top); folder = path.dirname(folder)) above.push(folder);
for (const installed of [...above, ...memberFolders].map((folder) => path.join(folder, 'node_modules'))) {
  for (const one of named) replacePublishedCopy(one, installed);
  for (const dependency of packagesIn(installed))
    link(path.join(installed, dependency), path.join(modules, dependency));
}
[own, ...members].forEach(linkCommands);
const described = (one) => ({ name: one.name, version: text(one.manifest.version), entry: entryOf(one) });
console.log(JSON.stringify({ own: described(own), members: members.map(described) }));
