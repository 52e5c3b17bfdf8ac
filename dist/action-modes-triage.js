"use strict";
const require_core = require("./core.js");
// src/action/modes/triage.ts
const SWEEP_EVENTS = ["workflow_dispatch", "schedule"];
async function main(job) {
	const { name } = job.event;
	if (name === "issues") return (await Promise.resolve().then(() => require("./action-triage-one-issue.js"))).triageOneIssue(job);
	if (SWEEP_EVENTS.includes(name)) return (await Promise.resolve().then(() => require("./action-triage-sweep.js"))).sweepShard(job);
	throw new require_core.NoticeError("bad-input", `\`mode: triage\` does not run for ${require_core.quoted(name)}. Use the workflow \`triage.yml\` or \`sweep.yml\`.`);
}
exports.main = main;
