"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_flow = require("./flow.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_crypto = require("node:crypto");
let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/render/doctest-report.ts
const OUTCOMES = {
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
function countOutcomes(examples) {
	const count = (outcome) => examples.filter(({ status }) => status === outcome).length;
	return Object.fromEntries(Object.keys(OUTCOMES).map((outcome) => [outcome, count(outcome)]));
}
function byPlace(a, b) {
	return a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
}
// src/doctest/wildcards.ts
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
// src/doctest/reconcile.ts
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
// src/doctest/compare.ts
const TRACEBACK = /^\s*(?:\+ Exception Group )?Traceback \((?:most recent call|innermost) last\):$/;
const FRAME = /^\s*File "[^"]*", line /;
const SYNTAX_ERROR = /^(?:Syntax|Indentation|Tab)Error\b/;
const BLANK_LINE = "<BLANKLINE>";
function split(lines) {
	const isSyntaxError = SYNTAX_ERROR.test(lines.at(-1) ?? "");
	const start = lines.findIndex((line) => TRACEBACK.test(line) || isSyntaxError && FRAME.test(line));
	if (start < 0 || start === lines.length - 1) return {
		before: lines,
		frames: []
	};
	return {
		before: lines.slice(0, start),
		frames: lines.slice(start, -1),
		error: lines.at(-1)
	};
}
function read(shown, { doctest }) {
	return trimLines(shown.map((line) => doctest && line.trim() === "<BLANKLINE>" ? "" : line));
}
function showsTraceback(shown) {
	return split(trimLines(shown)).error !== void 0;
}
function matches(shown, text, dialect = {}) {
	const [wanted, actual] = [read(shown, dialect), trimLines(read(toLines(text), dialect))];
	if (alike(wanted, actual, dialect)) return true;
	const [theirs, ours] = [split(wanted), split(actual)];
	if (theirs.error === void 0 || ours.error === void 0) return false;
	const startsAlike = dialect.doctest && theirs.before.length === 0 || alike(theirs.before, ours.before, dialect);
	const detail = dialect.directives?.includes("IGNORE_EXCEPTION_DETAIL") ? kindOf : (line) => line;
	return startsAlike && alike([detail(theirs.error)], [detail(ours.error)], dialect);
}
function kindOf(error) {
	return isAnyLines(error) ? error : error.split(":")[0]?.split(".").at(-1) ?? "";
}
function alike(shown, actual, { directives = [] }) {
	if (linesMatch(shown, actual)) return true;
	const [ellipsis, loose] = [directives.includes("ELLIPSIS"), directives.includes("NORMALIZE_WHITESPACE")];
	if (!ellipsis && !loose) return false;
	const joined = (lines) => loose ? lines.join(" ").trim().replace(/\s+/g, " ") : lines.join("\n");
	return partsMatch(joined(shown.map((line) => isAnyLines(line) ? ANY_TEXT : line)).split(ellipsis ? /\[\.\.\]|\.\.\./ : ANY_TEXT), joined(actual), newBudget());
}
function correct(shown, text, dialect = {}) {
	const [wanted, actual] = [read(shown, dialect), toLines(text)];
	const [theirs, ours] = [split(wanted), split(actual)];
	return (ours.error === void 0 ? reconcile(wanted, actual) : correctTraceback(theirs, ours, dialect)).map((line) => {
		if (line.kept !== void 0) return {
			...line,
			text: shown[line.kept]?.trimEnd() ?? ""
		};
		return { text: dialect.doctest && line.text === "" ? BLANK_LINE : printable(line.text) };
	});
}
function correctTraceback(theirs, ours, { doctest }) {
	const error = ours.error ?? "";
	if (theirs.error === void 0) {
		const heading = ours.frames.slice(0, 1).map((line) => TRACEBACK.test(line) ? line : "  File \"<stdin>\", line 1");
		return [
			...reconcile(theirs.before, [...ours.before, ...heading]),
			{ text: "  ..." },
			{ text: error }
		];
	}
	const start = theirs.before.length;
	const last = start + theirs.frames.length;
	const errorHolds = linesMatch([theirs.error], [error]);
	return [
		...doctest && start === 0 ? [] : reconcile(theirs.before, ours.before),
		...theirs.frames.map((text, index) => ({
			text,
			kept: start + index
		})),
		...errorHolds ? [{
			text: theirs.error,
			kept: last
		}] : reconcile([theirs.error], [error])
	];
}
function printable(line) {
	return line.replace(/(?:\x1b\[[\d;?]*[a-zA-Z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd])+/g, ANY_TEXT);
}
// src/doctest/readings.ts
const NOISE = {
	bash: [/^bash: (?:eval: )?line \d+: /gm, "bash: "],
	javascript: [/^[ \t]+at .*\n|^undefined\n(?![^])/gm, ""],
	ruby: [/^[ \t]+from .*\n|^nil\n(?![^])|^\(irb\):\d+:in .*?': /gm, ""],
	python: [/\. Did you (?:mean:?|forget to import) '.*\?$/gm, ""]
};
const ERROR_LINE = /^Uncaught\b|^[\w.]{0,200}(?:Error|Exception|Interrupt|Iteration)(?::|$)|Error\)$/;
function expectsFailure({ markers }, shown) {
	if (markers.has("fails") || shown && showsTraceback(shown.lines)) return true;
	return shown?.statement !== void 0 && shown.lines.some((line) => ERROR_LINE.test(line));
}
function readingsOf(example, shown, printed) {
	const texts = streamsOf(example, shown, printed);
	const [noise, quiet = ""] = (example.statements && NOISE[example.language]) ?? [];
	return noise ? [...new Set([...texts.map((text) => text.replace(noise, quiet)), ...texts])] : texts;
}
function streamsOf(example, shown, { stdout, stderr, failed }) {
	if (!failed || stderr === "" || !expectsFailure(example, shown)) return [stdout];
	const [errors, lines] = [toLines(stderr), trimLines(shown.lines)];
	const before = stdout === "" || stdout.endsWith("\n") ? stdout : `${stdout}\n`;
	const withError = [before + stderr, before + (errors.at(-1) ?? "")];
	if (!example.markers.has("fails")) return withError;
	return shown.statement === void 0 && stdout !== "" && lines.length <= toLines(stdout).length && !showsTraceback(lines) ? [stdout, ...withError] : [...withError, stdout];
}
function shownReadings({ language }, { lines, statement }, failed) {
	const [noise, quiet = ""] = NOISE[language] ?? [];
	if (!noise || !failed || statement === void 0) return [lines];
	return [lines, toLines(`${lines.join("\n")}\n`.replace(noise, quiet))];
}
// src/doctest/session-lines.ts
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
// src/doctest/difference.ts
const REPORTED_CHARS = 65536;
function differenceIn(example, whole, printed) {
	const { statements, language } = example;
	const statement = statements?.[whole.statement ?? -1];
	const directives = [...example.markers, ...statement?.directives ?? []];
	const dialect = {
		doctest: statement && language === "python",
		directives
	};
	const readings = readingsOf(example, whole, printed);
	const [text = ""] = readings;
	const shown = withoutRemarks(whole, example, text);
	if ([...new Set([whole, shown])].flatMap((each) => shownReadings(example, each, printed.failed)).some((lines) => readings.some((reading) => matches(lines, reading, dialect)))) return void 0;
	const corrected = () => correct(shown.lines, text, dialect).map((line) => line.text);
	const correction = () => {
		const lines = correct(shown.lines, text, dialect);
		return matches(lines.map((line) => line.text), text, dialect) ? {
			shown,
			lines: statement ? asInSession(lines, shown, language) : lines
		} : void 0;
	};
	return {
		expected: reported(trimLines(shown.lines)),
		actual: reported(corrected()),
		printed: text,
		correction,
		holdsFor: (other) => other === text || matches(corrected(), other, dialect)
	};
}
function reported(lines) {
	const text = lines.map((line) => `${line}\n`).join("");
	return text.length > REPORTED_CHARS ? `${text.slice(0, REPORTED_CHARS).toWellFormed()}…\n` : text;
}
// src/doctest/judge.ts
const LOG_CHARS = 4e3;
const IF_MEANT = "If it is meant to fail, mark it `fails`.";
function judge(example, observed, limits) {
	const { pieces, status } = observed;
	const limit = require_core.LIMITS.find((row) => row.status === status);
	const findings = (limit ? pieces.slice(0, -1) : pieces).flatMap((piece) => judgeStatement(example, piece));
	const log = tailOf(pieces.at(-1)?.stderr);
	if (limit) {
		const { name, unit, key } = limit;
		const advice = `If it needs more, raise \`limits.${name}\` in the settings.`;
		const message = `It hit the ${name} limit of ${unit.format(limits[key])}. ${advice}`;
		return [...findings, { mismatch: {
			...placeOf(example, pieces.length - 1),
			message,
			log
		} }];
	}
	if (pieces.length < (example.statements?.length ?? 0)) {
		const message = "The session ended before this statement.";
		return [...findings, { mismatch: {
			...placeOf(example, pieces.length),
			message,
			log
		} }];
	}
	return findings.length > 0 ? findings : judgeWhole(example, observed);
}
function judgeStatement(example, piece) {
	const shown = example.shown[piece.statement ?? -1];
	if (shown?.statement === void 0 || example.statements?.[shown.statement]?.directives.includes("SKIP")) return [];
	const [place, failed] = [placeOf(example, shown.statement), piece.exitCode !== 0];
	const findings = judgeOutput(example, shown, {
		...piece,
		failed
	}, place);
	if (!failed || expectsFailure(example, shown)) return findings;
	if (example.language !== "bash") return [{ mismatch: {
		...place,
		message: "It raised an error that is not shown.",
		log: tailOf(piece.stderr)
	} }];
	const message = `${ending(piece)}, and its output differs. ${IF_MEANT}`;
	return findings.map(({ mismatch }) => ({ mismatch: {
		...mismatch,
		message
	} }));
}
function judgeWhole(example, { pieces, status }) {
	const shown = example.shown.find(({ statement }) => statement === void 0);
	const failure = countedPieces(example, pieces).find(({ exitCode }) => exitCode !== 0);
	const [stdout, stderr] = [pieces.map((piece) => piece.stdout).join(""), pieces.map((piece) => piece.stderr).join("")];
	const printed = {
		stdout,
		stderr,
		cut: pieces.find(({ cut }) => cut)?.cut,
		failed: failure !== void 0
	};
	const findings = shown ? judgeOutput(example, shown, printed, { line: example.line }) : [];
	const diff = findings[0]?.mismatch;
	if (failure && !expectsFailure(example, shown)) {
		const message = `${status === "compile-error" ? "It does not compile" : ending(failure)}. ${IF_MEANT}`;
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
	return findings;
}
function countedPieces(example, pieces) {
	const { shown, markers } = example;
	if (shown[0]?.statement === void 0 || markers.has("fails")) return pieces;
	if (markers.has("run")) return pieces.filter((_, index) => !expectsFailure(example, shown[index]));
	return shown.at(-1)?.lines.length === 0 ? pieces.slice(-1) : [];
}
function judgeOutput(example, shown, printed, place) {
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
		difference
	}];
}
function placeOf({ statements, line }, index = -1) {
	const statement = statements?.[index];
	return statement ? {
		line: statement.line,
		code: statement.code
	} : { line };
}
function ending({ exitCode }) {
	return exitCode === null ? "A signal ended it" : `It exited with ${exitCode}`;
}
function tailOf(text = "") {
	if (text.trim() === "") return void 0;
	return text.length > LOG_CHARS ? `…${text.slice(-4e3)}`.toWellFormed() : text;
}
// src/doctest/request.ts
const EXAMPLE_CHARS = 1048576;
function requestFor(chain, settings) {
	const rows = require_flow.languagesWith(settings.languages);
	const [files, latest] = [new Map(), new Map()];
	const filesBefore = {};
	const given = chain.map((example) => example.files());
	const taken = new Set(given.flat().map(({ path }) => path));
	const steps = chain.map((example, index) => {
		const row = require_flow.findLanguage(example.language, rows);
		const { text, statements } = sourceOf(example);
		const named = given[index] ?? [];
		checkSize([
			text,
			example.stdin,
			...named.map((file) => file.text)
		]);
		const isNew = example.file !== void 0 && !files.has(example.file);
		for (const { path, text } of named) {
			if (!files.has(path)) files.set(path, text);
			else if (latest.get(path) !== text) (filesBefore[index] ??= []).push({
				path,
				text
			});
			latest.set(path, text);
		}
		const file = isNew && example.file ? example.file : freeName(example.file ?? usualName(example, row), taken);
		files.set(file, text);
		return {
			language: example.language,
			file,
			args: [],
			stdin: example.stdin,
			line: example.line,
			statements
		};
	});
	const { limits } = settings;
	return {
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
			project: require_core.projectOf(settings)
		},
		options: {
			collect: false,
			mergeStatementStreams: true,
			stepTimeoutMs: steps.length > 1 ? limits.timeoutMs : void 0,
			filesBefore: Object.keys(filesBefore).length > 0 ? filesBefore : void 0
		}
	};
}
function sourceOf({ code, statements }) {
	if (!statements) return { text: code };
	const codes = statements.map((statement) => statement.directives.includes("SKIP") ? "pass" : statement.code);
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
function usualName({ code, statements }, row) {
	return (statements || row?.isShell ? "." : "") + (row?.fileFor(code) ?? "main");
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
// src/doctest/attempt.ts
async function attempt(chain, context) {
	try {
		const { request, options } = requestFor(chain, context.settings);
		const { run, steps } = await observe(request, context, options);
		const examples = steps.map((observed, index) => {
			const example = chain[index];
			return example && {
				findings: judge(example, observed, context.settings.limits),
				wallMs: observed.wallMs
			};
		});
		const last = chain[steps.length - 1];
		const stopped = last && `It shares a sandbox with the example at line ${last.line}, which hit a limit.`;
		return {
			run: {
				status: run.status,
				setupLog: run.setupLog
			},
			examples,
			stopped
		};
	} catch (error) {
		if (!isFaultOfExample(error)) throw error;
		return refused(chain, error, context);
	}
}
async function observe(request, context, options) {
	const [pieces, ends] = [[], []];
	const onPiece = (piece) => {
		(pieces[piece.step] ??= []).push(piece);
		ends[piece.step] = performance.now();
	};
	const run = await require_flow.runVariant(request, {}, context, {
		...options,
		onPiece
	});
	const start = Math.min((ends.at(-1) ?? 0) - run.usage.wallMs, ends[0] ?? 0);
	return {
		run,
		steps: run.steps.map(({ status, exitCode }, index) => {
			return {
				status,
				exitCode,
				wallMs: Math.round((ends[index] ?? start) - (ends[index - 1] ?? start)),
				pieces: pieces[index] ?? []
			};
		})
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
		findings: [{ mismatch: {
			line,
			message
		} }],
		wallMs: 0
	};
	return {
		...before,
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
// src/doctest/chains.ts
function isSkipped({ markers, statements }) {
	return markers.has("skip") || (statements?.every(({ directives }) => directives.includes("SKIP")) ?? false);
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
	let [previous, session] = [];
	for (const example of examples) {
		if (isSkipped(example) || example.fault !== void 0) {
			chains.add([example]);
			continue;
		}
		const inSession = example.language === "python" && example.statements !== void 0;
		const continued = example.markers.has("continue") ? previous : void 0;
		if (inSession && session && session !== continued && !session.every(keepsInterpreter)) session = session.filter(keepsInterpreter).map((each) => ({
			...each,
			replayed: true
		}));
		const chain = (inSession ? session : void 0) ?? continued ?? [];
		if (continued && continued !== chain) {
			for (const earlier of continued) chain.push(earlier);
			chains.delete(continued);
		}
		chain.push(example);
		chains.add(chain);
		previous = chain;
		if (inSession) session = chain;
	}
	return [...chains];
}
// src/doctest/pool.ts
async function inPool(items, size, work) {
	const queue = items.values();
	const errors = [];
	const worker = async () => {
		for (const item of queue) {
			if (errors.length > 0) return;
			await work(item).catch((error) => errors.push(error));
		}
	};
	await Promise.all(Array.from({ length: Math.min(size, items.length) }, worker));
	if (errors.length > 0) throw errors[0];
}
// src/doctest/flaky.ts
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
	const { request, options } = requestFor(chain, context.settings);
	const statement = chain.at(-1)?.statements?.findIndex((each) => each.line === line) ?? -1;
	const run = async (changed, _variant, _context, more) => {
		const observed = await observe(changed, context, {
			...options,
			...more
		});
		return narrowed(observed.run, observed.steps[chain.length - 1], statement);
	};
	return findCauses(request, {}, await run(request, {}, context), await run(request, {}, context), context, { run });
}
function narrowed(run, step, statement) {
	if (!step) return run;
	const stdout = new require_flow.Capture();
	for (const piece of step.pieces.filter((each) => statement < 0 || each.statement === statement)) stdout.write(Buffer.from(piece.exitCode === 0 ? piece.stdout : piece.stdout + piece.stderr));
	return {
		...run,
		status: step.status,
		exitCode: step.exitCode,
		stdout: stdout.finish(),
		steps: run.steps.slice(-1)
	};
}
// src/doctest/verdicts.ts
function isFailure({ result, example }) {
	return result.status === "failed" && !example.replayed;
}
function firstVerdicts(chain, first) {
	return chain.map((example, index) => {
		const { page, line, language } = example;
		return {
			example,
			corrections: [],
			result: {
				file: page.name,
				line,
				language,
				...outcome(example, index, first)
			}
		};
	});
}
function outcome(example, index, first) {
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
	const { findings, wallMs = 0 } = first?.examples[index] ?? {};
	if (!findings) return {
		status: "not-run",
		wallMs,
		mismatches: [],
		note: first?.stopped
	};
	const mismatches = findings.map(({ mismatch }) => mismatch);
	return {
		status: findings.length > 0 ? "failed" : "passed",
		wallMs,
		mismatches
	};
}
async function secondVerdicts(chain, first, context, searches) {
	const checked = firstVerdicts(chain, first);
	const second = await attempt(chain, context);
	for (const [index, entry] of checked.entries()) {
		const { result, corrections } = entry;
		const [before, after] = [first.examples[index]?.findings, second.examples[index]?.findings];
		if (!isFailure(entry) || !before || !after) continue;
		const byLine = new Map(after.map((finding) => [finding.mismatch.line, finding]));
		const repeated = before.filter((finding) => repeats(finding, byLine.get(finding.mismatch.line)));
		for (const { difference } of repeated) if (difference) corrections.push(difference.correction);
		if (repeated.length === before.length && after.length === before.length) continue;
		const steady = new Set(repeated.map(({ mismatch }) => mismatch.line));
		const { line = 0 } = [...before, ...after].find(({ mismatch }) => !steady.has(mismatch.line))?.mismatch ?? {};
		const found = searches.left-- > 0 ? await explain(chain.slice(0, index + 1), line, context) : void 0;
		if (repeated.length === 0) result.status = "flaky";
		result.note = `${`${repeated.length === 0 ? "It" : `Line ${line}`} ${after.length === 0 ? "passed" : "gave another result"} when it was run again.`} ${found?.note ?? ""}`.trim();
		result.causes = found?.causes ?? [];
	}
	return checked;
}
function repeats(first, second) {
	if (first.mismatch.message !== second?.mismatch.message) return false;
	return second.difference === void 0 || (first.difference?.holdsFor(second.difference.printed) ?? true);
}
// src/doctest/rewrite.ts
function rewrite(bytes, corrections) {
	const source = bytes.toString("latin1");
	const ending = /\r\n?|\n/.exec(source)?.[0] ?? "\n";
	const lacksEnding = !/[\r\n]$/.test(source.slice(-1));
	const lines = (lacksEnding ? source + ending : source).match(/[^\r\n]*(?:\r\n?|\n)/g) ?? [];
	const original = (line) => lines[line - 1] ?? "";
	const [replaced, added] = [new Map(), new Map()];
	for (const { shown, lines: corrected } of corrections) {
		const above = shown.line - 1;
		const eol = /\r\n$|[\r\n]$/.exec(original(above).slice(-2))?.[0] ?? ending;
		trimLines(shown.lines).forEach((_, index) => replaced.set(shown.line + index, ""));
		const written = corrected.map(({ text, kept }) => kept === void 0 ? Buffer.from(withMargin(text, shown.margin) + eol).toString("latin1") : original(shown.line + kept));
		added.set(above, written.join(""));
		const markup = shown.fence?.markup ?? "";
		const longer = fenceRound(corrected, markup);
		for (const line of longer === markup ? [] : shown.fence?.lines ?? []) {
			const lengthen = (run) => run.length < longer.length ? longer : run;
			replaced.set(line, (replaced.get(line) ?? original(line)).replace(/`{3,}|~{3,}/, lengthen));
		}
	}
	const result = lines.map((line, index) => (replaced.get(index + 1) ?? line) + (added.get(index + 1) ?? "")).join("");
	return Buffer.from(lacksEnding ? result.slice(0, -ending.length) : result, "latin1");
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
// src/doctest/save.ts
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
// src/doctest/update.ts
function updatePages(checked) {
	const byPage = new Map(checked.map(({ example }) => [example.page, []]));
	for (const entry of checked) byPage.get(entry.example.page)?.push(entry);
	for (const [page, entries] of byPage) updatePage(page, entries);
}
function updatePage(page, entries) {
	const changes = entries.map(({ result, corrections }) => ({
		result,
		made: corrections.flatMap((correction) => correction() ?? [])
	})).filter(({ made }) => made.length > 0);
	if (changes.length === 0) return;
	const all = changes.flatMap(({ made }) => made);
	const refusal = savePage(page, rewrite(page.bytes, all));
	for (const { result, made } of changes) if (refusal) result.note = refusal;
	else if (made.length === result.mismatches.length && !result.causes) result.status = "updated";
	else result.note = `${result.note ?? ""} The outputs that repeat were updated.`.trim();
}
// src/doctest/check.ts
const NO_EXAMPLE = "No example was found. An example is a block followed by an `output` block, a transcript that shows output, or a block marked `run`.";
const SETUP_FAILED = "The project's setup failed, so no example could run. Correct `project.setup` in the settings.";
const CAUSE_SEARCHES = 10;
async function checkSuite(suite, options) {
	const started = performance.now();
	const checked = [];
	const failing = [];
	const progress = {
		done: 0,
		total: suite.chains.flatMap(ownExamples).length,
		failing: 0,
		again: false
	};
	let setupLog;
	let opening;
	const context = () => opening ??= options.context();
	options.onProgress?.(progress);
	await inPool(suite.chains, options.jobs, async (chain) => {
		const first = setupLog === void 0 && chain.every((example) => !isSkipped(example) && !example.fault) ? await attempt(chain, await context()) : void 0;
		setupLog ??= first?.run?.status === "setup-failed" ? first.run.setupLog ?? "" : void 0;
		const verdicts = firstVerdicts(chain, first);
		const failures = verdicts.filter(isFailure).length;
		if (first?.run && failures > 0) failing.push({
			chain,
			first
		});
		else for (const verdict of verdicts) checked.push(verdict);
		progress.done += ownExamples(chain).length;
		progress.failing += failures;
		options.onProgress?.(progress);
	});
	if (failing.length > 0) await (0, node_timers_promises.setTimeout)(1010 - Date.now() % 1e3);
	const searches = { left: CAUSE_SEARCHES };
	Object.assign(progress, {
		done: 0,
		total: failing.length,
		again: true
	});
	await inPool(failing, options.jobs, async ({ chain, first }) => {
		options.onProgress?.(progress);
		for (const verdict of await secondVerdicts(chain, first, await context(), searches)) checked.push(verdict);
		progress.done++;
	});
	if (options.update) updatePages(checked);
	const examples = checked.flatMap(({ example, result }) => example.replayed ? [] : result).sort(byPlace);
	const error = suite.isEmpty ? NO_EXAMPLE : setupLog === void 0 ? void 0 : SETUP_FAILED;
	const { files, otherBlocks, warnings } = suite;
	return {
		ok: error === void 0 && examples.every(({ status }) => OUTCOMES[status].holds && status !== "not-run"),
		error,
		setupLog,
		counts: countOutcomes(examples),
		files,
		otherBlocks,
		wallMs: Math.round(performance.now() - started),
		examples,
		warnings
	};
}
// src/doctest/shard.ts
function parseShard(text, name) {
	const [index = 0, count = 0] = /^(\d{1,6}) ?\/ ?(\d{1,6})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
	if (index >= 1 && index <= count) return {
		index,
		count
	};
	throw new require_core.NoticeError("bad-option", `\`${name}\` cannot be ${require_core.quoted(text)}. Give the part, counted from 1, and the number of parts, as in \`2/4\`.`);
}
function takeShard(items, shard) {
	return shard ? items.filter((_, position) => position % shard.count === shard.index - 1) : items;
}
// src/doctest/markers.ts
const OWN = [
	"run",
	"skip",
	"fails",
	"continue",
	"output",
	"stdin"
];
const DIRECTIVES = [
	"ELLIPSIS",
	"NORMALIZE_WHITESPACE",
	"IGNORE_EXCEPTION_DETAIL"
];
const MARKERS = new Map([
	...OWN.map((marker) => [marker, marker]),
	...DIRECTIVES.map((name) => [`+${name.toLowerCase()}`, name]),
	["repro", "run"],
	["ignore", "skip"],
	["no_run", "skip"],
	["should_panic", "fails"],
	["compile_fail", "fails"]
]);
function markersIn(words) {
	return words.flatMap((word) => MARKERS.get(word) ?? []);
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
// src/doctest/cells.ts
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
function readCells(text, languages, warn) {
	const blocks = require_flow.parseBlocks(text, { strict: true });
	const cells = blocks.map((block) => toCell(block, languages, warn));
	const pageMarkers = new Set();
	let next = 0;
	for (const { line, text: comment } of require_flow.parseComments(text, { strict: true })) {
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
// src/doctest/labels.ts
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
// src/doctest/named.ts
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
// src/doctest/shown.ts
function linesOf(text) {
	return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}
function fenceOf({ fence, line, endLine, closed }) {
	return fence ? {
		markup: fence,
		lines: closed ? [line, endLine] : [line]
	} : void 0;
}
function shownInBlock(block) {
	return {
		lines: linesOf(block.text),
		line: block.textLine,
		margin: block.indent,
		fence: fenceOf(block)
	};
}
function shownInTranscript(block, { statements, indent }) {
	const written = linesOf(block.text);
	const [margin, fence] = [block.indent + (indent && block.indent.endsWith(">") ? " " : "") + indent, fenceOf(block)];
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
			fence,
			valueMark
		};
	});
}
function toStatement(block, { code, line }) {
	const directives = [...code.matchAll(/#\s?\s?doctest:([^\n'"#]*)$/gim)].flatMap(([, options = ""]) => options.match(/\+\w+/g) ?? []).map((option) => option.slice(1).toUpperCase());
	return {
		code,
		line: block.textLine + line,
		directives
	};
}
// src/doctest/examples.ts
function findExamples(page, languages, warn) {
	const { cells, pageMarkers } = readCells(page.bytes.toString(), languages, warn);
	const hasSession = cells.some((cell) => isPythonSession(cell) && (showsOutput(cell) || cell.markers.has("run")));
	const [examples, named] = [[], []];
	const used = new Set();
	let namedInUse = 0;
	cells.forEach((cell, index) => {
		if (used.has(cell) || cell.markers.has("stdin")) return;
		if (cell.markers.has("output")) return warn(cell.block.line, "This output follows no code, so it is not checked.");
		if (cell.file && require_core.isWorkspacePath(cell.file) && !cell.transcript && !cell.markers.has("skip")) named.push({
			path: cell.file,
			text: cell.block.text
		});
		const cases = showsOutput(cell) ? [] : casesAfter(cells, index);
		if (!(cases.some(({ output }) => output) || showsOutput(cell) || hasSession && isPythonSession(cell) || isMarkedToRun(cell, pageMarkers))) return;
		const [near, count] = [namedInUse, named.length];
		const extensions = languages.find(({ name }) => name === cell.language)?.extensions ?? [];
		const files = () => filesFor(named.slice(0, count), near, cell.block.text, extensions);
		namedInUse = count;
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
			examples.push({
				...toExample(cell, {
					input,
					output
				}, languages),
				page,
				line,
				markers,
				files
			});
		}
	});
	const given = new Set(named.slice(0, namedInUse).map(({ path }) => path));
	return {
		examples,
		others: cells.filter((cell) => !used.has(cell) && !given.has(cell.file ?? "")).length
	};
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
function toExample(cell, { input, output }, languages) {
	const { block, transcript, markers } = cell;
	const promisesOutput = showsOutput(cell) || isPythonSession(cell) && !markers.has("run") && !markers.has("fails");
	const inline = transcript && promisesOutput ? shownInTranscript(block, transcript) : [];
	return {
		language: cell.language ?? cell.tag,
		code: block.text,
		statements: transcript?.statements.map((statement) => toStatement(block, statement)),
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
// src/doctest/pages.ts
const MARKDOWN = /\.(?:md|mdx|markdown)$/i;
const PAGE_BYTES = 8388608;
function findPages({ paths, folder, confined }, warnings) {
	const here = (0, node_fs.realpathSync)(folder);
	const root = confined ? here : require_core.checkoutRoot(here) ?? here;
	const found = paths.length > 0 ? paths.flatMap((path) => expand(path, here)) : tracked(here);
	const pages = new Map();
	for (const { path, under } of found) {
		const file = (0, node_path.relative)(here, path);
		const realPath = (0, node_fs.existsSync)(path) ? (0, node_fs.realpathSync)(path) : void 0;
		const bounds = confined ? [root] : under === void 0 ? ["/"] : [root, (0, node_fs.realpathSync)(under)];
		if (realPath && bounds.some((bound) => liesIn(bound, realPath)) && (0, node_fs.statSync)(realPath).isFile()) {
			const name = liesIn(root, realPath) ? (0, node_path.relative)(here, realPath) : path;
			if (!pages.has(realPath)) pages.set(realPath, {
				name,
				realPath,
				bytes: readPage(realPath, file)
			});
		} else if (under === void 0) {
			const place = confined ? " inside the checkout" : "";
			throw new require_core.NoticeError("bad-input", `${require_core.quoted(file)} is not a regular file${place}. Name a Markdown file.`);
		} else if (file.includes("�") || (0, node_fs.lstatSync)(path, { throwIfNoEntry: false })) {
			const why = file.includes("�") ? "its name is not UTF-8" : "it leads to no regular file inside this tree";
			warnings.push({
				file,
				line: 1,
				message: `It was not read, since ${why}.`
			});
		}
	}
	return [...pages.values()].sort((a, b) => a.name < b.name ? -1 : 1);
}
function liesIn(root, realPath) {
	const names = (0, node_path.relative)(root, realPath).split(node_path.sep);
	return names[0] !== ".." && !names.includes(".git");
}
function tracked(folder) {
	const { names, error } = gitFiles(folder, []);
	if (error === void 0) return markdownAmong(names, folder);
	throw new require_core.NoticeError("bad-input", `With no path, \`test\` takes the Markdown files that git tracks, and git says: ${require_core.quoted(error)}. Name the files or a folder, as in \`echo-sandbox test .\`.`);
}
function expand(text, folder) {
	const path = (0, node_path.resolve)(folder, text);
	const untracked = [
		"--cached",
		"--others",
		"--exclude-standard"
	];
	if ((0, node_fs.existsSync)(path)) {
		if (!(0, node_fs.statSync)(path).isDirectory()) return [{ path }];
		const listed = markdownAmong(gitFiles(path, untracked).names, path);
		return listed.length > 0 ? listed : markdownAmong(walk(path), path);
	}
	const matched = /[*?]/.test(text) ? gitFiles(folder, untracked, text).names : [];
	if (matched.length > 0) return markdownAmong(matched, folder);
	throw new require_core.NoticeError("bad-input", `There is no file or folder ${require_core.quoted(text)}. Check the path.`);
}
function markdownAmong(names, under) {
	return names.filter((name) => MARKDOWN.test(name)).map((name) => ({
		path: (0, node_path.resolve)(under, name),
		under
	}));
}
function gitFiles(folder, options, pattern = "**") {
	const real = (0, node_fs.realpathSync)(folder);
	const cwd = require_core.checkoutRoot(real);
	if (!cwd) return {
		names: [],
		error: "not a git repository"
	};
	const beneath = (0, node_path.relative)(cwd, real).replace(/[*?[\\]/g, "\\$&");
	const glob = `:(glob)${(0, node_path.isAbsolute)(pattern) ? pattern : (0, node_path.join)(beneath, pattern)}`;
	const args = [
		...require_flow.SAFE_GIT_OPTIONS,
		"ls-files",
		"-z",
		...options,
		"--",
		glob
	];
	const { status, stdout, stderr, error } = (0, node_child_process.spawnSync)("git", args, {
		cwd,
		encoding: "utf8",
		maxBuffer: 1e400
	});
	if (status === 0) return { names: stdout.split("\0").map((name) => (0, node_path.relative)(real, (0, node_path.join)(cwd, name))) };
	return {
		names: [],
		error: error?.message ?? stderr.split("\n")[0] ?? ""
	};
}
function walk(folder) {
	return (0, node_fs.readdirSync)(folder, { withFileTypes: true }).flatMap((entry) => {
		if (!entry.isDirectory()) return (0, node_path.join)(folder, entry.name);
		return entry.name.startsWith(".") || entry.name === "node_modules" ? [] : walk((0, node_path.join)(folder, entry.name));
	});
}
function readPage(realPath, name) {
	if ((0, node_fs.statSync)(realPath).size > PAGE_BYTES) throw new require_core.NoticeError("too-large", `${require_core.quoted(name)} is over 8 MiB. Split it, or name the other files.`);
	try {
		return (0, node_fs.readFileSync)(realPath);
	} catch (cause) {
		throw new require_core.NoticeError("bad-input", `${require_core.quoted(name)} cannot be read: ${require_core.quoted(require_core.messageOf(cause))}.`, { cause });
	}
}
// src/doctest/suite.ts
function readSuite(search, settings, shard) {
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
	const pages = findPages(search, warnings).map(read);
	const chains = pages.flatMap(({ examples }) => toChains(examples));
	return {
		chains: takeShard(chains, shard),
		isEmpty: chains.length === 0,
		files: pages.length,
		otherBlocks: pages.reduce((sum, { others }) => sum + others, 0),
		warnings
	};
}
// src/render/doctest.ts
const TONES = {
	failed: "bad",
	flaky: "warning",
	"not-run": "warning",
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
	return [...error ? [require_flow.paragraph(require_flow.prose(error))] : [], ...setupLog ? [require_flow.listing(require_flow.excerpt(setupLog, LISTING))] : []];
}
function exampleBlocks(example) {
	const { file, status, mismatches } = example;
	const heading = (at, message) => {
		const place = require_flow.line`${require_flow.strong(OUTCOMES[status].words, TONES[status])} ${require_flow.strong(`${file}:${at}`)}`;
		return require_flow.paragraph(require_flow.joined([place, status !== "updated" && require_flow.prose(message)], ": "));
	};
	if (status === "not-run") return example.note ? [heading(example.line, example.note)] : [];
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
		...code ? [require_flow.listing(indented(require_flow.excerpt(code, CODE)))] : [],
		...diff ? [require_flow.listing(require_flow.excerpt(diff, LISTING), "diff")] : [],
		...log ? [require_flow.listing(indented(require_flow.excerpt(log.trimEnd(), LOG)))] : []
	];
}
function indented(text) {
	return text.replace(/^(?=.)/gm, "    ");
}
function totals({ ok, counts, files, otherBlocks, wallMs }) {
	const outcomes = Object.keys(OUTCOMES).filter((outcome) => counts[outcome] > 0).map((outcome) => require_flow.strong(`${counts[outcome]} ${OUTCOMES[outcome].words}`, TONES[outcome]));
	const examples = outcomes.length > 0 ? require_flow.joined(outcomes, ", ") : "0 examples";
	return require_flow.line`${ok ? "✅" : "❌"} ${require_flow.joined([
		examples,
		found(files, otherBlocks),
		require_flow.duration(wallMs)
	], " · ")}`;
}
// src/render/doctest-junit.ts
function renderJunit(report) {
	const byFile = new Map(report.examples.map(({ file }) => [file, []]));
	for (const example of report.examples) byFile.get(example.file)?.push(example);
	const suites = [...byFile].map(([name, own]) => element("testsuite", {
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
function tally(examples) {
	return {
		tests: examples.length,
		failures: examples.filter(({ status }) => !OUTCOMES[status].holds).length,
		errors: 0,
		skipped: examples.filter(isLeftOut).length,
		time: examples.reduce((sum, { wallMs }) => sum + wallMs, 0) / 1e3
	};
}
function isLeftOut({ status }) {
	return status === "skipped" || status === "not-run";
}
function testCase(example) {
	const { file, line, status, wallMs, mismatches, note } = example;
	const message = mismatches[0]?.message ?? note ?? OUTCOMES[status].words;
	const failure = OUTCOMES[status].holds ? [] : [element("failure", {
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
	return require_flow.revealed(value).replace(/[<>&"\ufffe\uffff]/g, (character) => ENTITIES[character] ?? "�");
}
Object.defineProperty(exports, "MARKDOWN", {
	enumerable: true,
	get: function() {
		return MARKDOWN;
	}
});
Object.defineProperty(exports, "OUTCOMES", {
	enumerable: true,
	get: function() {
		return OUTCOMES;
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
Object.defineProperty(exports, "parseShard", {
	enumerable: true,
	get: function() {
		return parseShard;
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
