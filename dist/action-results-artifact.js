"use strict";
const require_action = require("./action.js");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
// src/action/results/artifact.ts
const NOT_IN_ARTIFACTS = /[":<>|*?\r\n]/g;
function resultsFolderOf(folder, index, count) {
	return index === count - 1 ? folder : (0, node_path.join)(folder, `file-${index + 1}`);
}
function askForUpload(folder, next) {
	require_action.setOutput("artifact-name", `${next.name ?? "echo-sandbox"}-${(0, node_crypto.randomBytes)(4).toString("hex")}`);
	require_action.setOutput("artifact-path", uploadable(folder));
	require_action.setOutput("then-reply", next.thenReply);
	require_action.setOutput("outsider", next.outsider ?? "");
}
function uploadable(folder) {
	const spelt = (path) => path.replace(NOT_IN_ARTIFACTS, (character) => `%${Buffer.from(character).toString("hex").toUpperCase()}`);
	try {
		const paths = (0, node_fs.readdirSync)(folder, {
			recursive: true,
			encoding: "utf8"
		}).filter((path) => (0, node_fs.lstatSync)((0, node_path.join)(folder, path)).isFile());
		if (paths.every((path) => spelt(path) === path)) return folder;
		const twin = `${folder}-artifact`;
		for (const path of paths) {
			(0, node_fs.mkdirSync)((0, node_path.dirname)((0, node_path.join)(twin, spelt(path))), { recursive: true });
			(0, node_fs.linkSync)((0, node_path.join)(folder, path), (0, node_path.join)(twin, spelt(path)));
		}
		return twin;
	} catch (error) {
		require_action.warn(`The produced files could not be given names that an artifact takes: ${require_core.messageOf(error)}`);
		return folder;
	}
}
Object.defineProperty(exports, "askForUpload", {
	enumerable: true,
	get: function() {
		return askForUpload;
	}
});
Object.defineProperty(exports, "resultsFolderOf", {
	enumerable: true,
	get: function() {
		return resultsFolderOf;
	}
});
