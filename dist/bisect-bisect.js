"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_flow = require("./flow.js");
const require_context = require("./execute-context.js");
const require_core = require("./core.js");
// src/bisect/prober.ts
const MAX_REPEATS = 4;
const REPEATS_MS = 500;
var Prober = class {
	request;
	deadlineMs;
	context;
	runs = new Map();
	skipped = new Set();
	varying = new Set();
	kept = new Set();
	setUp = new Set();
	constructor(request, context, deadlineMs = performance.now() + (context.settings.project?.bisectBudgetMs ?? 1e400), known = []) {
		this.request = request;
		this.deadlineMs = deadlineMs;
		this.context = {
			...context,
			projects: require_context.projectsOf(context)
		};
		for (const run of known) if (run.commit) this.runs.set(run.commit, run);
	}
	hasTime() {
		return performance.now() < this.deadlineMs;
	}
	keep(...commits) {
		for (const commit of commits) this.kept.add(commit);
	}
	isSame(a, b) {
		return require_flow.differences(a, b, this.request).every((one) => this.varying.has(one));
	}
	async probe(commit) {
		const known = this.runs.get(commit);
		if (known) return known;
		const first = await this.run(commit);
		const run = first.status === "timeout" ? await this.run(commit) : first;
		this.runs.set(commit, run);
		return run;
	}
	async contradiction(commit, run) {
		for (let count = 0, spentMs = 0; count < MAX_REPEATS && spentMs < REPEATS_MS; count++) {
			const startMs = performance.now();
			const again = await this.run(commit);
			const found = require_flow.differences(run, again, this.request);
			if (found.some(require_flow.isMajor)) return again;
			for (const one of found) this.varying.add(one);
			spentMs += performance.now() - startMs;
		}
	}
	oracle(ageOf) {
		const sideOf = (run) => run.status === "setup-failed" || lacksFiles(run) ? "skip" : ageOf(run);
		return {
			known: (commit) => {
				const run = this.runs.get(commit);
				return run && sideOf(run);
			},
			hasTime: () => this.hasTime(),
			probe: async (commit, { good, bad, commits }) => {
				await this.discardAllBut(good, bad);
				this.context.progress(`Bisecting: ${require_flow.counted(commits, "commit")} left, about ${require_flow.counted(Math.ceil(Math.log2(commits)) || 1, "probe")}, trying ${short(commit)}`);
				const run = await this.probe(commit);
				const age = sideOf(run);
				if (age !== "skip") return age;
				this.skipped.add(commit);
				const why = run.status === "setup-failed" ? "whose setup failed" : "where the code cannot be tried";
				this.context.progress(`Skipping ${short(commit)}, ${why}`);
				return age;
			}
		};
	}
	async discardAllBut(...needed) {
		for (const commit of this.setUp) {
			if (this.kept.has(commit) || needed.includes(commit)) continue;
			this.setUp.delete(commit);
			await this.context.projects.discard(commit);
		}
	}
	run(commit) {
		const variant = variantAt(this.request, commit);
		this.setUp.add(commit);
		return require_flow.runVariant({
			...this.request,
			variants: [variant]
		}, variant, this.context);
	}
};
function variantAt({ variants }, commit, label) {
	return {
		toolchain: variants[0]?.toolchain,
		commit,
		label
	};
}
function lacksFiles({ absent = [] }) {
	return absent.some(({ couldMatter }) => couldMatter);
}
function short(commit) {
	return commit.slice(0, 7);
}
// src/bisect/refusals.ts
function refusal(message, cause) {
	return new require_core.NoticeError("nothing-to-bisect", message, { cause });
}
function sameCommit(commit) {
	return refusal(`GOOD and BAD are the same commit, \`${short(commit)}\`. Give an older commit as GOOD.`);
}
function unrelatedEnds() {
	return refusal("GOOD and BAD share no history, so no commit lies between them. Give two commits of one project.");
}
function reversedEnds(good, bad) {
	return refusal(`BAD is older than GOOD. To find the commit that changed the behaviour, a fix included, put the older one first: \`--bisect ${short(bad)}..${short(good)}\`.`);
}
function failedSetup(end, commit, { setupLog = "" }) {
	return refusal(`The project's setup fails at ${end} (\`${short(commit)}\`), so there is no behaviour to compare. From its log: ${require_core.quoted(require_flow.causeOf(setupLog).line)}. See more with \`--ref ${short(commit)}\`, or choose another ${end}.`);
}
function incompleteTree(end, commit) {
	return refusal(`A submodule or a Git LFS file of ${end} cannot be had, and could decide the result. See which with \`--ref ${short(commit)}\`.`);
}
function sameEnds(run) {
	const error = run.steps.find((step) => step.error)?.error;
	return refusal(`GOOD and BAD behave the same (${error ? require_core.quoted(`${error.kind}: ${error.message}`) : `${require_flow.describeEnding(run)}, with the same output`}), so there is nothing to bisect. ${run.status === "ok" ? "Make the snippet print what is wrong, or choose an older GOOD." : "If that is not the reported bug, the snippet never reaches it: mend it, or add what it lacks to `prelude`. If it is, choose an older GOOD."}`);
}
function notRepeating(where, commit, first, second) {
	const [before, after] = [require_flow.describeEnding(first), require_flow.describeEnding(second)];
	const how = before === after ? "printed different output" : `gave ${require_core.quoted(before)} and then ${require_core.quoted(after)}`;
	return refusal(`The snippet does not repeat at ${where} (\`${short(commit)}\`): two runs ${how}. A bisection would blame a commit by chance. Run it with \`--ref ${short(commit)}\` to see why, and leave out what varies.`, "varies");
}
function changedOnGoodSide(base, good, bad, isLikeBad) {
	const [from, toGood, toBad] = [
		short(base),
		short(good),
		short(bad)
	];
	return refusal(`GOOD is not an ancestor of BAD, and \`${from}\`, where they part, is already unlike GOOD. So GOOD's own branch changed the behaviour: find where with \`--bisect ${from}..${toGood}\`.` + (isLikeBad ? "" : ` BAD's branch changed it too: \`--bisect ${from}..${toBad}\`.`));
}
// src/bisect/search.ts
async function findChange(history, origin, oracle, preferred = []) {
	let suspects = history;
	const olds = [origin];
	const skipped = new Set();
	const range = () => {
		const bad = suspects[0]?.sha ?? origin;
		const behindBad = new Set(require_flow.ancestors(history, bad).map(({ sha }) => sha));
		return {
			good: olds.findLast((sha) => behindBad.has(sha)) ?? origin,
			bad,
			commits: suspects.length
		};
	};
	while (suspects.length > 1) {
		const free = suspects.slice(1).find(({ sha }) => oracle.known(sha) && !skipped.has(sha))?.sha;
		const sha = free ?? require_flow.nextProbe(suspects, skipped, preferred);
		if (!sha) return { left: {
			reason: "setup-failed",
			...range()
		} };
		if (!free && !oracle.hasTime()) return { left: {
			reason: "budget",
			...range()
		} };
		const side = oracle.known(sha) ?? await oracle.probe(sha, range());
		if (side === "skip") skipped.add(sha);
		else suspects = side === "old" ? require_flow.withoutAncestors(suspects, sha) : require_flow.ancestors(suspects, sha);
		if (side === "old") olds.push(sha);
	}
	const { sha: commit = origin, parents = [] } = suspects[0] ?? {};
	const sides = [];
	for (const parent of parents) {
		sides.push(oracle.known(parent) ?? await oracle.probe(parent, range()));
		if (sides.at(-1) === "old") return {
			commit,
			parent
		};
	}
	const later = olds.findLast((old) => require_flow.ancestors(history, old).some(({ sha }) => parents.includes(sha))) ?? origin;
	const narrower = require_flow.descendants(history, later);
	return !sides.includes("skip") && narrower.length > 0 && narrower.length < history.length ? findChange(narrower, later, oracle, preferred) : { left: {
		reason: "setup-failed",
		...range()
	} };
}
// src/bisect/bisect.ts
var bisect_exports = require_rolldown_runtime.__exportAll({ bisect: () => bisect });
function bisect(report, ends, context, options = {}) {
	const known = options.known?.filter(({ status }) => status !== "timeout");
	return bisectWith(new Prober(report.request, context, options.deadlineMs, known), report, ends, options);
}
async function bisectWith(prober, report, ends, options) {
	const { request } = report;
	const { context } = prober;
	const { projects } = context;
	const base = await commonAncestor(ends, projects);
	const history = await projects.history(ends.good, ends.bad);
	context.progress(`Bisecting: trying the ends, ${short(ends.good)} and ${short(ends.bad)}`);
	prober.keep(ends.good, ends.bad);
	const runs = await checkEnds(ends, prober);
	const byAnswer = ageByAnswer(report, runs, prober);
	const ageOf = byAnswer ?? ((run) => prober.isSame(run, runs.good) ? "old" : "new");
	if (base !== ends.good) await checkBase(base, ends, runs, prober, ageOf);
	const oracle = prober.oracle(ageOf);
	const first = await findChange(history, oracle.known(base) === "old" ? base : ends.good, oracle, options.preferred);
	const pair = pairOf(first, ends.good, prober, report);
	prober.keep(...Object.values(pair));
	await prober.discardAllBut();
	const receipt = await require_flow.execute(at(request, pair), context, options);
	checkRepeats(receipt, prober);
	if ("left" in first) return {
		...receipt,
		bisect: {
			...ends,
			...first,
			...tally(prober)
		}
	};
	const { commit } = first;
	const later = byAnswer ? {} : await firstLikeBad(history, commit, runs.bad, prober);
	const [subject, landing] = [await projects.subject(commit), await require_flow.landingOf(commit, ends.bad, projects)];
	return {
		...receipt,
		bisect: {
			...ends,
			commit,
			subject,
			...landing,
			...later,
			...tally(prober)
		}
	};
}
function ageByAnswer(report, ends, prober) {
	const [good, bad] = [ends.good, ends.bad].map((run) => require_flow.answerOfRun(run, report).word === "reproduces");
	if (good === bad) return void 0;
	const isFixed = require_flow.answerOfRun(ends.bad, report).word === "does-not-reproduce";
	return (run) => {
		const answer = require_flow.answerOfRun(run, report);
		const { word, reason, failed } = answer;
		if (isFixed && isStillWrong(answer)) return "old";
		if (isFixed && reason === "display-differs") return "skip";
		if (failed && !prober.isSame(run, good ? ends.bad : ends.good)) return "skip";
		return word === "reproduces" === good ? "old" : "new";
	};
}
function isStillWrong({ reason, expected }) {
	return reason === "other-result" || reason === "partly-same" || reason === "display-differs" && !expected;
}
function pairOf(found, good, { runs }, report) {
	if ("left" in found) return {
		good: found.left.good,
		bad: found.left.bad
	};
	const [atGood, before, after] = [
		good,
		found.parent,
		found.commit
	].map((commit) => {
		const run = runs.get(commit);
		if (!report.reading?.claims.length) return run?.status !== "ok";
		return run && require_flow.answerOfRun(run, report).word === "reproduces";
	});
	if (report.reading?.claims.length && atGood && !before && !after) return {
		reported: good,
		parent: found.parent,
		fix: found.commit
	};
	return {
		parent: found.parent,
		[before && !after ? "fix" : "culprit"]: found.commit
	};
}
async function firstLikeBad(history, changed, bad, prober) {
	const unlikeBad = prober.oracle((run) => prober.isSame(run, bad) ? "new" : "old");
	if (unlikeBad.known(changed) === "new") return {};
	const found = await findChange(require_flow.withoutAncestors(history, changed), changed, unlikeBad);
	await prober.discardAllBut();
	const badResult = bad.status === "ok" ? void 0 : require_flow.describeEnding(bad);
	if ("left" in found) return {
		...found,
		badResult
	};
	return {
		firstLikeBad: found.commit,
		firstLikeBadSubject: await prober.context.projects.subject(found.commit),
		badResult
	};
}
function at(request, commits) {
	const variants = Object.entries(commits).map(([label, commit]) => variantAt(request, commit, label));
	return {
		...request,
		variants
	};
}
async function commonAncestor({ good, bad }, projects) {
	if (good === bad) throw sameCommit(good);
	const base = await projects.mergeBase(good, bad);
	if (!base) throw unrelatedEnds();
	if (base === bad) throw reversedEnds(good, bad);
	return base;
}
async function checkEnds(ends, prober) {
	const [good, bad] = [await prober.probe(ends.good), await prober.probe(ends.bad)];
	const sides = [[
		"GOOD",
		ends.good,
		good
	], [
		"BAD",
		ends.bad,
		bad
	]];
	for (const [end, commit, run] of sides) if (run.status === "setup-failed") throw failedSetup(end, commit, run);
	for (const [end, commit, run] of sides) if (lacksFiles(run)) throw incompleteTree(end, commit);
	for (const [end, commit, run] of sides) {
		const other = prober.isSame(good, bad) ? void 0 : await prober.contradiction(commit, run);
		if (other) throw notRepeating(end, commit, run, other);
	}
	if (prober.isSame(good, bad)) throw sameEnds(bad);
	return {
		good,
		bad
	};
}
async function checkBase(base, ends, runs, prober, ageOf) {
	const run = await prober.probe(base);
	if (run.status === "setup-failed" || ageOf(run) !== "new") return;
	throw changedOnGoodSide(base, ends.good, ends.bad, prober.isSame(run, runs.bad));
}
function checkRepeats({ runs }, prober) {
	for (const run of runs) {
		const { commit = "" } = run;
		const probed = prober.runs.get(commit) ?? run;
		if (!prober.isSame(probed, run)) throw notRepeating("a commit in the range", commit, probed, run);
	}
}
function tally({ runs, skipped }) {
	return {
		probes: runs.size,
		skipped: [...skipped]
	};
}
Object.defineProperty(exports, "Prober", {
	enumerable: true,
	get: function() {
		return Prober;
	}
});
Object.defineProperty(exports, "bisect", {
	enumerable: true,
	get: function() {
		return bisect;
	}
});
Object.defineProperty(exports, "bisectWith", {
	enumerable: true,
	get: function() {
		return bisectWith;
	}
});
Object.defineProperty(exports, "bisect_exports", {
	enumerable: true,
	get: function() {
		return bisect_exports;
	}
});
Object.defineProperty(exports, "short", {
	enumerable: true,
	get: function() {
		return short;
	}
});
Object.defineProperty(exports, "variantAt", {
	enumerable: true,
	get: function() {
		return variantAt;
	}
});
