// Installs the specs in its arguments into a folder, and prints what is there as name@version, the top level first.
const { spawnSync } = require('child_process');
const { mkdirSync, readFileSync, rmSync, writeFileSync } = require('fs');

const [folder, without, ...specs] = process.argv.slice(1);
mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/package.json`, '{ "private": true }\n');
const { status } = spawnSync('npm', ['install', '--', ...specs], { cwd: folder, stdio: ['ignore', 2, 2] });
if (status !== 0) process.exit(status ?? 1);

const { packages } = JSON.parse(readFileSync(`${folder}/node_modules/.package-lock.json`, 'utf8'));
const found = Object.entries(packages).flatMap(([path, { name, version, inBundle }]) => {
  const folders = path.split('node_modules/');
  const own = folders.at(-1);
  // A bundled package comes inside its parent. One under an alias is asked for by its parent, as a nested one is.
  const isTop = folders.length === 2 && (name ?? own) === own;
  return inBundle || !version ? [] : [{ pin: `${name ?? own}@${version}`, isTop }];
});
for (const name of JSON.parse(without)) {
  if (packages[`node_modules/${name}`]) rmSync(`${folder}/node_modules/${name}`, { recursive: true, force: true });
}
const pins = (top) => found.flatMap(({ pin, isTop }) => (isTop === top ? [pin] : [])).sort();
console.log([...new Set([...pins(true), ...pins(false)])].join('\n'));
