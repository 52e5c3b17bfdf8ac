"use strict";
const require_issues = require("./github-issues.js");
const require_comments = require("./github-comments.js");
const require_replies = require("./github-replies.js");
const require_tally = require("./github-tally.js");
const require_pulls = require("./github-pulls.js");
const require_core = require("./core.js");
const require_notice = require("./render-notice.js");
const require_reply = require("./render-reply-reply.js");
const require_action = require("./action.js");
// src/github/post-reply.ts
function postReply(github, isUs, draft) {
	return require_comments.retrying(async () => {
		const { reply, command } = await lookUp(github, isUs, draft.source);
		const body = draft.body + require_tally.tallyText(tallyAfter(reply, draft));
		if (reply?.comment.body === body) return {
			comment: reply.comment,
			yielded: false
		};
		if (reply && stands(reply, command, draft)) return {
			comment: reply.comment,
			yielded: true
		};
		return {
			comment: (reply && await require_comments.updateComment(github, reply.comment.id, body)) ?? await require_comments.createComment(github, draft.source.issue, body),
			yielded: false
		};
	});
}
async function lookUp(github, isUs, source) {
	let command;
	for await (const comment of require_comments.commentsOn(github, source.issue)) {
		if (comment.id === source.comment) command = comment;
		const reply = await require_replies.asReply(comment, {
			repository: github.repository,
			issue: source.issue,
			isUs
		});
		if (reply && reply.source.comment === source.comment) return {
			reply,
			command
		};
	}
	return {};
}
function stands(reply, command, { source, commandText, replaces, yieldsTo }) {
	if (yieldsTo?.(reply)) return true;
	const [theirs, ours] = [Date.parse(reply.source.updatedAt ?? ""), Date.parse(source.updatedAt)];
	if (theirs !== ours) return theirs > ours;
	return !replaces || command?.updated_at === source.updatedAt && command.body !== commandText;
}
function tallyAfter(reply, { outsider, source }) {
	const tally = reply && require_tally.readTally(reply.comment.body);
	return outsider ? require_tally.withVersion(tally, outsider, Date.parse(source.updatedAt)) : tally;
}
// src/action/results/publish.ts
async function publish(job, command, result, how) {
	if (!job.inputs.reply) return;
	const posted = await reply(job, command, result, how).catch(notPosted);
	const url = posted?.comment.html_url;
	require_action.setOutputs({ "comment-url": url });
	if ("notice" in result || posted?.yielded) return;
	await reportOnHead(job, command, result.receipt, url).catch((error) => {
		require_action.fail(`The commit status was not set. ${require_core.messageOf(error)}`);
	});
}
async function watchIfAsked(job, { source }, receipt) {
	if (!job.inputs.reply || !receipt.watch) return;
	await require_issues.addLabel(job.github, source.issue, require_issues.WATCH_LABEL).catch((error) => {
		require_action.fail(`The issue is not watched, since its label was not set. ${require_core.messageOf(error)}`);
	});
}
async function reply(job, command, result, how) {
	const { source } = command;
	const links = {
		...require_tally.linksFor(job, command),
		artifactUrl: how.artifactUrl
	};
	const notice = "notice" in result ? result.notice : void 0;
	return postReply(job.github, job.identity(source), {
		source,
		commandText: command.text,
		body: "notice" in result ? require_notice.renderNoticeReply(result.notice, source, links) : require_reply.renderReply(result.receipt, links),
		replaces: !how.onlyIfMissing && !(notice && require_core.isOurFailure(notice)),
		yieldsTo: (earlier) => notice !== void 0 && require_replies.receiptOf(earlier)?.triage === true,
		outsider: notice?.code === "rate-limited" ? void 0 : how.outsider
	});
}
function notPosted(error) {
	const where = "The result is in the step summary.";
	if (/\blocked\b/i.test(require_comments.faultOf(error)?.message ?? "")) require_action.warn(`The thread is locked, so no reply was posted. ${where}`);
	else require_action.fail(`The reply was not posted. ${require_core.messageOf(error)} ${where}`);
}
async function reportOnHead(job, command, receipt, url) {
	if (!command.onPullRequest || !receipt.request.project) return;
	const { head } = await require_pulls.getPull(job.github, command.source.issue);
	if (!receipt.runs.some((run) => run.commit === head)) return;
	await require_pulls.setStatus(job.github, head, require_reply.statusDescription(receipt), url ?? job.links.runUrl);
}
Object.defineProperty(exports, "notPosted", {
	enumerable: true,
	get: function() {
		return notPosted;
	}
});
Object.defineProperty(exports, "postReply", {
	enumerable: true,
	get: function() {
		return postReply;
	}
});
Object.defineProperty(exports, "publish", {
	enumerable: true,
	get: function() {
		return publish;
	}
});
Object.defineProperty(exports, "watchIfAsked", {
	enumerable: true,
	get: function() {
		return watchIfAsked;
	}
});
