"use strict";
const require_core = require("./core.js");
const require_flow = require("./flow.js");
const require_replies = require("./github-replies.js");
// src/recheck/request.ts
function todaysRequest({ request, runs }, repository, { settings }) {
	const today = {
		...request,
		variants: [{ toolchain: request.variants.at(-1)?.toolchain }],
		project: require_core.projectOf(settings, repository),
		packages: request.packages && (runs.at(-1)?.packages ?? request.packages)
	};
	require_flow.admit(today, settings);
	return today;
}
// src/recheck/stored.ts
async function storedRun(comments, thread) {
	const replies = await require_replies.ourReplies(comments, thread);
	const written = (updatedAt = "") => Date.parse(updatedAt) || 0;
	replies.sort((a, b) => written(a.source.updatedAt) - written(b.source.updatedAt));
	let latest;
	let triaged;
	for (const reply of replies.reverse()) {
		const receipt = require_replies.receiptOf(reply);
		if (!receipt) continue;
		const run = {
			receipt,
			url: reply.comment.html_url
		};
		if (!receipt.triage && receipt.watch) return run;
		if (!receipt.triage) latest ??= run;
		else if (reproduces(run)) triaged ??= run;
	}
	return latest ?? triaged;
}
function reproduces({ receipt }) {
	return require_flow.answerOf(receipt).runs.at(-1) === "reproduces";
}
Object.defineProperty(exports, "reproduces", {
	enumerable: true,
	get: function() {
		return reproduces;
	}
});
Object.defineProperty(exports, "storedRun", {
	enumerable: true,
	get: function() {
		return storedRun;
	}
});
Object.defineProperty(exports, "todaysRequest", {
	enumerable: true,
	get: function() {
		return todaysRequest;
	}
});
