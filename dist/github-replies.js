"use strict";
const require_core = require("./core.js");
const require_marker = require("./receipt-marker.js");
const require_comments = require("./github-comments.js");
// src/github/replies.ts
async function asReply(comment, thread) {
	const marker = require_core.orNothing(() => require_marker.readMarker(comment.body));
	return marker && names(marker.source, thread) && await thread.isUs(comment.user) ? {
		...marker,
		comment
	} : void 0;
}
function names(source, { repository, issue }) {
	if (source.issue !== issue) return false;
	if (source.repositoryId !== void 0 && repository.id !== void 0) return source.repositoryId === repository.id;
	return source.repository?.toLowerCase() === repository.fullName.toLowerCase();
}
async function ourReplies(comments, thread) {
	return (await Promise.all(comments.map((comment) => asReply(comment, thread)))).filter((reply) => reply !== void 0);
}
function receiptOf(reply) {
	return require_core.orNothing(() => reply.receipt());
}
async function replyToBody(github, thread) {
	for await (const comment of require_comments.commentsOn(github, thread.issue)) {
		const reply = await asReply(comment, thread);
		if (reply && reply.source.comment === void 0) return reply;
	}
}
function isCommandsReply(reply) {
	const receipt = receiptOf(reply);
	return receipt !== void 0 && !receipt.triage;
}
Object.defineProperty(exports, "asReply", {
	enumerable: true,
	get: function() {
		return asReply;
	}
});
Object.defineProperty(exports, "isCommandsReply", {
	enumerable: true,
	get: function() {
		return isCommandsReply;
	}
});
Object.defineProperty(exports, "ourReplies", {
	enumerable: true,
	get: function() {
		return ourReplies;
	}
});
Object.defineProperty(exports, "receiptOf", {
	enumerable: true,
	get: function() {
		return receiptOf;
	}
});
Object.defineProperty(exports, "replyToBody", {
	enumerable: true,
	get: function() {
		return replyToBody;
	}
});
