"use strict";
const require_core = require("./core.js");
const require_event = require("./action-triage-event.js");
// src/action/modes/triage.ts
async function main(job) {
	const { name } = job.event;
	if (name === "issues") return (await Promise.resolve().then(() => require("./action-triage-one-issue.js"))).triageOneIssue(job);
	if (require_event.SWEEP_EVENTS.includes(name)) return (await Promise.resolve().then(() => require("./action-triage-sweep.js"))).sweepShard(job);
	throw new require_core.NoticeError("bad-input", `\`mode: triage\` does not run for ${require_core.quoted(name)}. Use the workflow \`triage.yml\` or \`sweep.yml\`.`);
}
exports.main = main;
