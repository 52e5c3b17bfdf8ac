"use strict";
const require_flow = require("./flow.js");
const require_fields = require("./receipt-schema-fields.js");
const require_comments = require("./github-comments.js");
// src/github/pulls.ts
const STATUS_CONTEXT = "echo-sandbox";
const endSchema = require_flow.object({
	sha: require_fields.commitSchema,
	repo: require_flow.object({ full_name: require_flow.string().optional() }).nullish()
});
const pullSchema = require_flow.object({
	number: require_flow.number(),
	title: require_comments.textSchema,
	body: require_comments.textSchema,
	base: endSchema,
	head: endSchema
}).transform(({ number, title, body, base, head }) => ({
	number,
	title,
	body,
	base: base.sha,
	head: head.sha,
	fork: !head.repo?.full_name || head.repo.full_name !== base.repo?.full_name
}));
function getPull(github, number) {
	return github.request("GET /repos/{owner}/{repo}/pulls/{pull_number}", { pull_number: number }, pullSchema);
}
async function setStatus(github, sha, description, url) {
	const status = {
		sha,
		state: "success",
		context: STATUS_CONTEXT,
		description,
		target_url: url
	};
	await github.request("POST /repos/{owner}/{repo}/statuses/{sha}", status, require_flow.unknown());
}
Object.defineProperty(exports, "getPull", {
	enumerable: true,
	get: function() {
		return getPull;
	}
});
Object.defineProperty(exports, "pullSchema", {
	enumerable: true,
	get: function() {
		return pullSchema;
	}
});
Object.defineProperty(exports, "setStatus", {
	enumerable: true,
	get: function() {
		return setStatus;
	}
});
