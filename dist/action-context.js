"use strict";
let node_os = require("node:os");
let node_path = require("node:path");
const require_action = require("./action.js");
// src/action/context.ts
function contextOptions(settings, repository, { fillsCache = false } = {}) {
	const consent = () => Promise.resolve();
	return {
		settings,
		repository,
		setupCache: {
			folder: (0, node_path.join)(process.env.RUNNER_TEMP ?? (0, node_os.tmpdir)(), "echo-sandbox-setups"),
			fills: fillsCache
		},
		requireCgroup: true,
		consent,
		warn: require_action.warn,
		progress: require_action.log,
		env: process.env
	};
}
Object.defineProperty(exports, "contextOptions", {
	enumerable: true,
	get: function() {
		return contextOptions;
	}
});
