"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_net = require("node:net");
let node_buffer = require("node:buffer");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
// src/receipt/codes.ts
const REFUSALS = [
	"no-code",
	"unclear-code",
	"only-link",
	"unknown-language",
	"missing-toolchain",
	"bad-option",
	"bad-limit",
	"bad-input",
	"bad-link",
	"bad-ref",
	"bad-settings",
	"bad-receipt",
	"too-large",
	"no-permission",
	"rate-limited",
	"needs-consent",
	"missing-secret",
	"no-project",
	"no-earlier-run",
	"nothing-to-bisect"
];
const FAILURES = [
	"no-sandbox",
	"github",
	"internal"
];
// src/receipt/error.ts
var NoticeError = class extends Error {
	code;
	blocks;
	constructor(code, message, details = {}) {
		super(message, { cause: details.cause });
		this.code = code;
		this.blocks = details.blocks;
	}
};
const QUOTED_CHARS = 120;
function quoted(text) {
	const line = text.replaceAll("`", "'").replace(/[\p{Cc}\p{Cf}\u2028\u2029]+/gu, " ");
	return `\`${line.length > QUOTED_CHARS ? `${line.slice(0, QUOTED_CHARS)}…` : line || " "}\``;
}
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
function reasonOf(error) {
	return /^E[A-Z]+: ([^,]+)/.exec(messageOf(error))?.[1] ?? messageOf(error);
}
function toNotice(error) {
	if (error instanceof NoticeError) return {
		code: error.code,
		message: error.message,
		blocks: error.blocks
	};
	if (/^E(?:NOSPC|DQUOT)\b/.test(messageOf(error))) return {
		code: "internal",
		message: `The disk is full: ${messageOf(error)}. Free some space, and try again.`
	};
	return {
		code: "internal",
		message: `echo-sandbox failed: ${messageOf(error)}. Please report this as a bug.`
	};
}
function isOurFailure(notice) {
	return FAILURES.some((code) => code === notice.code);
}
function orNothing(attempt) {
	try {
		return attempt();
	} catch {
		return;
	}
}
// src/render/format/text.ts
const COLOUR = /\x1b\[[\d;:]{0,64}m/g;
const HIDDEN = /(?![\t\n])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const SPELLING_JOINER = /^[\p{Lo}\p{M}\p{So}\p{Cs}][\u200c\u200d][\p{Lo}\p{M}\p{So}\p{Cs}]$/u;
const CONTROL_PICTURES = 9216;
const GAP = "[…]";
function revealed(text) {
	return text.replace(HIDDEN, (character, at) => {
		if (SPELLING_JOINER.test(text.slice(Math.max(0, at - 1), at + 2))) return character;
		const point = character.codePointAt(0) ?? 0;
		if (point < 32) return String.fromCodePoint(CONTROL_PICTURES + point);
		return `‹U+${point.toString(16).toUpperCase().padStart(4, "0")}›`;
	});
}
function printable(text) {
	return revealed(text.replace(COLOUR, "").replaceAll("\r\n", "\n"));
}
function oneLine(text, chars = 1e400) {
	return printable(shortened(text, chars)).replace(/[\t\n]/g, " ");
}
function withoutLogCommands(text) {
	return text.replace(/^([^\S\n]*):(?=:.*::)/gm, "$1:\\").replaceAll("##[", "##\\[");
}
function logSafe(text) {
	return withoutLogCommands(printable(text));
}
function terminalSafe(text) {
	return logSafe(text);
}
function shortened(text, chars) {
	return text.length <= chars ? text : `${start$2(text, chars - 1)}…`;
}
function excerpt(text, { lines, chars }) {
	if (text.length <= chars && text.split("\n", lines + 1).length <= lines) return text;
	const [endChars, endLines] = [Math.floor(chars / 2), Math.floor(lines * .4)];
	const head = start$2(text, endChars).split("\n");
	const tail = end(text, endChars).split("\n");
	if (head.length > 2) head.pop();
	if (tail.length > 2) tail.shift();
	return [
		...head.slice(0, endLines),
		GAP,
		...tail.slice(-endLines)
	].join("\n");
}
function start$2(text, chars) {
	return text.slice(0, chars).replace(/[\ud800-\udbff]$/, "");
}
function end(text, chars) {
	return text.slice(Math.max(0, text.length - chars)).replace(/^[\udc00-\udfff]/, "");
}
// src/sandbox/machine/access.ts
function allows(mode) {
	return (path) => {
		try {
			(0, node_fs.accessSync)(path, mode);
			return true;
		} catch {
			return false;
		}
	};
}
const isWritable = allows(node_fs.constants.W_OK);
const isExecutable = allows(node_fs.constants.X_OK);
function findProgram(name) {
	return [...(process.env.PATH ?? "").split(":").filter(node_path.isAbsolute), "/usr/bin"].map((folder) => (0, node_path.join)(folder, name)).find(isExecutable);
}
// src/sandbox/cgroup/home.ts
const NEEDED = [
	"memory",
	"pids",
	"cpu"
];
function findCgroupHome() {
	const mounts = (0, node_fs.readFileSync)("/proc/self/mountinfo", "utf8").split("\n").filter((line) => line.includes(" - cgroup"));
	const memberships = (0, node_fs.readFileSync)("/proc/self/cgroup", "utf8").split("\n");
	const hierarchyOf = (controller) => findHierarchy(controller, mounts, memberships);
	const [memory, pids, cpu, cpuacct = cpu] = [...NEEDED, "cpuacct"].map((name) => hierarchyOf(name)?.own);
	if (memory && pids && cpu && cpuacct) {
		const folders = {
			memory,
			pids,
			cpu,
			cpuacct: isWritable(cpuacct) ? cpuacct : cpu
		};
		return Object.values(folders).every(isWritable) ? {
			version: 1,
			folders
		} : void 0;
	}
	const unified = hierarchyOf("");
	const folder = unified && nearestParent(unified.own, unified.mountPoint);
	return folder ? {
		version: 2,
		folders: {
			memory: folder,
			pids: folder,
			cpu: folder,
			cpuacct: folder
		}
	} : void 0;
}
function findHierarchy(controller, mounts, memberships) {
	const names = (list = "") => list.split(",").includes(controller);
	const path = memberships.map((line) => /^\d+:([^:]*):(.*)/.exec(line)).find((row) => row && names(row[1]))?.[2];
	for (const line of mounts) {
		const [, , , root = "", mountPoint = ""] = line.split(" ");
		if ((controller ? names(line.slice(line.lastIndexOf(" ") + 1)) : line.includes(" - cgroup2 ")) && path?.startsWith(root)) return {
			mountPoint,
			own: (0, node_path.join)(mountPoint, path.slice(root.length), ".")
		};
	}
}
function nearestParent(folder, mountPoint) {
	if (isWritable((0, node_path.join)(folder, "cgroup.procs")) && isWritable(folder) && givesControllers(folder, mountPoint)) return folder;
	return folder.length > mountPoint.length ? nearestParent((0, node_path.dirname)(folder), mountPoint) : void 0;
}
function givesControllers(folder, mountPoint) {
	const file = (0, node_path.join)(folder, "cgroup.subtree_control");
	try {
		const given = (0, node_fs.readFileSync)(file, "utf8").split(/\s+/);
		const missing = NEEDED.filter((name) => !given.includes(name));
		if (missing.length === 0) return true;
		if (folder !== mountPoint && (0, node_fs.readFileSync)((0, node_path.join)(folder, "cgroup.procs"), "utf8")) return false;
		(0, node_fs.writeFileSync)(file, missing.map((name) => `+${name}`).join(" "));
		return true;
	} catch {
		return false;
	}
}
function distinctFolders({ folders }) {
	return [...new Set(Object.values(folders))];
}
// src/sandbox/paths.ts
const WORK = "/sandbox/work";
const HOME = "/sandbox/home";
const SHARED_MEMORY = "/dev/shm";
const BRIDGE_PORT = 3128;
// src/sandbox/process/fixed-environment.ts
const SANDBOX_ID = 65533;
const SANDBOX_NAME = "sandbox";
const SYSTEM_PATH = [
	"/usr/local/bin",
	"/usr/bin",
	"/bin",
	"/usr/local/sbin",
	"/usr/sbin",
	"/sbin"
];
function environment(added, path, cwd) {
	return {
		PATH: [...new Set([...path, ...SYSTEM_PATH])].join(":"),
		HOME,
		PWD: cwd,
		USER: SANDBOX_NAME,
		LOGNAME: SANDBOX_NAME,
		SHELL: "/bin/sh",
		TMPDIR: "/tmp",
		LANG: "C.UTF-8",
		TZ: "UTC",
		PYTHONHASHSEED: "0",
		...added
	};
}
const RLIMITS = [
	[
		3,
		8 * 2 ** 20,
		2 ** 50
	],
	[
		4,
		1,
		1
	],
	[
		7,
		1024,
		4096
	]
];
function generatedEtc(uid, gid) {
	return {
		passwd: lines("root:x:0:0:root:/root:/usr/sbin/nologin", `${SANDBOX_NAME}:x:${uid}:${gid}:${SANDBOX_NAME}:${HOME}:/bin/sh`, "nobody:x:65534:65534:nobody:/nonexistent:/usr/sbin/nologin"),
		group: lines("root:x:0:", `${SANDBOX_NAME}:x:${gid}:`, "nogroup:x:65534:"),
		hostname: lines(SANDBOX_NAME),
		hosts: lines("127.0.0.1 localhost", `127.0.1.1 ${SANDBOX_NAME}`, "::1 ip6-localhost ip6-loopback"),
		"nsswitch.conf": lines("passwd: files", "group: files", "hosts: files"),
		timezone: lines("Etc/UTC"),
		gitconfig: lines("[user]", `name = ${SANDBOX_NAME}`, `email = ${SANDBOX_NAME}@localhost`, "[safe]", "directory = *", "[init]", "defaultBranch = main")
	};
}
const ETC_LINKS = {
	localtime: "/usr/share/zoneinfo/Etc/UTC",
	mtab: "/proc/self/mounts",
	faketimerc: "/sandbox/lib/faketimerc"
};
const HOST_ETC_PATHS = [
	"alternatives",
	"ld.so.cache",
	"os-release",
	"debian_version",
	"protocols",
	"services",
	"mime.types",
	"locale.alias",
	"terminfo",
	"fonts",
	"ssl/certs",
	"ssl/openssl.cnf",
	"pki/tls/certs",
	"pki/ca-trust",
	"ca-certificates",
	"crypto-policies"
];
const HOST_ETC = /^(java(-.*)?|php(\.d|\.ini)?|perl|matplotlibrc|R)$/;
const HIDDEN_IN_USR = ["/usr", "/usr/local"].flatMap((prefix) => [
	"etc/npmrc",
	"etc/yarnrc",
	"etc/pip.conf",
	"pip.conf",
	"cargo/credentials.toml"
].map((name) => `${prefix}/${name}`));
function lines(...texts) {
	return `${texts.join("\n")}\n`;
}
// src/sandbox/machine/identity.ts
const SANDBOX_USER = {
	uid: SANDBOX_ID,
	gid: SANDBOX_ID
};
function currentUser() {
	return {
		uid: process.geteuid?.() ?? 0,
		gid: process.getegid?.() ?? 0
	};
}
function isPrivileged() {
	if (currentUser().uid !== 0) return false;
	return (0, node_fs.readFileSync)("/proc/self/uid_map", "utf8").split("\n").map((line) => line.trim().split(/\s+/).map(Number)).some(([first = 0, , count = 0]) => first <= 65533 && 65533 < first + count);
}
function identityFor(user = SANDBOX_USER) {
	if (isPrivileged()) return {
		privileged: true,
		outside: user,
		inside: user
	};
	return {
		privileged: false,
		outside: currentUser(),
		inside: SANDBOX_USER
	};
}
let caller;
function actFor(user) {
	caller = user;
}
function asCaller(work) {
	if (!caller) return work();
	process.setegid?.(caller.gid);
	process.seteuid?.(caller.uid);
	try {
		return work();
	} finally {
		process.seteuid?.(0);
		process.setegid?.(0);
	}
}
// src/sandbox/process/plan.ts
const READABLE_BY_ALL = 4;
const FIXED_RANDOM_BYTES = 4 * 2 ** 20;
const FIXED_UUID = "2545f491-4f6c-4d1d-8e37-79b97f4a7c15\n";
let hidden;
function keyOf({ mounts, assets, links, pins, limits }) {
	return JSON.stringify([
		mounts,
		assets,
		links,
		pins,
		limits.memoryBytes,
		limits.processes,
		limits.cpus
	]);
}
function cpuCount({ cpus }) {
	return Math.ceil(cpus);
}
async function planFor(shared, shape, own) {
	const { mountTree } = shared;
	const { mounts = [], assets = [], links = [], pins = {}, limits } = shape;
	const online = cpuCount(limits) > 1 ? `0-${cpuCount(limits) - 1}\n` : "0\n";
	const random = pins.randomness && mountTree.file("random", "", fixedRandomBytes);
	hidden ??= HIDDEN_IN_USR.filter((path) => (0, node_fs.existsSync)(path)).map((path) => (0, node_fs.realpathSync)(path)).filter((path) => path.startsWith("/usr/"));
	const binds = [
		...own,
		...hidden.map((target) => ({
			source: mountTree.file("empty", "", () => ""),
			target
		})),
		{
			source: mountTree.file("cpus", online, () => online),
			target: "/sys/devices/system/cpu/online"
		},
		...random ? ["/dev/random", "/dev/urandom"].map((target) => ({
			source: random,
			target
		})) : [],
		...random ? [{
			source: mountTree.file("uuid", "", () => FIXED_UUID),
			target: "/proc/sys/kernel/random/uuid"
		}] : [],
		...await Promise.all(parentsFirst(mounts).map((mount) => bindFor(shared, mount))),
		...assets.map(({ path, text }) => ({
			source: mountTree.file("asset", text, () => text),
			target: path
		}))
	];
	const filterOptions = [];
	if (random) filterOptions.push("fixedRandomness");
	if (mounts.some(({ writable }) => writable)) filterOptions.push("writesToHost");
	const distinctLinks = [...new Map(links.map((link) => [link.path, link])).values()];
	return {
		layout: {
			etc: await mountTree.etcFor(binds),
			binds,
			links: distinctLinks
		},
		filterOptions,
		limits
	};
}
function parentsFirst(mounts) {
	return [...new Map(mounts.map((mount) => [mount.target ?? mount.source, mount]))].sort(([a], [b]) => a.length - b.length).map(([, mount]) => mount);
}
async function bindFor({ identity, mountTree }, { source, target = source, writable, asOwner }) {
	const stats = (0, node_fs.statSync)(source, { throwIfNoEntry: false });
	const isClosed = stats !== void 0 && (stats.mode & READABLE_BY_ALL) === 0;
	return {
		source: identity.privileged && (asOwner ?? isClosed) && stats?.uid !== identity.outside.uid ? await mountTree.asOwner(source) : source,
		target: target.replace(/^\/var\/tmp(?=\/|$)/, "/tmp"),
		writable
	};
}
function fixedRandomBytes() {
	const words = new Int32Array(FIXED_RANDOM_BYTES / 4);
	for (let index = 0, state = 625341585; index < words.length; index++) {
		state ^= state << 13;
		state ^= state >>> 17;
		words[index] = state ^= state << 5;
	}
	return Buffer.from(words.buffer);
}
// src/sandbox/process/syscalls.ts
const PERL = "/usr/bin/perl";
const NUMBERS = {
	acct: [163, 89],
	add_key: [248, 217],
	bpf: [321, 280],
	capset: [126, 91],
	chmod: [90],
	chroot: [161, 51],
	clock_settime: [227, 112],
	clone: [56, 220],
	clone3: [435, 435],
	close: [3, 57],
	creat: [85],
	delete_module: [176, 106],
	dup3: [292, 24],
	fanotify_init: [300, 262],
	fchmod: [91, 52],
	fchmodat: [268, 53],
	fchmodat2: [452, 452],
	finit_module: [313, 273],
	fsconfig: [431, 431],
	fsmount: [432, 432],
	fsopen: [430, 430],
	fspick: [433, 433],
	getrandom: [318, 278],
	init_module: [175, 105],
	io_uring_enter: [426, 426],
	io_uring_register: [427, 427],
	io_uring_setup: [425, 425],
	ioctl: [16, 29],
	ioperm: [173],
	iopl: [172],
	kcmp: [312, 272],
	kexec_file_load: [320, 294],
	kexec_load: [246, 104],
	keyctl: [250, 219],
	migrate_pages: [256, 238],
	mknod: [133],
	mknodat: [259, 33],
	modify_ldt: [154],
	mount: [165, 40],
	mount_setattr: [442, 442],
	move_mount: [429, 429],
	move_pages: [279, 239],
	name_to_handle_at: [303, 264],
	open: [2],
	open_by_handle_at: [304, 265],
	open_tree: [428, 428],
	openat: [257, 56],
	openat2: [437, 437],
	perf_event_open: [298, 241],
	personality: [135, 92],
	pidfd_getfd: [438, 438],
	pivot_root: [155, 41],
	prctl: [157, 167],
	prlimit64: [302, 261],
	process_vm_readv: [310, 270],
	process_vm_writev: [311, 271],
	ptrace: [101, 117],
	quotactl: [179, 60],
	quotactl_fd: [443, 443],
	reboot: [169, 142],
	request_key: [249, 218],
	rt_sigprocmask: [14, 135],
	sched_setaffinity: [203, 122],
	setgroups: [116, 159],
	setns: [308, 268],
	setresgid: [119, 149],
	setresuid: [117, 147],
	setsid: [112, 157],
	settimeofday: [164, 170],
	signalfd4: [289, 74],
	socket: [41, 198],
	socketpair: [53, 199],
	swapoff: [168, 225],
	swapon: [167, 224],
	syslog: [103, 116],
	umount2: [166, 39],
	unshare: [272, 97],
	uselib: [134],
	userfaultfd: [323, 282],
	vhangup: [153, 58]
};
function syscallNumber(name, architecture = process.arch) {
	return NUMBERS[name][architecture === "x64" ? 0 : 1];
}
// src/sandbox/process/bubblewrap.ts
const [SECCOMP_FD, INFO_FD] = ["6", "7"];
const SYSTEM_FOLDERS = [
	"/bin",
	"/sbin",
	"/lib",
	"/lib32",
	"/lib64",
	"/libx32"
];
let systemArguments;
function bubblewrapArguments({ privileged, inside, outside }, layout) {
	const { etc, binds, links } = layout;
	const [uid, gid] = [String(inside.uid), String(inside.gid)];
	const parents = new Set([...binds.map(({ target }) => target), ...links.map(({ path }) => path)].flatMap(parentsOf));
	return [
		"--unshare-pid",
		"--unshare-net",
		"--unshare-ipc",
		"--unshare-uts",
		"--unshare-cgroup-try",
		"--hostname",
		SANDBOX_NAME,
		"--new-session",
		"--cap-drop",
		"ALL",
		...privileged ? [
			"--cap-add",
			"CAP_SETUID",
			"--cap-add",
			"CAP_SETGID",
			"--cap-add",
			"CAP_SETPCAP"
		] : [
			"--unshare-user",
			"--uid",
			uid,
			"--gid",
			gid
		],
		"--seccomp",
		SECCOMP_FD,
		"--info-fd",
		INFO_FD,
		"--ro-bind",
		"/usr",
		"/usr",
		...systemArguments ??= SYSTEM_FOLDERS.flatMap(likeTheHost),
		"--ro-bind",
		etc,
		"/etc",
		"--proc",
		"/proc",
		...outside.uid === 0 ? [
			"--ro-bind",
			"/proc/sys",
			"/proc/sys"
		] : [],
		"--dev",
		"/dev",
		...[...parents, "/var"].flatMap((folder) => ["--dir", folder]),
		...binds.flatMap(({ source, target, writable }) => [
			writable ? "--bind" : "--ro-bind",
			source,
			target
		]),
		...[...links, {
			path: "/var/tmp",
			target: "/tmp"
		}].flatMap(({ path, target }) => [
			"--symlink",
			target,
			path
		]),
		"--remount-ro",
		"/dev",
		"--remount-ro",
		"/",
		"--chdir",
		"/",
		"--as-pid-1",
		PERL,
		"/etc/sandbox/init.pl",
		...privileged ? [uid, gid] : []
	];
}
function likeTheHost(folder) {
	const stats = (0, node_fs.lstatSync)(folder, { throwIfNoEntry: false });
	if (!stats) return [];
	return stats.isSymbolicLink() ? [
		"--symlink",
		(0, node_fs.readlinkSync)(folder),
		folder
	] : [
		"--ro-bind",
		folder,
		folder
	];
}
function parentsOf(path) {
	const parent = (0, node_path.dirname)(path);
	return parent === "/" || parent === "." ? [] : [...parentsOf(parent), parent];
}
const MOST_PROCESSES = 2 ** 22;
const PERIOD_US = 1e5;
const quota = ({ cpus }) => Math.max(1e3, Math.round(cpus * PERIOD_US));
const tasks = ({ processes }) => Math.min(processes + 2, MOST_PROCESSES);
const VERSIONS = {
	1: {
		join: "tasks",
		memory: ({ memoryBytes }) => [
			[
				"memory",
				"memory.limit_in_bytes",
				memoryBytes
			],
			[
				"memory",
				"memory.memsw.limit_in_bytes",
				memoryBytes,
				"optional"
			],
			[
				"memory",
				"memory.swappiness",
				0,
				"optional"
			]
		],
		cpu: (quotaUs) => [
			"cpu",
			"cpu.cfs_quota_us",
			quotaUs ?? -1,
			"optional"
		],
		counters: {
			oomKills: [
				"memory",
				"memory.oom_control",
				/^oom_kill (\d+)/m
			],
			refusedForks: [
				"pids",
				"pids.events",
				/^max (\d+)/m
			],
			peakMemoryBytes: [
				"memory",
				"memory.max_usage_in_bytes",
				/(\d+)/
			],
			cpuMs: [
				"cpuacct",
				"cpuacct.usage",
				/(\d+)/,
				1e-6
			]
		}
	},
	2: {
		join: "cgroup.procs",
		memory: ({ memoryBytes }) => [
			[
				"memory",
				"memory.max",
				memoryBytes
			],
			[
				"memory",
				"memory.swap.max",
				0,
				"optional"
			],
			[
				"memory",
				"memory.oom.group",
				1,
				"optional"
			]
		],
		cpu: (quotaUs) => [
			"cpu",
			"cpu.max",
			`${quotaUs ?? "max"} ${PERIOD_US}`
		],
		counters: {
			oomKills: [
				"memory",
				"memory.events",
				/^oom_kill (\d+)/m
			],
			refusedForks: [
				"pids",
				"pids.events",
				/^max (\d+)/m
			],
			peakMemoryBytes: [
				"memory",
				"memory.peak",
				/(\d+)/
			],
			cpuMs: [
				"cpu",
				"cpu.stat",
				/^usage_usec (\d+)/m,
				.001
			]
		}
	}
};
var Cgroup = class {
	home;
	name;
	version;
	folders;
	joins;
	constructor(home, name, limits) {
		this.home = home;
		this.name = name;
		this.version = VERSIONS[home.version];
		this.folders = distinctFolders(home).map((folder) => `${folder}/${name}`);
		this.joins = this.folders.map((folder) => `${folder}/${this.version.join}`);
		for (const folder of this.folders) (0, node_fs.mkdirSync)(folder);
		this.set([
			"pids",
			"pids.max",
			tasks(limits)
		]);
		for (const setting of this.version.memory(limits)) this.set(setting);
	}
	limitCpu(limits) {
		this.set(this.version.cpu(limits && quota(limits)));
	}
	read(name) {
		const [controller, file, pattern, scale = 1] = this.version.counters[name];
		try {
			const digits = pattern.exec((0, node_fs.readFileSync)(this.path(controller, file), "utf8"))?.[1];
			return digits === void 0 ? void 0 : Math.round(Number(digits) * scale);
		} catch {
			return;
		}
	}
	remove(retryMs = 2) {
		this.folders = this.folders.filter((folder) => {
			try {
				(0, node_fs.rmdirSync)(folder);
				return false;
			} catch (error) {
				return error.code === "EBUSY";
			}
		});
		if (this.folders.length > 0) setTimeout(() => this.remove(2 * retryMs), retryMs).unref();
	}
	path(controller, file) {
		return `${this.home.folders[controller]}/${this.name}/${file}`;
	}
	set([controller, file, value, need]) {
		let descriptor;
		try {
			descriptor = (0, node_fs.openSync)(this.path(controller, file), node_fs.constants.O_WRONLY);
			(0, node_fs.writeSync)(descriptor, String(value));
		} catch (error) {
			if (!need) throw error;
		} finally {
			if (descriptor !== void 0) (0, node_fs.closeSync)(descriptor);
		}
	}
};
// src/sandbox/cgroup/cpus.ts
const MOST_RUNS_A_CPU = 16;
var Cpus = class {
	allowed = allowedCpus();
	claims = [];
	idle = [];
	busy = [];
	tried = 0;
	async take(count) {
		if (count >= this.allowed.length) return this.allowed;
		const taken = [];
		while (taken.length < count) {
			const [cpu] = this.idle.filter((one) => !taken.includes(one)).sort((a, b) => this.runsOn(a) - this.runsOn(b));
			if (cpu === void 0) await this.claimNext();
			else taken.push(move(cpu, this.idle, this.busy));
		}
		return taken;
	}
	give(cpus) {
		if (cpus !== this.allowed) for (const cpu of cpus) move(cpu, this.busy, this.idle);
	}
	close() {
		for (const claim of this.claims.splice(0)) claim.close();
	}
	runsOn(cpu) {
		return this.busy.filter((one) => one === cpu).length;
	}
	async claimNext() {
		const turn = this.tried++;
		const [cpu = 0, round] = [this.allowed[turn % this.allowed.length], Math.floor(turn / this.allowed.length)];
		const claim = (0, node_net.createServer)((connection) => connection.destroy()).unref();
		const isOurs = await new Promise((resolve) => {
			claim.on("error", () => resolve(false));
			claim.listen({
				path: `\0echo-sandbox-cpu-${cpu}-${round}`,
				exclusive: true
			}, () => resolve(true));
		});
		if (isOurs) this.claims.push(claim);
		if (isOurs || round >= MOST_RUNS_A_CPU) this.idle.push(cpu);
	}
};
function move(cpu, from, to) {
	from.splice(from.indexOf(cpu), 1);
	to.unshift(cpu);
	return cpu;
}
function allowedCpus() {
	return (/^Cpus_allowed_list:\s*(\S+)/m.exec((0, node_fs.readFileSync)("/proc/self/status", "utf8"))?.[1] ?? "0").split(",").flatMap((range) => {
		const [first = 0, last = first] = range.split("-").map(Number);
		return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
	});
}
// src/sandbox/perl/init.pl
var init_default = "# Process 1 of every sandbox. It gives up every privilege, says that it is ready, starts the program when told to,\n# and reports how that ended. When its input ends it exits, and the kernel then ends all else in the sandbox.\nmy ($PR_SET_DUMPABLE, $PR_CAPBSET_DROP, $SIG_SETMASK, $SIGCHLD, $WNOHANG, $ENOENT) = (4, 24, 2, 17, 1, 2);\nmy ($PROGRAM_STDIN, $ADDR_NO_RANDOMIZE, $O_CLOEXEC) = (3, 0x40000, 0x80000);\nmy (%option, @environment, @rlimits, $program);\n\nsub become {\n  my ($uid, $gid) = map { 0 + $_ } @_;\n  my $capability = 0;\n  $capability++ while try_call('prctl', $PR_CAPBSET_DROP, $capability, 0, 0, 0) == 0;\n  call('setgroups', 0, 0);\n  call('setresgid', $gid, $gid, $gid);\n  call('setresuid', $uid, $uid, $uid);\n  call('capset', pack('L2', 0x20080522, 0), \"\\0\" x 24);\n}\n\nsub block_signals { call('rt_sigprocmask', $SIG_SETMASK, pack('Q', $_[0]), 0, 8) }\n\nsub lower_rlimit {\n  my ($resource, @wanted) = map { 0 + $_ } @_;\n  my $now = \"\\0\" x 16;\n  syscall($SYSCALL{prlimit64}, 0, $resource, 0, $now);\n  my $most = (unpack 'Q2', $now)[1];\n  call('prlimit64', 0, $resource, pack('Q2', map { $_ < $most ? $_ : $most } @wanted), 0);\n}\n\nsub exec_program {\n  my @command = @_;\n  call('dup3', $PROGRAM_STDIN + $_, $_, 0) for 0 .. 2;\n  call('dup3', 1, 2, 0) if $option{merge};\n  Terminal::adopt($option{merge}) if $option{rows};\n  call('close', $PROGRAM_STDIN + $_) for 0 .. 2;\n  block_signals(0);\n  umask 022;\n  lower_rlimit(splice @rlimits, 0, 3) while @rlimits;\n  call('personality', $ADDR_NO_RANDOMIZE) if $option{fixed_addresses};\n  try_call('sched_setaffinity', 0, 128, pack 'b1024', $option{cpus});\n  %ENV = ();\n  while (my ($name, $value) = splice @environment, 0, 2) { $ENV{$name} = $value }\n  chdir $option{cwd} or die \"$option{cwd}: $!\\n\";\n  exec { $command[0] } @command;\n  die \"$command[0]: \" . ($! == $ENOENT ? 'command not found in the sandbox' : $!) . \"\\n\";\n}\n\nsub start_program {\n  my @command = @_;\n  if ($option{rows}) {\n    require '/etc/sandbox/terminal.pl';\n    Terminal::create(@option{qw(rows columns)});\n  }\n  $program = fork // die \"fork: $!\\n\";\n  if (!$program) {\n    eval { exec_program(@command) };\n    my $status = $! == $ENOENT ? 127 : 126;\n    syswrite STDERR, \"echo-sandbox: $@\";\n    exit $status;\n  }\n  return Terminal::relay_between($PROGRAM_STDIN, $PROGRAM_STDIN + 1) if $option{rows};\n  call('close', $PROGRAM_STDIN + $_) for 0 .. 2;\n}\n\n# As a terminal does, this signals the whole process group. Process 1 ignores signals that it has no handler for.\nsub signal_program { kill $_[0], getpgrp($program) == $program ? -$program : 0 }\n\nsub finish {\n  my ($status) = @_;\n  my $orphans = -1;\n  do { kill 'KILL', -1; $orphans++ } while wait != -1;\n  Terminal::drain() if $option{rows};\n  say_line('ended', $status, $orphans);\n  exit;\n}\n\nmy %VERBS = (\n  options => sub { %option = @_ },\n  env     => sub { @environment = @_ },\n  rlimits => sub { @rlimits = @_ },\n  run     => \\&start_program,\n  signal  => \\&signal_program,\n  resize  => sub { Terminal::resize(@_) },\n);\n\nclose_descriptors_from($PROGRAM_STDIN + 3);\nbecome(@ARGV) if @ARGV;\n$> != 0 or die \"init is still root\\n\";\n# The program has the same user, and must not reach these descriptors to forge its own result.\ncall('prctl', $PR_SET_DUMPABLE, 0, 0, 0, 0);\nblock_signals(1 << $SIGCHLD - 1);\nopen my $children, '<&=', call('signalfd4', -1, pack('Q', 1 << $SIGCHLD - 1), 8, $O_CLOEXEC) or die \"signalfd: $!\\n\";\nsay_line('ready');\n\nwhile (1) {\n  my ($readable, $writable) = ('', '');\n  vec($readable, $_, 1) = 1 for 0, fileno $children;\n  Terminal::watch($readable, $writable) if $program && $option{rows};\n  select($readable, $writable, undef, undef) > 0 or next;\n  Terminal::relay($readable, $writable) if $program && $option{rows};\n  if (vec $readable, 0, 1) {\n    my ($verb, @words) = receive() or exit;\n    $VERBS{$verb}->(@words);\n  }\n  next if !vec $readable, fileno $children, 1;\n  sysread $children, my $signal, 128;\n  while ((my $ended = waitpid -1, $WNOHANG) > 0) { finish($?) if $ended == $program }\n}\n";
// src/sandbox/perl/launcher.pl
var launcher_default = "# The launcher: one for each host. It owns a mount namespace that holds the workspaces, and starts each bubblewrap.\n# It answers every message with one line. When its input ends, even by a SIGKILL of Node, it removes what is left.\nmy ($CLONE_NEWNS, $CLONE_NEWUSER) = (0x20000, 0x10000000);\nmy ($MS_NOSUID_NODEV, $MS_BIND_REC, $MS_SLAVE_REC, $MNT_DETACH) = (6, 0x5000, 0x84000, 2);\nmy ($AT_FDCWD, $AT_EMPTY_PATH, $AT_RECURSIVE, $F_DUPFD, $LOCK_EX_NB) = (-100, 0x1000, 0x8000, 0, 6);\nmy (%pipes_of, @cgroup_prefixes, @locks);\n\nsub write_file {\n  my ($path, $text) = @_;\n  open my $file, '>', $path or die \"$path: $!\\n\";\n  defined syswrite $file, $text or die \"$path: $!\\n\";\n}\n\nsub isolate {\n  my ($privileged, @prefixes) = @_;\n  @cgroup_prefixes = @prefixes;\n  my ($uid, $gid) = ($>, 0 + $));\n  call('unshare', $privileged ? $CLONE_NEWNS : $CLONE_NEWNS | $CLONE_NEWUSER);\n  if (!$privileged) {\n    write_file('/proc/self/setgroups', 'deny');\n    write_file('/proc/self/uid_map', \"$uid $uid 1\");\n    write_file('/proc/self/gid_map', \"$gid $gid 1\");\n  }\n  call('mount', 0, '/', 0, $MS_SLAVE_REC, 0);\n}\n\n# A folder or an empty file, as the source is.\nsub make_mount_point {\n  my ($source, $target) = @_;\n  -d $source ? make_folder($target) : make_file($target, '');\n}\n\nsub make_folder {\n  my ($path) = @_;\n  -d $path or mkdir $path or make_folder(parent_of($path)) && mkdir $path or die \"$path: $!\\n\";\n}\n\nsub make_file {\n  my ($path, $text) = @_;\n  make_folder(parent_of($path));\n  write_file($path, $text);\n}\n\nsub parent_of { $_[0] =~ s{/[^/]*$}{}r }\n\n# Where bubblewrap would read the table of mounts again for each, these take a few microseconds.\nsub bind_if_present {\n  my ($source, $target) = @_;\n  return if !-e $source;\n  make_mount_point($source, $target);\n  call('mount', $source, $target, 0, $MS_BIND_REC, 0);\n}\n\nsub mount_tmpfs {\n  my ($path, $options) = @_;\n  make_folder($path);\n  call('mount', 'tmpfs', $path, 'tmpfs', $MS_NOSUID_NODEV, $options);\n}\n\nsub own_folder {\n  my ($path, $mode, $uid, $gid) = @_;\n  make_folder($path);\n  chown $uid, $gid, $path and chmod $mode, $path or die \"$path: $!\\n\";\n}\n\n# Binds a path so that the files of its owner appear as the sandbox user's, and new files are stored as the owner's.\nsub bind_as_owner {\n  my ($source, $target, $uid) = @_;\n  make_mount_point($source, $target);\n  my ($owner, $group) = (stat $source)[4, 5];\n  pipe my $wait, my $done or die \"pipe: $!\\n\";\n  my $holder = fork // die \"fork: $!\\n\";\n  if (!$holder) {\n    try_call('unshare', $CLONE_NEWUSER);\n    close $done;\n    sleep 10;\n    exit;\n  }\n  close $done;\n  sysread $wait, my $nothing, 1;\n  my $mapped = eval {\n    write_file(\"/proc/$holder/uid_map\", \"$owner $uid 1\");\n    write_file(\"/proc/$holder/gid_map\", \"$group $uid 1\");\n    open my $namespace, '<', \"/proc/$holder/ns/user\" or die \"$!\\n\";\n    $namespace;\n  };\n  kill 'KILL', $holder;\n  $mapped or die $@;\n  my ($OPEN_TREE_CLONE, $MOUNT_ATTR_IDMAP, $MOVE_MOUNT_F_EMPTY_PATH) = (1, 0x100000, 4);\n  open my $tree, '<&=', call('open_tree', $AT_FDCWD, $source, $OPEN_TREE_CLONE | $AT_RECURSIVE) or die \"$!\\n\";\n  my $attributes = pack 'Q4', $MOUNT_ATTR_IDMAP, 0, 0, fileno $mapped;\n  call('mount_setattr', fileno $tree, '', $AT_EMPTY_PATH | $AT_RECURSIVE, $attributes, length $attributes);\n  call('move_mount', fileno $tree, '', $AT_FDCWD, $target, $MOVE_MOUNT_F_EMPTY_PATH);\n}\n\n# Real pipes that the program's user owns, so that it can open /dev/stdout. Node opens its ends through /proc.\nsub start {\n  my ($name, $uid, $gid, $filter, $joins, @command) = @_;\n  my ($control, $status, $stdin, $stdout, $stderr) = map { pipe my $out, my $in or die \"pipe: $!\\n\"; [$out, $in] } 1 .. 5;\n  chown $uid, $gid, map { $_->[0] } $stdin, $stdout, $stderr;\n  if (!(fork // die \"fork: $!\\n\")) {\n    eval {\n      $SIG{CHLD} = $SIG{PIPE} = 'DEFAULT';\n      open my $rules, '<', $filter or die \"$filter: $!\\n\";\n      my @wanted = ($control->[0], $status->[1], $status->[1], $stdin->[0], $stdout->[1], $stderr->[1], $rules, $status->[1]);\n      my @copies = map { fcntl($_, $F_DUPFD, 0 + @wanted) or die \"fcntl: $!\\n\" } @wanted;\n      call('dup3', $copies[$_], $_, 0), call('close', $copies[$_]) for 0 .. $#copies;\n      write_file($_, '0') for split /\\n/, $joins;\n      exec { $command[0] } @command or die \"$command[0]: $!\\n\";\n    };\n    syswrite STDERR, $@;\n    exit 1;\n  }\n  $pipes_of{$name} = [$control->[1], $status->[0], $stdin->[1], $stdout->[0], $stderr->[0]];\n  return join ' ', map { fileno $_ } @{ $pipes_of{$name} };\n}\n\n# The kernel drops the lock when we end, however that happens. A run that was just killed gets a moment to do so.\nsub lock_folder {\n  open my $folder, '<', $_[0] or die \"$_[0]: $!\\n\";\n  push @locks, $folder;\n  for (1 .. 25) {\n    return 'locked' if flock $folder, $LOCK_EX_NB;\n    select undef, undef, undef, 0.02;\n  }\n  return 'busy';\n}\n\nsub remove_cgroups {\n  for my $prefix (@cgroup_prefixes) {\n    my ($parent, $start) = $prefix =~ m{(.*)/(.*)};\n    opendir my $folder, $parent or next;\n    for my $cgroup (map { \"$parent/$_\" } grep { index($_, $start) == 0 } readdir $folder) {\n      for (1 .. 2000) {\n        last if rmdir $cgroup;\n        open my $members, '<', \"$cgroup/cgroup.procs\" or last;\n        kill 'KILL', grep { $_ > 0 } map { 0 + $_ } <$members>;\n        select undef, undef, undef, 0.0002 * ($_ < 50 ? 1 : 25);\n      }\n    }\n  }\n}\n\nmy %VERBS = (\n  isolate       => \\&isolate,\n  tmpfs         => \\&mount_tmpfs,\n  folder        => \\&own_folder,\n  file          => \\&make_file,\n  link          => sub { symlink $_[1], $_[0] },\n  mount_point   => \\&make_mount_point,\n  bind          => \\&bind_if_present,\n  bind_as_owner => \\&bind_as_owner,\n  unmount       => sub { call('umount2', $_[0], $MNT_DETACH); rmdir $_[0] },\n  lock          => \\&lock_folder,\n  start         => \\&start,\n  release       => sub { delete $pipes_of{ $_[0] }; 0 },\n);\n\n$0 = 'echo-sandbox launcher';\nclose_descriptors_from(3);\numask 022;\n$SIG{CHLD} = $SIG{PIPE} = 'IGNORE';\nwhile (my @words = receive()) {\n  my $answer;\n  eval {\n    # A message is one or more orders, each its verb, its count of words and those words.\n    while (my ($verb, $count) = splice @words, 0, 2) { $answer = $VERBS{$verb}->(splice @words, 0, $count) }\n  };\n  say_line($@ ? ('error', $@ =~ tr/\\n/ /r) : ('ok', $answer));\n}\n%pipes_of = ();\nremove_cgroups();\nwait;\n";
// src/sandbox/perl/prelude.pl
var prelude_default = "# Shared by the launcher and by init. It loads no module, since each would cost about a millisecond a sandbox.\nuse v5.26;    # This turns on strict.\nour %SYSCALL;\n\n# Perl passes a string as a pointer, which must be writable, so the arguments are copied first.\nsub try_call {\n  my ($name, @arguments) = @_;\n  return syscall($SYSCALL{$name}, @arguments);\n}\n\nsub call {\n  my $result = try_call(@_);\n  die \"$_[0]: $!\\n\" if $result == -1;\n  return $result;\n}\n\nsub read_exactly {\n  my ($handle, $length) = @_;\n  my $bytes = '';\n  sysread($handle, $bytes, $length - length $bytes, length $bytes) or return while length $bytes < $length;\n  return $bytes;\n}\n\n# A message is its length and then its words, each ended by NUL. The list is empty once the sender has gone.\nsub receive {\n  my $header = read_exactly(\\*STDIN, 4) // return;\n  return unpack '(Z*)*', read_exactly(\\*STDIN, unpack 'N', $header) // return;\n}\n\nsub say_line { syswrite STDOUT, \"@_\\n\" }\n\nsub close_descriptors_from {\n  my ($lowest) = @_;\n  opendir my $folder, '/proc/self/fd' or die \"/proc/self/fd: $!\\n\";\n  my @open = grep { /^\\d+$/ && $_ >= $lowest } readdir $folder;\n  closedir $folder;\n  try_call('close', 0 + $_) for @open;\n}\n";
// src/sandbox/perl/terminal.pl
var terminal_default = "# A pseudo-terminal of the sandbox's own, relayed over the program's pipes. The user's terminal never enters it.\npackage Terminal;\nuse v5.26;\n\nmy ($TIOCSCTTY, $TIOCSWINSZ, $TIOCSPTLCK, $F_SETFL) = (0x540e, 0x5414, 0x40045431, 4);\nmy ($O_RDWR_NOCTTY, $O_NONBLOCK) = (0x102, 0x800);\nmy ($master, $slave);\n# Each direction holds what its far end could not take yet, so that init never blocks and always hears its own input.\nmy @directions;\n\nsub create {\n  sysopen $master, '/dev/ptmx', $O_RDWR_NOCTTY or die \"/dev/ptmx: $!\\n\";\n  ioctl $master, $TIOCSPTLCK, my $unlocked = pack 'i', 0;\n  sysopen $slave, '/dev/pts/0', $O_RDWR_NOCTTY or die \"/dev/pts/0: $!\\n\";\n  resize(@_);\n}\n\nsub resize { ioctl $master, $TIOCSWINSZ, my $size = pack 'S4', @_, 0, 0 }\n\nsub adopt {\n  my ($stderr_too) = @_;\n  main::call('setsid');\n  ioctl $slave, $TIOCSCTTY, 0;\n  main::call('dup3', fileno $slave, $_, 0) for 0 .. ($stderr_too ? 2 : 1);\n}\n\nsub relay_between {\n  open my $keys, '<&=', $_[0] or die \"$!\\n\";\n  open my $screen, '>&=', $_[1] or die \"$!\\n\";\n  fcntl $_, $F_SETFL, $O_NONBLOCK for $master, $screen;\n  @directions = ({ from => $master, to => $screen, held => '' }, { from => $keys, to => $master, held => '' });\n}\n\nsub watch {\n  for my $way (grep { !$_->{ended} } @directions) {\n    if   (length $way->{held}) { vec($_[1], fileno $way->{to},   1) = 1 }\n    else                       { vec($_[0], fileno $way->{from}, 1) = 1 }\n  }\n}\n\nsub relay {\n  my ($readable, $writable) = @_;\n  for my $way (@directions) {\n    if (vec $writable, fileno $way->{to}, 1) {\n      substr $way->{held}, 0, syswrite($way->{to}, $way->{held}) // 0, '';\n    } elsif (vec $readable, fileno $way->{from}, 1) {\n      $way->{ended} = 1 if (sysread($way->{from}, $way->{held}, 65536) // 1) == 0;\n    }\n  }\n}\n\nsub drain {\n  my ($way) = @directions;\n  fcntl $way->{to}, $F_SETFL, 0;\n  do { syswrite $way->{to}, $way->{held} } while sysread $master, $way->{held}, 65536;\n}\n\n1;\n";
// src/sandbox/perl/programs.ts
const CALLED = [
	"capset",
	"close",
	"dup3",
	"mount",
	"mount_setattr",
	"move_mount",
	"open_tree",
	"personality",
	"prctl",
	"prlimit64",
	"rt_sigprocmask",
	"sched_setaffinity",
	"setgroups",
	"setresgid",
	"setresuid",
	"setsid",
	"signalfd4",
	"umount2",
	"unshare"
];
function whole(program) {
	return `${prelude_default}%SYSCALL = (${CALLED.map((name) => `${name} => ${syscallNumber(name)}`).join(", ")});\n${program}`;
}
const launcherProgram = () => whole(launcher_default);
const initProgram = () => whole(init_default);
function message(words) {
	const texts = words.map(String);
	if (texts.some((text) => text.includes("\0"))) throw new Error("an argument or a path holds a NUL character");
	const bytes = Buffer.from(`....${texts.join("\0")}\0`);
	bytes.writeUInt32BE(bytes.length - 4);
	return bytes;
}
// src/sandbox/perl/launcher.ts
var Launcher = class {
	child;
	waiting = [];
	ended;
	failure;
	constructor() {
		this.child = (0, node_child_process.spawn)(PERL, ["-e", launcherProgram()], {
			env: {},
			cwd: "/",
			detached: true,
			stdio: [
				"pipe",
				"pipe",
				"ignore"
			]
		});
		let unread = "";
		this.child.stdout.on("data", (chunk) => {
			const lines = (unread + chunk.toString()).split("\n");
			unread = lines.pop() ?? "";
			for (const line of lines) this.settle(line);
		});
		this.child.stdin.on("error", () => void 0);
		this.ended = new Promise((resolve) => {
			const end = (error) => {
				this.failure ??= error ?? new Error(`/usr/bin/perl ended early`);
				for (const { reject } of this.waiting.splice(0)) reject(this.failure);
				resolve();
			};
			this.child.on("error", end).on("close", () => end());
		});
	}
	get proc() {
		return `/proc/${this.child.pid}`;
	}
	ask(...orders) {
		return new Promise((resolve, reject) => {
			if (this.failure) return reject(this.failure);
			this.child.stdin.write(message(orders.flatMap(([verb, ...words]) => [
				verb,
				words.length,
				...words
			])));
			this.waiting.push({
				resolve,
				reject
			});
		});
	}
	close() {
		this.failure ??= new Error("the sandbox was closed");
		this.child.stdin.destroy();
		return this.ended;
	}
	settle(line) {
		const answer = line.slice(line.indexOf(" ") + 1).trim();
		const asker = this.waiting.shift();
		if (line.startsWith("ok")) asker?.resolve(answer);
		else asker?.reject(new Error(answer));
	}
};
// src/sandbox/process/pipe.ts
const PIPE_BYTES = 65536;
const spareBuffers = [];
function readPipe(fd, sink) {
	const buffer = spareBuffers.pop() ?? Buffer.allocUnsafeSlow(PIPE_BYTES);
	const callback = (length) => {
		const taken = sink(buffer.subarray(0, length));
		if (!(taken instanceof Promise)) return true;
		taken.then(() => socket.resume());
		return false;
	};
	const socket = new node_net.Socket({
		fd,
		writable: false,
		onread: {
			buffer,
			callback
		}
	});
	return new Promise((resolve) => {
		socket.on("error", () => void 0);
		socket.on("close", () => resolve(void spareBuffers.push(buffer)));
	});
}
var PipeWriter = class {
	fd;
	stream;
	isOpen = true;
	constructor(fd) {
		this.fd = fd;
	}
	write(bytes) {
		if (!this.isOpen) return Promise.resolve(false);
		const written = this.stream ? 0 : orNothing(() => (0, node_fs.writeSync)(this.fd, bytes)) ?? 0;
		if (written === bytes.length) return Promise.resolve(true);
		const stream = this.stream ??= new node_net.Socket({
			fd: this.fd,
			readable: false
		}).on("error", () => void 0);
		return new Promise((resolve) => stream.write(bytes.subarray(written), (error) => resolve(!error)));
	}
	end() {
		if (this.stream) this.stream.end();
		else this.destroy();
	}
	destroy() {
		if (this.stream) this.stream.destroy();
		else if (this.isOpen) (0, node_fs.closeSync)(this.fd);
		this.isOpen = false;
	}
};
// src/sandbox/process/sandbox.ts
const { O_RDONLY, O_WRONLY, O_NONBLOCK } = node_fs.constants;
const PIPE_MODES = [
	O_WRONLY,
	O_RDONLY,
	O_WRONLY,
	O_RDONLY,
	O_RDONLY
];
var Sandbox = class Sandbox {
	bubblewrap;
	cgroup;
	ready;
	ended;
	gone;
	control;
	stdin;
	output;
	sinks;
	report = "";
	isGone = false;
	static async launch(launcher, { name, user, filter, cgroup, command }) {
		const joins = cgroup?.joins.join("\n") ?? "";
		const numbers = (await launcher.ask([
			"start",
			name,
			user.uid,
			user.gid,
			filter,
			joins,
			...command
		])).split(" ");
		const pipes = PIPE_MODES.map((mode, at) => (0, node_fs.openSync)(`${launcher.proc}/fd/${numbers[at]}`, mode | O_NONBLOCK));
		launcher.ask(["release", name]).catch(() => void 0);
		return new Sandbox(pipes, command[0], cgroup);
	}
	constructor(pipes, bubblewrap, cgroup) {
		this.bubblewrap = bubblewrap;
		this.cgroup = cgroup;
		this.output = Promise.all([pipes[3], pipes[4]].map((pipe, at) => readPipe(pipe, (chunk) => this.sinks?.[at]?.(chunk))));
		this.control = new PipeWriter(pipes[0]);
		this.stdin = new PipeWriter(pipes[2]);
		let [onReady, onEnded] = [];
		this.ready = new Promise((resolve) => onReady = resolve);
		this.ended = new Promise((resolve) => onEnded = resolve);
		this.gone = readPipe(pipes[1], (chunk) => {
			this.report += chunk.toString();
			if (/^ready$/m.test(this.report)) onReady?.(true);
			const status = /^ended (\d+) \d+\n/m.exec(this.report)?.[1];
			if (status) onEnded?.(Number(status));
		}).then(() => {
			this.isGone = true;
			onReady?.(false);
			onEnded?.();
		});
	}
	get pid() {
		return Number(/"child-pid": (\d+)/.exec(this.report)?.[1]);
	}
	get orphans() {
		return Number(/^ended \d+ (\d+)/m.exec(this.report)?.[1] ?? 0);
	}
	get complaint() {
		return this.report.replace(/^\{[^}]*\}|^ready$/gm, "").trim();
	}
	tell(...messages) {
		this.control.write(Buffer.concat(messages.map(message)));
	}
	write(chunk) {
		return this.stdin.write(chunk);
	}
	endInput(text = "") {
		if (text) this.stdin.write(Buffer.from(text));
		this.stdin.end();
	}
	async readOutput(onStdout, onStderr) {
		this.sinks = [onStdout, onStderr];
		await this.output;
	}
	kill() {
		this.control.destroy();
		if (this.isGone || !this.pid || this.report.includes("\nended ")) return;
		try {
			process.kill(this.pid, "SIGKILL");
			this.cgroup?.limitCpu(void 0);
		} catch {}
	}
	dispose() {
		this.kill();
		this.stdin.destroy();
		this.gone.then(() => this.cgroup?.remove());
	}
};
// src/sandbox/process/seccomp.ts
const [EPERM, ENOSYS, EAFNOSUPPORT] = [
	1,
	38,
	97
];
const INIT_PID = 1;
const NEW_NAMESPACES = 0x7e020000;
const [TIOCSTI, TIOCLINUX, TIOCSETD] = [
	21522,
	21532,
	21539
];
const [AF_UNIX, AF_INET, AF_INET6, AF_NETLINK, NETLINK_ROUTE] = [
	1,
	2,
	10,
	16,
	0
];
const [IPPROTO_ICMP, IPPROTO_TCP, IPPROTO_UDP, IPPROTO_ICMPV6] = [
	1,
	6,
	17,
	58
];
const [PER_LINUX, ADDR_NO_RANDOMIZE, ASK_PERSONALITY] = [
	0,
	262144,
	0xffffffff
];
const RULES = [
	{
		calls: ["clone"],
		errno: EPERM,
		when: {
			argument: 0,
			hasBitOf: NEW_NAMESPACES
		}
	},
	{
		calls: ["unshare"],
		errno: EPERM,
		when: {
			argument: 0,
			hasBitOf: 0x7e020080
		}
	},
	{
		calls: ["setns"],
		errno: EPERM
	},
	{
		calls: ["clone3"],
		errno: ENOSYS
	},
	{
		calls: [
			"io_uring_setup",
			"io_uring_enter",
			"io_uring_register"
		],
		errno: ENOSYS
	},
	{
		calls: ["socket", "socketpair"],
		errno: EAFNOSUPPORT,
		when: {
			argument: 0,
			isNoneOf: [
				AF_UNIX,
				AF_INET,
				AF_INET6,
				AF_NETLINK
			]
		}
	},
	{
		calls: ["socket"],
		errno: EAFNOSUPPORT,
		when: {
			argument: 2,
			isNoneOf: [
				NETLINK_ROUTE,
				IPPROTO_ICMP,
				IPPROTO_TCP,
				IPPROTO_UDP,
				IPPROTO_ICMPV6
			]
		}
	},
	{
		calls: ["ioctl"],
		errno: EPERM,
		when: {
			argument: 1,
			isOneOf: [
				TIOCSTI,
				TIOCLINUX,
				TIOCSETD
			]
		}
	},
	{
		calls: [
			"ptrace",
			"process_vm_readv",
			"process_vm_writev",
			"kcmp",
			"pidfd_getfd",
			"move_pages",
			"migrate_pages"
		],
		errno: EPERM
	},
	{
		calls: ["prlimit64"],
		errno: EPERM,
		when: {
			argument: 0,
			isOneOf: [INIT_PID]
		}
	},
	{
		calls: [
			"add_key",
			"request_key",
			"keyctl"
		],
		errno: EPERM
	},
	{
		calls: [
			"bpf",
			"perf_event_open",
			"userfaultfd",
			"modify_ldt",
			"uselib",
			"fanotify_init"
		],
		errno: EPERM
	},
	{
		calls: ["personality"],
		errno: EPERM,
		when: {
			argument: 0,
			isNoneOf: [
				PER_LINUX,
				ADDR_NO_RANDOMIZE,
				ASK_PERSONALITY
			]
		}
	},
	{
		calls: [
			"mount",
			"umount2",
			"pivot_root",
			"chroot",
			"open_tree",
			"move_mount",
			"mount_setattr"
		],
		errno: EPERM
	},
	{
		calls: [
			"fsopen",
			"fsconfig",
			"fsmount",
			"fspick",
			"name_to_handle_at",
			"open_by_handle_at"
		],
		errno: EPERM
	},
	{
		calls: [
			"init_module",
			"finit_module",
			"delete_module",
			"kexec_load",
			"kexec_file_load",
			"reboot",
			"syslog",
			"acct"
		],
		errno: EPERM
	},
	{
		calls: [
			"swapon",
			"swapoff",
			"quotactl",
			"quotactl_fd",
			"settimeofday",
			"clock_settime",
			"iopl",
			"ioperm",
			"vhangup"
		],
		errno: EPERM
	}
];
const SET_ID_BITS = 3072;
const OPTIONAL_RULES = {
	fixedRandomness: [{
		calls: ["getrandom"],
		errno: ENOSYS
	}],
	writesToHost: [
		{
			calls: [
				"chmod",
				"fchmod",
				"creat",
				"mknod"
			],
			errno: EPERM,
			when: {
				argument: 1,
				hasBitOf: SET_ID_BITS
			}
		},
		{
			calls: [
				"fchmodat",
				"fchmodat2",
				"open",
				"mknodat"
			],
			errno: EPERM,
			when: {
				argument: 2,
				hasBitOf: SET_ID_BITS
			}
		},
		{
			calls: ["openat"],
			errno: EPERM,
			when: {
				argument: 3,
				hasBitOf: SET_ID_BITS
			}
		},
		{
			calls: ["openat2"],
			errno: ENOSYS
		}
	]
};
const LAST_KNOWN_CALL = 452;
const AUDIT_ARCH = {
	x64: 0xc000003e,
	arm64: 0xc00000b7
};
const [LOAD, IF_EQUAL, IF_ABOVE, IF_ANY_BIT, RETURN] = [
	32,
	21,
	37,
	69,
	6
];
const [NUMBER_AT, ARCH_AT, ARGUMENTS_AT] = [
	0,
	4,
	16
];
const [ALLOW, FAIL_WITH] = [0x7fff0000, 327680];
function seccompFilter(architecture, options) {
	const rules = [...RULES, ...options.flatMap((option) => OPTIONAL_RULES[option])];
	const program = [
		[LOAD, ARCH_AT],
		[
			IF_EQUAL,
			AUDIT_ARCH[architecture],
			1,
			0
		],
		[RETURN, FAIL_WITH | ENOSYS],
		[LOAD, NUMBER_AT],
		[
			IF_ABOVE,
			LAST_KNOWN_CALL,
			0,
			1
		],
		[RETURN, FAIL_WITH | ENOSYS],
		...rules.flatMap((rule) => compile(rule, architecture)),
		[RETURN, ALLOW]
	];
	const bytes = new DataView(new ArrayBuffer(8 * program.length));
	program.forEach(([code, value, skipIfTrue = 0, skipIfFalse = 0], index) => {
		bytes.setUint32(8 * index, code | skipIfTrue << 16 | skipIfFalse << 24, true);
		bytes.setUint32(8 * index + 4, value, true);
	});
	return Buffer.from(bytes.buffer);
}
function compile({ calls, errno, when }, architecture) {
	const numbers = calls.flatMap((name) => syscallNumber(name, architecture) ?? []);
	const fail = [[RETURN, FAIL_WITH | errno]];
	if (!when) return ifOneOf(numbers, fail);
	return ifOneOf(numbers, [
		[LOAD, ARGUMENTS_AT + 8 * when.argument],
		...ifMet(when, fail),
		[LOAD, NUMBER_AT]
	]);
}
function ifMet(when, body) {
	if ("hasBitOf" in when) return [[
		IF_ANY_BIT,
		when.hasBitOf,
		0,
		body.length
	], ...body];
	if ("isOneOf" in when) return ifOneOf(when.isOneOf, body);
	const last = when.isNoneOf.length - 1;
	return [...when.isNoneOf.map((value, index) => [
		IF_EQUAL,
		value,
		last - index + body.length
	]), ...body];
}
function ifOneOf(values, body) {
	const last = values.length - 1;
	return [...values.map((value, at) => [
		IF_EQUAL,
		value,
		last - at,
		at === last ? body.length : 0
	]), ...body];
}
// src/sandbox/mount-tree.ts
const ROOT = "/dev/pts";
const USUAL_ETC = `${ROOT}/etc`;
var MountTree = class {
	launcher;
	user;
	stored = new Map();
	views = new Map();
	count = 0;
	constructor(launcher, user) {
		this.launcher = launcher;
		this.user = user;
	}
	async build(isolate) {
		await this.launcher.ask(isolate, [
			"tmpfs",
			ROOT,
			"mode=755"
		], ...this.etcOrders(USUAL_ETC));
	}
	async etcFor(binds) {
		const guests = binds.filter(({ target }) => target.startsWith("/etc/"));
		if (guests.length === 0) return USUAL_ETC;
		const etc = this.newPath("etc");
		const points = guests.map(({ source, target }) => [
			"mount_point",
			source,
			target.replace("/etc", etc)
		]);
		await this.launcher.ask(...points, ...this.etcOrders(etc));
		return etc;
	}
	async asOwner(source) {
		let view = this.views.get(source);
		if (!view) {
			const path = this.newPath("mount");
			view = this.launcher.ask([
				"bind_as_owner",
				source,
				path,
				this.user.uid
			]).then(() => path);
			this.views.set(source, view);
		}
		return view.catch(() => source);
	}
	reach(path) {
		return `${this.launcher.proc}/root${path}`;
	}
	newPath(kind) {
		return `${ROOT}/${kind}-${++this.count}`;
	}
	file(kind, key, content) {
		let path = this.stored.get(`${kind} ${key}`);
		if (!path) {
			path = this.newPath(kind);
			(0, node_fs.writeFileSync)(this.reach(path), content());
			(0, node_fs.chmodSync)(this.reach(path), 493);
			this.stored.set(`${kind} ${key}`, path);
		}
		return path;
	}
	etcOrders(etc) {
		const programs = {
			"sandbox/init.pl": initProgram(),
			"sandbox/terminal.pl": terminal_default
		};
		const files = {
			...generatedEtc(this.user.uid, this.user.gid),
			...programs
		};
		const shown = [...(0, node_fs.readdirSync)("/etc").filter((name) => HOST_ETC.test(name)), ...HOST_ETC_PATHS];
		return [
			...Object.entries(files).map(([name, text]) => [
				"file",
				`${etc}/${name}`,
				text
			]),
			...Object.entries(ETC_LINKS).map(([name, target]) => [
				"link",
				`${etc}/${name}`,
				target
			]),
			...shown.map((name) => [
				"bind",
				`/etc/${name}`,
				`${etc}/${name}`
			])
		];
	}
};
// src/sandbox/sweep.ts
const ABANDONED_AFTER_MS = 6e4;
function pidNamespace() {
	return (0, node_fs.readlinkSync)("/proc/self/ns/pid").replace(/\D/g, "");
}
function ownName() {
	return `echo-sandbox-${pidNamespace()}-${process.pid}-`;
}
function sweepCgroups(folder) {
	sweep(folder, (path, hasEnded) => {
		if (hasEnded ?? (0, node_fs.lstatSync)(path).ctimeMs < Date.now() - ABANDONED_AFTER_MS) (0, node_fs.rmdirSync)(path);
	});
}
function sweepTemporaryFolders() {
	sweep((0, node_os.tmpdir)(), (path, hasEnded) => {
		if (hasEnded && (0, node_fs.lstatSync)(path).uid === currentUser().uid) (0, node_fs.rmSync)(path, { recursive: true });
	});
}
function removeOwnTemporaryFolders() {
	sweep((0, node_os.tmpdir)(), (path) => {
		if ((0, node_path.basename)(path).startsWith(ownName())) (0, node_fs.rmSync)(path, { recursive: true });
	});
}
function sweep(folder, remove) {
	for (const name of orNothing(() => (0, node_fs.readdirSync)(folder)) ?? []) {
		const [, namespace, pid] = /^echo-sandbox-(\d{10})-(\d+)-/.exec(name) ?? [];
		if (pid) orNothing(() => remove(`${folder}/${name}`, namespace === pidNamespace() ? !isAlive(pid) : void 0));
	}
}
function isAlive(pid) {
	return /\) [^Z] [^)]*$/.test(orNothing(() => (0, node_fs.readFileSync)(`/proc/${pid}/stat`, "utf8")) ?? "");
}
// src/sandbox/shared-resources.ts
var SharedResources = class {
	identity;
	bubblewrap;
	cgroupHome;
	launcher = new Launcher();
	mountTree;
	cpus = new Cpus();
	prefix = `${ownName()}${Math.random().toString(36).slice(2, 8)}-`;
	count = 0;
	constructor(identity, bubblewrap, cgroupHome) {
		this.identity = identity;
		this.bubblewrap = bubblewrap;
		this.cgroupHome = cgroupHome;
		this.mountTree = new MountTree(this.launcher, identity.inside);
	}
	async build() {
		const { cgroupHome, identity } = this;
		const folders = cgroupHome ? distinctFolders(cgroupHome) : [];
		const prefixes = folders.map((folder) => `${folder}/${this.prefix}`);
		const built = this.mountTree.build([
			"isolate",
			Number(identity.privileged),
			...prefixes
		]);
		folders.forEach(sweepCgroups);
		await built;
	}
	command({ layout }) {
		return [this.bubblewrap, ...bubblewrapArguments(this.identity, layout)];
	}
	launch(plan) {
		const { filterOptions, limits } = plan;
		const name = `${this.prefix}${++this.count}`;
		return Sandbox.launch(this.launcher, {
			name,
			user: this.identity.outside,
			filter: this.mountTree.file("filter", filterOptions.join(), () => seccompFilter(process.arch, filterOptions)),
			cgroup: this.cgroupHome && new Cgroup(this.cgroupHome, name, limits),
			command: this.command(plan)
		});
	}
	hasAnotherWayThan(failed) {
		if (!this.identity.privileged || !/^(\/usr)?\/bin\/bwrap$/.test(failed)) return false;
		this.bubblewrap = this.mountTree.file("bwrap", "", () => (0, node_fs.readFileSync)(failed));
		return true;
	}
	close() {
		this.cpus.close();
		return this.launcher.close();
	}
};
// src/sandbox/workspace/disk.ts
const NO_SPACE = /No space left on device|ENOSPC|disk is full/;
var DiskWatch = class {
	folder;
	freeAtStart;
	wasFull = false;
	hasComplained = false;
	constructor(folder) {
		this.folder = folder;
		const { bavail, bsize } = (0, node_fs.statfsSync)(folder);
		this.freeAtStart = bavail * bsize;
	}
	look() {
		const stats = orNothing(() => (0, node_fs.statfsSync)(this.folder));
		this.wasFull ||= stats?.bavail === 0 || stats?.ffree === 0;
	}
	hearStderr(chunk) {
		this.hasComplained ||= NO_SPACE.test(chunk.subarray(-4096).toString("latin1"));
	}
	wasMet(peakMemoryBytes = 0) {
		this.look();
		return this.wasFull || this.hasComplained && peakMemoryBytes >= this.freeAtStart;
	}
};
// src/receipt/path.ts
const NAME_BYTES = 255;
const PATH_BYTES = 1024;
function isWorkspacePath(path) {
	const isName = (name) => ![
		"",
		".",
		".."
	].includes(name) && Buffer.byteLength(name) <= NAME_BYTES;
	return Buffer.byteLength(path) <= PATH_BYTES && !/[\x00-\x1f\x7f]/.test(path) && path.split("/").every(isName);
}
// src/sandbox/workspace/walk.ts
const MOST_DEPTH = 32;
function* walk(root, folder = "", depth = 1) {
	const here = `${root}/${folder}`;
	const restore = unlock(here, (0, node_fs.lstatSync)(here), 320);
	try {
		for (const name of (0, node_fs.readdirSync)(here, "buffer").sort((a, b) => a.compare(b))) {
			const path = folder + name.toString();
			if (!(0, node_buffer.isUtf8)(name)) yield {
				path,
				reason: "its name is not UTF-8"
			};
			else if (!isWorkspacePath(path)) yield {
				path,
				reason: "its name is too long or holds a control character"
			};
			else yield* visit(root, path, depth);
		}
	} finally {
		restore();
	}
}
function* visit(root, path, depth) {
	const stats = (0, node_fs.lstatSync)(`${root}/${path}`);
	if (stats.isFile()) yield {
		path,
		stats
	};
	else if (!stats.isDirectory()) yield {
		path,
		reason: stats.isSymbolicLink() ? "a link" : "not a regular file"
	};
	else if (depth > MOST_DEPTH) yield {
		path,
		reason: `more than ${MOST_DEPTH} folders deep`
	};
	else yield* walk(root, `${path}/`, depth + 1);
}
function unlock(path, { mode }, rights) {
	if ((mode & rights) === rights) return () => void 0;
	(0, node_fs.chmodSync)(path, mode | rights);
	return () => (0, node_fs.chmodSync)(path, mode);
}
function stampOf({ ino, size, mtimeMs }) {
	return `${ino} ${size} ${mtimeMs}`;
}
function pathIn(folder, name) {
	return Buffer.concat([
		folder,
		"/",
		name
	].map((part) => Buffer.from(part)));
}
// src/sandbox/workspace/files.ts
const BUSY_MS = 20;
var Writer = class {
	root;
	owner;
	restedAt = Date.now();
	constructor(root, owner) {
		this.root = root;
		this.owner = owner;
	}
	file(path, text) {
		const target = this.placeFor(path);
		(0, node_fs.rmSync)(target, {
			force: true,
			recursive: true
		});
		(0, node_fs.writeFileSync)(target, text, { flag: "wx" });
		this.hand(target, text.startsWith("#!") ? 493 : 420);
	}
	folder(path) {
		let at = this.root;
		this.ensureFolder(at);
		for (const name of path.split("/").filter(Boolean)) this.ensureFolder(at += `/${name}`);
		return at;
	}
	async copy(source, path, except) {
		const stats = (0, node_fs.statSync)(source);
		const isRoot = path === "." || path === "";
		if (!isRoot) checkPath(path);
		const target = stats.isDirectory() ? this.folder(isRoot ? "" : path) : this.placeFor(path);
		await this.copyEntry(Buffer.from(source), Buffer.from(target), stats, except);
	}
	async copyEntry(source, target, stats, except) {
		await this.rest();
		if (stats.isDirectory()) {
			this.ensureFolder(target);
			for (const name of (0, node_fs.readdirSync)(source, "buffer")) {
				const inner = pathIn(source, name);
				if (!except.has(inner.toString())) await this.copyEntry(inner, pathIn(target, name), (0, node_fs.lstatSync)(inner), except);
			}
			return (0, node_fs.chmodSync)(target, stats.mode & 511 | 448);
		}
		(0, node_fs.rmSync)(target, { force: true });
		if (stats.isSymbolicLink()) {
			(0, node_fs.symlinkSync)((0, node_fs.readlinkSync)(source, "buffer"), target);
			this.hand(target);
		} else if (stats.isFile()) {
			(0, node_fs.copyFileSync)(source, target, node_fs.constants.COPYFILE_EXCL);
			(0, node_fs.utimesSync)(target, stats.atimeMs / 1e3, stats.mtimeMs / 1e3);
			this.hand(target, stats.mode & 511);
		}
	}
	async rest() {
		if (Date.now() - this.restedAt < BUSY_MS) return;
		await new Promise(setImmediate);
		this.restedAt = Date.now();
	}
	placeFor(path) {
		checkPath(path);
		const slash = path.lastIndexOf("/") + 1;
		return `${this.folder(path.slice(0, slash))}/${path.slice(slash)}`;
	}
	ensureFolder(path) {
		const stats = (0, node_fs.lstatSync)(path, { throwIfNoEntry: false });
		if (stats?.isDirectory()) return (stats.mode & 448) === 448 ? void 0 : (0, node_fs.chmodSync)(path, 493);
		if (stats) (0, node_fs.rmSync)(path);
		(0, node_fs.mkdirSync)(path);
		this.hand(path, 493);
	}
	hand(path, mode) {
		if (this.owner) (0, node_fs.lchownSync)(path, this.owner.uid, this.owner.gid);
		if (mode !== void 0) (0, node_fs.chmodSync)(path, mode);
	}
};
function explainFault(cause) {
	const { errno, code, path = "" } = cause;
	if (errno === void 0) return cause;
	if (code === "ENOSPC") return new NoticeError("too-large", "The files do not fit in the workspace. Raise the `disk` limit.", { cause });
	const reason = reasonOf(cause);
	return new NoticeError("bad-input", `${quoted((0, node_path.basename)(String(path)))} cannot be put in the workspace: ${quoted(reason)}. Check that file.`, { cause });
}
function checkPath(path) {
	if (isWorkspacePath(path)) return;
	throw new NoticeError("bad-input", `${quoted(path)} is not a path inside the workspace. Give a plain relative name.`);
}
// src/sandbox/workspace/folders.ts
const BYTES_A_FILE = 4096;
const FEWEST_FILES = 256;
const TEMPORARY = ["/tmp", SHARED_MEMORY];
var Folders = class {
	shared;
	spec;
	root;
	sources;
	constructor(shared, spec) {
		this.shared = shared;
		this.spec = spec;
		this.root = shared.mountTree.newPath("workspace");
		const lasting = spec.keptIn ?? this.root;
		this.sources = new Map([
			[WORK, `${lasting}/work`],
			[HOME, `${lasting}/home`],
			["/tmp", `${this.root}/tmp`],
			[SHARED_MEMORY, `${this.root}/shm`]
		]);
		if (spec.share) this.sources.set(spec.share, `${this.root}/share`);
	}
	async create() {
		const { identity, launcher } = this.shared;
		const { diskBytes, keptIn } = this.spec;
		if (keptIn && await launcher.ask(["lock", keptIn]) === "busy") throw new NoticeError("bad-input", `${`The workspace ${quoted((0, node_path.basename)(keptIn))} is locked`}: it is in use by another run. Wait for that to end.`);
		const files = Math.max(FEWEST_FILES, Math.ceil(diskBytes / BYTES_A_FILE));
		const orders = [[
			"tmpfs",
			this.root,
			`mode=755,size=${diskBytes},nr_inodes=${files}`
		]];
		for (const [inside, path] of this.sources) {
			const mode = TEMPORARY.includes(inside) ? 1023 : 493;
			orders.push([
				"folder",
				path,
				mode,
				identity.outside.uid,
				identity.outside.gid
			]);
		}
		await launcher.ask(...orders);
	}
	remove() {
		this.shared.launcher.ask(["unmount", this.root]).catch(() => void 0);
	}
	get binds() {
		return [...this.sources].map(([target, source]) => ({
			source,
			target,
			writable: true
		}));
	}
	get sharedBinds() {
		return this.binds.filter(({ target }) => target === this.spec.share).map((bind) => ({
			...bind,
			writable: false
		}));
	}
	reach(inside) {
		const source = this.sources.get(inside);
		if (!source) throw new Error(`${inside} is not a folder of this workspace`);
		return this.shared.mountTree.reach(source);
	}
	writer(inside) {
		const { privileged, outside } = this.shared.identity;
		return new Writer(this.reach(inside), privileged ? outside : void 0);
	}
	makeMountPoint({ source, target }) {
		const inside = [...this.sources.keys()].find((folder) => target.startsWith(`${folder}/`));
		if (!inside) return;
		const path = target.slice(inside.length + 1);
		if ((0, node_fs.statSync)(this.shared.mountTree.reach(source)).isDirectory()) this.writer(inside).folder(path);
		else this.writer(inside).file(path, "");
	}
};
// src/settings/units.ts
const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const MS_PER = {
	h: 36e5,
	m: 6e4,
	s: 1e3,
	ms: 1
};
const BYTES_PER = {
	t: 2 ** 40,
	g: 2 ** 30,
	m: 2 ** 20,
	k: 1024,
	b: 1
};
function scaled(amount, factor) {
	const value = Math.round(Number(amount) * factor);
	return Number.isSafeInteger(value) ? value : void 0;
}
function inLargestUnit(value, factors) {
	const [suffix, factor] = Object.entries(factors).find(([, size]) => value % size === 0) ?? ["", 1];
	return `${value / factor}${suffix}`;
}
const DURATION = {
	parse(text) {
		const [, amount, word = "s"] = new RegExp(`^${NUMBER} ?(ms|s|secs?|m|mins?|h)?$`).exec(text.trim().toLowerCase()) ?? [];
		return scaled(amount, MS_PER[word === "ms" ? word : word[0]]);
	},
	format: (ms) => inLargestUnit(ms, MS_PER),
	expected: "a duration such as `500ms`, `30s` or `2m`"
};
const SIZE = {
	parse(text) {
		const [, amount, prefix = "b"] = new RegExp(`^${NUMBER} ?(?:([kmgt])(?:i?b)?|b)?$`).exec(text.trim().toLowerCase()) ?? [];
		return scaled(amount, BYTES_PER[prefix]);
	},
	format: (bytes) => inLargestUnit(bytes, BYTES_PER),
	expected: "a size such as `64k`, `512m` or `1g`"
};
// src/settings/limits.ts
const LIMITS = [
	{
		name: "timeout",
		key: "timeoutMs",
		unit: DURATION,
		usual: "10s",
		ceiling: "10m",
		status: "timeout",
		meaning: "wall time for a run's steps together"
	},
	{
		name: "memory",
		key: "memoryBytes",
		unit: SIZE,
		usual: "512m",
		ceiling: "4g",
		status: "out-of-memory",
		meaning: "memory, written files included"
	},
	{
		name: "cpus",
		key: "cpus",
		unit: {
			parse: (text) => /^(\d{1,4}(\.\d{1,2})?|\.\d{1,2})$/.test(text.trim()) ? Number(text) : void 0,
			format: String,
			expected: "a number such as `2` or `0.5`"
		},
		usual: "1",
		ceiling: "4",
		meaning: "processors"
	},
	{
		name: "processes",
		key: "processes",
		unit: {
			parse: (text) => /^\d{1,9}$/.test(text.trim()) ? Number(text) : void 0,
			format: String,
			expected: "a whole number such as `64`"
		},
		usual: "128",
		ceiling: "1024",
		status: "process-limit",
		meaning: "processes and threads at one time"
	},
	{
		name: "output",
		key: "outputBytes",
		unit: SIZE,
		usual: "16m",
		ceiling: "256m",
		status: "output-limit",
		meaning: "stdout and stderr together"
	},
	{
		name: "disk",
		key: "diskBytes",
		unit: SIZE,
		usual: "256m",
		ceiling: "2g",
		status: "disk-limit",
		meaning: "the workspace and the temporary folders"
	}
];
function parseLimits(texts, prefix = "--") {
	const limits = {};
	for (const { name, key, unit } of LIMITS) {
		const text = texts[name];
		if (text === void 0) continue;
		const value = unit.parse(text);
		if (!value) throw new NoticeError("bad-limit", `\`${prefix}${name}\` ${value === 0 ? "must be more than zero" : `cannot be ${quoted(text)}`}. Give ${unit.expected}.`);
		limits[key] = value;
	}
	return limits;
}
function column(name) {
	return Object.fromEntries(LIMITS.map((row) => [row.key, row.unit.parse(row[name])]));
}
const DEFAULT_LIMITS = column("usual");
const DEFAULT_CEILINGS = column("ceiling");
const SETUP_LIMITS = parseLimits({
	timeout: "10m",
	memory: "4g",
	disk: "4g"
});
function setupLimits(ceilings) {
	return {
		...ceilings,
		...SETUP_LIMITS
	};
}
const LONGEST_TIMER_MS = 2 ** 31 - 1;
function combineLimits(a, b, pick) {
	return Object.fromEntries(LIMITS.map(({ key }) => [key, pick(a[key], b[key] ?? a[key])]));
}
function firstOver(limits, bounds) {
	return LIMITS.find(({ key }) => (limits[key] ?? 0) > bounds[key]);
}
function checkCeilings(limits, ceilings) {
	const over = firstOver(limits, ceilings);
	if (!over) return;
	const { name, key, unit } = over;
	throw new NoticeError("bad-limit", `The ${name} limit of ${unit.format(limits[key])} is over the ceiling of ${unit.format(ceilings[key])}. Ask for less, or raise \`ceilings.${name}\` in the settings.`);
}
// src/sandbox/cgroup/sample.ts
const HELD_KIBIBYTES = /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s*(\d+)/gm;
function sample(initPid) {
	const proc = `/proc/${initPid}/root/proc`;
	const pids = orNothing(() => (0, node_fs.readdirSync)(proc))?.filter((name) => /^\d+$/.test(name) && name !== "1") ?? [];
	const total = {
		memoryBytes: 0,
		tasks: 0
	};
	for (const pid of pids) {
		const counts = orNothing(() => (0, node_fs.readFileSync)(`${proc}/${pid}/smaps_rollup`, "utf8")) ?? "";
		for (const [, kibibytes] of counts.matchAll(HELD_KIBIBYTES)) total.memoryBytes += 1024 * Number(kibibytes);
		total.tasks += orNothing(() => (0, node_fs.readdirSync)(`${proc}/${pid}/task`))?.length ?? 0;
	}
	return total;
}
// src/sandbox/process/run.ts
const WATCH_MS = 50;
const RLIMIT_NPROC = 6;
async function runIn(sandbox, spec, { cpus, disk }) {
	const { limits, signal } = spec;
	const { cgroup } = sandbox;
	let stoppedBy;
	const stop = (status) => {
		stoppedBy ??= status;
		sandbox.kill();
	};
	cgroup?.limitCpu(limits);
	start$1(sandbox, spec, cpus);
	const startedAt = process.hrtime.bigint();
	const onStderr = (chunk) => {
		disk.hearStderr(chunk);
		return spec.onStderr(chunk);
	};
	const output = readUpToLimit(sandbox, {
		...spec,
		onStderr
	}, () => stop("output-limit"));
	if (spec.interactive) spec.interactive.onStart(programIn(sandbox));
	else sandbox.endInput(spec.stdin);
	let lastTurn;
	const expire = () => void (lastTurn ??= setImmediate(stop, "timeout"));
	const clock = limits.timeoutMs <= LONGEST_TIMER_MS ? setTimeout(expire, limits.timeoutMs) : void 0;
	let mostTasks = 0;
	const watch = setInterval(() => {
		disk.look();
		const sampled = cgroup ? void 0 : sample(sandbox.pid);
		mostTasks = Math.max(mostTasks, sampled?.tasks ?? 0);
		if (sampled ? sampled.memoryBytes > limits.memoryBytes : cgroup?.read("oomKills")) stop("out-of-memory");
	}, WATCH_MS);
	if (signal?.aborted) expire();
	signal?.addEventListener("abort", expire);
	const waitStatus = await sandbox.ended;
	const wallMs = Math.round(Number(process.hrtime.bigint() - startedAt) / 1e6);
	clearTimeout(clock);
	clearImmediate(lastTurn);
	clearInterval(watch);
	signal?.removeEventListener("abort", expire);
	const failures = await output;
	if (failures.length > 0) throw failures[0];
	if (cgroup?.read("oomKills")) stoppedBy ??= "out-of-memory";
	const usage = {
		wallMs,
		cpuMs: cgroup?.read("cpuMs"),
		peakMemoryBytes: cgroup?.read("peakMemoryBytes")
	};
	if (stoppedBy) return {
		status: stoppedBy,
		exitCode: null,
		signal: "SIGKILL",
		...usage
	};
	if (waitStatus === void 0 && sandbox.complaint) throw new Error(`the sandbox ended: ${sandbox.complaint}`);
	const ending = endingOf(waitStatus ?? node_os.constants.signals.SIGKILL);
	if (ending.exitCode === 0) return {
		status: "ok",
		...ending,
		...usage
	};
	if (cgroup ? cgroup.read("refusedForks") : Math.max(mostTasks, sandbox.orphans + 1) >= limits.processes) return {
		status: "process-limit",
		...ending,
		...usage
	};
	return {
		status: disk.wasMet(usage.peakMemoryBytes) ? "disk-limit" : "failed",
		...ending,
		...usage
	};
}
function start$1(sandbox, spec, cpus) {
	const { command, env = {}, path = [], cwd = WORK, limits, pins, interactive } = spec;
	const options = {
		cwd,
		cpus: Array.from({ length: Math.max(...cpus) + 1 }, (_, cpu) => Number(cpus.includes(cpu))).join(""),
		fixed_addresses: Number(pins?.addresses ?? 0),
		merge: Number(interactive?.merged ?? 0),
		...interactive?.terminal
	};
	const processes = limits.processes + 2 - 1;
	sandbox.tell(["options", ...Object.entries(options).flat()], ["env", ...Object.entries(environment(env, path, cwd)).flat()], [
		"rlimits",
		...RLIMITS.flat(),
		...sandbox.cgroup ? [] : [
			RLIMIT_NPROC,
			processes,
			processes
		]
	], ["run", ...command]);
}
async function readUpToLimit(sandbox, spec, onExcess) {
	let room = spec.limits.outputBytes;
	const failures = [];
	const fail = (error) => {
		failures.push(error);
		room = 0;
		sandbox.kill();
	};
	const limited = (sink) => (chunk) => {
		if (chunk.length > room) onExcess();
		const kept = chunk.subarray(0, room);
		room -= kept.length;
		try {
			const taken = kept.length > 0 && sink(kept);
			return taken instanceof Promise ? taken.catch(fail) : void 0;
		} catch (error) {
			return fail(error);
		}
	};
	await sandbox.readOutput(limited(spec.onStdout), limited(spec.onStderr));
	return failures;
}
function programIn(sandbox) {
	return {
		write: (chunk) => sandbox.write(chunk),
		endInput: () => sandbox.endInput(),
		signal: (name) => sandbox.tell(["signal", node_os.constants.signals[name]]),
		resize: (rows, columns) => sandbox.tell([
			"resize",
			rows,
			columns
		])
	};
}
function endingOf(waitStatus) {
	const number = waitStatus & 127;
	if (number === 0) return {
		exitCode: waitStatus >> 8,
		signal: null
	};
	return {
		exitCode: null,
		signal: Object.entries(node_os.constants.signals).find(([, value]) => value === number)?.[0] ?? `SIG${number}`
	};
}
// src/sandbox/workspace/workspace.ts
const TOO_SMALL_TO_START = {
	status: "out-of-memory",
	exitCode: null,
	signal: "SIGKILL",
	wallMs: 0
};
var LocalWorkspace = class {
	shared;
	spec;
	listener;
	folders;
	sandboxes = new Set();
	stamps = new Map();
	prepared;
	hasRun = false;
	wasCut = false;
	isClosed = false;
	constructor(shared, spec, listener) {
		this.shared = shared;
		this.spec = spec;
		this.listener = listener;
		this.folders = new Folders(shared, spec);
	}
	write(files, base = WORK) {
		return this.filling(base, (writer) => files.forEach(({ path, text }) => writer.file(path, text)));
	}
	copyIn(hostPath, path, base = WORK, except = []) {
		return this.filling(base, (writer) => writer.copy(hostPath, path, new Set(except)));
	}
	prepare(shape) {
		this.prepared = {
			key: keyOf(shape),
			sandbox: this.launch(shape)
		};
		this.prepared.sandbox.catch(() => void 0);
	}
	async run(spec) {
		const starting = this.takePrepared(keyOf(spec)) ?? this.launch(spec);
		if (!this.hasRun) this.listener?.onFirstRun(spec);
		this.hasRun = true;
		const sandbox = await starting;
		const disk = new DiskWatch(this.folders.reach("/tmp"));
		const cpus = await this.shared.cpus.take(cpuCount(spec.limits));
		let closeRelay;
		try {
			if (!await sandbox.ready) return await this.afterFailedStart(sandbox, spec);
			const bridge = spec.bridgeSocket;
			if (bridge) closeRelay = await (await Promise.resolve().then(() => require("./sandbox-relay.js"))).openRelay(this.shared, sandbox, bridge);
			const exit = await runIn(sandbox, spec, {
				cpus,
				disk
			});
			if (this.isClosed) throw new Error("the workspace was closed while a program ran");
			this.wasCut ||= !["ok", "failed"].includes(exit.status) || exit.signal !== null || disk.wasMet();
			return exit;
		} finally {
			closeRelay?.();
			this.shared.cpus.give(cpus);
			this.dispose(sandbox);
		}
	}
	async describe(spec) {
		return this.shared.command(await this.plan(spec));
	}
	mark() {
		for (const entry of walk(this.folders.reach(WORK))) this.stamps.set(entry.path, "stats" in entry ? stampOf(entry.stats) : entry.reason);
		return Promise.resolve();
	}
	async collect(options = {}) {
		const { collect } = await Promise.resolve().then(() => require("./flow.js")).then((n) => n.collect_exports);
		const state = {
			stamps: this.stamps,
			mostBytes: this.spec.diskBytes,
			wasCut: this.wasCut || options.wasCut
		};
		return collect(this.folders.reach(WORK), {
			...options,
			...state
		});
	}
	close() {
		if (!this.isClosed) {
			this.isClosed = true;
			for (const sandbox of this.sandboxes) this.dispose(sandbox);
			this.folders.remove();
			this.listener?.onClose();
		}
		return Promise.resolve();
	}
	takePrepared(key) {
		const { prepared } = this;
		this.prepared = void 0;
		if (prepared?.key === key) return prepared.sandbox;
		prepared?.sandbox.then((sandbox) => this.dispose(sandbox)).catch(() => void 0);
	}
	async launch(shape) {
		const plan = await this.plan(shape);
		for (const bind of plan.layout.binds) this.folders.makeMountPoint(bind);
		const sandbox = await this.shared.launch(plan);
		this.sandboxes.add(sandbox);
		if (this.isClosed) this.dispose(sandbox);
		return sandbox;
	}
	dispose(sandbox) {
		if (this.sandboxes.delete(sandbox)) sandbox.dispose();
	}
	async afterFailedStart(sandbox, spec) {
		if (sandbox.cgroup?.read("oomKills")) return TOO_SMALL_TO_START;
		if (!this.isClosed && this.shared.hasAnotherWayThan(sandbox.bubblewrap)) return this.run(spec);
		throw (await Promise.resolve().then(() => require("./sandbox-machine-diagnose.js"))).cannotStart(sandbox.complaint);
	}
	plan(shape) {
		const used = this.spec.uses ?? [];
		return planFor(this.shared, shape, [...this.folders.binds, ...used.flatMap(({ folders }) => folders.sharedBinds)]);
	}
	async filling(base, fill) {
		try {
			await fill(this.folders.writer(base));
		} catch (cause) {
			throw explainFault(cause);
		}
	}
};
// src/sandbox/local.ts
const ALIKE_BEFORE_SPARES = 3;
const SPARES = 2;
async function openLocal(bubblewrap, home, user) {
	const shared = new SharedResources(identityFor(user), bubblewrap, home);
	try {
		await shared.build();
	} catch (error) {
		await shared.close();
		throw (await Promise.resolve().then(() => require("./sandbox-machine-diagnose.js"))).cannotStart(error instanceof Error ? error.message : String(error));
	}
	const protections = [
		"namespaces",
		"seccomp",
		"unprivileged-user",
		...home ? ["cgroup"] : []
	];
	const workspaces = new Workspaces(shared);
	return {
		protections,
		open: (spec) => workspaces.open(spec),
		describe: (place, shape) => new LocalWorkspace(shared, place).describe(shape),
		close: () => workspaces.close()
	};
}
var Workspaces = class {
	shared;
	live = new Set();
	streak = {
		place: "",
		shape: "",
		length: 0
	};
	spares = [];
	isClosed = false;
	constructor(shared) {
		this.shared = shared;
	}
	open(spec) {
		return (placeOf(spec) === this.streak.place ? this.spares.shift() : void 0) ?? this.create(spec);
	}
	async close() {
		this.isClosed = true;
		const closed = this.shared.close();
		for (const workspace of this.live) await workspace.close();
		await closed;
	}
	async create(spec) {
		const workspace = new LocalWorkspace(this.shared, spec, {
			onFirstRun: (shape) => this.expectMore(spec, shape),
			onClose: () => {
				this.live.delete(workspace);
				if (spec.share) this.dropSpares();
			}
		});
		this.live.add(workspace);
		await workspace.folders.create();
		return workspace;
	}
	expectMore(spec, shape) {
		if (spec.share ?? spec.keptIn) return;
		const now = {
			place: placeOf(spec),
			shape: keyOf(shape)
		};
		const isAlike = now.place === this.streak.place && now.shape === this.streak.shape;
		if (!isAlike) this.dropSpares();
		this.streak = {
			...now,
			length: isAlike ? this.streak.length + 1 : 1
		};
		while (this.streak.length >= ALIKE_BEFORE_SPARES && this.spares.length < SPARES && !this.isClosed) {
			const spare = this.create(spec);
			spare.then((workspace) => workspace.prepare(shape)).catch(() => void 0);
			this.spares.push(spare);
		}
	}
	dropSpares() {
		for (const spare of this.spares) spare.then((workspace) => workspace.close()).catch(() => void 0);
		this.spares = [];
	}
};
function placeOf({ diskBytes, share, keptIn, uses = [] }) {
	return JSON.stringify([
		diskBytes,
		share,
		keptIn,
		uses.map(({ folders }) => folders.root)
	]);
}
// src/settings/nearest.ts
function nearest(word, candidates, maxEdits = 1e400) {
	const typed = word.toLowerCase().slice(0, 64);
	const [best] = candidates.map((candidate) => ({
		candidate,
		edits: editDistance(typed, candidate.toLowerCase())
	})).sort((a, b) => a.edits - b.edits);
	return best && best.edits <= maxEdits ? best.candidate : void 0;
}
function editDistance(a, b) {
	const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
	const at = (i, j) => rows[i]?.[j] ?? 1e400;
	for (let i = 1; i <= a.length; i++) {
		const row = rows[i] = [i];
		for (let j = 1; j <= b.length; j++) {
			const replace = at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
			const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : 1e400;
			row[j] = Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, replace, swap);
		}
	}
	return at(a.length, b.length);
}
// src/settings/flags.ts
function parseWords(input, table, { unknown = "refuse", stopAtFirstWord = false } = {}) {
	const parsed = {
		flags: new Map(),
		words: [],
		rest: []
	};
	for (let index = 0; index < input.length; index++) {
		const word = input[index] ?? "";
		if (word === "--") return {
			...parsed,
			rest: input.slice(index + 1)
		};
		const [, name, joined] = /^(?:--|[—–])([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
		const flag = table.find((row) => row.name === name?.toLowerCase());
		if (flag) {
			const values = parsed.flags.get(flag.name) ?? [];
			values.push(valueOf(flag, joined, () => input[++index]));
			parsed.flags.set(flag.name, values);
		} else if (unknown === "refuse" && /^-./.test(word)) {
			const guess = nearMiss(word, table);
			const advice = guess ? `Did you mean \`${guess}\`?` : "See `--help`.";
			throw new NoticeError("bad-option", `There is no option ${quoted(word)}. ${advice}`);
		} else if (stopAtFirstWord) return {
			...parsed,
			rest: input.slice(index)
		};
		else parsed.words.push(word);
	}
	return parsed;
}
function valueOf(flag, joined, next) {
	if (!flag.value) {
		if (joined !== void 0) throw new NoticeError("bad-option", `\`--${flag.name}\` takes no value. Leave it out.`);
		return "";
	}
	const value = joined ?? next();
	if (!value || joined === void 0 && value.startsWith("--")) throw new NoticeError("bad-option", `\`--${flag.name}\` needs a value, as in \`--${flag.name} ${flag.value}\`.`);
	return value;
}
function nearMiss(word, table) {
	const typed = /^--?([^=]{3,})/.exec(word)?.[1];
	const names = table.map((flag) => flag.name);
	const name = typed && nearest(typed, names, typed.length > 5 ? 2 : 1);
	return name ? `--${name}` : void 0;
}
function lastValue({ flags }, name) {
	return flags.get(name)?.at(-1);
}
function listValue({ flags }, name) {
	return (flags.get(name) ?? []).flatMap((value) => value.split(",").map((item) => item.trim())).filter(Boolean);
}
// src/settings/time-zone.ts
function timeZoneNamed(name) {
	const zone = orNothing(() => new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone);
	return zone && /^[A-Z]/.test(zone) ? zone : void 0;
}
// src/settings/options.ts
const LIMIT_FLAGS = LIMITS.map(({ name, usual, meaning }) => ({
	name,
	value: usual,
	meaning
}));
const BRIDGE_FLAGS = [{
	name: "net",
	meaning: "open the hosts that the settings list under `network`"
}, {
	name: "use",
	value: "NAME",
	meaning: "call an API with a credential that the code never sees"
}];
const COMMENT_FLAGS = [
	...LIMIT_FLAGS,
	{
		name: "lang",
		value: "python@3.12,3.14",
		meaning: "say the language; with versions, run them side by side"
	},
	{
		name: "block",
		value: "2,3",
		meaning: "run just these blocks, counted from 1"
	},
	{
		name: "tz",
		value: "Europe/Paris",
		meaning: "the run's time zone"
	},
	{
		name: "no-repair",
		meaning: "run the code exactly as written"
	},
	{
		name: "ref",
		value: "v1.2,main",
		meaning: "run against these of the project's commits"
	},
	{
		name: "bisect",
		value: "GOOD..BAD",
		meaning: "find the commit that broke or fixed it; `--bisect auto` finds the range too"
	},
	{
		name: "watch",
		meaning: "recheck this issue as the default branch moves"
	},
	{
		name: "with",
		value: "numpy==2.1",
		meaning: "install Python or npm packages for this run"
	},
	...BRIDGE_FLAGS,
	{
		name: "continue",
		meaning: "start from the workspace that this thread's last run left"
	},
	{
		name: "dry-run",
		meaning: "show what would run"
	},
	{
		name: "help",
		meaning: "show this table"
	}
];
function limitOptions(parsed) {
	return parseLimits(Object.fromEntries(LIMITS.map(({ name }) => [name, lastValue(parsed, name)])));
}
function toOptions(parsed) {
	const list = (name) => parsed.flags.has(name) ? nonEmpty(parsed, name) : void 0;
	const on = (name) => parsed.flags.has(name) || void 0;
	const [lang, range, zone] = [
		"lang",
		"bisect",
		"tz"
	].map((name) => lastValue(parsed, name));
	const options = {
		limits: limitOptions(parsed),
		...lang === void 0 ? {} : parseLanguage(lang),
		blocks: list("block")?.map(parseBlockNumber),
		timeZone: zone === void 0 ? void 0 : parseTimeZone(zone),
		noRepair: on("no-repair"),
		refs: list("ref"),
		bisect: range === void 0 ? void 0 : parseRange(range),
		packages: parsed.flags.get("with")?.flatMap(splitPackages),
		credentials: list("use"),
		watch: on("watch"),
		net: on("net"),
		continue: on("continue"),
		dryRun: on("dry-run"),
		help: on("help")
	};
	return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== void 0));
}
function nonEmpty(parsed, name) {
	const values = [...new Set(listValue(parsed, name))];
	if (values.length === 0) throw new NoticeError("bad-option", `\`--${name}\` needs a value, not only commas.`);
	return values;
}
function parseLanguage(text) {
	const [, language, versions] = /^([^@,\s]+)(?:@(v?\d[\w.]*(?:,v?\d[\w.]*)*))?$/.exec(text.toLowerCase()) ?? [];
	if (!language) throw new NoticeError("bad-option", `${quoted(text)} is not a language. Write \`python\` or \`python@3.12,3.14\`.`);
	if (!versions) return { language };
	return {
		language,
		versions: [...new Set(versions.split(",").map((version) => version.replace(/^v/, "")))]
	};
}
function parseTimeZone(text) {
	const zone = timeZoneNamed(text);
	if (zone) return zone;
	throw new NoticeError("bad-option", `${quoted(text)} is not a time zone. Name one, as in \`--tz Europe/Paris\`.`);
}
function parseBlockNumber(text) {
	if (/^0*[1-9]\d{0,5}$/.test(text)) return Number(text);
	throw new NoticeError("bad-option", `\`--block\` cannot be ${quoted(text)}. Count from 1, as in \`--block 2,3\`.`);
}
function parseRange(text) {
	if (text.toLowerCase() === "auto") return "auto";
	const [good, bad, ...more] = text.split(/\.{2,3}|…/);
	if (good && bad && more.length === 0) return {
		good,
		bad
	};
	throw new NoticeError("bad-option", `\`--bisect\` cannot be ${quoted(text)}. Give \`auto\`, or two refs, as in \`--bisect v1.2..main\`.`);
}
function splitPackages(text) {
	return text.match(/(?:\[[^[\]]*\]|,(?=[<>=!~])|[^,])+/g)?.map((spec) => spec.trim()) ?? [text];
}
// src/settings/settings.ts
const SETTINGS_PATH = ".github/echo-sandbox.yml";
const DEFAULT_SETTINGS = {
	allow: "write",
	outsidersPerHour: 10,
	limits: DEFAULT_LIMITS,
	ceilings: DEFAULT_CEILINGS,
	maxVariants: 8,
	languages: {},
	testInclude: [],
	network: [],
	credentials: {}
};
function projectOf({ project }, repository) {
	return project && {
		repository,
		path: project.path,
		setup: project.setup,
		network: project.network,
		limits: project.limits
	};
}
// src/sandbox/open.ts
async function openSandboxes(options) {
	if (process.platform !== "linux" || !["x64", "arm64"].includes(process.arch)) throw (await Promise.resolve().then(() => require("./sandbox-machine-diagnose.js"))).wrongSystem();
	const opening = firstThatWorks(findProgram("bwrap") ?? (0, node_path.join)(await (await Promise.resolve().then(() => require("./sandbox-machine-fetch.js")).then((n) => n.fetch_exports)).fetchPackage("bubblewrap", options.consent), "usr/bin/bwrap"), options);
	sweepTemporaryFolders();
	const sandboxes = await opening;
	if (sandboxes.protections.includes("cgroup")) return sandboxes;
	const { NO_CGROUP } = await Promise.resolve().then(() => require("./sandbox-machine-diagnose.js"));
	if (options.requireCgroup) {
		await sandboxes.close();
		throw new NoticeError("no-sandbox", `${NO_CGROUP.cause} ${NO_CGROUP.fix}`);
	}
	options.warn(`${NO_CGROUP.cause} ${NO_CGROUP.meanwhile} ${NO_CGROUP.fix}`);
	return sandboxes;
}
async function firstThatWorks(bubblewrap, { touchesOwnFiles = false }) {
	const home = findCgroupHome();
	const sudo = currentUser().uid === 0 ? void 0 : findProgram("sudo");
	const ways = [
		async () => home && await openLocal(bubblewrap, home),
		async () => sudo ? (await Promise.resolve().then(() => require("./sandbox-sudo-remote.js"))).openThroughSudo(sudo, bubblewrap, touchesOwnFiles) : void 0,
		async () => home ? void 0 : await openLocal(bubblewrap, void 0)
	];
	const failures = [];
	for (const way of ways) {
		const sandboxes = await way().catch((error) => void failures.push(error));
		if (sandboxes) return sandboxes;
	}
	throw failures[0];
}
// src/receipt/exit.ts
const EXIT_TIMEOUT = 124;
const EXIT_LIMIT = 137;
function exitStatus({ status, exitCode, signal }) {
	if (status === "timeout") return EXIT_TIMEOUT;
	if (status === "setup-failed") return 125;
	if (status === "out-of-memory" || status.endsWith("-limit")) return EXIT_LIMIT;
	const signalNumber = node_os.constants.signals[signal ?? ""];
	return exitCode ?? (signalNumber ? 128 + signalNumber : 1);
}
// src/settings/load.ts
function checkoutRoot(folder) {
	for (let at = (0, node_path.resolve)(folder);; at = (0, node_path.dirname)(at)) {
		if ((0, node_fs.existsSync)((0, node_path.join)(at, ".git"))) return at;
		if (at === (0, node_path.dirname)(at)) return void 0;
	}
}
async function loadSettings(file, folder = process.cwd()) {
	const path = file ? (0, node_path.resolve)(folder, file) : (0, node_path.join)(checkoutRoot(folder) ?? folder, SETTINGS_PATH);
	if (!file && !(0, node_fs.existsSync)(path)) return DEFAULT_SETTINGS;
	return (await Promise.resolve().then(() => require("./settings-parse.js"))).readSettings(path, file ?? ".github/echo-sandbox.yml");
}
// src/cli/progress-line.ts
const CLEAR = "\r\x1B[K";
const REDRAW_MS = 80;
const texts = new Set();
let [drawn, questions] = ["", 0];
let timer;
function draw(text) {
	const fitting = text.replace(/[^ -~]/g, " ").slice(0, (process.stderr.columns || 80) - 1);
	if (fitting !== drawn) process.stderr.write(CLEAR + fitting);
	drawn = fitting;
}
function redraw() {
	draw(questions > 0 ? "" : [...texts].at(-1)?.() ?? "");
}
function showOnLine(text) {
	if (!process.stderr.isTTY || process.env.TERM === "dumb") return () => void 0;
	texts.add(text);
	timer ??= setInterval(redraw, REDRAW_MS).unref();
	redraw();
	return () => {
		texts.delete(text);
		redraw();
	};
}
function eraseLine() {
	draw("");
}
async function withoutLine(ask) {
	questions++;
	eraseLine();
	return ask().finally(() => questions--);
}
function startActivity(title) {
	const startedMs = Date.now();
	let latest = "";
	return {
		log(text) {
			const line = text.slice(-400).trim().split(/[\r\n]/).at(-1);
			if (line) latest = line;
		},
		end: showOnLine(() => `${title}, ${Math.floor((Date.now() - startedMs) / 1e3)} s${latest && `: ${terminalSafe(latest)}`}`)
	};
}
// src/cli/consent.ts
function consentFrom({ flags }) {
	return async (question) => {
		if (flags.has("yes")) return;
		if (!process.stdin.isTTY || !process.stderr.isTTY) throw new NoticeError("needs-consent", `${question} There is no terminal to ask on. Add \`--yes\` to agree.`);
		const typed = await withoutLine(() => ask(`${question} [y/N] `));
		if (!/^y(es)?$/i.test(typed.trim())) throw new NoticeError("needs-consent", "Stopped, since the answer was no.");
	};
}
async function ask(prompt) {
	const { createInterface } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("node:readline/promises"), 1));
	const terminal = createInterface({
		input: process.stdin,
		output: process.stderr
	});
	const closed = new Promise((resolve) => terminal.once("close", () => resolve("")));
	const typed = await Promise.race([terminal.question(prompt), closed]).catch(() => "");
	terminal.close();
	return typed;
}
// src/cli/flags.ts
const HELP = {
	name: "help",
	meaning: "show this table"
};
const YES = {
	name: "yes",
	meaning: "answer yes to every question, as a script must"
};
const CONFIG = {
	name: "config",
	value: "FILE",
	meaning: "the settings, in place of `.github/echo-sandbox.yml`"
};
const OUT = {
	name: "out",
	value: "DIR",
	meaning: "write `receipt.json`, the whole outputs and the produced files"
};
const DRY_RUN = {
	name: "dry-run",
	meaning: "show what would run"
};
const JSON_RECEIPT = {
	name: "json",
	meaning: "print only the receipt; with `--dry-run`, `{\"request\": …}`"
};
const RUN_FLAGS = [
	...COMMENT_FLAGS,
	JSON_RECEIPT,
	OUT,
	{
		name: "no-witness",
		meaning: "run only once"
	},
	CONFIG,
	YES
];
// src/cli/commands.ts
const COMMANDS = [
	{
		name: "run",
		operands: "FILE [arguments]",
		does: "run a report or a source file (`-` for stdin), answer it, and check that the result repeats",
		exitStatus: "the program's",
		flags: RUN_FLAGS,
		parsing: { unknown: "pass" },
		load: () => Promise.resolve().then(() => require("./flow.js")).then((n) => n.run_exports)
	},
	{
		name: "exec",
		operands: "COMMAND…",
		does: "run any command in the sandbox; options go before COMMAND",
		exitStatus: "the program's",
		flags: [
			...LIMIT_FLAGS,
			{
				name: "in",
				value: "PATH",
				meaning: "copy a file or folder into the workspace"
			},
			{
				name: "mount",
				value: "PATH[:rw]",
				meaning: "show a path of this machine inside, read-only unless `:rw`"
			},
			{
				name: "out",
				value: "DIR",
				meaning: "copy the produced files out"
			},
			{
				name: "keep",
				value: "NAME",
				meaning: "use a workspace and home folder that last from run to run"
			},
			{
				name: "env",
				value: "A,B",
				meaning: "pass these environment variables in"
			},
			...BRIDGE_FLAGS,
			{
				name: "dry-run",
				meaning: "print the exact bubblewrap command"
			},
			CONFIG,
			YES,
			HELP
		],
		parsing: { stopAtFirstWord: true },
		load: () => Promise.resolve().then(() => exec_exports)
	},
	{
		name: "verify",
		operands: "RECEIPT",
		does: "replay a receipt file, a saved reply or a comment's URL",
		exitStatus: "0 confirmed, 1 differs, 2 inconclusive",
		flags: [
			...BRIDGE_FLAGS.slice(0, 1),
			JSON_RECEIPT,
			OUT,
			DRY_RUN,
			CONFIG,
			YES,
			HELP
		],
		load: () => Promise.resolve().then(() => require("./cli-verify.js"))
	},
	{
		name: "test",
		operands: "[PATH…]",
		does: "check the examples in your docs",
		exitStatus: "0 passed, 1 failed",
		flags: [
			{
				name: "update",
				meaning: "correct the outputs that the pages show"
			},
			{
				name: "jobs",
				value: "N",
				meaning: "examples at one time; the default is the number of cores"
			},
			{
				name: "shard",
				value: "2/4",
				meaning: "check one part of the examples"
			},
			{
				name: "json",
				meaning: "print the results as JSON"
			},
			{
				name: "junit",
				value: "FILE",
				meaning: "write the results as JUnit XML"
			},
			...LIMIT_FLAGS,
			{
				name: "dry-run",
				meaning: "list the examples and run none"
			},
			CONFIG,
			YES,
			HELP
		],
		load: () => Promise.resolve().then(() => require("./cli-test-test.js"))
	},
	{
		name: "triage",
		operands: "[FILE…]",
		does: "answer the repository's open issues, or the reports in these files, and post nothing",
		exitStatus: "0 whatever the answers",
		flags: [
			{
				name: "json",
				meaning: "print the answers as JSON"
			},
			{
				name: "out",
				value: "DIR",
				meaning: "write each issue's receipt"
			},
			{
				name: "no-bisect",
				meaning: "run each report on `HEAD` only"
			},
			{
				name: "jobs",
				value: "N",
				meaning: "issues at one time; the default is the number of cores"
			},
			{
				name: "shard",
				value: "2/4",
				meaning: "take one part of the issues"
			},
			...LIMIT_FLAGS,
			CONFIG,
			YES,
			HELP
		],
		load: () => Promise.resolve().then(() => require("./cli-triage-triage.js"))
	},
	{
		name: "init",
		operands: "[WORKFLOW…]",
		does: "write workflows and a settings file, and try the project's setup",
		exitStatus: "0 written",
		flags: [
			{
				name: "action",
				value: "OWNER/REPO@REF",
				meaning: "the action that the workflows use"
			},
			{
				name: "force",
				meaning: "replace workflows that exist, but never the settings"
			},
			{
				name: "dry-run",
				meaning: "show what would be written"
			},
			YES,
			HELP
		],
		load: () => Promise.resolve().then(() => require("./cli-init-init.js"))
	},
	{
		name: "--check",
		operands: "",
		does: "test each protection and language on this machine, and say how to fix what is missing",
		exitStatus: "0 usable",
		flags: [
			{
				name: "json",
				meaning: "print the findings as JSON"
			},
			CONFIG,
			YES,
			HELP
		],
		load: () => Promise.resolve().then(() => require("./cli-check-check.js"))
	}
];
// src/cli/dispatch.ts
var dispatch_exports = require_rolldown_runtime.__exportAll({ dispatch: () => dispatch });
function dispatch(words) {
	return start(words).catch(refuse);
}
async function start([name = "--help", ...words]) {
	const command = COMMANDS.find((row) => row.name === name.toLowerCase());
	if (!command) return answerWithoutCommand(name);
	const parsed = parseWords(words[0] === "-h" ? ["--help"] : words, command.flags, command.parsing);
	if (parsed.flags.has("help")) return (await Promise.resolve().then(() => require("./cli-help.js"))).printHelp(command);
	return (await command.load()).main(parsed);
}
async function answerWithoutCommand(word) {
	if ([
		"--help",
		"-h",
		"help"
	].includes(word)) return (await Promise.resolve().then(() => require("./cli-help.js"))).printHelp();
	if (word === "--version") return (await Promise.resolve().then(() => require("./cli-help.js"))).printVersion();
	const guess = nearest(word, COMMANDS.map((row) => row.name), 2);
	const advice = guess ? `Did you mean \`${guess}\`?` : "See `echo-sandbox --help`.";
	throw new NoticeError("bad-option", `There is no command ${quoted(word)}. ${advice}`);
}
async function refuse(error) {
	(await Promise.resolve().then(() => require("./flow.js")).then((n) => n.print_exports)).printNotice(toNotice(error));
	return 125;
}
// src/cli/exec/streams.ts
const PASSED_SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP",
	"SIGQUIT",
	"SIGUSR1",
	"SIGUSR2"
];
const FINAL_SIGNALS = ["SIGTERM", "SIGHUP"];
const READER_GONE = [
	"EPIPE",
	"ECONNRESET",
	"EIO",
	"ERR_STREAM_DESTROYED"
];
const GRACE_MS = 3e3;
const NULL_DEVICE = 259;
var Streams = class {
	forcedStatus;
	wasInterrupted = false;
	aborter = new AbortController();
	undo = [];
	async attach(spec) {
		const [input, output, errors] = [
			(0, node_fs.fstatSync)(0),
			(0, node_fs.fstatSync)(1),
			(0, node_fs.fstatSync)(2)
		];
		const hasInput = !input.isCharacterDevice() || input.rdev !== NULL_DEVICE;
		const isTerminal = hasInput && input.isCharacterDevice() && output.isCharacterDevice() && await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("node:tty"), 1)).then(({ isatty }) => isatty(0) && isatty(1));
		const interactive = {
			merged: output.dev === errors.dev && output.ino === errors.ino,
			terminal: isTerminal ? terminalSize() : void 0,
			onStart: (program) => {
				this.passSignals(program);
				if (isTerminal) this.shareTerminal(program);
				if (hasInput) this.passInput(program);
				else program.endInput();
			}
		};
		return {
			...spec,
			env: isTerminal ? {
				TERM: process.env.TERM ?? "xterm",
				...spec.env
			} : spec.env,
			interactive,
			signal: this.aborter.signal,
			onStdout: (chunk) => this.write(process.stdout, chunk),
			onStderr: (chunk) => this.write(process.stderr, chunk)
		};
	}
	detach() {
		for (const undo of this.undo.splice(0)) undo();
	}
	write(stream, chunk) {
		if (stream.listenerCount("error") === 0) stream.on("error", () => void 0);
		return new Promise((resolve, reject) => {
			writeWhole(stream, chunk, (error) => {
				if (error && !READER_GONE.includes(error.code ?? "")) return reject(new NoticeError("bad-input", `${`The output could not be written (${error.message})`}. Free some space, or send it elsewhere.`));
				if (error) this.end("SIGPIPE");
				resolve();
			});
		});
	}
	end(signal) {
		this.forcedStatus ??= 128 + node_os.constants.signals[signal];
		this.aborter.abort();
	}
	passInput(program) {
		const { stdin } = process;
		stdin.on("data", (chunk) => {
			stdin.pause();
			program.write(chunk).then((isRead) => isRead && stdin.resume());
		});
		for (const event of ["end", "error"]) stdin.on(event, () => program.endInput());
		this.undo.unshift(() => {
			if (stdin.isTTY && stdin.isRaw) stdin.setRawMode(false);
			stdin.destroy();
		});
	}
	passSignals(program) {
		for (const signal of PASSED_SIGNALS) {
			const pass = () => {
				program.signal(signal);
				this.wasInterrupted ||= !signal.startsWith("SIGUSR");
				if (!FINAL_SIGNALS.includes(signal)) return;
				const grace = setTimeout(() => this.end(signal), GRACE_MS);
				this.undo.push(() => clearTimeout(grace));
			};
			process.on(signal, pass);
			this.undo.push(() => process.off(signal, pass));
		}
	}
	shareTerminal(program) {
		const resize = () => program.resize(terminalSize().rows, terminalSize().columns);
		process.stdin.setRawMode(true);
		(0, node_child_process.spawnSync)("/bin/stty", ["-opost"], { stdio: [
			"inherit",
			"ignore",
			"ignore"
		] });
		process.stdout.on("resize", resize);
		this.undo.push(() => process.stdout.off("resize", resize));
	}
};
function writeWhole(stream, chunk, done) {
	if (!(0, node_fs.fstatSync)(stream.fd).isFile()) return void stream.write(chunk, done);
	try {
		(0, node_fs.writeFileSync)(stream.fd, chunk);
		done();
	} catch (error) {
		done(error);
	}
}
function terminalSize() {
	return {
		rows: process.stdout.rows || 24,
		columns: process.stdout.columns || 80
	};
}
// src/cli/exec/toolchains.ts
const IN_EVERY_SANDBOX = /^\/(usr\/(local\/)?)?s?bin\//;
const MOST_WORDS = 200;
async function toolchainsFor(command) {
	const [program = ""] = command;
	const words = [...new Set(command.join(" ").match(/[a-z][\w.+-]*/g))].slice(0, MOST_WORDS);
	const isOurNode = program === process.execPath && !IN_EVERY_SANDBOX.test(program);
	const elsewhere = words.filter((word) => !IN_EVERY_SANDBOX.test(findProgram(word) ?? "/bin/"));
	if (elsewhere.length === 0 && !isOurNode) return {
		mounts: [],
		path: [],
		env: {}
	};
	const { openToolchains } = await Promise.resolve().then(() => require("./flow.js")).then((n) => n.toolchains_exports);
	const found = await openToolchains(isOurNode ? {
		...process.env,
		PATH: `${(0, node_path.dirname)(program)}:${process.env.PATH}`
	} : process.env).providing(isOurNode ? [...elsewhere, "node"] : elsewhere);
	return {
		mounts: found.flatMap(({ roots }) => roots.map((source) => ({ source }))),
		path: found.flatMap(({ path }) => path),
		env: Object.fromEntries(found.flatMap(({ env }) => Object.entries(env)))
	};
}
// src/cli/exec/exec.ts
var exec_exports = require_rolldown_runtime.__exportAll({ main: () => main });
const FILE_FLAGS = [
	"in",
	"mount",
	"out",
	"keep"
];
async function main(parsed) {
	const { flags, rest: command } = parsed;
	if (!command[0]) throw new NoticeError("bad-option", "`exec` needs a command, as in `echo-sandbox exec python3 -V`.");
	const settings = await loadSettings(lastValue(parsed, "config"));
	const limits = {
		...settings.limits,
		timeoutMs: 1e400,
		outputBytes: 1e400,
		...limitOptions(parsed)
	};
	const usesBridge = flags.has("net") || flags.has("use");
	const files = FILE_FLAGS.some((name) => flags.has(name)) ? await (await Promise.resolve().then(() => require("./cli-exec-files.js"))).filesFor(parsed, usesBridge) : void 0;
	const passed = flags.has("env") || process.env.ECHO_SANDBOX_EXTRA_ENV ? await (await Promise.resolve().then(() => require("./cli-exec-env.js"))).passedEnvironment(parsed) : {};
	const toolchains = await toolchainsFor(command);
	const bridge = usesBridge ? await (await Promise.resolve().then(() => require("./cli-exec-bridge.js"))).openExecBridge(parsed, settings) : void 0;
	const place = {
		diskBytes: limits.diskBytes,
		keptIn: files?.keptIn
	};
	const spec = {
		command,
		limits,
		path: toolchains.path,
		env: {
			...toolchains.env,
			...passed,
			...bridge?.env
		},
		mounts: [
			...toolchains.mounts,
			...bridge?.mounts ?? [],
			...files?.mounts ?? []
		],
		bridgeSocket: bridge?.socket
	};
	let sandboxes;
	try {
		sandboxes = await openSandboxes({
			requireCgroup: false,
			consent: consentFrom(parsed),
			warn: (message) => void warn(message),
			touchesOwnFiles: flags.has("mount") || flags.has("keep")
		});
		if (flags.has("dry-run")) return await (await Promise.resolve().then(() => require("./cli-exec-dry-run.js"))).printDryRun(sandboxes, place, spec);
		const workspace = await sandboxes.open(place);
		await files?.copyIn(workspace);
		const streams = new Streams();
		const exit = await workspace.run(await streams.attach(spec)).finally(async () => {
			const warnings = files?.disableNewRepositories() ?? [];
			streams.detach();
			for (const warning of warnings) await warn(warning);
		});
		if (streams.forcedStatus === void 0) await explainLimit(exit, limits);
		await files?.copyOut(workspace, streams.wasInterrupted || isSignalStatus(exit));
		return streams.forcedStatus ?? exitStatus(exit);
	} finally {
		await Promise.all([sandboxes?.close(), bridge?.close()]);
	}
}
function isSignalStatus({ exitCode }) {
	return exitCode !== null && exitCode > 128 && exitCode <= 192;
}
async function explainLimit({ status }, limits) {
	const row = LIMITS.find((limit) => limit.status === status);
	if (!row) return;
	const { name, key, unit } = row;
	const [now, more] = [unit.format(limits[key]), unit.format(Math.max(2 * limits[key], DEFAULT_LIMITS[key]))];
	await warn(`${status}: the command hit the ${name} limit of ${now}. Raise it, as in \`--${name} ${more}\`.`);
}
async function warn(message) {
	(await Promise.resolve().then(() => require("./flow.js")).then((n) => n.print_exports)).warn(message);
}
Object.defineProperty(exports, "BRIDGE_PORT", {
	enumerable: true,
	get: function() {
		return BRIDGE_PORT;
	}
});
Object.defineProperty(exports, "COMMANDS", {
	enumerable: true,
	get: function() {
		return COMMANDS;
	}
});
Object.defineProperty(exports, "COMMENT_FLAGS", {
	enumerable: true,
	get: function() {
		return COMMENT_FLAGS;
	}
});
Object.defineProperty(exports, "DEFAULT_CEILINGS", {
	enumerable: true,
	get: function() {
		return DEFAULT_CEILINGS;
	}
});
Object.defineProperty(exports, "DEFAULT_LIMITS", {
	enumerable: true,
	get: function() {
		return DEFAULT_LIMITS;
	}
});
Object.defineProperty(exports, "DEFAULT_SETTINGS", {
	enumerable: true,
	get: function() {
		return DEFAULT_SETTINGS;
	}
});
Object.defineProperty(exports, "DURATION", {
	enumerable: true,
	get: function() {
		return DURATION;
	}
});
Object.defineProperty(exports, "FAILURES", {
	enumerable: true,
	get: function() {
		return FAILURES;
	}
});
Object.defineProperty(exports, "GAP", {
	enumerable: true,
	get: function() {
		return GAP;
	}
});
Object.defineProperty(exports, "LIMITS", {
	enumerable: true,
	get: function() {
		return LIMITS;
	}
});
Object.defineProperty(exports, "LONGEST_TIMER_MS", {
	enumerable: true,
	get: function() {
		return LONGEST_TIMER_MS;
	}
});
Object.defineProperty(exports, "NoticeError", {
	enumerable: true,
	get: function() {
		return NoticeError;
	}
});
Object.defineProperty(exports, "PERL", {
	enumerable: true,
	get: function() {
		return PERL;
	}
});
Object.defineProperty(exports, "REFUSALS", {
	enumerable: true,
	get: function() {
		return REFUSALS;
	}
});
Object.defineProperty(exports, "RUN_FLAGS", {
	enumerable: true,
	get: function() {
		return RUN_FLAGS;
	}
});
Object.defineProperty(exports, "SETTINGS_PATH", {
	enumerable: true,
	get: function() {
		return SETTINGS_PATH;
	}
});
Object.defineProperty(exports, "SIZE", {
	enumerable: true,
	get: function() {
		return SIZE;
	}
});
Object.defineProperty(exports, "WORK", {
	enumerable: true,
	get: function() {
		return WORK;
	}
});
Object.defineProperty(exports, "actFor", {
	enumerable: true,
	get: function() {
		return actFor;
	}
});
Object.defineProperty(exports, "asCaller", {
	enumerable: true,
	get: function() {
		return asCaller;
	}
});
Object.defineProperty(exports, "checkCeilings", {
	enumerable: true,
	get: function() {
		return checkCeilings;
	}
});
Object.defineProperty(exports, "checkoutRoot", {
	enumerable: true,
	get: function() {
		return checkoutRoot;
	}
});
Object.defineProperty(exports, "combineLimits", {
	enumerable: true,
	get: function() {
		return combineLimits;
	}
});
Object.defineProperty(exports, "consentFrom", {
	enumerable: true,
	get: function() {
		return consentFrom;
	}
});
Object.defineProperty(exports, "currentUser", {
	enumerable: true,
	get: function() {
		return currentUser;
	}
});
Object.defineProperty(exports, "dispatch_exports", {
	enumerable: true,
	get: function() {
		return dispatch_exports;
	}
});
Object.defineProperty(exports, "eraseLine", {
	enumerable: true,
	get: function() {
		return eraseLine;
	}
});
Object.defineProperty(exports, "excerpt", {
	enumerable: true,
	get: function() {
		return excerpt;
	}
});
Object.defineProperty(exports, "exitStatus", {
	enumerable: true,
	get: function() {
		return exitStatus;
	}
});
Object.defineProperty(exports, "findCgroupHome", {
	enumerable: true,
	get: function() {
		return findCgroupHome;
	}
});
Object.defineProperty(exports, "findProgram", {
	enumerable: true,
	get: function() {
		return findProgram;
	}
});
Object.defineProperty(exports, "firstOver", {
	enumerable: true,
	get: function() {
		return firstOver;
	}
});
Object.defineProperty(exports, "isOurFailure", {
	enumerable: true,
	get: function() {
		return isOurFailure;
	}
});
Object.defineProperty(exports, "isWorkspacePath", {
	enumerable: true,
	get: function() {
		return isWorkspacePath;
	}
});
Object.defineProperty(exports, "lastValue", {
	enumerable: true,
	get: function() {
		return lastValue;
	}
});
Object.defineProperty(exports, "limitOptions", {
	enumerable: true,
	get: function() {
		return limitOptions;
	}
});
Object.defineProperty(exports, "listValue", {
	enumerable: true,
	get: function() {
		return listValue;
	}
});
Object.defineProperty(exports, "loadSettings", {
	enumerable: true,
	get: function() {
		return loadSettings;
	}
});
Object.defineProperty(exports, "logSafe", {
	enumerable: true,
	get: function() {
		return logSafe;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "nearMiss", {
	enumerable: true,
	get: function() {
		return nearMiss;
	}
});
Object.defineProperty(exports, "nearest", {
	enumerable: true,
	get: function() {
		return nearest;
	}
});
Object.defineProperty(exports, "oneLine", {
	enumerable: true,
	get: function() {
		return oneLine;
	}
});
Object.defineProperty(exports, "openLocal", {
	enumerable: true,
	get: function() {
		return openLocal;
	}
});
Object.defineProperty(exports, "openSandboxes", {
	enumerable: true,
	get: function() {
		return openSandboxes;
	}
});
Object.defineProperty(exports, "orNothing", {
	enumerable: true,
	get: function() {
		return orNothing;
	}
});
Object.defineProperty(exports, "ownName", {
	enumerable: true,
	get: function() {
		return ownName;
	}
});
Object.defineProperty(exports, "parseLanguage", {
	enumerable: true,
	get: function() {
		return parseLanguage;
	}
});
Object.defineProperty(exports, "parseLimits", {
	enumerable: true,
	get: function() {
		return parseLimits;
	}
});
Object.defineProperty(exports, "parseWords", {
	enumerable: true,
	get: function() {
		return parseWords;
	}
});
Object.defineProperty(exports, "pathIn", {
	enumerable: true,
	get: function() {
		return pathIn;
	}
});
Object.defineProperty(exports, "printable", {
	enumerable: true,
	get: function() {
		return printable;
	}
});
Object.defineProperty(exports, "projectOf", {
	enumerable: true,
	get: function() {
		return projectOf;
	}
});
Object.defineProperty(exports, "quoted", {
	enumerable: true,
	get: function() {
		return quoted;
	}
});
Object.defineProperty(exports, "reasonOf", {
	enumerable: true,
	get: function() {
		return reasonOf;
	}
});
Object.defineProperty(exports, "removeOwnTemporaryFolders", {
	enumerable: true,
	get: function() {
		return removeOwnTemporaryFolders;
	}
});
Object.defineProperty(exports, "revealed", {
	enumerable: true,
	get: function() {
		return revealed;
	}
});
Object.defineProperty(exports, "setupLimits", {
	enumerable: true,
	get: function() {
		return setupLimits;
	}
});
Object.defineProperty(exports, "shortened", {
	enumerable: true,
	get: function() {
		return shortened;
	}
});
Object.defineProperty(exports, "showOnLine", {
	enumerable: true,
	get: function() {
		return showOnLine;
	}
});
Object.defineProperty(exports, "stampOf", {
	enumerable: true,
	get: function() {
		return stampOf;
	}
});
Object.defineProperty(exports, "startActivity", {
	enumerable: true,
	get: function() {
		return startActivity;
	}
});
Object.defineProperty(exports, "syscallNumber", {
	enumerable: true,
	get: function() {
		return syscallNumber;
	}
});
Object.defineProperty(exports, "terminalSafe", {
	enumerable: true,
	get: function() {
		return terminalSafe;
	}
});
Object.defineProperty(exports, "timeZoneNamed", {
	enumerable: true,
	get: function() {
		return timeZoneNamed;
	}
});
Object.defineProperty(exports, "toNotice", {
	enumerable: true,
	get: function() {
		return toNotice;
	}
});
Object.defineProperty(exports, "toOptions", {
	enumerable: true,
	get: function() {
		return toOptions;
	}
});
Object.defineProperty(exports, "unlock", {
	enumerable: true,
	get: function() {
		return unlock;
	}
});
Object.defineProperty(exports, "walk", {
	enumerable: true,
	get: function() {
		return walk;
	}
});
Object.defineProperty(exports, "withoutLogCommands", {
	enumerable: true,
	get: function() {
		return withoutLogCommands;
	}
});
