"use strict";
const require_issues = require("./github-issues.js");
const require_result = require("./triage-result.js");
// src/action/triage/posted-result.ts
function isPosted(result) {
	return Object.hasOwn(require_issues.TRIAGE_LABELS, result);
}
function postedResult(receipt) {
	if (!receipt?.triage || receipt.witness?.verdict !== "confirmed") return void 0;
	const { result } = require_result.triagedFrom(receipt);
	return isPosted(result) ? result : void 0;
}
Object.defineProperty(exports, "isPosted", {
	enumerable: true,
	get: function() {
		return isPosted;
	}
});
Object.defineProperty(exports, "postedResult", {
	enumerable: true,
	get: function() {
		return postedResult;
	}
});
