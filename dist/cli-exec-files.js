"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_cache = require("./sandbox-cache.js");
const require_flow = require("./flow.js");
// src/cli/exec/untracked.ts
const MOST_NAMED = 10;
async function untrackedIn(folder) {
	if (!(0, node_fs.statSync)(folder).isDirectory() || require_flow.gitPartOf(folder) || !require_core.checkoutRoot(folder)) return [];
	const files = new Set(await require_flow.gitIn(folder, process.env).paths([
		"ls-files",
		"-z",
		"--recurse-submodules"
	]));
	const folders = new Set();
	for (const file of files) for (let at = (0, node_path.dirname)(file); at !== "."; at = (0, node_path.dirname)(at)) folders.add(at);
	const search = (at) => (0, node_fs.readdirSync)((0, node_path.join)(folder, at), { withFileTypes: true }).flatMap((entry) => {
		const path = (0, node_path.join)(at, entry.name);
		if (entry.isDirectory() && folders.has(path)) return search(path);
		return !entry.isDirectory() && files.has(path) ? [] : [(0, node_path.join)(folder, path)];
	});
	return files.size > 0 ? search("") : [];
}
function listOf(paths) {
	return paths.slice(0, MOST_NAMED).map((path) => require_core.quoted((0, node_path.relative)(".", path))).join(", ") + (paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "");
}
// src/cli/exec/files.ts
const NOT_MOUNTABLE = /^\/($|(sandbox|proc|sys)($|\/)|(dev|etc|var)$|dev\/(?!shm\/))/;
async function filesFor(parsed, hasNetwork) {
	const isDry = parsed.flags.has("dry-run");
	const inputs = inputsOf(parsed.flags.get("in") ?? []);
	const mounts = mountsOf(parsed.flags.get("mount") ?? []);
	const [kept, out] = [require_core.lastValue(parsed, "keep"), require_core.lastValue(parsed, "out")];
	const leftOut = hasNetwork ? await guardUntracked(parsed, inputs, mounts) : [];
	const keptIn = kept === void 0 ? void 0 : keptFolder(kept, isDry);
	if (out !== void 0) checkOutsideGit(out);
	if (out !== void 0 && !isDry) usable("out", out, () => makeWritable(out));
	const startedAt = Date.now();
	return {
		mounts: [...mounts.flatMap(readOnlyGit), ...mounts],
		keptIn,
		async copyIn(workspace) {
			for (const { source, path } of inputs) await workspace.copyIn(source, path, void 0, leftOut);
			if (out !== void 0) await workspace.mark();
		},
		async copyOut(workspace, wasCut) {
			if (out === void 0) return;
			const options = {
				toFolder: (0, node_fs.realpathSync)(out),
				mostFiles: 1e400,
				wasCut,
				startedAt
			};
			const { skipped, setAsideIn } = await workspace.collect(options);
			for (const { path, reason } of skipped) require_flow.warn(`${require_core.quoted(path)} was not copied out: ${reason}.`);
			if (setAsideIn) require_flow.warn(`What was in the way is unchanged, and the run's versions are in \`${setAsideIn}\`.`);
		}
	};
}
async function guardUntracked(parsed, inputs, mounts) {
	const named = new Set([...inputs, ...mounts].map(({ source }) => source));
	const unnamedIn = async (places) => (await Promise.all(places.map(({ source }) => untrackedIn(source)))).flat().filter((path) => !named.has(path));
	const [leftOut, shown] = await Promise.all([unnamedIn(inputs), unnamedIn(mounts)]);
	if (shown.length > 0 && !parsed.flags.has("dry-run")) {
		const concern = `The command has a network, and \`--mount\` shows it what git does not track: ${listOf(shown)}.`;
		await require_core.consentFrom(parsed)(`${concern} \`--in\` would leave that out. Mount it anyway?`);
	}
	if (leftOut.length > 0) require_flow.warn(`The command has a network, so what git does not track is left out: ${listOf(leftOut)}. To bring one in, \`git add\` it or name it with \`--in\`.`);
	return leftOut;
}
function readOnlyGit({ source, target = source, writable }) {
	const stats = writable && (0, node_fs.lstatSync)(source).isDirectory() && (0, node_fs.lstatSync)(`${source}/.git`, { throwIfNoEntry: false });
	return stats && !stats.isSymbolicLink() ? [{
		source: `${source}/.git`,
		target: `${target}/.git`,
		asOwner: true
	}] : [];
}
function checkOutsideGit(out) {
	for (let folder = (0, node_path.resolve)(out); folder !== "/"; folder = (0, node_path.dirname)(folder)) {
		const real = require_core.orNothing(() => (0, node_fs.realpathSync)(folder)) ?? folder;
		if (require_flow.gitPartOf(real) || require_flow.isGitFolder(real)) {
			const fault = `\`--out\` ${require_core.quoted(out)} is in git's own folder, where a file could run as a hook`;
			throw new require_core.NoticeError("bad-option", `${fault}. Name another folder.`);
		}
	}
}
function inputsOf(typed) {
	const inputs = [...new Set(typed)].map((text) => ({
		source: usable("in", text, () => readable(text)),
		path: /(^|\/)\.\/?$/.test(text) ? "." : (0, node_path.basename)((0, node_path.resolve)(text))
	}));
	const clash = inputs.find(({ path }, at) => path !== "." && inputs.findIndex((other) => other.path === path) < at);
	if (!clash) return inputs;
	throw new require_core.NoticeError("bad-option", `Two \`--in\` paths are both named ${require_core.quoted(clash.path)}. Copy their folders in.`);
}
function mountsOf(typed) {
	const mounts = typed.map((text) => {
		const [, path = "", mode] = /^(.*?)(?::(rw|ro))?$/is.exec(text) ?? [];
		return {
			source: usable("mount", path, () => readable(path)),
			target: (0, node_path.resolve)(path),
			writable: mode?.toLowerCase() === "rw",
			asOwner: true
		};
	});
	for (const { source, target } of mounts) {
		const isBehindLink = source !== target && mounts.some((other) => target.startsWith(`${other.target}/`));
		if (NOT_MOUNTABLE.test(source) || NOT_MOUNTABLE.test(target) || isBehindLink) {
			const fault = isBehindLink ? "is a link within another mount" : "would cover a folder of the sandbox's own";
			throw new require_core.NoticeError("bad-option", `\`--mount\` ${require_core.quoted(target)} ${fault}. Mount another path, or use \`--in\`.`);
		}
	}
	return mounts;
}
function keptFolder(name, isDry) {
	if (!/^\w[\w.-]{0,63}$/.test(name)) throw new require_core.NoticeError("bad-option", `\`--keep\` cannot be ${require_core.quoted(name)}. Give a name of up to 64 letters, digits, dots and dashes, such as \`demo\`.`);
	const folder = (0, node_path.join)((0, node_fs.realpathSync)(require_cache.cacheFolder("kept")), name);
	if (!isDry) (0, node_fs.mkdirSync)(folder, {
		recursive: true,
		mode: 448
	});
	return folder;
}
function readable(path) {
	(0, node_fs.accessSync)(path, node_fs.constants.R_OK);
	return (0, node_fs.realpathSync)(path);
}
function makeWritable(folder) {
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	(0, node_fs.accessSync)(folder, node_fs.constants.W_OK);
}
function usable(flag, path, check) {
	try {
		return check();
	} catch (cause) {
		const reason = /^\w+: ([^,]+)/.exec(cause.message)?.[1] ?? "it is not usable";
		throw new require_core.NoticeError("bad-input", `\`--${flag}\` cannot use ${require_core.quoted(path)}: ${reason}. Check the path.`, { cause });
	}
}
exports.filesFor = filesFor;
