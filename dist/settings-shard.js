"use strict";
let node_os = require("node:os");
const require_core = require("./core.js");
// src/settings/shard.ts
const MAX_JOBS = 256;
function parseShard(text, name) {
	const [index = 0, count = 0] = /^(\d{1,6}) ?\/ ?(\d{1,6})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
	if (index >= 1 && index <= count) return {
		index,
		count
	};
	throw new require_core.NoticeError("bad-option", `\`${name}\` cannot be ${require_core.quoted(text)}. Give the part, counted from 1, and the number of parts, as in \`2/4\`.`);
}
function takeShard(items, shard) {
	return shard ? items.filter((_, position) => position % shard.count === shard.index - 1) : items;
}
function parseJobs(text) {
	if (text === void 0) return (0, node_os.availableParallelism)();
	if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_JOBS) return Number(text);
	throw new require_core.NoticeError("bad-option", `\`--jobs\` cannot be ${require_core.quoted(text)}. Give a number from 1 to ${MAX_JOBS}.`);
}
Object.defineProperty(exports, "parseJobs", {
	enumerable: true,
	get: function() {
		return parseJobs;
	}
});
Object.defineProperty(exports, "parseShard", {
	enumerable: true,
	get: function() {
		return parseShard;
	}
});
Object.defineProperty(exports, "takeShard", {
	enumerable: true,
	get: function() {
		return takeShard;
	}
});
