"use strict";
const require_comments = require("./github-comments.js");
const require_issues = require("./github-issues.js");
const require_replies = require("./github-replies.js");
const require_tally = require("./github-tally.js");
const require_flow = require("./flow.js");
const require_core = require("./core.js");
// src/action/command/quota.ts
const MOST_COMMENTS = 1e3;
async function checkQuota(job, command, login, perHour) {
	if (await isWithinQuota(job, command.source, login, perHour)) return;
	throw new require_core.NoticeError("rate-limited", `${require_core.quoted(login)} has reached the limit of ${perHour} commands an hour for people without write access. Try again later, or ask a maintainer to run it or to raise \`outsiders-per-hour\` in the settings.`);
}
async function isWithinQuota(job, source, login, perHour, { everyIssue = false } = {}) {
	return perHour > 0 && await earlierCommands(job, source, login, everyIssue) < perHour;
}
async function earlierCommands(job, source, login, everyIssue) {
	const { github } = job;
	const now = Date.parse(source.updatedAt);
	const since = new Date(now - require_tally.HOUR_MS).toISOString().replace(/\.\d+/, "");
	const isUs = job.identity(source);
	const counts = new Map();
	const count = (issue, comment, times, most = 1e400) => {
		const isLower = (comment ?? issue) < (source.comment ?? source.issue);
		const recent = times.filter((time) => time > now - 36e5 && (time < now || time === now && isLower));
		const key = comment === void 0 ? `issue ${issue}` : `comment ${comment}`;
		counts.set(key, Math.max(counts.get(key) ?? 0, Math.min(most, recent.length)));
	};
	const isTheirs = (post) => post.user?.login === login && require_flow.hasCommand(post.body);
	let seen = 0;
	for await (const comment of require_comments.commentsSince(github, since)) {
		const issue = require_comments.threadOf(comment) ?? 0;
		const tally = require_tally.readTally(comment.body);
		const reply = tally?.login === login && await require_replies.asReply(comment, {
			repository: github.repository,
			issue,
			isUs
		});
		if (reply) count(issue, reply.source.comment, tally.times);
		else if (isTheirs(comment)) count(issue, comment.id, timesOf(comment.created_at, comment.updated_at), 1);
		if (++seen === MOST_COMMENTS) break;
	}
	if (source.comment === void 0) for await (const issue of require_issues.listIssues(github, {
		state: "all",
		creator: login,
		since
	})) {
		if (issue.number === source.issue) continue;
		if (isTheirs(issue) || everyIssue && !issue.pull_request) count(issue.number, void 0, timesOf(issue.created_at));
	}
	return [...counts.values()].reduce((sum, each) => sum + each, 0);
}
function timesOf(...texts) {
	return texts.map((text) => Date.parse(text ?? ""));
}
Object.defineProperty(exports, "checkQuota", {
	enumerable: true,
	get: function() {
		return checkQuota;
	}
});
Object.defineProperty(exports, "isWithinQuota", {
	enumerable: true,
	get: function() {
		return isWithinQuota;
	}
});
