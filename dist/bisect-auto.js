"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_flow = require("./flow.js");
const require_bisect = require("./bisect-bisect.js");
// src/bisect/older-commits.ts
async function pastOf(line, { version, createdAt }, projects) {
	const [tip = "", ...earlier] = line;
	const tipDate = await projects.dateOf(tip);
	const releases = ofOnePackage((await projects.releases()).filter(({ date, commit }) => date <= tipDate && commit !== tip), version).toReversed();
	const named = releases.find((release) => isNamed(release, version));
	const filed = new Date(createdAt ?? NaN);
	const commit = Number.isNaN(filed.getTime()) ? void 0 : await projects.commitAt(filed);
	const ofThatDay = commit && commit !== tip ? [{ commit }] : [];
	if (releases.length === 0) {
		const start = Math.max(earlier.indexOf(commit ?? ""), 0);
		return {
			sightings: [],
			releases: earlier.map((sha) => ({ commit: sha })),
			start
		};
	}
	const start = releases.findIndex((release) => named ? release === named : !(new Date(release.date) > filed));
	return {
		sightings: named ? [asOlder(named), ...ofThatDay] : ofThatDay,
		releases: releases.map(asOlder),
		start: Math.max(start, 0)
	};
}
function asOlder({ commit, tag }) {
	return {
		commit,
		label: tag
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
// src/bisect/release-order.ts
const GROWTH = 1.4;
const MAX_TRIED = 30;
function nextRelease(tried, start, count) {
	return stepsBack(start, count).find((index) => !tried.has(index)) ?? (tried.size <= MAX_TRIED ? middleOfLongestGap(tried) : void 0);
}
function stepsBack(start, count) {
	const indexes = [];
	for (let [index, step] = [start, 1]; index < count - 1; index += Math.round(step), step *= GROWTH) indexes.push(index);
	return count > 0 ? [...indexes, count - 1] : [];
}
function middleOfLongestGap(tried) {
	const indexes = [...tried.keys()].sort((a, b) => a - b);
	const [longest] = indexes.map((from, at) => ({
		from,
		to: indexes[at + 1] ?? from
	})).filter(({ from, to }) => to - from > 1 && (tried.get(from) === "runs" || tried.get(from) !== tried.get(to))).sort((a, b) => b.to - b.from - (a.to - a.from));
	return longest && Math.floor((longest.from + longest.to) / 2);
}
// src/bisect/working.ts
const NOTHING = /^(?:|undefined|null|None|nil)$/;
const NOT_THERE = /is not a (?:function|constructor)|has no attribute|unexpected keyword argument|undefined (?:method|function)|(?:unknown|unrecognized|no such) (?:command|option|flag|argument)/i;
function isWorking(run, report) {
	const { word, expected, fault } = require_flow.answerOfRun(run, report);
	if (word !== "does-not-reproduce" || [run.stdout, run.stderr].some(({ text }) => NOT_THERE.test(text ?? ""))) return false;
	if (expected) return true;
	return run.status === "ok" && (fault?.about !== "output" || !NOTHING.test(fault.found));
}
// src/bisect/range.ts
async function findRangeStart(past, tip, report, prober) {
	const { projects, progress } = prober.context;
	const found = {};
	async function runAt({ commit, label }) {
		if (!prober.runs.has(commit) && prober.hasTime()) {
			await prober.discardAllBut();
			progress(`Looking for the range: trying ${label ?? require_bisect.short(commit)}`);
			await prober.probe(commit);
		}
		const run = prober.runs.get(commit);
		if (!run) found.outOfTime = true;
		return run;
	}
	const atTip = showingOf(prober.runs.get(tip), report);
	const isWanted = (run) => atTip === "reproduces" ? run !== void 0 && isWorking(run, report) : showingOf(run, report) === "reproduces";
	async function tryOn(older, isOldest) {
		const run = await runAt(older);
		const showing = showingOf(run, report);
		if (isOldest && showing === "reproduces") found.seen = older;
		const commit = isWanted(run) ? await projects.mergeBase(older.commit, tip) : void 0;
		if (commit && isWanted(await runAt({ commit }))) found.good = commit;
		return showing;
	}
	const isOver = () => Boolean(found.good ?? found.outOfTime);
	for (const older of past.sightings) if (!isOver()) await tryOn(older, !found.seen);
	const tried = new Map([[-1, atTip]]);
	while (!isOver()) {
		const index = nextRelease(tried, past.start, past.releases.length) ?? -1;
		const release = past.releases[index];
		if (!release) break;
		const isOldest = [...tried].every(([other, showing]) => other < index || showing !== "reproduces");
		tried.set(index, await tryOn(release, isOldest));
	}
	return found;
}
function showingOf(run, report) {
	if (!run) return "fails";
	const { word, failed, reason } = require_flow.answerOfRun(run, report);
	if (word === "reproduces") return word;
	return failed || reason === "setup-failed" ? "fails" : "runs";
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
function hasHistory(run, report) {
	return MAY_BE_FIXED.includes(require_flow.answerOfRun(run, report).reason);
}
async function bisectAuto(atTip, sighting, context, options = {}) {
	const { request, reading } = atTip;
	const [run] = atTip.runs;
	const alone = async () => options.outFolder ? {
		...await require_flow.execute(request, context, options),
		reading
	} : atTip;
	if (!run?.commit || !hasHistory(run, atTip)) return {
		...await alone(),
		search: { probes: 0 }
	};
	const tip = run.commit;
	const prober = new require_bisect.Prober(request, context, options.deadlineMs, [run]);
	prober.keep(tip);
	const line = await prober.context.projects.firstParents(tip);
	const { good, seen, outOfTime } = await findRangeStart(await pastOf(line, sighting, prober.context.projects), tip, atTip, prober);
	const search = {
		probes: prober.runs.size - 1,
		outOfTime
	};
	const before = prober.runs.get(good ?? seen?.commit ?? "");
	const compared = before && require_flow.answerOf({
		request,
		reading,
		runs: [before, run]
	}).result;
	const isExplained = require_flow.answerOfRun(run, atTip).word === "reproduces" || compared === "fixed" || compared === "changed";
	if (good && isExplained) {
		const preferred = require_flow.inSharedOrder(line);
		return {
			...await require_bisect.bisectWith(prober, atTip, {
				good,
				bad: tip
			}, {
				...options,
				preferred
			}),
			reading,
			search
		};
	}
	await prober.discardAllBut();
	if (!seen || !isExplained) return {
		...await alone(),
		search
	};
	const variants = [require_bisect.variantAt(request, seen.commit, seen.label), ...request.variants];
	return {
		...await require_flow.execute({
			...request,
			variants
		}, context, options),
		reading,
		search
	};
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
