"use strict";
const require_flow = require("./flow.js");
let node_vm = require("node:vm");
const require_core = require("./core.js");
const require_strip = require("./languages-node-strip.js");
// src/languages/node/learn/free-names.ts
const TOLERANT = {
	ecmaVersion: "latest",
	allowReturnOutsideFunction: true,
	allowAwaitOutsideFunction: true
};
const TIMEOUT_MS = 5e3;
function usesIn(pieces, language) {
	const trees = parsed(pieces, language);
	const uses = new Map();
	const declared = new Set();
	const methods = new Set();
	const useOf = (node) => node.type === "Identifier" ? uses.get(node.name) : void 0;
	for (const tree of trees) {
		require_flow.simple(tree, { VariablePattern: ({ name }) => declared.add(name) });
		require_flow.full(tree, (node) => {
			if (node.type === "Identifier" && !useOf(node)) uses.set(node.name, {
				name: node.name,
				members: [],
				isCalled: false
			});
			if (node.type === "ImportDeclaration") for (const { local } of node.specifiers) declared.add(local.name);
			if (node.type === "MemberExpression") useOf(node.object)?.members.push(...memberOf(node));
			if (node.type !== "CallExpression" && node.type !== "NewExpression") return;
			Object.assign(useOf(node.callee) ?? {}, { isCalled: true });
			if (!(node.callee.type === "MemberExpression" && (useOf(node.callee.object)?.name ?? "") in globalThis)) for (const name of memberOf(node.callee)) methods.add(name);
		});
	}
	return {
		uses: [...uses.values()].filter(({ name }) => !declared.has(name)),
		methods: [...methods]
	};
}
function memberOf(node) {
	return node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier" ? [node.property.name] : [];
}
function parsed(pieces, language) {
	const treeOf = (piece) => {
		const code = language === "typescript" ? require_strip.withoutTypes("main.ts", piece) : piece;
		return require_core.orNothing(() => require_flow.parse(code, {
			...TOLERANT,
			sourceType: "module"
		})) ?? require_flow.parse(code, TOLERANT);
	};
	const parseAll = () => pieces.flatMap((piece) => require_core.orNothing(() => treeOf(piece)) ?? []);
	return require_core.orNothing(() => (0, node_vm.runInNewContext)("parseAll()", { parseAll }, { timeout: TIMEOUT_MS })) ?? [];
}
// src/languages/node/learn/main.cjs.txt
var main_cjs_default = "// Finds an import for each name that a snippet lacks. See ../../learner.ts for the question and the answer.\nconst fs = require('fs');\nconst { isBuiltin } = require('module');\nconst { asPublished, folderOf, packageOf, statementOf, tryImport } = require('./modules.cjs');\nconst { pluginsFor } = require('./plugins.cjs');\nconst { readExamples } = require('./project-imports.cjs');\n\nconst USUAL_MODULES = ['util', 'events', 'assert', 'fs', 'stream'].map((name) => `node:${name}`);\nconst USUAL_PACKAGES = Object.entries({ _: 'lodash', moment: 'moment', axios: 'axios', React: 'react', R: 'ramda' });\n/** A test runner gives these. */\nconst NOT_IMPORTED = /^(describe|it|test|expect|jest|vi|(before|after)(Each|All)?|require|module|exports)$/;\n\nconst question = JSON.parse(fs.readFileSync(process.argv.pop(), 'utf8'));\nconst packages = question.packages.map((name) => ({ name, folder: folderOf(name) })).filter(({ folder }) => folder);\nconst apart = packages.map(({ folder }) => folder).filter((folder) => !folder.startsWith(question.tree));\nconst examples = question.paths.length > 0 ? [] : readExamples([question.tree ?? [], apart].flat());\n\nfunction answer(learned) {\n  fs.writeSync(1, `${JSON.stringify(learned)}\\n`);\n}\n\n/** How the docs, or else the tests, import a name. The package's main entry is first, and then the commonest way. */\nfunction importsOf(name, inDocs) {\n  const all = examples\n    .flatMap(({ isDoc, imports }) => (isDoc === inDocs ? imports.filter((found) => found.name === name) : []))\n    .flatMap((found) => asPublished(found, packages));\n  const counts = new Map();\n  const keyOf = ({ from, member }) => `${from} ${member}`;\n  for (const found of all) counts.set(keyOf(found), (counts.get(keyOf(found)) ?? 0) + 1);\n  const distinct = [...new Map(all.map((found) => [keyOf(found), found])).values()];\n  const isMain = ({ from }) => packages.some(({ name }) => name === from);\n  return distinct.sort((a, b) => isMain(b) - isMain(a) || counts.get(keyOf(b)) - counts.get(keyOf(a)));\n}\n\n/** From the surest to the least sure. */\nfunction candidates({ name, members, isCalled }) {\n  const whole = (from) => ({ name, from, member: 'default' });\n  const member = (from) => ({ name, from, member: name });\n  const plain = (text) => text.toLowerCase().replace(/^@.*\\/|^node-|[.-]?js$|[^a-z\\d]/g, '');\n  const names = packages.map((one) => one.name);\n  const isAbbreviated = (from) => new RegExp(`^${[...plain(name)].join('.*')}`).test(plain(from));\n  return [\n    ...importsOf(name, true),\n    ...names.filter((from) => plain(from) === plain(name)).map(whole),\n    ...names.map(member),\n    ...importsOf(name, false),\n    ...(members.length > 0 || isCalled ? [whole(isBuiltin(name) ? `node:${name}` : name)] : []),\n    ...USUAL_PACKAGES.filter(([usual]) => usual === name).map(([, from]) => whole(from)),\n    ...(members.length > 0 ? names.filter(isAbbreviated).map(whole) : []),\n    ...(isCalled ? USUAL_MODULES.map(member) : []),\n  ];\n}\n\nfunction fits({ members, isCalled }, value) {\n  if (isCalled) return typeof value === 'function';\n  return members.length === 0 || members.some((member) => member in Object(value));\n}\n\nasync function importFor(use) {\n  let unfit;\n  for (const found of candidates(use)) {\n    const { text, value } = await tryImport(found);\n    if (value !== undefined && fits(use, value)) return { text };\n    // The project's own name is right even when all that the snippet asks of it comes from a plugin.\n    if (value !== undefined && packages.some(({ name }) => name === use.name && name === found.from))\n      unfit ??= { text };\n  }\n  return unfit ?? thirdParty(use);\n}\n\n/** Only a package that is well known, or that the project's tests import. Docs also import made-up ones. */\nfunction thirdParty({ name, members, isCalled }) {\n  const usual = USUAL_PACKAGES.filter(([one]) => one === name).map(([, from]) => ({ from, member: 'default' }));\n  const isAbsent = ({ from }) => /^@?\\w/.test(from) && !isBuiltin(from) && !folderOf(packageOf(from));\n  const { from, member } = [...usual, ...importsOf(name, false)].find(isAbsent) ?? {};\n  if (!from || (members.length === 0 && !isCalled)) return undefined;\n  return { text: statementOf({ name, from, member }), package: packageOf(from) };\n}\n\nasync function completePaths() {\n  for (const path of question.paths) {\n    for (const from of ['', '.js', '.mjs', '/index.js'].map((ending) => path + ending)) {\n      if (!(await import(from).catch(() => undefined))) continue;\n      answer({ name: path, text: statementOf({ name: 'all', from, member: '*' }) });\n      break;\n    }\n  }\n}\n\nasync function findImports() {\n  const seen = question.missing.map((name) => ({ name, members: [], isCalled: false }));\n  const uses = new Map([...seen, ...question.uses].map((use) => [use.name, use]));\n  const isFree = ({ name }) => /^[\\w$]+$/.test(name) && !(name in globalThis) && !NOT_IMPORTED.test(name);\n  for (const use of [...uses.values()].filter(isFree)) {\n    const found = await importFor(use);\n    if (found) answer({ name: use.name, ...found });\n  }\n  for (const plugin of await pluginsFor(question, examples, packages)) answer(plugin);\n}\n\n// What a module prints or throws as it loads is no part of the answer, and a timer of its own must not keep us waiting.\nprocess.stdout.write = () => true;\nprocess.on('uncaughtException', () => {});\n(question.paths.length > 0 ? completePaths() : findImports()).finally(() => process.exit());\n";
// src/languages/node/learn/modules.cjs.txt
var modules_cjs_default = "// Loads modules as a repair will, to find the statement that really gives a name.\nconst fs = require('fs');\nconst path = require('path');\nconst supply = require('./imports.cjs');\n\nconst SOURCE_FOLDER = /^(src|lib|source|dist|build|esm)(\\/|$)/;\nconst NOT_PUBLISHED = /^\\.\\.|(^|\\/)_*(tests?|specs?|examples?|fixtures|mocks|docs)_*(\\/|$)/;\n\n/** The statement that gives `name` this member of a module, and the value, which is undefined where there is none. */\nasync function tryImport({ name, from, member }) {\n  let value;\n  await supply(false, async (_require, importing) => {\n    value = await importing(from, member);\n    return {};\n  });\n  if (value === undefined && member === 'default') return tryImport({ name, from, member: '*' });\n  return { text: statementOf({ name, from, member }), value };\n}\n\nfunction statementOf({ name, from, member }) {\n  if (member === 'default') return `import ${name} from '${from}'`;\n  if (member === '*') return `import * as ${name} from '${from}'`;\n  return `import { ${member === name ? name : `${member} as ${name}`} } from '${from}'`;\n}\n\nfunction folderOf(name) {\n  const folder = module.paths.map((modules) => path.join(modules, name)).find((one) => fs.existsSync(one));\n  return folder && fs.realpathSync(folder);\n}\n\n/** An import as users write it. A test reaches the project by a relative path, and often into its source. */\nfunction asPublished(found, packages) {\n  if (!found.from.startsWith('.')) return [found];\n  const target = path.resolve(path.dirname(found.file), found.from).replace(/(\\/index)?(\\.[cm]?[jt]sx?)?$/, '');\n  return packages.flatMap(({ name, folder }) => {\n    const inside = path.relative(folder, target);\n    const paths = NOT_PUBLISHED.test(inside) ? [] : [inside.replace(SOURCE_FOLDER, ''), inside];\n    return paths.map((one) => ({ ...found, from: path.join(name, one) }));\n  });\n}\n\nfunction packageOf(from) {\n  return from.split('/', from.startsWith('@') ? 2 : 1).join('/');\n}\n\nmodule.exports = { asPublished, folderOf, packageOf, statementOf, tryImport };\n";
// src/languages/node/learn/plugins.cjs.txt
var plugins_cjs_default = "// Finds the plugins that a snippet takes for granted, among those that the project's docs and tests register.\nconst { asPublished, packageOf, tryImport } = require('./modules.cjs');\n\n/** One for each plugin of the project's own, with the plugins that every example registers before it. */\nfunction pluginsIn(examples, packages) {\n  const isOurs = ({ from }) => packages.some(({ name }) => name === packageOf(from));\n  const plugins = new Map();\n  for (const { registrations } of examples) {\n    const before = [];\n    for (const { method, ...imports } of registrations) {\n      const [[host], [plugin]] = [asPublished(imports.host, packages), asPublished(imports.plugin, packages)];\n      if (!host || !plugin || !isOurs(host) || !isOurs(plugin) || host.from === plugin.from) continue;\n      const key = `${plugin.from.replace(/\\.js$/, '')} ${plugin.member}`;\n      const known = plugins.get(key) ?? { key, host, method, plugin, needs: before };\n      plugins.set(key, { ...known, needs: known.needs.filter((need) => before.includes(need)) });\n      before.push(key);\n    }\n  }\n  return plugins;\n}\n\nfunction attempt(action) {\n  try {\n    return action();\n  } catch {\n    return undefined;\n  }\n}\n\n/** Registers it, and gives the statement that does so and the methods that it added. */\nasync function register({ host, method, plugin }, methods) {\n  const [app, added] = [await tryImport(host), await tryImport(plugin)];\n  if (!added.value || typeof app.value?.[method] !== 'function') return undefined;\n  const present = () => {\n    const holders = [app.value, app.value.prototype, attempt(() => app.value())];\n    return methods.filter((name) => holders.some((holder) => attempt(() => name in holder)));\n  };\n  const before = present();\n  attempt(() => app.value[method](added.value));\n  const text = `${app.text}; ${added.text}; ${host.name}.${method}(${plugin.name})`;\n  return { text, adds: present().filter((name) => !before.includes(name)) };\n}\n\n/** A plugin that only changes behaviour is known by its name. An everyday word must be called a plugin. */\nfunction isNamedIn(report, { from, name }) {\n  const word = name.replaceAll('$', '\\\\$');\n  const asPlugin = new RegExp(`\\\\b${word}\\\\W{1,3}plugin|plugin[ :\\`]{1,3}${word}\\\\b`, 'i');\n  const isCoined = /[a-z][A-Z]/.test(name) && new RegExp(`(?<![.\\\\w])${word}\\\\b`, 'i').test(report);\n  return isCoined || asPlugin.test(report) || (from.includes('/') && report.includes(from));\n}\n\nexports.pluginsFor = async function ({ pieces, methods, claimed, report }, examples, packages) {\n  const plugins = pluginsIn(examples, packages);\n  const code = pieces.join('\\n');\n  const isRegistered = ({ method, plugin }) => code.includes(`.${method}(${plugin.name}`) || code.includes(plugin.from);\n  // Code that shows its own imports would show such a plugin too. The report may name it as a way round the bug.\n  const isImplied = ({ host, plugin }) =>\n    ![\"'\", '\"'].some((quote) => code.includes(quote + host.from + quote)) && isNamedIn(`${report}\\n${code}`, plugin);\n  const [texts, chosen] = [new Map(), new Set()];\n  for (const entry of plugins.values()) {\n    const { text, adds = [] } = (await register(entry, methods)) ?? {};\n    if (!text || isRegistered(entry)) continue;\n    texts.set(entry.key, text);\n    const isNeeded = adds.length > 0 ? adds.some((name) => !claimed.includes(name)) : isImplied(entry);\n    if (isNeeded) for (const key of [...entry.needs, entry.key]) chosen.add(key);\n  }\n  return [...chosen]\n    .filter((key) => texts.has(key))\n    .map((key) => ({ name: plugins.get(key).plugin.name, text: texts.get(key) }));\n};\n";
// src/languages/node/learn/project-imports.cjs.txt
var project_imports_cjs_default = "// How a project's own docs and tests import names and register plugins.\nconst fs = require('fs');\nconst path = require('path');\n\nconst READ = /\\.(mdx?|[cm]?[jt]sx?)$/;\nconst SKIPPED_FOLDER = /^(\\.|(node_modules|dist|build|coverage|vendor)$)/;\nconst MAX_FILE_BYTES = 2 ** 20;\nconst MAX_FILES = 20_000;\nconst IMPORT = /\\bimport\\s+(?!type\\b)([\\w$\\s,{}*]{1,2000}?)\\s*from\\s*['\"]([^'\"\\n]{1,200})['\"]/g;\nconst REQUIRE =\n  /\\b(?:const|let|var)\\s+([\\w$]+|\\{[\\w$\\s,:]{1,2000}\\})\\s*=\\s*require\\(['\"]([^'\"\\n]{1,200})['\"]\\)(?:\\.([\\w$]+))?(?![.(\\w])/g;\nconst REGISTRATION = /^[ \\t]*([\\w$]+)\\.([\\w$]+)\\(([\\w$]+)\\);?[ \\t]*(?:\\/\\/.*)?$/gm;\n\nfunction* filesIn(folder) {\n  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {\n    const file = path.join(folder, entry.name);\n    if (entry.isDirectory() && !SKIPPED_FOLDER.test(entry.name)) yield* filesIn(file);\n    else if (entry.isFile() && READ.test(file) && fs.statSync(file).size < MAX_FILE_BYTES) yield file;\n  }\n}\n\n/** Each as the `name` that it gives, where it is `from`, and the `member`: an export, `default` or `*`. */\nfunction importsIn(text) {\n  return [...text.matchAll(IMPORT), ...text.matchAll(REQUIRE)].flatMap(([, clause, from, property = 'default']) => {\n    const [, outside, listed = ''] = /^([^{]*)(?:\\{([^}]*))?/.exec(clause);\n    const whole = [...outside.matchAll(/(\\*\\s*as\\s+)?([\\w$]+)/g)].map(([, star, name]) => [\n      star ? '*' : property,\n      name,\n    ]);\n    const members = listed.split(',').map((item) => item.trim().split(/\\s+as\\s+|\\s*:\\s*/));\n    return [...whole, ...members].map(([member, name = member]) => ({ name, from, member }));\n  });\n}\n\n/** Lines such as `app.use(plugin)`, where the file imports both. */\nfunction registrationsIn(text, imports) {\n  const imported = (wanted) => imports.find(({ name }) => name === wanted);\n  return [...text.matchAll(REGISTRATION)]\n    .map(([, host, method, plugin]) => ({ host: imported(host), method, plugin: imported(plugin) }))\n    .filter(({ host, plugin }) => host && plugin);\n}\n\n/** The project's docs and tests. Its source is left out, since that imports what users cannot. */\nexports.readExamples = (folders) =>\n  folders\n    .flatMap((folder) =>\n      [...filesIn(folder)].filter((file) => /\\.mdx?$|test|spec|example/i.test(path.relative(folder, file))),\n    )\n    .slice(0, MAX_FILES)\n    .map((file) => {\n      const text = fs.readFileSync(file, 'utf8');\n      const imports = importsIn(text).map((found) => ({ ...found, file }));\n      return { isDoc: /\\.mdx?$/.test(file), imports, registrations: registrationsIn(text, imports) };\n    });\n";
// src/languages/node/learn/learner.ts
const NAME = String.raw`[A-Za-z_$][\w$]*`;
const CLAUSE = String.raw`(?:${NAME}|\* as ${NAME}|\{ ${NAME}(?: as ${NAME})? \})`;
const IMPORT = String.raw`import ${CLAUSE} from '(?:node:)?@?\w[\w./@-]*'`;
const STATEMENT = new RegExp(String.raw`^${IMPORT}(?:; ${IMPORT}; ${NAME}\.${NAME}\(${NAME}\))?$`);
const REQUIRE = {
	name: "require",
	text: "import { createRequire } from 'node:module'; globalThis.require = createRequire(process.cwd() + '/')"
};
const nodeLearner = {
	learn: async (question, probe) => [...question.missing.includes("require") ? [REQUIRE] : [], ...await probe.program("node", [
		{
			path: "learn.cjs",
			text: main_cjs_default
		},
		{
			path: "imports.cjs",
			text: require_flow.imports_cjs_default
		},
		{
			path: "modules.cjs",
			text: modules_cjs_default
		},
		{
			path: "plugins.cjs",
			text: plugins_cjs_default
		},
		{
			path: "project-imports.cjs",
			text: project_imports_cjs_default
		}
	], {
		...question,
		...usesIn(question.pieces, question.language)
	})],
	statement: { test: (text) => text === REQUIRE.text || STATEMENT.test(text) }
};
exports.nodeLearner = nodeLearner;
