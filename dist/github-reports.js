"use strict";
const require_core = require("./core.js");
const require_address = require("./github-address.js");
const require_comments = require("./github-comments.js");
const require_issues = require("./github-issues.js");
// src/github/reports.ts
function reportOf(github, issue) {
	const { number, title, body, user, comments } = issue;
	const laterTexts = async () => {
		return ((comments === 0 || !user ? [] : await require_comments.unlessGone(require_comments.allComments(github, number))) ?? []).filter((comment) => comment.user?.login === user?.login).map((comment) => comment.body);
	};
	return {
		number,
		title,
		body,
		createdAt: issue.created_at,
		laterTexts
	};
}
async function openIssuesOf(remoteUrl, env) {
	const otherwise = "Or give a file, as from `gh issue list --json number,title,body,createdAt`.";
	const remote = require_address.parseRemote(remoteUrl);
	if (!remote) throw new require_core.NoticeError("bad-input", `This checkout has no remote on GitHub to take issues from. Add one. ${otherwise}`);
	const { apiUrl, token } = require_address.apiFor(remote.origin, env);
	const github = new require_comments.GitHub(apiUrl, token, { fullName: remote.repository });
	const issues = await require_comments.unlessGone(require_issues.openIssues(github));
	if (issues) return issues.map((issue) => reportOf(github, issue));
	throw new require_core.NoticeError("bad-input", `GitHub shows no issues for \`${remote.repository}\`. For a private repository set \`GH_TOKEN\`. ${otherwise}`);
}
exports.openIssuesOf = openIssuesOf;
exports.reportOf = reportOf;
