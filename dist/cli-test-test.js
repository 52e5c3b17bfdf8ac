"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_junit = require("./doctest-report-junit.js");
const require_shard = require("./settings-shard.js");
const require_flow = require("./flow.js");
const require_core = require("./core.js");
// src/cli/test/test.ts
async function main(parsed) {
	const [jobs, shardText, junit] = [
		require_shard.parseJobs(require_core.lastValue(parsed, "jobs")),
		require_core.lastValue(parsed, "shard"),
		require_core.lastValue(parsed, "junit")
	];
	const shard = shardText === void 0 ? void 0 : require_shard.parseShard(shardText, "--shard");
	if (junit !== void 0) require_flow.checkReplaceable(junit, "--junit", require_junit.isOurJunit);
	const options = await require_flow.cliContextOptions(parsed);
	const settings = {
		...options.settings,
		limits: {
			...options.settings.limits,
			...require_core.limitOptions(parsed)
		}
	};
	const search = {
		paths: [...parsed.words, ...parsed.rest],
		folder: process.cwd(),
		confined: false
	};
	const suite = await require_junit.readSuite(search, settings, shard);
	const [json, style] = [parsed.flags.has("json"), require_flow.styleFor(process.stdout)];
	if (parsed.flags.has("dry-run")) {
		const listing = listingOf(suite);
		require_flow.print(json ? toJson(listing) : require_junit.terminalListing(listing, style));
		return suite.isEmpty ? 1 : 0;
	}
	if (junit !== void 0) writeJunit(junit, "");
	const progress = {
		done: 0,
		total: suite.chains.flatMap(require_junit.ownExamples).length,
		failing: 0,
		again: false
	};
	const hideProgress = require_core.showOnLine(() => progressText(progress));
	const report = await require_flow.withLazyContext({
		...options,
		settings
	}, ({ context }) => require_junit.checkSuite(suite, {
		jobs,
		update: parsed.flags.has("update"),
		context,
		progress
	})).finally(hideProgress);
	require_flow.print(json ? toJson(report) : require_junit.terminalReport(report, style));
	if (junit !== void 0) writeJunit(junit, require_junit.renderJunit(report));
	return report.ok ? 0 : 1;
}
function progressText({ done, total, failing, again }) {
	if (again) return `Running the failures again: ${done}/${total}`;
	return `Checking examples: ${done}/${total}${failing > 0 ? `, ${failing} failing` : ""}`;
}
function listingOf({ chains, files, otherBlocks, warnings }) {
	return {
		examples: chains.flatMap((chain) => require_junit.ownExamples(chain).map((example, index, own) => ({
			file: example.page.name,
			line: example.line,
			language: example.language,
			skipped: require_junit.isSkipped(example),
			after: (own[index - 1] ?? chain[chain.indexOf(example) - 1])?.line,
			fault: require_junit.isSkipped(example) ? void 0 : example.fault
		}))).sort(require_junit.byPlace),
		files,
		otherBlocks,
		warnings
	};
}
function toJson(value) {
	return JSON.stringify(value, void 0, 2).replaceAll("##[", "##\\u005b");
}
function writeJunit(path, xml) {
	try {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
		(0, node_fs.writeFileSync)(path, xml);
	} catch (cause) {
		const message = `\`--junit\` cannot write ${require_core.quoted(path)}: ${require_core.quoted(require_core.messageOf(cause))}. Name another file.`;
		throw new require_core.NoticeError("bad-option", message, { cause });
	}
}
exports.main = main;
