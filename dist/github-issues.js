"use strict";
const require_flow = require("./flow.js");
const require_comments = require("./github-comments.js");
// src/github/issues.ts
const WATCH_LABEL = "echo-sandbox:watch";
const TRIAGE_LABELS = {
	reproduces: "echo-sandbox:reproduces",
	fixed: "echo-sandbox:fixed"
};
const issueSchema = require_comments.postSchema.extend({
	number: require_flow.number(),
	title: require_comments.textSchema,
	state: require_flow.string().optional(),
	comments: require_flow.number().optional(),
	labels: require_flow.array(require_flow.union([require_flow.string(), require_flow.object({ name: require_flow.string() }).transform(({ name }) => name)])).default([]),
	locked: require_flow.boolean().optional(),
	pull_request: require_flow.unknown().optional()
});
function getIssue(github, issue) {
	return github.find("GET /repos/{owner}/{repo}/issues/{issue_number}", { issue_number: issue }, issueSchema);
}
function listIssues(github, query) {
	return github.list("GET /repos/{owner}/{repo}/issues", query, issueSchema);
}
async function openIssues(github, label) {
	const issues = new Map();
	for await (const issue of listIssues(github, {
		state: "open",
		labels: label
	})) if (!issue.pull_request) issues.set(issue.number, issue);
	return [...issues.values()];
}
async function removeLabel(github, issue, name) {
	await github.find("DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}", {
		issue_number: issue,
		name
	}, require_flow.unknown());
}
async function addLabel(github, issue, label) {
	await github.request("POST /repos/{owner}/{repo}/issues/{issue_number}/labels", {
		issue_number: issue,
		labels: [label]
	}, require_flow.unknown());
}
Object.defineProperty(exports, "TRIAGE_LABELS", {
	enumerable: true,
	get: function() {
		return TRIAGE_LABELS;
	}
});
Object.defineProperty(exports, "WATCH_LABEL", {
	enumerable: true,
	get: function() {
		return WATCH_LABEL;
	}
});
Object.defineProperty(exports, "addLabel", {
	enumerable: true,
	get: function() {
		return addLabel;
	}
});
Object.defineProperty(exports, "getIssue", {
	enumerable: true,
	get: function() {
		return getIssue;
	}
});
Object.defineProperty(exports, "issueSchema", {
	enumerable: true,
	get: function() {
		return issueSchema;
	}
});
Object.defineProperty(exports, "listIssues", {
	enumerable: true,
	get: function() {
		return listIssues;
	}
});
Object.defineProperty(exports, "openIssues", {
	enumerable: true,
	get: function() {
		return openIssues;
	}
});
Object.defineProperty(exports, "removeLabel", {
	enumerable: true,
	get: function() {
		return removeLabel;
	}
});
