"use strict";
const require_core = require("./core.js");
const require_flow = require("./flow.js");
// src/cli/exec/dry-run.ts
async function printDryRun(sandboxes, place, spec) {
	const { command, limits, mounts, env = {} } = spec;
	const all = {
		...limits,
		diskBytes: place.diskBytes
	};
	const inForce = require_core.LIMITS.filter(({ key }) => Number.isFinite(all[key]));
	const lines = [
		shellWords(await sandboxes.describe(place, {
			limits,
			mounts
		})),
		`# command: ${shellWords(command)}`,
		`# limits: ${inForce.map(({ name, key, unit }) => `--${name} ${unit.format(all[key])}`).join(" ")}`,
		...Object.keys(env).length > 0 ? [`# added variables: ${Object.keys(env).join(" ")}`] : []
	];
	require_flow.print(lines.join("\n"));
	return 0;
}
function shellWords(words) {
	return words.map((word) => {
		if (/^[\w@%+=:,./-]+$/.test(word)) return word;
		if (!/[\x00-\x1f\x7f]/.test(word)) return `'${word.replaceAll("'", `'\\''`)}'`;
		const escape = (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`;
		return `$'${word.replace(/[\x00-\x1f\x7f'\\]/g, escape)}'`;
	}).join(" ");
}
exports.printDryRun = printDryRun;
