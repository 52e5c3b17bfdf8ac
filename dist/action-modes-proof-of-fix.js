"use strict";
const require_flow = require("./flow.js");
const require_pulls = require("./github-pulls.js");
const require_core = require("./core.js");
const require_context = require("./execute-context.js");
const require_comments = require("./github-comments.js");
const require_stored = require("./recheck-stored.js");
const require_to_markdown = require("./render-format-to-markdown.js");
const require_context$1 = require("./action-context.js");
const require_action = require("./action.js");
const require_record = require("./action-results-record.js");
const require_settings = require("./action-settings.js");
let node_timers_promises = require("node:timers/promises");
const require_issues = require("./github-issues.js");
const require_marker = require("./receipt-marker.js");
// src/recheck/linked.ts
const MAX_LINKED = 30;
const KEYWORD = String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?::[ \t]*|[ \t]+)`;
const REPOSITORY = String.raw`[\w-]{1,39}/[\w.-]{1,100}`;
const REFERENCE = `(?:(?<short>${REPOSITORY})?#|GH-|${String.raw`https?://(?<host>[\w.:-]{1,253})/(?<long>${REPOSITORY})/issues/`})`;
const CLAIM = new RegExp(String.raw`${KEYWORD}(?:<|\[[^\]\n]{0,200}\]\()?${REFERENCE}(?<number>[1-9]\d{0,8})\b`, "gi");
function linkedIssues(texts, repository, serverUrl) {
	const numbers = [...texts.map(said).join("\n").matchAll(CLAIM)].flatMap(({ groups: { short, long, host, number } = {} }) => {
		return (host === void 0 || host.toLowerCase() === new URL(serverUrl).host) && (short ?? long ?? repository).toLowerCase() === repository.toLowerCase() ? [Number(number)] : [];
	});
	const issues = [...new Set(numbers)];
	if (issues.length <= MAX_LINKED) return issues;
	throw new require_core.NoticeError("too-large", `The pull request says that it fixes ${issues.length} issues, and at most ${MAX_LINKED} are replayed. Split it.`);
}
function said(text) {
	return require_flow.parsePieces(text).filter(({ kind }) => kind !== "code").flatMap((piece) => {
		const spans = require_flow.spansIn(piece.text);
		return [...spans.map(({ start }, index) => piece.text.slice(spans[index - 1]?.end ?? 0, start)), piece.text.slice(spans.at(-1)?.end ?? 0)];
	}).join("\n");
}
// src/recheck/outcome.ts
function outcomeOf(receipt) {
	const { result, reason, sides } = require_flow.assess(receipt);
	const [base, head] = sides;
	if (result === "fixed") return {
		outcome: result,
		passes: true
	};
	if (result === "broken" || result === "unchanged") return {
		outcome: result,
		passes: false
	};
	if (reason === "varies") return {
		outcome: "unsteady",
		passes: false
	};
	const mendsSetup = base?.reason === "setup-failed" && reason === "setup-failed" && head?.reason !== "setup-failed";
	if (!head || !(result === "changed" || mendsSetup)) return {
		outcome: "not-checked",
		passes: false
	};
	if (head.word === "reproduces" || require_flow.missesExpectation(head)) return {
		outcome: "changed",
		passes: false
	};
	return head.own && base?.word !== "reproduces" ? {
		outcome: "not-checked",
		passes: false
	} : {
		outcome: "changed",
		passes: true
	};
}
// src/recheck/proof.ts
const REPLAYS = 4;
async function runOf(github, issue, isUs) {
	const comments = await require_comments.unlessGone(require_comments.allComments(github, issue));
	return comments && require_stored.storedRun(comments, {
		repository: github.repository,
		issue,
		isUs
	});
}
async function prove(source, { receipt: stored, url }, pull, context) {
	const { issue, repository } = source;
	const closed = pull.fork && Boolean(stored.request.network ?? stored.request.credentials);
	const allowed = closed ? {
		...stored.request,
		network: void 0,
		credentials: void 0
	} : stored.request;
	try {
		const base = await require_context.projectsOf(context).mergeBase(pull.base, pull.head) ?? pull.base;
		const request = require_stored.todaysRequest({
			...stored,
			request: allowed
		}, repository, context);
		const variants = Object.entries({
			base,
			head: pull.head
		}).map(([label, commit]) => ({
			...request.variants[0],
			commit,
			label
		}));
		const receipt = await replayedWhilePassing({
			...await require_flow.execute({
				...request,
				variants
			}, context),
			source,
			reading: stored.reading
		}, context);
		return {
			issue,
			url,
			closed,
			receipt,
			...outcomeOf(receipt)
		};
	} catch (error) {
		return {
			issue,
			url,
			outcome: "not-checked",
			passes: false,
			problem: require_core.toNotice(error)
		};
	}
}
async function replayedWhilePassing(ran, context, replays = REPLAYS) {
	const receipt = require_flow.withAnswer(await require_flow.witness(ran, context, { justRanHere: true }));
	return replays > 1 && outcomeOf(receipt).passes ? replayedWhilePassing(ran, context, replays - 1) : receipt;
}
// src/recheck/report/proof.ts
const MEANINGS = {
	fixed: "It reproduces on the base, and not on the head.",
	changed: "It behaves differently. Whether that is the fix is for a person to say.",
	unchanged: "It behaves as before. Fix it, or post a run there that shows the bug.",
	broken: "The pull request breaks it, or its setup.",
	unsteady: "It varies by itself, which proves nothing. Post a run there that repeats.",
	"no-run": "The issue has no run to replay.",
	"not-checked": "The run cannot tell whether it is fixed."
};
const NOT_FIXED = "It behaves differently, but still reproduces or misses what the report expects.";
function proofSentence(proof) {
	return `Issue ${proof.issue}: ${title(proof)}. ${require_flow.plainText(meaning(proof))}`;
}
function renderProofs(proofs, view) {
	const blocks = proofs.length > 0 ? describe(proofs, view) : [require_flow.paragraph(require_flow.prose(NO_ISSUE))];
	return view.surface === "github" ? require_to_markdown.toMarkdown(blocks, require_to_markdown.SUMMARY_CHARS) : require_flow.toTerminal(blocks, { colour: false });
}
const NO_ISSUE = "Nothing to prove: this pull request has no linked issue. Words such as `Fixes #12` link one.";
function describe(proofs, view) {
	const marked = (proof) => require_flow.line`${markOf(proof)} ${require_flow.strong(title(proof))}`;
	const rows = proofs.map((proof) => [
		require_flow.issueLink(proof.issue, view),
		marked(proof),
		meaning(proof)
	]);
	return [
		require_flow.paragraph(require_flow.strong("Proof of fix")),
		require_flow.table([
			"Issue",
			"Outcome",
			"Meaning"
		], rows),
		...proofs.flatMap(({ issue, url, receipt, closed }) => {
			if (!receipt) return [];
			const request = view.surface === "github" ? require_flow.describeRequest(receipt.request, void 0, view) : [];
			return [
				require_flow.say`${require_flow.strong(`Issue ${issue}:`)} ${require_flow.link("its run", url)}, before and after.`,
				...closed ? [require_flow.say`That run had the network or a credential. A fork's code gets neither.`] : [],
				...require_flow.result(receipt, view),
				...require_flow.fold("What ran", request)
			];
		})
	];
}
function title({ outcome }) {
	return outcome.replace("-", " ");
}
function markOf({ outcome, passes }) {
	if (!passes) return "❌";
	return outcome === "fixed" ? "✅" : outcome === "changed" ? "🔀" : "➖";
}
function meaning({ outcome, passes, problem }) {
	return require_flow.prose(problem?.message ?? (outcome === "changed" && !passes ? NOT_FIXED : MEANINGS[outcome]));
}
// src/action/modes/also-fixed.ts
const MOST_TRIED = 20;
const MOST_READ = 40;
const BUDGET_MS = 3e5;
const SEARCH = "The search for other issues that this pull request fixes";
async function listAlsoFixed(job, pull, named, opened) {
	const repository = job.github.repository.fullName;
	const fixed = [];
	const search = async () => {
		const runs = await reproducingRuns(job, pull, named);
		const proveAll = async (context) => {
			for (const [issue, run] of runs) if ((await prove({
				repository,
				issue
			}, run, pull, context)).outcome === "fixed") fixed.push(issue);
		};
		if (opened) await proveAll(opened);
		else if (runs.size > 0) await require_flow.withContext(require_context$1.contextOptions(await require_settings.defaultBranchSettings(job), job.remote), proveAll);
	};
	const searching = search().catch((error) => require_action.log(`${SEARCH} stopped. ${require_core.messageOf(error)}`));
	const isLate = await Promise.race([searching, (0, node_timers_promises.setTimeout)(BUDGET_MS, true, { ref: false })]);
	if (fixed.length > 0) {
		const issues = require_flow.series(fixed.map((issue) => require_flow.issueLink(issue, require_action.summaryView(job))));
		require_action.addSummary(require_to_markdown.toMarkdown([require_flow.say`${require_flow.strong("This pull request also fixes")} ${issues}. ${"Words such as \"Fixes #N\" in its description close an issue when it is merged."}`], require_to_markdown.SUMMARY_CHARS));
		require_action.log(`This pull request also fixes these issues: ${fixed.join(", ")}.`);
	}
	if (!isLate) return;
	require_action.log(`${SEARCH} ran out of time.`);
	process.exit();
}
async function reproducingRuns(job, pull, named) {
	const runs = new Map();
	let read = 0;
	for await (const issue of candidates(job, named)) {
		const run = await runOf(job.github, issue, job.identity({ issue: pull.number }));
		const { network, credentials } = run?.receipt.request ?? {};
		if (run && require_stored.reproduces(run) && !(network ?? credentials)) runs.set(issue, run);
		if (runs.size === MOST_TRIED || ++read === MOST_READ) break;
	}
	return runs;
}
async function* candidates({ github }, named) {
	const seen = new Set(named);
	for (const labels of [require_issues.TRIAGE_LABELS.reproduces, require_issues.WATCH_LABEL]) for await (const { number, pull_request } of require_issues.listIssues(github, {
		state: "open",
		labels
	})) {
		if (!pull_request && !seen.has(number)) yield number;
		seen.add(number);
	}
	const replies = (await require_comments.latestComments(github)).filter(({ body }) => body.startsWith(require_marker.MARKER_START));
	const threads = [...new Set(replies.flatMap((reply) => require_comments.threadOf(reply) ?? []))].filter((one) => !seen.has(one));
	for (const number of threads.slice(0, MOST_TRIED)) {
		const issue = await require_issues.getIssue(github, number);
		if (issue?.state === "open" && !issue.pull_request) yield number;
	}
}
// src/action/modes/proof-of-fix.ts
async function proveFixes(job) {
	const repository = job.github.repository.fullName;
	const pull = require_pulls.pullSchema.parse(job.event.payload.pull_request);
	const issues = linkedIssues([pull.title, pull.body], repository, job.remote.url);
	const isUs = job.identity({ issue: pull.number });
	const runs = new Map();
	for (const issue of issues) {
		const run = await runOf(job.github, issue, isUs);
		if (run) runs.set(issue, run);
	}
	const noRun = (issue) => ({
		issue,
		outcome: "no-run",
		passes: true
	});
	if (runs.size === 0) {
		decide(job, issues.map(noRun));
		return listAlsoFixed(job, pull, issues);
	}
	await require_flow.withContext(require_context$1.contextOptions(await require_settings.defaultBranchSettings(job), job.remote), async (context) => {
		const proofs = [];
		for (const issue of issues) {
			const run = runs.get(issue);
			proofs.push(run ? await prove({
				repository,
				issue
			}, run, pull, context) : noRun(issue));
		}
		decide(job, proofs);
		await listAlsoFixed(job, pull, issues, context);
	});
}
function decide(job, proofs) {
	require_action.addSummary(renderProofs(proofs, require_action.summaryView(job)));
	require_action.log(renderProofs(proofs, { surface: "terminal" }));
	const receipt = proofs.findLast((proof) => proof.receipt)?.receipt;
	if (receipt) require_action.setOutputs(require_record.outputsOf({ receipt }));
	for (const proof of proofs) if (!proof.passes) require_action.fail(proofSentence(proof));
}
exports.proveFixes = proveFixes;
