"use strict";
const require_bisect = require("./bisect-bisect.js");
const require_flow = require("./flow.js");
const require_issues = require("./github-issues.js");
const require_core = require("./core.js");
const require_context = require("./execute-context.js");
const require_comments = require("./github-comments.js");
const require_to_markdown = require("./render-format-to-markdown.js");
const require_pack = require("./receipt-pack.js");
const require_fields = require("./receipt-schema-fields.js");
const require_parse = require("./receipt-parse.js");
const require_stored = require("./recheck-stored.js");
const require_context$1 = require("./action-context.js");
const require_action = require("./action.js");
const require_settings = require("./action-settings.js");
// src/recheck/report/watch.ts
const FINDINGS = {
	changed: "The behaviour changed.",
	"not-checked": "Its run could not be replayed.",
	drifted: "Its old commit no longer behaves as it did, so no commit is blamed. Post `/run --watch` again.",
	unsteady: "It varies by itself. Post a `/run --watch` that repeats.",
	"setup-failed": "Setup fails on the default branch. Post `/run` there to see the log.",
	"no-run": "It has no run against a commit. Post `/run --watch` there.",
	unchanged: "It behaves as before."
};
function renderChange(marker, receipt, watchedUrl, links) {
	const view = {
		...links,
		surface: "github",
		repository: receipt.source?.repository
	};
	const rest = require_flow.result(receipt, view);
	const blocks = [
		...rest.splice(0, 1),
		require_flow.say`👀 ${require_flow.strong("Recheck:")} ${require_flow.link("the watched run", watchedUrl)} behaves differently on the default branch.`,
		...rest,
		...require_flow.fold("What ran, and under which limits", require_flow.describeRequest(receipt.request, void 0, view))
	];
	return `${marker}\n\n${require_to_markdown.toMarkdown(blocks, require_to_markdown.COMMENT_CHARS - marker.length - 2)}`;
}
function watchedSentence(watched) {
	return `Issue ${watched.issue}: ${title(watched.finding)}. ${require_flow.plainText(meaning(watched, require_flow.TERMINAL))}`;
}
function renderWatchSummary(all, tip, view) {
	if (!tip) return require_to_markdown.toMarkdown([require_flow.paragraph(require_flow.prose("No open issue is watched. `/run --watch` watches one."))], require_to_markdown.SUMMARY_CHARS);
	const byFinding = Object.keys(FINDINGS).map((name) => ({
		name,
		found: all.filter(({ finding }) => finding === name)
	}));
	const tally = byFinding.flatMap(({ name, found }) => found.length > 0 ? `${found.length} ${title(name)}` : []);
	const notable = byFinding.flatMap(({ name, found }) => name === "unchanged" ? [] : found);
	const rows = notable.map((watched) => [
		require_flow.issueLink(watched.issue, view),
		title(watched.finding),
		meaning(watched, view)
	]);
	const total = require_flow.strong(`Rechecked ${require_flow.counted(all.length, "watched issue")}`);
	const blocks = [
		require_flow.say`${total} at ${require_flow.namedCommit(tip, view)}: ${tally.join(", ")}.`,
		...rows.length > 0 ? [require_flow.table([
			"Issue",
			"Finding",
			"Meaning"
		], rows)] : [],
		...notable.flatMap(({ issue, receipt }) => receipt ? require_flow.fold(`Issue ${issue}`, require_flow.result(receipt, view)) : [])
	];
	return require_to_markdown.toMarkdown(blocks, require_to_markdown.SUMMARY_CHARS);
}
function title(finding) {
	return finding.replace("-", " ");
}
function meaning({ finding, receipt, problem }, view) {
	if (!receipt?.bisect) return require_flow.prose(problem?.message ?? FINDINGS[finding]);
	const unposted = problem ? require_flow.prose(` No comment was posted. ${problem.message}`) : [];
	return [...require_flow.answerLine(receipt, view), ...unposted];
}
// src/recheck/announcement.ts
const MARKER = /^<!-- echo-sandbox-recheck ([A-Za-z0-9+/=]+) -->/;
const MARKER_CHARS = 2e4;
const EXCERPT_CHARS = 2e3;
const announcementSchema = require_flow.object({
	issue: require_flow.int(),
	requestSha256: require_fields.sha256Schema.describe("Of the stored run that is watched."),
	commit: require_fields.commitSchema,
	run: require_parse.runSchema.optional()
});
function announcementMarker({ run, ...rest }) {
	const packed = require_pack.pack({
		...rest,
		run: run && behaviourOf(run)
	});
	return `<!-- echo-sandbox-recheck ${packed.length <= MARKER_CHARS ? packed : require_pack.pack(rest)} -->`;
}
function behaviourOf({ status, exitCode, signal, stdout, stderr, files, steps, toolchains, usage, project }) {
	const outputs = {
		stdout: require_flow.shortenOutput(stdout, EXCERPT_CHARS),
		stderr: require_flow.shortenOutput(stderr, EXCERPT_CHARS)
	};
	const hashes = files.map(({ path, sha256, bytes }) => ({
		path,
		sha256,
		bytes
	}));
	return {
		status,
		exitCode,
		signal,
		...outputs,
		files: hashes,
		steps,
		toolchains,
		usage,
		project
	};
}
async function lastAnnounced(comments, { issue, isUs }, requestSha256) {
	for (const comment of comments.toReversed()) {
		const found = readAnnouncement(comment.body);
		if (found?.issue === issue && found.requestSha256 === requestSha256 && await isUs(comment.user)) return {
			...found,
			comment
		};
	}
}
function readAnnouncement(body) {
	const packed = MARKER.exec(body)?.[1];
	return packed ? require_core.orNothing(() => announcementSchema.parse(require_pack.unpack(packed))) : void 0;
}
function announce(github, thread, { requestSha256, after, body }) {
	return require_comments.retrying(async () => {
		const latest = (await lastAnnounced(await require_comments.allComments(github, thread.issue), thread, requestSha256))?.comment;
		return latest && latest.id > (after?.id ?? 0) ? latest : require_comments.createComment(github, thread.issue, body);
	});
}
// src/recheck/baseline.ts
async function baselineOf(receipt, tip, projects) {
	const { request, runs, bisect } = receipt;
	if (bisect) {
		const likeBad = bisect.commit && !bisect.firstLikeBad && !bisect.left;
		return {
			commit: bisect.bad,
			run: likeBad ? runs.at(-1) : void 0
		};
	}
	const version = request.variants.at(-1)?.toolchain?.version;
	const candidates = runs.flatMap((run, index) => run.commit && request.variants[index]?.toolchain?.version === version ? [{
		commit: run.commit,
		run
	}] : []);
	const behaved = candidates.filter(({ run }) => run.status !== "setup-failed");
	if (behaved.length === 0) return candidates.map(({ commit }) => ({ commit })).at(-1);
	return behaved.length === 1 ? behaved[0] : nearest(behaved, tip, projects);
}
async function nearest(candidates, tip, projects) {
	const distances = [];
	for (const { commit } of candidates) {
		const [behind, ahead] = [await projects.history(commit, tip), await projects.history(tip, commit)];
		distances.push(behind.length + ahead.length);
	}
	return candidates[distances.lastIndexOf(Math.min(...distances))];
}
// src/recheck/change.ts
async function findChange(request, baseline, tip, context) {
	const runAt = (commit) => require_flow.runVariant(request, {
		...request.variants[0],
		commit
	}, context);
	const now = await runAt(tip);
	if (now.status === "setup-failed") return { finding: "setup-failed" };
	const between = (a, b) => require_flow.differences(a, b, request);
	if (baseline.run && between(baseline.run, now).length === 0) return { finding: "unchanged" };
	const varying = between(now, await runAt(tip));
	if (varying.some(require_flow.isMajor)) return { finding: "unsteady" };
	const before = await runAt(baseline.commit);
	if (before.status === "setup-failed" || baseline.run && between(baseline.run, before).some(require_flow.isMajor)) return { finding: "drifted" };
	return between(before, now).some((one) => one !== "unseen" && !varying.includes(one)) ? {
		finding: "changed",
		now
	} : { finding: "unchanged" };
}
// src/recheck/watch.ts
async function recheckIssue(issue, watch) {
	try {
		return {
			issue,
			...await recheck(issue, watch)
		};
	} catch (error) {
		return {
			issue,
			finding: "not-checked",
			problem: require_core.toNotice(error)
		};
	}
}
async function recheck(issue, watch) {
	const { github, isUs, context, tip } = watch;
	const thread = {
		repository: github.repository,
		issue,
		isUs
	};
	const source = {
		repository: github.repository.fullName,
		issue
	};
	const comments = await require_comments.allComments(github, issue);
	const stored = await require_stored.storedRun(comments, thread);
	if (!stored || stored.receipt.triage) return { finding: "no-run" };
	const { requestSha256, reading } = stored.receipt;
	const request = require_stored.todaysRequest(stored.receipt, source.repository, context);
	const announced = await lastAnnounced(comments, thread, requestSha256);
	const baseline = announced ?? await baselineOf(stored.receipt, tip, require_context.projectsOf(context));
	if (!baseline) return { finding: "no-run" };
	const change = await findChange(request, baseline, tip, context);
	if (change.finding !== "changed") return change;
	const bisected = await watch.bisect({
		request,
		reading
	}, {
		good: baseline.commit,
		bad: tip
	}, context);
	const receipt = require_flow.withAnswer(await require_flow.witness({
		...bisected,
		source,
		reading
	}, context, { justRanHere: true }));
	const { reason } = require_flow.answerOf(receipt);
	if (reason === "varies" || reason === "not-replayed") return { finding: "unsteady" };
	const body = renderChange(announcementMarker({
		issue,
		requestSha256,
		commit: tip,
		run: change.now
	}), receipt, stored.url, watch.links);
	try {
		if (watch.reply) await announce(github, thread, {
			requestSha256,
			after: announced?.comment,
			body
		});
		return {
			finding: "changed",
			receipt
		};
	} catch (error) {
		return {
			finding: "changed",
			receipt,
			problem: require_core.toNotice(error)
		};
	}
}
// src/action/modes/watched-issues.ts
async function recheckWatched(job) {
	const { github, links } = job;
	const view = require_action.summaryView(job);
	const issues = await require_issues.openIssues(github, require_issues.WATCH_LABEL);
	if (!issues[0]) return require_action.addSummary(renderWatchSummary([], void 0, view));
	const isUs = job.identity({ issue: issues[0].number });
	await require_flow.withContext(require_context$1.contextOptions(await require_settings.defaultBranchSettings(job), job.remote), async (context) => {
		const tip = await require_context.projectsOf(context).resolveRef();
		const all = [];
		for (const { number, locked } of issues) {
			const reply = job.inputs.reply && !locked;
			const watched = await recheckIssue(number, {
				github,
				isUs,
				context,
				tip,
				links,
				reply,
				bisect: require_bisect.bisect
			});
			loggerFor(watched)(watchedSentence(watched));
			all.push(watched);
		}
		require_action.addSummary(renderWatchSummary(all, tip, view));
	});
}
function loggerFor({ finding, problem }) {
	if (problem && require_core.isOurFailure(problem)) return require_action.fail;
	return finding === "unchanged" || finding === "changed" ? require_action.log : require_action.warn;
}
exports.recheckWatched = recheckWatched;
