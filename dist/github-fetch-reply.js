"use strict";
const require_core = require("./core.js");
require("./receipt-marker.js");
const require_address = require("./github-address.js");
const require_comments = require("./github-comments.js");
require("./github-identity.js");
const require_replies = require("./github-replies.js");
// src/github/fetch-reply.ts
async function fetchReply(url, env) {
	const address = require_address.parseAddress(url);
	if (!address) throw new require_core.NoticeError("bad-link", `${require_core.quoted(url)} is not the URL of a comment. Use "Copy link" in the reply's menu.`);
	const { apiUrl, token, gitToken } = require_address.apiFor(address.origin, env);
	const github = new require_comments.GitHub(apiUrl, token, { fullName: address.repository });
	const named = address.comment === void 0 ? void 0 : await require_comments.getComment(github, address.comment);
	const reply = named?.body.startsWith("<!-- echo-sandbox ") ? named : await require_comments.unlessGone(replyTo(github, address));
	if (reply) return {
		body: reply.body,
		repositoryUrl: `${address.origin}/${address.repository}`,
		token: gitToken
	};
	throw new require_core.NoticeError("bad-link", `There is no reply of echo-sandbox at ${require_core.quoted(url)}, and none that answers it. Give the reply's own URL` + (token ? "." : ", and for a private repository set `GH_TOKEN`."));
}
async function replyTo(github, { issue, comment: command }) {
	let byApp;
	const thread = {
		repository: github.repository,
		issue,
		isUs: (user) => Promise.resolve(require_comments.isBot(user))
	};
	for await (const comment of require_comments.commentsOn(github, issue)) {
		const reply = await require_replies.asReply(comment, thread);
		if (!reply || reply.source.comment !== command) continue;
		if (comment.user?.login === "github-actions[bot]") return comment;
		byApp ??= comment;
	}
	return byApp;
}
exports.fetchReply = fetchReply;
