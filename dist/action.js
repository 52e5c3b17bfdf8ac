"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
let os = require("os");
let crypto = require("crypto");
let fs = require("fs");
const require_undici$1 = require("./lib-undici.js");
const require_flow = require("./flow.js");
let events = require("events");
let child_process = require("child_process");
let path = require("path");
require("timers");
let node_fs = require("node:fs");
const require_comments = require("./github-comments.js");
const require_identity = require("./github-identity.js");
let node_path = require("node:path");
let node_os = require("node:os");
os = require_rolldown_runtime.__toESM(os, 1);
crypto = require_rolldown_runtime.__toESM(crypto, 1);
fs = require_rolldown_runtime.__toESM(fs, 1);
events = require_rolldown_runtime.__toESM(events, 1);
child_process = require_rolldown_runtime.__toESM(child_process, 1);
path = require_rolldown_runtime.__toESM(path, 1);
// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
	if (input === null || input === void 0) return "";
	else if (typeof input === "string" || input instanceof String) return input;
	return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
	if (!Object.keys(annotationProperties).length) return {};
	return {
		title: annotationProperties.title,
		file: annotationProperties.file,
		line: annotationProperties.startLine,
		endLine: annotationProperties.endLine,
		col: annotationProperties.startColumn,
		endColumn: annotationProperties.endColumn
	};
}
// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
	const cmd = new Command(command, properties, message);
	process.stdout.write(cmd.toString() + os.EOL);
}
const CMD_STRING = "::";
var Command = class {
	constructor(command, properties, message) {
		if (!command) command = "missing.command";
		this.command = command;
		this.properties = properties;
		this.message = message;
	}
	toString() {
		let cmdStr = CMD_STRING + this.command;
		if (this.properties && Object.keys(this.properties).length > 0) {
			cmdStr += " ";
			let first = true;
			for (const key in this.properties) if (this.properties.hasOwnProperty(key)) {
				const val = this.properties[key];
				if (val) {
					if (first) first = false;
					else cmdStr += ",";
					cmdStr += `${key}=${escapeProperty(val)}`;
				}
			}
		}
		cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
		return cmdStr;
	}
};
function escapeData(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
// node_modules/@actions/core/lib/file-command.js
function issueFileCommand(command, message) {
	const filePath = process.env[`GITHUB_${command}`];
	if (!filePath) throw new Error(`Unable to find environment variable for file command ${command}`);
	if (!fs.existsSync(filePath)) throw new Error(`Missing file at path: ${filePath}`);
	fs.appendFileSync(filePath, `${toCommandValue(message)}${os.EOL}`, { encoding: "utf8" });
}
function prepareKeyValueMessage(key, value) {
	const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
	const convertedValue = toCommandValue(value);
	if (key.includes(delimiter)) throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
	if (convertedValue.includes(delimiter)) throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
	return `${key}<<${delimiter}${os.EOL}${convertedValue}${os.EOL}${delimiter}`;
}
require_undici$1.require_tunnel();
require_undici$1.require_undici();
var HttpCodes;
(function(HttpCodes) {
	HttpCodes[HttpCodes["OK"] = 200] = "OK";
	HttpCodes[HttpCodes["MultipleChoices"] = 300] = "MultipleChoices";
	HttpCodes[HttpCodes["MovedPermanently"] = 301] = "MovedPermanently";
	HttpCodes[HttpCodes["ResourceMoved"] = 302] = "ResourceMoved";
	HttpCodes[HttpCodes["SeeOther"] = 303] = "SeeOther";
	HttpCodes[HttpCodes["NotModified"] = 304] = "NotModified";
	HttpCodes[HttpCodes["UseProxy"] = 305] = "UseProxy";
	HttpCodes[HttpCodes["SwitchProxy"] = 306] = "SwitchProxy";
	HttpCodes[HttpCodes["TemporaryRedirect"] = 307] = "TemporaryRedirect";
	HttpCodes[HttpCodes["PermanentRedirect"] = 308] = "PermanentRedirect";
	HttpCodes[HttpCodes["BadRequest"] = 400] = "BadRequest";
	HttpCodes[HttpCodes["Unauthorized"] = 401] = "Unauthorized";
	HttpCodes[HttpCodes["PaymentRequired"] = 402] = "PaymentRequired";
	HttpCodes[HttpCodes["Forbidden"] = 403] = "Forbidden";
	HttpCodes[HttpCodes["NotFound"] = 404] = "NotFound";
	HttpCodes[HttpCodes["MethodNotAllowed"] = 405] = "MethodNotAllowed";
	HttpCodes[HttpCodes["NotAcceptable"] = 406] = "NotAcceptable";
	HttpCodes[HttpCodes["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
	HttpCodes[HttpCodes["RequestTimeout"] = 408] = "RequestTimeout";
	HttpCodes[HttpCodes["Conflict"] = 409] = "Conflict";
	HttpCodes[HttpCodes["Gone"] = 410] = "Gone";
	HttpCodes[HttpCodes["TooManyRequests"] = 429] = "TooManyRequests";
	HttpCodes[HttpCodes["InternalServerError"] = 500] = "InternalServerError";
	HttpCodes[HttpCodes["NotImplemented"] = 501] = "NotImplemented";
	HttpCodes[HttpCodes["BadGateway"] = 502] = "BadGateway";
	HttpCodes[HttpCodes["ServiceUnavailable"] = 503] = "ServiceUnavailable";
	HttpCodes[HttpCodes["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers) {
	Headers["Accept"] = "accept";
	Headers["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes) {
	MediaTypes["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
HttpCodes.MovedPermanently, HttpCodes.ResourceMoved, HttpCodes.SeeOther, HttpCodes.TemporaryRedirect, HttpCodes.PermanentRedirect;
HttpCodes.BadGateway, HttpCodes.ServiceUnavailable, HttpCodes.GatewayTimeout;
// node_modules/@actions/core/lib/summary.js
var __awaiter$6 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { access, appendFile, writeFile } = fs.promises;
const SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
	constructor() {
		this._buffer = "";
	}
	filePath() {
		return __awaiter$6(this, void 0, void 0, function* () {
			if (this._filePath) return this._filePath;
			const pathFromEnv = process.env[SUMMARY_ENV_VAR];
			if (!pathFromEnv) throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
			try {
				yield access(pathFromEnv, fs.constants.R_OK | fs.constants.W_OK);
			} catch (_a) {
				throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
			}
			this._filePath = pathFromEnv;
			return this._filePath;
		});
	}
	wrap(tag, content, attrs = {}) {
		const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
		if (!content) return `<${tag}${htmlAttrs}>`;
		return `<${tag}${htmlAttrs}>${content}</${tag}>`;
	}
	write(options) {
		return __awaiter$6(this, void 0, void 0, function* () {
			const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
			const filePath = yield this.filePath();
			yield (overwrite ? writeFile : appendFile)(filePath, this._buffer, { encoding: "utf8" });
			return this.emptyBuffer();
		});
	}
	clear() {
		return __awaiter$6(this, void 0, void 0, function* () {
			return this.emptyBuffer().write({ overwrite: true });
		});
	}
	stringify() {
		return this._buffer;
	}
	isEmptyBuffer() {
		return this._buffer.length === 0;
	}
	emptyBuffer() {
		this._buffer = "";
		return this;
	}
	addRaw(text, addEOL = false) {
		this._buffer += text;
		return addEOL ? this.addEOL() : this;
	}
	addEOL() {
		return this.addRaw(os.EOL);
	}
	addCodeBlock(code, lang) {
		const attrs = Object.assign({}, lang && { lang });
		const element = this.wrap("pre", this.wrap("code", code), attrs);
		return this.addRaw(element).addEOL();
	}
	addList(items, ordered = false) {
		const tag = ordered ? "ol" : "ul";
		const listItems = items.map((item) => this.wrap("li", item)).join("");
		const element = this.wrap(tag, listItems);
		return this.addRaw(element).addEOL();
	}
	addTable(rows) {
		const tableBody = rows.map((row) => {
			const cells = row.map((cell) => {
				if (typeof cell === "string") return this.wrap("td", cell);
				const { header, data, colspan, rowspan } = cell;
				const tag = header ? "th" : "td";
				const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
				return this.wrap(tag, data, attrs);
			}).join("");
			return this.wrap("tr", cells);
		}).join("");
		const element = this.wrap("table", tableBody);
		return this.addRaw(element).addEOL();
	}
	addDetails(label, content) {
		const element = this.wrap("details", this.wrap("summary", label) + content);
		return this.addRaw(element).addEOL();
	}
	addImage(src, alt, options) {
		const { width, height } = options || {};
		const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
		const element = this.wrap("img", null, Object.assign({
			src,
			alt
		}, attrs));
		return this.addRaw(element).addEOL();
	}
	addHeading(text, level) {
		const tag = `h${level}`;
		const allowedTag = [
			"h1",
			"h2",
			"h3",
			"h4",
			"h5",
			"h6"
		].includes(tag) ? tag : "h1";
		const element = this.wrap(allowedTag, text);
		return this.addRaw(element).addEOL();
	}
	addSeparator() {
		const element = this.wrap("hr", null);
		return this.addRaw(element).addEOL();
	}
	addBreak() {
		const element = this.wrap("br", null);
		return this.addRaw(element).addEOL();
	}
	addQuote(text, cite) {
		const attrs = Object.assign({}, cite && { cite });
		const element = this.wrap("blockquote", text, attrs);
		return this.addRaw(element).addEOL();
	}
	addLink(text, href) {
		const element = this.wrap("a", text, { href });
		return this.addRaw(element).addEOL();
	}
};
new Summary();
const { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs.promises;
process.platform;
fs.constants.O_RDONLY;
process.platform;
events.EventEmitter;
events.EventEmitter;
os.default.platform();
os.default.arch();
var ExitCode;
(function(ExitCode) {
	ExitCode[ExitCode["Success"] = 0] = "Success";
	ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
	const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
	if (options && options.required && !val) throw new Error(`Input required and not supplied: ${name}`);
	if (options && options.trimWhitespace === false) return val;
	return val.trim();
}
function setOutput(name, value) {
	if (process.env["GITHUB_OUTPUT"] || "") return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
	process.stdout.write(os.EOL);
	issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
	process.exitCode = ExitCode.Failure;
	error(message);
}
function error(message, properties = {}) {
	issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
	issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
	process.stdout.write(message + os.EOL);
}
// src/action/inputs.ts
function readInputs() {
	const text = (name) => getInput(name) || void 0;
	const reply = text("reply")?.toLowerCase() ?? "true";
	if (reply !== "true" && reply !== "false") throw new require_core.NoticeError("bad-input", `The input \`reply\` cannot be ${require_core.quoted(reply)}. Give \`true\` or \`false\`.`);
	const inputs = {
		mode: text("mode")?.toLowerCase() ?? "run",
		handoff: text("handoff"),
		reply: reply === "true",
		files: text("files"),
		config: text("config"),
		shard: text("shard"),
		sweep: text("sweep"),
		overrides: {
			allow: text("allow"),
			timeout: text("timeout"),
			memory: text("memory"),
			cpus: text("cpus")
		}
	};
	delete process.env.INPUT_HANDOFF;
	return inputs;
}
// src/action/job.ts
const repositorySchema = require_flow.object({
	id: require_flow.number().optional(),
	full_name: require_flow.string().optional(),
	default_branch: require_flow.string().optional(),
	language: require_flow.string().nullish()
});
function openJob() {
	const { env } = process;
	const payload = env.GITHUB_EVENT_PATH ? readPayload(env.GITHUB_EVENT_PATH) : {};
	const repository = repositorySchema.safeParse(payload.repository).data;
	const fullName = repository?.full_name ?? env.GITHUB_REPOSITORY ?? "";
	const serverUrl = env.GITHUB_SERVER_URL || "https://github.com";
	const url = `${serverUrl}/${fullName}`;
	const token = takeToken();
	const github = new require_comments.GitHub(env.GITHUB_API_URL || "https://api.github.com", token, {
		fullName,
		id: repository?.id
	});
	const [action, ref] = [env.ECHO_SANDBOX_ACTION_REPOSITORY, env.ECHO_SANDBOX_ACTION_REF];
	return {
		inputs: readInputs(),
		event: {
			name: env.GITHUB_EVENT_NAME ?? "",
			payload
		},
		github,
		remote: {
			url,
			token,
			defaultBranch: repository?.default_branch
		},
		language: repository?.language ?? void 0,
		links: {
			action: action && ref ? {
				repository: action,
				ref
			} : void 0,
			serverUrl,
			runUrl: env.GITHUB_RUN_ID && `${url}/actions/runs/${env.GITHUB_RUN_ID}`
		},
		workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
		identity: require_identity.identityOf(github, token, env.ECHO_SANDBOX_WORKFLOW_TOKEN === "true")
	};
}
function threadAt({ github, identity }, place) {
	return {
		repository: github.repository,
		issue: place.issue,
		isUs: identity(place)
	};
}
function summaryView({ links, github }) {
	return {
		...links,
		surface: "github",
		repository: github.repository.fullName
	};
}
function readPayload(path) {
	return require_flow.record(require_flow.string(), require_flow.unknown()).parse(JSON.parse((0, node_fs.readFileSync)(path, "utf8")));
}
function takeToken() {
	const token = getInput("token");
	delete process.env.INPUT_TOKEN;
	return token || void 0;
}
// src/action/step.ts
const SUMMARY_BYTES = 1048576;
function log(text) {
	info(require_core.logSafe(text));
}
function warn(text, where) {
	warning(require_core.logSafe(text), safely(where));
}
function annotate(text, where) {
	error(require_core.logSafe(text), safely(where));
}
function safely(where) {
	return where && {
		...where,
		file: where.file && require_core.logSafe(where.file),
		title: where.title && require_core.logSafe(where.title)
	};
}
function fail(text) {
	setFailed(require_core.logSafe(text));
}
function setOutputs(outputs) {
	for (const [name, value] of Object.entries(outputs)) if (value !== void 0) setOutput(name, value);
}
function addSummary(markdown) {
	const path = process.env.GITHUB_STEP_SUMMARY;
	if (!path) return;
	const text = `${markdown}\n\n`;
	if (((0, node_fs.statSync)(path, { throwIfNoEntry: false })?.size ?? 0) + Buffer.byteLength(text) <= SUMMARY_BYTES) (0, node_fs.appendFileSync)(path, text);
	else warn("The step summary is full, so a result was left out of it.");
}
function openResultsFolder() {
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(process.env.RUNNER_TEMP ?? (0, node_os.tmpdir)(), "echo-sandbox-"));
	setOutputs({ "results-path": folder });
	return folder;
}
// src/action/path.ts
function dropCheckoutFromPath(env) {
	const roots = env.GITHUB_WORKSPACE ? namesOf(env.GITHUB_WORKSPACE) : [];
	const isInCheckout = (folder) => !(0, node_path.isAbsolute)(folder) || namesOf(folder).some((name) => roots.some((root) => name.startsWith(root)));
	const folders = env.PATH?.split(node_path.delimiter) ?? [];
	const dropped = folders.filter(isInCheckout);
	if (dropped.length === 0) return;
	env.PATH = folders.filter((folder) => !dropped.includes(folder)).join(node_path.delimiter);
	const named = dropped.filter(Boolean).join(", ");
	if (named) log(`Left off PATH, since a pull request could put programs there: ${named}`);
}
function namesOf(folder) {
	return [(0, node_path.resolve)(folder), ...(0, node_fs.existsSync)(folder) ? [(0, node_fs.realpathSync)(folder)] : []].map((name) => name + node_path.sep);
}
// src/action/main.ts
const MODES = new Map([
	["run", () => Promise.resolve().then(() => require("./action-modes-run.js"))],
	["witness", () => Promise.resolve().then(() => require("./action-modes-witness.js"))],
	["report", () => Promise.resolve().then(() => require("./action-modes-report.js"))],
	["test", () => Promise.resolve().then(() => require("./action-modes-test.js"))],
	["triage", () => Promise.resolve().then(() => require("./action-modes-triage.js"))],
	["cache", () => Promise.resolve().then(() => require("./action-modes-cache.js"))],
	["recheck", () => Promise.resolve().then(() => require("./action-modes-recheck.js"))]
]);
async function main() {
	dropCheckoutFromPath(process.env);
	const job = openJob();
	const load = process.argv[2] === "after-upload" ? () => Promise.resolve().then(() => require("./action-modes-after-upload.js")) : MODES.get(job.inputs.mode);
	if (!load) {
		const modes = [...MODES.keys()].map(require_core.quoted).join(", ");
		throw new require_core.NoticeError("bad-input", `The input \`mode\` cannot be ${require_core.quoted(job.inputs.mode)}. Give one of ${modes}.`);
	}
	await (await load()).main(job);
}
main().catch(async (error) => {
	const notice = require_core.toNotice(error);
	fail(notice.message);
	addSummary((await Promise.resolve().then(() => require("./render-notice.js")).then((n) => n.notice_exports)).renderNoticeSummary(notice, {}));
});
exports.addSummary = addSummary;
exports.annotate = annotate;
exports.fail = fail;
exports.log = log;
exports.openResultsFolder = openResultsFolder;
exports.setOutput = setOutput;
exports.setOutputs = setOutputs;
exports.summaryView = summaryView;
exports.threadAt = threadAt;
exports.warn = warn;
