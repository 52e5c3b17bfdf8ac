"use strict";
const require_comments = require("./github-comments.js");
// src/github/identity.ts
const WORKFLOW_BOT = "github-actions[bot]";
const APP_TOKEN = "ghs_";
function identityOf(github, token, isWorkflows) {
	const isApp = token?.startsWith(APP_TOKEN) ?? false;
	let person;
	let app;
	const ask = (request) => isWorkflows ? request.catch(() => void 0) : request;
	return (place) => async (user) => {
		const login = user?.login.toLowerCase();
		if (isWorkflows && (isApp || login === "github-actions[bot]")) return login === WORKFLOW_BOT;
		let us = isApp ? void 0 : await (person ??= ask(unlessRefused(github.request("GET /user", {}, require_comments.userSchema))));
		if (!us && require_comments.isBot(user)) us = await (app ??= ask(whoReacts(github, place)));
		return login === (us?.login.toLowerCase() ?? "github-actions[bot]");
	};
}
async function whoReacts(github, place) {
	return await unlessRefused(require_comments.retrying(() => require_comments.react(github, place))) ?? (place.comment === void 0 ? void 0 : whoReacts(github, { issue: place.issue }));
}
function unlessRefused(request) {
	return require_comments.unlessAnswered([
		403,
		404,
		410,
		422
	], request);
}
Object.defineProperty(exports, "WORKFLOW_BOT", {
	enumerable: true,
	get: function() {
		return WORKFLOW_BOT;
	}
});
Object.defineProperty(exports, "identityOf", {
	enumerable: true,
	get: function() {
		return identityOf;
	}
});
