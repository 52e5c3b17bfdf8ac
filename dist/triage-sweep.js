"use strict";
const require_p_limit = require("./lib-p-limit.js");
const require_context = require("./execute-context.js");
const require_core = require("./core.js");
const require_cache = require("./sandbox-cache.js");
const require_issue = require("./triage-issue.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_flow = require("./flow.js");
const require_types = require("./triage-types.js");
// src/triage/progress-store.ts
const KEPT_MS = 6048e5;
var ProgressStore = class {
	folder;
	sweepKey;
	constructor(folder, sweepKey) {
		this.folder = folder;
		this.sweepKey = sweepKey;
		(0, node_fs.mkdirSync)(folder, { recursive: true });
		for (const path of (0, node_fs.readdirSync)(folder).map((name) => (0, node_path.join)(folder, name))) {
			const savedMs = (0, node_fs.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
			if (Date.now() - savedMs > KEPT_MS) (0, node_fs.rmSync)(path, { force: true });
		}
	}
	read(issue) {
		return require_core.orNothing(() => JSON.parse((0, node_fs.readFileSync)(this.pathOf(issue), "utf8")));
	}
	write(issue, saved) {
		const path = this.pathOf(issue);
		(0, node_fs.writeFileSync)(`${path}.${process.pid}`, JSON.stringify(saved));
		(0, node_fs.renameSync)(`${path}.${process.pid}`, path);
	}
	remove(issue) {
		(0, node_fs.rmSync)(this.pathOf(issue), { force: true });
	}
	pathOf({ number, file, title, body, createdAt }) {
		return (0, node_path.join)(this.folder, `${require_flow.sha256(JSON.stringify([
			this.sweepKey,
			number,
			file,
			title,
			body,
			createdAt
		]))}.json`);
	}
};
// src/triage/sweep.ts
function issuesOfShard(issues, shard) {
	return issues.filter(({ number }, index) => !shard || (number ?? index) % shard.count === shard.index - 1);
}
async function sweep(all, lookups, given, options) {
	const { jobs, shard, budgetMs, limits, requestChars, onProgress, onReceipt } = options;
	const issues = issuesOfShard(all, shard);
	const tip = await require_context.projectsOf(given).resolveRef();
	const projects = { ...require_context.projectsOf(given) };
	projects.resolveRef = (ref = tip) => require_context.projectsOf(given).resolveRef(ref);
	const context = {
		...given,
		projects
	};
	const store = new ProgressStore(require_cache.cacheFolder("sweeps"), [
		tip,
		context.settings,
		limits,
		budgetMs === void 0
	]);
	async function each(stage, some, work) {
		let done = 0;
		onProgress?.({
			stage,
			done,
			total: some.length
		});
		await require_p_limit.pLimit(jobs).map(some, async (issue) => {
			await work(issue);
			onProgress?.({
				stage,
				done: ++done,
				total: some.length
			});
		});
	}
	const rows = new Map();
	const finish = (issue, { receipt, ...row }) => {
		if (receipt) onReceipt?.(issue, receipt);
		rows.set(issue, require_types.triagedSchema.parse(row));
	};
	const keep = (issue, saved) => {
		if (isWorthKeeping(saved)) store.write(issue, saved);
		return saved;
	};
	const toSearch = new Set();
	async function savedOrRun(issue) {
		const saved = store.read(issue);
		if (saved) return saved;
		const atTip = await require_issue.answerAtTip(issue, lookups, context, {
			limits,
			requestChars
		});
		return keep(issue, {
			...atTip,
			isDone: budgetMs === void 0 || !require_issue.needsHistory(atTip)
		});
	}
	await each("answering", issues, async (issue) => {
		const saved = await savedOrRun(issue);
		finish(issue, saved);
		if (!saved.isDone) toSearch.add(issue);
	});
	const deadlineMs = performance.now() + (budgetMs ?? 0);
	await each("searching", issues.filter((issue) => toSearch.has(issue)), async (issue) => {
		const triaged = await require_issue.withHistory(await savedOrRun(issue), context, deadlineMs);
		finish(issue, keep(issue, {
			...triaged,
			isDone: true
		}));
	});
	if (![...rows.values()].some(wasCutShort)) for (const issue of issues) store.remove(issue);
	return issues.flatMap((issue) => rows.get(issue) ?? []);
}
function wasCutShort({ undone, reason, searchError }) {
	return undone ?? require_core.FAILURES.some((code) => code === reason || code === searchError);
}
function isWorthKeeping(row) {
	return !wasCutShort(row) && !row.searchError && row.reason !== "setup-failed" && row.reason !== "missing-toolchain";
}
Object.defineProperty(exports, "sweep", {
	enumerable: true,
	get: function() {
		return sweep;
	}
});
