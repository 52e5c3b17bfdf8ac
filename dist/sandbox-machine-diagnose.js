"use strict";
let node_fs = require("node:fs");
const require_core = require("./core.js");
// src/sandbox/machine/diagnose.ts
const NO_CGROUP = {
	cause: "No cgroup can be made here, so the kernel cannot hold a run to its memory and CPU limits.",
	meanwhile: "Going on without one: memory is only sampled.",
	fix: "Run as root or with passwordless sudo, start the command with `systemd-run --user --scope`, or give the container a writable `/sys/fs/cgroup`."
};
const USE_ROOT = "Run as root or as a user with passwordless sudo, which needs no user namespace.";
const DENIED = /not permitted|permission denied|no space left|RTM_NEWADDR|namespace/i;
const MISSES = [
	{
		fits: (complaint) => complaint.startsWith(`spawn ${require_core.PERL} `),
		cause: `The sandbox is started by \`${require_core.PERL}\`, which is missing.`,
		fix: "Install the distribution's `perl-base` or `perl` package."
	},
	{
		fits: (complaint) => /unknown option/i.test(complaint),
		cause: "This bubblewrap is too old.",
		fix: "Install bubblewrap 0.6.1 or later."
	},
	{
		fits: (complaint) => isDeniedToUser(complaint) && setting("kernel/apparmor_restrict_unprivileged_userns") === "1",
		cause: "AppArmor denies user namespaces to this user, as it does on Ubuntu 24.04 and later.",
		fix: USE_ROOT
	},
	{
		fits: (complaint) => isDeniedToUser(complaint) && [setting("kernel/unprivileged_userns_clone"), setting("user/max_user_namespaces")].includes("0"),
		cause: "This kernel is set to deny user namespaces to this user.",
		fix: USE_ROOT
	},
	{
		fits: (complaint) => DENIED.test(complaint),
		cause: "Namespaces or mounts are denied here, as they are in an unprivileged container.",
		fix: "Start the container with `--privileged`, or use a virtual machine: in a workflow, `runs-on: ubuntu-24.04` with no `container`, and not `ubuntu-slim`."
	},
	{
		fits: (complaint) => /seccomp/i.test(complaint),
		cause: "This kernel has no seccomp filters.",
		fix: "Use a kernel built with `CONFIG_SECCOMP_FILTER`, as every distribution's is."
	}
];
function cannotStart(complaint) {
	const { cause, fix } = MISSES.find(({ fits }) => fits(complaint)) ?? {
		cause: "The sandbox did not start.",
		fix: "See what `echo-sandbox --check` says of this machine."
	};
	return new require_core.NoticeError("no-sandbox", `${cause} ${fix}${complaint ? ` The error was ${require_core.quoted(complaint)}.` : ""}`);
}
function wrongSystem() {
	return new require_core.NoticeError("no-sandbox", `The sandbox needs Linux on x64 or arm64, and this is ${{
		darwin: "macOS",
		win32: "Windows",
		linux: "Linux"
	}[process.platform] ?? process.platform} on ${process.arch}. Use a Linux virtual machine, WSL 2 on Windows, or \`runs-on: ubuntu-24.04\` in a workflow.`);
}
function isDeniedToUser(complaint) {
	return require_core.currentUser().uid !== 0 && DENIED.test(complaint);
}
function setting(name) {
	const path = `/proc/sys/${name}`;
	return (0, node_fs.existsSync)(path) ? (0, node_fs.readFileSync)(path, "utf8").trim() : void 0;
}
exports.NO_CGROUP = NO_CGROUP;
exports.cannotStart = cannotStart;
exports.wrongSystem = wrongSystem;
