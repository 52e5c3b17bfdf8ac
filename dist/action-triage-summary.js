"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_to_markdown = require("./render-format-to-markdown.js");
const require_flow = require("./flow.js");
const require_types = require("./triage-types.js");
const require_action = require("./action.js");
const require_artifact = require("./action-results-artifact.js");
const require_sweep_files = require("./action-triage-sweep-files.js");
// src/action/triage/summary.ts
function summarise(job, rows) {
	require_action.addSummary(require_to_markdown.toMarkdown(require_types.sweepBlocks(rows, require_action.summaryView(job)), require_to_markdown.SUMMARY_CHARS));
	require_action.log(require_flow.toTerminal(require_types.sweepBlocks(rows, { surface: "terminal" }), { colour: false }));
}
function joinShards(job, shards) {
	const { rows, missing } = require_sweep_files.readShards(shards);
	if (missing > 0) {
		const message = `The sweep is not whole: ${missing} of its shards left no results. Re-run their jobs.`;
		require_action.addSummary(`**${message}**`);
		require_action.fail(message);
	}
	summarise(job, rows);
	const folder = require_action.openResultsFolder();
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, "results.json"), `${JSON.stringify({ issues: rows }, null, 2)}\n`);
	for (const { number = 0 } of rows) {
		const receipt = require_sweep_files.readIssueReceipt(shards, number);
		if (receipt) require_sweep_files.writeIssueReceipt(folder, number, receipt);
	}
	require_artifact.askForUpload(folder, {
		thenReply: false,
		name: "echo-sandbox-sweep"
	});
}
exports.joinShards = joinShards;
exports.summarise = summarise;
