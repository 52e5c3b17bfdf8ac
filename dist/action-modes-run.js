"use strict";
const require_comments = require("./github-comments.js");
const require_flow = require("./flow.js");
const require_core = require("./core.js");
const require_pack = require("./receipt-pack.js");
const require_authorise = require("./action-command-authorise.js");
const require_tally = require("./github-tally.js");
const require_context = require("./action-context.js");
const require_address = require("./github-address.js");
const require_issues = require("./github-issues.js");
const require_pulls = require("./github-pulls.js");
const require_replies = require("./github-replies.js");
const require_action = require("./action.js");
const require_publish = require("./action-results-publish.js");
const require_quota = require("./action-command-quota.js");
const require_record = require("./action-results-record.js");
const require_artifact = require("./action-results-artifact.js");
// src/action/command/lookups.ts
function lookupsFor(job, command) {
	const { source, threadBody, threadTitle, threadCreatedAt, onPullRequest } = command;
	return {
		repository: job.github.repository.fullName,
		repositoryLanguage: job.language,
		body: source.comment === void 0 ? void 0 : threadBody,
		title: threadTitle,
		createdAt: threadCreatedAt,
		link: (link) => linkedText(job, command, link),
		pullRequest: onPullRequest ? () => require_pulls.getPull(job.github, source.issue) : void 0,
		lastRun: () => lastRun(job, command)
	};
}
async function linkedText(job, { source, threadBody, url }, link) {
	const { issue, comment } = placeOf(job, link, new URL(url).origin);
	if (comment === void 0 && issue === source.issue) return threadBody;
	const post = await (comment === void 0 ? require_issues.getIssue(job.github, issue) : require_comments.getComment(job.github, comment));
	if (!post) throw new require_core.NoticeError("bad-link", `${require_core.quoted(link)} does not exist, or was deleted. Check the link.`);
	const [changed, asked] = [Date.parse(post.updated_at ?? ""), Date.parse(source.updatedAt)];
	if (changed > asked || changed === asked && comment !== void 0 && post.updated_at !== post.created_at) throw new require_core.NoticeError("bad-link", `The linked ${comment === void 0 ? "issue was edited or had other activity" : "comment was edited"} after the command. Read it again, then comment again.`);
	return post.body;
}
function placeOf({ github, remote }, link, origin) {
	const ours = github.repository.fullName;
	const [, repository, number] = /^([^#:]*)#(\d+)$/.exec(link) ?? [];
	const address = require_address.parseAddress(number ? `${origin}/${repository || ours}/issues/${number}` : link);
	const origins = [origin, new URL(remote.url).origin];
	if (address && origins.includes(address.origin) && address.repository.toLowerCase() === ours.toLowerCase()) return address;
	throw new require_core.NoticeError("bad-link", `${require_core.quoted(link)} is not an issue, a pull request or a comment of this repository. Link to one, or paste the code.`);
}
async function lastRun(job, { source }) {
	const earlier = (await require_replies.ourReplies(await require_comments.allComments(job.github, source.issue), require_action.threadAt(job, source))).filter((reply) => (reply.source.comment ?? 0) < (source.comment ?? 0));
	for (const reply of earlier.sort((a, b) => (b.source.comment ?? 0) - (a.source.comment ?? 0))) {
		const receipt = reply.receipt();
		if (receipt && !receipt.triage) return receipt;
	}
}
// src/action/modes/run.ts
async function main(job) {
	const command = require_tally.postedCommand(job);
	if (command) return handleCommand(job, command);
	if (job.inputs.files && job.event.name !== "issue_comment") return (await Promise.resolve().then(() => require("./action-modes-run-files.js"))).runFiles(job);
	if (["issue_comment", "issues"].includes(job.event.name)) require_action.log("There is no command, so there is nothing to do.");
	else require_action.warn("Nothing ran. Commands come from `issue_comment` and `issues` events; for any other, give `files`.");
	require_record.record({ results: [] }, job.links, false);
}
async function handleCommand(job, command) {
	const folder = require_action.openResultsFolder();
	let authorised;
	let result;
	try {
		authorised = await require_authorise.authorise(job, command);
		result = await runCommand(job, command, authorised, folder);
	} catch (error) {
		result = { notice: require_core.toNotice(error) };
	}
	require_record.record({ results: [result] }, require_tally.linksFor(job, command), false);
	if ("receipt" in result) require_artifact.askForUpload(folder, {
		thenReply: true,
		outsider: authorised?.outsider
	});
	else await require_publish.publish(job, command, result, { outsider: authorised?.outsider });
}
async function runCommand(job, posted, { settings, outsider }, outFolder) {
	require_authorise.checkMayRunCode(job, settings);
	if (outsider) await require_quota.checkQuota(job, posted, outsider, settings.outsidersPerHour);
	const { text, source } = posted;
	const command = require_flow.findCommand(text);
	if (!command) throw new require_core.NoticeError("bad-option", "The command cannot be read. Put `/run` at the start of a line.");
	if (command.options.watch && posted.onPullRequest) throw new require_core.NoticeError("bad-option", "`--watch` rechecks issues, not pull requests. Use it on the issue, or leave it out.");
	if (job.inputs.reply) require_comments.react(job.github, source).catch(() => void 0);
	const { runCommand } = await Promise.resolve().then(() => require("./flow.js")).then((n) => n.run_command_exports);
	return runCommand({
		command,
		text,
		source,
		rights: outsider ? "outsider" : "write",
		requestChars: require_pack.REQUEST_CHARS,
		lookups: lookupsFor(job, posted),
		outFolder
	}, require_context.contextOptions(settings, job.remote));
}
exports.main = main;
