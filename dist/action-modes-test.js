"use strict";
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_junit = require("./doctest-report-junit.js");
const require_shard = require("./settings-shard.js");
const require_flow = require("./flow.js");
const require_core = require("./core.js");
const require_to_markdown = require("./render-format-to-markdown.js");
const require_context = require("./action-context.js");
const require_files = require("./action-files.js");
const require_settings = require("./action-settings.js");
const require_action = require("./action.js");
// src/doctest/report/annotations.ts
const PER_LEVEL = 10;
const MESSAGE = {
	lines: 40,
	chars: 3e3
};
function annotationsFor({ error, examples, warnings }) {
	const failures = examples.filter(({ status }) => !require_junit.STATUSES[status].holds).flatMap((example) => example.mismatches.slice(0, PER_LEVEL).map((mismatch, rank) => ({
		example,
		mismatch,
		rank
	}))).sort((a, b) => a.rank - b.rank).slice(0, PER_LEVEL).map(({ example, mismatch }) => {
		const text = [mismatch.message, require_junit.afterwordOf(example)].join(" ").trim();
		return {
			level: "error",
			message: require_core.excerpt(`${text}\n${require_flow.toTerminal(require_junit.details(mismatch), { colour: false })}`.trimEnd(), MESSAGE),
			file: example.file,
			line: mismatch.line,
			title: example.status === "flaky" ? "Flaky example" : "Failing example"
		};
	});
	return [...(error ? [{
		level: "error",
		message: error
	}, ...failures] : failures).slice(0, PER_LEVEL), ...warnings.slice(0, PER_LEVEL).map((warning) => ({
		level: "warning",
		...warning
	}))];
}
// src/doctest/report/summary.ts
const SHOWN_EXAMPLES = 50;
function renderReportSummary(report) {
	const failing = report.examples.filter(({ status }) => !require_junit.STATUSES[status].holds);
	const more = failing.length - SHOWN_EXAMPLES;
	const remarks = (all) => require_flow.list(all.map(({ file, line: at, message }) => require_flow.line`${require_flow.code(`${file}:${at}`)} ${require_flow.prose(message)}`));
	const unchecked = report.examples.filter(({ status }) => status === "unchecked");
	const blocks = [
		require_flow.paragraph(require_junit.totals(report)),
		...require_junit.errorBlocks(report),
		...report.examples.length > 0 ? [fileTable(report)] : [],
		...failing.slice(0, SHOWN_EXAMPLES).flatMap(require_junit.exampleBlocks),
		...more > 0 ? [require_flow.say`And ${more} more, which the log shows.`] : [],
		...require_flow.fold("Unchecked", remarks(unchecked.map((each) => ({
			...each,
			message: each.note ?? ""
		})))),
		...require_flow.fold("Warnings", remarks(report.warnings))
	];
	return require_to_markdown.toMarkdown(blocks, require_to_markdown.SUMMARY_CHARS);
}
function fileTable({ examples, counts }) {
	const isColumn = (kind) => counts[kind] > 0 || kind === "passed" || kind === "failed";
	const columns = Object.keys(require_junit.STATUSES).filter(isColumn);
	const rows = require_junit.groupedBy(examples, ({ file }) => file).map(([file, own]) => ({
		holds: own.every(({ status }) => require_junit.STATUSES[status].holds),
		cells: [require_flow.code(file), ...columns.map((kind) => String(own.filter(({ status }) => status === kind).length))]
	}));
	rows.sort((a, b) => Number(a.holds) - Number(b.holds));
	return require_flow.table([
		"",
		"file",
		...columns.map((kind) => require_junit.STATUSES[kind].words)
	], rows.map(({ holds, cells }) => [holds ? "✅" : "❌", ...cells]));
}
// src/action/modes/test.ts
async function main(job) {
	const { inputs, workspace } = job;
	const shard = inputs.shard === void 0 ? void 0 : require_shard.parseShard(inputs.shard, "shard");
	const settings = await require_settings.checkoutSettings(job);
	const suite = await require_junit.readSuite({
		paths: require_files.namedFiles(job),
		folder: workspace,
		confined: true
	}, settings, shard);
	const report = await require_flow.withLazyContext(require_context.contextOptions(settings, { folder: workspace }), ({ context }) => require_junit.checkSuite(suite, {
		jobs: (0, node_os.availableParallelism)(),
		update: false,
		context
	}));
	require_action.log(require_junit.terminalReport(report, { colour: false }).trimEnd());
	for (const { level, message, file, line, title } of annotationsFor(report)) (level === "error" ? require_action.annotate : require_action.warn)(message, {
		file,
		startLine: line,
		title
	});
	require_action.addSummary(renderReportSummary(report));
	const folder = require_action.openResultsFolder();
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, "results.json"), `${JSON.stringify(report, void 0, 2)}\n`);
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, "junit.xml"), require_junit.renderJunit(report));
	require_action.setOutputs({
		status: report.ok ? "ok" : "failed",
		"exit-code": report.ok ? 0 : 1
	});
	if (!report.ok) process.exitCode = 1;
}
exports.main = main;
