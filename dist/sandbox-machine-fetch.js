"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
const require_core = require("./core.js");
const require_cache = require("./sandbox-cache.js");
// src/sandbox/machine/fetch.ts
var fetch_exports = require_rolldown_runtime.__exportAll({ fetchPackage: () => fetchPackage });
const FETCH_MS = 18e4;
async function fetchPackage(name, consent) {
	const cache = require_cache.cacheFolder("packages");
	const folder = (0, node_path.join)(cache, name);
	if ((0, node_fs.existsSync)(folder)) return folder;
	const advice = `Install the distribution's \`${name}\` package.`;
	const [apt, dpkg] = [require_core.findProgram("apt-get"), require_core.findProgram("dpkg-deb")];
	if (!apt || !dpkg) throw new require_core.NoticeError("no-sandbox", `\`${name}\` is missing, and there is no apt to fetch it. ${advice}`);
	await consent(`\`${name}\` is not installed. Fetch it from the distribution into ${require_core.quoted(cache)}?`);
	const scratch = (0, node_fs.mkdtempSync)(`${folder}-`);
	const run = (program, ...words) => (0, node_util.promisify)(node_child_process.execFile)(program, words, {
		cwd: scratch,
		timeout: FETCH_MS
	});
	try {
		await run(apt, "download", name).catch(async () => {
			(0, node_fs.mkdirSync)((0, node_path.join)(scratch, "lists/partial"), { recursive: true });
			const ownLists = [
				"-o",
				`Dir::State::Lists=${scratch}/lists`,
				"-o",
				`Dir::Cache=${scratch}`
			];
			await run(apt, ...ownLists, "update").catch(() => void 0);
			await run(apt, ...ownLists, "download", name);
		});
		await run(dpkg, "-x", (0, node_fs.readdirSync)(scratch).find((file) => file.endsWith(".deb")) ?? "", "unpacked");
		(0, node_fs.renameSync)((0, node_path.join)(scratch, "unpacked"), folder);
	} catch (cause) {
		if ((0, node_fs.existsSync)(folder)) return folder;
		const reason = require_core.messageOf(cause).trim().split("\n").at(-1) ?? "";
		throw new require_core.NoticeError("no-sandbox", `\`${name}\` could not be fetched: ${require_core.quoted(reason)}. ${advice}`, { cause });
	} finally {
		(0, node_fs.rmSync)(scratch, {
			recursive: true,
			force: true
		});
	}
	return folder;
}
Object.defineProperty(exports, "fetchPackage", {
	enumerable: true,
	get: function() {
		return fetchPackage;
	}
});
Object.defineProperty(exports, "fetch_exports", {
	enumerable: true,
	get: function() {
		return fetch_exports;
	}
});
