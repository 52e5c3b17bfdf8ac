"use strict";
const require_flow = require("./flow.js");
const require_issues = require("./github-issues.js");
const require_permissions = require("./github-permissions.js");
const require_comments = require("./github-comments.js");
// src/action/triage/event.ts
const SWEEP_EVENTS = ["workflow_dispatch", "schedule"];
const payloadSchema = require_flow.object({
	action: require_flow._enum(["opened", "edited"]),
	issue: require_issues.issueSchema,
	sender: require_comments.userSchema
});
function issueEvent({ event }) {
	const payload = event.name === "issues" ? payloadSchema.safeParse(event.payload).data : void 0;
	if (!payload || payload.issue.state === "closed" || require_comments.isBot(payload.issue.user) || require_comments.isBot(payload.sender)) return void 0;
	return {
		issue: payload.issue,
		isEdit: payload.action === "edited",
		sender: payload.sender?.login ?? "ghost"
	};
}
async function outsiderOf({ github }, { sender }) {
	return await require_permissions.accessOf(github, sender) === "write" ? void 0 : sender;
}
function sourceOf({ github: { repository } }, issue) {
	const updatedAt = issue.updated_at ?? issue.created_at ?? new Date().toISOString();
	return {
		repository: repository.fullName,
		repositoryId: repository.id,
		issue: issue.number,
		updatedAt
	};
}
function isAsSwept(issue, { source }) {
	return issue.state === "open" && !issue.locked && !issue.pull_request && issue.number === source?.issue && issue.updated_at === source.updatedAt;
}
Object.defineProperty(exports, "SWEEP_EVENTS", {
	enumerable: true,
	get: function() {
		return SWEEP_EVENTS;
	}
});
Object.defineProperty(exports, "isAsSwept", {
	enumerable: true,
	get: function() {
		return isAsSwept;
	}
});
Object.defineProperty(exports, "issueEvent", {
	enumerable: true,
	get: function() {
		return issueEvent;
	}
});
Object.defineProperty(exports, "outsiderOf", {
	enumerable: true,
	get: function() {
		return outsiderOf;
	}
});
Object.defineProperty(exports, "sourceOf", {
	enumerable: true,
	get: function() {
		return sourceOf;
	}
});
