"use strict";
// src/languages/node/imports.cjs.txt
var imports_cjs_default = "// Loads what a repair imports, and leaves its names as globals. rewrite.ts makes the calls.\nconst { createRequire } = require('module');\n\nconst requireHere = createRequire(`${process.cwd()}/`);\n\n/** The snippet's own way comes first, so that a package which has both forms is not loaded twice. */\nasync function load(source, isModule) {\n  const ways = [() => requireHere(source), () => import(source)];\n  if (isModule) ways.reverse();\n  try {\n    return await ways[0]();\n  } catch {\n    return ways[1]();\n  }\n}\n\n/** Documentation is written for bundlers, which find names in CommonJS that Node does not. */\nfunction exported(loaded, name) {\n  const exports = loaded?.default?.__esModule ? loaded.default : loaded;\n  if (name === '*') return exports;\n  if (name !== 'default') return exports[name] ?? exports.default?.[name];\n  return exports?.__esModule || exports?.[Symbol.toStringTag] === 'Module' ? exports.default : exports;\n}\n\n/** A statement that fails defines nothing, and the snippet then meets its missing name. */\nmodule.exports = async function supply(isModule, statement) {\n  const importing = async (source, name) => exported(await load(source, isModule), name);\n  const names = await statement(requireHere, importing).catch(() => ({}));\n  for (const [name, value] of Object.entries(names)) {\n    if (value !== undefined) Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });\n  }\n};\n";
Object.defineProperty(exports, "imports_cjs_default", {
	enumerable: true,
	get: function() {
		return imports_cjs_default;
	}
});
