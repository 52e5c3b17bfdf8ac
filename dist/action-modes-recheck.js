"use strict";
const require_action = require("./action.js");
// src/action/modes/recheck.ts
async function main(job) {
	if (job.event.name === "merge_group") return require_action.log("Nothing to prove in a merge queue.");
	if (job.event.payload.pull_request) return (await Promise.resolve().then(() => require("./action-modes-proof-of-fix.js"))).proveFixes(job);
	return (await Promise.resolve().then(() => require("./action-modes-watched-issues.js"))).recheckWatched(job);
}
exports.main = main;
