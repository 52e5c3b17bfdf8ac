// Loads the project by its name, as a module or else as CommonJS, and prints the version that it states after a NUL.
// Arguments: our node_modules, and the name.
const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');

const [modules, name] = process.argv.splice(2);
const importer = path.join(modules, '../import.mjs');
fs.writeFileSync(importer, `export * as project from ${JSON.stringify(name)};\n`);

// A package whose entry is also its command may exit with a usage line, and it has loaded all the same.
const exit = process.exit.bind(process);
process.exit = () => exit(0);

import(importer)
  .catch((importError) => {
    try {
      return { project: createRequire(importer)(name) };
    } catch (requireError) {
      console.error(/^ERR_(REQUIRE_|PACKAGE_PATH)/.test(requireError?.code) ? importError : requireError);
      exit(1);
    }
  })
  .then(({ project }) => {
    const stated = [project, project?.default].flatMap((exported) => [exported?.version, exported?.VERSION]);
    fs.writeSync(1, `\0${stated.find((value) => typeof value === 'string') ?? ''}`);
  })
  .finally(() => exit(0));
