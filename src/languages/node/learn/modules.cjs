// Loads modules as a repair will, to find the statement that really gives a name.
const fs = require('fs');
const path = require('path');
const supply = require('./imports.cjs');

const SOURCE_FOLDER = /^(src|lib|source|dist|build|esm)(\/|$)/;
const NOT_PUBLISHED = /^\.\.|(^|\/)_*(tests?|specs?|examples?|fixtures|mocks|docs)_*(\/|$)/;

/** The statement that gives `name` this member of a module, and the value, which is undefined where there is none. */
async function tryImport({ name, from, member }) {
  let value;
  await supply(false, async (_require, importing) => {
    value = await importing(from, member);
    return {};
  });
  if (value === undefined && member === 'default') return tryImport({ name, from, member: '*' });
  return { text: statementOf({ name, from, member }), value };
}

function statementOf({ name, from, member }) {
  if (member === 'default') return `import ${name} from '${from}'`;
  if (member === '*') return `import * as ${name} from '${from}'`;
  return `import { ${member === name ? name : `${member} as ${name}`} } from '${from}'`;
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

module.exports = { asPublished, folderOf, packageOf, statementOf, tryImport };
