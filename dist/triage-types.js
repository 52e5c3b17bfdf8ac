"use strict";
const require_core = require("./core.js");
const require_flow = require("./flow.js");
const require_fields = require("./receipt-schema-fields.js");
// src/triage/report.ts
const TITLE_CHARS = 60;
const GROUPS = [
	{
		title: "already fixed",
		holds: ({ result }) => result === "fixed"
	},
	{
		title: "changed",
		holds: ({ result }) => result === "changed"
	},
	{
		title: "regression",
		holds: ({ result, brokeIn }) => result === "reproduces" && brokeIn !== void 0
	},
	{
		title: "reproduces",
		holds: ({ result, brokeIn }) => result === "reproduces" && brokeIn === void 0
	},
	{
		title: "does not reproduce",
		holds: ({ result }) => result === "does-not-reproduce"
	}
];
const NOT_RUN = {
	"no-code": "The report has no code.",
	"unclear-code": "No block is a program.",
	"only-link": "The code is only behind a link.",
	"bad-input": "The report could not be read.",
	github: "GitHub did not give its comments or a commit. Set `GH_TOKEN`, or sweep again later.",
	"too-large": "The report is too large.",
	"unknown-language": "Its language is not set up.",
	"missing-toolchain": "Its language is not installed."
};
function inOrderOfUse(rows) {
	const rank = (row) => (GROUPS.findIndex(({ holds }) => holds(row)) + GROUPS.length + 1) % (GROUPS.length + 1);
	return rows.toSorted((a, b) => rank(a) - rank(b));
}
function sweepBlocks(rows, view) {
	const groups = GROUPS.map(({ title, holds }) => ({
		title,
		members: rows.filter(holds)
	}));
	const answered = groups.flatMap(({ title, members }) => members.map((row) => [
		nameOf(row, view),
		title,
		commitOf(row, view),
		require_flow.code(require_core.shortened(row.title, TITLE_CHARS) || " ")
	]));
	const rest = rows.filter((row) => !GROUPS.some(({ holds }) => holds(row)));
	const tally = [...groups, {
		title: "cannot tell",
		members: rest
	}].flatMap(({ title, members }) => members.length > 0 ? `${title} ${members.length}` : []);
	return [
		require_flow.say`${require_flow.strong(require_flow.counted(rows.length, "issue"))}${tally.length > 0 ? `: ${tally.join(", ")}` : ""}.`,
		...answered.length > 0 ? [require_flow.table([
			"Issue",
			"Answer",
			"Commit",
			"Title"
		], answered)] : [],
		...rest.length > 0 ? [byReason(rest)] : [],
		...leftUndone(rows.filter(({ undone }) => undone).length, view),
		...failedSearches(rows.flatMap(({ searchError }) => searchError ?? []))
	];
}
function nameOf({ number, file = "" }, view) {
	return [number === void 0 ? require_flow.code(file) : require_flow.issueLink(number, view)];
}
function commitOf({ fixedIn, brokeIn, pullRequest, release, since, undone }, view) {
	const commit = fixedIn ?? brokeIn;
	if (!commit) return since ? require_flow.line`since at least ${require_flow.code(since)}` : undone ? ["out of time"] : [];
	const landing = [pullRequest !== void 0 && require_flow.issueLink(pullRequest, view), release && require_flow.line`in ${require_flow.code(release)}`];
	return require_flow.joined([require_flow.shortCommit(commit, view), ...landing], ", ");
}
function byReason(rows) {
	const counts = new Map();
	for (const { reason = "internal" } of rows) counts.set(reason, (counts.get(reason) ?? 0) + 1);
	const meaningOf = (reason) => require_flow.isReason(reason) ? require_flow.REASONS[reason].meaning : Object.hasOwn(NOT_RUN, reason) ? NOT_RUN[reason] ?? "" : "It could not be run.";
	const sorted = [...counts].sort((a, b) => b[1] - a[1]);
	return require_flow.table([
		"Cannot tell",
		"Reason",
		"Meaning"
	], sorted.map(([reason, count]) => [
		`${count}`,
		require_flow.code(reason),
		require_flow.prose(meaningOf(reason))
	]));
}
function leftUndone(count, { surface }) {
	if (count === 0) return [];
	const other = surface === "github" ? "add shards" : "sweep again to go on";
	const advice = require_flow.line`Raise ${require_flow.code("project.bisect-budget")} in the settings, or ${other}.`;
	return [require_flow.say`${require_flow.strong("The budget ran out", "warning")} before older commits were searched for ${require_flow.counted(count, "issue")}. ${advice}`];
}
function failedSearches(codes) {
	if (codes.length === 0) return [];
	const advice = codes.includes("bad-ref") ? require_flow.line`If this clone is shallow, run ${require_flow.code("git fetch --unshallow --tags")}.` : require_flow.line`Run such a report with ${require_flow.code("--bisect auto")} to see why.`;
	return [require_flow.say`${require_flow.strong("Older commits could not be searched", "warning")} for ${require_flow.counted(codes.length, "issue")}. ${advice}`];
}
// src/triage/types.ts
const triagedSchema = require_flow.object({
	number: require_flow.int().optional(),
	file: require_flow.string().optional(),
	title: require_flow.string(),
	result: require_fields.answerSchema.shape.result,
	reason: require_flow.string().optional(),
	brokeIn: require_fields.commitSchema.optional(),
	fixedIn: require_fields.commitSchema.optional(),
	pullRequest: require_flow.int().optional(),
	release: require_flow.string().optional(),
	since: require_flow.string().optional(),
	undone: require_flow.literal(true).optional(),
	searchError: require_flow.string().optional()
});
Object.defineProperty(exports, "inOrderOfUse", {
	enumerable: true,
	get: function() {
		return inOrderOfUse;
	}
});
Object.defineProperty(exports, "sweepBlocks", {
	enumerable: true,
	get: function() {
		return sweepBlocks;
	}
});
Object.defineProperty(exports, "triagedSchema", {
	enumerable: true,
	get: function() {
		return triagedSchema;
	}
});
