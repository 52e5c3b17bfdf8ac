"use strict";
const require_flow = require("./flow.js");
const require_core = require("./core.js");
const require_diagnose = require("./sandbox-machine-diagnose.js");
let node_fs = require("node:fs");
// src/sandbox/machine/probes.ts
const MIB = 2 ** 20;
const LIMITS = {
	timeoutMs: 6e4,
	memoryBytes: 64 * MIB,
	cpus: 1,
	processes: 16,
	outputBytes: 1024
};
const STATUS = "open F, \"</proc/self/status\"; $_ = join \"\", <F>;";
const ends = (status) => (exit) => exit.status === status;
function probes() {
	return [
		{
			name: "namespaces",
			detail: "its own processes, mounts, IPC, host name and network",
			program: `print "held" if !grep { /^(\\w+)/; readlink("/proc/self/ns/$1") eq $_ } ${[
				"pid",
				"mnt",
				"ipc",
				"uts",
				"net"
			].map((kind) => `"${(0, node_fs.readlinkSync)(`/proc/self/ns/${kind}`)}"`).join(", ")}`
		},
		{
			name: "network",
			detail: "loopback only, with no route out",
			program: "open F, \"</proc/net/route\"; @routes = <F>; print \"held\" if @routes <= 1"
		},
		{
			name: "files",
			detail: "no home folder, and nothing writable outside the workspace",
			program: "print \"held\" if !grep({ -e } qw(/root /home /run /etc/shadow)) && !grep { mkdir \"$_/x\" } qw(/ /usr /etc /dev)"
		},
		{
			name: "user",
			detail: "not root, no capabilities, no way to gain any",
			program: `${STATUS} print "held" if $> != 0 && !/^Cap\\w+:\\s*0*[^0\\s]/m && /^NoNewPrivs:\\s*1/m`
		},
		{
			name: "seccomp",
			detail: "new user namespaces and rare kernel interfaces are refused",
			program: `${STATUS} print "held" if /^Seccomp:\\s*2/m && syscall(${require_core.syscallNumber("unshare")}, 0x10000000) == -1`
		},
		{
			name: "time limit",
			detail: "a sleeper is ended",
			program: "sleep 30",
			limits: { timeoutMs: 50 },
			holds: ends("timeout")
		},
		{
			name: "output limit",
			detail: "a flood is cut",
			program: "print \"x\" x 2048",
			holds: ends("output-limit")
		},
		{
			name: "disk limit",
			detail: "a write past it fails",
			program: `open F, ">big"; syswrite F, "x" x ${MIB} or exit 1 for 1 .. 4`,
			holds: ends("disk-limit")
		},
		{
			name: "memory limit",
			detail: "the cgroup ends a program that grows past it",
			program: `push @all, "x" x ${MIB} for 1 .. 128`,
			holds: ends("out-of-memory"),
			needsCgroup: true
		},
		{
			name: "process limit",
			detail: "the cgroup refuses a fork past it",
			program: "for (1 .. 32) { (fork // exit 1) or sleep 30, exit }",
			holds: ends("process-limit"),
			needsCgroup: true
		},
		{
			name: "CPU limit",
			detail: "the cgroup slows a busy loop to its share",
			program: "1 until (times)[0] + (times)[1] >= 0.05",
			limits: { cpus: .1 },
			holds: ({ status, wallMs }) => status === "ok" && wallMs >= 200,
			needsCgroup: true
		}
	];
}
async function probeProtections(host) {
	const findings = [];
	for (const probe of probes()) findings.push(await attempt(host, probe));
	return findings;
}
async function attempt(host, { name, detail, program, limits, holds, needsCgroup }) {
	if (needsCgroup && !host.machine.protections.includes("cgroup")) return {
		name,
		ok: false,
		detail: "no cgroup",
		fix: `${require_diagnose.NO_CGROUP.cause} ${require_diagnose.NO_CGROUP.fix}`
	};
	const workspace = await host.open({ diskBytes: MIB });
	let said = "";
	const hear = (chunk) => said += chunk.toString();
	const exit = await workspace.run({
		command: [
			require_core.PERL,
			"-e",
			program
		],
		limits: {
			...LIMITS,
			...limits
		},
		onStdout: hear,
		onStderr: hear
	}).finally(() => workspace.close());
	if (holds ? holds(exit) : said === "held") return {
		name,
		ok: true,
		detail
	};
	return {
		name,
		ok: false,
		detail: `did not hold: the probe ended as ${exit.status}`,
		fix: "Run no untrusted code on this machine, and report this as a bug with the output of `--check`."
	};
}
// src/cli/check/languages.ts
const AT_ONCE = 4;
const TIMEOUT_MS = 6e4;
async function probeLanguages(context) {
	const waiting = require_flow.languagesWith(context.settings.languages).entries();
	const findings = [];
	const work = async () => {
		for (const [index, row] of waiting) findings[index] = await probe$1(row, context);
	};
	await Promise.all(Array.from({ length: AT_ONCE }, work));
	return findings;
}
async function probe$1(row, context) {
	const { name, title, hello } = row;
	try {
		const run = await require_flow.runVariant(requestFor(row, context), {}, context);
		if (hello ? run.stdout.text === "ok\n" : run.exitCode !== null && ![126, 127].includes(run.exitCode)) return {
			name,
			ok: true,
			detail: require_flow.toolchainNames(run) || "its command starts"
		};
		const said = require_flow.visibleText(run.stderr).trim().split("\n")[0] ?? "";
		const fix = `${title} does not run in the sandbox${said && `: ${require_core.quoted(said)}`}. Install it again, or another version.`;
		return {
			name,
			ok: false,
			detail: run.status,
			fix
		};
	} catch (error) {
		const { code, message } = require_core.toNotice(error);
		return {
			name,
			ok: false,
			detail: code === "missing-toolchain" ? "not installed" : "failed",
			fix: message
		};
	}
}
function requestFor(row, { settings }) {
	const text = `${row.hello ?? ""}\n`;
	const path = row.fileFor(text);
	const commands = Object.entries(settings.languages).map(([name, custom]) => [name, {
		...custom,
		prelude: void 0
	}]);
	return {
		files: [{
			path,
			text
		}],
		steps: [{
			language: row.name,
			file: path,
			args: [],
			stdin: "",
			line: 1
		}],
		limits: {
			...require_core.DEFAULT_LIMITS,
			timeoutMs: TIMEOUT_MS
		},
		variants: [{}],
		languages: Object.fromEntries(commands)
	};
}
// src/cli/check/check.ts
async function main(parsed) {
	const options = {
		...await require_flow.cliContextOptions(parsed),
		warn: () => void 0
	};
	const findings = await require_flow.withContext(options, probe).catch(unusable);
	require_flow.print(parsed.flags.has("json") ? JSON.stringify(findings, null, 2) : require_flow.toTerminal(report(findings), require_flow.styleFor(process.stdout)));
	return findings.usable ? 0 : 125;
}
async function probe(context) {
	const protections = await probeProtections(context.host);
	const usable = protections.every(({ ok, fix }) => ok || fix?.startsWith(require_diagnose.NO_CGROUP.cause));
	return {
		usable,
		machine: context.host.machine,
		protections,
		languages: usable ? await probeLanguages(context) : []
	};
}
function unusable(error) {
	return {
		usable: false,
		protections: [{
			name: "sandbox",
			ok: false,
			detail: "does not start",
			fix: require_core.toNotice(error).message
		}],
		languages: []
	};
}
function report({ usable, machine, protections, languages }) {
	const fixes = new Set([...protections, ...languages].flatMap(({ fix }) => fix ?? []));
	const isWhole = protections.every(({ ok }) => ok);
	const verdict = isWhole ? "Usable." : "Usable from the command line. The action needs a cgroup, and would stop.";
	return [
		...machine ? [require_flow.paragraph(`${machine.system}, ${machine.architecture}`)] : [],
		tableOf("Protection", protections),
		...languages.length > 0 ? [tableOf("Language", languages)] : [],
		...[...fixes].map((fix) => require_flow.paragraph(require_flow.prose(fix))),
		require_flow.paragraph(usable ? require_flow.strong(verdict, isWhole ? "good" : "warning") : require_flow.strong("Not usable.", "bad"))
	];
}
function tableOf(kind, findings) {
	const rows = findings.map(({ name, ok, detail }) => [
		name,
		ok ? require_flow.strong("ok", "good") : require_flow.strong("missing", "bad"),
		detail
	]);
	return require_flow.table([
		kind,
		"Result",
		"Found"
	], rows);
}
exports.main = main;
