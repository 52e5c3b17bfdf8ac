"use strict";
let node_child_process = require("node:child_process");
let node_net = require("node:net");
const require_core = require("./core.js");
// src/sandbox/relay.ts
const MOST_CONNECTIONS = 1024;
const LISTEN_AND_HAND_OVER = `
  const server = require('net').createServer();
  server.listen(${require_core.BRIDGE_PORT}, '127.0.0.1', () => process.send('listening', server, () => process.exit()));`;
async function openRelay(shared, sandbox, path) {
	return pipeConnections(await listenInside(shared, sandbox), path);
}
function pipeConnections(server, path) {
	const open = new Set();
	const pipe = (from, to) => {
		open.add(from.on("close", () => open.delete(from)));
		from.on("error", () => to.destroySoon()).pipe(to);
	};
	server.maxConnections = MOST_CONNECTIONS;
	server.on("error", () => void 0);
	server.on("connection", (inner) => {
		inner.setNoDelay().allowHalfOpen = true;
		const outer = (0, node_net.connect)({
			path,
			allowHalfOpen: true
		});
		pipe(inner, outer);
		pipe(outer, inner);
	});
	return () => {
		server.close();
		for (const socket of open) socket.destroy();
	};
}
function listenInside({ identity, launcher }, sandbox) {
	const command = [
		...identity.privileged ? [] : [`--user=${launcher.proc}/ns/user`, "--preserve-credentials"],
		`--net=/proc/${sandbox.pid}/ns/net`,
		process.execPath,
		"-e",
		LISTEN_AND_HAND_OVER
	];
	const child = (0, node_child_process.spawn)("nsenter", command, {
		env: { PATH: "/usr/bin:/bin" },
		stdio: [
			"ignore",
			"ignore",
			"pipe",
			"ipc"
		]
	});
	let complaint = "";
	child.stderr?.on("data", (chunk) => complaint += chunk.toString());
	return new Promise((resolve, reject) => {
		const fail = (reason) => {
			reject(new require_core.NoticeError("no-sandbox", `The bridge cannot reach into the sandbox: ${require_core.quoted(reason)}. It needs \`nsenter\`, from the distribution's \`util-linux\` package.`));
		};
		child.on("message", (_, server) => resolve(server));
		child.on("error", (error) => fail(error.message)).on("close", (status) => status !== 0 && fail(complaint));
	});
}
exports.openRelay = openRelay;
