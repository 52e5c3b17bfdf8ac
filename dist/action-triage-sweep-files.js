"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_flow = require("./flow.js");
const require_core = require("./core.js");
const require_pack = require("./receipt-pack.js");
const require_parse = require("./receipt-parse.js");
const require_types = require("./triage-types.js");
// src/action/triage/sweep-files.ts
const shardSchema = require_flow.object({
	shards: require_flow.int().positive(),
	issues: require_flow.array(require_types.triagedSchema)
});
function writeShard(folder, { index, count }, issues) {
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, `shard-${index}.json`), JSON.stringify({
		shards: count,
		issues
	}));
}
function readShards(folder) {
	const shards = (require_core.orNothing(() => (0, node_fs.readdirSync)(folder)) ?? []).filter((name) => /^shard-\d+\.json$/.test(name)).flatMap((name) => require_core.orNothing(() => shardSchema.parse(jsonAt((0, node_path.join)(folder, name)))) ?? []);
	if (!shards[0]) throw new require_core.NoticeError("bad-input", `${require_core.quoted(folder)} holds no results of a sweep. See the logs of the sweep's jobs.`);
	const newestFirst = shards.flatMap(({ issues }) => issues).sort((a, b) => (b.number ?? 0) - (a.number ?? 0));
	return {
		rows: require_types.inOrderOfUse(newestFirst),
		missing: shards[0].shards - shards.length
	};
}
function writeIssueReceipt(folder, issue, receipt) {
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, `issue-${issue}.json`), require_flow.receiptJson(receipt));
}
function readIssueReceipt(folder, issue) {
	return require_core.orNothing(() => require_parse.parseReceipt(jsonAt((0, node_path.join)(folder, `issue-${issue}.json`))));
}
function jsonAt(path) {
	return require_pack.parseJson(require_flow.readTextFile(path));
}
Object.defineProperty(exports, "readIssueReceipt", {
	enumerable: true,
	get: function() {
		return readIssueReceipt;
	}
});
Object.defineProperty(exports, "readShards", {
	enumerable: true,
	get: function() {
		return readShards;
	}
});
Object.defineProperty(exports, "writeIssueReceipt", {
	enumerable: true,
	get: function() {
		return writeIssueReceipt;
	}
});
Object.defineProperty(exports, "writeShard", {
	enumerable: true,
	get: function() {
		return writeShard;
	}
});
