// How a project's own docs and tests import names and register plugins.
const fs = require('fs');
const path = require('path');

const READ = /\.(mdx?|[cm]?[jt]sx?)$/;
const SKIPPED_FOLDER = /^(\.|(node_modules|dist|build|coverage|vendor)$)/;
const MAX_FILE_BYTES = 2 ** 20;
const MAX_FILES = 20_000;
const IMPORT = /\bimport\s+(?!type\b)([\w$\s,{}*]{1,2000}?)\s*from\s*['"]([^'"\n]{1,200})['"]/g;
const REQUIRE =
  /\b(?:const|let|var)\s+([\w$]+|\{[\w$\s,:]{1,2000}\})\s*=\s*require\(['"]([^'"\n]{1,200})['"]\)(?:\.([\w$]+))?(?![.(\w])/g;
const FOR_EFFECT = /^[ \t]*(?:import |require\()['"]([^'"\n]{1,200})['"]/gm;
const REGISTRATIONS = /^[ \t]*([\w$]+)((?:\.[\w$]+\([\w$]+\))+);?[ \t]*(?:\/\/.*)?$/gm;
const CALL = /([\w$]+)\(([\w$]+)/g;

function* filesIn(folder) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory() && !SKIPPED_FOLDER.test(entry.name)) yield* filesIn(file);
    else if (entry.isFile() && READ.test(file) && fs.statSync(file).size < MAX_FILE_BYTES) yield file;
  }
}

/** Each as the `name` that it gives, where it is `from`, and the `member`: an export, `default` or `*`. */
function importsIn(text) {
  return [...text.matchAll(IMPORT), ...text.matchAll(REQUIRE)].flatMap(([, clause, from, property = 'default']) => {
    const [, outside, listed = ''] = /^([^{]*)(?:\{([^}]*))?/.exec(clause);
    const whole = [...outside.matchAll(/(\*\s*as\s+)?([\w$]+)/g)].map(([, star, name]) => [
      star ? '*' : property,
      name,
    ]);
    const members = listed.split(',').map((item) => item.trim().split(/\s+as\s+|\s*:\s*/));
    return [...whole, ...members].map(([member, name = member]) => ({ name, from, member }));
  });
}

/** Lines such as `app.use(plugin)`, where the file imports both. */
function registrationsIn(text, imports) {
  const imported = (wanted) => imports.find(({ name }) => name === wanted);
  return [...text.matchAll(REGISTRATIONS)]
    .flatMap(([, host, calls]) => [...calls.matchAll(CALL)].map(([, method, plugin]) => [host, method, plugin]))
    .map(([host, method, plugin]) => ({ host: imported(host), method, plugin: imported(plugin) }))
    .filter(({ host, plugin }) => host && plugin);
}

/** The project's docs and tests. Its source is left out, since that imports what users cannot. */
exports.readExamples = (folders) =>
  folders
    .flatMap((folder) =>
      [...filesIn(folder)].filter((file) => /\.mdx?$|test|spec|example/i.test(path.relative(folder, file))),
    )
    .slice(0, MAX_FILES)
    .map((file) => {
      const text = fs.readFileSync(file, 'utf8');
      const imports = importsIn(text).map((found) => ({ ...found, file }));
      const effects = [...text.matchAll(FOR_EFFECT)].map(([, from]) => ({ from, file }));
      return {
        file,
        text,
        isDoc: /\.mdx?$/.test(file),
        imports,
        effects,
        registrations: registrationsIn(text, imports),
      };
    });
