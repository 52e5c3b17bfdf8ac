"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_cache = require("./sandbox-cache.js");
const require_flow = require("./flow.js");
let node_crypto = require("node:crypto");
// src/cli/exec/repositories.ts
const MOST_REPOSITORIES = 1e3;
function guardRepositories(mounts) {
	const writable = mounts.filter(({ source, writable }) => writable && (0, node_fs.lstatSync)(source).isDirectory());
	const known = new Set();
	const readOnly = [];
	for (const { source, target = source } of writable) for (const { path, stats, identity } of gitEntriesIn(Buffer.from(source))) {
		known.add(identity);
		const inside = (0, node_path.join)(target, (0, node_path.relative)(source, path.toString()));
		if (!stats.isSymbolicLink()) readOnly.push({
			source: path.toString(),
			target: inside,
			asOwner: true
		});
		if (readOnly.length > MOST_REPOSITORIES) throw new require_core.NoticeError("too-large", `${`\`--mount :rw\` would hold over ${MOST_REPOSITORIES} git repositories`}, and each must be kept read-only. Mount a smaller folder.`);
	}
	return {
		mounts: readOnly,
		disableNew: () => writable.flatMap(({ source }) => [...disableIn(source, known)])
	};
}
function* disableIn(folder, known) {
	const ending = `.untrusted-${(0, node_crypto.randomBytes)(3).toString("hex")}`;
	for (const { path, stats, identity } of gitEntriesIn(Buffer.from(folder))) {
		if (known.has(identity)) continue;
		const marker = stats.isDirectory() ? require_core.pathIn(path, "HEAD") : path;
		const shown = require_core.quoted((0, node_path.relative)(".", marker.toString()));
		const fault = "The command made a git repository, whose hooks and settings git would run";
		try {
			addEnding(marker, ending);
			yield `${fault}, so ${shown} now ends in \`${ending}\`. If you trust it, take that ending off.`;
		} catch (error) {
			yield `${fault}. Remove ${shown} before you use git there, since it could not be renamed: ${require_core.reasonOf(error)}`;
		}
	}
}
function addEnding(path, ending) {
	const folder = path.subarray(0, path.lastIndexOf("/"));
	const restore = require_core.unlock(folder, (0, node_fs.lstatSync)(folder), 448);
	(0, node_fs.renameSync)(path, Buffer.concat([path, Buffer.from(ending)]));
	restore();
}
function* gitEntriesIn(folder) {
	const restore = require_core.orNothing(() => require_core.unlock(folder, (0, node_fs.lstatSync)(folder), 320));
	try {
		const entries = require_core.orNothing(() => (0, node_fs.readdirSync)(folder, {
			encoding: "buffer",
			withFileTypes: true
		})) ?? [];
		if (entries.some(({ name }) => /^head$/i.test(name.toString())) && require_flow.isGitFolder(folder)) {
			yield* entryAt(folder);
			if (require_flow.isGitFolder(folder)) return;
		}
		for (const entry of entries) if (entry.isDirectory()) yield* gitEntriesIn(require_core.pathIn(folder, entry.name));
		else if (require_flow.GIT_NAME.test(entry.name.toString())) yield* entryAt(require_core.pathIn(folder, entry.name));
	} finally {
		restore?.();
	}
}
function* entryAt(path) {
	const stats = require_core.orNothing(() => (0, node_fs.lstatSync)(path));
	const link = require_core.orNothing(() => (0, node_fs.readlinkSync)(path)) ?? "";
	if (stats) yield {
		path,
		stats,
		identity: `${stats.dev} ${stats.ino} ${link}`
	};
}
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
	const repositories = guardRepositories(mounts);
	const startedAt = Date.now();
	return {
		mounts: [...repositories.mounts, ...mounts],
		keptIn,
		disableNewRepositories: repositories.disableNew,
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
		const fault = `\`--${flag}\` cannot use ${require_core.quoted(path)}: ${require_core.reasonOf(cause)}`;
		throw new require_core.NoticeError("bad-input", `${fault}. Check the path.`, { cause });
	}
}
exports.filesFor = filesFor;
