"use strict";
let node_os = require("node:os");
const require_flow = require("./flow.js");
const require_issues = require("./github-issues.js");
const require_reports = require("./github-reports.js");
const require_core = require("./core.js");
const require_pack = require("./receipt-pack.js");
const require_shard = require("./settings-shard.js");
const require_sweep = require("./triage-sweep.js");
const require_context = require("./action-context.js");
const require_artifact = require("./action-results-artifact.js");
const require_settings = require("./action-settings.js");
const require_action = require("./action.js");
const require_event = require("./action-triage-event.js");
const require_sweep_files = require("./action-triage-sweep-files.js");
const require_summary = require("./action-triage-summary.js");
// src/action/triage/sweep.ts
const LOG_EVERY = 25;
const SPARE_REQUESTS = 300;
const NEAR_LIMIT = "GitHub's hourly limit on requests is near.";
async function sweepShard(job) {
	const { github, inputs } = job;
	const shard = require_shard.parseShard(inputs.shard ?? "1/1", "shard");
	const settings = await require_settings.projectSettings(job);
	const issues = new Map((await require_issues.openIssues(github)).map((issue) => [issue.number, issue]));
	let unread = 0;
	const reports = [...issues.values()].map((issue) => {
		const report = require_reports.reportOf(github, issue);
		const laterTexts = () => {
			if (issue.comments === 0 || github.requestsLeft > SPARE_REQUESTS) return report.laterTexts();
			unread++;
			return Promise.reject(new require_core.NoticeError("github", NEAR_LIMIT));
		};
		return {
			...report,
			laterTexts
		};
	});
	const lookups = {
		repository: github.repository.fullName,
		repositoryLanguage: job.language
	};
	const folder = require_action.openResultsFolder();
	const rows = await require_flow.withContext(require_context.contextOptions(settings, job.remote), (context) => require_sweep.sweep(reports, lookups, context, {
		jobs: (0, node_os.availableParallelism)(),
		shard,
		budgetMs: settings.project.bisectBudgetMs,
		requestChars: require_pack.REQUEST_CHARS,
		onProgress: logProgress,
		onReceipt({ number = 0 }, receipt) {
			const issue = issues.get(number);
			if (issue) require_sweep_files.writeIssueReceipt(folder, number, {
				...receipt,
				source: require_event.sourceOf(job, issue)
			});
		}
	}));
	if (unread > 0) require_action.warn(`${NEAR_LIMIT} So the comments of ${require_flow.counted(unread, "issue")} were not searched for code.`);
	require_sweep_files.writeShard(folder, shard, rows);
	if (shard.count === 1) require_summary.summarise(job, rows);
	require_artifact.askForUpload(folder, {
		thenReply: false,
		name: "echo-sandbox-shard"
	});
}
function logProgress({ stage, done, total }) {
	if (done % LOG_EVERY !== 0 && done !== total) return;
	require_action.log(`${stage === "answering" ? "Run on the default branch" : "Searched in older commits"}: ${done} of ${total} issues`);
}
exports.sweepShard = sweepShard;
