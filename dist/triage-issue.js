"use strict";
const require_flow = require("./flow.js");
const require_auto = require("./bisect-auto.js");
const require_core = require("./core.js");
const require_result = require("./triage-result.js");
// src/triage/issue.ts
const MAX_LATER_TEXTS = 5;
const NO_CODE = [
	"no-code",
	"unclear-code",
	"only-link"
];
const FAULTY_CODE = [
	"missing-name",
	"syntax-error",
	"missing-input",
	"not-reached"
];
const STOPS_ALL = [
	"needs-consent",
	"no-sandbox",
	"no-project",
	"bad-settings",
	"bad-ref"
];
async function triageIssue(issue, lookups, context, options) {
	return withHistory(await answerAtTip(issue, lookups, context, options), context, options.deadlineMs);
}
async function answerAtTip(issue, lookups, context, options) {
	const { number, file, title, body, fault } = issue;
	const tryText = async (text) => {
		try {
			const ask = {
				command: {
					options: { limits: {} },
					args: [],
					passed: []
				},
				text: "",
				rights: "outsider"
			};
			const typed = {
				limits: options.limits ?? {},
				bisect: "auto"
			};
			const about = {
				...lookups,
				title,
				body: text,
				projects: () => Promise.resolve(context.projects)
			};
			const resolved = await require_flow.resolve({
				...ask,
				typed,
				requestChars: options.requestChars
			}, about, context.settings);
			const receipt = require_flow.withAnswer({
				...await require_flow.runRepaired(resolved, context),
				triage: true
			});
			const sighting = {
				version: resolved.version,
				createdAt: issue.createdAt
			};
			return {
				number,
				file,
				title,
				...require_result.triagedFrom(receipt),
				receipt,
				sighting
			};
		} catch (error) {
			const { code } = require_core.toNotice(error);
			if (STOPS_ALL.includes(code)) throw error;
			return {
				number,
				file,
				title,
				result: "cannot-tell",
				reason: code
			};
		}
	};
	if (fault) return {
		number,
		file,
		title,
		result: "cannot-tell",
		reason: fault
	};
	const first = await tryText(body);
	const hasNoCode = NO_CODE.includes(first.reason);
	if (!hasNoCode && !FAULTY_CODE.includes(first.reason)) return first;
	const later = await (issue.laterTexts?.() ?? Promise.resolve([])).catch(() => void 0);
	if (!later) return hasNoCode ? {
		...first,
		reason: "github"
	} : first;
	for (const text of later.filter((one) => /`|~~~|^ {4}/m.test(one)).slice(0, MAX_LATER_TEXTS)) {
		const next = await tryText(hasNoCode ? `${body}\n\n${text}` : text);
		if (next.receipt && !FAULTY_CODE.includes(next.reason)) return next;
	}
	return first;
}
function needsHistory({ receipt }) {
	return receipt?.runs[0] !== void 0 && require_auto.hasHistory(receipt.runs[0], receipt);
}
async function withHistory(atTip, context, deadlineMs) {
	const { number, file, title, receipt: first, sighting = {} } = atTip;
	const unsearched = {
		...atTip,
		sighting: void 0
	};
	if (!first || !needsHistory(atTip)) return unsearched;
	try {
		const found = endingAtTip(await require_auto.bisectAuto(first, sighting, context, { deadlineMs }), first, context);
		const receipt = require_flow.withAnswer({
			...found,
			triage: true
		});
		return {
			number,
			file,
			title,
			...require_result.triagedFrom(receipt),
			receipt
		};
	} catch (error) {
		if (error instanceof require_core.NoticeError && error.cause === "varies") return {
			...unsearched,
			result: "cannot-tell",
			reason: "varies"
		};
		return {
			...unsearched,
			searchError: require_core.toNotice(error).code
		};
	}
}
function endingAtTip(found, atTip, context) {
	const [variant] = atTip.request.variants;
	if (!variant || found.runs.at(-1)?.commit === variant.commit) return found;
	const request = {
		...found.request,
		variants: [...found.request.variants, variant]
	};
	return {
		...found,
		...require_flow.receiptOf(request, [...found.runs, ...atTip.runs], context)
	};
}
Object.defineProperty(exports, "answerAtTip", {
	enumerable: true,
	get: function() {
		return answerAtTip;
	}
});
Object.defineProperty(exports, "needsHistory", {
	enumerable: true,
	get: function() {
		return needsHistory;
	}
});
Object.defineProperty(exports, "triageIssue", {
	enumerable: true,
	get: function() {
		return triageIssue;
	}
});
Object.defineProperty(exports, "withHistory", {
	enumerable: true,
	get: function() {
		return withHistory;
	}
});
