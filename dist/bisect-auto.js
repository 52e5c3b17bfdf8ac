"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_flow = require("./flow.js");
const require_context = require("./execute-context.js");
const require_bisect = require("./bisect-bisect.js");
// src/bisect/older-commits.ts
async function pastOf(tip, { version, createdAt }, projects) {
	const tipDate = await projects.dateOf(tip);
	const all = ofOnePackage((await projects.releases()).filter(({ date, commit }) => date <= tipDate && commit !== tip), version);
	const named = all.findLast((release) => isNamed(release, version));
	const filed = new Date(createdAt ?? NaN);
	const ofThatDay = Number.isNaN(filed.getTime()) ? void 0 : await projects.commitAt(filed);
	const asOlder = ({ commit, tag }) => ({
		commit,
		label: tag
	});
	const releases = all.toReversed();
	const start = releases.findIndex((release) => named ? release === named : !(new Date(release.date) > filed));
	return {
		sightings: [...named ? [asOlder(named)] : [], ...ofThatDay && ofThatDay !== tip ? [{ commit: ofThatDay }] : []],
		releases: releases.map(asOlder),
		start: Math.max(start, 0)
	};
}
function isNamed({ version }, named) {
	const short = (text = "") => text.replace(/^v/i, "").replace(/(?:\.0){1,3}$/, "");
	return short(version) === short(named);
}
function ofOnePackage(releases, version) {
	const prefixes = new Set(releases.filter((release) => isNamed(release, version)).map(({ prefix }) => prefix));
	const isScoped = ({ prefix }) => prefix.includes("@");
	return prefixes.size === 1 ? releases.filter((release) => !isScoped(release) || prefixes.has(release.prefix)) : releases;
}
function stepsBack(start, count) {
	const indexes = [];
	for (let [index, step] = [start, 1]; index < count - 1; index += Math.round(step), step *= 1.4) indexes.push(index);
	return count > 0 ? [...indexes, count - 1] : [];
}
// src/bisect/auto.ts
var auto_exports = require_rolldown_runtime.__exportAll({ bisectAuto: () => bisectAuto });
const MAY_BE_FIXED = [
	void 0,
	"other-result",
	"other-error",
	"display-differs",
	"partly-same"
];
const NOTHING = /^(?:|undefined|null|None|nil)$/;
var Search = class {
	report;
	context;
	prober;
	deadlineMs;
	outOfTime;
	constructor(report, context, prober, deadlineMs) {
		this.report = report;
		this.context = context;
		this.prober = prober;
		this.deadlineMs = deadlineMs;
	}
	async answerAt({ commit, label }) {
		if (!this.prober.runs.has(commit)) {
			if (performance.now() >= this.deadlineMs) return void (this.outOfTime = true);
			await this.prober.discardAllBut();
			this.context.progress(`Looking for the range: trying ${label ?? require_bisect.short(commit)}`);
			await this.prober.probe(commit);
		}
		const run = this.prober.runs.get(commit);
		return run && require_flow.answerOfRun(run, this.report);
	}
};
function hasHistory(run, report) {
	return MAY_BE_FIXED.includes(require_flow.answerOfRun(run, report).reason);
}
async function bisectAuto(atTip, sighting, context, options = {}) {
	const { request, reading, runs } = atTip;
	const [run] = runs;
	const alone = async () => options.outFolder ? {
		...await require_flow.execute(request, context, options),
		reading
	} : atTip;
	if (!run?.commit || !hasHistory(run, atTip)) return {
		...await alone(),
		search: { probes: 0 }
	};
	const [projects, tip] = [require_context.projectsOf(context), run.commit];
	const deadlineMs = options.deadlineMs ?? require_bisect.deadlineOf(context);
	const prober = new require_bisect.Prober(request, {
		...context,
		projects
	}, deadlineMs);
	prober.keep(tip);
	const search = new Search(atTip, context, prober, deadlineMs);
	const past = await pastOf(tip, sighting, projects);
	const reproduces = require_flow.answerOfRun(run, atTip).word === "reproduces";
	const commonAncestor = (older) => projects.mergeBase(older.commit, tip);
	const { good, seen } = await findOlder(past, reproduces ? works : isFaulty, search, commonAncestor);
	const summary = {
		probes: prober.runs.size,
		outOfTime: search.outOfTime
	};
	const before = prober.runs.get(good ?? seen?.commit ?? "");
	const compared = before && require_flow.answerOf({
		request,
		reading,
		runs: [before, run]
	}).result;
	const isExplained = reproduces || compared === "fixed" || compared === "changed";
	if (good && isExplained) {
		const known = new Map([...prober.runs, [tip, run]]);
		return {
			...await require_bisect.bisect(atTip, {
				good,
				bad: tip
			}, context, {
				...options,
				deadlineMs,
				known
			}),
			reading,
			search: summary
		};
	}
	await prober.discardAllBut();
	if (!seen || !isExplained) return {
		...await alone(),
		search: summary
	};
	const variants = [require_bisect.variantAt(request, seen.commit, seen.label), ...request.variants];
	return {
		...await require_flow.execute({
			...request,
			variants
		}, context, options),
		reading,
		search: summary
	};
}
async function findOlder({ sightings, releases, start }, holds, search, commonAncestor) {
	let seen;
	let [oldestSeen, oldestAnswered] = [-2, -1];
	const tryAt = async (older, index) => {
		const answer = older && await search.answerAt(older);
		if (answer && !answer.failed && answer.reason !== "setup-failed") oldestAnswered = Math.max(oldestAnswered, index);
		if (answer?.word === "reproduces" && index > oldestSeen) [seen, oldestSeen] = [older, index];
		const commit = older && holds(answer) ? await commonAncestor(older) : void 0;
		return commit && holds(await search.answerAt({ commit })) ? commit : void 0;
	};
	const indexes = stepsBack(start, releases.length);
	const steps = [...sightings.map((one) => [one, -1]), ...indexes.map((at) => [releases[at], at])];
	for (const [older, index] of steps) {
		const good = await tryAt(older, index);
		if (good) return { good };
	}
	for (let beyond = indexes.find((index) => index > oldestAnswered) ?? oldestAnswered; beyond - oldestAnswered > 1;) {
		const middle = Math.floor((oldestAnswered + beyond) / 2);
		const good = await tryAt(releases[middle], middle);
		if (good) return { good };
		if (oldestAnswered < middle) beyond = middle;
	}
	return { seen };
}
function isFaulty(answer) {
	return answer?.word === "reproduces";
}
function works(answer) {
	if (answer?.word !== "does-not-reproduce") return false;
	const { expected, fault } = answer;
	return expected !== void 0 || fault?.about !== "output" || !NOTHING.test(fault.found);
}
Object.defineProperty(exports, "auto_exports", {
	enumerable: true,
	get: function() {
		return auto_exports;
	}
});
Object.defineProperty(exports, "bisectAuto", {
	enumerable: true,
	get: function() {
		return bisectAuto;
	}
});
Object.defineProperty(exports, "hasHistory", {
	enumerable: true,
	get: function() {
		return hasHistory;
	}
});
