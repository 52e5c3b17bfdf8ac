"use strict";
const require_core = require("./core.js");
const require_flow = require("./flow.js");
let node_timers_promises = require("node:timers/promises");
// src/github/retry.ts
const RETRIES = 4;
const FIRST_BACKOFF_MS = 500;
const UNSTATED_WAIT_MS = 6e4;
const LONGEST_WAIT_MS = 18e4;
const faultSchema = require_flow.object({
	status: require_flow.number(),
	message: require_flow.string(),
	response: require_flow.object({ headers: require_flow.record(require_flow.string(), require_flow.unknown()) }).optional()
});
function faultOf(error) {
	return faultSchema.safeParse(error instanceof require_core.NoticeError ? error.cause : error).data;
}
function rateLimitMs({ status, message, response }) {
	if (status !== 403 && status !== 429) return void 0;
	const header = (name) => Number(response?.headers[name]);
	if (header("retry-after") >= 0) return header("retry-after") * 1e3;
	if (header("x-ratelimit-remaining") === 0 && header("x-ratelimit-reset") > 0) return Math.max(0, header("x-ratelimit-reset") * 1e3 - Date.now()) + 1e3;
	return status === 429 || /rate limit/i.test(message) ? UNSTATED_WAIT_MS : void 0;
}
async function retrying(attempt) {
	let waitedMs = 0;
	for (let tries = 0;; tries++) try {
		return await attempt();
	} catch (error) {
		const fault = faultOf(error);
		const waitMs = fault && (rateLimitMs(fault) ?? (fault.status >= 500 ? FIRST_BACKOFF_MS * 2 ** tries : void 0));
		if (waitMs === void 0) throw error;
		waitedMs += waitMs;
		if (tries === RETRIES || waitedMs > LONGEST_WAIT_MS) throw withoutCause(error);
		await (0, node_timers_promises.setTimeout)(waitMs);
	}
}
function withoutCause(error) {
	return new require_core.NoticeError("github", error.message);
}
// src/github/client.ts
const PAGE_SIZE = 100;
const REQUEST_TIMEOUT_MS = 3e4;
var GitHub = class {
	repository;
	apiUrl;
	token;
	allowance = {
		left: 1e400,
		resetMs: 0
	};
	octokit;
	constructor(apiUrl, token, repository) {
		this.apiUrl = apiUrl.replace(/\/+$/, "");
		this.token = token;
		this.repository = repository;
	}
	get requestsLeft() {
		return Date.now() < this.allowance.resetMs ? this.allowance.left : 1e400;
	}
	request(route, parameters, schema) {
		return retrying(() => this.once(route, parameters, schema));
	}
	find(route, parameters, schema) {
		return unlessGone(this.request(route, parameters, schema));
	}
	async *list(route, parameters, schema) {
		for (let page = 1, more = true; more; page++) {
			const { data, link } = await retrying(() => this.send(route, {
				...parameters,
				per_page: PAGE_SIZE,
				page
			}));
			yield* checked(route, data, require_flow.array(schema));
			more = link.includes("rel=\"next\"");
		}
	}
	async once(route, parameters, schema) {
		return checked(route, (await this.send(route, parameters)).data, schema);
	}
	async send(route, parameters) {
		this.octokit ??= Promise.resolve().then(() => require("./lib-actions-github.js")).then(({ GitHub: Octokit }) => new Octokit({
			baseUrl: this.apiUrl,
			auth: this.token,
			userAgent: "echo-sandbox"
		}));
		const [owner, repo] = this.repository.fullName.split("/");
		const octokit = await this.octokit;
		try {
			const response = await octokit.request(route, {
				...route.includes("{owner}") ? {
					owner,
					repo
				} : {},
				...parameters,
				request: { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }
			});
			const { link = "", "x-ratelimit-remaining": left, "x-ratelimit-reset": reset } = response.headers;
			if (left && reset) this.allowance = {
				left: Number(left),
				resetMs: Number(reset) * 1e3
			};
			return {
				data: response.data,
				link
			};
		} catch (cause) {
			throw explained(route, cause);
		}
	}
};
function unlessGone(request) {
	return unlessAnswered([404, 410], request);
}
async function unlessAnswered(statuses, request) {
	try {
		return await request;
	} catch (error) {
		if (statuses.includes(faultOf(error)?.status ?? 0)) return void 0;
		throw error;
	}
}
function checked(route, data, schema) {
	const parsed = schema.safeParse(data);
	if (parsed.success) return parsed.data;
	throw new require_core.NoticeError("github", `GitHub's response to \`${route}\` is not the documented one. Check the API's URL.`);
}
function explained(route, cause) {
	const fault = faultOf(cause);
	const what = fault?.response ? `GitHub answered ${fault.status} to` : "GitHub could not be reached for";
	const words = require_core.quoted(require_core.messageOf(cause).replace(/ - https?:\S+$/, ""));
	let advice = "Try again later.";
	if (fault?.status === 401) advice = "Check the token.";
	if (fault?.status === 403 && rateLimitMs(fault) === void 0) advice = "Check the token's permissions: the kit's workflows list what each job needs.";
	return new require_core.NoticeError("github", `${what} \`${route}\`: ${words}. ${advice}`, { cause });
}
// src/github/users.ts
const userSchema = require_flow.object({
	login: require_flow.string(),
	type: require_flow.string().optional()
}).nullish();
function isBot(user) {
	return user?.type === "Bot" || /\[bot\]$/i.test(user?.login ?? "");
}
// src/github/comments.ts
const textSchema = require_flow.string().nullish().transform((text) => text ?? "");
const postSchema = require_flow.object({
	body: textSchema,
	user: userSchema,
	html_url: require_flow.string().optional(),
	created_at: require_flow.string().optional(),
	updated_at: require_flow.string().optional()
});
const commentSchema = postSchema.extend({
	id: require_flow.number(),
	issue_url: require_flow.string().optional()
});
function commentsOn(github, issue) {
	return github.list("GET /repos/{owner}/{repo}/issues/{issue_number}/comments", { issue_number: issue }, commentSchema);
}
async function allComments(github, issue) {
	const comments = [];
	for await (const comment of commentsOn(github, issue)) comments.push(comment);
	return comments;
}
function commentsSince(github, since) {
	const query = {
		since,
		sort: "updated",
		direction: "asc"
	};
	return github.list("GET /repos/{owner}/{repo}/issues/comments", query, commentSchema);
}
function latestComments(github) {
	return github.request("GET /repos/{owner}/{repo}/issues/comments", {
		sort: "created",
		direction: "desc",
		per_page: 100
	}, require_flow.array(commentSchema));
}
function getComment(github, id) {
	return github.find("GET /repos/{owner}/{repo}/issues/comments/{comment_id}", { comment_id: id }, commentSchema);
}
function createComment(github, issue, body) {
	return github.once("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", {
		issue_number: issue,
		body
	}, commentSchema);
}
function updateComment(github, id, body) {
	return unlessGone(github.once("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", {
		comment_id: id,
		body
	}, commentSchema));
}
async function react(github, { issue, comment }) {
	const [route, target] = comment === void 0 ? ["POST /repos/{owner}/{repo}/issues/{issue_number}/reactions", { issue_number: issue }] : ["POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions", { comment_id: comment }];
	return (await github.once(route, {
		...target,
		content: "eyes"
	}, require_flow.object({ user: userSchema }))).user;
}
function threadOf(comment) {
	return Number(/\/(\d+)$/.exec(comment.issue_url ?? "")?.[1]) || void 0;
}
Object.defineProperty(exports, "GitHub", {
	enumerable: true,
	get: function() {
		return GitHub;
	}
});
Object.defineProperty(exports, "allComments", {
	enumerable: true,
	get: function() {
		return allComments;
	}
});
Object.defineProperty(exports, "commentSchema", {
	enumerable: true,
	get: function() {
		return commentSchema;
	}
});
Object.defineProperty(exports, "commentsOn", {
	enumerable: true,
	get: function() {
		return commentsOn;
	}
});
Object.defineProperty(exports, "commentsSince", {
	enumerable: true,
	get: function() {
		return commentsSince;
	}
});
Object.defineProperty(exports, "createComment", {
	enumerable: true,
	get: function() {
		return createComment;
	}
});
Object.defineProperty(exports, "faultOf", {
	enumerable: true,
	get: function() {
		return faultOf;
	}
});
Object.defineProperty(exports, "getComment", {
	enumerable: true,
	get: function() {
		return getComment;
	}
});
Object.defineProperty(exports, "isBot", {
	enumerable: true,
	get: function() {
		return isBot;
	}
});
Object.defineProperty(exports, "latestComments", {
	enumerable: true,
	get: function() {
		return latestComments;
	}
});
Object.defineProperty(exports, "postSchema", {
	enumerable: true,
	get: function() {
		return postSchema;
	}
});
Object.defineProperty(exports, "react", {
	enumerable: true,
	get: function() {
		return react;
	}
});
Object.defineProperty(exports, "retrying", {
	enumerable: true,
	get: function() {
		return retrying;
	}
});
Object.defineProperty(exports, "textSchema", {
	enumerable: true,
	get: function() {
		return textSchema;
	}
});
Object.defineProperty(exports, "threadOf", {
	enumerable: true,
	get: function() {
		return threadOf;
	}
});
Object.defineProperty(exports, "unlessAnswered", {
	enumerable: true,
	get: function() {
		return unlessAnswered;
	}
});
Object.defineProperty(exports, "unlessGone", {
	enumerable: true,
	get: function() {
		return unlessGone;
	}
});
Object.defineProperty(exports, "updateComment", {
	enumerable: true,
	get: function() {
		return updateComment;
	}
});
Object.defineProperty(exports, "userSchema", {
	enumerable: true,
	get: function() {
		return userSchema;
	}
});
