"use strict";
const require_dist$1 = require("./lib-yaml.js");
const require_core = require("./core.js");
const require_flow = require("./flow.js");
// src/settings/schema.ts
var import_dist = require_dist$1.default;
const amount = require_flow.union([require_flow.string(), require_flow.number()], "must be a number, with a unit where it has one").transform(String);
const limitFields = Object.fromEntries(require_core.LIMITS.map(({ name, meaning }) => [name, amount.optional().describe(meaning)]));
const host = require_flow.string().toLowerCase().regex(/^((\*\.)?[\w-]+(\.[\w-]+)*\.?|\[[0-9a-fA-F:.]+\])(:\d{1,5})?$/, "must be `host`, `host:port` or `*.host`, with no scheme or path");
const variable = require_flow.string().regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable");
const word = amount.pipe(require_flow.string().regex(/^[^\0]*$/, "must not hold a NUL character"));
const command = require_flow.array(word, "must be a list of words, such as `[tclsh, main.tcl]`").min(1);
const languageSchema = require_flow.strictObject({
	prelude: require_flow.string().optional().describe("code that runs before every snippet, such as the usual imports"),
	file: require_flow.string().refine(require_core.isWorkspacePath, "must be a relative path").optional().describe("the file that a block is written to"),
	compile: command.optional().describe("the command that builds it"),
	run: command.optional().describe("the command that runs it")
});
const projectSchema = require_flow.strictObject({
	path: require_flow.string().transform((path) => path.replace(/^(\.\/)+|\/$/g, "") || ".").refine((path) => path === "." || require_core.isWorkspacePath(path), "must be a folder inside the repository").optional().describe("the project's folder in the repository"),
	setup: require_flow.string().optional().describe("`auto`, or the bash command that installs and builds it"),
	network: require_flow.array(host).optional().describe("hosts for setup alone, or `npm`, `pip`, `go`, `cargo` or `maven` for that tool's registry"),
	limits: require_flow.strictObject(limitFields).optional().describe("limits for setup"),
	"bisect-budget": amount.optional().describe("how long one bisection may take")
});
const credentialSchema = require_flow.strictObject({
	url: require_flow.url({
		protocol: /^https?$/,
		error: "must be an http or https URL"
	}).refine((url) => !/^[^/]*\/\/[^/]*@|[?#]/.test(url), "must hold no password, query or fragment").describe("the base URL of the API"),
	secret: variable.describe("the variable, on our step, that holds the key"),
	"url-env": variable.describe("the program's variable for the base URL"),
	"key-env": variable.describe("the program's variable for the placeholder key"),
	"max-requests": require_flow.int().positive().optional().describe("requests for one run"),
	"max-usd": require_flow.number().positive().optional().describe("dollars for one run, by the cost that the API reports")
});
const fileSchema = require_flow.strictObject({
	allow: require_flow.union([require_flow.string(), require_flow.array(amount)], "must be `write`, `triage`, `anyone` or a list of logins").optional().describe("who may run code: `write`, `triage`, `anyone` or a list of logins"),
	"outsiders-per-hour": require_flow.int().nonnegative().optional().describe("commands for each person without write access, across the repository"),
	limits: require_flow.strictObject(limitFields).nullish().describe("what a run gets unless its command says otherwise"),
	ceilings: require_flow.strictObject({
		...limitFields,
		variants: require_flow.int().positive().optional().describe("runs for one command")
	}).nullish().describe("the most that a comment or a receipt may ask for"),
	languages: require_flow.record(require_flow.string(), languageSchema).nullish().describe("merged into the built-in languages"),
	project: projectSchema.nullish().describe("present: snippets run against this repository"),
	test: require_flow.strictObject({ include: require_flow.array(require_flow.string()).optional().describe("patterns of reStructuredText and Python files that `test` checks besides Markdown") }).nullish().describe("doc tests"),
	network: require_flow.array(host).nullish().describe("what `--net` opens: `host`, `host:port` or `*.host`"),
	credentials: require_flow.record(require_flow.string(), credentialSchema).nullish().describe("what `--use` can name")
});
// src/settings/parse.ts
const BISECT_BUDGET = "60m";
function readSettings(path, origin) {
	let text;
	try {
		text = require_flow.readTextFile(path, origin);
	} catch (cause) {
		throw new require_core.NoticeError("bad-settings", `The settings cannot be read. ${require_core.messageOf(cause)}`, { cause });
	}
	return parseSettings(text, origin);
}
function parseSettings(text, origin) {
	try {
		const parsed = fileSchema.safeParse((0, import_dist.parse)(text, { logLevel: "error" }) ?? {});
		if (!parsed.success) throw new Error(describe(parsed.error.issues));
		return withDefaults(parsed.data);
	} catch (cause) {
		const detail = require_core.messageOf(cause).split("\n")[0]?.replace(/[.:]$/, "");
		throw new require_core.NoticeError("bad-settings", `The settings in ${require_core.quoted(origin)} are wrong: ${detail}. Correct that file.`, { cause });
	}
}
function overrideSettings(settings, inputs) {
	const limits = {
		...settings.limits,
		...require_core.parseLimits(inputs, "")
	};
	require_core.checkCeilings(limits, settings.ceilings);
	const logins = inputs.allow?.split(/[\s,[\]"']+/).filter(Boolean) ?? [];
	const allow = logins.length === 0 ? settings.allow : allowLevel(logins.join(" ")) ?? logins.map(login);
	return {
		...settings,
		limits,
		allow
	};
}
function describe(issues) {
	const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
	if (issue?.code !== "unrecognized_keys") return `${issue?.path.length ? require_core.quoted(issue.path.join(".")) : "the file"}: ${issue?.message}`;
	const [key = ""] = issue.keys;
	const guess = require_core.nearest(key, keysAt(fileSchema, issue.path)) ?? "";
	const dotted = (name) => require_core.quoted([...issue.path, name].join("."));
	return `there is no setting ${dotted(key)}; the nearest is ${dotted(guess)}`;
}
function keysAt(schema, path) {
	if (schema instanceof require_flow.ZodOptional || schema instanceof require_flow.ZodNullable) return keysAt(schema.unwrap(), path);
	if (schema instanceof require_flow.ZodRecord) return keysAt(schema.valueType, path.slice(1));
	if (!(schema instanceof require_flow.ZodObject)) return [];
	return path.length === 0 ? Object.keys(schema.shape) : keysAt(schema.shape[String(path[0])], path.slice(1));
}
function withDefaults(file) {
	const ceilings = {
		...require_core.DEFAULT_CEILINGS,
		...require_core.parseLimits(file.ceilings ?? {}, "ceilings.")
	};
	const limits = {
		...require_core.combineLimits(require_core.DEFAULT_LIMITS, ceilings, Math.min),
		...require_core.parseLimits(file.limits ?? {}, "limits.")
	};
	require_core.checkCeilings(limits, ceilings);
	return {
		allow: parseAllow(file.allow),
		outsidersPerHour: file["outsiders-per-hour"] ?? require_core.DEFAULT_SETTINGS.outsidersPerHour,
		limits,
		ceilings,
		maxVariants: file.ceilings?.variants ?? require_core.DEFAULT_SETTINGS.maxVariants,
		languages: Object.fromEntries(Object.entries(file.languages ?? {}).map(([name, row]) => [name.toLowerCase(), row])),
		project: file.project === void 0 ? void 0 : parseProject(file.project ?? {}, ceilings),
		testInclude: file.test?.include ?? [],
		network: file.network ?? [],
		credentials: Object.fromEntries(Object.entries(file.credentials ?? {}).map(([name, row]) => [name, parseCredential(row)]))
	};
}
function allowLevel(text) {
	return [
		"write",
		"triage",
		"anyone"
	].find((level) => level === text.toLowerCase());
}
function login(text) {
	return text.replace(/^@/, "").toLowerCase();
}
function parseAllow(allow) {
	if (allow === void 0) return require_core.DEFAULT_SETTINGS.allow;
	const parsed = Array.isArray(allow) ? allow.map(login) : allowLevel(allow);
	if (parsed) return parsed;
	throw new Error("`allow` must be `write`, `triage`, `anyone` or a list of logins in square brackets");
}
function parseProject(project, ceilings) {
	const bisectBudgetMs = require_core.DURATION.parse(project["bisect-budget"] ?? BISECT_BUDGET);
	if (!bisectBudgetMs) throw new Error(`\`project.bisect-budget\` must be ${require_core.DURATION.expected}`);
	return {
		path: project.path ?? ".",
		setup: project.setup?.trim().toLowerCase() === "auto" ? "auto" : project.setup,
		network: project.network ?? [],
		limits: {
			...require_core.setupLimits(ceilings),
			...require_core.parseLimits(project.limits ?? {}, "project.limits.")
		},
		bisectBudgetMs
	};
}
function parseCredential(row) {
	return {
		url: row.url,
		secret: row.secret,
		urlEnv: row["url-env"],
		keyEnv: row["key-env"],
		maxRequests: row["max-requests"],
		maxUsd: row["max-usd"]
	};
}
exports.overrideSettings = overrideSettings;
exports.parseSettings = parseSettings;
exports.readSettings = readSettings;
