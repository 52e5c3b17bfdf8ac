"use strict";
const require_flow = require("./flow.js");
// src/triage/result.ts
function triagedFrom(receipt) {
	const { request, bisect, search } = receipt;
	const { result, reason, runs } = require_flow.answerOf(receipt);
	const undone = search?.outOfTime ?? (bisect?.left?.reason === "budget" || void 0);
	const landing = {
		pullRequest: bisect?.pullRequest,
		release: bisect?.release,
		undone
	};
	if (result === "cannot-tell" && runs.at(-1) !== "reproduces") return {
		result,
		reason,
		undone
	};
	if (runs.at(-1) !== "reproduces") return runs[0] === "reproduces" ? {
		result,
		fixedIn: bisect?.commit,
		...landing
	} : {
		result,
		undone
	};
	if (runs.length > 1 && runs[0] === "reproduces") return {
		result: "reproduces",
		since: request.variants[0]?.label,
		undone
	};
	return runs[0] === "does-not-reproduce" && bisect?.commit ? {
		result: "reproduces",
		brokeIn: bisect.commit,
		...landing
	} : {
		result: "reproduces",
		undone
	};
}
Object.defineProperty(exports, "triagedFrom", {
	enumerable: true,
	get: function() {
		return triagedFrom;
	}
});
