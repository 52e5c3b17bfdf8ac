"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_flow = require("./flow.js");
const require_cache = require("./sandbox-cache.js");
// src/cli/agreed-access.ts
async function agreeToAccess(access, settings, consent) {
	const repository = repositoryKey();
	const fileOf = (entry) => (0, node_path.join)(require_cache.cacheFolder("agreed"), require_flow.canonicalSha256({
		repository,
		entry
	}));
	const unknown = entriesOf(access, settings).filter((entry) => !require_core.orNothing(() => (0, node_fs.existsSync)(fileOf(entry))));
	if (unknown.length === 0) return;
	await consent(`This checkout's \`${require_core.SETTINGS_PATH}\` would ${unknown.join("; ")}. Allow that in this repository?`);
	for (const entry of unknown) require_core.orNothing(() => (0, node_fs.writeFileSync)(fileOf(entry), ""));
}
function repositoryKey() {
	const root = require_core.checkoutRoot(process.cwd());
	const { ino, birthtimeMs } = (0, node_fs.statSync)(root ? (0, node_path.join)(root, ".git") : ".");
	return {
		path: (0, node_fs.realpathSync)(root ?? "."),
		ino,
		birthtimeMs
	};
}
function entriesOf({ setupHosts = [], network = [], credentials = [] }, settings) {
	const code = (text) => `\`${text.replaceAll("`", "%60")}\``;
	const used = Object.entries(settings.credentials).filter(([name]) => credentials.some((use) => use.name === name));
	return [
		...setupHosts.map((host) => `let setup reach ${code(host)}`),
		...network.map((host) => `let the code reach ${code(host)}`),
		...used.map(([, { secret, url, maxRequests, maxUsd }]) => {
			const caps = [maxRequests && `${maxRequests} requests`, maxUsd && `$${maxUsd}`].filter(Boolean).join(" and ");
			return `send your ${code(secret)} to ${code(new URL(url).href)}${caps && `, for at most ${caps} a run`}`;
		})
	];
}
exports.agreeToAccess = agreeToAccess;
