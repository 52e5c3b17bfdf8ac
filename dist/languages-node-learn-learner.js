"use strict";
const require_imports_cjs = require("./imports.cjs.js");
let node_vm = require("node:vm");
const require_acorn = require("./lib-acorn.js");
const require_core = require("./core.js");
const require_strip = require("./languages-node-strip.js");
// src/languages/node/learn/calls.cjs.txt
var calls_cjs_default = "// The forms of the calls in a text. They tell a call that only a plugin understands from one that needs none.\nconst TOKEN = /\\/\\/.*|\\/\\*[^]*?(?:\\*\\/|$)|([\"'`])((?:\\\\.|(?!\\1)[^\\\\\\n])*)\\1?|([\\w$]+)\\(|[()[\\]{},]|[\\w$]+/g;\n/** Text in square brackets is left as it is by most formats. */\nconst WORD = /\\[[^\\]]{0,80}\\]|([A-Za-z]+)/g;\n\n/**\n * `forms` has each call as its name and its arguments, as in `add(_,_)` or `set({)`, and as its name with each word of\n * its strings, as in `format:LLL`. `strings` has every string, and `words` their words.\n */\nexports.callsIn = function (text) {\n  const [forms, strings, open] = [[], [], []];\n  for (const [token, quote, string, name] of text.matchAll(TOKEN)) {\n    const inner = open.at(-1);\n    if (token.startsWith('/')) continue;\n    if (quote) strings.push(string);\n    if (quote && inner?.name) forms.push(...wordsOf(string).map((word) => `${inner.name}:${word}`));\n    if (')]}'.includes(token)) {\n      if (open.pop()?.name) forms.push(`${inner.name}(${inner.args.join()})`);\n    } else if (token === ',') inner?.args.push('');\n    else {\n      if (inner?.args.at(-1) === '') inner.args.splice(-1, 1, '[{'.includes(token) ? token : '_');\n      if (name || '([{'.includes(token)) open.push({ name, args: [''] });\n    }\n  }\n  return { forms, strings, words: strings.flatMap(wordsOf) };\n};\n\nfunction wordsOf(string) {\n  return [...string.matchAll(WORD)].flatMap(([, word]) => word ?? []);\n}\n";
// node_modules/acorn-walk/dist/walk.mjs
function simple(node, visitors, baseVisitor, state, override) {
	if (!baseVisitor) baseVisitor = base;
	(function c(node, st, override) {
		var type = override || node.type;
		visitNode(baseVisitor, type, node, st, c);
		if (visitors[type]) visitors[type](node, st);
	})(node, state, override);
}
function full(node, callback, baseVisitor, state, override) {
	if (!baseVisitor) baseVisitor = base;
	var last;
	(function c(node, st, override) {
		var type = override || node.type;
		visitNode(baseVisitor, type, node, st, c);
		if (last !== node) {
			callback(node, st, type);
			last = node;
		}
	})(node, state, override);
}
function skipThrough(node, st, c) {
	c(node, st);
}
function ignore(_node, _st, _c) {}
function visitNode(baseVisitor, type, node, st, c) {
	if (baseVisitor[type] == null) throw new Error("No walker function defined for node type " + type);
	baseVisitor[type](node, st, c);
}
var base = {};
base.Program = base.BlockStatement = base.StaticBlock = function(node, st, c) {
	for (var i = 0, list = node.body; i < list.length; i += 1) c(list[i], st, "Statement");
};
base.Statement = skipThrough;
base.EmptyStatement = ignore;
base.ExpressionStatement = base.ParenthesizedExpression = base.ChainExpression = function(node, st, c) {
	return c(node.expression, st, "Expression");
};
base.IfStatement = function(node, st, c) {
	c(node.test, st, "Expression");
	c(node.consequent, st, "Statement");
	if (node.alternate) c(node.alternate, st, "Statement");
};
base.LabeledStatement = function(node, st, c) {
	return c(node.body, st, "Statement");
};
base.BreakStatement = base.ContinueStatement = ignore;
base.WithStatement = function(node, st, c) {
	c(node.object, st, "Expression");
	c(node.body, st, "Statement");
};
base.SwitchStatement = function(node, st, c) {
	c(node.discriminant, st, "Expression");
	for (var i = 0, list = node.cases; i < list.length; i += 1) c(list[i], st);
};
base.SwitchCase = function(node, st, c) {
	if (node.test) c(node.test, st, "Expression");
	for (var i = 0, list = node.consequent; i < list.length; i += 1) c(list[i], st, "Statement");
};
base.ReturnStatement = base.YieldExpression = base.AwaitExpression = function(node, st, c) {
	if (node.argument) c(node.argument, st, "Expression");
};
base.ThrowStatement = base.SpreadElement = function(node, st, c) {
	return c(node.argument, st, "Expression");
};
base.TryStatement = function(node, st, c) {
	c(node.block, st, "Statement");
	if (node.handler) c(node.handler, st);
	if (node.finalizer) c(node.finalizer, st, "Statement");
};
base.CatchClause = function(node, st, c) {
	if (node.param) c(node.param, st, "Pattern");
	c(node.body, st, "Statement");
};
base.WhileStatement = base.DoWhileStatement = function(node, st, c) {
	c(node.test, st, "Expression");
	c(node.body, st, "Statement");
};
base.ForStatement = function(node, st, c) {
	if (node.init) c(node.init, st, "ForInit");
	if (node.test) c(node.test, st, "Expression");
	if (node.update) c(node.update, st, "Expression");
	c(node.body, st, "Statement");
};
base.ForInStatement = base.ForOfStatement = function(node, st, c) {
	c(node.left, st, "ForInit");
	c(node.right, st, "Expression");
	c(node.body, st, "Statement");
};
base.ForInit = function(node, st, c) {
	if (node.type === "VariableDeclaration") c(node, st);
	else c(node, st, "Expression");
};
base.DebuggerStatement = ignore;
base.FunctionDeclaration = function(node, st, c) {
	return c(node, st, "Function");
};
base.VariableDeclaration = function(node, st, c) {
	for (var i = 0, list = node.declarations; i < list.length; i += 1) c(list[i], st);
};
base.VariableDeclarator = function(node, st, c) {
	c(node.id, st, "Pattern");
	if (node.init) c(node.init, st, "Expression");
};
base.Function = function(node, st, c) {
	if (node.id) c(node.id, st, "Pattern");
	for (var i = 0, list = node.params; i < list.length; i += 1) c(list[i], st, "Pattern");
	c(node.body, st, node.expression ? "Expression" : "Statement");
};
base.Pattern = function(node, st, c) {
	if (node.type === "Identifier") c(node, st, "VariablePattern");
	else if (node.type === "MemberExpression") c(node, st, "MemberPattern");
	else c(node, st);
};
base.VariablePattern = ignore;
base.MemberPattern = skipThrough;
base.RestElement = function(node, st, c) {
	return c(node.argument, st, "Pattern");
};
base.ArrayPattern = function(node, st, c) {
	for (var i = 0, list = node.elements; i < list.length; i += 1) {
		var elt = list[i];
		if (elt) c(elt, st, "Pattern");
	}
};
base.ObjectPattern = function(node, st, c) {
	for (var i = 0, list = node.properties; i < list.length; i += 1) {
		var prop = list[i];
		if (prop.type === "Property") {
			if (prop.computed) c(prop.key, st, "Expression");
			c(prop.value, st, "Pattern");
		} else if (prop.type === "RestElement") c(prop.argument, st, "Pattern");
	}
};
base.Expression = skipThrough;
base.ThisExpression = base.Super = base.MetaProperty = ignore;
base.ArrayExpression = function(node, st, c) {
	for (var i = 0, list = node.elements; i < list.length; i += 1) {
		var elt = list[i];
		if (elt) c(elt, st, "Expression");
	}
};
base.ObjectExpression = function(node, st, c) {
	for (var i = 0, list = node.properties; i < list.length; i += 1) c(list[i], st);
};
base.FunctionExpression = base.ArrowFunctionExpression = base.FunctionDeclaration;
base.SequenceExpression = function(node, st, c) {
	for (var i = 0, list = node.expressions; i < list.length; i += 1) c(list[i], st, "Expression");
};
base.TemplateLiteral = function(node, st, c) {
	for (var i = 0, list = node.quasis; i < list.length; i += 1) c(list[i], st);
	for (var i$1 = 0, list$1 = node.expressions; i$1 < list$1.length; i$1 += 1) c(list$1[i$1], st, "Expression");
};
base.TemplateElement = ignore;
base.UnaryExpression = base.UpdateExpression = function(node, st, c) {
	c(node.argument, st, "Expression");
};
base.BinaryExpression = base.LogicalExpression = function(node, st, c) {
	c(node.left, st, "Expression");
	c(node.right, st, "Expression");
};
base.AssignmentExpression = base.AssignmentPattern = function(node, st, c) {
	c(node.left, st, "Pattern");
	c(node.right, st, "Expression");
};
base.ConditionalExpression = function(node, st, c) {
	c(node.test, st, "Expression");
	c(node.consequent, st, "Expression");
	c(node.alternate, st, "Expression");
};
base.NewExpression = base.CallExpression = function(node, st, c) {
	c(node.callee, st, "Expression");
	if (node.arguments) for (var i = 0, list = node.arguments; i < list.length; i += 1) c(list[i], st, "Expression");
};
base.MemberExpression = function(node, st, c) {
	c(node.object, st, "Expression");
	if (node.computed) c(node.property, st, "Expression");
};
base.ExportNamedDeclaration = base.ExportDefaultDeclaration = function(node, st, c) {
	if (node.declaration) c(node.declaration, st, node.type === "ExportNamedDeclaration" || node.declaration.id ? "Statement" : "Expression");
	if (node.source) c(node.source, st, "Expression");
	if (node.attributes) for (var i = 0, list = node.attributes; i < list.length; i += 1) c(list[i], st);
};
base.ExportAllDeclaration = function(node, st, c) {
	if (node.exported) c(node.exported, st);
	c(node.source, st, "Expression");
	if (node.attributes) for (var i = 0, list = node.attributes; i < list.length; i += 1) c(list[i], st);
};
base.ImportAttribute = function(node, st, c) {
	c(node.value, st, "Expression");
};
base.ImportDeclaration = function(node, st, c) {
	for (var i = 0, list = node.specifiers; i < list.length; i += 1) c(list[i], st);
	c(node.source, st, "Expression");
	if (node.attributes) for (var i$1 = 0, list$1 = node.attributes; i$1 < list$1.length; i$1 += 1) c(list$1[i$1], st);
};
base.ImportExpression = function(node, st, c) {
	c(node.source, st, "Expression");
	if (node.options) c(node.options, st, "Expression");
};
base.ImportSpecifier = base.ImportDefaultSpecifier = base.ImportNamespaceSpecifier = base.Identifier = base.PrivateIdentifier = base.Literal = ignore;
base.TaggedTemplateExpression = function(node, st, c) {
	c(node.tag, st, "Expression");
	c(node.quasi, st, "Expression");
};
base.ClassDeclaration = base.ClassExpression = function(node, st, c) {
	return c(node, st, "Class");
};
base.Class = function(node, st, c) {
	if (node.id) c(node.id, st, "Pattern");
	if (node.superClass) c(node.superClass, st, "Expression");
	c(node.body, st);
};
base.ClassBody = function(node, st, c) {
	for (var i = 0, list = node.body; i < list.length; i += 1) c(list[i], st);
};
base.MethodDefinition = base.PropertyDefinition = base.Property = function(node, st, c) {
	if (node.computed) c(node.key, st, "Expression");
	if (node.value) c(node.value, st, "Expression");
};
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
		simple(tree, { VariablePattern: ({ name }) => declared.add(name) });
		full(tree, (node) => {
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
		return require_core.orNothing(() => require_acorn.parse(code, {
			...TOLERANT,
			sourceType: "module"
		})) ?? require_acorn.parse(code, TOLERANT);
	};
	const parseAll = () => pieces.flatMap((piece) => require_core.orNothing(() => treeOf(piece)) ?? []);
	return require_core.orNothing(() => (0, node_vm.runInNewContext)("parseAll()", { parseAll }, { timeout: TIMEOUT_MS })) ?? [];
}
// src/languages/node/learn/main.cjs.txt
var main_cjs_default = "// Finds an import for each name that a snippet lacks. See ../../learner.ts for the question and the answer.\nconst fs = require('fs');\nconst { isBuiltin } = require('module');\nconst { asPublished, folderOf, packageOf, statementOf, tryImport } = require('./modules.cjs');\nconst { pluginsFor } = require('./plugins.cjs');\nconst { readExamples } = require('./project-imports.cjs');\n\nconst USUAL_MODULES = ['util', 'events', 'assert', 'fs', 'stream'].map((name) => `node:${name}`);\nconst USUAL_PACKAGES = Object.entries({ _: 'lodash', moment: 'moment', axios: 'axios', React: 'react', R: 'ramda' });\n/** A test runner gives these. */\nconst NOT_IMPORTED = /^(describe|it|test|expect|jest|vi|(before|after)(Each|All)?|require|module|exports)$/;\n\nconst question = JSON.parse(fs.readFileSync(process.argv.pop(), 'utf8'));\nconst packages = question.packages.map((name) => ({ name, folder: folderOf(name) })).filter(({ folder }) => folder);\nconst apart = packages.map(({ folder }) => folder).filter((folder) => !folder.startsWith(question.tree));\nconst examples = question.paths.length > 0 ? [] : readExamples([question.tree ?? [], apart].flat());\n\nfunction answer(learned) {\n  fs.writeSync(1, `${JSON.stringify(learned)}\\n`);\n}\n\n/** How the docs, or else the tests, import a name. The package's main entry is first, and then the commonest way. */\nfunction importsOf(name, inDocs) {\n  const all = examples\n    .flatMap(({ isDoc, imports }) => (isDoc === inDocs ? imports.filter((found) => found.name === name) : []))\n    .flatMap((found) => asPublished(found, packages));\n  const counts = new Map();\n  const keyOf = ({ from, member }) => `${from} ${member}`;\n  for (const found of all) counts.set(keyOf(found), (counts.get(keyOf(found)) ?? 0) + 1);\n  const distinct = [...new Map(all.map((found) => [keyOf(found), found])).values()];\n  const isMain = ({ from }) => packages.some(({ name }) => name === from);\n  return distinct.sort((a, b) => isMain(b) - isMain(a) || counts.get(keyOf(b)) - counts.get(keyOf(a)));\n}\n\n/** From the surest to the least sure. */\nfunction candidates({ name, members, isCalled }) {\n  const whole = (from) => ({ name, from, member: 'default' });\n  const member = (from) => ({ name, from, member: name });\n  const plain = (text) => text.toLowerCase().replace(/^@.*\\/|^node-|[.-]?js$|[^a-z\\d]/g, '');\n  const names = packages.map((one) => one.name);\n  const isAbbreviated = (from) => new RegExp(`^${[...plain(name)].join('.*')}`).test(plain(from));\n  return [\n    ...importsOf(name, true),\n    ...names.filter((from) => plain(from) === plain(name)).map(whole),\n    ...names.map(member),\n    ...importsOf(name, false),\n    ...(members.length > 0 || isCalled ? [whole(isBuiltin(name) ? `node:${name}` : name)] : []),\n    ...USUAL_PACKAGES.filter(([usual]) => usual === name).map(([, from]) => whole(from)),\n    ...(members.length > 0 ? names.filter(isAbbreviated).map(whole) : []),\n    ...(isCalled ? USUAL_MODULES.map(member) : []),\n  ];\n}\n\nfunction fits({ members, isCalled }, value) {\n  if (isCalled) return typeof value === 'function';\n  return members.length === 0 || members.some((member) => member in Object(value));\n}\n\nasync function importFor(use) {\n  let unfit;\n  for (const found of candidates(use)) {\n    const { text, value } = await tryImport(found);\n    if (value !== undefined && fits(use, value)) return { text };\n    // The project's own name is right even when all that the snippet asks of it comes from a plugin.\n    if (value !== undefined && packages.some(({ name }) => name === use.name && name === found.from))\n      unfit ??= { text };\n  }\n  return unfit ?? thirdParty(use);\n}\n\n/** Only a package that is well known, or that the project's tests import. Docs also import made-up ones. */\nfunction thirdParty({ name, members, isCalled }) {\n  const usual = USUAL_PACKAGES.filter(([one]) => one === name).map(([, from]) => ({ from, member: 'default' }));\n  const isAbsent = ({ from }) => /^@?\\w/.test(from) && !isBuiltin(from) && !folderOf(packageOf(from));\n  const { from, member } = [...usual, ...importsOf(name, false)].find(isAbsent) ?? {};\n  if (!from || (members.length === 0 && !isCalled)) return undefined;\n  return { text: statementOf({ name, from, member }), package: packageOf(from) };\n}\n\nasync function completePaths() {\n  for (const path of question.paths) {\n    for (const from of ['', '.js', '.mjs', '/index.js'].map((ending) => path + ending)) {\n      if (!(await import(from).catch(() => undefined))) continue;\n      answer({ name: path, text: statementOf({ name: 'all', from, member: '*' }) });\n      break;\n    }\n  }\n}\n\nasync function findImports() {\n  const seen = question.missing.map((name) => ({ name, members: [], isCalled: false }));\n  const uses = new Map([...seen, ...question.uses].map((use) => [use.name, use]));\n  const isFree = ({ name }) => /^[\\w$]+$/.test(name) && !(name in globalThis) && !NOT_IMPORTED.test(name);\n  for (const use of [...uses.values()].filter(isFree)) {\n    const found = await importFor(use);\n    if (found) answer({ name: use.name, ...found });\n  }\n  for (const plugin of await pluginsFor(question, examples, packages)) answer(plugin);\n}\n\n// What a module prints or throws as it loads is no part of the answer, and a timer of its own must not keep us waiting.\nprocess.stdout.write = () => true;\nprocess.on('uncaughtException', () => {});\n(question.paths.length > 0 ? completePaths() : findImports()).finally(() => process.exit());\n";
// src/languages/node/learn/modules.cjs.txt
var modules_cjs_default = "// Loads modules as a repair will, to find the statement that really gives a name.\nconst fs = require('fs');\nconst path = require('path');\nconst supply = require('./imports.cjs');\n\nconst SOURCE_FOLDER = /^(src|lib|source|dist|build|esm)(\\/|$)/;\nconst NOT_PUBLISHED = /^\\.\\.|(^|\\/)_*(tests?|specs?|examples?|fixtures|mocks|docs)_*(\\/|$)/;\n\n/** The statement that gives `name` this member of a module, and the value, which is undefined where there is none. */\nasync function tryImport({ name, from, member }) {\n  let value;\n  await supply(false, async (_require, importing) => {\n    value = await importing(from, member);\n    return {};\n  });\n  if (value === undefined && member === 'default') return tryImport({ name, from, member: '*' });\n  return { text: statementOf({ name, from, member }), value };\n}\n\nfunction statementOf({ name, from, member }) {\n  if (member === 'default') return `import ${name} from '${from}'`;\n  if (member === '*') return `import * as ${name} from '${from}'`;\n  return `import { ${member === name ? name : `${member} as ${name}`} } from '${from}'`;\n}\n\nfunction folderOf(name) {\n  const folder = module.paths.map((modules) => path.join(modules, name)).find((one) => fs.existsSync(one));\n  return folder && fs.realpathSync(folder);\n}\n\n/** An import as users write it. A test reaches the project by a relative path, and often into its source. */\nfunction asPublished(found, packages) {\n  if (!found.from.startsWith('.')) return [found];\n  const target = path.resolve(path.dirname(found.file), found.from).replace(/(\\/index)?(\\.[cm]?[jt]sx?)?$/, '');\n  return packages.flatMap(({ name, folder }) => {\n    const inside = path.relative(folder, target);\n    const paths = NOT_PUBLISHED.test(inside) ? [] : [inside.replace(SOURCE_FOLDER, ''), inside];\n    return paths.map((one) => ({ ...found, from: path.join(name, one) }));\n  });\n}\n\nfunction packageOf(from) {\n  return from.split('/', from.startsWith('@') ? 2 : 1).join('/');\n}\n\nmodule.exports = { asPublished, folderOf, packageOf, statementOf, tryImport };\n";
// src/languages/node/learn/plugins.cjs.txt
var plugins_cjs_default = "// Finds the plugins that a snippet takes for granted, among those that the project's docs and tests register.\nconst path = require('path');\nconst { callsIn } = require('./calls.cjs');\nconst { asPublished, packageOf, tryImport } = require('./modules.cjs');\n\n/** One for each plugin of the project's own, with the examples that register it and what all of them register first. */\nfunction pluginsIn(examples, packages) {\n  const plugins = new Map();\n  for (const example of examples) {\n    const before = [];\n    for (const { method, ...imports } of example.registrations) {\n      const [[host], [plugin]] = [asPublished(imports.host, packages), asPublished(imports.plugin, packages)];\n      if (![host, plugin].every((one) => isOurs(one, packages)) || host.from === plugin.from) continue;\n      const key = `${plugin.from.replace(/\\.js$/, '')} ${plugin.member}`;\n      const { needs = before, users = [], ...known } = plugins.get(key) ?? { key, host, method, plugin };\n      plugins.set(key, { ...known, needs: needs.filter((need) => before.includes(need)), users: [...users, example] });\n      before.push(key);\n    }\n  }\n  return plugins;\n}\n\nfunction isOurs(found, packages) {\n  return found !== undefined && packages.some(({ name }) => name === packageOf(found.from));\n}\n\nfunction attempt(action) {\n  try {\n    return action();\n  } catch {\n    return undefined;\n  }\n}\n\n/** Registers it, and gives the statement that does so, and which of the methods it added and which it replaced. */\nasync function register({ host, method, plugin }, methods) {\n  const [app, added] = [await tryImport(host), await tryImport(plugin)];\n  if (!added.value || typeof app.value?.[method] !== 'function') return undefined;\n  const current = () => {\n    const holders = [app.value, app.value.prototype, attempt(() => app.value())];\n    return methods.map((name) => holders.map((holder) => attempt(() => holder[name])).filter(Boolean));\n  };\n  const before = current();\n  attempt(() => app.value[method](added.value));\n  const after = current();\n  const changed = methods.filter((_, at) => after[at].some((value) => !before[at].includes(value)));\n  return {\n    text: `${app.text}; ${added.text}; ${host.name}.${method}(${plugin.name})`,\n    adds: changed.filter((name) => before[methods.indexOf(name)].length === 0),\n    replaces: changed.filter((name) => before[methods.indexOf(name)].length > 0),\n  };\n}\n\n/** A plugin that only changes behaviour is known by its name. An everyday word must be called a plugin. */\nfunction isNamedIn(report, { from, name }) {\n  const word = name.replaceAll('$', '\\\\$');\n  const asPlugin = new RegExp(`\\\\b${word}\\\\W{1,3}plugin|plugin[ :\\`]{1,3}${word}\\\\b`, 'i');\n  const isCoined = /[a-z][A-Z]/.test(name) && new RegExp(`(?<![.\\\\w])${word}\\\\b`, 'i').test(report);\n  return isCoined || asPlugin.test(report) || (from.includes('/') && report.includes(from));\n}\n\n/**\n * For each call that no test makes without a plugin, the plugin whose own test makes it most often. That must\n * replace the method, unless the call is of the project itself.\n */\nfunction pluginsForCalls(code, plugins, examples) {\n  const tests = new Map(examples.filter(({ isDoc }) => !isDoc).map((one) => [one, callsIn(one.text)]));\n  const plain = new Set(\n    [...tests].flatMap(([{ registrations }, { forms, words }]) =>\n      registrations.length > 0 ? [] : [...forms, ...words],\n    ),\n  );\n  const added = new Set(plugins.flatMap(({ adds }) => adds));\n  return [...new Set(callsIn(code).forms)].flatMap((form) => {\n    const [, name, word] = /^([\\w$]+)(?::(\\w+))?/.exec(form);\n    if (plain.has(word ?? form) || added.has(name)) return [];\n    // A test may loop over its words, and so not have them in the call.\n    const timesIn = (some) =>\n      some.flatMap((test) => tests.get(test)?.[word ? 'words' : 'forms'] ?? []).filter((one) => one === (word ?? form))\n        .length;\n    const ownTimes = ({ users, plugin }) =>\n      timesIn(users.filter(({ file }) => path.basename(file).startsWith(path.basename(plugin.from, '.js'))));\n    const [best] = plugins\n      .filter(({ host, replaces }) => replaces.includes(name) || (name === host.name && !word))\n      .filter((one) => ownTimes(one) > 0)\n      .sort((a, b) => ownTimes(b) - ownTimes(a));\n    return best ?? [];\n  });\n}\n\n/** Modules such as locales, which examples import only for their effect, and which code then names in a string. */\nfunction modulesNamedIn(code, examples, packages) {\n  const imported = examples.flatMap(({ effects }) => effects.flatMap((found) => asPublished(found, packages)[0] ?? []));\n  const folders = imported.filter((found) => isOurs(found, packages)).map(({ from }) => path.dirname(from));\n  const names = callsIn(code).strings.flatMap((text) => (/^[a-z][\\w-]{1,20}$/i.test(text) ? text.toLowerCase() : []));\n  return [...new Set(folders.filter((folder) => folder.includes('/') && code.includes(path.basename(folder))))]\n    .flatMap((folder) => [...new Set(names)].map((name) => `${folder}/${name}`))\n    .filter((from) => !code.includes(from) && attempt(() => require.resolve(from)))\n    .map((from) => ({ name: from, text: `import '${from}'` }));\n}\n\nexports.pluginsFor = async function ({ pieces, methods, claimed, report }, examples, packages) {\n  const code = pieces.join('\\n');\n  const plugins = [];\n  for (const entry of pluginsIn(examples, packages).values()) {\n    // Code that never names the project calls the methods of some other library.\n    const isUsed = [entry.host.name, entry.host.from].some((name) => code.includes(name));\n    const registered = isUsed && (await register(entry, methods));\n    if (registered) plugins.push({ ...entry, ...registered });\n  }\n  // Code that shows its own imports would show these too. The report may name a plugin as a way round the bug.\n  const showsImports = packages.some(({ name }) => [\"'\", '\"'].some((quote) => code.includes(quote + name + quote)));\n  const implied = showsImports\n    ? []\n    : [\n        ...plugins.filter(({ adds, plugin }) => adds.length === 0 && isNamedIn(`${report}\\n${code}`, plugin)),\n        ...pluginsForCalls(code, plugins, examples),\n      ];\n  const needed = plugins.filter((one) => implied.includes(one) || one.adds.some((name) => !claimed.includes(name)));\n  const isRegistered = ({ method, plugin }) => code.includes(`.${method}(${plugin.name}`) || code.includes(plugin.from);\n  const keys = new Set(needed.filter((one) => !isRegistered(one)).flatMap(({ needs, key }) => [...needs, key]));\n  const chosen = [...keys].flatMap((key) => plugins.filter((one) => one.key === key && !isRegistered(one)));\n  return [\n    ...chosen.map(({ plugin, text }) => ({ name: plugin.name, text })),\n    ...(showsImports ? [] : modulesNamedIn(code, examples, packages)),\n  ];\n};\n";
// src/languages/node/learn/project-imports.cjs.txt
var project_imports_cjs_default = "// How a project's own docs and tests import names and register plugins.\nconst fs = require('fs');\nconst path = require('path');\n\nconst READ = /\\.(mdx?|[cm]?[jt]sx?)$/;\nconst SKIPPED_FOLDER = /^(\\.|(node_modules|dist|build|coverage|vendor)$)/;\nconst MAX_FILE_BYTES = 2 ** 20;\nconst MAX_FILES = 20_000;\nconst IMPORT = /\\bimport\\s+(?!type\\b)([\\w$\\s,{}*]{1,2000}?)\\s*from\\s*['\"]([^'\"\\n]{1,200})['\"]/g;\nconst REQUIRE =\n  /\\b(?:const|let|var)\\s+([\\w$]+|\\{[\\w$\\s,:]{1,2000}\\})\\s*=\\s*require\\(['\"]([^'\"\\n]{1,200})['\"]\\)(?:\\.([\\w$]+))?(?![.(\\w])/g;\nconst FOR_EFFECT = /^[ \\t]*(?:import |require\\()['\"]([^'\"\\n]{1,200})['\"]/gm;\nconst REGISTRATIONS = /^[ \\t]*([\\w$]+)((?:\\.[\\w$]+\\([\\w$]+\\))+);?[ \\t]*(?:\\/\\/.*)?$/gm;\nconst CALL = /([\\w$]+)\\(([\\w$]+)/g;\n\nfunction* filesIn(folder) {\n  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {\n    const file = path.join(folder, entry.name);\n    if (entry.isDirectory() && !SKIPPED_FOLDER.test(entry.name)) yield* filesIn(file);\n    else if (entry.isFile() && READ.test(file) && fs.statSync(file).size < MAX_FILE_BYTES) yield file;\n  }\n}\n\n/** Each as the `name` that it gives, where it is `from`, and the `member`: an export, `default` or `*`. */\nfunction importsIn(text) {\n  return [...text.matchAll(IMPORT), ...text.matchAll(REQUIRE)].flatMap(([, clause, from, property = 'default']) => {\n    const [, outside, listed = ''] = /^([^{]*)(?:\\{([^}]*))?/.exec(clause);\n    const whole = [...outside.matchAll(/(\\*\\s*as\\s+)?([\\w$]+)/g)].map(([, star, name]) => [\n      star ? '*' : property,\n      name,\n    ]);\n    const members = listed.split(',').map((item) => item.trim().split(/\\s+as\\s+|\\s*:\\s*/));\n    return [...whole, ...members].map(([member, name = member]) => ({ name, from, member }));\n  });\n}\n\n/** Lines such as `app.use(plugin)`, where the file imports both. */\nfunction registrationsIn(text, imports) {\n  const imported = (wanted) => imports.find(({ name }) => name === wanted);\n  return [...text.matchAll(REGISTRATIONS)]\n    .flatMap(([, host, calls]) => [...calls.matchAll(CALL)].map(([, method, plugin]) => [host, method, plugin]))\n    .map(([host, method, plugin]) => ({ host: imported(host), method, plugin: imported(plugin) }))\n    .filter(({ host, plugin }) => host && plugin);\n}\n\n/** The project's docs and tests. Its source is left out, since that imports what users cannot. */\nexports.readExamples = (folders) =>\n  folders\n    .flatMap((folder) =>\n      [...filesIn(folder)].filter((file) => /\\.mdx?$|test|spec|example/i.test(path.relative(folder, file))),\n    )\n    .slice(0, MAX_FILES)\n    .map((file) => {\n      const text = fs.readFileSync(file, 'utf8');\n      const imports = importsIn(text).map((found) => ({ ...found, file }));\n      const effects = [...text.matchAll(FOR_EFFECT)].map(([, from]) => ({ from, file }));\n      return {\n        file,\n        text,\n        isDoc: /\\.mdx?$/.test(file),\n        imports,\n        effects,\n        registrations: registrationsIn(text, imports),\n      };\n    });\n";
// src/languages/node/learn/learner.ts
const NAME = String.raw`[A-Za-z_$][\w$]*`;
const CLAUSE = String.raw`(?:${NAME}|\* as ${NAME}|\{ ${NAME}(?: as ${NAME})? \})`;
const IMPORT = String.raw`import (?:${CLAUSE} from )?'(?:node:)?@?\w[\w./@-]*'`;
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
			text: require_imports_cjs.imports_cjs_default
		},
		{
			path: "calls.cjs",
			text: calls_cjs_default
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
