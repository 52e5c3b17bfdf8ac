"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_flow = require("./flow.js");
const require_cache = require("./sandbox-cache.js");
// src/project/cache/build-cache.ts
var build_cache_exports = require_rolldown_runtime.__exportAll({ warmBuildCache: () => warmBuildCache });
const SHARED = "/sandbox/cache";
const OWN = "/tmp/.build-cache";
async function warmBuildCache(workspace, toolchain, filling) {
	const row = require_flow.findLanguage(toolchain.language, require_flow.LANGUAGES);
	if (!row?.cache) return {
		env: {},
		mounts: []
	};
	const { host, sources, limits } = filling;
	const source = folderFor(toolchain);
	const quiet = {
		limits,
		onStdout: () => void 0,
		onStderr: () => void 0
	};
	const clean = await host.open({ diskBytes: limits.diskBytes });
	try {
		await clean.run({
			...quiet,
			command: row.cache.fill(toolchain.executable, sources),
			env: {
				...toolchain.env,
				...row.environment?.({
					limits,
					sources,
					seeded: false
				}).env,
				[row.cache.variable]: SHARED
			},
			mounts: [...toolchain.roots.map((root) => ({ source: root })), {
				source,
				target: SHARED,
				writable: true,
				asOwner: true
			}]
		});
	} finally {
		await clean.close();
	}
	const mounts = [{
		source,
		target: SHARED
	}];
	await workspace.run({
		...quiet,
		command: [
			"sh",
			"-c",
			`mkdir -p ${OWN} && cp -rsn ${SHARED}/?? ${OWN}`
		],
		mounts
	});
	return {
		env: { [row.cache.variable]: OWN },
		mounts
	};
}
function folderFor({ language, executable, version }) {
	const folder = (0, node_path.join)(require_cache.cacheFolder(language), require_flow.sha256(executable + version).slice(0, 16));
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	(0, node_fs.chmodSync)(folder, 511);
	return folder;
}
Object.defineProperty(exports, "build_cache_exports", {
	enumerable: true,
	get: function() {
		return build_cache_exports;
	}
});
Object.defineProperty(exports, "warmBuildCache", {
	enumerable: true,
	get: function() {
		return warmBuildCache;
	}
});
