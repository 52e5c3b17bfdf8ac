"use strict";
let node_path = require("node:path");
const require_flow = require("./flow.js");
const require_core = require("./core.js");
const require_authorise = require("./action-command-authorise.js");
const require_tally = require("./github-tally.js");
const require_publish = require("./action-results-publish.js");
const require_received = require("./action-results-received.js");
const require_record = require("./action-results-record.js");
const require_artifact = require("./action-results-artifact.js");
const require_settings = require("./action-settings.js");
const require_action = require("./action.js");
// src/action/modes/report.ts
async function main(job) {
	const { sweep } = job.inputs;
	if (sweep) return (await Promise.resolve().then(() => require("./action-triage-summary.js"))).joinShards(job, (0, node_path.resolve)(job.workspace, sweep));
	const { command, results: handed, artifactUrl: claimedUrl, triage } = require_received.receive(job);
	let results = handed.map((result) => "receipt" in result ? { receipt: require_flow.asWitnessed(result.receipt) } : result);
	if (triage) {
		require_record.record({
			results,
			triage
		}, job.links, false);
		return (await Promise.resolve().then(() => require("./action-triage-comment.js"))).commentOnIssues(job, results);
	}
	const artifactUrl = isOurArtifact(claimedUrl ?? "", job) ? claimedUrl : void 0;
	if (handed.length === 0) return require_record.record({ results: [] }, job.links, false);
	let authorised;
	try {
		authorised = command ? await require_authorise.authorise(job, command) : { settings: await require_settings.defaultBranchSettings(job) };
		for (const result of results) if ("receipt" in result) check(result.receipt, command?.text ?? "", authorised);
	} catch (error) {
		results = [{ notice: require_core.toNotice(error) }];
	}
	writeReceipts(results);
	require_record.record({
		results,
		artifactUrl
	}, require_tally.linksFor(job, command), !command);
	const [result] = results;
	if (!command || !result) return;
	await require_publish.publish(job, command, result, {
		artifactUrl,
		outsider: authorised?.outsider
	});
	if ("receipt" in result) await require_publish.watchIfAsked(job, command, result.receipt);
}
function check({ request, bisect, watch }, text, { settings, outsider }) {
	require_flow.admit(request, settings);
	if (!outsider) return;
	const command = require_flow.findCommand(text);
	if (command) require_flow.permittedOptions({
		command,
		text,
		rights: "outsider"
	}, settings);
	const packages = request.earlier ? void 0 : request.packages;
	if (watch ?? bisect ?? packages ?? request.network ?? request.credentials) throw new require_core.NoticeError("no-permission", "The receipt uses an option that needs write access to this repository. Ask a maintainer to run the command.");
}
function isOurArtifact(url, { remote }) {
	const runs = `${remote.url}/actions/runs/`;
	return url.startsWith(runs) && /^\d+\/artifacts\/\d+$/.test(url.slice(runs.length));
}
function writeReceipts(results) {
	let folder;
	for (const [index, result] of results.entries()) {
		if ("notice" in result) continue;
		require_flow.writeReceipt(require_artifact.resultsFolderOf(folder ??= require_action.openResultsFolder(), index, results.length), result.receipt);
	}
}
exports.main = main;
