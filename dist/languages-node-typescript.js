"use strict";
let node_path = require("node:path");
let node_vm = require("node:vm");
const require_core = require("./core.js");
const require_rewrite = require("./languages-node-rewrite.js");
const require_strip = require("./languages-node-strip.js");
const require_flow = require("./flow.js");
// src/languages/node/typescript.ts
const RELATIVE_IMPORT = /\b((?:from|import|require)\s{0,9}\(?\s{0,9})(['"])(\.\.?(?:\/[^'"\n]{0,300})?)\2/g;
const COMMON_JS = /\brequire\s*[(.]|\bmodule\.exports\b|\b__(dir|file)name\b|^export\s*=/m;
const TIMEOUT_MS = 1e4;
function transpile(input) {
	try {
		return (0, node_vm.runInNewContext)("build()", { build: () => twinsOf(input) }, { timeout: TIMEOUT_MS });
	} catch (error) {
		const message = require_core.messageOf(error).replace(/^Error transforming /, "");
		return { fault: error instanceof require_core.NoticeError ? message : `SyntaxError: ${message}` };
	}
}
function twinsOf({ step, code, files, prelude, imports }) {
	const texts = new Map(files.filter(({ path }) => /\.[cm]?ts$/.test(path)).map(({ path, text }) => [path, text]));
	const reached = new Map([[step.file, code]]);
	for (const [path, text] of reached) for (const [, , , name = ""] of text.matchAll(RELATIVE_IMPORT)) {
		const target = resolved(path, name, texts)?.path;
		if (target) reached.set(target, texts.get(target) ?? "");
	}
	const extension = needsModules(reached) ? ".mjs" : ".cjs";
	const twins = [...reached].map(([path, text]) => {
		const linked = text.replace(RELATIVE_IMPORT, (whole, before, quote, name) => {
			const target = resolved(path, name, texts);
			return target ? `${before}${quote}${target.name}${extension}${quote}` : whole;
		});
		const plain = require_strip.withoutTypes(path, linked);
		const echoed = path === step.file ? require_rewrite.withShown(plain, step) : plain;
		const runnable = extension === ".cjs" ? require_strip.asCommonJs(echoed) : echoed;
		return {
			path: path + extension,
			text: `${runnable}\n//# sourceURL=${encodeURI(path)}\n`
		};
	});
	const plain = (text) => require_strip.withoutTypes("prelude", text, { keepUnusedImports: true });
	return {
		entry: twins[0] ?? {
			path: step.file,
			text: code
		},
		files: twins,
		prelude: prelude && plain(prelude),
		imports: imports.map((text) => require_core.orNothing(() => plain(text)) ?? "")
	};
}
function needsModules(files) {
	const texts = [...files.values()];
	if ([...files].some(([path, text]) => text.includes("await") && require_flow.hasTopLevelAwait(require_strip.withoutTypes(path, text))) || texts.some((text) => text.includes("import.meta"))) return true;
	return texts.some(require_flow.isModule) && !texts.some((text) => COMMON_JS.test(text));
}
function resolved(importer, name, texts) {
	return [
		name,
		name.replace(/\.([cm]?)js$/, ".$1ts"),
		`${name}.ts`,
		`${name}/index.ts`
	].map((candidate) => ({
		name: candidate,
		path: node_path.posix.join(node_path.posix.dirname(importer), candidate)
	})).find(({ path }) => texts.has(path));
}
exports.transpile = transpile;
