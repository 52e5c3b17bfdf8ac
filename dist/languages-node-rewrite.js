"use strict";
const require_acorn = require("./lib-acorn.js");
const require_core = require("./core.js");
// src/languages/node/syntax.ts
function parsed(code) {
	const options = {
		ecmaVersion: "latest",
		locations: true,
		allowReturnOutsideFunction: true
	};
	const as = (sourceType) => require_core.orNothing(() => require_acorn.parse(code, {
		...options,
		sourceType
	}));
	return (as("module") ?? as("script"))?.body ?? [];
}
// src/languages/node/rewrite.ts
function withEcho(code) {
	let text = "";
	let done = 0;
	for (const node of parsed(code)) {
		if (node.type !== "ExpressionStatement" || node.directive !== void 0) continue;
		const { type, start, end } = node.expression;
		if (type === "AssignmentExpression" || type === "UpdateExpression") continue;
		text += `${code.slice(done, start)}__echo((${code.slice(start, end)}))`;
		done = end;
	}
	return text + code.slice(done);
}
function withShown(code, { echo, values, tests }) {
	if (tests) return code;
	if (values) return withValues(code, values);
	return echo ? withEcho(code) : code;
}
function withValues(code, lines) {
	let text = "";
	let done = 0;
	for (const node of parsed(code)) {
		if (node.type === "EmptyStatement" || node.type === "ExpressionStatement" && node.directive === "use strict") continue;
		const isListed = lines.some((line) => node.loc && line >= node.loc.start.line && line <= node.loc.end.line);
		text += `${code.slice(done, node.start)}${added(`__line(${node.loc?.start.line});`)}${shown(node, code, isListed)}`;
		done = node.end;
	}
	return text + code.slice(done);
}
function shown(node, code, isListed) {
	const whole = code.slice(node.start, node.end);
	const assigned = assignedBy(node, code);
	if (assigned) return isListed ? whole + added(`;__show(${assigned}, true);`) : whole;
	if (node.type !== "ExpressionStatement") return whole;
	if (node.expression.type === "AssignmentExpression" && !isListed) return whole;
	return added("__show((") + whole.replace(/;$/, "") + added(`), ${isListed})`) + (whole.endsWith(";") ? ";" : added(";"));
}
function added(text) {
	return `/*<*/${text}/*>*/`;
}
function assignedBy(node, code) {
	if (node?.type === "ExportNamedDeclaration") return assignedBy(node.declaration, code);
	if (node?.type === "ExpressionStatement" && node.expression.type === "UpdateExpression") {
		const target = code.slice(node.expression.argument.start, node.expression.argument.end);
		return /^[\w$.[\]'"]+$/.test(target) ? target : void 0;
	}
	if (node?.type !== "VariableDeclaration") return void 0;
	const names = declaredBy(node).join(", ");
	const shape = node.declarations.length === 1 ? node.declarations[0]?.id.type : void 0;
	return shape === "Identifier" ? names : shape === "ArrayPattern" ? `[${names}]` : `{ ${names} }`;
}
function withGlobals(prelude) {
	return `${prelude}\n;for (const [name, value] of Object.entries({ ${parsed(prelude).flatMap(declaredBy).join(", ")} })) Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });\n`;
}
function importsModule(statements, isModule) {
	return ["import supply from './imports.cjs';", ...statements.map((text) => {
		const nodes = parsed(text);
		const body = nodes.map((node) => {
			if (node.type === "ImportDeclaration") return asDeclarations(node);
			return node.type.startsWith("Export") ? "" : text.slice(node.start, node.end);
		});
		const names = `return { ${nodes.flatMap(declaredBy).join(", ")} };`;
		return `await supply(${isModule}, async (require, __import) => { ${[...body, names].join(";\n")} });`;
	})].join("\n");
}
function asDeclarations({ source, specifiers }) {
	const loading = (name) => `await __import(${source.raw}, ${JSON.stringify(name)})`;
	return specifiers.map((specifier) => {
		const name = specifier.type === "ImportSpecifier" ? "name" in specifier.imported ? specifier.imported.name : specifier.imported.value : specifier.type === "ImportDefaultSpecifier" ? "default" : "*";
		return `const ${specifier.local.name} = ${loading(name)}`;
	}).join("; ") || loading("*");
}
function declaredBy(node) {
	switch (node?.type) {
		case "Identifier": return [node.name];
		case "ImportDeclaration": return node.specifiers.map(({ local }) => local.name);
		case "ExportNamedDeclaration": return declaredBy(node.declaration);
		case "VariableDeclaration": return node.declarations.flatMap(({ id }) => declaredBy(id));
		case "FunctionDeclaration":
		case "ClassDeclaration": return declaredBy(node.id);
		case "ObjectPattern": return node.properties.flatMap(declaredBy);
		case "ArrayPattern": return node.elements.flatMap(declaredBy);
		case "Property": return declaredBy(node.value);
		case "AssignmentPattern": return declaredBy(node.left);
		case "RestElement": return declaredBy(node.argument);
		default: return [];
	}
}
Object.defineProperty(exports, "assignedBy", {
	enumerable: true,
	get: function() {
		return assignedBy;
	}
});
Object.defineProperty(exports, "declaredBy", {
	enumerable: true,
	get: function() {
		return declaredBy;
	}
});
Object.defineProperty(exports, "importsModule", {
	enumerable: true,
	get: function() {
		return importsModule;
	}
});
Object.defineProperty(exports, "parsed", {
	enumerable: true,
	get: function() {
		return parsed;
	}
});
Object.defineProperty(exports, "withGlobals", {
	enumerable: true,
	get: function() {
		return withGlobals;
	}
});
Object.defineProperty(exports, "withShown", {
	enumerable: true,
	get: function() {
		return withShown;
	}
});
