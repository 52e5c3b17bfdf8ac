"use strict";
const require_flow = require("./flow.js");
const require_issues = require("./github-issues.js");
const require_replies = require("./github-replies.js");
const require_core = require("./core.js");
const require_context = require("./action-context.js");
const require_action = require("./action.js");
const require_reply = require("./render-reply-reply.js");
const require_settings = require("./action-settings.js");
const require_event = require("./action-triage-event.js");
const require_posted_result = require("./action-triage-posted-result.js");
const require_sweep_files = require("./action-triage-sweep-files.js");
// src/action/triage/witness-sweep.ts
const MOST_REPLAYS = 60;
async function witnessSweep(job, shards) {
	const { rows } = require_sweep_files.readShards(shards);
	const settings = await require_settings.projectSettings(job);
	const issues = new Map((await require_issues.openIssues(job.github)).map((issue) => [issue.number, issue]));
	const results = [];
	await require_flow.withContext(require_context.contextOptions(settings, job.remote), async (context) => {
		let replays = 0;
		for (const { number = 0, result } of rows) {
			const issue = issues.get(number);
			if (!issue || !require_posted_result.isPosted(result)) continue;
			const handed = require_sweep_files.readIssueReceipt(shards, number);
			if (!handed || !require_event.isAsSwept(issue, handed) || !await needsComment(job, issue, result)) continue;
			const receipt = await replay(number, handed, context);
			if (receipt && require_posted_result.postedResult(receipt) === result) results.push({ receipt });
			else require_action.log(`Issue ${number} gets no comment, since the witness did not confirm its answer.`);
			if (results.length === 20 || ++replays === MOST_REPLAYS) break;
		}
	});
	require_action.log(`Confirmed answers to post: ${results.length}.`);
	require_action.setOutputs({ handoff: require_reply.writeHandoff({
		results,
		triage: true
	}) });
}
async function needsComment(job, issue, result) {
	if (issue.labels.includes(require_issues.TRIAGE_LABELS[result])) return false;
	const thread = require_action.threadAt(job, { issue: issue.number });
	const reply = issue.comments === 0 ? void 0 : await require_replies.replyToBody(job.github, thread);
	return !reply || !(require_replies.isCommandsReply(reply) || require_posted_result.postedResult(require_replies.receiptOf(reply)) === result);
}
async function replay(issue, handed, context) {
	try {
		require_flow.admit(handed.request, context.settings);
		return await require_flow.witness({
			...handed,
			witness: void 0
		}, context);
	} catch (error) {
		const notice = require_core.toNotice(error);
		if (notice.code === "no-sandbox") throw error;
		require_action.warn(`Issue ${issue}: ${notice.message}`);
		return;
	}
}
exports.witnessSweep = witnessSweep;
