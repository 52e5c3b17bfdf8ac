"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_flow = require("./flow.js");
const require_core = require("./core.js");
const require_shard = require("./settings-shard.js");
const require_types = require("./triage-types.js");
const require_sweep = require("./triage-sweep.js");
// src/cli/triage/files.ts
const FILE_BYTES = 67108864;
const BODY_CHARS = 1048576;
const HEADING = /^#{1,6}[ \t]+(.+)/m;
const authorSchema = require_flow.object({ login: require_flow.string() }).nullish().catch(void 0);
const listedSchema = require_flow.object({
	number: require_flow.int().optional().catch(void 0),
	title: require_flow.string().catch(""),
	body: require_flow.string().nullable().optional().catch(void 0),
	createdAt: require_flow.string().optional().catch(void 0),
	author: authorSchema,
	comments: require_flow.array(require_flow.object({
		author: authorSchema,
		body: require_flow.string()
	})).catch([])
});
async function issuesInFiles(files) {
	const issues = [];
	for (const file of new Set(files)) issues.push(await issuesIn(file).catch((error) => [unreadable(file, error, files)]));
	return issues.flat();
}
function unreadable(file, error, files) {
	if (error instanceof require_core.NoticeError && /^E[A-Z]+$/.test(error.cause?.code ?? "") || files.length === 1) throw error;
	return {
		file,
		title: "",
		body: "",
		fault: "bad-input"
	};
}
async function issuesIn(file) {
	const text = await require_flow.readInput(file, FILE_BYTES);
	if (text === void 0) throw new require_core.NoticeError("too-large", `${require_core.quoted(file)} is over 64 MiB. Split it into several files.`);
	if (!/\.json$/i.test(file) && !/^\s*(?:\[\s*[{\]]|\{\s*")/.test(text)) return [withinSize({
		file,
		title: HEADING.exec(text.split(/^(?:```|~~~)/m, 1).join())?.[1]?.trim() ?? "",
		body: text
	})];
	const value = require_core.orNothing(() => JSON.parse(text));
	if (typeof value !== "object" || value === null) throw new require_core.NoticeError("bad-input", `${require_core.quoted(file)} is not a whole JSON list of issues. Make it with \`gh issue list --limit 1000 --json number,title,body,createdAt\`.`);
	return [value].flat().map((item, index) => listedIssue(item, `${file}[${index}]`));
}
function listedIssue(item, place) {
	const { number, title = "", body, createdAt, author, comments = [] } = listedSchema.safeParse(item).data ?? {};
	const own = comments.filter((comment) => author && comment.author?.login === author.login).map((comment) => comment.body);
	const name = number === void 0 ? { file: place } : { number };
	const fault = body === void 0 ? "bad-input" : void 0;
	return withinSize({
		...name,
		title,
		body: body ?? "",
		createdAt,
		laterTexts: () => Promise.resolve(own),
		fault
	});
}
function withinSize(issue) {
	return issue.body.length > BODY_CHARS ? {
		...issue,
		body: "",
		fault: "too-large"
	} : issue;
}
// src/cli/triage/triage.ts
const BAR_CHARS = 24;
const STAGES = {
	answering: "Running the reports",
	searching: "Searching older commits"
};
async function main(parsed) {
	const [out, shardText] = [require_core.lastValue(parsed, "out"), require_core.lastValue(parsed, "shard")];
	const shard = shardText === void 0 ? void 0 : require_shard.parseShard(shardText, "--shard");
	const [jobs, limits] = [require_shard.parseJobs(require_core.lastValue(parsed, "jobs")), require_core.limitOptions(parsed)];
	const usual = await require_flow.cliContextOptions(parsed);
	const { project, ceilings } = usual.settings;
	if (!project || !usual.repository || !("folder" in usual.repository)) throw new require_core.NoticeError("no-project", `\`triage\` runs reports against a project. Run it in a git checkout whose settings have \`project\`; \`echo-sandbox init\` writes them.`);
	const files = [...parsed.words, ...parsed.rest];
	const issues = await (files.length > 0 ? issuesInFiles(files) : issuesOfCheckout(usual.repository.folder));
	const paths = out === void 0 ? void 0 : receiptPaths(issues, out);
	const lookups = await require_flow.describeCheckout(usual.repository.folder, require_flow.languagesWith(usual.settings.languages));
	let progress = {
		stage: "answering",
		done: 0,
		total: issues.length
	};
	const settings = {
		...usual.settings,
		ceilings: require_core.combineLimits(ceilings, limits, Math.max)
	};
	const quiet = {
		...usual,
		settings,
		progress: () => void 0,
		startActivity: void 0
	};
	const hideBar = require_core.showOnLine(() => bar(progress));
	const rows = await require_flow.withContext(quiet, (context) => require_sweep.sweep(issues, lookups, context, {
		jobs,
		shard,
		limits,
		budgetMs: parsed.flags.has("no-bisect") ? void 0 : project.bisectBudgetMs,
		onProgress: (now) => progress = now,
		onReceipt(issue, receipt) {
			const path = paths?.get(issue);
			if (path) (0, node_fs.writeFileSync)(path, require_flow.receiptJson({
				...receipt,
				source: {
					issue: issue.number,
					file: issue.file
				}
			}));
		}
	})).finally(hideBar);
	const json = parsed.flags.has("json");
	require_flow.print(json ? JSON.stringify({ issues: require_types.inOrderOfUse(rows) }, null, 2) : require_flow.toTerminal(require_types.sweepBlocks(rows, require_flow.TERMINAL), require_flow.styleFor(process.stdout)));
	return 0;
}
async function issuesOfCheckout(folder) {
	const git = require_flow.gitIn(folder, process.env);
	const urlOf = async (remote) => (await git.attempt([
		"config",
		"--get",
		`remote.${remote}.url`
	])).stdout.toString().trim();
	const { openIssuesOf } = await Promise.resolve().then(() => require("./github-reports.js"));
	return openIssuesOf(await urlOf("upstream") || await urlOf("origin"), process.env);
}
function bar({ stage, done, total }) {
	return `[${"#".repeat(Math.round(BAR_CHARS * done / (total || 1))).padEnd(BAR_CHARS, ".")}] ${done}/${total} ${STAGES[stage]}`;
}
function receiptPaths(issues, folder) {
	const taken = new Set();
	const paths = issues.map((issue, index) => {
		const name = `${issue.number ?? issue.file?.replace(/\.\w+$/, "").replace(/[^\w.-]+/g, "-").replace(/^[.-]+/, "").slice(-100)}` || "stdin";
		const path = (0, node_path.join)(folder, `${taken.has(name) ? `${name}-${index + 1}` : name}.json`);
		taken.add(name);
		require_flow.checkReplaceable(path, "--out", (text) => "requestSha256" in JSON.parse(text));
		return [issue, path];
	});
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	return new Map(paths);
}
exports.main = main;
