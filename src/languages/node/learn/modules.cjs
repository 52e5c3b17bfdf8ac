// Loads modules as a snippet would, to find the statement that really gives a name.
const fs = require('fs');
const path = require('path');

const SOURCE_FOLDER = /^(src|lib|source|dist|build|esm)(\/|$)/;
const NOT_PUBLISHED = /^\.\.|(^|\/)_*(tests?|specs?|examples?|fixtures|mocks|docs)_*(\/|$)/;

/** A module's path with whatever `import` needs at its end, and its exports. */
async function load(from) {
  for (const completed of ['', '.js', '.mjs', '/index.js'].map((ending) => from + ending)) {
    const exported = await import(completed).catch(() => undefined);
    if (exported) return { from: completed, exported };
  }
  return undefined;
}

/** The statements that may give `name` this member of a module, each with the value that it gives. */
async function waysToImport({ name, from: asked, member }) {
  const { from, exported = {} } = (await load(asked)) ?? {};
  const whole = [`import * as ${name} from '${from}'`, from && exported];
  const byDefault = [`import ${name} from '${from}'`, exported.default];
  const named = [`import { ${member === name ? name : `${member} as ${name}`} } from '${from}'`, exported[member]];
  // Node sees only some of the names that a CommonJS module exports.
  const isOwn = Object.keys(exported.default ?? {}).includes(member);
  const required = [`const ${name} = require('${asked}').${member}`, isOwn && exported.default[member]];
  const ways = { '*': [whole, byDefault], default: [byDefault, required, whole] }[member];
  return (Array.isArray(ways) ? ways : [named, required])
    .filter(([, value]) => value)
    .map(([text, value]) => ({ text, value }));
}

function folderOf(name) {
  const folder = module.paths.map((modules) => path.join(modules, name)).find((one) => fs.existsSync(one));
  return folder && fs.realpathSync(folder);
}

/** An import as users write it. A test reaches the project by a relative path, and often into its source. */
function asPublished(found, packages) {
  if (!found.from.startsWith('.')) return [found];
  const target = path.resolve(path.dirname(found.file), found.from).replace(/(\/index)?(\.[cm]?[jt]sx?)?$/, '');
  return packages.flatMap(({ name, folder }) => {
    const inside = path.relative(folder, target);
    const paths = NOT_PUBLISHED.test(inside) ? [] : [inside.replace(SOURCE_FOLDER, ''), inside];
    return paths.map((one) => ({ ...found, from: path.join(name, one) }));
  });
}

function packageOf(from) {
  return from.split('/', from.startsWith('@') ? 2 : 1).join('/');
}

module.exports = { asPublished, folderOf, load, packageOf, waysToImport };
