"use strict";
// src/languages/rust/learn/learner.ts
const SUGGESTED_USE = /^ *\d+ +\+ +use ([\w:]+);$/gm;
const MISSING = /^\[E04(?:05|12|22|25|33)\]: [^`\n]*`(\w+)`/;
const rustLearner = {
	learn({ log, packages }) {
		const crates = packages.map((name) => name.replaceAll("-", "_"));
		return log.split(/^error/m).flatMap((error) => {
			const paths = [...error.matchAll(SUGGESTED_USE)].map(([, path = ""]) => path);
			const path = paths.find((one) => crates.includes(one.replace(/:.*/, ""))) ?? paths[0];
			if (path) return [{
				name: path.replace(/.*:/, ""),
				text: `use ${path};`
			}];
			const name = MISSING.exec(error)?.[1];
			return name && crates.length === 1 ? [{
				name,
				text: `use ${crates.join()}::*;`
			}] : [];
		});
	},
	statement: /^use \w+(::\w+)*::(\w+|\*);$/
};
exports.rustLearner = rustLearner;
