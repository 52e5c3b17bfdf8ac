"use strict";
let node_timers_promises = require("node:timers/promises");
const require_issues = require("./github-issues.js");
const require_publish = require("./action-results-publish.js");
const require_replies = require("./github-replies.js");
const require_core = require("./core.js");
const require_marker = require("./receipt-marker.js");
const require_reply = require("./render-reply-reply.js");
const require_flow = require("./flow.js");
const require_action = require("./action.js");
const require_settings = require("./action-settings.js");
const require_event = require("./action-triage-event.js");
const require_posted_result = require("./action-triage-posted-result.js");
// src/action/triage/comment.ts
const PAUSE_MS = 2e3;
const WITHDRAWN = "This issue was edited, so our earlier reply no longer applies. The report as it now stands has no answer.";
async function commentOnIssues(job, results) {
	const settings = await require_settings.defaultBranchSettings(job);
	const receipts = results.flatMap((result) => "receipt" in result && require_posted_result.postedResult(result.receipt) ? result.receipt : []);
	for (const receipt of receipts) check(receipt, settings);
	if (!job.inputs.reply) return;
	const event = require_event.issueEvent(job);
	if (event) return commentForEvent(job, event, receipts.at(-1));
	if (!require_event.SWEEP_EVENTS.includes(job.event.name)) return;
	for (const receipt of receipts) await commentForSweep(job, receipt);
}
function check({ request, watch }, settings) {
	require_flow.admit(request, settings);
	if (watch ?? request.packages ?? request.network ?? request.credentials ?? request.earlier) throw new require_core.NoticeError("no-permission", "The receipt uses an option, and an issue sets none. Nothing was posted.");
}
async function commentForEvent(job, event, receipt) {
	const { issue, isEdit } = event;
	const hasReply = isEdit && await require_replies.replyToBody(job.github, require_action.threadAt(job, { issue: issue.number })) !== void 0;
	if (!receipt && !hasReply) return require_action.log("There is no witnessed answer to post.");
	const now = await require_issues.getIssue(job.github, issue.number);
	if (!now || now.state === "closed" && !hasReply) return require_action.log("The issue was closed meanwhile, so it gets no comment.");
	await post(job, {
		...issue,
		labels: now.labels
	}, receipt, await require_event.outsiderOf(job, event)).catch(require_publish.notPosted);
}
async function commentForSweep(job, receipt) {
	const number = receipt.source?.issue ?? 0;
	const issue = await require_issues.getIssue(job.github, number);
	if (!issue || !require_event.isAsSwept(issue, receipt)) return require_action.log(`Issue ${number} has changed since the sweep read it, so it is left for the next one.`);
	await post(job, issue, receipt);
	await (0, node_timers_promises.setTimeout)(PAUSE_MS);
}
async function post(job, issue, receipt, outsider) {
	const source = require_event.sourceOf(job, issue);
	const links = {
		...job.links,
		commandUrl: issue.html_url,
		defaultBranch: job.remote.defaultBranch
	};
	const body = receipt ? require_reply.renderReply({
		...receipt,
		source
	}, links) : `${require_marker.noticeMarker(source)}\n\n${WITHDRAWN}\n`;
	const draft = {
		source,
		commandText: issue.body,
		body,
		replaces: receipt !== void 0,
		yieldsTo: require_replies.isCommandsReply,
		outsider
	};
	const { comment, yielded } = await require_publish.postReply(job.github, job.identity(source), draft);
	require_action.setOutputs({ "comment-url": comment.html_url });
	if (yielded) return;
	const result = require_posted_result.postedResult(receipt);
	for (const [name, label] of Object.entries(require_issues.TRIAGE_LABELS)) {
		if (issue.labels.includes(label) === (name === result)) continue;
		await (name === result ? require_issues.addLabel : require_issues.removeLabel)(job.github, issue.number, label);
	}
	require_action.log(`Issue ${issue.number}: ${result ?? "the earlier answer was withdrawn"}.`);
}
exports.commentOnIssues = commentOnIssues;
