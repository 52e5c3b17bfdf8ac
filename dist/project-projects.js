"use strict";
let node_os = require("node:os");
const require_list = require("./ecosystems-list.js");
const require_core = require("./core.js");
const require_flow = require("./flow.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_cache = require("./sandbox-cache.js");
let node_crypto = require("node:crypto");
let node_fs_promises = require("node:fs/promises");
const require_p_limit = require("./lib-p-limit.js");
let node_timers_promises = require("node:timers/promises");
const require_merged = require("./project-setup-merged.js");
const require_plan = require("./project-setup-plan.js");
const require_build_cache = require("./project-cache-build-cache.js");
// src/project/cache/open-setups.ts
var OpenSetups = class {
	entries = new Map();
	async lease(key, wanted, make) {
		const entry = this.entries.get(key) ?? {
			commit: wanted.commit,
			site: this.makeRoom(wanted.maxIdle, wanted.roomBytes).then(make),
			users: 0
		};
		this.entries.delete(key);
		this.entries.set(key, entry);
		entry.users++;
		let released = false;
		const release = () => {
			if (!released) entry.users--;
			released = true;
		};
		try {
			const site = await entry.site;
			entry.hasFailed = require_list.isFailed(site);
			return {
				site,
				release
			};
		} catch (error) {
			if (this.entries.get(key) === entry) this.entries.delete(key);
			throw error;
		}
	}
	async discard(commit) {
		for (const [key, entry] of this.idle()) if (entry.commit === commit) await this.removeIfIdle(key);
	}
	async close() {
		const entries = [...this.entries.values()];
		this.entries.clear();
		await Promise.all(entries.map(closeSite));
	}
	idle() {
		return [...this.entries].filter(([, entry]) => entry.users === 0 && !entry.hasFailed);
	}
	async makeRoom(maxIdle, roomBytes) {
		for (const [key] of this.idle()) if (this.idle().length > maxIdle || (0, node_os.freemem)() < roomBytes) await this.removeIfIdle(key);
	}
	async removeIfIdle(key) {
		const entry = this.entries.get(key);
		if (entry?.users !== 0) return;
		this.entries.delete(key);
		await closeSite(entry);
	}
};
async function closeSite(entry) {
	const site = await entry.site.catch(() => void 0);
	if (site && !require_list.isFailed(site)) await site.workspace.close();
}
// src/project/cache/disk-cache.ts
const LENGTH_CHARS = 16;
const OUR_FILE = /^[0-9a-f]{64}\.entry(\..+)?$/;
const HOUR_MS = 36e5;
const UNUSED_MS = 720 * HOUR_MS;
var DiskCache = class {
	place;
	constructor(place) {
		this.place = place;
	}
	async use(key, use) {
		const { folder, readOnlyFolder } = this.place;
		for (const at of readOnlyFolder ? [folder, readOnlyFolder] : [folder]) {
			const path = pathOf(at, key);
			const held = `${path}.${(0, node_crypto.randomUUID)()}`;
			try {
				await (0, node_fs_promises.utimes)(path, new Date(), new Date());
				await (0, node_fs_promises.link)(path, held);
				if (await use(await readEntry(held))) return true;
				await (0, node_fs_promises.rm)(path);
			} catch {
				continue;
			} finally {
				await (0, node_fs_promises.rm)(held, { force: true }).catch(() => void 0);
			}
		}
		return false;
	}
	async add(key, note, write) {
		const path = pathOf(this.place.folder, key);
		const draft = `${path}.${(0, node_crypto.randomUUID)()}`;
		let file;
		try {
			await (0, node_fs_promises.mkdir)(this.place.folder, {
				recursive: true,
				mode: 448
			});
			file = await (0, node_fs_promises.open)(draft, "ax");
			await file.chmod(420);
			if (!await write(file)) return;
			const { size } = await file.stat();
			await file.appendFile(JSON.stringify(note) + String(size).padStart(LENGTH_CHARS, "0"));
			if (size < this.place.maxBytes) await (0, node_fs_promises.rename)(draft, path);
			await this.trim();
		} catch {} finally {
			await file?.close();
			await (0, node_fs_promises.rm)(draft, { force: true }).catch(() => void 0);
		}
	}
	async trim() {
		const { folder, maxBytes } = this.place;
		const names = (await (0, node_fs_promises.readdir)(folder)).filter((name) => OUR_FILE.test(name));
		const files = (await Promise.allSettled(names.map(async (name) => ({
			name,
			...await (0, node_fs_promises.stat)((0, node_path.join)(folder, name))
		})))).flatMap((one) => one.status === "fulfilled" ? [one.value] : []);
		let keptBytes = 0;
		for (const { name, size, mtimeMs } of files.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
			const isEntry = name.endsWith(".entry");
			if (isEntry) keptBytes += size;
			if (Date.now() - mtimeMs > (isEntry ? UNUSED_MS : HOUR_MS) || isEntry && keptBytes > maxBytes) await (0, node_fs_promises.rm)((0, node_path.join)(folder, name), { force: true });
		}
	}
};
function pathOf(folder, key) {
	return (0, node_path.join)(folder, `${require_flow.canonicalSha256(key)}.entry`);
}
async function readEntry(path) {
	const file = await (0, node_fs_promises.open)(path);
	try {
		const text = async (start, end) => (await file.read(Buffer.alloc(end - start), 0, end - start, start)).buffer.toString();
		const { size } = await file.stat();
		const bodyBytes = Number(await text(size - LENGTH_CHARS, size));
		return {
			path,
			bodyBytes,
			note: JSON.parse(await text(bodyBytes, size - LENGTH_CHARS))
		};
	} finally {
		await file.close();
	}
}
// src/project/cache/places.ts
const DEFAULT_SIZE = "5g";
function openDiskCache({ setupCache, env }, scratch) {
	const size = env.ECHO_SANDBOX_SETUP_CACHE_SIZE || DEFAULT_SIZE;
	const maxBytes = require_core.SIZE.parse(size);
	if (maxBytes === void 0) throw new require_core.NoticeError("bad-option", `\`ECHO_SANDBOX_SETUP_CACHE_SIZE\` cannot be ${require_core.quoted(size)}. Give ${require_core.SIZE.expected}.`);
	if (setupCache?.fills) {
		(0, node_fs.mkdirSync)(setupCache.folder, {
			recursive: true,
			mode: 448
		});
		return new DiskCache({
			folder: setupCache.folder,
			maxBytes
		});
	}
	return new DiskCache({
		folder: (setupCache ? void 0 : usersFolder(env.ECHO_SANDBOX_SETUP_CACHE)) ?? scratch.folder(),
		readOnlyFolder: setupCache?.folder,
		maxBytes
	});
}
function usersFolder(chosen) {
	if (chosen?.toLowerCase() === "off") return void 0;
	return chosen ? (0, node_path.resolve)(chosen) : require_core.orNothing(() => require_cache.cacheFolder("setups"));
}
// src/project/git/refs.ts
const FULL_SHA = /^[0-9a-f]{40}([0-9a-f]{24})?$/i;
const SHORT_SHA = /^[0-9a-f]{4,63}$/i;
const PULL_REF = /^(?:refs\/)?(pull\/\d+\/(?:head|merge))$/;
const REF = /^(?!-)(?!.*(?:\.\.|@\{))([^\x00-\x20\x7f~^:?*[\\]{1,255})((?:[~^]\d{0,6}){0,16})$/;
async function resolveRef(repository, ref) {
	if (ref === void 0) return defaultCommit(repository);
	const [, name, steps] = REF.exec(ref) ?? [];
	if (!name) throw new require_core.NoticeError("bad-ref", `${require_core.quoted(ref)} is not a ref. Give a branch, a tag or a commit's SHA.`);
	const named = await commitNamed(repository, name);
	const [commit] = named && steps ? await commitsAt(repository, [named + steps]) : [named];
	if (commit) return commit;
	throw new require_core.NoticeError("bad-ref", `There is no branch, tag or commit ${require_core.quoted(ref)}. ${repository.advice}`);
}
async function defaultCommit(repository) {
	const [commit] = await commitsAt(repository, [repository.defaultRef]);
	if (commit) return commit;
	throw new require_core.NoticeError("bad-ref", "The repository has no commit to run against. Commit the project first.");
}
async function commitNamed(repository, name) {
	if (/^(head|@)$/i.test(name) && (name === "HEAD" || !(await refsNamed(repository, name)).size)) return defaultCommit(repository);
	const pull = PULL_REF.exec(name)?.[1];
	const exact = FULL_SHA.test(name) ? name.toLowerCase() : pull && `refs/${pull}`;
	if (exact) {
		await repository.fetch(exact);
		return (await commitsAt(repository, [exact]))[0];
	}
	const meanings = await refsNamed(repository, name);
	for (const commit of await commitsStarting(repository, name)) meanings.set(commit, commit);
	if (meanings.size > 1) {
		const choices = [...meanings.values()].slice(0, 4).map(require_core.quoted).join(" or ");
		throw new require_core.NoticeError("bad-ref", `${require_core.quoted(name)} is ambiguous. Say which you mean: ${choices}.`);
	}
	return [...meanings.keys()][0] ?? (await commitsAt(repository, fallbacks(name))).find(Boolean);
}
async function refsNamed(repository, name) {
	const refs = name.startsWith("refs/") ? [name] : [
		"tags",
		"heads",
		"remotes"
	].map((kind) => `refs/${kind}/${name}`);
	const commits = await commitsAt(repository, refs);
	return new Map(refs.flatMap((ref, index) => commits[index] ? [[commits[index], ref]] : []));
}
function fallbacks(name) {
	return [.../^[A-Z]+_HEAD$/.test(name) ? [name] : [], name.startsWith("origin/") ? name.replace("origin/", "refs/heads/") : `refs/remotes/origin/${name}`];
}
async function commitsStarting(repository, prefix) {
	if (!SHORT_SHA.test(prefix)) return [];
	return (await commitsAt(repository, await repository.git.lines(["rev-parse", `--disambiguate=${prefix.toLowerCase()}`]))).filter((commit) => commit !== void 0);
}
async function commitsAt({ git }, revisions) {
	const input = revisions.map((revision) => `${revision}^{commit}\n`).join("");
	const { stdout } = await git.attempt(["cat-file", "--batch-check=%(objectname)"], { input });
	const answers = stdout.toString().split("\n");
	return revisions.map((_, index) => FULL_SHA.test(answers[index] ?? "") ? answers[index] : void 0);
}
// src/project/git/releases.ts
const RELEASE_TAG = /^(?<prefix>|[^\d].*?[-_/@])[vV]?(?<version>\d+(?:\.\d+)+)$/;
const FIELDS = [
	"refname:strip=2",
	"objectname",
	"committerdate:unix",
	"*objectname",
	"*committerdate:unix"
];
async function releasesOf(git, holding) {
	const format = `--format=${FIELDS.map((field) => `%(${field})`).join(" ")}`;
	return (await git.lines([
		"for-each-ref",
		format,
		...holding ? [`--contains=${holding}`] : [],
		"refs/tags"
	])).flatMap((line) => {
		const [tag = "", ...rest] = line.split(" ");
		const [commit, seconds] = rest[2] ? rest.slice(2) : rest;
		const { prefix = "", version } = RELEASE_TAG.exec(tag)?.groups ?? {};
		return version && commit && seconds ? [{
			tag,
			prefix,
			version,
			commit,
			date: dateAt(seconds)
		}] : [];
	}).sort((a, b) => a.date.localeCompare(b.date) || a.version.localeCompare(b.version, "en", { numeric: true }));
}
async function dateOf(git, commit) {
	const [, seconds = ""] = await git.lines([
		"rev-list",
		"--max-count=1",
		"--format=%ct",
		commit,
		"--"
	]);
	return dateAt(seconds);
}
function dateAt(seconds) {
	return new Date(new Date(Number(seconds) * 1e3).getTime() || 0).toISOString();
}
// src/project/git/commits.ts
const SUBJECT_CHARS = 200;
function commitsOf(open) {
	const present = new Set();
	async function resolve(ref) {
		if (ref && present.has(ref)) return ref;
		const commit = await resolveRef(await open(), ref);
		present.add(commit);
		return commit;
	}
	async function holding(...commits) {
		for (const commit of commits) if (await resolve(commit) !== commit) throw new require_core.NoticeError("bad-ref", `${require_core.quoted(commit)} is not the SHA of a commit. Name the commit itself.`);
		return open();
	}
	return {
		holding,
		resolveRef: resolve,
		async mergeBase(a, b) {
			const repository = await holding(a, b);
			const base = (await repository.git.attempt([
				"merge-base",
				a,
				b
			])).stdout.toString().trim();
			if (!base && repository.shallow.size > 0) refuseShallow(repository);
			if (base) present.add(base);
			return base || void 0;
		},
		async history(good, bad) {
			const repository = await holding(good, bad);
			const commits = (await repository.git.lines([
				"rev-list",
				"--topo-order",
				"--parents",
				bad,
				`^${good}`,
				"--"
			])).map(parseCommit);
			if (commits.some(({ sha }) => repository.shallow.has(sha))) refuseShallow(repository);
			for (const { sha } of commits) present.add(sha);
			return commits;
		},
		async firstParents(tip) {
			const repository = await holding(tip);
			const line = await repository.ancestry.firstParents(tip);
			if (repository.shallow.has(line.at(-1) ?? "")) refuseShallow(repository);
			for (const sha of line) present.add(sha);
			return line;
		},
		async subject(commit) {
			const { git } = await holding(commit);
			const [, subject = ""] = await git.lines([
				"rev-list",
				"--max-count=1",
				"--format=%s",
				commit,
				"--"
			]);
			return [...subject].slice(0, SUBJECT_CHARS).join("");
		},
		dateOf: async (commit) => dateOf((await holding(commit)).git, commit),
		async commitAt(date) {
			const newest = [
				"rev-list",
				"--first-parent",
				"--max-count=1",
				`--min-age=${Math.floor(date.getTime() / 1e3)}`
			];
			const [commit] = await (await open()).git.lines([
				...newest,
				await resolve(),
				"--"
			]);
			if (commit) present.add(commit);
			return commit;
		},
		releases: async () => releasesOf((await open()).git),
		firstRelease: async (commit) => (await releasesOf((await holding(commit)).git, commit))[0]
	};
}
function parseCommit(line) {
	const [sha = "", ...parents] = line.split(" ");
	return {
		sha,
		parents
	};
}
function refuseShallow({ advice }) {
	throw new require_core.NoticeError("bad-ref", `The history to search is not all here. ${advice}`);
}
// src/project/git/ancestry.ts
var Ancestry = class {
	git;
	nodes = new Map();
	tips = [];
	oneAtATime = require_p_limit.pLimit(1);
	constructor(git) {
		this.git = git;
	}
	async behind(commit) {
		await this.read(commit);
		const found = new Map();
		const pending = [commit];
		for (let sha; sha = pending.pop();) {
			const node = found.has(sha) ? void 0 : this.nodes.get(sha);
			if (!node) continue;
			found.set(sha, node.seconds);
			for (const parent of node.parents) pending.push(parent);
		}
		return found;
	}
	async firstParents(tip) {
		await this.read(tip);
		const line = [];
		for (let at = tip; at; at = this.nodes.get(at)?.parents[0]) line.push(at);
		return line;
	}
	async isOnBranch(commit, tip) {
		return (await this.firstParents(tip)).includes(commit);
	}
	read(tip) {
		return this.oneAtATime(async () => {
			if (this.nodes.has(tip)) return;
			const range = require_flow.asLines([tip, ...this.tips.map((known) => `^${known}`)]);
			for (const line of await this.git.lines([
				"rev-list",
				"--timestamp",
				"--parents",
				"--stdin"
			], range)) {
				const [seconds, sha = "", ...parents] = line.split(" ");
				this.nodes.set(sha, {
					parents,
					seconds: Number(seconds)
				});
			}
			this.tips.push(tip);
		});
	}
};
// src/project/git/local.ts
const ORIGIN = "refs/remotes/origin/";
const USUAL_DEFAULT_BRANCHES = [
	"main",
	"master",
	"trunk"
];
async function openLocal(folder, env) {
	const [workTree = folder] = await require_flow.gitIn(folder, env).lines(["rev-parse", "--show-toplevel"]);
	return repositoryOf(require_flow.gitIn(workTree, env), workTree, workTree, env);
}
async function repositoryOf(git, folder, workTree, env) {
	const answer = async (args) => (await git.attempt(args)).stdout.toString().trim();
	const [gitFolders, originUrl, originHead] = await Promise.all([
		git.lines([
			"rev-parse",
			"--git-common-dir",
			"--git-dir"
		]),
		answer(["config", "remote.origin.url"]),
		answer(["symbolic-ref", `${ORIGIN}HEAD`])
	]);
	const [common = "", own = ""] = gitFolders.map((path) => (0, node_path.resolve)(folder, path));
	const boundary = await (0, node_fs_promises.readFile)((0, node_path.join)(common, "shallow"), "utf8").catch(() => "");
	const shallow = new Set(boundary.split("\n").filter(Boolean));
	const branches = originHead ? [originHead.replace(ORIGIN, "")] : USUAL_DEFAULT_BRANCHES;
	const opened = new Map();
	async function submodule({ name, path, commit }) {
		if (!require_core.isWorkspacePath(name) || !require_core.isWorkspacePath(path)) return void 0;
		for (const place of [
			(0, node_path.join)(own, "modules", name),
			(0, node_path.join)(common, "modules", name),
			(0, node_path.join)(workTree, path, ".git")
		]) {
			if (!(0, node_fs.existsSync)((0, node_path.join)(place, "HEAD"))) continue;
			const inner = require_flow.gitAt(place, env);
			if (!(await commitsAt({ git: inner }, [commit]))[0]) continue;
			if (!opened.has(place)) opened.set(place, repositoryOf(inner, place, (0, node_path.join)(workTree, path), env));
			return opened.get(place);
		}
	}
	return {
		git,
		ancestry: new Ancestry(git),
		identity: `${common} ${originUrl}`,
		defaultRef: "HEAD",
		defaultBranchRefs: branches.flatMap((branch) => [ORIGIN + branch, `refs/heads/${branch}`]),
		workTree,
		lfsFolder: (0, node_path.join)(common, "lfs/objects"),
		advice: shallow.size > 0 ? "This clone is shallow: run `git fetch --unshallow --tags`, or give actions/checkout `fetch-depth: 0`." : "Check the spelling, or get it with `git fetch --tags` or `git fetch origin SHA`.",
		shallow,
		fetch: () => Promise.resolve(),
		submodule
	};
}
// src/project/git/gitmodules.ts
async function readGitmodules(git, commit) {
	const args = [
		"config",
		"-z",
		"--no-includes",
		`--blob=${commit}:.gitmodules`,
		"--list"
	];
	const { stdout } = await git.attempt(args, { mayFetch: true });
	const byName = new Map();
	for (const entry of stdout.toString().split("\0")) {
		const [, name, key, value] = /^submodule\.(.+)\.(path|url)\n(.+)$/.exec(entry) ?? [];
		if (name && key) byName.set(name, {
			name,
			...byName.get(name),
			[key]: value
		});
	}
	return [...byName.values()];
}
function webAddress(declared, parentUrl) {
	const isRelative = /^\.\.?\//.test(declared);
	const text = declared.replace(/^[\w.-]+@([\w.-]+):\/?/, "https://$1/").replace(/^(?:ssh|git):\/\/(?:[\w.-]+@)?([\w.-]+)(?::\d+)?\//, "https://$1/");
	const base = isRelative ? parentUrl.replace(/\/?$/, "/") : void 0;
	const url = URL.canParse(text, base) ? new URL(text, base) : void 0;
	return url && ["http:", "https:"].includes(url.protocol) ? url : void 0;
}
// src/project/git/remote.ts
const DEFAULT_REF = "refs/remotes/origin/HEAD";
const RETRY_DELAYS_MS = [500, 2e3];
const NOT_THERE = /not our ref|couldn't find remote ref|unadvertised object|no such remote ref/i;
const REFUSED = /authentication failed|could not read username|not found|does not appear to be|error: [34]0\d/i;
const OTHER_HASH = /mismatched algorithms/;
async function openRemote(remote, machine, hash = "sha1") {
	const git = require_flow.gitIn(machine.newFolder(), machine.env, [
		["remote.origin.url", remote.url],
		["safe.bareRepository", "all"],
		["http.lowSpeedLimit", "1"],
		["http.lowSpeedTime", "120"],
		...authorisation(remote)
	]);
	await git.lines([
		"init",
		"--quiet",
		"--bare",
		"--template=",
		`--object-format=${hash}`
	]);
	const refusal = await fetch(git, [
		"+refs/heads/*:refs/heads/*",
		"+refs/tags/*:refs/tags/*",
		...remote.defaultBranch ?? remote.pinned ? [] : [`+HEAD:${DEFAULT_REF}`]
	]);
	if (hash === "sha1" && OTHER_HASH.test(refusal)) return openRemote(remote, machine, "sha256");
	const defaultRef = remote.pinned ?? (remote.defaultBranch ? `refs/heads/${remote.defaultBranch}` : DEFAULT_REF);
	const oneAtATime = require_p_limit.pLimit(1);
	return {
		git,
		ancestry: new Ancestry(git),
		identity: remote.url,
		defaultRef,
		defaultBranchRefs: [defaultRef],
		advice: "Check the spelling. A fork's commit needs its full SHA.",
		shallow: new Set(),
		async fetch(name) {
			const kept = name.startsWith("refs/") ? name : `refs/fetched/${name}`;
			await oneAtATime(() => fetch(git, [`+${name}:${kept}`]));
		},
		submodule: submodulesOf(remote, {
			git,
			defaultRef
		}, machine)
	};
}
function submodulesOf(remote, { git, defaultRef }, machine) {
	const opened = new Map();
	async function open(url, path) {
		const [pinned] = await git.lines([
			"ls-tree",
			defaultRef,
			"--",
			`:(literal)${path}`
		]);
		const source = {
			url: url.href,
			pinned: /^160000 commit (\w+)/.exec(pinned ?? "")?.[1]
		};
		if (!source.pinned) return void 0;
		const isOurHost = remote.token !== void 0 && remote.url.startsWith(`${url.origin}/`);
		const withToken = async () => ({
			...await openRemote({
				...source,
				token: remote.token
			}, machine),
			tookToken: true
		});
		return openRemote(source, machine).catch(() => isOurHost ? withToken() : void 0);
	}
	return async ({ name, path, commit }) => {
		const declared = await readGitmodules(git, defaultRef);
		const entry = declared.find((one) => one.path === path) ?? declared.find((one) => one.name === name);
		const url = entry?.url && webAddress(entry.url, remote.url);
		if (!url || !entry.path) return void 0;
		if (!opened.has(entry.name)) opened.set(entry.name, open(url, entry.path).catch(() => void 0));
		const repository = await opened.get(entry.name);
		const isHere = async () => Boolean(repository && (await commitsAt(repository, [commit]))[0]);
		if (!await isHere()) await repository?.fetch(commit).catch(() => void 0);
		return await isHere() ? repository : void 0;
	};
}
function authorisation({ url, token, pinned }) {
	if (!(token ?? pinned) || !/^https?:/.test(url)) return [];
	const header = `http.${new URL(url).origin}/.extraHeader`;
	const config = [["credential.helper", ""], [header, ""]];
	if (token) config.push([header, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`]);
	if (token && pinned) config.push(["http.followRedirects", "false"]);
	return config;
}
async function fetch(git, refspecs, delaysMs = RETRY_DELAYS_MS) {
	const { ok, stderr } = await git.attempt([
		"fetch",
		...[
			"--quiet",
			"--no-tags",
			"--filter=blob:none",
			"--update-head-ok"
		],
		"origin",
		...refspecs
	], { mayFetch: true });
	if (ok || NOT_THERE.test(stderr) || OTHER_HASH.test(stderr)) return stderr;
	const [delayMs, ...laterMs] = delaysMs;
	if (delayMs === void 0 || REFUSED.test(stderr)) throw new require_core.NoticeError("github", `The repository cannot be fetched: ${require_core.quoted(require_flow.complaint(stderr))}. Check that the token may read it (in a workflow, \`contents: read\`), and try again.`);
	await (0, node_timers_promises.setTimeout)(delayMs);
	return fetch(git, refspecs, laterMs);
}
// src/project/setup/versions.sh
var versions_default = "# shellcheck shell=sh\n# Prints lines that state the project's version where no manifest does: its tag, a VERSION file, its code.\nexport LC_ALL=C\ndescribed=$(git describe --tags)\nprintf '%s\\n' \"$described\" \"${described%-*-g*}\"\nhead -qn1 VERSION VERSION.txt version.txt | cut -c1-200\n\n# The lines are found plainly and cut before a pattern sees them, since a bundle's one line can be megabytes long.\nlines=$(git grep --untracked --max-depth 4 -hIF -e VERSION -e Version -e version -- . ':!.*' ':!*.lock' ':!*.toml' \\\n  ':!*.json' ':!*.yml' ':!*.yaml' ':!*.md' ':!*.rst' ':!*_test.go' ':!test*/*' ':!vendor/*' ':!example*/*' ':!doc*/*' \\\n  ':!*node_modules/*' | cut -c1-200)\nmatching() {\n  printf '%s\\n' \"$lines\" | grep -E -m 4 \"$1\"\n}\ndeclaration='^[[:space:]]*((export|const|var|pub|static|public|final|local|our|readonly|String) +)*'\nname='(\\$?(VERSION|Version|version|__version__)(: &str| string)? *:?=|#define +[A-Z_]*VERSION) *'\nmatching \"$declaration${name}[\\\"']?v?[0-9]+\\.[0-9]\"\n# Such as a function that returns it, or the branch that answers --version. Comments are left out.\nmatching '^[[:space:]]*([^#/*[:space:]].*)?\\b(VERSION|Version|version)\\b.{0,40}[0-9]+\\.[0-9]+\\.[0-9]'\nexit 0\n";
// src/project/setup/layer.ts
const MAX_NAMES = 12;
const MAX_VERSIONS = 12;
const STATED_CHARS = 4096;
const VERSION_CHARS = 80;
const CLASSPATH = `.:${require_flow.SETUP_HOME}/.local/share/java/*`;
async function layerFor(site, request, relatives) {
	const snippet = snippetOf(request);
	const links = await linkEcosystems(site, snippet);
	if (require_list.isFailed(links)) return links;
	const { setup } = site.project;
	const names = [...new Set(links.flatMap((link) => link.names))];
	const folderOf = (tree) => new require_flow.Folder(tree, site.project.path);
	const others = async () => (await relatives()).map(folderOf);
	const lacking = setup ? void 0 : await require_list.lackingPackage(folderOf(site.tree.files), snippet, names, others);
	if (lacking) return { failedLog: `This commit has no package ${lacking}, and an installed copy must not stand in for it.\n` };
	const { toolchains, path, mounts } = site.tools;
	const hasVirtualenv = setup && setup !== "auto" && site.toolchain("python");
	const usesJava = setup && (snippet.languages.includes("java") || /\bjavac?\b/.test(snippet.text));
	return { layer: {
		workspace: site.workspace,
		mounts,
		path: [...links.flatMap((link) => link.path ?? []), ...path],
		env: require_merged.merged([usesJava ? { CLASSPATH } : {}, ...[...toolchains, ...links].map(({ env }) => env)]),
		links: links.flatMap((link) => link.links ?? []),
		builds: require_merged.merged(links.map((link) => link.builds)),
		executables: require_merged.merged([hasVirtualenv ? { python: `${require_flow.VENV}/bin/python` } : {}, ...links.map((link) => link.executables)]),
		failedBuild: setup === "auto" ? await failedBuildOf(site) : void 0,
		project: {
			names: names.slice(0, MAX_NAMES),
			versions: await versionsOf(site, links, snippet)
		}
	} };
}
function snippetOf(request) {
	const turns = [...request.earlier ?? [], request];
	const languages = turns.flatMap(({ steps }) => steps.map((step) => step.language));
	const files = turns.flatMap((turn) => turn.files);
	const preludes = languages.map((language) => request.languages?.[language]?.prelude ?? "");
	return {
		languages,
		paths: files.map(({ path }) => path),
		text: [...preludes, ...[...request.repairs ?? [], ...files].map(({ text }) => text)].join("\n")
	};
}
async function linkEcosystems(site, snippet) {
	const { paths } = site.tree;
	const present = require_list.ECOSYSTEMS.filter((row) => row.isIn(paths) && (!row.onlyAutomatic || site.project.setup === "auto"));
	const spoken = present.filter((row) => row.languages.some((language) => snippet.languages.includes(language)));
	const wantsCommands = snippet.languages.some((name) => !spoken.some((row) => row.languages.includes(name)));
	const isDeclared = (row) => row.manifests.some((file) => paths.includes(file));
	const isStarted = (row) => snippet.text.includes(row.command.replace(/\d$/, ""));
	const declared = present.filter((row) => wantsCommands && (isDeclared(row) || isStarted(row)));
	const links = [];
	const failures = [];
	for (const row of new Set([...spoken, ...declared])) {
		const link = await row.link(site, snippet, {
			imported: spoken.includes(row),
			wantsCommands
		});
		if (!require_list.isFailed(link)) links.push(link);
		else if (spoken.includes(row)) return link;
		else failures.push(link);
	}
	return links.length === 0 && failures[0] || links;
}
async function failedBuildOf(site) {
	const log = await site.once({ command: [
		"sh",
		"-c",
		`tail -c 4000 ${require_flow.SHARE}/${require_flow.FAILED_BUILD} 2>/dev/null || true`
	] });
	return !require_list.isFailed(log) && log.stdout || void 0;
}
async function versionsOf(site, links, snippet) {
	const stated = await site.script(["sh"], {
		path: "versions.sh",
		text: versions_default
	});
	const found = [...links.flatMap((link) => link.versions), ...(require_list.isFailed(stated) ? "" : stated.stdout.slice(0, STATED_CHARS)).match(/\d+(\.\d+)+[\w.+-]*/g) ?? []];
	const asksForVersion = /version|\s-v\b/i.test(snippet.text);
	const usable = found.filter((version) => /\d/.test(version) && version.length <= VERSION_CHARS);
	return [...new Set(usable.filter((version) => asksForVersion || !require_flow.looksLikeNumber(version)))].slice(0, MAX_VERSIONS);
}
// src/project/setup/scratch.ts
var Scratch = class {
	root;
	folder() {
		this.root ??= (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), `${require_core.ownName()}git-`));
		return (0, node_fs.mkdtempSync)(`${this.root}/`);
	}
	remove() {
		if (this.root) (0, node_fs.rmSync)(this.root, {
			recursive: true,
			force: true
		});
		this.root = void 0;
	}
};
// src/project/cache/archive.ts
const ARCHIVE = "/sandbox/setup.tar";
const TIMEOUT_MS = 6e5;
const INSTALLED_LIFE_MS = 6048e5;
const PACK = `for name; do if [ -e "$name" ] || [ -L "$name" ]; then printf '%s\\0' "$name"; fi; done |
  tar --create --format=posix --sparse --null --files-from=-`;
const REMOVE = `chmod -R u+rwx -- "$@" 2>/dev/null; find "$@" -depth ! -path ./. -delete 2>/dev/null; true`;
const UNPACK = `${REMOVE}; tar --extract --preserve-permissions --file=${ARCHIVE}`;
var Archiver = class {
	cache;
	workspace;
	limits;
	expiresMs;
	constructor(cache, workspace, limits, usesNetwork) {
		this.cache = cache;
		this.workspace = workspace;
		this.limits = limits;
		if (usesNetwork) this.expiresMs = Date.now() + INSTALLED_LIFE_MS;
	}
	save(key, folders, data = {}) {
		const note = {
			data,
			expiresMs: this.expiresMs
		};
		return this.cache.add(key, note, (file) => this.shell(PACK, folders, { onStdout: (chunk) => (0, node_fs.appendFileSync)(file.fd, chunk) }));
	}
	async restore(key, folders) {
		let restored;
		await this.cache.use(key, async ({ path, note }) => {
			if (Date.now() > (note.expiresMs ?? 1e400)) return false;
			if (await this.shell(UNPACK, folders, { mounts: [{
				source: path,
				target: ARCHIVE
			}] })) restored = note;
			else await this.shell(REMOVE, folders);
			return restored !== void 0;
		});
		return restored;
	}
	expireWith({ expiresMs }) {
		this.expiresMs = expiresMs;
	}
	async shell(script, folders, extra = {}) {
		const { status } = await this.workspace.run({
			command: [
				"sh",
				"-c",
				script,
				"sh",
				...folders.map((folder) => `./${(0, node_path.relative)("/sandbox/project", folder) || "."}`)
			],
			cwd: require_flow.SHARE,
			limits: {
				...this.limits,
				timeoutMs: TIMEOUT_MS,
				outputBytes: 2 * this.limits.diskBytes
			},
			onStdout: () => void 0,
			onStderr: () => void 0,
			...extra
		});
		return status === "ok";
	}
};
// src/project/cache/kept-setup.ts
const CARRIED = `${require_flow.SHARE}/carried`;
const REGISTRY_VARIABLE = /registry$|index(_url)?$|find_links$|^GOPROXY$/i;
const installing = new Map();
var KeptSetup = class {
	archiver;
	origin;
	savedOutputs = 0;
	keys;
	constructor(archiver, origin) {
		this.archiver = archiver;
		this.origin = origin;
		const { context, commands, files } = origin;
		this.keys = {
			finished: {
				context,
				commands,
				files
			},
			carried: {
				context,
				commands
			}
		};
	}
	async restore() {
		const finished = await this.archiver.restore(this.keys.finished, [require_flow.SHARE]);
		if (!finished) return void await this.archiver.restore(this.keys.carried, [CARRIED]);
		this.archiver.expireWith(finished);
		this.savedOutputs = finished.data.length;
		return finished.data;
	}
	async save(outputs, setup) {
		if (outputs.length === this.savedOutputs || !await this.maySave(setup)) return;
		const isFirst = this.savedOutputs === 0;
		this.savedOutputs = outputs.length;
		if (isFirst && await this.origin.isTrusted()) await this.archiver.save(this.keys.carried, [CARRIED]);
		await this.archiver.save(this.keys.finished, [require_flow.SHARE], outputs);
	}
	async dependencies(stage, install, setup) {
		const { folders } = stage;
		const { context, head, workTree, isTrusted } = this.origin;
		const keyFor = (writer) => ({
			context,
			stage,
			writer
		});
		const shared = keyFor("the default branch");
		const own = keyFor(workTree ? [head, workTree.hasNetwork] : head);
		const written = await isTrusted() ? shared : own;
		const restoreOrInstall = async () => {
			for (const key of [
				shared,
				...workTree ? [keyFor(head)] : [],
				own
			]) if (await this.archiver.restore(key, folders)) return { stdout: "" };
			const result = await install();
			if (!require_list.isFailed(result) && await this.maySave(setup)) await this.archiver.save(written, folders);
			return result;
		};
		const name = JSON.stringify(shared);
		const other = installing.get(name);
		const result = Promise.allSettled([other]).then(restoreOrInstall);
		if (other || written !== shared) return result;
		installing.set(name, result);
		return result.finally(() => installing.delete(name));
	}
	async maySave({ tookToken }) {
		return !this.origin.isPublic || !tookToken && await this.origin.isTrusted();
	}
};
let ownCodeSha256;
function machineOf(env) {
	ownCodeSha256 ??= (0, node_fs.readdirSync)(__dirname).filter((name) => name.endsWith(".js")).reduce((hash, name) => hash.update((0, node_fs.readFileSync)((0, node_path.join)(__dirname, name))), (0, node_crypto.createHash)("sha256")).digest("hex");
	return {
		ownCodeSha256,
		system: [process.arch, require_core.orNothing(() => (0, node_fs.readFileSync)("/etc/os-release", "utf8"))],
		registries: Object.fromEntries(Object.entries(env).filter(([name]) => REGISTRY_VARIABLE.test(name)))
	};
}
// src/project/tree/checkout.sh
var checkout_default = "# shellcheck shell=sh disable=SC2016\n# Makes the tree and its .git from a snapshot. It runs in the sandbox, since the tree is hostile.\n# Argument: the project's folder.\nset -eu\nexport snapshot=\"$PWD/snapshot\"\nmkdir home\n# A work tree is there already.\nif [ -d repo ]; then export reset=--mixed; else export reset=--hard; fi\nmkdir -p repo\ncd repo\n\n# Git 3.0 has other defaults for both. Older versions ignore a variable, and would refuse the option.\nexport GIT_DEFAULT_HASH=sha1 GIT_DEFAULT_REF_FORMAT=files\nif [ ! -s \"$snapshot/parts\" ]; then git init --quiet --template=; fi\n\nxargs -0 -r -n3 -a \"$snapshot/parts\" sh -euc '\n  part=$snapshot/$1 commit=$2\n  cd \"$3\"\n  if [ ${#commit} = 64 ]; then GIT_DEFAULT_HASH=sha256; fi\n  git init --quiet --template=\n  # The files then still count as unchanged after they have been through the cache.\n  git config core.checkStat minimal\n  git config core.trustCtime false\n  mv \"$part\"/pack/* .git/objects/pack/\n  for file in packed-refs shallow; do\n    if [ -s \"$part/$file\" ]; then mv \"$part/$file\" .git/; fi\n  done\n  git update-ref --no-deref HEAD \"$commit\"\n  git reset --quiet \"$reset\"' sh\ngit checkout-index -z --stdin <\"$snapshot/sparse\"\nxargs -0 -r -n2 -a \"$snapshot/lfs\" sh -euc 'cat \"$snapshot/$1\" >\"$2\"; rm \"$snapshot/$1\"' sh\nrm -r \"$snapshot\"\n\nif [ ! -d \"./$1\" ]; then\n  echo \"This commit has no folder $1, which project.path names.\" >&2\n  exit 1\nfi\n";
// src/project/tree/snapshot.ts
const YEAR_SECONDS = 31536e3;
const FEWEST = {
	commits: 1e3,
	files: 32
};
const MAX_PACKS_AT_ONCE = 4;
async function writeSnapshot({ parts, lfsFiles, workTree }, target) {
	const { folder, maxBytes } = target;
	let bytes = 0;
	const count = (more) => {
		if ((bytes += more) <= maxBytes) return;
		throw new require_core.NoticeError("too-large", `The commit holds more than the ${require_core.SIZE.format(maxBytes)} that a setup may use. Raise \`project.limits.disk\`.`);
	};
	for (const [index, part] of parts.entries()) await writePart(part, {
		...target,
		folder: (0, node_path.join)(folder, `part-${index}`)
	}, count);
	for (const [index, { source }] of lfsFiles.entries()) {
		count((0, node_fs.statSync)(source).size);
		await (0, node_fs_promises.copyFile)(source, (0, node_path.join)(folder, `lfs-${index}`));
	}
	const words = (rows) => rows.map((row) => `${row.join("\0")}\0`).join("");
	const partRows = parts.map(({ commit, prefix }, index) => [
		`part-${index}`,
		commit,
		`./${prefix}`
	]);
	await (0, node_fs_promises.writeFile)((0, node_path.join)(folder, "sparse"), words(workTree?.sparse.map((path) => [path]) ?? []));
	await (0, node_fs_promises.writeFile)((0, node_path.join)(folder, "parts"), words(partRows));
	await (0, node_fs_promises.writeFile)((0, node_path.join)(folder, "lfs"), words(lfsFiles.map(({ path }, index) => [`lfs-${index}`, `./${path}`])));
}
async function writePart(part, target, count) {
	const { shallow, ancestry } = part.repository;
	const [ancestors, allTags] = await Promise.all([ancestry.behind(part.commit), tagsOf(part)]);
	const tags = allTags.filter(({ commit }) => ancestors.has(commit));
	await (0, node_fs_promises.mkdir)((0, node_path.join)(target.folder, "pack"), { recursive: true });
	await (0, node_fs_promises.writeFile)((0, node_path.join)(target.folder, "packed-refs"), require_flow.asLines(tags.map(({ sha, ref }) => `${sha} ${ref}`)));
	await (0, node_fs_promises.writeFile)((0, node_path.join)(target.folder, "shallow"), require_flow.asLines([...shallow].filter((sha) => ancestors.has(sha))));
	const years = grouped([...ancestors], ([sha, seconds]) => [Math.floor(seconds / YEAR_SECONDS), sha], FEWEST.commits);
	const folders = grouped(part.blobs, ({ path, sha }) => [require_flow.sha256((0, node_path.dirname)(path))[0], sha], FEWEST.files);
	const annotated = tags.filter(({ sha, commit }) => sha !== commit).map(({ sha }) => sha);
	const rest = [
		...years.rest,
		...folders.rest,
		...part.trees,
		...annotated
	];
	await require_p_limit.pLimit(MAX_PACKS_AT_ONCE).map([
		rest,
		...years.groups,
		...folders.groups
	], (objects) => writePack(part, objects, {
		...target,
		cache: objects === rest ? void 0 : target.cache
	}, count));
}
async function writePack(part, objects, target, count) {
	const { folder, cache, env } = target;
	const input = require_flow.asLines(objects.sort());
	const key = { objects: require_flow.sha256(input) };
	const pack = (0, node_path.join)(folder, `pack/pack-${key.objects}.pack`);
	const index = (0, node_path.join)(folder, `pack/pack-${key.objects}.idx`);
	if (await cache?.use(key, async ({ path, bodyBytes, note }) => {
		await (0, node_fs_promises.copyFile)(path, pack);
		await (0, node_fs_promises.truncate)(pack, bodyBytes);
		await (0, node_fs_promises.writeFile)(index, note, "base64");
		return true;
	})) return count((0, node_fs.statSync)(pack).size);
	await (0, node_fs_promises.writeFile)(pack, "");
	const write = (chunk) => {
		count(chunk.length);
		(0, node_fs.appendFileSync)(pack, chunk);
	};
	const { ok, stderr } = await part.repository.git.attempt([
		"pack-objects",
		"--quiet",
		"--stdout",
		"--window=0",
		"--compression=1"
	], {
		input,
		output: {
			write,
			maxBytes: 1e400
		}
	});
	if (!ok) {
		const reason = require_core.quoted(require_flow.complaint(stderr));
		throw new require_core.NoticeError("no-project", `Git cannot read ${require_core.quoted(part.commit)}: ${reason}. Run \`git fsck\`.`);
	}
	const hash = part.commit.length === 64 ? "sha256" : "sha1";
	await require_flow.gitIn("/", env).lines([
		"index-pack",
		`--object-format=${hash}`,
		pack
	]);
	await cache?.add(key, await (0, node_fs_promises.readFile)(index, "base64"), async (file) => {
		await file.appendFile(await (0, node_fs_promises.readFile)(pack));
		return true;
	});
}
async function tagsOf({ repository }) {
	const { stdout } = await repository.git.attempt([
		"show-ref",
		"--tags",
		"--dereference"
	]);
	const shas = new Map(stdout.toString().split("\n").map((line) => line.split(" ").reverse()));
	return [...shas].filter(([ref]) => ref && !ref.endsWith("^{}")).map(([ref, sha]) => ({
		ref,
		sha,
		commit: shas.get(`${ref}^{}`) ?? sha
	}));
}
function grouped(items, labelAndSha, fewest) {
	const byLabel = new Map();
	for (const [label, sha] of items.map(labelAndSha)) {
		if (!byLabel.has(label)) byLabel.set(label, []);
		byLabel.get(label)?.push(sha);
	}
	const all = [...byLabel.values()];
	return {
		groups: all.filter(({ length }) => length >= fewest),
		rest: all.filter(({ length }) => length < fewest).flat()
	};
}
// src/project/setup/project-workspace.ts
const LOG_BYTES = 8192;
const ANSWER_BYTES = 16777216;
var ProjectWorkspace = class {
	host;
	workspace;
	project;
	tree;
	tools;
	kept;
	tookToken = false;
	activity;
	results = new Map();
	outputs = new Map();
	oneAtATime = require_p_limit.pLimit(1);
	wasCutShort = false;
	constructor(host, workspace, project, tree, tools, kept) {
		this.host = host;
		this.workspace = workspace;
		this.project = project;
		this.tree = tree;
		this.tools = tools;
		this.kept = kept;
	}
	async restore() {
		const outputs = await this.kept.restore();
		for (const [command, stdout] of outputs ?? []) this.outputs.set(command, stdout);
		return outputs !== void 0;
	}
	async save() {
		await this.oneAtATime(() => this.wasCutShort ? void 0 : this.kept.save([...this.outputs], this));
	}
	async shareDependencies(stage, install) {
		const { commands, folders } = stage;
		const committed = this.tree.files.paths.filter((path) => folders.some((at) => `${require_flow.TREE}/${path}`.startsWith(`${at}/`)));
		const stdin = [...stage.files, ...committed].map((path) => `./${path}\0`).join("");
		const hashing = [
			"sh",
			"-c",
			"{ xargs -0 sha256sum 2>/dev/null; true; } | sha256sum"
		];
		const files = await this.oneAtATime(() => this.run({
			command: hashing,
			cwd: require_flow.TREE,
			stdin
		}, []));
		if (require_list.isFailed(files)) return files;
		return this.kept.dependencies({
			commands,
			folders,
			files: files.stdout
		}, install, this);
	}
	async warmBuildCache(language, sources) {
		const toolchain = this.toolchain(language);
		const filling = {
			host: this.host,
			sources,
			limits: this.project.limits
		};
		return toolchain ? require_build_cache.warmBuildCache(this.workspace, toolchain, filling) : {};
	}
	toolchain(language) {
		return this.tools.toolchains.find((toolchain) => toolchain.language === language);
	}
	remember(key, work) {
		const known = this.results.get(key);
		if (known) return known;
		const result = this.oneAtATime(work);
		this.results.set(key, result);
		return result;
	}
	once(command) {
		const key = JSON.stringify(command.command);
		const stdout = this.outputs.get(key);
		if (stdout !== void 0) return Promise.resolve({ stdout });
		return this.remember(key, async () => {
			const result = await this.run(command);
			if (!require_list.isFailed(result)) this.outputs.set(key, result.stdout);
			return result;
		});
	}
	script(interpreter, { path, text }, args = [], cwd) {
		const file = `/sandbox/lib/project-${path}`;
		return this.once({
			command: [
				...interpreter,
				file,
				...args
			],
			assets: [{
				path: file,
				text
			}],
			cwd
		});
	}
	async run({ cwd = this.tree.root, env, mounts = [], ...command }, path = this.tools.path) {
		const [answer, log] = [new require_flow.Excerpt(ANSWER_BYTES), new require_flow.Excerpt(0, LOG_BYTES)];
		const exit = await this.workspace.run({
			...command,
			cwd,
			env: {
				...this.tools.env,
				...env
			},
			path,
			mounts: [...this.tools.mounts, ...mounts],
			limits: this.project.limits,
			onStdout: (chunk) => answer.write(chunk),
			onStderr: (chunk) => {
				log.write(chunk);
				if (!command.assets) this.activity?.log(chunk.toString());
			}
		});
		if (exit.status === "ok") return { stdout: answer.start().toString() };
		this.wasCutShort ||= exit.status !== "failed";
		return { failedLog: `${log.ends().toString().trimEnd()}\n${this.ending(exit)}\n`.trimStart() };
	}
	ending({ status, exitCode, signal }) {
		const limit = require_core.LIMITS.find((row) => row.status === status);
		if (!limit) return `Setup ended with ${signal ?? `exit ${exitCode}`}.`;
		const value = limit.unit.format(this.project.limits[limit.key]);
		return `Setup hit its ${limit.name} limit of ${value}. Raise project.limits.${limit.name} in the settings.`;
	}
};
// src/project/setup/run-setup.ts
const NO_NETWORK = /EAI_AGAIN|ENOTFOUND|name resolution|resolve host|network is unreachable|dial tcp|NewConnectionError|dns error/i;
async function runSetup(site, setup, hostEnv, recorded) {
	if (setup !== "auto") return runCommands(site, setup, require_list.ECOSYSTEMS, hostEnv);
	const project = new require_flow.Folder(site.tree.files, site.project.path);
	const plan = await require_plan.planSetup(project);
	const { install, build } = recorded ?? plan.setup;
	const present = require_list.ECOSYSTEMS.filter((row) => row.isIn(site.tree.paths));
	const run = async (commands) => commands ? runCommands(site, commands, present, hostEnv) : { stdout: "" };
	const shared = install && install === plan.setup.install && plan.shared;
	const installed = await (shared ? site.shareDependencies({
		...shared,
		commands: `${install}\n${shared.declared}`
	}, () => run(install)) : run(install));
	if (require_list.isFailed(installed)) return installed;
	const startMs = Date.now();
	const built = await run(build);
	if (!require_list.isFailed(built) || !/^Setup ended with exit/m.test(built.failedLog) || plan.building.length === 0) return built;
	for (const row of plan.building) if (!await row.isBuilt?.(site, project, startMs)) return built;
	await site.workspace.write([{
		path: require_flow.FAILED_BUILD,
		text: built.failedLog.slice(-2e3)
	}], require_flow.SHARE);
	return { stdout: "" };
}
async function runCommands(site, commands, ecosystems, hostEnv) {
	const extras = [];
	for (const row of ecosystems) {
		const extra = await row.beforeSetup?.(site) ?? {};
		if (require_list.isFailed(extra)) return extra;
		extras.push(extra);
	}
	const command = [
		"bash",
		"-eo",
		"pipefail",
		"-c",
		`exec >&2; ${commands.replaceAll("\r\n", "\n")}`
	];
	if (site.project.network.length === 0) {
		const outcome = await site.once({
			command,
			...together(extras)
		});
		return require_list.isFailed(outcome) && NO_NETWORK.test(outcome.failedLog) ? withAdvice(outcome, "Setup has no network. List what it needs in project.network.") : outcome;
	}
	const { openSetupBridge } = await Promise.resolve().then(() => require("./ecosystems-setup-bridge.js"));
	const PATH = [...site.tools.toolchains.flatMap(({ path }) => path), hostEnv.PATH].join(":");
	const bridge = await openSetupBridge(site.project.network, {
		...hostEnv,
		PATH
	});
	const running = site.once({
		command,
		...together([...extras, bridge]),
		bridgeSocket: bridge.socket
	});
	await running.catch(() => void 0);
	const { network, faults, tookToken } = await bridge.close();
	site.tookToken ||= tookToken;
	const blocked = network?.blocked.join(", ");
	return withAdvice(await running, ...faults, ...blocked ? [`Blocked, since project.network does not list them: ${blocked}`] : []);
}
function together(parts) {
	return {
		env: require_merged.merged(parts.map(({ env }) => env)),
		mounts: parts.flatMap(({ mounts = [] }) => mounts)
	};
}
function withAdvice(outcome, ...advice) {
	return require_list.isFailed(outcome) ? { failedLog: outcome.failedLog + advice.map((line) => `${line}\n`).join("") } : outcome;
}
// src/project/setup/other-tools.ts
const STANDALONE = [
	"uv",
	"uvx",
	"pnpm",
	"yarn",
	"bun",
	"deno",
	"just"
];
const IN_EVERY_SANDBOX = /^\/(usr|bin)\//;
function otherTools(env) {
	const folders = (env.PATH ?? "").split(node_path.delimiter).filter((folder) => folder.startsWith("/") && !isInCheckout(folder, env));
	const tools = [
		...folders.map((folder) => cachedTool(folder, env.RUNNER_TOOL_CACHE)),
		...STANDALONE.map((name) => standaloneTool(name, folders, env)),
		maven(folders)
	].filter((tool) => tool !== void 0);
	return {
		roots: tools.flatMap(({ roots }) => roots),
		path: tools.flatMap(({ path }) => path)
	};
}
function cachedTool(folder, cache) {
	if (!cache || !(0, node_fs.existsSync)(folder)) return void 0;
	const parts = (0, node_path.relative)(cache, folder).split("/");
	if (parts[0] === ".." || parts.length < 3) return void 0;
	return {
		roots: [(0, node_fs.realpathSync)((0, node_path.join)(cache, ...parts.slice(0, 3)))],
		path: [(0, node_fs.realpathSync)(folder)]
	};
}
function standaloneTool(name, folders, env) {
	const folder = folders.find((candidate) => require_core.orNothing(() => (0, node_fs.statSync)((0, node_path.join)(candidate, name)).isFile()));
	if (!folder || IN_EVERY_SANDBOX.test(`${folder}/`)) return void 0;
	if (!folder.includes("/node_modules")) return {
		roots: [(0, node_path.join)(folder, name)],
		path: [folder]
	};
	return folder === env.PNPM_HOME && folder.endsWith("/node_modules/.bin") ? {
		roots: [(0, node_path.dirname)(folder)],
		path: [folder]
	} : void 0;
}
function maven(folders) {
	const program = folders.map((folder) => require_flow.realPath((0, node_path.join)(folder, "mvn"))).find(Boolean);
	if (!program) return void 0;
	const outside = [
		"bin",
		"bin/m2.conf",
		"boot",
		"lib",
		"conf/logging"
	].flatMap((part) => require_flow.realPath((0, node_path.join)(program, "../..", part)) ?? []).filter((part) => !IN_EVERY_SANDBOX.test(part));
	if (!(0, node_fs.existsSync)((0, node_path.join)(program, "../m2.conf"))) return void 0;
	return {
		roots: outside.filter((part) => !outside.includes((0, node_path.dirname)(part))),
		path: IN_EVERY_SANDBOX.test(program) ? [] : [(0, node_path.dirname)(program)]
	};
}
function isInCheckout(folder, env) {
	const checkouts = [env.GITHUB_WORKSPACE, require_core.checkoutRoot(process.cwd())].flatMap((root) => root && require_flow.realPath(root) || []);
	for (let at = folder; at !== (0, node_path.dirname)(at); at = (0, node_path.dirname)(at)) if (checkouts.some((checkout) => require_flow.isWithin(require_flow.realPath(at) ?? at, checkout))) return true;
	return false;
}
// src/project/setup/tools.ts
const SETUP_COMMANDS = [
	"java",
	"ruby",
	"perl",
	"php",
	"lua",
	"gcc",
	"g++"
];
async function chosenToolchains(toolchains, versions) {
	const chosen = [];
	for (const [language, version] of Object.entries(versions)) {
		const toolchain = await toolchains.find(language, version);
		const usual = await toolchains.find(language).catch(() => void 0);
		if (toolchain.executable !== usual?.executable) chosen.push(toolchain);
	}
	return chosen;
}
async function toolsFor({ setup }, tree, machine) {
	const ecosystems = require_list.ECOSYSTEMS.filter((row) => setup || row.isIn(tree.paths) && !row.onlyAutomatic);
	const commands = [...ecosystems.map((row) => row.command), ...setup ? SETUP_COMMANDS : []];
	const usual = await machine.toolchains.providing(commands);
	const toolchains = [...machine.chosen, ...usual.filter((one) => !machine.chosen.some((other) => sameKind(one, other)))];
	const others = setup ? otherTools(machine.env) : {
		roots: [],
		path: []
	};
	const roots = new Set([...toolchains, others].flatMap(({ roots }) => roots));
	const own = [
		...ecosystems.flatMap((row) => row.path?.(tree.root) ?? []),
		`${tree.root}/bin`,
		`${require_flow.SETUP_HOME}/.local/bin`
	];
	return {
		toolchains,
		path: [...new Set([...own, ...[...toolchains, others].flatMap(({ path }) => path)])],
		mounts: [...roots].map((source) => ({ source })),
		env: require_merged.merged([
			...toolchains.map(({ env }) => env),
			...ecosystems.map((row) => row.setupEnv),
			{ HOME: require_flow.SETUP_HOME }
		])
	};
}
function sameKind(a, b) {
	return a.language === b.language || (0, node_path.basename)(a.executable) === (0, node_path.basename)(b.executable);
}
// src/project/setup/set-up.ts
async function setUp(plan, machine) {
	const { project, checkout, chosen } = plan;
	const tree = {
		root: node_path.posix.join(require_flow.TREE, project.path),
		paths: beneath(project.path, checkout.paths),
		files: checkout
	};
	const tools = await toolsFor(project, tree, {
		...machine,
		chosen
	});
	const workspace = await machine.host.open({
		diskBytes: project.limits.diskBytes,
		share: require_flow.SHARE
	});
	let ready = false;
	try {
		const kept = keptSetup(plan, tools, new Archiver(machine.cache, workspace, project.limits, project.network.length > 0), machine);
		const site = new ProjectWorkspace(machine.host, workspace, project, tree, tools, kept);
		site.activity = plan.activity;
		site.tookToken = checkout.parts.some(({ repository }) => repository.tookToken);
		const outcome = await site.restore() ? site : await checkOutAndRun(site, plan, machine);
		if (require_list.isFailed(outcome)) return outcome;
		ready = true;
		return site;
	} finally {
		if (!ready) await workspace.close();
	}
}
function keptSetup(plan, tools, archiver, machine) {
	const { project, repository, checkout } = plan;
	const { parts, missing, workTree } = checkout;
	const head = parts[0]?.commit ?? "";
	let isTrusted;
	return new KeptSetup(archiver, {
		context: {
			repository: machine.setupCache ? void 0 : repository.identity,
			project: {
				...project,
				repository: void 0
			},
			toolchains: tools.toolchains.map(({ executable, version }) => `${executable} ${version}`).sort(),
			tools: tools.mounts.map(({ source }) => source).sort(),
			machine: machineOf(machine.env)
		},
		commands: plan.recorded,
		files: {
			head,
			missing,
			workTree: workTree?.sha256
		},
		head,
		workTree,
		isTrusted: async () => workTree?.isClean !== false && (isTrusted ??= isOnDefaultBranch(repository, head)),
		isPublic: machine.setupCache?.fills === true
	});
}
async function isOnDefaultBranch(repository, commit) {
	for (const tip of await commitsAt(repository, repository.defaultBranchRefs)) if (tip && await repository.ancestry.isOnBranch(commit, tip)) return true;
	return false;
}
async function checkOutAndRun(site, plan, machine) {
	const { project, checkout } = plan;
	if (project.setup) machine.progress(plan.title);
	const folder = machine.scratch.folder();
	try {
		await writeSnapshot(checkout, {
			folder,
			cache: site.tookToken ? void 0 : machine.cache,
			maxBytes: project.limits.diskBytes,
			env: machine.env
		});
		await site.workspace.copyIn(folder, "snapshot", require_flow.SHARE);
	} finally {
		await (0, node_fs_promises.rm)(folder, {
			recursive: true,
			force: true
		});
	}
	if (checkout.workTree) await site.workspace.copyIn(checkout.workTree.folder, "repo", require_flow.SHARE);
	const checkedOut = await site.script(["sh"], {
		path: "checkout.sh",
		text: checkout_default
	}, [project.path], require_flow.SHARE);
	return require_list.isFailed(checkedOut) || !project.setup ? checkedOut : runSetup(site, project.setup, machine.env, plan.recorded);
}
function beneath(folder, paths) {
	if (folder === ".") return paths;
	return paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
}
// src/project/tree/absent.ts
const MAX_LISTED = 50;
const NOT_THE_LIBRARY = /^(\.[^/]+|tests?|test-?data|docs?|examples?|bench(marks?)?|website)\/|\/(tests|__tests__|testdata)\//i;
const NOT_LOADED = /(^|\/)\.[^/]*$|\.(md|rst|log|orig|rej|bak|patch|diff)$|~$/i;
const MEDIA = /\.(png|jpe?g|gif|svg|webp|ico|pdf|psd|mp[34]|mov|webm)$/i;
const BUILD_INPUT = /\.([jt]sx|py[ix]|pxd|hh|hxx|inc|so|node|wasm|toml|cmake|mk)$|[.-]lock(\.\w+)?$|^(Makefile|go\.(sum|work)|requirements.*\.txt|tsconfig.*\.json)$/;
function couldBeCode(projectPaths) {
	const known = new Set([...require_flow.LANGUAGES.flatMap((row) => row.extensions), ...require_list.ECOSYSTEMS.flatMap((row) => row.manifests)]);
	const isSource = (path) => known.has((0, node_path.extname)(path).toLowerCase()) || known.has((0, node_path.basename)(path)) || BUILD_INPUT.test((0, node_path.basename)(path));
	const topFolder = (path) => path.slice(0, path.indexOf("/") + 1);
	const sourceFolders = new Set(["bin/", ...projectPaths.filter(isSource).map(topFolder)]);
	sourceFolders.delete("");
	return (path) => !NOT_THE_LIBRARY.test(path) && !NOT_LOADED.test(path) && (isSource(path) || sourceFolders.has(topFolder(path)));
}
function absentFrom({ missing, paths }, request) {
	if (missing.length === 0) return void 0;
	const files = [...request.earlier ?? [], request].flatMap((turn) => turn.files);
	const text = [request.project?.setup, ...files.map((file) => file.text)].join("\n");
	const words = new Set(text.match(/[\p{L}\p{N}_.-]+/gu));
	const isCode = couldBeCode(paths);
	const isInProject = (path) => path.startsWith(`${request.project?.path}/`);
	function couldMatter({ path, kind }) {
		if (words.has((0, node_path.basename)(path))) return true;
		const inner = isInProject(path) ? path.slice(request.project?.path.length).slice(1) : path;
		if (kind === "submodule") return !NOT_THE_LIBRARY.test(`${inner}/`);
		if (isCode(path) || inner !== path && isCode(inner)) return true;
		return kind === "lfs" && !NOT_THE_LIBRARY.test(inner) && !MEDIA.test(path);
	}
	return missing.map((one) => ({
		...one,
		couldMatter: couldMatter(one)
	})).sort((a, b) => Number(b.couldMatter) - Number(a.couldMatter)).slice(0, MAX_LISTED);
}
// src/project/tree/lfs.ts
const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$/;
const POINTER_BYTES = {
	least: 120,
	most: 1024
};
function isLfsPointer(content) {
	return content.length <= POINTER_BYTES.most && POINTER.test(content.toString());
}
async function findLfsFiles(part) {
	const { repository, commit, prefix, blobs } = part;
	const { git, lfsFolder } = repository;
	if (!blobs.some(({ path }) => path.endsWith(".gitattributes"))) return [];
	if (!(await git.attempt([
		"grep",
		"-qF",
		"filter=lfs",
		commit,
		"--",
		"*.gitattributes"
	])).ok) return [];
	const sizes = await git.lines(["cat-file", "--batch-check=%(objectsize)"], require_flow.asLines(blobs.map(({ sha }) => sha)));
	const small = blobs.map((blob, index) => ({
		...blob,
		bytes: Number(sizes[index])
	})).filter(({ bytes }) => bytes >= POINTER_BYTES.least && bytes <= POINTER_BYTES.most);
	const { stdout } = await git.attempt(["cat-file", "--batch=%(objectname)"], { input: require_flow.asLines(small.map(({ sha }) => sha)) });
	let end = -1;
	return small.flatMap(({ path, sha, bytes }) => {
		const start = end + sha.length + 2;
		end = start + bytes;
		const [, oid, size] = POINTER.exec(stdout.toString("utf8", start, end)) ?? [];
		if (!oid) return [];
		const source = lfsFolder && (0, node_path.join)(lfsFolder, oid.slice(0, 2), oid.slice(2, 4), oid);
		const isWhole = source && (0, node_fs.statSync)(source, { throwIfNoEntry: false })?.size === Number(size);
		return [{
			path: prefix + path,
			source: isWhole ? source : void 0
		}];
	});
}
const MAX_PARTS = 256;
const LIST_TREE = [
	"ls-tree",
	"-r",
	"-t",
	"-z"
];
const MODE = {
	folder: "040000",
	link: "120000",
	submodule: "160000"
};
async function readCommit(repository, commit) {
	const files = new Map();
	const checkout = {
		paths: [],
		date: await dateOf(repository.git, commit),
		parts: [],
		lfsFiles: [],
		missing: [],
		async read(path) {
			const file = files.get(path);
			return file && (file.text ??= readBlob(file.repository, file.sha));
		}
	};
	async function add(repository, commit, prefix) {
		const { part, entries } = await readPart(repository, commit, prefix);
		checkout.parts.push(part);
		for (const { path, sha, mode } of entries) {
			checkout.paths.push(prefix + path);
			if (!Object.values(MODE).includes(mode)) files.set(prefix + path, {
				sha,
				repository
			});
		}
		for (const { path, source } of await findLfsFiles(part)) if (source) checkout.lfsFiles.push({
			path,
			source
		});
		else checkout.missing.push({
			path,
			kind: "lfs"
		});
		const submodules = entries.filter(({ mode }) => mode === MODE.submodule);
		const declared = submodules.length > 0 ? await readGitmodules(repository.git, commit) : [];
		for (const [index, { path, sha }] of submodules.entries()) {
			const name = declared.find((one) => one.path === path)?.name ?? path;
			const inner = checkout.parts.length + index < MAX_PARTS && await repository.submodule({
				name,
				path,
				commit: sha
			});
			if (inner) await add(inner, sha, `${prefix}${path}/`);
			else checkout.missing.push({
				path: prefix + path,
				kind: "submodule"
			});
		}
	}
	await add(repository, commit, "");
	return checkout;
}
async function readBlob({ git }, sha) {
	const [bytes] = await git.lines([
		"cat-file",
		"-s",
		sha
	]);
	return Number(bytes) > 4194304 ? void 0 : (await git.attempt([
		"cat-file",
		"blob",
		sha
	])).stdout.toString();
}
async function readPart(repository, commit, prefix = "") {
	const { git } = repository;
	const [listing, root] = await Promise.all([git.paths([...LIST_TREE, commit]), git.lines(["rev-parse", `${commit}^{tree}`])]);
	const entries = listing.map((line) => {
		const tab = line.indexOf("	");
		const [mode = "", , sha = ""] = line.slice(0, tab).split(" ");
		return {
			mode,
			sha,
			path: line.slice(tab + 1)
		};
	});
	const trees = [...root, ...entries.filter(({ mode }) => mode === MODE.folder).map(({ sha }) => sha)];
	const blobs = entries.filter(({ mode }) => mode !== MODE.folder && mode !== MODE.submodule);
	await fetchFiles(repository, commit);
	return {
		part: {
			repository,
			commit,
			prefix,
			trees,
			blobs
		},
		entries
	};
}
async function fetchFiles({ git, workTree }, commit) {
	const lacking = (await git.lines([
		"rev-list",
		"--objects",
		"--no-object-names",
		"--missing=print",
		`${commit}^{tree}`
	])).filter((line) => line.startsWith("?")).map((line) => line.slice(1));
	if (lacking.length === 0) return;
	const { ok, stderr } = await git.attempt([
		"pack-objects",
		"--quiet",
		"--stdout",
		"--window=0",
		"--compression=0"
	], {
		input: require_flow.asLines(lacking),
		mayFetch: true,
		output: {
			write: () => void 0,
			maxBytes: 1e400
		}
	});
	if (ok) return;
	throw new require_core.NoticeError(workTree ? "no-project" : "github", `The files of ${require_core.quoted(commit)} cannot be read: ${require_core.quoted(require_flow.complaint(stderr))}. Check the connection.`);
}
// src/project/tree/work-files.ts
const NOT_A_CHANGE = ".github/";
const STATUS = [
	"status",
	"--porcelain",
	"-z",
	"--no-renames",
	"--untracked-files=no",
	"--ignore-submodules=dirty"
];
async function listWorkFiles(workTree, named, env) {
	const root = (0, node_fs.realpathSync)(workTree);
	const listing = {
		files: [],
		emptySubmodules: [],
		sparse: [],
		isEdited: false
	};
	async function list(folder, isTrackedFolder) {
		const git = await require_flow.gitWithoutFilters((0, node_path.join)(root, folder), env);
		const [staged, others, edited] = await Promise.all([
			git.paths([
				"ls-files",
				"-z",
				"-t",
				"--stage"
			]),
			git.paths([
				"ls-files",
				"-z",
				"--others",
				"--exclude-standard"
			]),
			git.paths(STATUS)
		]);
		listing.isEdited ||= edited.some((line) => !(0, node_path.join)(folder, line.slice(3)).startsWith(NOT_A_CHANGE));
		const kinds = new Map(staged.map((line) => [line.slice(line.indexOf("	") + 1), line.slice(0, 8)]));
		for (const name of [...kinds.keys(), ...others]) {
			const path = (0, node_path.join)(folder, name).replace(/\/$/, "");
			const full = (0, node_path.join)(root, path);
			const isTracked = isTrackedFolder && kinds.has(name);
			const stats = isRealFolder((0, node_path.dirname)(full)) ? (0, node_fs.lstatSync)(full, { throwIfNoEntry: false }) : void 0;
			if (stats?.isFile() || stats?.isSymbolicLink()) {
				if (isTracked || !isOurOutput(stats)) listing.files.push({
					path,
					stats,
					isTracked
				});
			} else if (stats?.isDirectory() && (0, node_fs.existsSync)((0, node_path.join)(full, ".git"))) await list(path, isTracked && await isOwnSubmodule((0, node_path.join)(root, folder), full, env));
			else if (kinds.get(name)?.endsWith("160000")) listing.emptySubmodules.push(path);
			else if (!folder && kinds.get(name)?.startsWith("S")) listing.sparse.push(path);
		}
	}
	await list("", true);
	const isNew = ({ path, isTracked }) => !isTracked && !path.startsWith(NOT_A_CHANGE) && !named.has((0, node_path.join)(root, path));
	return {
		...listing,
		root,
		isClean: !listing.isEdited && !listing.files.some(isNew)
	};
}
async function isOwnSubmodule(parent, folder, env) {
	const answer = async (at, args) => (await require_flow.gitIn(at, env).attempt(args)).stdout.toString().trim();
	const [outer, inner, url, added] = await Promise.all([
		answer(parent, ["rev-parse", "--absolute-git-dir"]),
		answer(folder, ["rev-parse", "--absolute-git-dir"]),
		answer(folder, ["config", "remote.origin.url"]),
		answer(parent, [
			"config",
			"--get-regexp",
			String.raw`^submodule\..*\.url$`
		])
	]);
	return inner.startsWith(`${outer}/modules/`) || added.split("\n").some((line) => line.endsWith(`.url ${url}`));
}
function isOurOutput({ dev, ino }) {
	return [1, 2].map((fd) => require_core.orNothing(() => (0, node_fs.fstatSync)(fd))).some((out) => out?.dev === dev && out.ino === ino);
}
function isRealFolder(path) {
	return require_core.orNothing(() => node_fs.realpathSync.native(path) === path && (0, node_fs.lstatSync)(path).isDirectory()) ?? false;
}
// src/project/tree/work-tree.ts
async function readWorkTree(repository, work, copying) {
	const { folder, maxBytes, hasNetwork, named } = copying;
	const isTaken = ({ path, isTracked }) => isTracked || !hasNetwork || named.has((0, node_path.join)(work.root, path));
	const files = work.files.filter(isTaken).sort((a, b) => a.path < b.path ? -1 : 1);
	checkSize(files, maxBytes);
	const missing = [...work.emptySubmodules.map((path) => ({
		path,
		kind: "submodule"
	})), ...work.files.filter((file) => !isTaken(file)).map(({ path }) => ({
		path,
		kind: "untracked"
	}))];
	(0, node_fs.chmodSync)(folder, 493);
	const paths = files.map(({ path }) => path);
	const isCode = couldBeCode(paths);
	const [ofAll, ofCode] = [(0, node_crypto.createHash)("sha256"), (0, node_crypto.createHash)("sha256")];
	for (const file of files) {
		const content = copy(file, work.root, folder);
		if (isLfsPointer(content)) missing.push({
			path: file.path,
			kind: "lfs"
		});
		const line = `${file.stats.isFile() ? file.stats.mode & 64 : "link"} ${require_flow.sha256(content)} ${file.path}\0`;
		ofAll.update(line);
		if (file.isTracked || !hasNetwork && isCode(file.path)) ofCode.update(line);
	}
	const readable = new Set(files.filter(({ stats }) => stats.isFile() && stats.size <= 4194304).map(({ path }) => path));
	const { isClean, sparse } = work;
	const [head] = await commitsAt(repository, ["HEAD"]);
	return {
		paths: [...paths, ...sparse],
		date: new Date().toISOString(),
		read: (path) => Promise.resolve(readable.has(path) ? (0, node_fs.readFileSync)((0, node_path.join)(folder, path), "utf8") : void 0),
		parts: head ? [(await readPart(repository, head)).part] : [],
		lfsFiles: [],
		missing,
		workTree: {
			folder,
			sha256: ofAll.digest("hex"),
			codeSha256: ofCode.digest("hex"),
			isClean,
			hasNetwork,
			sparse
		}
	};
}
function copy({ path, stats }, from, to) {
	(0, node_fs.mkdirSync)((0, node_path.dirname)((0, node_path.join)(to, path)), { recursive: true });
	const content = stats.isFile() ? (0, node_fs.readFileSync)((0, node_path.join)(from, path)) : (0, node_fs.readlinkSync)((0, node_path.join)(from, path), "buffer");
	if (stats.isFile()) (0, node_fs.writeFileSync)((0, node_path.join)(to, path), content, { mode: stats.mode & 511 });
	else (0, node_fs.symlinkSync)(content, (0, node_path.join)(to, path));
	return content;
}
function checkSize(files, maxBytes) {
	if (files.reduce((sum, { stats }) => sum + stats.size, 0) <= maxBytes) return;
	throw new require_core.NoticeError("too-large", `The work tree holds more than the ${require_core.SIZE.format(maxBytes)} that a setup may use. Add large files to \`.gitignore\`, or raise \`project.limits.disk\`.`);
}
// src/project/tree/checkouts.ts
var Checkouts = class {
	source;
	commits;
	scratch;
	env;
	ofCommits = new Map();
	ofWorkTree = new Map();
	workFiles;
	named;
	constructor(source, commits, scratch, env) {
		this.source = source;
		this.commits = commits;
		this.scratch = scratch;
		this.env = env;
		const located = (word) => (0, node_path.join)((0, node_fs.realpathSync)((0, node_path.dirname)((0, node_path.resolve)(word))), (0, node_path.basename)(word));
		const words = "folder" in source ? source.named ?? [] : [];
		this.named = new Set(words.flatMap((word) => require_core.orNothing(() => located(word)) ?? []));
	}
	async defaultVariant(use) {
		const { source } = this;
		if (!("folder" in source && source.runsWorkTree && !(await this.listed(source.folder)).isClean)) return { commit: await this.commits.resolveRef() };
		return { workTree: (await this.of({}, use)).workTree?.codeSha256 };
	}
	async of({ commit, workTree }, use) {
		const { source } = this;
		const checkout = commit || !("folder" in source) ? await this.ofCommit(commit ?? await this.commits.resolveRef()) : await this.workTree(source.folder, use);
		if (workTree === void 0 || workTree === checkout.workTree?.codeSha256) return checkout;
		throw new require_core.NoticeError("no-project", "This ran against uncommitted changes, and the files here are not the same. Replay it in the checkout that it ran in, as that then was. For a receipt that anyone can replay, commit the changes and run it again.");
	}
	async ofCommit(commit) {
		const repository = await this.commits.holding(commit);
		const checkout = this.ofCommits.get(commit) ?? readCommit(repository, commit);
		checkout.catch(() => this.ofCommits.delete(commit));
		this.ofCommits.delete(commit);
		this.ofCommits.set(commit, checkout);
		for (const oldest of [...this.ofCommits.keys()].slice(0, -16)) this.ofCommits.delete(oldest);
		return checkout;
	}
	workTree(folder, { project, network, credentials }) {
		const hasNetwork = Boolean(network ?? credentials ?? (project?.setup && project.network.length));
		const copy = async () => readWorkTree(await this.commits.holding(), await this.listed(folder), {
			folder: this.scratch.folder(),
			maxBytes: project?.limits.diskBytes ?? 1e400,
			hasNetwork,
			named: this.named
		});
		const checkout = this.ofWorkTree.get(hasNetwork) ?? copy();
		this.ofWorkTree.set(hasNetwork, checkout);
		return checkout;
	}
	async listed(folder) {
		const { workTree = folder } = await this.commits.holding();
		return this.workFiles ??= listWorkFiles(workTree, this.named, this.env);
	}
};
// src/project/projects.ts
function openProjects(source, options) {
	const { env, settings } = options;
	const scratch = new Scratch();
	const setups = new OpenSetups();
	let repository;
	let cache;
	const { holding, ...commits } = commitsOf(() => repository ??= openRepository());
	const checkouts = new Checkouts(source, {
		holding,
		...commits
	}, scratch, env);
	function openRepository() {
		if ("folder" in source) return openLocal(source.folder, env);
		options.progress("Fetching the repository");
		return openRemote(source, {
			env,
			newFolder: () => scratch.folder()
		});
	}
	async function relativesOf(request) {
		const all = [await commits.resolveRef().catch(() => void 0), ...request.variants.map(({ commit }) => commit)];
		return Promise.all([...new Set(all)].flatMap((commit) => commit ? [checkouts.of({ commit }, request)] : []));
	}
	async function planFor(request, variant, versions) {
		const { project } = request;
		if (!project) throw new require_core.NoticeError("no-project", "The request names a commit but no project. Run it again.");
		const own = variant.toolchain && { [variant.toolchain.language]: variant.toolchain.version };
		const chosen = await chosenToolchains(options.toolchains, {
			...versions,
			...own
		});
		const checkout = await checkouts.of(variant, request);
		const commit = checkout.workTree ? void 0 : checkout.parts[0]?.commit;
		return {
			project,
			commit,
			recorded: await require_plan.recordedSetup(project, variant, checkout),
			checkout,
			chosen,
			title: `Setting up ${commit?.slice(0, 7) ?? "the work tree"}`,
			repository: await holding()
		};
	}
	const prepare = async (request, variant, versions = {}) => {
		const plan = await planFor(request, variant, versions);
		const absent = absentFrom(plan.checkout, request);
		const machine = {
			...options,
			scratch,
			cache: cache ??= openDiskCache(options, scratch)
		};
		const maxIdle = Math.max(settings.maxVariants, request.variants.length);
		const roomBytes = Math.min(plan.project.limits.memoryBytes, (0, node_os.totalmem)() / 4);
		let activity;
		let lease;
		try {
			lease = await setups.lease(keyOf(plan), {
				commit: plan.commit,
				maxIdle,
				roomBytes
			}, () => {
				activity = options.startActivity?.(plan.title);
				return setUp({
					...plan,
					activity
				}, machine);
			});
			const { site, release } = lease;
			if (require_list.isFailed(site)) return {
				...site,
				absent
			};
			const prepared = await layerFor(site, request, () => relativesOf(request));
			if (require_list.isFailed(prepared)) return {
				...prepared,
				absent
			};
			await site.save();
			lease = void 0;
			return {
				layer: {
					...prepared.layer,
					release
				},
				absent
			};
		} finally {
			activity?.end();
			lease?.release();
		}
	};
	return {
		...commits,
		defaultVariant: (use) => checkouts.defaultVariant(use),
		tree: (commit, use) => checkouts.of({ commit }, use),
		prepare,
		discard: (commit) => setups.discard(commit),
		close: () => setups.close().finally(() => scratch.remove())
	};
}
function keyOf({ project, commit, checkout, recorded, chosen }) {
	const executables = [...new Set(chosen.map(({ executable }) => executable))].sort();
	const files = commit ?? checkout.workTree?.sha256;
	return require_flow.canonicalSha256({
		files,
		executables,
		recorded,
		...project,
		repository: void 0
	});
}
exports.openProjects = openProjects;
