"use strict";
const require_flow = require("./flow.js");
const require_core = require("./core.js");
const require_context = require("./action-context.js");
const require_record = require("./action-results-record.js");
const require_settings = require("./action-settings.js");
const require_action = require("./action.js");
// src/action/modes/cache.ts
const EVENTS = [
	"push",
	"schedule",
	"workflow_dispatch"
];
const EMPTY_PROGRAM = "```sh run\ntrue\n```\n";
async function main(job) {
	checkOnDefaultBranch(job);
	const settings = await require_settings.defaultBranchSettings(job);
	if (!settings.project?.setup) return require_action.log("The settings have no `project.setup`, so there is nothing to cache.");
	const repository = job.github.repository.fullName;
	const result = await require_flow.runCommand({
		command: {
			options: { limits: {} },
			args: [],
			passed: []
		},
		text: EMPTY_PROGRAM,
		rights: "write",
		lookups: { repository },
		source: { repository }
	}, require_context.contextOptions(settings, job.remote, { fillsCache: true }));
	require_record.record({ results: [result] }, job.links, true);
	require_action.setOutputs({ "save-cache": "true" });
}
function checkOnDefaultBranch({ event, remote }) {
	const ref = process.env.GITHUB_REF ?? "";
	if (event.name === "schedule" || EVENTS.includes(event.name) && ref === `refs/heads/${remote.defaultBranch}`) return;
	throw new require_core.NoticeError("bad-input", `\`mode: cache\` runs only on the default branch, for ${EVENTS.map(require_core.quoted).join(", ")}, since every job reads what it saves. This is ${require_core.quoted(event.name)} on ${require_core.quoted(ref)}. Use the workflow \`setup-cache.yml\`.`);
}
exports.main = main;
