"use strict";
const require_flow = require("./flow.js");
const require_comments = require("./github-comments.js");
const require_issues = require("./github-issues.js");
const require_marker = require("./receipt-marker.js");
// src/action/command/command.ts
const ACTIONS = {
	issue_comment: ["created", "edited"],
	issues: ["opened"]
};
const OUR_COMMENT = require_marker.MARKER_START.trimEnd();
const payloadSchema = require_flow.object({
	action: require_flow.string(),
	issue: require_issues.issueSchema,
	comment: require_comments.commentSchema.optional(),
	sender: require_comments.userSchema
});
function postedCommand({ event, github, remote }) {
	const payload = payloadSchema.safeParse(event.payload).data;
	if (!payload || !ACTIONS[event.name]?.includes(payload.action)) return void 0;
	const { issue, comment, sender } = payload;
	const post = comment ?? issue;
	const author = post.user ?? (payload.action === "edited" ? void 0 : sender);
	if (require_comments.isBot(author) || require_comments.isBot(sender) || post.body.startsWith(OUR_COMMENT) || !require_flow.hasCommand(post.body)) return void 0;
	return {
		text: post.body,
		source: {
			repository: github.repository.fullName,
			repositoryId: github.repository.id,
			issue: issue.number,
			comment: comment?.id,
			updatedAt: post.updated_at ?? post.created_at ?? new Date().toISOString()
		},
		people: [...new Set([author, sender ?? author].map((user) => user?.login ?? "ghost"))],
		url: post.html_url ?? `${remote.url}/issues/${issue.number}${comment ? `#issuecomment-${comment.id}` : ""}`,
		threadBody: issue.body,
		threadTitle: issue.title,
		threadCreatedAt: issue.created_at,
		onPullRequest: Boolean(issue.pull_request)
	};
}
function linksFor({ links, remote }, command) {
	if (!command) return links;
	return {
		...links,
		commandUrl: command.url,
		onPullRequest: command.onPullRequest,
		defaultBranch: remote.defaultBranch
	};
}
// src/github/tally.ts
const HOUR_MS = 36e5;
const RADIX = 36;
const TALLY = /\n<!-- asked by ([\w.-]+) at ([\da-z,]+) -->\s*$/;
function readTally(body) {
	const [, login, times] = TALLY.exec(body) ?? [];
	return login && times ? {
		login,
		times: times.split(",").map((time) => parseInt(time, RADIX) * 1e3)
	} : void 0;
}
function tallyText(tally) {
	if (!tally) return "";
	const times = tally.times.map((time) => Math.floor(time / 1e3).toString(RADIX));
	return `\n\n<!-- asked by ${tally.login} at ${times.join()} -->`;
}
function withVersion(tally, login, time) {
	return {
		login,
		times: [...(tally?.times ?? []).filter((earlier) => earlier > time - 36e5 && earlier < time - time % 1e3), time].slice(-200)
	};
}
Object.defineProperty(exports, "HOUR_MS", {
	enumerable: true,
	get: function() {
		return HOUR_MS;
	}
});
Object.defineProperty(exports, "linksFor", {
	enumerable: true,
	get: function() {
		return linksFor;
	}
});
Object.defineProperty(exports, "postedCommand", {
	enumerable: true,
	get: function() {
		return postedCommand;
	}
});
Object.defineProperty(exports, "readTally", {
	enumerable: true,
	get: function() {
		return readTally;
	}
});
Object.defineProperty(exports, "tallyText", {
	enumerable: true,
	get: function() {
		return tallyText;
	}
});
Object.defineProperty(exports, "withVersion", {
	enumerable: true,
	get: function() {
		return withVersion;
	}
});
