"use strict";
let node_child_process = require("node:child_process");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_channel = require("./sandbox-sudo-channel.js");
// src/sandbox/sudo/remote.ts
async function openThroughSudo(sudo, bubblewrap, runAsCaller) {
	const supervisor = new Supervisor(sudo);
	try {
		return {
			protections: await supervisor.channel.call("start", bubblewrap, require_core.currentUser(), runAsCaller),
			open: (spec) => supervisor.open(spec),
			describe: (place, spec) => supervisor.channel.call("describe", supervisor.plain(place), spec),
			close: () => supervisor.close()
		};
	} catch (error) {
		await supervisor.close();
		if (error instanceof require_core.NoticeError) throw error;
		return;
	}
}
var Supervisor = class {
	channel;
	close;
	numbers = new WeakMap();
	runs = new Map();
	count = 0;
	constructor(sudo) {
		const child = (0, node_child_process.spawn)(sudo, [
			"-n",
			"--",
			process.execPath,
			(0, node_path.join)(__dirname, "supervisor.js")
		], {
			stdio: [
				"pipe",
				"pipe",
				"ignore"
			],
			detached: true
		}).on("error", () => void 0);
		const calls = {
			started: (run) => this.runs.get(run)?.interactive?.onStart(this.program(run)),
			output: async (run, stream, chunk) => void await this.runs.get(run)?.[stream](chunk)
		};
		this.channel = new require_channel.Channel(child.stdout, child.stdin, calls);
		this.close = () => {
			child.stdin.end();
			return this.channel.ended;
		};
	}
	plain(spec) {
		return {
			...spec,
			uses: (spec.uses ?? []).map((workspace) => this.numbers.get(workspace) ?? 0)
		};
	}
	async open(spec) {
		const number = ++this.count;
		await this.channel.call("open", number, this.plain(spec));
		const forward = (method) => (...words) => this.channel.call("onWorkspace", number, method, words);
		const workspace = {
			write: forward("write"),
			copyIn: forward("copyIn"),
			mark: forward("mark"),
			collect: forward("collect"),
			close: () => forward("close")().catch(() => void 0),
			run: (process) => this.run(number, process)
		};
		this.numbers.set(workspace, number);
		return workspace;
	}
	async run(workspace, spec) {
		const run = ++this.count;
		const abort = () => void this.channel.call("abort", run).catch(() => void 0);
		this.runs.set(run, spec);
		const exit = this.channel.call("run", run, workspace, withoutFunctions(spec));
		if (spec.signal?.aborted) abort();
		spec.signal?.addEventListener("abort", abort);
		return exit.finally(() => {
			spec.signal?.removeEventListener("abort", abort);
			this.runs.delete(run);
		});
	}
	program(run) {
		const tell = (method, ...words) => this.channel.call("onProgram", run, method, words).then(Boolean, () => false);
		return {
			write: (chunk) => tell("write", chunk),
			endInput: () => void tell("endInput"),
			signal: (name) => void tell("signal", name),
			resize: (rows, columns) => void tell("resize", rows, columns)
		};
	}
};
function withoutFunctions(spec) {
	const { command, env, path, cwd, stdin, limits, mounts, assets, links, bridgeSocket, pins, interactive } = spec;
	return {
		command,
		env,
		path,
		cwd,
		stdin,
		limits,
		mounts,
		assets,
		links,
		bridgeSocket,
		pins,
		interactive: interactive && {
			terminal: interactive.terminal,
			merged: interactive.merged
		}
	};
}
exports.openThroughSudo = openThroughSudo;
