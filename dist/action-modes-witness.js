"use strict";
let node_path = require("node:path");
const require_flow = require("./flow.js");
const require_core = require("./core.js");
const require_authorise = require("./action-command-authorise.js");
const require_tally = require("./github-tally.js");
const require_context = require("./action-context.js");
const require_publish = require("./action-results-publish.js");
const require_received = require("./action-results-received.js");
const require_record = require("./action-results-record.js");
const require_artifact = require("./action-results-artifact.js");
const require_settings = require("./action-settings.js");
const require_action = require("./action.js");
// src/action/modes/witness.ts
async function main(job) {
	const { sweep } = job.inputs;
	if (sweep) return (await Promise.resolve().then(() => require("./action-triage-witness-sweep.js"))).witnessSweep(job, (0, node_path.resolve)(job.workspace, sweep));
	const { command, results: handed, artifactUrl, triage } = require_received.receive(job);
	let settings;
	let folder;
	const results = [];
	for (const [index, result] of handed.entries()) {
		if ("notice" in result) {
			results.push(result);
			continue;
		}
		const outFolder = require_artifact.resultsFolderOf(folder ??= require_action.openResultsFolder(), index, handed.length);
		settings ??= require_settings.defaultBranchSettings(job);
		const receipt = {
			...result.receipt,
			witness: void 0
		};
		results.push(await replay(job, receipt, {
			settings,
			outFolder,
			forComment: command !== void 0
		}));
	}
	require_record.record({
		results,
		artifactUrl,
		triage
	}, require_tally.linksFor(job, command), !command && !triage);
	const [result] = results;
	if (!command || !result) return;
	await require_publish.publish(job, command, result, {
		artifactUrl,
		onlyIfMissing: !("receipt" in result && result.receipt.witness)
	});
}
async function replay(job, receipt, { settings: loading, outFolder, forComment }) {
	try {
		const settings = await loading;
		if (forComment) require_authorise.checkMayRunCode(job, settings);
		require_flow.admit(receipt.request, settings);
		const options = require_context.contextOptions(settings, job.remote);
		const witnessed = await require_flow.withContext(options, (context) => require_flow.witness(receipt, context, { outFolder }));
		require_flow.writeReceipt(outFolder, witnessed);
		return { receipt: witnessed };
	} catch (error) {
		const notice = require_core.toNotice(error);
		if (!require_core.isOurFailure(notice)) return { notice };
		require_record.recordNotice(notice, job.links, false);
		return { receipt };
	}
}
exports.main = main;
