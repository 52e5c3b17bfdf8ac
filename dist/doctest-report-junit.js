"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_flow = require("./flow.js");
const require_p_limit = require("./lib-p-limit.js");
const require_rewrite = require("./languages-node-rewrite.js");
const require_strip = require("./languages-node-strip.js");
const require_shard = require("./settings-shard.js");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
let node_path = require("node:path");
let node_vm = require("node:vm");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/doctest/report/report.ts
const STATUSES = {
	failed: {
		words: "failed",
		holds: false
	},
	flaky: {
		words: "flaky",
		holds: false
	},
	"not-run": {
		words: "not run",
		holds: true
	},
	unchecked: {
		words: "unchecked",
		holds: true
	},
	updated: {
		words: "updated",
		holds: true
	},
	passed: {
		words: "passed",
		holds: true
	},
	skipped: {
		words: "skipped",
		holds: true
	}
};
function countStatuses(examples) {
	const count = (kind) => examples.filter(({ status }) => status === kind).length;
	return Object.fromEntries(Object.keys(STATUSES).map((kind) => [kind, count(kind)]));
}
function groupedBy(items, keyOf) {
	const groups = new Map(items.map((item) => [keyOf(item), []]));
	for (const item of items) groups.get(keyOf(item))?.push(item);
	return [...groups];
}
function byPlace(a, b) {
	return a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
}
// src/doctest/find/claims.ts
const WITH_VALUES = [
	"javascript",
	"typescript",
	"python",
	"ruby"
];
const ASSERTIONS = {
	javascript: /^(?:await |console\.)?assert[.(]/,
	typescript: /^(?:await |console\.)?assert[.(]/,
	python: /^assert\b/,
	rust: /^assert(?:_eq|_ne)?!/
};
const DEFINES = /^(?:export |async |pub )*(?:def|function|class|impl|fn (?!main\b))\b|^#\[|=> \{$/m;
const ERROR_NAME = /^[\w.:]*(?:Error|Exception)\b/;
const WARNS_OF_FAILURE = /❌|✗|\b(?:throws?|raises?|fails?|error|invalid)\b/i;
const NOT_A_VALUE = /^(?:else|elif|case|default|throw|raise|yield|assert|try|with|end|break|continue|declare|when)\b|^[})]/;
const ARROW = /^(?:=+>|-+>|→)\s*/;
const BLOCK_CHARS = 1e5;
const WARNING = {
	kind: "may-fail",
	text: "",
	marked: false,
	lines: [],
	results: 0,
	correction: () => void 0
};
function claimsIn(block, language) {
	const { text } = block;
	if (!WITH_VALUES.includes(language) || text.length > BLOCK_CHARS) return [];
	const { statements, comments } = require_flow.outlineOf(text, language);
	const commentAt = new Map(comments.map((comment) => [comment.line, comment]));
	const claims = new Map();
	for (const statement of statements) {
		const comment = commentAt.get(statement.endLine) ?? commentAt.get(statement.endLine + 1);
		const isOwn = comment?.trailing === (comment?.line === statement.endLine);
		if (!comment || !isOwn || !WARNS_OF_FAILURE.test(comment.text)) continue;
		claims.set(statement.line, {
			...WARNING,
			statement,
			line: block.textLine + comment.line - 1
		});
	}
	for (const found of require_flow.valuesInComments(text, language)) {
		const { statement, commentLine, marked, stance } = found;
		const comment = commentFrom(commentLine, commentAt);
		const [first = ""] = comment;
		if (found.kind === "value" && (!/[\p{L}\p{N}[({'"]/u.test(found.text) || /^\W*❌/.test(first))) continue;
		if (stance === "expected" && claims.get(statement.line)?.marked) continue;
		const listed = listedIn(comment, found.text);
		claims.set(statement.line, {
			...listed,
			kind: kindOf$1(found, language),
			statement,
			line: block.textLine + commentLine - 1,
			text: found.text,
			marked,
			correction: (value) => listed.results === 1 ? withValue(block, language, found, first, value) : void 0
		});
	}
	return [...claims.values()].filter(({ statement }) => !NOT_A_VALUE.test(statement.code)).sort((a, b) => a.line - b.line);
}
function commentFrom(start, commentAt) {
	const lines = [commentAt.get(start)?.text ?? ""];
	for (let at = start + 1; commentAt.get(at)?.trailing === false; at++) lines.push(commentAt.get(at)?.text ?? "");
	return lines;
}
function listedIn(comment, value) {
	const own = value.split("\n");
	if (own.length > 1) return {
		lines: own,
		results: own.length
	};
	const start = comment.findIndex((line) => line.includes(value));
	const [first = value, ...rest] = start < 0 ? [] : comment.slice(start);
	const prose = rest.findIndex((line) => !ARROW.test(line) && require_flow.literalsAt(line) !== line);
	const lines = [first.slice(first.indexOf(value)), ...rest.map((line) => line.replace(ARROW, ""))];
	return {
		lines,
		results: prose < 0 ? lines.length : prose + 1
	};
}
function withValue(block, language, { commentLine, text }, comment, value) {
	const lines = block.text.split("\n");
	const written = lines[commentLine - 1] ?? "";
	const at = written.indexOf(text, written.lastIndexOf(comment));
	const corrected = written.slice(0, at) + value + written.slice(at + text.length);
	const readsBack = require_flow.valuesInComments(lines.with(commentLine - 1, corrected).join("\n"), language).some((each) => each.commentLine === commentLine && each.text === value);
	if (at < 0 || !readsBack || (block.escape?.(value) ?? value) !== value) return void 0;
	return {
		shown: {
			lines: [written],
			line: block.textLine + commentLine - 1,
			margin: block.indent
		},
		lines: [{ text: corrected }]
	};
}
function kindOf$1({ kind, text }, language) {
	if (kind === "value") return kind;
	return ERROR_NAME.test(text) || text === "" && language !== "typescript" ? "error" : "may-fail";
}
function statesResult({ kind }) {
	return kind !== "may-fail";
}
function asserts(text, language) {
	const assertion = ASSERTIONS[language];
	if (!assertion || !text.includes("assert") || text.length > BLOCK_CHARS) return false;
	const definesCode = DEFINES.test(text);
	return require_flow.outlineOf(text, language).statements.some(({ code, nested }) => assertion.test(code) && !(nested && definesCode));
}
// src/doctest/compare/wildcards.ts
const ANY_TEXT = "[..]";
const STEPS = 4e7;
const NEEDLE_CHARS = 32;
function newBudget() {
	return { steps: STEPS };
}
function isAnyLines(line) {
	return line.trim() === "...";
}
function toLines(text) {
	return trimLines(text.split(/\r\n?|\n/));
}
function trimLines(lines) {
	const trimmed = lines.map((line) => line.trimEnd());
	return trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
}
function partsMatch(parts, line, budget) {
	const [first = "", last = ""] = [parts[0], parts.at(-1)];
	budget.steps -= 1 + Math.min(first.length + last.length, line.length);
	if (parts.length === 1) return line === first;
	if (parts.length === 2 && last === "" && line === first.trimEnd()) return true;
	if (!line.startsWith(first) || !line.endsWith(last)) return false;
	let at = first.length;
	for (let index = 1; index < parts.length - 1 && at >= 0; index++) at = endOf(parts[index] ?? "", line, at, budget);
	return at >= 0 && at <= line.length - last.length;
}
function endOf(part, line, from, budget) {
	const start = part.slice(0, NEEDLE_CHARS);
	for (let at = from; budget.steps > 0; at++) {
		const found = line.indexOf(start, at);
		budget.steps -= 1 + (found < 0 ? line.length - at : found - at + part.length);
		if (found < 0) break;
		if (line.startsWith(part, found)) return found + part.length;
		at = found;
	}
	return -1;
}
function linesMatch(shown, actual) {
	const budget = newBudget();
	const stretches = [[]];
	for (const line of shown) if (isAnyLines(line)) stretches.push([]);
	else stretches.at(-1)?.push(line.split(ANY_TEXT));
	const fitsAt = (stretch, start) => stretch.every((parts, index) => budget.steps > 0 && partsMatch(parts, actual[start + index] ?? "", budget));
	const [first = [], ...middle] = stretches;
	const last = middle.pop();
	if (!last) return first.length === actual.length && fitsAt(first, 0);
	const end = actual.length - last.length;
	let at = first.length;
	if (at > end || !fitsAt(first, 0) || !fitsAt(last, end)) return false;
	for (const stretch of middle) {
		while (at + stretch.length <= end && !fitsAt(stretch, at)) at++;
		at += stretch.length;
		if (at > end) return false;
	}
	return true;
}
// src/doctest/compare/claims.ts
const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;
const PART_OF_VALUE = /(?<![\w$])(?:[\w$]+(?: ?[:=]|[({])|[A-Z]\w* [[{]|\d[\w.:+-]*|[bu](?="")|true|false|null|undefined|NaN|Infinity|None|True|False|nil)|:\w+/g;
const TYPE_NAME = /^(?:string|number|boolean|bigint|object|array|function|str|int|float|bool|list|dict|date|promise)\b/i;
const NOTHING = [
	"undefined",
	"None",
	"nil"
];
const DOTS = /\.{3}|…|\[\.\.\]/;
function compareClaim(claim, given) {
	const [first] = given;
	if (!first || claim.kind === "may-fail") return { result: "unclear" };
	if (claim.kind === "error") return compareError(claim, first);
	const listed = compareLines(claim, given);
	if (listed) return listed;
	const comparisons = given.slice(0, 1e3).map((each) => compareValue(claim, each));
	return comparisons.find(({ result }) => result === "holds") ?? comparisons[0] ?? { result: "unclear" };
}
function compareLines({ text, lines, results }, given) {
	const own = toLines(given.map(({ printed }) => printed).join(""));
	const count = Math.max(own.length, results);
	if (own.length === 0 || count < 2 || lines.length < 2) return void 0;
	const printed = toLines(given.map((each) => each.printedBefore + each.printed).join("")).slice(-count);
	if (printed.length === count && printed.every((line, index) => samePrinted(lines[index] ?? "", line))) return { result: "holds" };
	return !text.includes("\n") && (results > 1 || given.length > 1) ? {
		result: "differs",
		actual: printed.join("\n")
	} : void 0;
}
function compareValue({ text, marked, statement }, { values, printed }) {
	const [value = ""] = values;
	const prints = printed.trim() !== "" && (require_flow.roleOf(statement) === "prints" || NOTHING.includes(value));
	const actual = prints ? printed.trimEnd() : value;
	const spelt = prints ? [actual, ...values.filter((each) => !NOTHING.includes(each))] : values;
	const isValue = !/[A-Za-z]|;./.test(text.replace(STRING, "\"\"").replace(PART_OF_VALUE, ""));
	const same = (one) => require_flow.sameValue(text, one) || sameNumber(text, one) || !isValue && require_flow.stringIn(one) === text;
	if (spelt.some(same) || prints && samePrinted(text, actual)) return { result: "holds" };
	if (DOTS.test(text)) {
		const parts = squeezed(text).replace(/,?(?:\.{3}|…),?/g, "...").split(DOTS);
		if (spelt.some((one) => partsMatch(parts, squeezed(one), newBudget()))) return { result: DOTS.test(text.replace(STRING, "")) ? "holds" : "unclear" };
		if (text.includes("{")) return { result: "unclear" };
	}
	const isText = (prints || require_flow.stringIn(value) !== void 0) && !TYPE_NAME.test(text);
	const showsState = !marked && !prints && /^[[{]/.test(text) && !/^[[{]/.test(value);
	return (isValue || isText) && !showsState ? {
		result: "differs",
		actual
	} : { result: "unclear" };
}
function compareError({ text }, { error, values }) {
	const [, kind, message = ""] = /^(?:\w+(?:\.|::))*(\w+)(?::(.*))?/.exec(text) ?? [];
	const [value = ""] = values;
	if (!error) return kind && value.startsWith(kind) ? { result: "holds" } : {
		result: "differs",
		actual: value
	};
	const [shown = ""] = squeezed(message.toLowerCase()).replace(/[.!]$/, "").split(DOTS);
	if ((!kind || error.kinds.some((each) => each.split("::").at(-1) === kind)) && squeezed(error.message.toLowerCase()).includes(shown)) return { result: "holds" };
	return {
		result: "differs",
		actual: `${error.kinds[0]}: ${error.message}`
	};
}
function samePrinted(text, printed) {
	const loose = (each) => each.replace(/["'`]|,(?= )/g, "").trim();
	return [printed, /^[^:=]{1,200}[:=] (.*)/.exec(printed)?.[1] ?? printed].some((each) => require_flow.sameWhenPrinted(text, each) || loose(text) === loose(each));
}
function sameNumber(a, b) {
	return /^-?[\d_]*\.?\d+(?:e[-+]?\d+)?$/.test(a) && /[.e_]/.test(a + b) && Number(a.replaceAll("_", "")) === Number(b);
}
function squeezed(text) {
	return text.replace(/[\s"'`]/g, "");
}
// src/doctest/check/claims.ts
const NOT_WRITABLE = /^(?:undefined|None|nil|)$|[\x00-\x1f]|\*\//;
function checkClaims({ claims }, { given }) {
	const comparisons = claims.map((claim, index) => ({
		claim,
		...compareClaim(claim, given.get(index) ?? [])
	}));
	return {
		failures: comparisons.flatMap((each) => each.result === "differs" ? failureOf(each.claim, each.actual) : []),
		compared: comparisons.filter(({ result }) => result !== "unclear").length
	};
}
function failureOf(claim, value) {
	const { line, statement, kind, text, lines, results } = claim;
	const [expected, actual] = [`${(results > 1 ? lines.slice(0, results).join("\n") : text) || "an error"}\n`, `${value}\n`];
	const message = kind === "error" ? "It does not raise the error in its comment." : "The value differs from its comment.";
	const mismatch = {
		line,
		code: statement.code,
		message,
		expected,
		actual
	};
	const correction = () => kind === "value" && !NOT_WRITABLE.test(value) ? claim.correction(value) : void 0;
	return {
		mismatch,
		difference: {
			expected,
			actual,
			printed: {
				stdout: value,
				stderr: "",
				failed: false
			},
			correction,
			holdsFor: ({ stdout }) => stdout === value
		}
	};
}
// src/doctest/compare/reconcile.ts
const MAX_PAIRS = 1e6;
const COMPARED_CHARS = 24;
const COST = {
	keep: 0,
	keepWildcard: -3,
	replace: 2,
	add: 2.1,
	drop: 2.1
};
function reconcile(shown, actual) {
	const budget = newBudget();
	const holds = (index, at) => !isAnyLines(shown[index] ?? "") && partsMatch((shown[index] ?? "").split("[..]"), actual[at] ?? "", budget);
	const most = Math.min(shown.length, actual.length);
	let [head, tail] = [0, 0];
	while (head < most && holds(head, head)) head++;
	while (head + tail < most && holds(shown.length - 1 - tail, actual.length - 1 - tail)) tail++;
	const kept = shown.map((text, index) => ({
		text,
		kept: index
	}));
	const [from, to] = [kept.slice(head, shown.length - tail), actual.slice(head, actual.length - tail)];
	const middle = from.length * to.length > MAX_PAIRS ? to.map((text) => ({ text })) : align(from, to, budget);
	return [
		...kept.slice(0, head),
		...middle,
		...kept.slice(shown.length - tail)
	];
}
function align(shown, actual, budget) {
	const width = actual.length + 1;
	const parts = shown.map(({ text }) => isAnyLines(text) ? void 0 : text.split(ANY_TEXT));
	const costs = new Float64Array((shown.length + 1) * width);
	const moves = new Array(costs.length);
	for (let i = shown.length; i >= 0; i--) for (let j = actual.length - (i === shown.length ? 1 : 0); j >= 0; j--) {
		const cell = i * width + j;
		const [pattern, line] = [parts[i], actual[j]];
		costs[cell] = 1e400;
		const offer = (move, step, cost) => {
			const total = cost + (costs[cell + step] ?? 0);
			if (total < (costs[cell] ?? 0)) [costs[cell], moves[cell]] = [total, move];
		};
		if (i < shown.length) offer(pattern ? "drop" : "leave", width, pattern ? COST.drop : 0);
		if (line === void 0) continue;
		if (i < shown.length && !pattern) offer("swallow", 1, 0);
		else offer("add", 1, COST.add);
		if (!pattern) continue;
		if (budget.steps > 0 && partsMatch(pattern, line, budget)) offer("keep", width + 1, pattern.length > 1 ? COST.keepWildcard : COST.keep);
		else offer("replace", width + 1, COST.replace - likeness(shown[i]?.text ?? "", line));
	}
	const lines = [];
	for (let [i, j] = [0, 0]; i < shown.length || j < actual.length;) {
		const [move, old, text] = [
			moves[i * width + j],
			shown[i],
			actual[j] ?? ""
		];
		if (old && (move === "keep" || move === "leave")) lines.push(old);
		if (move === "add") lines.push({ text });
		if (move === "replace") lines.push({ text: keepWildcards(parts[i] ?? [], text) });
		if (move !== "add" && move !== "swallow") i++;
		if (move !== "drop" && move !== "leave") j++;
	}
	return lines;
}
function likeness(a, b) {
	const most = Math.min(a.length, b.length, COMPARED_CHARS);
	let [start, end] = [0, 0];
	while (start < most && a[start] === b[start]) start++;
	while (end < most && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
	return (start + end) / 48;
}
function keepWildcards(parts, line) {
	let [result, at] = ["", 0];
	for (let index = 1; index < parts.length; index++) {
		const before = /(?:\w+\W*|\W+)?$/.exec((parts[index - 1] ?? "").slice(-24))?.[0] ?? "";
		const after = /^\s*(?:\w+|\S)?/.exec((parts[index] ?? "").slice(0, COMPARED_CHARS))?.[0] ?? "";
		const found = line.indexOf(before, at);
		const start = found + before.length;
		const end = after ? line.indexOf(after, start) : line.length;
		if (found < 0 || end < 0 || !(before || after)) break;
		result += line.slice(at, start) + ANY_TEXT;
		at = end;
	}
	return result + line.slice(at);
}
// src/doctest/compare/traceback.ts
const HEADING = /^\s*(?:\+ Exception Group )?Traceback \((?:most recent call|innermost) last\):$/;
const FRAME = /^\s*File "[^"]*", line /;
const SYNTAX_ERROR = /^(?:Syntax|Indentation|Tab)Error\b/;
const GROUP_MARGIN = /^\s*\| /;
function splitTraceback(lines) {
	const isSyntaxError = SYNTAX_ERROR.test(lines.at(-1) ?? "");
	const start = lines.findIndex((line) => HEADING.test(line) || isSyntaxError && FRAME.test(line));
	if (start < 0 || start === lines.length - 1) return {
		before: lines,
		frames: [],
		tail: [],
		exception: [],
		members: []
	};
	const text = lines.slice(start).join("\n").replace("(innermost last)", "(most recent call last)");
	const { kind = "", rest = [], members = [] } = require_flow.exceptionIn(text, "python") ?? {};
	const group = lines.findIndex((line) => members.length > 0 && GROUP_MARGIN.test(line) && line.includes(`| ${kind}`));
	const at = group > start ? group : Math.max(lines.length - 1 - rest.length, start + 1);
	const tail = lines.slice(at);
	return {
		before: lines.slice(0, start),
		frames: lines.slice(start, at),
		tail,
		exception: group > start ? [tail[0]?.replace(GROUP_MARGIN, "") ?? "", ...rest] : tail,
		members: members.map((member) => `${member.kind}: ${member.message}`.trimEnd())
	};
}
function openingOf({ frames: [first = ""] }) {
	return [HEADING.test(first) ? "Traceback (most recent call last):" : "  File \"<stdin>\", line 1", "  ..."];
}
function withoutFrames(tail) {
	return tail.filter((line) => !/^\s*\| (?: {2}|(?:Exception Group )?Traceback \()/.test(line));
}
// src/doctest/compare/compare.ts
const BLANK_LINE = "<BLANKLINE>";
const DECIMAL = /(?<![\w.])-?(?:\d+\.\d*|\.\d+|\d+(?=e))(?:e[-+]?\d+)?/gi;
function read(shown, { doctest }) {
	return trimLines(shown.map((line) => doctest && line.trim() === "<BLANKLINE>" ? "" : line));
}
function matches(shown, text, dialect = {}) {
	const [wanted, actual] = [read(shown, dialect), trimLines(read(toLines(text), dialect))];
	if (alike(wanted, actual, dialect)) return true;
	const [theirs, ours] = [splitTraceback(wanted), splitTraceback(actual)];
	if (theirs.tail.length === 0 || ours.tail.length === 0) return false;
	const startsAlike = dialect.doctest && theirs.before.length === 0 || alike(theirs.before, ours.before, dialect);
	const detail = (lines) => dialect.flags?.includes("IGNORE_EXCEPTION_DETAIL") ? lines.slice(0, 1).map(kindOf) : lines;
	return startsAlike && alike(detail(theirs.exception), detail(ours.exception), dialect) && (theirs.members.length === 0 || alike(theirs.members, ours.members, dialect));
}
function kindOf(error) {
	return isAnyLines(error) ? error : error.split(":")[0]?.split(".").at(-1) ?? "";
}
function asPreciseAs(shown, actual) {
	const wanted = (shown.join("\n").match(DECIMAL) ?? []).values();
	const rounded = (number) => {
		const text = wanted.next().value ?? number;
		const [, fraction = "", exponent = "0"] = /^-?\d*\.?(\d*)(?:e(.*))?/i.exec(text) ?? [];
		return Math.abs(Number(text) - Number(number)) <= 10 ** (Number(exponent) - fraction.length) ? text : number;
	};
	return actual.map((line) => line.replace(DECIMAL, rounded));
}
function withoutPrefixes(lines, flags) {
	const letters = (flags.includes("ALLOW_UNICODE") ? "u" : "") + (flags.includes("ALLOW_BYTES") ? "b" : "");
	const prefix = new RegExp(`\\b[${letters}](?=r?['"])`, "gi");
	return letters ? lines.map((line) => line.replace(prefix, "")) : lines;
}
function alike(written, printed, { flags = [] }) {
	const shown = withoutPrefixes(written, flags);
	const actual = withoutPrefixes(flags.includes("NUMBER") ? asPreciseAs(shown, printed) : printed, flags);
	if (linesMatch(shown, actual)) return true;
	const [ellipsis, loose] = [flags.includes("ELLIPSIS"), flags.includes("NORMALIZE_WHITESPACE")];
	if (!ellipsis && !loose) return false;
	const joined = (lines) => loose ? lines.join(" ").trim().replace(/\s+/g, " ") : lines.join("\n");
	return partsMatch(joined(shown.map((line) => isAnyLines(line) ? ANY_TEXT : line)).split(ellipsis ? /\[\.\.\]|\.\.\./ : ANY_TEXT), joined(actual), newBudget());
}
function correct(shown, text, dialect = {}) {
	const [wanted, actual] = [read(shown, dialect), toLines(text)];
	const [theirs, ours] = [splitTraceback(wanted), splitTraceback(actual)];
	return (ours.tail.length === 0 ? reconcile(wanted, actual) : correctTraceback(theirs, ours, dialect)).map((line) => {
		if (line.kept !== void 0) return {
			...line,
			text: shown[line.kept]?.trimEnd() ?? ""
		};
		return { text: dialect.doctest && line.text === "" ? BLANK_LINE : printable(line.text) };
	});
}
function correctTraceback(theirs, ours, { doctest }) {
	if (theirs.tail.length === 0) {
		const [heading = "", dots = ""] = openingOf(ours);
		return [...reconcile(theirs.before, [...ours.before, heading]), ...[dots, ...ours.exception].map((text) => ({ text }))];
	}
	const start = theirs.before.length;
	const last = start + theirs.frames.length;
	const tail = reconcile(theirs.tail, theirs.members.length > 0 ? withoutFrames(ours.tail) : ours.exception);
	return [
		...doctest && start === 0 ? [] : reconcile(theirs.before, ours.before),
		...theirs.frames.map((text, index) => ({
			text,
			kept: start + index
		})),
		...tail.map((line) => line.kept === void 0 ? line : {
			...line,
			kept: last + line.kept
		})
	];
}
function printable(line) {
	return line.replace(/(?:\x1b\[[\d;?]*[a-zA-Z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd])+/g, ANY_TEXT);
}
// src/doctest/compare/streams.ts
const PLACE_OF_WARNING = /^\S{1,300}:\d+: (?=\w*Warning: )/;
function interleave(shown, stdout, stderr, ellipsis) {
	const budget = newBudget();
	const errors = stderr.map((line) => line.replace(PLACE_OF_WARNING, ""));
	const lastShown = new Map(shown.map((line, index) => [line, index]));
	const find = (line, lines, from, to = lines.length) => {
		const parts = line.split(ellipsis ? /\[\.\.\]|\.\.\./ : ANY_TEXT);
		for (let at = from; at < to && budget.steps > 0; at++) if (partsMatch(parts, lines[at] ?? "", budget)) return at;
		return -1;
	};
	const [others, merged] = [[], []];
	let [out, error, maySkip] = [
		0,
		0,
		false
	];
	for (const [index, line] of shown.entries()) {
		if (isAnyLines(line)) {
			others.push(line);
			maySkip = true;
			continue;
		}
		const inStdout = find(line, stdout, out, maySkip ? stdout.length : Math.min(out + 1, stdout.length));
		const inStderr = inStdout < 0 ? find(line.replace(PLACE_OF_WARNING, ""), errors, error) : -1;
		if (inStderr >= 0) {
			merged.push([line]);
			error = inStderr + 1;
			continue;
		}
		others.push(line);
		const wasStderr = out >= stdout.length || (lastShown.get(stdout[out] ?? "") ?? -1) > index;
		if (inStdout < 0 && wasStderr) merged.push(stderr.slice(error, ++error));
		else merged.push(stdout.slice(out, out = Math.max(inStdout, out) + 1));
		maySkip = false;
	}
	return {
		others,
		text: [...merged.flat(), ...stdout.slice(out)].map((line) => `${line}\n`).join("")
	};
}
// src/doctest/compare/readings.ts
const NOISE = {
	bash: [/^bash: (?:eval: )?line \d+: /gm, "bash: "],
	javascript: [/^[ \t]+at .*\n|^undefined\n(?![^])/gm, ""],
	ruby: [/^[ \t]+from .*\n|^nil\n(?![^])|^\(irb\):\d+:in .*?': /gm, ""],
	python: [/\. Did you (?:mean:?|forget to import) '.*\?$/gm, ""]
};
const ERROR_LINE = /^Uncaught\b|^[\w.]{0,200}(?:Error|Exception|Interrupt|Iteration)(?::|$)|Error\)$/;
function expectsFailure({ markers }, shown) {
	if (markers.has("fails") || shown && splitTraceback(trimLines(shown.lines)).tail.length > 0) return true;
	return shown?.statement !== void 0 && shown.lines.some((line) => ERROR_LINE.test(line));
}
function isSameFailure(example, shown, { stdout, stderr }) {
	const kindIn = (text) => require_flow.errorIn(text, example.language)?.kind.split(".").at(-1);
	const [theirs, ours] = [kindIn(shown.lines.join("\n")), kindIn(stderr) ?? kindIn(stdout)];
	if (theirs !== void 0) return theirs === ours;
	return example.markers.has("fails") && !/^(?:command not found|(?:Name|Reference|ModuleNotFound|Import)Error)$/.test(ours ?? "");
}
function readingsOf(example, shown, printed, ellipsis) {
	const { statements, language, group } = example;
	const [noise, quiet = ""] = (statements && NOISE[language]) ?? [];
	const cleaners = [(text) => text];
	if (noise) cleaners.unshift((text) => text.replace(noise, quiet));
	if (group !== void 0) cleaners.push((text) => text.replaceAll("__main__.", ""));
	const readings = cleaners.flatMap((clean) => {
		return streamsOf(example, shown, {
			...printed,
			stdout: clean(printed.stdout),
			stderr: clean(printed.stderr)
		}, ellipsis);
	});
	if (!noise || !printed.failed || shown.statement === void 0) return readings;
	const withoutFrames = (lines) => toLines(`${lines.join("\n")}\n`.replace(noise, quiet));
	return [...readings, ...readings.map((reading) => ({
		...reading,
		shown: withoutFrames(reading.shown)
	}))];
}
function streamsOf(example, whole, { stdout, stderr, failed }, ellipsis) {
	const shown = trimLines(whole.lines);
	const as = (...texts) => texts.map((text) => ({
		shown,
		text
	}));
	if (stderr === "") return as(stdout);
	const [output, errors] = [toLines(stdout), toLines(stderr)];
	const ended = stdout === "" || stdout.endsWith("\n") ? stdout : `${stdout}\n`;
	const inTurn = as(ended + stderr, stdout + stderr, stderr + stdout);
	const [theirs, ours] = [splitTraceback(shown), splitTraceback(errors)];
	const isRaised = failed && ours.tail.length > 0;
	const mixed = interleave(isRaised ? theirs.before : shown, output, isRaised ? ours.before : errors, ellipsis);
	if (!failed) return [
		...as(mixed.text, stdout),
		{
			shown: mixed.others,
			text: stdout
		},
		...inTurn
	];
	const isInShell = whole.statement !== void 0 && example.language === "bash";
	if (!isInShell && !expectsFailure(example, whole)) return as(stdout);
	const showsError = !isRaised && (mixed.others.length < shown.length || shown.some(isAnyLines));
	const withError = [
		...isRaised ? as(mixed.text + [...ours.frames, ...ours.tail].join("\n")) : [],
		...inTurn,
		...isInShell ? [] : as(ended + (isRaised ? ours.exception : errors.slice(-1)).join("\n")),
		...showsError ? [{
			shown: mixed.others,
			text: stdout
		}] : []
	];
	if (!example.markers.has("fails")) return withError;
	return whole.statement === void 0 && stdout !== "" && shown.length <= output.length && theirs.tail.length === 0 ? [...as(stdout), ...withError] : [...withError, ...as(stdout, ended + (errors.at(-1) ?? ""))];
}
// src/doctest/compare/session-lines.ts
function withoutRemarks(shown, { language, statements = [] }, printed) {
	const { lines, statement } = shown;
	const from = (start) => {
		const gap = lines.findIndex((line, index) => index >= start && line.trim() === "");
		return gap < 0 ? shown : {
			...shown,
			lines: lines.slice(0, gap)
		};
	};
	if (statement === void 0) return shown;
	if (language === "python" && endsAtGap(from(0), printed)) return from(0);
	return statement === statements.length - 1 ? shown : from(lines.findLastIndex((line) => line.trim() !== "" && !/^(?:#|\/\/)/.test(line)) + 1);
}
function endsAtGap({ lines }, printed) {
	return lines.some((line) => line.trim() === "<BLANKLINE>") || !toLines(printed).includes("");
}
function asInSession(lines, { valueMark }, language) {
	const isShell = language === "bash";
	const dialects = require_flow.DIALECTS.filter((dialect) => dialect.language === language && !(isShell && dialect.ambiguous));
	const looksTyped = (text, index) => dialects.some(({ prompt, more }) => prompt.test(text) || index === 0 && !isShell && more?.test(text));
	const needsMark = valueMark && !lines.some(({ kept }) => kept === valueMark.index);
	return lines.map((line, index) => {
		if (line.kept !== void 0) return line;
		if (needsMark && index === Math.min(valueMark.index, lines.length - 1)) return { text: valueMark.text + line.text };
		return looksTyped(line.text, index) ? { text: ANY_TEXT + line.text } : line;
	});
}
// src/doctest/compare/difference.ts
const REPORTED_CHARS = 65536;
function differenceIn(example, whole, printed) {
	const { statements, language, group } = example;
	const statement = statements?.[whole.statement ?? -1];
	const { flags } = statement ?? example;
	const dialect = {
		doctest: group !== void 0 && (!statements || statement !== void 0),
		flags
	};
	const readings = (shown, given = printed) => readingsOf(example, shown, given, flags.includes("ELLIPSIS"));
	const holds = (shown, given = printed) => readings(shown, given).some((reading) => matches(reading.shown, reading.text, dialect));
	const shown = withoutRemarks(whole, example, printed.stdout + (printed.failed ? printed.stderr : ""));
	if (holds(whole) || shown !== whole && holds(shown)) return void 0;
	const text = readings(shown)[0]?.text ?? "";
	const corrected = () => correct(shown.lines, text, dialect).map((line) => line.text);
	const holdsFor = (other) => holds({
		...shown,
		lines: corrected()
	}, other);
	const correction = () => {
		if (shown.isFixed === true || !holdsFor(printed)) return void 0;
		const lines = correct(shown.lines, text, dialect);
		if (statement) return {
			shown,
			lines: asInSession(lines, shown, language)
		};
		return shown.fence || /^\S/.test(lines[0]?.text ?? "") ? {
			shown,
			lines
		} : void 0;
	};
	return {
		expected: reported(trimLines(shown.lines)),
		actual: reported(corrected()),
		printed,
		correction,
		holdsFor: (other) => readings(shown, other)[0]?.text === text || holdsFor(other)
	};
}
function reported(lines) {
	const text = lines.map((line) => `${line}\n`).join("");
	return text.length > REPORTED_CHARS ? `${text.slice(0, REPORTED_CHARS).toWellFormed()}…\n` : text;
}
// src/doctest/check/sources/examples.sh
var examples_default$2 = "# shellcheck shell=bash\n# Notes on stderr each command that fails: \\037 and 1 where `set -e` would stop, or \\037 and 0 in a pipeline or a subshell.\n[[ ${__report-} ]] || exec {__report}>&2\nset -o errtrace -o functrace\ntrap '[[ $BASH_COMMAND == \"((\"* ]] || printf \"\\037%d\" $((BASH_SUBSHELL == 0)) >&\"$__report\"' ERR\n# 141 is SIGPIPE, which `yes | head` gives.\ntrap '[[ \"${PIPESTATUS[*]/#141/0}\" != *[1-9]*\" \"* ]] || printf \"\\037%d\" 0 >&\"$__report\"' DEBUG\n\n# A command after the last one lets the trap see that one's pipeline.\n__end() { return \"$1\"; }\n\n__save() {\n  local __name\n  for __name in $(compgen -v); do\n    case $__name in\n      BASH* | COMP_* | EPOCH* | *UID | PPID | SHELLOPTS | SHLVL | *RANDOM | SECONDS | LINENO | _ | __*) ;;\n      FUNCNAME | GROUPS | PIPESTATUS | DIRSTACK | HISTCMD | PWD) ;;\n      *) declare -p \"$__name\" ;;\n    esac\n  done\n  declare -f\n  alias -p\n}\n";
// src/doctest/check/sources/source.ts
function helper(extension, text) {
	const path = `.examples.${extension}`;
	return {
		file: {
			path,
			text
		},
		literal: JSON.stringify(`${require_core.WORK}/${path}`)
	};
}
function codesOf(statements) {
	return statements.map(({ code, flags }) => flags.includes("SKIP") ? "pass" : code);
}
function withHeader(code, lines, separator = "\n") {
	const first = [...code.slice(0, 2e3).matchAll(/^(?:#!|from __future__ |["']use strict|# (?:frozen|.*coding)).*\n/gm)].at(-1);
	const at = first ? first.index + first[0].length : 0;
	return code.slice(0, at) + lines.map((line) => line + separator).join("") + code.slice(at);
}
// src/doctest/check/sources/shell.ts
const STATE = "/tmp/.shell";
const LOAD$1 = `eval $'${examples_default$2.replace(/[\\']/g, "\\$&").replaceAll("\n", "\\n")}'`;
const NOTE = /\x1f[01]/g;
const COMPLAINT = /: (?:(?:command )?not found|No such file or directory|Permission denied)$/m;
function isShell({ language }) {
	return language === "bash" || language === "sh";
}
function isStrict(example) {
	const { shown, statements, markers, code } = example;
	const isRun = statements ? markers.has("run") : shown.length === 0;
	return isShell(example) && isRun && !/\$\?|\bset \+e/.test(code);
}
function shellSource(example, chain) {
	const { language, code, statements, file, shown } = example;
	const at = chain.indexOf(example);
	const [restores, saves] = [chain.slice(0, at).some(isShell), chain.slice(at + 1).some(isShell)];
	if (file !== void 0 && shown.length > 0 && !restores && !saves) return { code };
	const isBash = language === "bash";
	const names = `${STATE}-${language}`;
	const save = `{ pwd >${STATE}; ${isBash ? "__save" : "{ set; export -p; }"} >${names}; } 2>/dev/null`;
	const start = [
		...restores ? [`{ command . ${names}; cd "$(cat ${STATE})"; } 2>/dev/null || :`] : [],
		isBash ? LOAD$1 : "__end() { return \"$1\"; }",
		...saves ? [`trap '${save}' EXIT`] : [],
		...isStrict(example) && !isBash ? ["set -e"] : []
	].join("; ");
	const end = (isLast) => isLast && saves ? `\n__status=$?; ${save}; __end $__status` : "\n__end $?";
	if (!statements) return { code: `${start}; ${code}${end(true)}\n` };
	const codes = codesOf(statements);
	return { code: codes.map((typed, index) => (index === 0 ? `${start}; ` : "") + typed + end(index === codes.length - 1)) };
}
function readNotes(piece) {
	const stderr = piece.stderr.replace(NOTE, "");
	const complains = piece.stderr.slice(0, piece.stderr.lastIndexOf("") + 1).replace(/\x1f[01]?/g, "").trim() !== "" || isComplaint(stderr);
	return {
		stderr,
		hasFailure: complains || stderr !== piece.stderr,
		stops: piece.stderr.includes("1"),
		complains
	};
}
function isComplaint(stderr) {
	return COMPLAINT.test(stderr);
}
// src/doctest/check/mismatches.ts
const LOG_CHARS = 4e3;
const IF_MEANT = "If it is meant to fail, mark it `fails`.";
const IF_NO_EXAMPLE = "Its comments or assertions make it an example. If it is none, mark it `skip`.";
function failuresOf(example, observed, limits) {
	const { pieces, status, unprepared } = observed;
	if (unprepared) {
		const message = example.page.module ? "Its module cannot be imported." : "Sphinx's `doctest_global_setup` failed.";
		return [{ mismatch: {
			line: example.line,
			message,
			log: tailOf(unprepared.stderr)
		} }];
	}
	const limit = require_core.LIMITS.find((row) => row.status === status);
	const failures = (limit ? pieces.slice(0, -1) : pieces).flatMap((piece) => statementFailures(example, piece));
	const log = tailOf(pieces.at(-1)?.stderr);
	if (limit) {
		const { name, unit, key } = limit;
		const advice = `If it needs more, raise \`limits.${name}\` in the settings.`;
		const message = `It hit the ${name} limit of ${unit.format(limits[key])}. ${advice}`;
		return [...failures, { mismatch: {
			...placeOf(example, pieces.length - 1),
			message,
			log
		} }];
	}
	if (pieces.length < (example.statements?.length ?? 0)) {
		const message = "The session ended before this statement.";
		return [...failures, { mismatch: {
			...placeOf(example, pieces.length),
			message,
			log
		} }];
	}
	return failures.length > 0 ? failures : wholeFailures(example, observed);
}
function statementFailures(example, piece) {
	const shown = example.shown[piece.statement ?? -1];
	if (shown?.statement === void 0 || example.statements?.[shown.statement]?.flags.includes("SKIP")) return [];
	const [place, failed] = [placeOf(example, shown.statement), piece.exitCode !== 0 || piece.complains === true];
	const failures = outputFailures(example, shown, {
		...piece,
		failed
	}, place);
	if (!(failed || piece.hasFailure) || expectsFailure(example, shown)) return failures;
	if (example.language !== "bash") return [{ mismatch: {
		...place,
		message: "It raised an error that is not shown.",
		log: tailOf(piece.stderr)
	} }];
	const message = `${ending(piece)}, and its output differs. ${IF_MEANT}`;
	return failures.map(({ mismatch }) => ({ mismatch: {
		...mismatch,
		message
	} }));
}
function wholeFailures(example, { pieces, status }) {
	const shown = example.shown.find(({ statement }) => statement === void 0);
	const hasFailed = ({ exitCode, stops, complains }) => exitCode !== 0 || isStrict(example) && (stops === true || complains === true);
	const failure = countedPieces(example, pieces).find(hasFailed);
	const [stdout, stderr] = [pieces.map((piece) => piece.stdout).join(""), pieces.map((piece) => piece.stderr).join("")];
	const printed = {
		stdout,
		stderr,
		cut: pieces.find(({ cut }) => cut)?.cut,
		failed: failure !== void 0
	};
	const failures = shown ? outputFailures(example, shown, printed, { line: example.line }) : [];
	const diff = failures[0]?.mismatch;
	const rustdoc = rustdocFault(example, status, stderr);
	if (rustdoc) return [{ mismatch: {
		line: example.line,
		message: rustdoc,
		log: tailOf(stderr)
	} }];
	if (failure && !expectsFailure(example, shown)) {
		const message = `${status === "compile-error" ? "It does not compile" : ending(failure)}. ${example.isInferred ? IF_NO_EXAMPLE : IF_MEANT}`;
		const log = tailOf(failure.stderr) ?? (diff ? void 0 : tailOf(failure.stdout));
		return [{ mismatch: {
			...diff,
			...placeOf(example, failure.statement),
			message,
			log
		} }];
	}
	if (!failure && example.markers.has("fails")) return [{ mismatch: {
		...diff,
		line: example.line,
		message: "It is marked `fails`, but it exited with 0."
	} }];
	if (!diff || failure || !pieces.some(({ hasFailure }) => hasFailure)) return failures;
	return [{ mismatch: {
		...diff,
		message: "A command in it failed, and its output differs."
	} }];
}
function rustdocFault({ markers }, status, stderr) {
	const compiles = status !== "compile-error";
	if (markers.has("compile_fail")) return compiles ? "It is marked `compile_fail`, but it compiles." : void 0;
	if (!markers.has("should_panic") || compiles && status !== "ok" && stderr.includes(" panicked at ")) return void 0;
	return `It is marked \`should_panic\`, but it does not ${compiles ? "panic" : "compile"}.`;
}
function countedPieces(example, pieces) {
	const { shown, markers } = example;
	if (shown[0]?.statement === void 0 || markers.has("fails")) return pieces;
	if (markers.has("run")) return pieces.filter((_, index) => !expectsFailure(example, shown[index]));
	return shown.at(-1)?.lines.length === 0 ? pieces.slice(-1) : [];
}
function outputFailures(example, shown, printed, place) {
	if (printed.cut) return [{ mismatch: {
		...place,
		message: "It printed over 1 MiB, which is too much to compare. Print less."
	} }];
	const difference = differenceIn(example, shown, printed);
	if (!difference) return [];
	const { expected, actual } = difference;
	const log = printed.failed ? void 0 : tailOf(printed.stderr);
	return [{
		mismatch: {
			...place,
			message: "The output differs.",
			expected,
			actual,
			log
		},
		difference: mayBeFailure(example, shown, printed) ? void 0 : difference
	}];
}
function mayBeFailure(example, shown, printed) {
	if (printed.failed) return !isSameFailure(example, shown, printed);
	return isComplaint(printed.stderr) || isShell(example) && printed.stdout.trim() === "";
}
function placeOf({ statements, line }, index = -1) {
	const statement = statements?.[index];
	return statement ? {
		line: statement.line,
		code: statement.code
	} : { line };
}
function ending({ exitCode }) {
	if (exitCode === 0) return "A command in it failed";
	return exitCode === null ? "A signal ended it" : `It exited with ${exitCode}`;
}
function tailOf(text = "") {
	if (text.trim() === "") return void 0;
	return text.length > LOG_CHARS ? `…${text.slice(-4e3)}`.toWellFormed() : text;
}
// src/doctest/check/sources/records.ts
const recordSchema = require_flow.object({
	claim: require_flow.int(),
	values: require_flow.array(require_flow.string()).optional(),
	kinds: require_flow.array(require_flow.string()).optional(),
	message: require_flow.string().optional()
});
function readRecords(text) {
	const [starts, given] = [new Map(), new Map()];
	const parts = [];
	let lastEnd = 0;
	for (const [index, part] of text.split(/\x1f(\{[^\x1f]*\})\x1f/).entries()) {
		const record = index % 2 === 1 && recordSchema.safeParse(require_core.orNothing(() => JSON.parse(part))).data;
		if (!record) {
			parts.push(part);
			continue;
		}
		const { claim, values, kinds, message = "" } = record;
		if (values ?? kinds) {
			const start = starts.get(claim) ?? parts.length;
			const [printedBefore, printed] = [parts.slice(lastEnd, start).join(""), parts.slice(start).join("")];
			const list = given.get(claim) ?? [];
			list.push({
				printed,
				printedBefore,
				values: values ?? [],
				error: kinds && {
					kinds,
					message
				}
			});
			lastEnd = parts.length;
			given.set(claim, list);
		}
		starts.set(claim, parts.length);
	}
	return {
		stdout: parts.join(""),
		given
	};
}
// src/doctest/check/observe.ts
async function observe({ chain, sources, ...plan }, context, request = plan.request, options = {}) {
	const [pieces, ends] = [[], []];
	const onPiece = (piece) => {
		(pieces[piece.step] ??= []).push(piece);
		ends[piece.step] = performance.now();
	};
	const run = await require_flow.runVariant(request, {}, context, {
		...plan.options,
		...options,
		onPiece
	});
	const start = Math.min((ends.at(-1) ?? 0) - run.usage.wallMs, ends[0] ?? 0);
	return {
		run,
		steps: run.steps.flatMap(({ status, exitCode }, index) => {
			const [example, source] = [chain[index], sources[index]];
			const wallMs = Math.round((ends[index] ?? start) - (ends[index - 1] ?? start));
			return example && source ? {
				status,
				exitCode,
				wallMs,
				...asWritten(example, source, pieces[index] ?? [])
			} : [];
		})
	};
}
function asWritten(example, source, all) {
	const [first] = all;
	const records = example.claims.length > 0 && first ? readRecords(first.stdout) : void 0;
	return {
		pieces: all.slice(source.isPrepared ? 1 : 0).map((piece, index) => {
			const stdout = records?.stdout ?? piece.stdout;
			return {
				...piece,
				statement: example.statements ? index : void 0,
				stdout: source.language && piece.exitCode === 0 ? stdout.replace(/undefined\n$/, "") : stdout,
				...isShell(example) && readNotes(piece)
			};
		}),
		unprepared: source.isPrepared && first?.exitCode !== 0 ? first : void 0,
		given: records?.given ?? new Map()
	};
}
// src/doctest/find/markers.ts
const OWN = [
	"run",
	"skip",
	"fails",
	"continue",
	"output",
	"stdin"
];
const FLAGS = [
	"ELLIPSIS",
	"NORMALIZE_WHITESPACE",
	"IGNORE_EXCEPTION_DETAIL",
	"NUMBER",
	"ALLOW_UNICODE",
	"ALLOW_BYTES"
];
const RUSTDOC_FAILURES = ["should_panic", "compile_fail"];
const EDITIONS = [
	"2015",
	"2018",
	"2021",
	"2024"
];
const MARKERS = new Map([
	...OWN.map((marker) => [marker, [marker]]),
	...FLAGS.map((flag) => [`+${flag.toLowerCase()}`, [flag]]),
	["repro", ["run"]],
	["ignore", ["skip"]],
	["no_run", ["skip"]],
	...RUSTDOC_FAILURES.map((marker) => [marker, ["fails", marker]]),
	...EDITIONS.map((year) => [`edition${year}`, [`edition${year}`]])
]);
function markersIn(words) {
	return words.flatMap((word) => MARKERS.get(word) ?? []);
}
function flagsAmong(markers) {
	return FLAGS.filter((flag) => markers.has(flag));
}
function withOptions(flags, options = "") {
	const result = new Set(flags);
	for (const [, sign, flag = ""] of options.toUpperCase().matchAll(/([+-])(\w+)/g)) if (sign === "+") result.add(flag);
	else result.delete(flag);
	return [...result];
}
function isMarker(word) {
	return MARKERS.has(word);
}
function misspelling(word) {
	const guess = isMarker(word) || word.length < 3 ? void 0 : require_core.nearest(word, OWN, 1);
	return guess && `${require_core.quoted(word)} is not a marker, so it does nothing. Did you mean \`${guess}\`?`;
}
function unknownMarker(word) {
	const guess = require_core.nearest(word, OWN, 2);
	const advice = guess ? `Did you mean \`${guess}\`?` : `The markers are ${OWN.map(require_core.quoted).join(", ")}.`;
	return `There is no marker ${require_core.quoted(word)}. ${advice}`;
}
function readComment(comment) {
	const text = comment.trim();
	const [name] = /^echo-sandbox(?:-file)?(?:\s*:|\s)/i.exec(text) ?? [];
	if (!name) return text.split(/[\s,]+/).every((word) => OWN.some((marker) => marker === word.toLowerCase())) ? {
		info: text,
		named: false,
		wholeFile: false
	} : void 0;
	const rest = text.slice(name.length);
	const info = rest.replace(/(?:^|[-\s])file(?![^\s:,]):?/i, " ");
	return {
		info,
		named: true,
		wholeFile: /file/i.test(name) || info !== rest
	};
}
// src/doctest/check/sources/claims.ts
const SPELLINGS = {
	python: {
		watch: (index) => `_examples.watch(${index}); _examples[${index}] = `,
		catching: (index, takes) => [`with _examples.catching(${index}, ${takes ? "True" : "False"}): `, ""],
		nameError: "NameError"
	},
	ruby: {
		watch: (index) => `_examples.watch(${index}).value = `,
		catching: (index, takes) => ["begin; ", `\nrescue StandardError; _examples.threw(${index}, $!, ${takes}); end`],
		nameError: "NameError"
	},
	node: {
		watch: (index, mayFail) => `_examples.watch(${index}, ${mayFail}).value = `,
		catching: (index, takes) => ["try { ", `\n} catch (error) { _examples.threw(${index}, error, ${takes}); }`],
		nameError: "ReferenceError",
		group: ["{ ", "\n}"]
	}
};
const TARGET = /^(?:(?:export )?(?:const|let|var) )?([\w$.@]+(?:, ?[\w$.@]+)*|\[[\w$, ]+\]|\{[\w$, ]+\}) ?(?::[^=]+)?[-+*/|]?=/;
const TOKEN$1 = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|\/\/.*| #.*|[()[\]{}]|; *(?=[\w$[(])/g;
function withClaims(code, claims, spelling) {
	const lines = code.split("\n");
	for (const [index, { kind, statement, text }] of claims.entries()) {
		const [first, last] = [statement.line - 1, statement.endLine - 1];
		const line = lines[first] ?? "";
		const indent = /^\s*/.exec(line)?.[0] ?? "";
		const start = first === last ? lastStatementIn(line) : 0;
		const own = (start > 0 ? line.slice(start) : statement.code).slice(0, 500);
		const role = require_flow.roleOf({ code: own });
		const target = role === "assigns" ? TARGET.exec(own)?.[1] : void 0;
		const isExpression = role === "expression" || role === "prints";
		const watch = spelling.watch(index, kind !== "value");
		let [before, after] = ["", ""];
		if (kind === "value") {
			if (isExpression) [before, after] = [(spelling.group?.[0] ?? "") + watch, spelling.group?.[1] ?? ""];
			else if (target) after = `\n${indent}${watch}${target}${spelling.group ? ";" : ""}`;
		} else if (isExpression || role === "assigns" && (kind === "error" || !/^(?:const|let) /.test(own))) {
			[before, after] = spelling.catching(index, text.includes(spelling.nameError));
			if (isExpression) before += watch;
			else after = `\n${indent}${spelling.group ? ";" : ""}${watch}0${after}`;
		}
		lines[first] = (start > 0 ? `${line.slice(0, start)}\n${indent}` : indent) + before + line.slice(start || indent.length);
		lines[last] += after;
	}
	return lines.join("\n");
}
function lastStatementIn(line) {
	let [depth, start] = [0, 0];
	for (const { 0: token, index } of line.slice(0, 2e3).matchAll(TOKEN$1)) if ("([{".includes(token)) depth++;
	else if (")]}".includes(token)) depth--;
	else if (token.startsWith(";") && depth === 0) start = index + token.length;
	return start;
}
// src/doctest/check/sources/examples.rb
var examples_default$1 = "# Gives a page's Ruby examples `_examples`. See records.ts for what it prints.\nrequire 'json'\n\nmodule PageExamples\n  Watch = Struct.new(:claim) do\n    def value=(value)\n      is_plain = [String, Numeric, Array, Hash, Symbol, NilClass].any? { |kind| value.is_a?(kind) }\n      PageExamples.record(claim: claim, values: [value.inspect, *(is_plain ? [] : [value.to_s, value.to_s.inspect])])\n    end\n  end\n\n  def self.record(fields)\n    STDOUT.write(\"\\x1f#{JSON.generate(fields)}\\x1f\")\n  end\n\n  def self.watch(claim)\n    record(claim: claim)\n    Watch.new(claim)\n  end\n\n  def self.threw(claim, error, takes_name_error)\n    raise error if error.instance_of?(NameError) && !takes_name_error\n\n    record(claim: claim, kinds: error.class.ancestors.map(&:to_s), message: error.message)\n  end\nend\n\ndef _examples\n  PageExamples\nend\n";
// src/doctest/find/names.ts
const COMMENT_OR_STRING = /(?:\/\/|(?<!\S)#).*|\/\*[^]*?(?:\*\/|$)|(?<![\w])"(?:\\.|[^"\\\n])*"?|(?<![\w&<])'(?:\\.|[^'\\\n])*'?/g;
const NAME = /(?<![\w$])(?<!(?<!\.)\.)[A-Za-z_$][\w$]*/g;
const DECLARATION = /(?:^|; )(?:export (?:default )?|async |pub )*(?:(?:const|let|var) ([[{][^=]{0,1000}|(?:mut )?[\w$]+)|(?:function\*?|class|def|enum|fn|struct) ([\w$]+)|([\w, ]{1,200})(?::[^=\n]{1,200})?=(?!=))/gm;
const STATEMENT_CHARS = 4e3;
function isOnNode(language) {
	return language === "javascript" || language === "typescript";
}
function namesUsed(code) {
	return new Set(code.replace(COMMENT_OR_STRING, "\"\"").match(NAME));
}
function namesDeclared(code, language) {
	return [...[...code.matchAll(DECLARATION)].flatMap((found) => found.slice(1).join("").replace(/[\w$]{1,99} ?:/g, "").match(NAME) ?? []), ...importsIn(code, language).map(({ name }) => name.split(".")[0] ?? "")];
}
function importsIn(code, language) {
	const read = isOnNode(language) ? nodeImports : READERS[language];
	if (!read || !/\b(?:import|require|use)\b/.test(code)) return [];
	return require_flow.outlineOf(code, language).statements.filter(({ nested, code: text }) => !nested && text.length < STATEMENT_CHARS).flatMap((statement) => read(statement.code.replace(/\\?\s+/g, " ").replace(/ ?;$/, "")));
}
function importsNeeded(offered, code, language) {
	const [used, declared] = [namesUsed(code), new Set(namesDeclared(code, language))];
	const isNeeded = (name) => name === "*" || used.has(name) && !declared.has(name);
	return [...new Map(offered.map((each) => [each.name === "*" ? each.text : each.name, each])).values()].filter(({ name }) => isNeeded(name.split(".")[0] ?? "")).map(({ text }) => text);
}
const READERS = {
	python(statement) {
		const [, from = "", list] = /^(from (?!__future__)\w[\w.]* )?import \(?([^();]+)\)?$/.exec(statement) ?? [];
		return listed(list, (part) => `${from}import ${part}`);
	},
	ruby: (statement) => /^require ["'][^"']+["']$/.test(statement) ? [{
		name: "*",
		text: statement
	}] : [],
	rust(statement) {
		const [, path, list, one] = /^use ((?:\w+::)+)(?:\{([^{}]+)\}|([\w *]+))$/.exec(statement) ?? [];
		return listed(list ?? one, (part) => `use ${path}{${part}};`);
	}
};
function nodeImports(statement) {
	const [, clause, source] = /^import (?!type )(.+) from ?(["'](?!https?:|npm:|jsr:).*)$/.exec(statement) ?? [];
	if (clause) {
		const [whole, named] = clause.split(/[{}]/);
		return [...listed(whole, (part) => `import ${part} from ${source};`), ...listed(named, (part) => `import { ${part} } from ${source};`)];
	}
	const [, name, names, value] = /^(?:const|let|var) ?(?:([\w$]+)|\{([^{}]+)\}) ?= ?((?:require|await import)\(.*)$/.exec(statement) ?? [];
	return [...listed(name, (part) => `var ${part} = ${value};`), ...listed(names, (part) => `var { ${part} } = ${value};`)];
}
function listed(list, statementFor) {
	return (list ?? "").split(",").map((part) => part.trim()).filter(Boolean).map((part) => ({
		name: part.split(/[ :]/).at(-1) ?? "",
		text: statementFor(part)
	}));
}
// src/doctest/check/sources/node.ts
const { file: helperFile, literal: literal$1 } = helper("cjs", "// Gives a page's JavaScript and TypeScript examples `_examples`. See records.ts for what it prints.\nconst { createRequire } = require('module');\nconst { pathToFileURL } = require('url');\nconst { inspect, types } = require('util');\n\nconst WHOLE = { depth: 100, maxArrayLength: null, maxStringLength: null, breakLength: Infinity, compact: true };\nconst POLL_MS = 200;\n\nconst started = new Set();\n/** The arguments of the latest `console.log`, which itself shows only two levels of them. */\nlet logged = [];\n\nconst record = (fields) => process.stdout.write(`\\x1f${JSON.stringify(fields)}\\x1f`);\n\n/** The ways in which a writer may have spelt a value. */\nfunction spellings(value) {\n  const shown = inspect(value, WHOLE).replaceAll('[Object: null prototype] {', '{');\n  if (typeof value !== 'object' || value === null) return [shown];\n  const all = [shown, shown.replace(/(?<=\\b(?:Map|Set|\\w+Array))\\(\\d+\\)/g, '')];\n  if (types.isTypedArray(value)) {\n    const items = inspect([...value], WHOLE);\n    return [...all, items, `${value.constructor.name}(${items})`];\n  }\n  try {\n    if (typeof value.toJSON === 'function') all.push(JSON.stringify(value));\n    if (!Array.isArray(value) && value.toString !== {}.toString) all.push(String(value), inspect(String(value), WHOLE));\n  } catch {\n    // The example never called these, so their errors are not its own.\n  }\n  return all;\n}\n\nfunction watch(claim, takesRejection) {\n  record({ claim });\n  logged = [];\n  return {\n    set value(value) {\n      const values = value === undefined && logged.length === 1 ? spellings(logged[0]) : spellings(value);\n      if (!(value instanceof Promise)) {\n        record({ claim, values });\n        return;\n      }\n      value.then(\n        (settled) => record({ claim, values: [...spellings(settled), ...spellings(value)] }),\n        takesRejection ? (error) => threw(claim, error, false) : undefined,\n      );\n    },\n  };\n}\n\nfunction threw(claim, error, takesNameError) {\n  if (error instanceof ReferenceError && !takesNameError) throw error;\n  const kinds = [String(error?.name ?? error)];\n  for (let at = Object(error); (at = Object.getPrototypeOf(at));) kinds.push(String(at.constructor?.name));\n  record({ claim, kinds, message: String(error?.message ?? error) });\n}\n\n/** Makes a file's top-level names global, and keeps them tied to its own variables. */\nfunction share(accessors) {\n  for (const [name, [get, set]] of Object.entries(accessors)) {\n    Object.defineProperty(globalThis, name, { get, set, configurable: true });\n  }\n}\n\n/** Runs a file as Node would, until it has nothing left to do but serve. */\nasync function run(earlier, file) {\n  // A step in another language has ended the process that ran these, so their names are made again.\n  for (const lost of earlier.filter((each) => !started.has(each))) await quietly(() => load(lost));\n  await load(file);\n  if (process.exitCode) process.exit();\n}\n\nasync function load(file) {\n  started.add(file);\n  await import(pathToFileURL(file));\n  await new Promise((resolve) => {\n    process.once('beforeExit', () => setImmediate(resolve));\n    setInterval(() => process.getActiveResourcesInfo().includes('TCPServerWrap') && resolve(), POLL_MS).unref();\n  });\n}\n\nasync function quietly(work) {\n  const { exit } = process;\n  process.stdout.write = process.stderr.write = process.exit = () => true;\n  await work().catch(() => {});\n  process.exit = exit;\n  delete process.stdout.write;\n  delete process.stderr.write;\n}\n\nconst { log } = console;\nconsole.log = (...args) => log(...(logged = args));\nconsole.assert = require('assert').ok;\n// One page may import in one block and require in another.\nglobalThis.require ??= createRequire(__filename);\nObject.defineProperty(globalThis, '_examples', { value: { watch, threw, share, run } });\n");
const STRIP_TIMEOUT_MS = 1e4;
function nodeSources(chain) {
	const examples = chain.filter(({ language }) => isOnNode(language));
	const isShared = sharesNames(examples);
	const earlier = [];
	const sourceOf = (example) => {
		if (example.statements) return { code: codesOf(example.statements) };
		const file = isShared ? sharedFile(example) : void 0;
		if (!file) return {
			code: programOf(example),
			files: needsHelper(example) ? [helperFile] : []
		};
		const paths = [...earlier, file].map(({ path }) => `${require_core.WORK}/${path}`);
		earlier.push(file);
		const run = `await _examples.run(${JSON.stringify(paths.slice(0, -1))}, ${JSON.stringify(paths.at(-1))})`;
		return {
			language: "javascript",
			code: [`require(${literal$1}); ${run}`],
			files: [helperFile, file]
		};
	};
	return new Map(examples.map((example) => [example, sourceOf(example)]));
}
function sharesNames(examples) {
	const made = new Set();
	return examples.some(({ code, language, statements }) => {
		const own = namesDeclared(code, language);
		const isUsed = [...namesUsed(code)].some((name) => made.has(name) && !own.includes(name));
		if (!statements) for (const name of own) made.add(name);
		return isUsed;
	});
}
function needsHelper({ claims, imports, isInferred }) {
	return claims.length > 0 || imports.length > 0 || isInferred === true;
}
function programOf(example) {
	const { code, claims, imports } = example;
	if (!needsHelper(example)) return code;
	const assigned = imports.length > 0 ? code.match(/^[A-Za-z_$][\w$]*(?= ?=[^=>])/gm) ?? [] : [];
	const header = [...imports, ...assigned.map((name) => `globalThis.${name} ??= undefined;`)];
	const text = withHeader(withClaims(code, claims, SPELLINGS.node), header, " ");
	return withHeader(text, [require_flow.isModule(text) ? `import ${literal$1};` : `require(${literal$1});`], " ");
}
function sharedFile(example) {
	const program = programOf(example);
	const strip = () => require_strip.withoutTypes("main.ts", program);
	const plain = example.language === "javascript" ? program : require_core.orNothing(() => (0, node_vm.runInNewContext)("strip()", { strip }, { timeout: STRIP_TIMEOUT_MS }));
	const nodes = require_rewrite.parsed(plain ?? "");
	if (plain === void 0 || nodes.length === 0) return void 0;
	const text = withHeader(plain, [`_examples.share({ ${nodes.flatMap(require_rewrite.declaredBy).map((name) => `${name}: [() => ${name}, (_value) => (${name} = _value)]`).join(", ")} });`], " ");
	return {
		path: `${example.file?.replace(/[^/]*$/, "") ?? ""}.line-${example.line}.${require_flow.isModule(plain) ? "mjs" : "cjs"}`,
		text
	};
}
// src/doctest/check/sources/python.ts
const { file, literal } = helper("py", "\"\"\"Gives a page's Python examples `_examples`. See records.ts for what it prints.\"\"\"\nimport builtins\nimport contextlib\nimport importlib\nimport json\nimport os\nimport sys\n\n\nclass Examples(object):\n    docstring = None\n    first_names = None\n\n    def watch(self, claim):\n        record(claim=claim)\n\n    def __setitem__(self, claim, value):\n        values = [repr(value)]\n        if not isinstance(value, (str, int, float, list, tuple, dict, set, bytes, type(None))):\n            # The example never called `str`, so an error there is not its own.\n            with contextlib.suppress(Exception):\n                values += [str(value), json.dumps(str(value))]\n        record(claim=claim, values=values)\n\n    @contextlib.contextmanager\n    def catching(self, claim, takes_name_error):\n        try:\n            yield\n        except Exception as error:\n            if isinstance(error, NameError) and not takes_name_error:\n                raise\n            record(claim=claim, kinds=[kind.__name__ for kind in type(error).__mro__], message=str(error))\n\n    def enter(self, names, module, folders, docstring):\n        \"\"\"As in doctest, each docstring starts with a copy of its module's names.\"\"\"\n        if docstring == self.docstring:\n            return\n        if self.first_names is None:\n            self.first_names = dict(names)\n            folders = [os.path.abspath(folder) for folder in folders]\n            # A package may have been built and installed. A lone file must not lose to a library of its name.\n            is_lone = any(os.path.isfile(os.path.join(folder, module + \".py\")) for folder in folders)\n            sys.path[:] = folders + sys.path if is_lone else sys.path + folders\n        loaded = importlib.import_module(module)\n        names.clear()\n        names.update(self.first_names)\n        names.update(vars(loaded))\n        self.docstring = docstring\n\n\ndef record(**fields):\n    sys.__stdout__.write(\"\\x1f%s\\x1f\" % json.dumps(fields))\n    sys.__stdout__.flush()\n\n\nif not hasattr(builtins, \"_examples\"):\n    builtins._examples = Examples()\n");
const LOAD = `exec(__import__("pathlib").Path(${literal}).read_text(), {})`;
function pythonSource(example, earlier) {
	const { code, statements, claims, imports, page, docstring, awaits } = example;
	const { module } = page;
	const setup = earlier.some((each) => each.setup) ? void 0 : example.setup;
	if (statements) {
		const names = module && ["globals()", ...[
			module.name,
			module.folders,
			docstring
		].map((it) => JSON.stringify(it))];
		const first = names ? `${LOAD}; _examples.enter(${names.join(", ")})` : setup;
		if (!first) return { code: codesOf(statements) };
		return {
			code: [first, ...codesOf(statements)],
			isPrepared: true,
			files: names ? [file] : []
		};
	}
	const header = [
		...setup ? [setup] : [],
		...imports,
		...claims.length > 0 ? [LOAD] : []
	];
	const text = withHeader(withClaims(code, claims, SPELLINGS.python), header);
	return {
		code: awaits ? [`${text}\npass`] : text,
		files: claims.length > 0 ? [file] : []
	};
}
// src/doctest/check/sources/sources.ts
function sourcesOf(chain) {
	const onNode = nodeSources(chain);
	return chain.map((example, index) => {
		if (isShell(example)) return shellSource(example, chain);
		if (example.language === "python") return pythonSource(example, chain.slice(0, index));
		return onNode.get(example) ?? otherSource(example);
	});
}
function otherSource({ code, statements, claims, imports }) {
	if (statements) return { code: codesOf(statements) };
	if (claims.length === 0) return { code: withHeader(code, imports) };
	const { file, literal } = helper("rb", examples_default$1);
	return {
		code: withHeader(withClaims(code, claims, SPELLINGS.ruby), [`require ${literal}`, ...imports]),
		files: [file]
	};
}
// src/doctest/check/request.ts
const EXAMPLE_CHARS = 1048576;
function requestFor(chain, settings) {
	const rows = require_flow.languagesWith(settings.languages);
	const [files, latest] = [new Map(), new Map()];
	const filesBefore = {};
	const given = chain.map((example) => example.files());
	const taken = new Set(given.flat().map(({ path }) => path));
	const sources = sourcesOf(chain);
	const steps = chain.map((example, index) => {
		const { language = example.language, code, files: helpers = [] } = sources[index] ?? { code: "" };
		const { text, statements } = typeof code === "string" ? {
			text: code,
			statements: void 0
		} : joined$1(code);
		const named = given[index] ?? [];
		checkSize([
			example.code,
			example.stdin,
			...named.map((file) => file.text)
		]);
		const isNew = example.file !== void 0 && !files.has(example.file) && text === example.code;
		for (const { path, text } of [...named, ...helpers]) {
			if (!files.has(path)) files.set(path, text);
			else if (latest.get(path) !== text) (filesBefore[index] ??= []).push({
				path,
				text
			});
			latest.set(path, text);
		}
		const usual = usualName(text, statements !== void 0, require_flow.findLanguage(language, rows));
		const file = isNew && example.file ? example.file : freeName(!statements && example.file || usual, taken);
		files.set(file, text);
		const edition = EDITIONS.find((year) => example.markers.has(`edition${year}`));
		return {
			language,
			file,
			args: [],
			stdin: example.stdin,
			line: example.line,
			statements,
			edition
		};
	});
	const repairs = chain.flatMap(({ statements, imports, repairs: own }, index) => [...(statements ? imports : []).map((text) => ({
		kind: "import",
		text
	})), ...own].map((repair) => ({
		...repair,
		language: steps[index]?.language ?? ""
	})));
	const { limits } = settings;
	return {
		chain,
		sources,
		request: {
			files: [...files].map(([path, text]) => ({
				path,
				text
			})),
			steps,
			limits: {
				...limits,
				timeoutMs: Math.min(limits.timeoutMs * steps.length, require_core.LONGEST_TIMER_MS)
			},
			variants: [{}],
			languages: require_flow.customsUsed(steps, settings.languages),
			repairs: repairs.length > 0 ? repairs : void 0,
			project: require_core.projectOf(settings)
		},
		options: {
			collect: false,
			stepTimeoutMs: steps.length > 1 ? limits.timeoutMs : void 0,
			filesBefore: Object.keys(filesBefore).length > 0 ? filesBefore : void 0
		}
	};
}
function joined$1(codes) {
	let next = 1;
	const starts = codes.map((typed) => {
		const start = next;
		next += typed.split("\n").length;
		return start;
	});
	return {
		text: codes.map((typed) => `${typed}\n`).join(""),
		statements: starts
	};
}
function usualName(code, isTyped, row) {
	return (isTyped || row?.isShell ? "." : "") + (row?.fileFor(code) ?? "main");
}
function freeName(wanted, taken) {
	let name = wanted;
	for (let number = 2; taken.has(name); number++) name = wanted.replace(/(\.\w+)?$/, `_${number}$1`);
	taken.add(name);
	return name;
}
function checkSize(texts) {
	if (texts.reduce((sum, text) => sum + text.length, 0) <= EXAMPLE_CHARS) return;
	throw new require_core.NoticeError("too-large", "With the named blocks above it, an example may be 1 MiB at most. Shorten it.");
}
// src/doctest/check/supply.ts
const OUTSIDE_ASYNC = /^SyntaxError: (?:'await'|'async \w+'|asynchronous comprehension) outside/m;
const learned = new WeakMap();
function ownErrorsIn(example, observed, request, run) {
	const { language, shown } = example;
	const { unprepared, pieces, status } = observed;
	return (unprepared ? [unprepared] : pieces).flatMap(({ step, statement, stdout, stderr, exitCode }) => {
		if (exitCode === 0 || !unprepared && expectsFailure(example, shown[statement ?? 0])) return [];
		const error = require_flow.errorIn(stderr, language);
		const own = require_flow.ownErrorOf({
			step,
			language,
			stdout,
			stderr,
			error,
			status,
			whole: true
		}, request, run);
		if (!own) return status === "compile-error" && !/^error\[/.test(error?.kind ?? "") ? {
			kind: "syntax",
			step
		} : [];
		const isProjects = run.project?.names.some((name) => name.replaceAll("-", "_") === own.name?.replaceAll("-", "_"));
		return own.kind === "export" || own.kind === "package" && isProjects || / in (?:crate|module) `/.test(error?.message ?? "") ? [] : own;
	});
}
function lackOf({ kind, name = "" }) {
	return {
		name: `It uses ${require_core.quoted(name)}, which it does not define. Mark it \`continue\` if the example above does.`,
		package: `It needs the package ${require_core.quoted(name)}. Install it through \`project\` in the settings.`,
		file: `It needs the file ${require_core.quoted(name)}. Give it in a block with \`file=\`.`,
		input: "It reads input. Give it a `stdin` block.",
		network: "It needs the network, which no example gets."
	}[kind] ?? "It is not a whole program.";
}
async function supplied(ran, chain, run, context) {
	const { example, observed, errors } = ran;
	const { claims, imports, repairs, isInferred } = example;
	if (observed.status === "ok") return void 0;
	if (observed.pieces.some(({ stderr }) => OUTSIDE_ASYNC.test(stderr)) && errors.length > 0 && !example.awaits) return [{
		...example,
		awaits: true
	}];
	if (claims.length > 0 && errors.some(({ kind }) => kind === "syntax")) {
		const outer = claims.filter(({ statement }) => !statement.nested);
		if (outer.length < claims.length) return [{
			...example,
			claims: outer
		}];
		return isInferred ? void 0 : [{
			...example,
			claims: []
		}];
	}
	const above = example.above();
	const missing = [...new Set(errors.flatMap(({ kind, name }) => kind === "name" && name ? name : []))];
	const otherWay = above.imports[above.imports.findIndex((way) => way.join() === imports.join()) + 1];
	if (isInferred && missing.length === 0 && observed.status === "failed" && otherWay) return [{
		...example,
		imports: otherWay
	}];
	if (missing.length === 0) return void 0;
	const fromAbove = example.docstring === void 0 ? withNamesAbove(example, above, missing, chain) : void 0;
	if (fromAbove) return fromAbove;
	const wanted = missing.filter((name) => !above.names.has(name) && !repairs.some((each) => each.name === name));
	const added = (await Promise.all(wanted.map((name) => importsFor(name, example, run, context)))).flat();
	return added.length > 0 ? [{
		...example,
		repairs: [...repairs, ...added]
	}] : void 0;
}
function withNamesAbove(example, above, missing, chain) {
	const [nearest = []] = above.imports;
	if (example.imports.length < nearest.length) return [{
		...example,
		imports: nearest
	}];
	if (!(example.isInferred ?? example.statements) || !missing.some((name) => above.names.has(name))) return void 0;
	const program = {
		...example,
		statements: void 0,
		file: void 0,
		shown: []
	};
	const borrowed = above.definitions().filter((block) => chain.every(({ line }) => line !== block.line)).map((block) => {
		return {
			...program,
			...block,
			imports: block.above().imports[0] ?? [],
			isInferred: true,
			replayed: true
		};
	});
	return borrowed.length > 0 ? [...borrowed, example] : void 0;
}
async function importsFor(name, example, run, context) {
	const { language, isInferred, page } = example;
	if (name === page.module?.name.split(".")[0]) return [{
		kind: "import",
		language,
		name,
		text: `import ${name}`
	}];
	if (!run.project && !isInferred) return [];
	const { request } = requestFor([{
		...example,
		claims: [],
		imports: [],
		isInferred: void 0
	}], context.settings);
	const ask = async () => (await require_flow.learn(request, {
		language,
		run,
		missing: [name]
	}, context)).flatMap((one) => one.name === name && !one.package ? {
		kind: "import",
		language,
		...one
	} : []);
	const known = learned.get(context) ?? new Map();
	const key = `${language} ${name}`;
	const imports = known.get(key) ?? ask();
	learned.set(context, known.set(key, imports));
	const isProjects = ({ text = "" }) => run.project?.names.some((own) => text.includes(own)) ?? false;
	const marks = /^[A-Z]/.test(name) ? [
		".",
		"::",
		"("
	] : [".", "::"];
	const isUsed = isInferred === true && marks.some((mark) => example.code.includes(name + mark));
	return (await imports).filter((repair) => isUsed || isProjects(repair));
}
// src/doctest/check/attempt.ts
const SUPPLY_ROUNDS = 5;
function firstAttempt(chain, context) {
	return attempt(chain.map((each) => each.isInferred ? {
		...each,
		imports: each.above().imports[0] ?? []
	} : each), context, SUPPLY_ROUNDS);
}
async function attempt(chain, context, rounds = 0) {
	try {
		const plan = requestFor(chain, context.settings);
		const { run, steps } = await observe(plan, context);
		const ran = chain.flatMap((example, index) => {
			const observed = steps[index];
			return observed ? {
				example,
				observed,
				errors: ownErrorsIn(example, observed, plan.request, run)
			} : [];
		});
		const better = await Promise.all((rounds > 0 ? ran : []).map((each) => supplied(each, chain, run, context)));
		if (better.some(Boolean)) {
			const all = chain.flatMap((each, index) => better[index] ?? each);
			const isFirst = (each) => !each.replayed || all.find(({ line }) => line === each.line) === each;
			return await attempt(all.filter(isFirst), context, rounds - 1);
		}
		const inherited = ran.find(({ example, errors }) => example.replayed && errors.length > 0)?.errors[0];
		const examples = ran.map(({ example, observed, errors }) => tried(example, observed, observed.status === "ok" ? void 0 : inherited ?? errors[0], context));
		const last = chain[steps.length - 1];
		const stopped = last && `It shares a sandbox with the example at line ${last.line}, which hit a limit.`;
		return {
			chain,
			run: {
				status: run.status,
				setupLog: run.setupLog,
				absent: run.absent
			},
			examples,
			stopped
		};
	} catch (error) {
		if (!isFaultOfExample(error)) throw error;
		return refused(chain, error, context);
	}
}
function tried(example, observed, lack, { settings }) {
	const { wallMs, status, unprepared, given } = observed;
	const { failures, compared } = checkClaims(example, observed);
	const isFragment = example.isInferred ?? (unprepared !== void 0 && example.docstring !== void 0);
	if (lack && isFragment) return {
		failures,
		wallMs,
		unchecked: lackOf(lack),
		lacks: true
	};
	const isDone = example.isInferred && status === "timeout" && given.size === example.claims.length && compared > 0;
	const provesNothing = example.isInferred && compared === 0 && !asserts(example.code, example.language);
	return {
		failures: [...failures, ...isDone ? [] : failuresOf(example, observed, settings.limits)],
		unchecked: provesNothing ? "No comment in it gives a value that could be compared." : void 0,
		wallMs
	};
}
function isFaultOfExample(error) {
	return error instanceof require_core.NoticeError && [
		"missing-toolchain",
		"unknown-language",
		"too-large",
		"bad-input"
	].includes(error.code);
}
async function refused(chain, { message }, context) {
	const index = await firstRefused(chain, context);
	const line = chain[index]?.line ?? 0;
	const before = index > 0 ? await attempt(chain.slice(0, index), context) : { examples: [] };
	const examples = [...before.examples];
	examples[index] = {
		failures: chain[index]?.isInferred ? [] : [{ mismatch: {
			line,
			message
		} }],
		unchecked: message,
		wallMs: 0
	};
	return {
		...before,
		chain,
		examples,
		stopped: `It shares a sandbox with the example at line ${line}, which cannot run.`
	};
}
async function firstRefused(chain, context) {
	for (const [index, example] of chain.entries()) try {
		await require_flow.toolsFor(requestFor([example], context.settings).request, {}, context);
	} catch {
		return index;
	}
	return 0;
}
// src/doctest/find/chains.ts
function isSkipped({ markers, statements, flags }) {
	return markers.has("skip") || (statements ?? [{ flags }]).every((each) => each.flags.includes("SKIP"));
}
function ownExamples(chain) {
	return chain.filter(({ replayed }) => !replayed);
}
function keepsInterpreter({ language }) {
	return [
		"python",
		"bash",
		"sh"
	].includes(language);
}
function toChains(examples) {
	const chains = new Set();
	const sessions = new Map();
	const interrupted = new Set();
	let previous;
	let inferred = [];
	const join = (chain, later) => {
		for (const example of later) chain.push(example);
		if (interrupted.has(later)) interrupted.add(chain);
		chains.delete(later);
		for (const [group, session] of sessions) if (session === later) sessions.set(group, chain);
	};
	for (const example of examples) {
		const continues = example.markers.has("continue");
		const runs = !isSkipped(example) && example.fault === void 0;
		if (!runs || example.isInferred && !continues) {
			const alone = [example];
			chains.add(alone);
			if (runs) inferred.push(alone);
			continue;
		}
		for (const needed of continues ? definingNamesOf(example, inferred) : []) if (previous) join(previous, needed);
		else previous = needed;
		inferred = [];
		const continued = continues ? previous : void 0;
		const session = sessions.get(example.group);
		const chain = session && session !== continued && interrupted.has(session) ? replayOf(session) : session ?? continued ?? [];
		if (continued && continued !== chain) join(chain, continued);
		if (!keepsInterpreter(example)) interrupted.add(chain);
		chain.push(example);
		chains.add(chain);
		previous = chain;
		if (example.group !== void 0) sessions.set(example.group, chain);
	}
	return [...chains];
}
function definingNamesOf(example, inferred) {
	const used = namesUsed(example.code);
	const defines = ({ code, language }) => namesDeclared(code, language).some((name) => used.has(name));
	return inferred.filter((chain) => chain.some(defines));
}
function replayOf(session) {
	return session.filter(keepsInterpreter).map((each) => ({
		...each,
		replayed: true
	}));
}
// src/doctest/check/flaky.ts
async function explain(chain, line, context) {
	try {
		const { causes, notTried = [] } = await causesOf(chain, line, context);
		const [gap] = notTried;
		if (causes.length > 0) return { causes };
		return {
			causes,
			note: gap ? `The cause \`${gap.cause}\` was not tried. ${gap.reason}` : "No cause was found."
		};
	} catch (error) {
		return {
			causes: [],
			note: `The search for its cause failed. ${require_core.toNotice(error).message}`
		};
	}
}
async function causesOf(chain, line, context) {
	const { findCauses } = await Promise.resolve().then(() => require("./witness-causes.js"));
	const plan = requestFor(chain, context.settings);
	const { request } = plan;
	const statement = chain.at(-1)?.statements?.findIndex((each) => each.line === line) ?? -1;
	const run = async (changed, _variant, _context, more) => {
		const observed = await observe(plan, context, changed, more);
		return narrowed(observed.run, observed.steps[chain.length - 1], statement);
	};
	return findCauses(request, {}, await run(request, {}, context), await run(request, {}, context), context, { run });
}
function narrowed(run, step, statement) {
	if (!step) return run;
	const stdout = new require_flow.Capture();
	for (const piece of step.pieces.filter((each) => statement < 0 || each.statement === statement)) stdout.write(Buffer.from(piece.exitCode === 0 ? piece.stdout : piece.stdout + piece.stderr));
	if (step.given.size > 0) stdout.write(Buffer.from(JSON.stringify([...step.given])));
	return {
		...run,
		status: step.status,
		exitCode: step.exitCode,
		stdout: stdout.finish(),
		steps: run.steps.slice(-1)
	};
}
// src/doctest/check/results.ts
function isFailure({ result, example }) {
	return result.status === "failed" && !example.replayed;
}
function firstResults(chain, first) {
	return chain.map((example, index) => {
		const { page, line, language } = example;
		return {
			example,
			corrections: [],
			result: {
				file: page.name,
				line,
				language,
				...resultOf(example, index, first)
			}
		};
	});
}
function resultOf(example, index, first) {
	if (isSkipped(example)) return {
		status: "skipped",
		wallMs: 0,
		mismatches: []
	};
	if (example.fault) return {
		status: "failed",
		wallMs: 0,
		mismatches: [{
			line: example.line,
			message: example.fault
		}]
	};
	const { failures, unchecked, wallMs = 0 } = first?.examples[index] ?? {};
	if (!failures) return {
		status: example.isInferred && first?.stopped ? "unchecked" : "not-run",
		wallMs,
		mismatches: [],
		note: first?.stopped
	};
	if (unchecked && failures.length === 0) return {
		status: "unchecked",
		wallMs,
		mismatches: [],
		note: unchecked
	};
	const mismatches = failures.map(({ mismatch }) => mismatch);
	return {
		status: failures.length > 0 ? "failed" : "passed",
		wallMs,
		mismatches
	};
}
async function secondResults(first, context, searches) {
	const { chain } = first;
	const checked = firstResults(chain, first);
	const second = await attempt(chain, context);
	for (const [index, entry] of checked.entries()) {
		const { result, example } = entry;
		const [before, after] = [first.examples[index]?.failures, second.examples[index]?.failures];
		if (!isFailure(entry) || !before || !after) continue;
		const byLine = new Map(after.map((failure) => [failure.mismatch.line, failure]));
		const repeated = before.filter((failure) => repeats(failure, byLine.get(failure.mismatch.line)));
		for (const failure of repeated) {
			if (!failure.difference) continue;
			const doubt = doubtAbout(failure, index, first);
			if (doubt) result.note = `${doubt}, so \`--update\` leaves its output alone.`;
			else entry.corrections.push(failure.difference.correction);
		}
		if (repeated.length === before.length && after.length === before.length) continue;
		if (example.isInferred) {
			result.mismatches = repeated.map(({ mismatch }) => mismatch);
			if (repeated.length === 0) Object.assign(result, {
				status: "unchecked",
				note: "Its values vary from run to run."
			});
			continue;
		}
		const steady = new Set(repeated.map(({ mismatch }) => mismatch.line));
		const { line = 0 } = [...before, ...after].find(({ mismatch }) => !steady.has(mismatch.line))?.mismatch ?? {};
		const found = searches.left-- > 0 ? await explain(chain.slice(0, index + 1), line, context) : void 0;
		if (repeated.length === 0) result.status = "flaky";
		result.note = `${`${repeated.length === 0 ? "It" : `Line ${line}`} ${after.length === 0 ? "passed" : "gave another result"} when it was run again.`} ${found?.note ?? ""}`.trim();
		result.causes = found?.causes ?? [];
	}
	return checked;
}
function doubtAbout(failure, index, { chain, examples, run }) {
	if (run?.absent?.some(({ couldMatter }) => couldMatter)) return "It ran without some files of the project";
	for (const [at, example] of chain.slice(0, index + 1).entries()) {
		if (example.docstring !== chain[index]?.docstring) continue;
		const { failures = [], lacks } = examples[at] ?? {};
		const earlier = at < index ? failures : failures.slice(0, failures.indexOf(failure));
		const line = lacks && at < index ? example.line : earlier.find(({ difference }) => !difference)?.mismatch.line;
		if (line !== void 0) return `It ran after line ${line} had failed`;
	}
}
function repeats(first, second) {
	if (first.mismatch.message !== second?.mismatch.message) return false;
	return second.difference === void 0 || (first.difference?.holdsFor(second.difference.printed) ?? true);
}
// src/doctest/update/rewrite.ts
function rewrite(source, corrections) {
	const ending = /\r\n?|\n/.exec(source)?.[0] ?? "\n";
	const lacksEnding = !/[\r\n]$/.test(source.slice(-1));
	const lines = (lacksEnding ? source + ending : source).match(/[^\r\n]*(?:\r\n?|\n)/g) ?? [];
	const original = (line) => lines[line - 1] ?? "";
	const [replaced, added] = [new Map(), new Map()];
	for (const { shown, lines: corrected } of corrections) {
		const above = shown.line - 1;
		const eol = /\r\n$|[\r\n]$/.exec(original(above).slice(-2))?.[0] ?? ending;
		trimLines(shown.lines).forEach((_, index) => replaced.set(shown.line + index, ""));
		const fresh = corrected.map((line) => ({
			...line,
			text: shown.escape?.(line.text) ?? line.text
		}));
		const written = fresh.map(({ text, kept }) => kept === void 0 ? withMargin(text, shown.margin) + eol : original(shown.line + kept));
		added.set(above, written.join(""));
		const markup = shown.fence?.markup ?? "";
		const longer = fenceRound(fresh, markup);
		for (const line of longer === markup ? [] : shown.fence?.lines ?? []) {
			const lengthen = (run) => run.length < longer.length ? longer : run;
			replaced.set(line, (replaced.get(line) ?? original(line)).replace(/`{3,}|~{3,}/, lengthen));
		}
	}
	const result = lines.map((line, index) => (replaced.get(index + 1) ?? line) + (added.get(index + 1) ?? "")).join("");
	return lacksEnding ? result.slice(0, -ending.length) : result;
}
function withMargin(text, margin) {
	if (text === "") return margin.trimEnd();
	return margin.endsWith(">") && /^\s/.test(text) ? `${margin} ${text}` : margin + text;
}
function fenceRound(lines, markup) {
	const closers = lines.filter(({ kept }) => kept === void 0).map(({ text }) => text.trim());
	const closes = (text) => markup !== "" && /^(?:`+|~+)$/.test(text) && text.startsWith(markup);
	return closers.filter(closes).reduce((fence, text) => text.length < fence.length ? fence : text + text[0], markup);
}
// src/doctest/update/save.ts
function savePage({ realPath, bytes: before }, bytes) {
	const draft = (0, node_path.join)((0, node_path.dirname)(realPath), `.echo-sandbox-${(0, node_crypto.randomBytes)(6).toString("hex")}.tmp`);
	try {
		node_fs.accessSync(realPath, node_fs.constants.W_OK);
		writeLike(node_fs.statSync(realPath), draft, bytes);
		if (!node_fs.readFileSync(realPath).equals(before)) return "The file changed while its examples ran, so it was not updated. Run `--update` again.";
		node_fs.renameSync(draft, realPath);
		return;
	} catch (error) {
		return `The file could not be updated, and is as it was: ${require_core.quoted(require_core.messageOf(error))}.`;
	} finally {
		node_fs.rmSync(draft, { force: true });
	}
}
function writeLike({ mode, uid, gid }, path, bytes) {
	const descriptor = node_fs.openSync(path, "wx", 384);
	try {
		node_fs.writeFileSync(descriptor, bytes);
		try {
			node_fs.fchownSync(descriptor, uid, gid);
		} catch {}
		node_fs.fchmodSync(descriptor, mode & 4095);
		node_fs.fsyncSync(descriptor);
	} finally {
		node_fs.closeSync(descriptor);
	}
}
// src/doctest/update/update.ts
function updatePages(checked) {
	for (const [page, entries] of groupedBy(checked, ({ example }) => example.page)) updatePage(page, entries);
}
function updatePage(page, entries) {
	const changes = entries.map(({ result, corrections }) => ({
		result,
		made: corrections.flatMap((correction) => correction() ?? [])
	})).filter(({ made }) => made.length > 0);
	if (changes.length === 0) return;
	const all = changes.flatMap(({ made }) => made);
	const refusal = savePage(page, require_flow.encodeLike(page.bytes, rewrite(page.text, all)));
	for (const { result, made } of changes) if (refusal) result.note = refusal;
	else if (made.length === result.mismatches.length && !result.causes) result.status = "updated";
	else result.note = `${result.note ?? ""} Its other outputs were updated.`.trim();
}
// src/doctest/check/check.ts
const NO_EXAMPLE = "No example was found. An example is a block followed by an `output` block, a transcript that shows output, a block that gives values in comments or asserts them, or a block marked `run`.";
const NONE_CHECKED = "No example could be checked. The reason for each is above.";
const SETUP_FAILED = "The project's setup failed, so no example could run. Correct `project.setup` in the settings.";
const ABSENT = {
	untracked: "The examples ran without it, since git does not track it and setup has a network. If they need it, `git add` it.",
	submodule: "The examples ran without this submodule. Run `git submodule update --init --recursive`.",
	lfs: "The examples ran without its content. Run `git lfs pull`."
};
const CAUSE_SEARCHES = 10;
async function checkSuite(suite, options) {
	const started = performance.now();
	const checked = [];
	const failing = [];
	const { progress = {
		done: 0,
		total: 0,
		failing: 0,
		again: false
	} } = options;
	let setupLog;
	const absent = new Map();
	let opening;
	const context = () => opening ??= options.context();
	await inPool(suite.chains, options.jobs, async (chain) => {
		const first = setupLog === void 0 && chain.every((example) => !isSkipped(example) && !example.fault) ? await firstAttempt(chain, await context()) : void 0;
		setupLog ??= first?.run?.status === "setup-failed" ? first.run.setupLog ?? "" : void 0;
		for (const { path, kind } of first?.run?.absent ?? []) absent.set(path, {
			file: path,
			line: 1,
			message: ABSENT[kind]
		});
		const results = firstResults(first?.chain ?? chain, first);
		const failures = results.filter(isFailure).length;
		if (first?.run && failures > 0) failing.push(first);
		else for (const result of results) checked.push(result);
		progress.done += ownExamples(chain).length;
		progress.failing += failures;
	});
	if (failing.length > 0) await (0, node_timers_promises.setTimeout)(1010 - Date.now() % 1e3);
	const searches = { left: CAUSE_SEARCHES };
	Object.assign(progress, {
		done: 0,
		total: failing.length,
		again: true
	});
	await inPool(failing, options.jobs, async (first) => {
		for (const result of await secondResults(first, await context(), searches)) checked.push(result);
		progress.done++;
	});
	if (options.update) updatePages(checked);
	const examples = checked.flatMap(({ example, result }) => example.replayed ? [] : result).sort(byPlace);
	const error = setupLog === void 0 ? whyNothingIsChecked(suite, examples) : SETUP_FAILED;
	const { files, otherBlocks, warnings } = suite;
	return {
		ok: error === void 0 && examples.every(({ status }) => STATUSES[status].holds && status !== "not-run"),
		error,
		setupLog,
		counts: countStatuses(examples),
		files,
		otherBlocks,
		wallMs: Math.round(performance.now() - started),
		examples,
		warnings: [...warnings, ...absent.values()]
	};
}
function whyNothingIsChecked({ isEmpty, isShard }, examples) {
	if (isEmpty) return NO_EXAMPLE;
	const { unchecked, skipped } = countStatuses(examples);
	return unchecked > 0 && unchecked + skipped === examples.length && !isShard ? NONE_CHECKED : void 0;
}
async function inPool(items, jobs, work) {
	const errors = [];
	await require_p_limit.pLimit(jobs).map(items, async (item) => {
		if (errors.length === 0) await work(item).catch((error) => errors.push(error));
	});
	if (errors.length > 0) throw errors[0];
}
// src/doctest/find/names-above.ts
const MAX_BORROWED = 20;
const known = new WeakMap();
function namesAbove(cells, cell) {
	const language = languageOf(cell);
	const isKin = (other) => languageOf(other) === language || [language, languageOf(other)].every(isOnNode);
	const above = cells.slice(0, cells.indexOf(cell)).filter(isKin);
	const imports = above.flatMap((each) => namesOf$1(each).imports);
	const sharesNames = language === "python" || isOnNode(language);
	return {
		imports: waysToImport(imports, cell),
		names: new Set(above.flatMap((each) => [...namesOf$1(each).defined])),
		definitions: () => (sharesNames ? definitionsFor(cell, above) : []).map((each) => ({
			line: each.block.line,
			language: languageOf(each),
			code: each.block.text,
			claims: claimsIn(each.block, language),
			above: () => ({
				...namesAbove(cells, each),
				definitions: () => []
			})
		}))
	};
}
function waysToImport(imports, cell) {
	const { used } = namesOf$1(cell);
	const ways = [[], ...[...new Map(imports.filter(({ name }) => used.has(name)).map((each) => [each.text, [each]])).values()].slice(0, MAX_BORROWED)].map((last) => importsNeeded([...imports, ...last], codeOf(cell), languageOf(cell)));
	return [...new Map(ways.map((way) => [way.join(), way])).values()];
}
function definitionsFor(cell, above) {
	const definers = new Map();
	const need = (user, before) => {
		const { used, defined } = namesOf$1(user);
		for (const name of [...used].filter((each) => !defined.has(each) && !definers.get(each))) {
			const all = before.filter((each) => namesOf$1(each).defined.has(name));
			const near = all.length > 1 ? all.filter(({ block }) => block.heading === user.block.heading) : all;
			if (near.length === 1) definers.set(name, near[0]);
		}
	};
	need(cell, above);
	const taken = [];
	for (const [index, each] of [...above.entries()].reverse()) {
		const touched = [...definers].filter(([name, definer]) => definer && namesOf$1(each).used.has(name));
		for (const [name, definer] of touched) if (definer === each) definers.set(name, void 0);
		if (touched.length === 0 || each.transcript || each.markers.has("skip")) continue;
		if (taken.unshift(each) > MAX_BORROWED) return [];
		need(each, above.slice(0, index));
	}
	return taken;
}
function namesOf$1(cell) {
	const [code, language] = [codeOf(cell), languageOf(cell)];
	let names = known.get(cell);
	if (!names) {
		names = {
			imports: importsIn(code, language),
			defined: new Set(namesDeclared(code, language)),
			used: namesUsed(code)
		};
		for (const { name } of names.imports) for (const set of [names.defined, names.used]) set.delete(name);
		known.set(cell, names);
	}
	return names;
}
function codeOf({ block, transcript }) {
	return transcript?.statements.map(({ code }) => `${code}\n`).join("") ?? block.text;
}
function languageOf({ language, tag }) {
	return language ?? (tag === "" ? "python" : "");
}
// src/doctest/find/formats/block.ts
const DEFAULT_GROUP = "default";
function indentOf(line) {
	return line.slice(0, line.length - line.trimStart().length);
}
function dedented(lines) {
	const indents = lines.filter((line) => line.trim()).map(indentOf);
	const indent = indents.reduce((least, each) => each.length < least.length ? each : least, indents[0] ?? "");
	return {
		indent,
		text: lines.map((line) => `${line.slice(indent.length)}\n`).join("")
	};
}
function placed(block, linesAbove, margin = "") {
	const { line, textLine, endLine, indent } = block;
	return {
		...block,
		line: line + linesAbove,
		textLine: textLine + linesAbove,
		endLine: endLine + linesAbove,
		indent: margin + indent
	};
}
// src/doctest/find/formats/directives.ts
const CODE$1 = [
	"code",
	"code-block",
	"sourcecode",
	"code-cell",
	"code-tab"
];
const TESTS = new Map([
	["doctest", "pycon"],
	["testsetup", "python run"],
	["testcode", "python run"],
	["testoutput", "output"],
	["testcleanup", "text"]
]);
const OPTIONS = /^(?::[\w-]+:(?: .*)?\n(?: +\S.*\n)*)+|^---\n(?:.*\n){0,50}?---\n/;
function holdsCode(directive) {
	return CODE$1.includes(directive) || TESTS.has(directive);
}
function withOutputsAtCode(blocks) {
	const lastCode = new Map();
	const runs = [];
	for (const block of blocks) {
		const group = block.groups?.[0] ?? "";
		const code = block.directive === "testoutput" ? lastCode.get(group) : void 0;
		if (code) code.push(block);
		else runs.push([block]);
		if (block.directive === "testcode") lastCode.set(group, runs.at(-1) ?? []);
	}
	return runs.flat();
}
function fromDirective(name, argument, body) {
	const lines = body.text.split("\n");
	const options = OPTIONS.exec(body.text)?.[0] ?? "";
	const option = (key) => new RegExp(`^:?${key}:(.*(?:\\n +\\S.*)*)`, "m").exec(options)?.[1];
	let start = options.split("\n").length - 1;
	if (lines[start]?.trim() === "" && start < lines.length - 1 && (start > 0 || !body.fence)) start++;
	const block = {
		...body,
		text: lines.slice(start).join("\n"),
		textLine: body.textLine + start
	};
	const info = TESTS.get(name);
	if (info === void 0) return {
		...block,
		info: argument
	};
	return {
		...block,
		info: option("skipif") === void 0 ? info : `${info} skip`,
		groups: argument.match(/[^\s,]+/g) ?? ["default"],
		directive: name,
		options: option("options") ?? ""
	};
}
// src/doctest/find/formats/rst.ts
const DIRECTIVE$1 = /^\.\. +([\w:-]+?):: *(.*)/;
const COMMENT = /^\.\. +(echo-sandbox.*)/i;
const UNDERLINE = /^([=\-~^"#*+`'])\1{2,}$/;
const PROMPT$1 = /^\s*>>>(?: |$)/;
function readRst(lines) {
	const [blocks, comments] = [[], []];
	let above = {
		label: "",
		heading: "",
		comments: []
	};
	const add = (block) => {
		blocks.push({
			...block,
			...above
		});
		above = {
			...above,
			label: "",
			comments: []
		};
		return block.endLine - 1;
	};
	let literalEnd = 0;
	for (let at = 0; at < lines.length; at++) {
		const text = lines[at]?.trim() ?? "";
		const [, written = "", argument = ""] = DIRECTIVE$1.exec(text) ?? [];
		const name = written.toLowerCase();
		const comment = COMMENT.exec(text)?.[1];
		if (holdsCode(name)) at = add({
			...fromDirective(name, argument, blockOf(lines, at + 1, bodyEnd(lines, at))),
			line: at + 1
		});
		else if (PROMPT$1.test(text)) at = add(doctestBlock(lines, at));
		else if (comment) {
			comments.push({
				line: at + 1,
				text: comment
			});
			above.comments.push(comment);
		} else if (UNDERLINE.test(text)) above.heading = above.label;
		else if (text) {
			above = {
				...above,
				label: text,
				comments: text.endsWith("::") ? above.comments : []
			};
			if (name || !text.endsWith("::") || at < literalEnd) continue;
			literalEnd = bodyEnd(lines, at);
			const body = lines.slice(at + 1, literalEnd);
			const start = at + 1 + body.findIndex((line) => line.trim());
			if (start > at && !body.some((line) => PROMPT$1.test(line))) at = add(blockOf(lines, start, literalEnd));
		}
	}
	return {
		blocks,
		comments
	};
}
function doctestBlocks(lines) {
	const blocks = [];
	for (let at = 0; at < lines.length; at++) {
		if (!PROMPT$1.test(lines[at] ?? "")) continue;
		const block = doctestBlock(lines, at);
		blocks.push(block);
		at = block.endLine - 1;
	}
	return blocks;
}
function doctestBlock(lines, start) {
	const indent = indentOf(lines[start] ?? "");
	const belongs = (line) => line.trim() !== "" && line.trimEnd() !== `${indent}\`\`\`` && (PROMPT$1.test(line) ? indentOf(line) === indent : line.startsWith(indent));
	let end = start + 1;
	while (belongs(lines[end] ?? "")) end++;
	return {
		...blockOf(lines, start, end),
		info: "pycon",
		groups: [DEFAULT_GROUP]
	};
}
function bodyEnd(lines, head) {
	const depth = /^\s*(?:[-*+] +|(?:\d+|#)\. +)?/.exec(lines[head] ?? "")?.[0].length ?? 0;
	let end = head + 1;
	for (let at = end; at < lines.length; at++) {
		const line = lines[at] ?? "";
		if (line.trim() === "") continue;
		if (indentOf(line).length <= depth) break;
		end = at + 1;
	}
	return end;
}
function blockOf(lines, start, end) {
	const { indent, text } = dedented(lines.slice(start, end));
	const place = {
		line: start + 1,
		textLine: start + 1,
		endLine: end,
		isFixed: start === end
	};
	const above = {
		prose: "",
		label: "",
		heading: "",
		comments: []
	};
	return {
		...place,
		...above,
		text,
		indent,
		info: "",
		fence: "",
		closed: true,
		quoted: false
	};
}
// src/doctest/find/formats/docstrings.ts
const stringIn = (mark) => String.raw`${mark}{3}[^\\${mark}]*(?:(?:\\[^]|${mark}(?!${mark}{2}))[^\\${mark}]*)*(?:${mark}{3})?` + String.raw`|${mark}(?:\\[^]|[^\\${mark}\n])*${mark}?`;
const TOKEN = new RegExp(String.raw`#.*|[rRuU]?(?:${stringIn("\"")}|${stringIn("'")})|\w+|\\\n|\n|\S`, "g");
const ESCAPE = /\\(?:([\\'"])|x([\da-f]{2})|u([\da-f]{4})|U(000[\da-f]{5}))/gi;
function readDocstrings(source) {
	const blocks = [];
	const scopes = [];
	let [line, lineStart, depth, startsStatement, mayBeDocstring] = [
		1,
		0,
		0,
		true,
		true
	];
	for (const { 0: token, index } of source.matchAll(TOKEN)) {
		if (token === "\n") startsStatement = depth <= 0;
		else if (startsStatement && !token.startsWith("#")) {
			const column = index - lineStart;
			const isLocal = scopes.slice(0, -1).some(({ isFunction }) => isFunction);
			if (mayBeDocstring && !isLocal) blocks.push(blocksIn(token, line, column));
			while ((scopes.at(-1)?.column ?? -1) >= column) scopes.pop();
			mayBeDocstring = [
				"def",
				"async",
				"class"
			].includes(token);
			if (mayBeDocstring) scopes.push({
				column,
				isFunction: token !== "class"
			});
			startsStatement = false;
		}
		if ("([{".includes(token)) depth++;
		if (")]}".includes(token)) depth--;
		if (!token.includes("\n")) continue;
		line += token.split("\n").length - 1;
		lineStart = index + token.lastIndexOf("\n") + 1;
	}
	return blocks.flat();
}
function blocksIn(literal, line, column) {
	const [opening, prefix, quotes = ""] = /^([ru]?)("""|''')/i.exec(literal) ?? [];
	if (!opening) return [];
	const isRaw = prefix?.toLowerCase() === "r";
	const written = (" ".repeat(column) + literal.slice(opening.length, -quotes.length)).split("\n");
	const escape = (text) => isRaw ? text.replaceAll(quotes, ANY_TEXT) : text.replaceAll("\\", "\\\\").replaceAll(quotes, quotes.replace(/./g, "\\$&"));
	return doctestBlocks(isRaw ? written : joined(written)).map((block) => ({
		...placed(block, line - 1),
		text: isRaw ? block.text : unescaped(block.text),
		docstring: line,
		escape,
		isFixed: block.endLine === written.length || !isRaw && written.slice(block.line - 1, block.endLine).some(isJoined)
	}));
}
function isJoined(line) {
	return line.endsWith("\\") && line.replaceAll("\\\\", "").endsWith("\\");
}
function joined(lines) {
	const result = [];
	let open = "";
	for (const [index, line] of lines.entries()) {
		if (isJoined(line)) {
			open += line.slice(0, -1);
			continue;
		}
		result.push(open + line);
		open = "";
		while (line.trim() === "" && result.length <= index) result.push("");
	}
	return result;
}
function unescaped(text) {
	return text.replace(ESCAPE, (_, plain, byte, short, long) => {
		return plain ?? String.fromCodePoint(parseInt(byte ?? short ?? long ?? "", 16));
	});
}
// src/doctest/find/formats/containers.ts
const OPENING_FENCE = /^((?:[>\s]|[-*+] |\d{1,9}[.)] ){0,200}?)(`{3,}(?=[^`]*$)|~{3,})/;
const CLOSING_FENCE = /^[>\s]*(`{3,}|~{3,}|:{3,})$/;
const COLON_FENCE = /^(:{3,}) ?\{([\w-]+)\}/;
const HEADER = /^(?:(?:!!!|\?\?\?\+?) +\w|===[!+]{0,2} +"|:::|\/\/\/(?: |$))/;
const COMPONENT = /^<\/?(?:[A-Z][\w.]*|div)(?:[\s>]|\/>|$)/;
const PROMPT = /^(?:>>>|\$|In \[\d+\]:) /;
const MAX_DEPTH$1 = 40;
function flatten(page, isMdx) {
	const result = {
		lines: [],
		margins: [],
		comments: []
	};
	const containers = [];
	let fence;
	let comment;
	let promptColumn = 1e400;
	const shiftAt = (column) => {
		while ((containers.at(-1)?.column ?? -1) >= column) containers.pop();
		const inner = containers.at(-1);
		return inner ? inner.shift ??= (containers.at(-2)?.shift ?? 0) + column - inner.column : 0;
	};
	for (const [index, line] of page.entries()) {
		const [column, text] = [indentOf(line).length, line.trim()];
		const put = (shift, content = line.trimStart()) => {
			const margin = line.slice(0, Math.min(shift, column));
			result.margins.push(margin);
			result.lines.push(line.slice(margin.length, column) + content);
		};
		if (fence) {
			const closes = CLOSING_FENCE.exec(text)?.[1]?.startsWith(fence.markup) && column < fence.column + 4;
			put(fence.shift, closes ? text.replaceAll(":", "~") : void 0);
			if (closes) fence = void 0;
			continue;
		}
		if (text === "") {
			put(0);
			continue;
		}
		const shift = shiftAt(column);
		const opener = /^(?:<!--|\{\/\*)/.exec(text)?.[0];
		if (opener && (isMdx || column - shift < 4)) comment ??= {
			start: index,
			end: opener === "<!--" ? "-->" : "*/}"
		};
		if (comment) {
			put(shift, text.includes("/*") || text.includes("*/") ? text.replace("{/*", "<!--").replace("*/}", "-->") : void 0);
			if (!text.includes(comment.end)) continue;
			if (comment.start < index) result.comments.push([comment.start, index]);
			comment = void 0;
			continue;
		}
		const [, colons = "", directive = ""] = COLON_FENCE.exec(text) ?? [];
		const [, marks = "", markup = holdsCode(directive) ? colons : ""] = OPENING_FENCE.exec(text) ?? [];
		if (markup || column < promptColumn) promptColumn = column >= 4 && PROMPT.test(text) ? column : 1e400;
		const isComponent = COMPONENT.test(text) && (isMdx || column - shift < 4);
		if (markup) {
			fence = {
				markup,
				column: column + marks.length,
				shift: isMdx && !marks ? column : shift
			};
			put(fence.shift, colons ? text.replace(colons, "~".repeat(colons.length)) : void 0);
		} else if (column >= promptColumn) put(0);
		else if ((HEADER.test(text) || isComponent) && containers.length < MAX_DEPTH$1) {
			containers.push({ column });
			put(0, "");
		} else put(isMdx ? column : shift, text.replace(/^% *(echo-sandbox.*)/i, "<!-- $1 -->"));
	}
	return result;
}
// src/doctest/find/formats/markdown.ts
const DIRECTIVE = /^\{([\w:-]+)\} *(.*)/;
const HOLDS_FENCE = /^[ \t]*(?:```|~~~|:::)/m;
const MAX_DEPTH = 8;
function readMarkdown(page, isMdx, depth = 0) {
	if (depth > MAX_DEPTH) throw new require_core.NoticeError("bad-input", "Directives are nested too deeply to read. Move the code to the top level.");
	const { lines, margins, comments } = flatten(page, isMdx);
	const text = lines.join("\n");
	const inside = (part) => readMarkdown(part.split("\n"), isMdx, depth + 1).blocks;
	const visible = require_flow.parseBlocks(text, { strict: true }).flatMap((found) => {
		const block = placed(found, 0, margins[found.line - 1]);
		const [, name = "", argument = ""] = DIRECTIVE.exec(block.info) ?? [];
		if (holdsCode(name)) return fromDirective(name, argument, page[block.line - 1]?.trimStart().startsWith(":") ? enclosed(block) : block);
		const inner = name === "eval-rst" ? readRst(block.text.split("\n")).blocks : name && HOLDS_FENCE.test(block.text) && inside(block.text);
		if (!inner || inner.length === 0) return block;
		return inner.map((each) => ({
			...enclosed(placed(each, block.textLine - 1, block.indent)),
			comments: [...block.comments, ...each.comments]
		}));
	});
	const hidden = comments.flatMap(([first, last]) => {
		const { indent, text: part } = dedented(lines.slice(first, last + 1).map((line) => line.replace(/^(\s*)<!--+ ?|-->.*/, "$1")));
		if (!HOLDS_FENCE.test(part)) return [];
		const margin = (margins[first] ?? "") + indent;
		return inside(part).map((each) => ({
			...enclosed(placed(each, first, margin)),
			isHidden: true
		}));
	});
	return {
		blocks: [...visible, ...hidden].sort((a, b) => a.line - b.line),
		comments: require_flow.parseComments(text, { strict: true })
	};
}
function enclosed(block) {
	return {
		...block,
		escape: (line) => line.replace(/(?<=^ {0,9})[`~:]{3,}|-->|\*\/\}/g, ANY_TEXT)
	};
}
// src/doctest/find/formats/formats.ts
const MARKDOWN = /\.(?:md|mdx|markdown)$/i;
const RST = /\.(?:rst|rest)$/i;
const PYTHON = /\.py$/i;
function readBlocks({ name, text }) {
	const source = require_flow.normalise(text);
	if (PYTHON.test(name)) return {
		blocks: readDocstrings(source),
		comments: []
	};
	return RST.test(name) ? readRst(source.split("\n")) : readMarkdown(source.split("\n"), /\.mdx$/i.test(name));
}
// src/doctest/find/cells.ts
const PLAIN_TAGS = [
	"",
	"text",
	"txt",
	"plain",
	"plaintext",
	"none",
	"nohighlight",
	"stdout",
	"console",
	"terminal"
];
const SESSION_TAG = /^(?:(?:ba|z)?sh|shell)-?session$|^(?:pycon|ipython3?|doctest|irb|(?:python|node|js)-repl)$/;
const SHELLS = ["bash", "sh"];
function isPlain({ tag, transcript }) {
	return PLAIN_TAGS.includes(tag) && !transcript;
}
function readCells(page, languages, warn) {
	const { blocks, comments } = readBlocks(page);
	const cells = withoutCommentedOut(withOutputsAtCode(blocks).map((block) => toCell(block, languages, warn)));
	const pageMarkers = new Set();
	let next = 0;
	for (const { line, text: comment } of comments) {
		while ((blocks[next]?.line ?? 1e400) < line) next++;
		const said = readComment(comment);
		if (!said?.named || !said.wholeFile && blocks[next]?.comments.includes(comment)) continue;
		const { words } = require_flow.parseInfo(said.info);
		if (said.wholeFile || line === 1) {
			for (const marker of markersIn(words)) pageMarkers.add(marker);
			for (const word of words) if (!isMarker(word)) warn(line, unknownMarker(word));
		} else warn(line, "No block directly follows this comment. For the whole file, write `echo-sandbox-file:` in it.");
	}
	return {
		cells,
		pageMarkers: [...pageMarkers]
	};
}
function withoutCommentedOut(cells) {
	let followsCode = false;
	return cells.filter(({ block, markers, file }) => {
		const isData = markers.has("output") || markers.has("stdin");
		const isMarked = markers.has("run") || markers.has("continue") || markers.has("fails") || file !== void 0;
		if (!isData) followsCode = isMarked && block.isHidden === true;
		return !block.isHidden || followsCode;
	});
}
function toCell(block, languages, warn) {
	const info = require_flow.parseInfo(block.info);
	const comments = block.comments.flatMap((comment) => {
		const said = readComment(comment);
		return said && !said.wholeFile ? require_flow.parseInfo(said.info) : [];
	});
	const tag = isMarker(info.tag) ? "" : info.tag;
	const file = comments.findLast((comment) => comment.file !== void 0)?.file ?? info.file;
	const row = tag === "" && file ? require_flow.languageOfFile(file, block.text, languages) : require_flow.languageNamed(tag, languages);
	for (const word of info.words.slice(row ? 1 : 0)) {
		const warning = misspelling(word);
		if (warning) warn(block.line, warning);
	}
	const said = comments.flatMap(({ words }) => words);
	const unknown = said.find((word) => !isMarker(word));
	const markers = new Set(markersIn([...info.words, ...said]));
	const session = markers.has("output") || markers.has("stdin") ? void 0 : transcriptIn(block, tag, row?.name);
	const transcript = languages.some(({ name, driver }) => driver && name === session?.language) ? session : void 0;
	return {
		block,
		tag,
		language: transcript?.language ?? row?.name,
		file,
		markers,
		transcript,
		fault: unknown && unknownMarker(unknown)
	};
}
function transcriptIn({ text }, tag, language) {
	const isTerminal = PLAIN_TAGS.includes(tag) || SESSION_TAG.test(tag) || SHELLS.includes(language ?? "");
	const transcript = isTerminal || language ? require_flow.parseTranscript(text, language) : void 0;
	if (!transcript) return void 0;
	const above = transcript.preamble.filter((line) => !/^\s*(?:#|\/\/|$)/.test(line));
	if (/^\s*>(?!>>)/.test(text.split("\n")[transcript.preamble.length] ?? "")) return (transcript.language === language || SESSION_TAG.test(tag)) && transcript.language !== "bash" && above.length === 0 ? transcript : void 0;
	if (above.length === 0) return isTerminal || transcript.language === language ? transcript : void 0;
	return transcript.language === "python" && /^(?:\$ |Python \d)/.test(above[0] ?? "") ? transcript : void 0;
}
// src/doctest/find/labels.ts
const KIND = "(?:(?:expected|actual|example|sample|program|console|terminal|standard) )?";
const OUTPUT_LABELS = [
	`^(?:and |here is |here's )?(?:the |its )?${KIND}(?:output|result|stdout)s?(?: is| will be| should be)?$`,
	...[
		"prints",
		"(?:this|it|which|that|and) (?:outputs|produces|displays|yields|gives|shows|results in)",
		"(?:outputs|produces|yields|gives)(?= th)",
		"(?:will|should|would) (?:print|output|produce|display|show)",
		"you(?:'ll| will| should)? (?:see|get)"
	].map((verb) => `(?:^| )${verb}(?: out)?(?: this| the following)?(?: output| result)?$`),
	"^(?:produces|yields|gives)$"
].map((pattern) => new RegExp(pattern));
const INPUT_LABEL = new RegExp(`^(?:with )?(?:the |this )?${KIND}(?:input|stdin)$`);
function wordsOf({ label }) {
	return label.slice(-200).toLowerCase().replace(/<[^<>]*>|[*_`#:：.]/g, "").replace(/\s+/g, " ").trim();
}
function isLabelledOutput(block) {
	const words = wordsOf(block);
	return OUTPUT_LABELS.some((label) => label.test(words));
}
function isLabelledInput(block) {
	return INPUT_LABEL.test(wordsOf(block));
}
// src/doctest/find/named-files.ts
function filesFor(named, near, code, extensions) {
	const latest = new Map(named.map((file, index) => [file.path, {
		file,
		isNear: index >= near
	}]));
	const [given, waiting] = [[], new Set()];
	for (const { file, isNear } of latest.values()) if (isNear || !extensions.includes((0, node_path.extname)(file.path).toLowerCase())) given.push(file);
	else waiting.add(file);
	const texts = [code, ...given.map(({ text }) => text)];
	for (const text of texts) for (const file of waiting) {
		if (!namesOf(file).some((name) => text.includes(name))) continue;
		waiting.delete(file);
		given.push(file);
		texts.push(file.text);
	}
	return given;
}
function namesOf({ path }) {
	return [(0, node_path.basename)(path, (0, node_path.extname)(path)), ...path.split("/").slice(0, -1)];
}
// src/doctest/find/shown.ts
function linesOf(text) {
	return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}
function writingOf({ fence, line, endLine, closed, escape, isFixed }) {
	return {
		escape,
		isFixed,
		fence: fence ? {
			markup: fence,
			lines: closed ? [line, endLine] : [line]
		} : void 0
	};
}
function shownInBlock(block) {
	return {
		lines: linesOf(block.text),
		line: block.textLine,
		margin: block.indent,
		...writingOf(block)
	};
}
function shownInTranscript(block, { statements, indent }) {
	const written = linesOf(block.text);
	const margin = block.indent + (indent && block.indent.endsWith(">") ? " " : "") + indent;
	return statements.map(({ output, outputEnd }, statement) => {
		const lines = linesOf(output);
		const start = outputEnd - lines.length;
		const marks = lines.map((line, index) => {
			const whole = written[start + index] ?? "";
			return whole.slice(indent.length, Math.max(whole.length - line.length, 0));
		});
		const marked = marks.findIndex(Boolean);
		const valueMark = marked < 0 ? void 0 : {
			index: marked,
			text: marks[marked] ?? ""
		};
		return {
			statement,
			lines,
			line: block.textLine + start,
			margin,
			valueMark,
			...writingOf(block)
		};
	});
}
function toStatement(block, { code, line }, flags) {
	const options = [...code.matchAll(/#\s{0,9}doctest:([^\n'"#]*)$/gim)].map(([, text]) => text).join(" ");
	return {
		code,
		line: block.textLine + line,
		flags: withOptions(flags, options)
	};
}
// src/doctest/find/examples.ts
function findExamples(page, languages, warn) {
	const { cells, pageMarkers } = readCells(page, languages, warn);
	const hasSession = cells.some((cell) => isPythonSession(cell) && (showsOutput(cell) || cell.markers.has("run")));
	const [examples, named] = [[], []];
	const used = new Set();
	const setups = [];
	let namedInUse = 0;
	cells.forEach((cell, index) => {
		if (used.has(cell) || cell.markers.has("stdin")) return;
		if (cell.markers.has("output")) return warn(cell.block.line, "This output follows no code, so it is not checked.");
		if (cell.file && require_core.isWorkspacePath(cell.file) && !cell.transcript && !cell.markers.has("skip")) named.push({
			path: cell.file,
			text: cell.block.text
		});
		const cases = showsOutput(cell) ? [] : casesAfter(cells, index);
		const isExample = cases.some(({ output }) => output) || showsOutput(cell) || isPythonSession(cell) && (hasSession || cell.block.groups !== void 0) || isMarkedToRun(cell, pageMarkers);
		const isInferred = !isExample && makesClaims(cell);
		if (!isExample && !isInferred) return;
		const [near, count] = [namedInUse, named.length];
		const extensions = languages.find(({ name }) => name === cell.language)?.extensions ?? [];
		const files = page.module?.files ?? (() => filesFor(named.slice(0, count), near, cell.block.text, extensions));
		if (isExample) namedInUse = count;
		const above = cells[index - 1];
		const inputAbove = above?.markers.has("stdin") && !used.has(above) ? above : void 0;
		const runs = cases.length > 0 ? cases : [{}];
		for (const [number, { input = inputAbove, output }] of runs.entries()) {
			for (const part of [
				cell,
				input,
				output
			]) if (part) used.add(part);
			const markers = new Set([
				...pageMarkers,
				...cell.markers,
				...output?.markers ?? []
			]);
			const { line } = (number > 0 && input ? input : cell).block;
			const flags = flagsOf(page, cell, markers, output);
			const example = {
				...toExample(cell, {
					input,
					output
				}, flags, languages),
				above: () => namesAbove(cells, cell),
				imports: [],
				repairs: [],
				isInferred: isInferred || void 0,
				claims: markers.has("fails") ? [] : claimsOf(cell).filter(({ marked }) => marked || !output),
				setup: isForSphinx(cell) ? page.options?.sphinx?.setup : void 0,
				page,
				line,
				markers,
				files
			};
			if (cell.block.directive === "testsetup") setups.push([example, cell.block.groups ?? []]);
			else examples.push(example);
		}
	});
	const given = new Set(named.slice(0, namedInUse).map(({ path }) => path));
	const others = cells.filter((cell) => !used.has(cell) && !given.has(cell.file ?? "")).length;
	return {
		examples: [...inEachGroup(setups, examples), ...examples],
		others
	};
}
function inEachGroup(setups, examples) {
	const all = [...new Set(examples.flatMap(({ group }) => group ?? []))];
	return setups.flatMap(([setup, groups]) => (groups.includes("*") && all.length > 0 ? all : groups).map((group, index) => index === 0 ? {
		...setup,
		group
	} : {
		...setup,
		group,
		replayed: true
	}));
}
function flagsOf({ options }, cell, markers, output) {
	const { block } = cell;
	const sphinxFlags = options?.sphinx?.flags ?? (block.options === void 0 ? [] : ["ELLIPSIS"]);
	return withOptions([
		...isPythonSession(cell) ? options?.pytestFlags ?? [] : [],
		...isForSphinx(cell) ? sphinxFlags : [],
		...flagsAmong(markers)
	], (output ?? cell).block.options);
}
function groupOf(cell) {
	const { block, language } = cell;
	if (language !== "python") return void 0;
	return block.groups?.[0]?.replace("*", "default") ?? (isPythonSession(cell) || block.isHidden ? "default" : void 0);
}
function isForSphinx({ block }) {
	return block.groups !== void 0 && block.docstring === void 0;
}
function claimsOf({ block, language, transcript }) {
	return language === void 0 || transcript ? [] : claimsIn(block, language);
}
function makesClaims(cell) {
	const { block, language = "", transcript } = cell;
	return !transcript && (claimsOf(cell).some(statesResult) || asserts(block.text, language));
}
function isPythonSession({ transcript }) {
	return transcript?.language === "python";
}
function showsOutput({ transcript }) {
	return transcript?.statements.some(({ output }) => output !== "") ?? false;
}
function isMarkedToRun({ markers, language, file, fault }, pageMarkers) {
	if (fault !== void 0 || markers.has("run") || markers.has("fails") || markers.has("continue")) return true;
	return language !== void 0 && (markers.has("skip") || pageMarkers.includes("run") && file === void 0);
}
function casesAfter(cells, index) {
	const code = cells[index];
	const isHinted = (cell, isLabelled) => code?.language !== void 0 && isPlain(cell) && cell.file === void 0 && isLabelled(cell.block) && [code.block.heading, cell.block.label].includes(cell.block.heading);
	const cases = [];
	for (let at = index + 1;; at++) {
		const next = cells[at];
		const input = next && (next.markers.has("stdin") || isHinted(next, isLabelledInput)) ? next : void 0;
		const after = input ? cells[++at] : next;
		const output = after && (after.markers.has("output") || isHinted(after, isLabelledOutput)) ? after : void 0;
		if (cases.length > 0 && !(input && output)) return cases;
		if (!output) return input?.markers.has("stdin") ? [{ input }] : [];
		cases.push({
			input,
			output
		});
	}
}
function toExample(cell, { input, output }, flags, languages) {
	const { block, transcript, markers } = cell;
	const promisesOutput = showsOutput(cell) || isPythonSession(cell) && !markers.has("run") && !markers.has("fails");
	const inline = transcript && promisesOutput ? shownInTranscript(block, transcript) : [];
	return {
		language: cell.language ?? cell.tag,
		code: block.text,
		statements: transcript?.statements.map((statement) => toStatement(block, statement, flags)),
		flags,
		group: groupOf(cell),
		docstring: block.docstring,
		file: transcript ? void 0 : cell.file,
		stdin: input?.block.text ?? "",
		shown: output ? [shownInBlock(output.block)] : inline,
		fault: cell.fault ?? input?.fault ?? output?.fault ?? faultOf(cell, languages)
	};
}
function faultOf({ language, tag, file }, languages) {
	if (file !== void 0 && !require_core.isWorkspacePath(file)) return `${require_core.quoted(file)} is not a path inside the workspace. Give a relative path with no \`..\` in it.`;
	if (language !== void 0) return void 0;
	if (tag === "") return "The block names no language. Put one after its opening fence, such as `python`.";
	return `${require_flow.unknownLanguage(tag, languages).message} To leave the block out, mark it \`skip\`.`;
}
// src/doctest/find/python-project.ts
const PYTEST_FILES = [
	["pytest.toml", /^\[pytest\]/m],
	["pytest.ini", /^\[pytest\]/m],
	[".pytest.ini", /^\[pytest\]/m],
	["pyproject.toml", /^\[tool\.pytest[.\]]/m],
	["tox.ini", /^\[pytest\]/m],
	["setup.cfg", /^\[tool:pytest\]/m]
];
const PYTEST_FLAGS = /^(?:ini_options\.)?doctest_optionflags *[=:] *(\[[^\]]*|.*(?:\n[ \t].*)*)/m;
const SPHINX_FLAGS = /^doctest_default_flags *= *(\([^)]*|.*(?:\\\n.*)*)/m;
const SPHINX_SETUP = /^doctest_global_setup *= *r?("""|'''|"|')\\?([^]*?)\1/m;
const SPHINX_DEFAULTS = ["ELLIPSIS", "IGNORE_EXCEPTION_DETAIL"];
const FILE_BYTES = 1048576;
const MODULES = ".modules";
function optionsFor(folder, root) {
	let [pytest, sphinx] = [];
	for (let at = folder;; at = (0, node_path.dirname)(at)) {
		pytest ??= PYTEST_FILES.map(([name, heading]) => textWith((0, node_path.join)(at, name), heading)).find(Boolean);
		sphinx ??= textWith((0, node_path.join)(at, "conf.py"), /sphinx\.ext\.doctest/);
		if (at === root || at === (0, node_path.dirname)(at)) break;
	}
	const pytestDefaults = pytest?.includes("--doctest-") ? ["ELLIPSIS"] : [];
	return {
		pytestFlags: flagsIn(PYTEST_FLAGS, pytest) ?? pytestDefaults,
		sphinx: sphinx ? {
			flags: flagsIn(SPHINX_FLAGS, sphinx) ?? SPHINX_DEFAULTS,
			setup: SPHINX_SETUP.exec(sphinx)?.[2]
		} : void 0
	};
}
function flagsIn(pattern, settings = "") {
	const value = pattern.exec(settings)?.[1];
	return value === void 0 ? void 0 : value.replace(/[#;].*/g, "").match(/[A-Z][A-Z_]+/g) ?? [];
}
function textWith(path, pattern) {
	const text = textOf(path);
	return text !== void 0 && pattern.test(text) ? text : void 0;
}
function textOf(path) {
	const stats = require_core.orNothing(() => (0, node_fs.lstatSync)(path));
	return stats?.isFile() && stats.size <= FILE_BYTES ? require_core.orNothing(() => require_flow.readTextFile(path)) : void 0;
}
function moduleOf({ realPath, text }, root, projectRoot) {
	let folder = (0, node_path.dirname)(realPath);
	const isPackage = (path) => require_core.orNothing(() => (0, node_fs.lstatSync)((0, node_path.join)(path, "__init__.py"))) !== void 0;
	while (isPackage(folder) && folder !== (0, node_path.dirname)(folder) && folder !== (0, node_path.dirname)(root)) folder = (0, node_path.dirname)(folder);
	const path = (0, node_path.relative)(folder, realPath);
	const [top = ""] = path.split("/");
	const inProject = projectRoot === void 0 ? [] : [node_path.posix.join(require_flow.TREE, (0, node_path.relative)(projectRoot, folder))];
	let files;
	const read = () => {
		if (top !== path) return inProject.length > 0 ? [] : sourcesIn(folder, top, true);
		const beside = sourcesIn(folder, ".", false).filter((file) => file.path !== path);
		return filesFor([...beside, {
			path,
			text
		}], beside.length, "", [".py"]);
	};
	return {
		name: ((0, node_path.basename)(path) === "__init__.py" ? (0, node_path.dirname)(path) : path.slice(0, -3)).replaceAll("/", "."),
		folders: [...inProject, MODULES],
		files: () => files ??= read().map((file) => ({
			...file,
			path: `${MODULES}/${file.path}`
		}))
	};
}
function sourcesIn(top, folder, isDeep) {
	return (0, node_fs.readdirSync)((0, node_path.join)(top, folder), { withFileTypes: true }).flatMap((entry) => {
		const path = (0, node_path.join)(folder, entry.name);
		if (entry.isDirectory()) return isDeep && /^\w+$/.test(entry.name) ? sourcesIn(top, path, true) : [];
		const text = /^\w+\.py$/.test(entry.name) ? textOf((0, node_path.join)(top, path)) : void 0;
		return text === void 0 ? [] : {
			path,
			text
		};
	});
}
// src/doctest/find/pages.ts
const PAGE_BYTES = 8388608;
const NOT_IGNORED = [
	"--cached",
	"--others",
	"--exclude-standard"
];
async function findPages(search, settings, warnings) {
	const { paths, folder, confined } = search;
	const here = (0, node_fs.realpathSync)(folder);
	const root = confined ? here : require_core.checkoutRoot(here) ?? here;
	const included = await includedBy(settings.testInclude, root);
	const isPage = (path) => MARKDOWN.test(path) || included.has(path);
	const lists = paths.length > 0 ? paths.map((path) => expand(path, here, isPage)) : [tracked(here, isPage)];
	const found = (await Promise.all(lists)).flatMap((list, index) => {
		const message = "This folder holds no Markdown file, and none that `test.include` names.";
		if (list.length === 0 && paths[index]) warnings.push({
			file: paths[index],
			line: 1,
			message
		});
		return list;
	});
	const pages = new Map();
	for (const { path, under } of found) {
		const file = (0, node_path.relative)(here, path);
		const realPath = (0, node_fs.existsSync)(path) ? (0, node_fs.realpathSync)(path) : void 0;
		const bounds = confined ? [root] : under === void 0 ? ["/"] : [root, (0, node_fs.realpathSync)(under)];
		if (realPath && bounds.some((bound) => liesIn(bound, realPath)) && (0, node_fs.statSync)(realPath).isFile()) {
			const name = liesIn(root, realPath) ? (0, node_path.relative)(here, realPath) : path;
			if (!pages.has(realPath)) pages.set(realPath, readPage(realPath, name));
		} else if (under === void 0) {
			const place = confined ? " inside the checkout" : "";
			throw new require_core.NoticeError("bad-input", `${require_core.quoted(file)} is not a regular file${place}. Name a page.`);
		} else if (file.includes("�") || (0, node_fs.lstatSync)(path, { throwIfNoEntry: false })) {
			const why = file.includes("�") ? "its name is not UTF-8" : "it leads to no regular file inside this tree";
			warnings.push({
				file,
				line: 1,
				message: `It was not read, since ${why}.`
			});
		}
	}
	const options = new Map();
	for (const page of pages.values()) {
		const above = (0, node_path.dirname)(page.realPath);
		options.set(above, page.options = options.get(above) ?? optionsFor(above, root));
		const isInProject = settings.project && liesIn(root, page.realPath);
		if (PYTHON.test(page.name)) page.module = moduleOf(page, root, isInProject ? root : void 0);
	}
	return [...pages.values()].sort((a, b) => a.name < b.name ? -1 : 1);
}
function liesIn(root, realPath) {
	const names = (0, node_path.relative)(root, realPath).split(node_path.sep);
	return names[0] !== ".." && !names.includes(".git");
}
async function includedBy(patterns, root) {
	const lists = patterns.map((pattern) => matching(pattern, root, "`test.include` has the pattern"));
	return new Set((await Promise.all(lists)).flat());
}
async function tracked(folder, isPage) {
	const { paths, error } = await gitFiles(folder, []);
	if (error === void 0) return paths.filter(isPage).map((path) => ({
		path,
		under: folder
	}));
	throw new require_core.NoticeError("bad-input", `With no path, \`test\` takes the Markdown files that git tracks, and git says: ${require_core.quoted(error)}. Name the files or a folder, as in \`echo-sandbox test .\`.`);
}
async function expand(text, folder, isPage) {
	const named = (0, node_path.resolve)(folder, text);
	if (!(0, node_fs.existsSync)(named)) {
		if (/[*?]/.test(text)) return (await matching(text, folder, "You gave the pattern")).map((path) => ({
			path,
			under: folder
		}));
		throw new require_core.NoticeError("bad-input", `There is no file or folder ${require_core.quoted(text)}. Check the path.`);
	}
	if (!(0, node_fs.statSync)(named).isDirectory()) return [{ path: named }];
	const listed = (await gitFiles(named, NOT_IGNORED)).paths.filter(isPage);
	return (listed.length > 0 ? listed : walk(named).filter(isPage)).map((path) => ({
		path,
		under: named
	}));
}
async function matching(pattern, folder, subject) {
	const kind = [RST, PYTHON].find((extension) => extension.test(pattern)) ?? MARKDOWN;
	const { paths, error } = await gitFiles(folder, NOT_IGNORED, pattern);
	const pages = paths.filter((path) => kind.test(path));
	if (pages.length > 0) return pages;
	const why = error === void 0 ? "which matches no page. Correct it" : `which git cannot expand: ${require_core.quoted(error)}. Name the files`;
	throw new require_core.NoticeError("bad-input", `${subject} ${require_core.quoted(pattern)}, ${why}.`);
}
async function gitFiles(folder, options, pattern = "**") {
	const real = (0, node_fs.realpathSync)(folder);
	const top = require_core.checkoutRoot(real);
	if (!top) return {
		paths: [],
		error: "not a git repository"
	};
	const beneath = (0, node_path.relative)(top, real).replace(/[*?[\\]/g, "\\$&");
	const glob = `:(glob)${(0, node_path.isAbsolute)(pattern) ? pattern : (0, node_path.join)(beneath, pattern)}`;
	const listed = await require_flow.gitIn(top, process.env).attempt([
		"ls-files",
		"-z",
		...options,
		"--",
		glob
	]).catch((error) => ({
		ok: false,
		stdout: "",
		stderr: require_core.messageOf(error)
	}));
	if (!listed.ok) return {
		paths: [],
		error: require_flow.complaint(listed.stderr)
	};
	return { paths: listed.stdout.toString().split("\0").filter(Boolean).map((name) => (0, node_path.join)(top, name)) };
}
function walk(folder) {
	return (0, node_fs.readdirSync)(folder, { withFileTypes: true }).flatMap((entry) => {
		if (!entry.isDirectory()) return (0, node_path.join)(folder, entry.name);
		return entry.name.startsWith(".") || entry.name === "node_modules" ? [] : walk((0, node_path.join)(folder, entry.name));
	});
}
function readPage(realPath, name) {
	if ((0, node_fs.statSync)(realPath).size > PAGE_BYTES) throw new require_core.NoticeError("too-large", `${require_core.quoted(name)} is over 8 MiB. Split it, or name the other files.`);
	let bytes;
	try {
		bytes = (0, node_fs.readFileSync)(realPath);
	} catch (cause) {
		throw require_flow.unreadable(name, cause);
	}
	return {
		name,
		realPath,
		bytes,
		text: require_flow.decodeText(bytes, name)
	};
}
// src/doctest/find/suite.ts
async function readSuite(search, settings, shard) {
	const languages = require_flow.languagesWith(settings.languages);
	const warnings = [];
	const read = (page) => {
		try {
			return findExamples(page, languages, (line, message) => warnings.push({
				file: page.name,
				line,
				message
			}));
		} catch (cause) {
			if (!(cause instanceof require_core.NoticeError)) throw cause;
			throw new require_core.NoticeError(cause.code, `${require_core.quoted(page.name)}: ${cause.message}`, { cause });
		}
	};
	const pages = (await findPages(search, settings, warnings)).map(read);
	const chains = pages.flatMap(({ examples }) => toChains(examples));
	return {
		chains: require_shard.takeShard(chains, shard),
		isShard: shard !== void 0,
		isEmpty: chains.length === 0,
		files: pages.length,
		otherBlocks: pages.reduce((sum, { others }) => sum + others, 0),
		warnings
	};
}
// src/doctest/report/terminal.ts
const TONES = {
	failed: "bad",
	flaky: "warning",
	"not-run": "warning",
	unchecked: "warning",
	updated: "good",
	passed: "good",
	skipped: "neutral"
};
const LISTING = {
	lines: 100,
	chars: 8e3
};
const LOG = {
	lines: 20,
	chars: 2e3
};
const CODE = {
	lines: 8,
	chars: 800
};
const SHOWN_MISMATCHES = 5;
function terminalReport(report, style) {
	return [...[
		report.warnings.map(warning),
		...report.examples.map(exampleBlocks),
		errorBlocks(report)
	].filter((blocks) => blocks.length > 0), [require_flow.paragraph(totals(report))]].map((blocks) => require_flow.toTerminal(blocks, style)).join("\n");
}
function terminalListing({ examples, files, otherBlocks, warnings }, style) {
	const rows = examples.map(({ file, line: at, language, skipped, after, fault }) => {
		const remark = skipped ? "skipped" : after ? `after line ${after}` : fault;
		return require_flow.paragraph(require_flow.joined([
			`${file}:${at}`,
			language,
			remark && require_flow.prose(remark)
		], " · "));
	});
	const total = require_flow.say`${require_flow.counted(examples.length, "example")} · ${found(files, otherBlocks)}`;
	return require_flow.toTerminal([
		...warnings.map(warning),
		...rows,
		total
	], style);
}
function warning({ file, line: at, message }) {
	return require_flow.say`${require_flow.strong("warning", "warning")} ${file}:${at}: ${require_flow.prose(message)}`;
}
function found(files, otherBlocks) {
	return `${require_flow.counted(files, "file")}, ${require_flow.counted(otherBlocks, "other block")}`;
}
function errorBlocks({ error, setupLog }) {
	return [...error ? [require_flow.paragraph(require_flow.prose(error))] : [], ...setupLog ? [require_flow.listing(require_core.excerpt(setupLog, LISTING))] : []];
}
function exampleBlocks(example) {
	const { file, status, mismatches } = example;
	const heading = (at, message) => {
		const place = require_flow.line`${require_flow.strong(STATUSES[status].words, TONES[status])} ${require_flow.strong(`${file}:${at}`)}`;
		return require_flow.paragraph(require_flow.joined([place, status !== "updated" && require_flow.prose(message)], ": "));
	};
	if (status === "not-run" || status === "unchecked") return example.note ? [heading(example.line, example.note)] : [];
	const more = mismatches.length - SHOWN_MISMATCHES;
	const afterword = afterwordOf(example);
	return [
		...mismatches.slice(0, SHOWN_MISMATCHES).flatMap((each) => [heading(each.line, each.message), ...details(each)]),
		...more > 0 ? [require_flow.say`And ${more} more in this block.`] : [],
		...afterword ? [require_flow.paragraph(require_flow.prose(afterword))] : []
	];
}
function afterwordOf({ note, causes = [] }) {
	return [note ?? "", ...causes.map(require_flow.causeSentence)].join(" ").trim();
}
function details({ code, expected, actual, log }) {
	const diff = expected === void 0 ? "" : require_flow.diffText(expected, actual ?? "", ["expected", "actual"]);
	return [
		...code ? [require_flow.listing(indented(require_core.excerpt(code, CODE)))] : [],
		...diff ? [require_flow.listing(require_core.excerpt(diff, LISTING), "diff")] : [],
		...log ? [require_flow.listing(indented(require_core.excerpt(log.trimEnd(), LOG)))] : []
	];
}
function indented(text) {
	return text.replace(/^(?=.)/gm, "    ");
}
function totals({ ok, counts, files, otherBlocks, wallMs }) {
	const statuses = Object.keys(STATUSES).filter((kind) => counts[kind] > 0).map((kind) => require_flow.strong(`${counts[kind]} ${STATUSES[kind].words}`, TONES[kind]));
	const examples = statuses.length > 0 ? require_flow.joined(statuses, ", ") : "0 examples";
	return require_flow.line`${ok ? "✅" : "❌"} ${require_flow.joined([
		examples,
		found(files, otherBlocks),
		require_flow.duration(wallMs)
	], " · ")}`;
}
// src/doctest/report/junit.ts
function renderJunit(report) {
	const suites = groupedBy(report.examples, ({ file }) => file).map(([name, own]) => element("testsuite", {
		name,
		...tally(own)
	}, own.map(testCase)));
	const totals = tally(report.examples);
	if (report.error) {
		const failed = element("testcase", {
			name: "examples",
			classname: "echo-sandbox"
		}, [element("error", { message: report.error }, text(errorBlocks(report)))]);
		suites.push(element("testsuite", {
			name: "echo-sandbox",
			...tally([]),
			tests: 1,
			errors: 1
		}, [failed]));
		Object.assign(totals, {
			tests: report.examples.length + 1,
			errors: 1
		});
	}
	return `<?xml version="1.0" encoding="UTF-8"?>\n${element("testsuites", {
		name: "echo-sandbox",
		...totals
	}, suites)}\n`;
}
function isOurJunit(text) {
	return /^<\?xml[^>]*>\s*<testsuites name="echo-sandbox"/.test(text);
}
function tally(examples) {
	return {
		tests: examples.length,
		failures: examples.filter(({ status }) => !STATUSES[status].holds).length,
		errors: 0,
		skipped: examples.filter(isLeftOut).length,
		time: examples.reduce((sum, { wallMs }) => sum + wallMs, 0) / 1e3
	};
}
function isLeftOut({ status }) {
	return status === "skipped" || status === "not-run" || status === "unchecked";
}
function testCase(example) {
	const { file, line, status, wallMs, mismatches, note } = example;
	const message = mismatches[0]?.message ?? note ?? STATUSES[status].words;
	const failure = STATUSES[status].holds ? [] : [element("failure", {
		message,
		type: status
	}, text(exampleBlocks(example)))];
	const children = isLeftOut(example) ? [element("skipped", { message })] : failure;
	return element("testcase", {
		name: `${file}:${line}`,
		classname: file,
		file,
		line,
		time: wallMs / 1e3
	}, children);
}
function text(blocks) {
	return [escaped(require_flow.toTerminal(blocks, { colour: false }).trimEnd())];
}
function element(name, attributes, children = []) {
	const opening = `<${name} ${Object.entries(attributes).map(([key, value]) => `${key}="${escaped(String(value)).replaceAll("\n", "&#10;")}"`).join(" ")}`;
	return children.length === 0 ? `${opening}/>` : [
		`${opening}>`,
		...children,
		`</${name}>`
	].join("\n");
}
const ENTITIES = {
	"<": "&lt;",
	">": "&gt;",
	"&": "&amp;",
	"\"": "&quot;"
};
function escaped(value) {
	return require_core.revealed(value).replace(/[<>&"\ufffe\uffff]/g, (character) => ENTITIES[character] ?? "�");
}
Object.defineProperty(exports, "STATUSES", {
	enumerable: true,
	get: function() {
		return STATUSES;
	}
});
Object.defineProperty(exports, "afterwordOf", {
	enumerable: true,
	get: function() {
		return afterwordOf;
	}
});
Object.defineProperty(exports, "byPlace", {
	enumerable: true,
	get: function() {
		return byPlace;
	}
});
Object.defineProperty(exports, "checkSuite", {
	enumerable: true,
	get: function() {
		return checkSuite;
	}
});
Object.defineProperty(exports, "details", {
	enumerable: true,
	get: function() {
		return details;
	}
});
Object.defineProperty(exports, "errorBlocks", {
	enumerable: true,
	get: function() {
		return errorBlocks;
	}
});
Object.defineProperty(exports, "exampleBlocks", {
	enumerable: true,
	get: function() {
		return exampleBlocks;
	}
});
Object.defineProperty(exports, "groupedBy", {
	enumerable: true,
	get: function() {
		return groupedBy;
	}
});
Object.defineProperty(exports, "isOurJunit", {
	enumerable: true,
	get: function() {
		return isOurJunit;
	}
});
Object.defineProperty(exports, "isSkipped", {
	enumerable: true,
	get: function() {
		return isSkipped;
	}
});
Object.defineProperty(exports, "ownExamples", {
	enumerable: true,
	get: function() {
		return ownExamples;
	}
});
Object.defineProperty(exports, "readSuite", {
	enumerable: true,
	get: function() {
		return readSuite;
	}
});
Object.defineProperty(exports, "renderJunit", {
	enumerable: true,
	get: function() {
		return renderJunit;
	}
});
Object.defineProperty(exports, "terminalListing", {
	enumerable: true,
	get: function() {
		return terminalListing;
	}
});
Object.defineProperty(exports, "terminalReport", {
	enumerable: true,
	get: function() {
		return terminalReport;
	}
});
Object.defineProperty(exports, "totals", {
	enumerable: true,
	get: function() {
		return totals;
	}
});
