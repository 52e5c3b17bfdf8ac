// Loads what a repair imports, and leaves its names as globals. rewrite.ts makes the calls.
const { createRequire } = require('module');

const requireHere = createRequire(`${process.cwd()}/`);

/** The snippet's own way comes first, so that a package which has both forms is not loaded twice. */
async function load(source, isModule) {
  const ways = [() => requireHere(source), () => import(source)];
  if (isModule) ways.reverse();
  try {
    return await ways[0]();
  } catch {
    return ways[1]();
  }
}

/** Documentation is written for bundlers, which find names in CommonJS that Node does not. */
function exported(loaded, name) {
  const exports = loaded?.default?.__esModule ? loaded.default : loaded;
  if (name === '*') return exports;
  if (name !== 'default') return exports[name] ?? exports.default?.[name];
  return exports?.__esModule || exports?.[Symbol.toStringTag] === 'Module' ? exports.default : exports;
}

/** A statement that fails defines nothing, and the snippet then meets its missing name. */
module.exports = async function supply(isModule, statement) {
  const importing = async (source, name) => exported(await load(source, isModule), name);
  const names = await statement(requireHere, importing).catch(() => ({}));
  for (const [name, value] of Object.entries(names)) {
    if (value !== undefined) Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
};
