"use strict";
const require_core = require("./core.js");
const require_channel = require("./sandbox-sudo-channel.js");
// src/sandbox/sudo/supervisor.ts
let opening;
const workspaces = new Map();
const runs = new Map();
const channel = new require_channel.Channel(process.stdin, process.stdout, {
	async start(bubblewrap, caller, runAsCaller) {
		require_core.actFor(caller);
		opening = require_core.openLocal(bubblewrap, require_core.findCgroupHome(), runAsCaller ? caller : void 0);
		return (await opening).protections;
	},
	async describe(place, spec) {
		return (await known(opening)).describe(workspaceSpec(place), spec);
	},
	async open(workspace, spec) {
		workspaces.set(workspace, await (await known(opening)).open(workspaceSpec(spec)));
	},
	async onWorkspace(number, method, words) {
		const workspace = known(workspaces.get(number));
		if (method === "close") workspaces.delete(number);
		return workspace[method].apply(workspace, words);
	},
	async run(run, workspace, spec) {
		try {
			return await known(workspaces.get(workspace)).run(processSpec(run, spec));
		} finally {
			runs.delete(run);
		}
	},
	abort: (run) => runs.get(run)?.aborter.abort(),
	async onProgram(run, method, words) {
		const program = runs.get(run)?.program;
		return program && Boolean(await program[method].apply(program, words));
	}
});
channel.ended.then(async () => (await opening)?.close()).finally(() => process.exit());
function workspaceSpec(spec) {
	return {
		...spec,
		uses: spec.uses.map((number) => known(workspaces.get(number)))
	};
}
function processSpec(run, spec) {
	const aborter = new AbortController();
	runs.set(run, { aborter });
	const onStart = (program) => {
		runs.set(run, {
			aborter,
			program
		});
		channel.call("started", run).catch(() => void 0);
	};
	return {
		...spec,
		signal: aborter.signal,
		interactive: spec.interactive && {
			...spec.interactive,
			onStart
		},
		onStdout: (chunk) => channel.call("output", run, "onStdout", chunk),
		onStderr: (chunk) => channel.call("output", run, "onStderr", chunk)
	};
}
function known(value) {
	if (value === void 0) throw new Error("the workspace is not open");
	return value;
}
