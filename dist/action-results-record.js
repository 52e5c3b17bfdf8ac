"use strict";
const require_flow = require("./flow.js");
const require_core = require("./core.js");
const require_notice = require("./render-notice.js");
const require_reply = require("./render-reply-reply.js");
const require_result = require("./triage-result.js");
const require_action = require("./action.js");
// src/action/results/record.ts
function record(handoff, links, asCheck) {
	require_action.setOutputs({ handoff: require_reply.writeHandoff(handoff) });
	for (const result of handoff.results) if ("notice" in result) recordNotice(result.notice, links, asCheck);
	else recordReceipt(result.receipt, {
		...links,
		artifactUrl: handoff.artifactUrl
	}, asCheck);
	const last = handoff.results.at(-1);
	if (last) require_action.setOutputs(outputsOf(last));
}
function recordNotice(notice, links, asCheck) {
	require_action.addSummary(require_notice.renderNoticeSummary(notice, links));
	if (!("message" in notice)) require_action.log(`Nothing ran: the command has --${notice.code}.`);
	else if (asCheck || require_core.isOurFailure(notice)) require_action.fail(notice.message);
	else require_action.warn(notice.message);
}
function recordReceipt(receipt, links, asCheck) {
	require_action.addSummary(require_reply.renderSummary(receipt, links));
	const file = receipt.source?.file;
	const line = `${file ? `File ${file}` : "Result"}: ${require_reply.statusDescription(receipt)}`;
	const failed = receipt.runs.at(-1)?.status !== "ok" || receipt.witness?.verdict === "differs";
	if (asCheck && failed) require_action.fail(`${line}. The step summary has the output.`);
	else require_action.log(line);
}
function outputsOf(result) {
	const receipt = "receipt" in result ? result.receipt : void 0;
	const run = receipt?.runs.at(-1);
	if (!receipt || !run) return {};
	return {
		answer: (receipt.triage ? require_result.triagedFrom(receipt) : require_flow.answerOf(receipt)).result,
		status: run.status,
		"exit-code": require_core.exitStatus(run),
		sha256: run.stdout.sha256,
		verdict: receipt.witness?.verdict
	};
}
Object.defineProperty(exports, "outputsOf", {
	enumerable: true,
	get: function() {
		return outputsOf;
	}
});
Object.defineProperty(exports, "record", {
	enumerable: true,
	get: function() {
		return record;
	}
});
Object.defineProperty(exports, "recordNotice", {
	enumerable: true,
	get: function() {
		return recordNotice;
	}
});
