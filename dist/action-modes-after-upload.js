"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_parse = require("./receipt-parse.js");
const require_tally = require("./github-tally.js");
const require_reply = require("./render-reply-reply.js");
const require_publish = require("./action-results-publish.js");
const require_action = require("./action.js");
// src/action/modes/after-upload.ts
async function main(job) {
	const { ECHO_SANDBOX_RESULTS: folder, ECHO_SANDBOX_ARTIFACT_URL: url, ECHO_SANDBOX_OUTSIDER: outsider } = process.env;
	const command = require_tally.postedCommand(job);
	if (!command || !folder) return;
	const receipt = require_parse.parseReceipt(JSON.parse((0, node_fs.readFileSync)((0, node_path.join)(folder, "receipt.json"), "utf8")));
	const artifactUrl = url || void 0;
	if (!artifactUrl) require_action.warn("The whole outputs were not uploaded, so the reply links no artifact. See the step above.");
	require_action.setOutputs({ handoff: require_reply.writeHandoff({
		results: [{ receipt }],
		artifactUrl
	}) });
	await require_publish.publish(job, command, { receipt }, {
		artifactUrl,
		outsider: outsider || void 0
	});
	await require_publish.watchIfAsked(job, command, receipt);
}
exports.main = main;
