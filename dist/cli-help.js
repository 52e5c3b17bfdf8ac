"use strict";
const require_core = require("./core.js");
const require_flow = require("./flow.js");
// package.json
var version = "1.0.0";
// src/cli/help.ts
const EXIT_NOTE = "124 for a timeout, 137 for any other limit, 125 if echo-sandbox refuses or fails";
function printVersion() {
	require_flow.print(version);
	return 0;
}
function printHelp(command) {
	require_flow.print((command ? commandHelp(command) : overview()).join("\n"));
	return 0;
}
function overview() {
	return [
		"echo-sandbox runs the code of a bug report in a sandbox, and says whether it reproduces.",
		"",
		"Usage: echo-sandbox COMMAND [options]",
		"",
		...columns(require_core.COMMANDS.map(({ name, operands, does }) => [`${name} ${operands}`, does])),
		"",
		"See 'echo-sandbox COMMAND --help' for a command's options."
	];
}
function commandHelp({ name, operands, does, flags, exitStatus }) {
	return [
		`Usage: echo-sandbox ${name} [options] ${operands}`.trimEnd(),
		"",
		`${does.charAt(0).toUpperCase()}${does.slice(1)}.`,
		"",
		...columns(flags.map((flag) => [`--${flag.name} ${flag.value ?? ""}`, flag.meaning])),
		"",
		`Exit status: ${exitStatus}; ${EXIT_NOTE}.`
	];
}
function columns(rows) {
	const width = Math.max(...rows.map(([left]) => left.length));
	return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}
exports.printHelp = printHelp;
exports.printVersion = printVersion;
