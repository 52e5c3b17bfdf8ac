"use strict";
const require_flow = require("./flow.js");
const require_core = require("./core.js");
let node_timers_promises = require("node:timers/promises");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_fetch = require("./sandbox-machine-fetch.js");
// src/witness/faketime.ts
const LIBRARY = "faketime/libfaketimeMT.so.1";
const INSIDE = "/sandbox/lib/libfaketime.so";
async function findFaketime(consent) {
	const found = libraryBeneath("/") ?? libraryBeneath(await require_fetch.fetchPackage("libfaketime", consent));
	if (!found) throw new Error(`the package has no ${LIBRARY}`);
	return found;
}
function libraryBeneath(root) {
	const lib = (0, node_path.join)(root, "usr/lib");
	return [
		...(0, node_fs.existsSync)(lib) ? (0, node_fs.readdirSync)(lib).filter((name) => name.endsWith("-linux-gnu")) : [],
		".",
		"../lib64"
	].map((name) => (0, node_path.join)(lib, name, LIBRARY)).find((path) => (0, node_fs.existsSync)(path));
}
function withFakeClock(library, { setting, monotonic }, seeded) {
	return {
		mounts: [{
			source: library,
			target: INSIDE
		}],
		env: {
			LD_PRELOAD: INSIDE,
			FAKETIME_DONT_FAKE_MONOTONIC: monotonic ? "0" : "1",
			...seeded && { FAKERANDOM_SEED: "0x1" }
		},
		assets: [{
			path: "/sandbox/lib/faketimerc",
			text: `${setting}\n`
		}]
	};
}
// src/witness/experiments.ts
const BUDGET_MS = 3e4;
const CLOCK_STRIDE_SECONDS = 34319231;
const CLOCK_STRIDES = 7;
const TICK_MS = 1100;
var Experiments = class {
	originals;
	runOnce;
	faketime;
	movesClock;
	deadline = performance.now() + BUDGET_MS;
	request;
	count = 0;
	constructor(request, originals, runOnce, faketime) {
		this.originals = originals;
		this.runOnce = runOnce;
		this.faketime = faketime;
		const patience = 3 * Math.max(...originals.map((run) => run.usage.wallMs)) + 1e3;
		this.request = {
			...request,
			limits: {
				...request.limits,
				timeoutMs: Math.min(request.limits.timeoutMs, patience)
			}
		};
		this.movesClock = faketime !== void 0;
	}
	async run(pins) {
		const wallMs = this.originals.at(-1)?.usage.wallMs ?? 0;
		if (performance.now() + wallMs > this.deadline) throw new Error(`The ${BUDGET_MS / 1e3} s for experiments ran out.`);
		const clock = pins.findLast((pin) => pin.clock)?.clock ?? this.movedClock();
		const cpus = pins.find((pin) => pin.cpus)?.cpus ?? this.request.limits.cpus;
		const sandbox = pins.reduce((all, pin) => ({
			...all,
			...pin.sandbox
		}), {});
		return this.runOnce({
			...this.request,
			limits: {
				...this.request.limits,
				cpus
			}
		}, {
			...clock && this.faketime ? withFakeClock(this.faketime, clock, sandbox.randomness ?? false) : {},
			pins: sandbox
		});
	}
	isSound(run) {
		return this.originals.some((original) => endingOf(original) === endingOf(run));
	}
	async series(pins, times, acrossTick) {
		const first = await this.run(pins);
		const tickPassed = performance.now() + TICK_MS;
		const runs = [first];
		while (runs.length < times && allAlike(runs) && first.status !== "timeout") {
			if (acrossTick && runs.length === times - 1) await (0, node_timers_promises.setTimeout)(Math.max(0, tickPassed - performance.now()));
			runs.push(await this.run(pins));
		}
		return runs;
	}
	movedClock() {
		if (!this.movesClock) return void 0;
		const step = this.count++;
		return {
			setting: `+${(step % CLOCK_STRIDES + 1) * CLOCK_STRIDE_SECONDS + step * 90061}`,
			monotonic: true
		};
	}
};
function allAlike(runs) {
	return new Set(runs.map(require_flow.outcomeOf)).size <= 1;
}
function endingOf({ status, signal, steps }) {
	return JSON.stringify([
		status,
		signal,
		steps.flatMap((step) => step.error?.kind ?? [])
	]);
}
// src/witness/causes.ts
const LUCK = .001;
const SAMPLES = {
	varied: 4,
	mixed: 12,
	lopsided: 24
};
const MOST_LOPSIDED = .8;
async function findCauses(request, variant, first, second, context, { elsewhere = false, run = require_flow.runVariant, ...options } = {}) {
	if (request.network ?? request.credentials) return { causes: [] };
	const notTried = [];
	const faketime = await findFaketime(context.consent).catch((error) => {
		notTried.push({
			cause: "clock",
			reason: `It needs the \`libfaketime\` package: ${require_core.messageOf(error)}`
		});
	});
	const pins = require_flow.PINS.filter((pin) => (pin.suits?.(request) ?? true) && (faketime !== void 0 || !pin.clock));
	const reuse = new require_flow.Reuse();
	const experiments = new Experiments(request, [first, second], (changed, experiment) => run(changed, variant, context, {
		...options,
		experiment,
		reuse,
		collect: false
	}), faketime);
	let causes = [];
	try {
		const samples = await sample(experiments, second);
		if (!allAlike(samples)) causes = await pinDown(experiments, pins, samples);
		else if (elsewhere) causes = steadyCause(first, second, experiments.movesClock);
	} catch (error) {
		notTried.push(...[...new Set(pins.map((pin) => pin.cause))].map((cause) => ({
			cause,
			reason: require_core.messageOf(error)
		})));
	} finally {
		await reuse.close();
	}
	return {
		causes,
		notTried: notTried.length > 0 ? notTried : void 0
	};
}
async function sample(experiments, second) {
	const trial = await experiments.run([]);
	const samples = [second];
	if (trial.status === "timeout" || trial.signal !== second.signal) experiments.movesClock = false;
	else samples.push(trial);
	const growTo = async (size) => {
		while (samples.length < size) samples.push(await experiments.run([]));
	};
	await growTo(SAMPLES.varied);
	if (allAlike(samples)) samples.push(...await experiments.series([], SAMPLES.mixed - SAMPLES.varied, true));
	if (commonest(samples) > 1) await growTo(SAMPLES.mixed);
	if (!allAlike(samples) && chanceOfAgreeing(samples) > .7) await growTo(SAMPLES.lopsided);
	return samples;
}
function commonest(samples) {
	const outcomes = samples.map(require_flow.outcomeOf);
	return Math.max(...outcomes.map((outcome) => outcomes.filter((other) => other === outcome).length));
}
function chanceOfAgreeing(samples) {
	return (commonest(samples) + 1) / (samples.length + 2);
}
function steadyCause(first, second, clockWasMoved) {
	if (JSON.stringify(first.toolchains) !== JSON.stringify(second.toolchains)) return ["toolchain"];
	return clockWasMoved && second.toolchains.every(({ language }) => language !== "go") ? ["machine"] : [];
}
async function pinDown(experiments, pins, samples) {
	const chance = chanceOfAgreeing(samples);
	if (chance > MOST_LOPSIDED) return [];
	const times = 1 + Math.ceil(Math.log(LUCK) / Math.log(chance));
	const series = (held) => experiments.series(held, times, commonest(samples) > 1 && !held.some((pin) => pin.clock));
	const repeats = (runs) => runs.length === times && allAlike(runs) && runs.every((run) => experiments.isSound(run) || samples.some((seen) => require_flow.outcomeOf(seen) === require_flow.outcomeOf(run)));
	for (const pin of pins) if (repeats(await series([pin]))) return [pin.cause];
	const together = pins.filter((pin) => !pin.lastResort);
	const held = await series(together);
	if (!repeats(held)) return [];
	const effects = [];
	for (const pin of together) {
		const runs = held.slice(0, 1);
		while (runs.length <= SAMPLES.varied) runs.push(await experiments.run(together.filter((other) => other !== pin)));
		if (!allAlike(runs)) effects.push({
			cause: pin.cause,
			words: changedWords(runs),
			always: commonest(runs) === 1
		});
	}
	return effects.filter((effect) => standsOut(effect, effects)).map(({ cause }) => cause);
}
function changedWords(runs) {
	const [base = [], ...others] = runs.map((run) => require_flow.visibleText(run.stdout).split(/\s+/));
	return new Set(base.flatMap((word, at) => others.some((words) => words[at] !== word) ? [at] : []));
}
function standsOut(effect, effects) {
	return effects.filter((other) => other !== effect && [...other.words].some((at) => effect.words.has(at))).every((rival) => effect.always && !rival.always);
}
exports.findCauses = findCauses;
