"use strict";
const require_flow = require("./flow.js");
const require_imports_cjs = require("./imports.cjs.js");
const require_rewrite = require("./languages-node-rewrite.js");
// src/languages/node/check.cjs.txt
var check_cjs_default = "// Checks one file's types with the project's tsc, and prints the errors that are the snippet's.\n// Arguments: the step's file, a copy of it beneath the prelude and the imports, and how many lines those take.\nconst { spawnSync } = require('child_process');\nconst { existsSync, mkdtempSync, writeFileSync } = require('fs');\nconst { resolve } = require('path');\n\n/** See Plan.check in ../types.ts. */\nconst NO_CHECKER = 127;\n/** Not the one on PATH, which may be the machine's. */\nconst TYPESCRIPT = '/node_modules/typescript';\nconst ERROR = /^(.+?)\\((\\d+),(\\d+)\\): error TS(\\d+)/;\n/** A snippet may declare a prelude's name again. */\nconst DECLARED_TWICE = ['2300', '2395', '2440', '2451'];\n/** A type that could not be imported would otherwise pass as `any`. */\nconst NOT_IMPORTED = ['2305', '2307', '2614', '2724'];\n\nconst [file, copy, linesAbove] = process.argv.slice(2);\nif (!existsSync(`${TYPESCRIPT}/bin/tsc`)) process.exit(NO_CHECKER);\n\nconst [major, minor] = require(`${TYPESCRIPT}/package.json`).version.split('.').map(Number);\nconst compilerOptions = {\n  noEmit: true,\n  strict: true,\n  skipLibCheck: true,\n  esModuleInterop: true,\n  target: 'esnext',\n  module: major * 100 + minor >= 504 ? 'preserve' : 'esnext',\n  ...(major >= 5 ? { moduleResolution: 'bundler', allowImportingTsExtensions: true } : { moduleResolution: 'node' }),\n  types: ['node', 'jest', 'mocha'].filter((name) => existsSync(`/node_modules/@types/${name}`)),\n};\nconst config = `${mkdtempSync('/tmp/.types-')}/tsconfig.json`;\nwriteFileSync(config, JSON.stringify({ compilerOptions, files: [resolve(copy)] }));\nconst command = [`${TYPESCRIPT}/bin/tsc`, '-p', config, '--pretty', 'false'];\nconst { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', maxBuffer: Infinity });\n\nconst all = stdout.split(/^(?=\\S)/m).filter((text) => ERROR.test(text));\nconst own = all.flatMap((text) => {\n  const [, path, line, column, code] = ERROR.exec(text);\n  if (resolve(path) !== resolve(copy)) return path.startsWith('../') ? [] : [text];\n  if (linesAbove > 0 && DECLARED_TWICE.includes(code)) return [];\n  if (line - linesAbove < 1 && !NOT_IMPORTED.includes(code)) return [];\n  return [text.replace(ERROR, () => `${file}(${Math.max(1, line - linesAbove)},${column}): error TS${code}`)];\n});\n// With no error in any file, tsc itself has failed.\nconst log = status !== 0 && all.length === 0 ? `tsc failed.\\n${stdout}${stderr}` : own.join('');\nprocess.stdout.write(log);\nprocess.exitCode = log ? 1 : 0;\n";
// src/languages/node/echo.cjs.txt
var echo_cjs_default = "// Prints the value of a bare expression as a prompt would. rewrite.ts puts the calls in.\nconst { inspect } = require('util');\n\nconst HANDLES = ['Timeout', 'Immediate'];\n\nfunction echo(value) {\n  if (value instanceof Promise) value.then(echo);\n  else if (value !== undefined && value !== process && !HANDLES.includes(value?.constructor?.name)) {\n    process.stdout.write(`${inspect(value)}\\n`);\n  }\n}\n\nObject.defineProperty(globalThis, '__echo', { value: echo });\n";
// src/languages/node/repl.cjs.txt
var repl_cjs_default = "// Replays statements in Node's own REPL. See Driver in ../types.ts for the markers.\nconst { writeSync } = require('fs');\nconst { createRequire } = require('module');\nconst repl = require('repl');\nconst { PassThrough, Writable } = require('stream');\nconst { inspect } = require('util');\nconst { marker, statements } = require('./session.json');\n\nconst LINGER_MS = 2000;\n\nconst { stdout, stderr } = process;\nlet settle = () => {};\n\n// The REPL gives a value to the callback, and writes an error to its output.\nconst errors = new Writable({\n  write(chunk, _encoding, done) {\n    const text = String(chunk).replace(/^ +at .*(\\(|\\s)(node:|\\/sandbox\\/lib\\/).*\\n/gm, '');\n    if (text.trim()) {\n      stderr.write(text);\n      settle(1);\n    }\n    done();\n  },\n});\nconst server = repl.start({ input: new PassThrough(), output: errors, prompt: '', terminal: false, useGlobal: true });\nglobalThis.require = createRequire(`${process.cwd()}/`);\n\nfunction evaluate(code, number, isQuiet) {\n  return new Promise((resolve) => {\n    settle = resolve;\n    server.eval(`${code}\\n`, server.context, `REPL${number}`, (error, value) => {\n      if (error) return errors.write(`Uncaught ${error.err ?? error}\\n`);\n      server.last = value;\n      if (!isQuiet) stdout.write(`${inspect(value, { showProxy: true })}\\n`);\n      resolve(0);\n    });\n  });\n}\n\n/** Work that is under way gets a moment to end. A server or an interval never would, and the person closed the REPL. */\nfunction finish(exitCode) {\n  process.exitCode = exitCode;\n  setTimeout(() => process.exit(), LINGER_MS).unref();\n}\n\nasync function main() {\n  for (const [index, { code, isDeep, shown }] of statements.entries()) {\n    if (isDeep) inspect.defaultOptions.depth = null;\n    let exitCode = await evaluate(code, index + 1, shown);\n    if (shown && exitCode === 0) exitCode = await evaluate(`(${shown})`, index + 1);\n    // A person types slowly enough for settled promises and due timers to have their turn.\n    await new Promise((resolve) => setTimeout(resolve));\n    if (index === statements.length - 1) finish(exitCode);\n    else for (const descriptor of [1, 2]) writeSync(descriptor, marker + String(exitCode).padStart(3, '0'));\n  }\n}\n\nmain();\n";
// src/languages/node/values.cjs.txt
var values_cjs_default = "// Marks where each statement starts, and prints values as a prompt would. rewrite.ts puts the calls in.\n/* global lineMarker -- node.ts declares it at the end. */\nconst { EventEmitter } = require('events');\nconst { readFileSync, writeSync } = require('fs');\nconst { basename } = require('path');\nconst { inspect } = require('util');\nconst { promiseHooks } = require('v8');\nconst { isMainThread } = require('worker_threads');\n\nconst ADDED = /\\/\\*<\\*\\/.*?(?:\\/\\*>\\*\\/|$)/g;\nconst FIRST_PLACE = /^ +at (?:.*\\()?([^\\s(]+):(\\d+):(\\d+)\\)?$/m;\nconst HANDLES = ['Timeout', 'Immediate'];\n/** A value that nobody asked about must not use up the output limit. */\nconst UNLISTED_CHARS = 20_000;\n/** A worker or a forked child runs the same file again. */\nconst isFirst = isMainThread && !process.send;\n\nconst entry = process.argv[1];\nconst awaited = new WeakMap();\nlet [current, bytesBefore, rejected, stopWatching] = [];\n\ninspect.defaultOptions.depth = null;\n\nconst bytesWritten = () => process.stdout.bytesWritten + process.stderr.bytesWritten;\n\nfunction mark(line) {\n  if (isFirst) for (const descriptor of [1, 2]) writeSync(descriptor, lineMarker + String(line).padStart(7, '0'));\n}\n\nfunction start(line) {\n  if (line !== current) mark(line);\n  [current, bytesBefore] = [line, bytesWritten()];\n}\n\nfunction show(value, isListed) {\n  if (value instanceof Promise) watch(value, { line: current, isListed });\n  else if (value !== undefined || (isListed && bytesWritten() === bytesBefore)) print(value, isListed);\n}\n\n/** Calls such as `app.use()` and `server.listen()` give back what they were called on, which is not a result. */\nfunction print(value, isListed) {\n  const isNoise = typeof value === 'function' || value instanceof EventEmitter;\n  if (!isFirst || (!isListed && (isNoise || HANDLES.includes(value?.constructor?.name)))) return;\n  const text = inspect(value);\n  process.stdout.write(`${isListed || text.length <= UNLISTED_CHARS ? text : inspect(value, { depth: 2 })}\\n`);\n}\n\n/** `then` would count as handling a rejection, so it is called only once the promise is known to be fulfilled. */\nfunction watch(promise, statement) {\n  stopWatching ??= promiseHooks?.onSettled((one) => awaited.has(one) && queueMicrotask(() => look(one)));\n  awaited.set(promise, statement);\n  look(promise);\n}\n\nfunction look(promise) {\n  const [, state] = /^[^{]*\\{\\s+<(pending|rejected)>/.exec(inspect(promise, { depth: 0, customInspect: false })) ?? [];\n  const statement = awaited.get(promise);\n  if (!statement || state === 'pending') return;\n  awaited.delete(promise);\n  if (state === 'rejected') {\n    rejected ??= statement.line;\n    setImmediate(() => (rejected = undefined));\n    return;\n  }\n  promise.then((value) => {\n    if (value === undefined) return;\n    mark(statement.line);\n    print(value, statement.isListed);\n    mark(current);\n  });\n}\n\n/** Node would quote the line with our calls in it, so an error on such a line is reported here, in Node's form. */\nfunction reportAsWritten(error) {\n  const [, file, line, column] = FIRST_PLACE.exec(error?.stack) ?? [];\n  if (!file || !basename(entry).startsWith(basename(file)) || file.includes('/sandbox/project/')) return;\n  const text = readFileSync(entry, 'utf8').split('\\n')[line - 1] ?? '';\n  if (!text.includes('/*<*/')) return;\n  const excerpt = `${text.replace(ADDED, '')}\\n${' '.repeat(text.slice(0, column - 1).replace(ADDED, '').length)}^`;\n  process.stderr.write(\n    `${file}:${line}\\n${excerpt}\\n\\n${inspect(error, { depth: 5 })}\\n\\nNode.js ${process.version}\\n`,\n  );\n  process.exit(1);\n}\n\nprocess.on('uncaughtExceptionMonitor', (error, origin) => {\n  if (origin === 'unhandledRejection' && rejected) mark(rejected);\n  if (isFirst && process.listenerCount('uncaughtException') === 0) reportAsWritten(error);\n});\n\nObject.defineProperties(globalThis, { __line: { value: start }, __show: { value: show } });\n";
// src/languages/node/node.ts
const GLOBAL_REQUIRE = "globalThis.require = require('module').createRequire(process.argv[1]);\n";
function planJavaScript(input) {
	const text = require_rewrite.withShown(input.code, input.step);
	return planFile(input, {
		path: input.step.file,
		text
	}, require_flow.rewritten(input, text));
}
async function planTypeScript(input) {
	const { transpile } = await Promise.resolve().then(() => require("./languages-node-typescript.js"));
	const built = transpile(input);
	const check = input.step.types && typeCheck(input);
	if ("fault" in built) return {
		run: [],
		check,
		...built
	};
	return {
		...await planFile({
			...input,
			prelude: built.prelude,
			imports: built.imports
		}, built.entry, built.files),
		check
	};
}
function typeCheck({ program, step, code, prelude = "", imports }) {
	const above = [prelude, ...imports].filter(Boolean).map((text) => `${text}\n`).join("");
	const copy = {
		path: step.file.replace(/(\.[cm]?ts)?$/, (end) => `.checked${end || ".ts"}`),
		text: `${above}${code}\nexport {};\n`
	};
	const script = require_flow.asset("check.cjs", check_cjs_default);
	return {
		command: [
			program,
			script.path,
			step.file,
			copy.path,
			String(above.split("\n").length - 1)
		],
		files: [copy],
		assets: [script]
	};
}
async function planFile(input, entry, files) {
	const { node, assets } = nodeFor(input, entry);
	if (!input.step.tests) return {
		run: [...node, require_flow.operand(entry.path)],
		assets,
		files
	};
	const { planTests } = await Promise.resolve().then(() => require("./languages-node-tests-tests.js"));
	const tests = planTests(input, entry, node, assets.map(({ path }) => path));
	const others = files.filter(({ path }) => path !== entry.path);
	return {
		run: tests.run,
		assets: [...assets, ...tests.assets],
		files: [...others, ...tests.files]
	};
}
const nodeDriver = { plan(inputs, { marker }) {
	const [first] = inputs;
	const statements = inputs.flatMap(promptStatements);
	const driver = require_flow.asset("repl/main.cjs", repl_cjs_default);
	const session = require_flow.asset("repl/session.json", JSON.stringify({
		marker,
		statements
	}));
	const { node, assets } = nodeFor(first);
	return {
		run: [
			...node,
			driver.path,
			...first.step.args
		],
		assets: [
			...assets,
			driver,
			session
		]
	};
} };
function promptStatements(input) {
	const { values } = input.step;
	if (!values) return require_flow.statementsOf(input);
	return require_flow.statementsOf(input).map(({ line, code }) => {
		return {
			code,
			isDeep: true,
			shown: values.some((listed) => listed >= line && listed < line + code.split("\n").length) ? require_rewrite.assignedBy(require_rewrite.parsed(code).at(-1), code) : void 0
		};
	});
}
function nodeFor({ program, prelude, imports, step, lineMarker }, entry) {
	const assets = step.echo ? [require_flow.asset("echo.cjs", echo_cjs_default)] : [];
	if (entry && step.values && !step.tests) assets.push(require_flow.asset("values.cjs", `${values_cjs_default}\nconst lineMarker = ${JSON.stringify(lineMarker)};\n`));
	if (entry && require_flow.awaitsAndRequires(entry.text)) assets.push(require_flow.asset("require.cjs", GLOBAL_REQUIRE));
	if (prelude) assets.push(require_flow.asset(require_flow.isModule(prelude) ? "prelude.mjs" : "prelude.cjs", require_rewrite.withGlobals(prelude)));
	if (imports.length > 0) assets.push(require_flow.asset("imports.cjs", require_imports_cjs.imports_cjs_default), require_flow.asset("imports.mjs", require_rewrite.importsModule(imports, entry?.path.endsWith(".mjs") ?? false)));
	return {
		node: [program, ...assets.map(({ path }) => `${path.endsWith(".mjs") ? "--import" : "--require"}=${path}`)],
		assets
	};
}
exports.nodeDriver = nodeDriver;
exports.planJavaScript = planJavaScript;
exports.planTypeScript = planTypeScript;
