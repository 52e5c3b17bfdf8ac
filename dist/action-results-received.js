"use strict";
const require_core = require("./core.js");
const require_tally = require("./github-tally.js");
const require_reply = require("./render-reply-reply.js");
const require_event = require("./action-triage-event.js");
// src/action/results/received.ts
function receive(job) {
	const command = require_tally.postedCommand(job);
	if (!command && job.event.name === "issue_comment") return { results: [] };
	const handoff = require_reply.readHandoff(job.inputs.handoff);
	const last = handoff.results.at(-1);
	const isLost = last && "notice" in last && require_core.isOurFailure(last.notice);
	if (handoff.triage ?? (isLost && require_event.issueEvent(job)?.isEdit)) return {
		...handoff,
		triage: true
	};
	if (!command || !last) return handoff;
	const source = {
		...command.source,
		updatedAt: earlierVersion(command, last)
	};
	const result = "receipt" in last ? { receipt: {
		...last.receipt,
		source
	} } : last;
	return {
		...handoff,
		results: [result],
		command: {
			...command,
			source
		}
	};
}
function earlierVersion({ source }, result) {
	const claimed = "receipt" in result ? result.receipt.source : void 0;
	const time = claimed?.comment === source.comment ? Date.parse(claimed?.updatedAt ?? "") : NaN;
	return time < Date.parse(source.updatedAt) ? new Date(time).toISOString().replace(".000", "") : source.updatedAt;
}
Object.defineProperty(exports, "receive", {
	enumerable: true,
	get: function() {
		return receive;
	}
});
