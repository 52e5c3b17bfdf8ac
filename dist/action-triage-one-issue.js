"use strict";
const require_flow = require("./flow.js");
const require_replies = require("./github-replies.js");
const require_reports = require("./github-reports.js");
const require_core = require("./core.js");
const require_pack = require("./receipt-pack.js");
const require_issue = require("./triage-issue.js");
const require_authorise = require("./action-command-authorise.js");
const require_tally = require("./github-tally.js");
const require_quota = require("./action-command-quota.js");
const require_context = require("./action-context.js");
const require_action = require("./action.js");
const require_record = require("./action-results-record.js");
const require_settings = require("./action-settings.js");
const require_event = require("./action-triage-event.js");
const require_summary = require("./action-triage-summary.js");
// src/action/triage/one-issue.ts
const SEARCH_MS = 6e5;
async function triageOneIssue(job) {
	const event = require_event.issueEvent(job);
	if (!event) return skip(job, "Only an open issue that a person has just opened or edited is triaged.");
	const settings = await require_settings.projectSettings(job);
	const reason = await whyNotRun(job, event, settings);
	if (reason) return skip(job, reason);
	const repository = job.github.repository.fullName;
	const { receipt: ran, ...row } = await require_flow.withContext(require_context.contextOptions(settings, job.remote), (context) => require_issue.triageIssue(require_reports.reportOf(job.github, event.issue), {
		repository,
		repositoryLanguage: job.language
	}, context, {
		deadlineMs: performance.now() + Math.min(SEARCH_MS, settings.project.bisectBudgetMs),
		requestChars: require_pack.REQUEST_CHARS
	}));
	const receipt = ran && {
		...ran,
		source: require_event.sourceOf(job, event.issue)
	};
	if (receipt) require_flow.writeReceipt(require_action.openResultsFolder(), receipt);
	else require_summary.summarise(job, [row]);
	const links = {
		...job.links,
		defaultBranch: job.remote.defaultBranch
	};
	require_record.record({
		results: receipt ? [{ receipt }] : [],
		triage: true
	}, links, false);
	require_action.setOutputs({ answer: row.result });
}
function skip(job, reason) {
	require_action.log(`Nothing ran. ${reason}`);
	require_action.addSummary(`Nothing ran. ${reason}`);
	require_record.record({ results: [] }, job.links, false);
}
async function whyNotRun(job, event, settings) {
	const source = require_event.sourceOf(job, event.issue);
	const reply = event.isEdit ? await require_replies.replyToBody(job.github, require_action.threadAt(job, source)) : void 0;
	if (reply ? require_replies.isCommandsReply(reply) : await hasAllowedCommand(job)) return "The issue has a `/run` of its own.";
	const outsider = await require_event.outsiderOf(job, event);
	if (!outsider) return void 0;
	if (event.isEdit && !reply) return "Edits count towards the hourly limit in our comment, and this issue has none. A maintainer can comment `/run`.";
	if (await require_quota.isWithinQuota(job, source, outsider, settings.outsidersPerHour, { everyIssue: true })) return void 0;
	return `The sender has reached \`outsiders-per-hour\`, which is ${settings.outsidersPerHour}.`;
}
async function hasAllowedCommand(job) {
	const command = require_tally.postedCommand(job);
	try {
		return command !== void 0 && Boolean(await require_authorise.authorise(job, command));
	} catch (error) {
		if (error instanceof require_core.NoticeError && error.code === "no-permission") return false;
		throw error;
	}
}
exports.triageOneIssue = triageOneIssue;
