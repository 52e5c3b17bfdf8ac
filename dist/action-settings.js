"use strict";
let node_path = require("node:path");
const require_core = require("./core.js");
const require_flow = require("./flow.js");
let node_fs = require("node:fs");
const require_action = require("./action.js");
// src/github/contents.ts
const fileSchema = require_flow.object({
	content: require_flow.string(),
	encoding: require_flow.literal("base64").optional()
});
async function readDefaultBranchFile(github, path) {
	const entry = await github.find("GET /repos/{owner}/{repo}/contents/{path}", { path }, require_flow.unknown());
	if (entry === void 0) return void 0;
	const file = fileSchema.safeParse(entry).data;
	if (!file) throw new require_core.NoticeError("bad-settings", `${require_core.quoted(path)} is not a file of under 1 MiB. Check the path.`);
	return require_flow.decodeText(Buffer.from(file.content, "base64"), path);
}
// src/action/checkout.ts
function checkoutPath(workspace, path) {
	const root = (0, node_fs.realpathSync)(workspace);
	const named = (0, node_path.resolve)(root, path);
	const liesInside = (place) => !(0, node_path.relative)(root, place).split(node_path.sep).some((name) => ["..", ".git"].includes(name));
	if (!(0, node_fs.existsSync)(named) || !liesInside(named)) return named;
	if (liesInside((0, node_fs.realpathSync)(named)) && (0, node_fs.statSync)(named).isFile()) return named;
	throw new require_core.NoticeError("bad-input", `${require_core.quoted(path)} is a folder, or a link that leaves the work tree. Name a regular file.`);
}
// src/action/fork.ts
const endSchema = require_flow.object({ repo: require_flow.object({ full_name: require_flow.string() }).nullish() });
const endsSchema = require_flow.object({
	head: endSchema,
	base: endSchema
});
function isFromFork({ event }) {
	const ends = endsSchema.safeParse(event.payload.pull_request).data;
	return ends !== void 0 && ends.head.repo?.full_name !== ends.base.repo?.full_name;
}
function asForks(settings) {
	const { project } = settings;
	const closed = project?.network.filter(isAddress) ?? [];
	for (const entry of closed) require_action.warn(`A fork's settings cannot open the address ${entry}, so it stays closed for setup.`);
	return {
		...settings,
		untrusted: true,
		project: project && {
			...project,
			network: project.network.filter((entry) => !closed.includes(entry))
		}
	};
}
function isAddress(entry) {
	return /^(?:[\d.]+|\[.*\]|(?:.*\.)?localhost)$/.test(require_flow.parseRule(entry)?.host ?? "");
}
// src/action/settings.ts
async function defaultBranchSettings(job) {
	const path = namedPath(job) ?? ".github/echo-sandbox.yml";
	const text = await readDefaultBranchFile(job.github, path);
	if (text !== void 0) return overridden(job, (await Promise.resolve().then(() => require("./settings-parse.js"))).parseSettings(text, path));
	if (path === ".github/echo-sandbox.yml") return overridden(job, require_core.DEFAULT_SETTINGS);
	throw new require_core.NoticeError("bad-settings", `The default branch has no ${require_core.quoted(path)}. Add it, or correct \`config\`.`);
}
async function projectSettings(job) {
	const { project, ...rest } = await defaultBranchSettings(job);
	if (project) return {
		...rest,
		project
	};
	throw new require_core.NoticeError("no-project", `Triage runs reports against this repository, and \`${require_core.SETTINGS_PATH}\` has no \`project\`. \`echo-sandbox init\` writes one that fits.`);
}
async function checkoutSettings(job) {
	checkoutPath(job.workspace, namedPath(job) ?? ".github/echo-sandbox.yml");
	const settings = await overridden(job, await require_core.loadSettings(namedPath(job), job.workspace));
	return isFromFork(job) ? asForks(settings) : settings;
}
function namedPath({ inputs }) {
	const path = node_path.posix.normalize(inputs.config ?? ".github/echo-sandbox.yml");
	return path === ".github/echo-sandbox.yml" ? void 0 : path;
}
async function overridden({ inputs: { overrides } }, settings) {
	if (!Object.values(overrides).some(Boolean)) return settings;
	return (await Promise.resolve().then(() => require("./settings-parse.js"))).overrideSettings(settings, overrides);
}
Object.defineProperty(exports, "checkoutPath", {
	enumerable: true,
	get: function() {
		return checkoutPath;
	}
});
Object.defineProperty(exports, "checkoutSettings", {
	enumerable: true,
	get: function() {
		return checkoutSettings;
	}
});
Object.defineProperty(exports, "defaultBranchSettings", {
	enumerable: true,
	get: function() {
		return defaultBranchSettings;
	}
});
Object.defineProperty(exports, "projectSettings", {
	enumerable: true,
	get: function() {
		return projectSettings;
	}
});
