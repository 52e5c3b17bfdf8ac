"use strict";
let node_child_process = require("node:child_process");
const require_carry = require("./linux-carry.js");
const require_core = require("./core.js");
// src/sandbox/relay.ts
const MOST_CONNECTIONS = 1024;
const LISTEN_AND_HAND_OVER = `
  const server = require('net').createServer();
  server.listen(${require_core.BRIDGE_PORT}, '127.0.0.1', () => process.send('listening', server, () => process.exit()));`;
async function openRelay(rig, sandbox, bridge) {
	const server = await listenInside(rig, sandbox);
	const open = new Set();
	server.maxConnections = MOST_CONNECTIONS;
	server.on("error", () => void 0);
	server.on("connection", (inner) => {
		inner.setNoDelay().allowHalfOpen = true;
		for (const socket of bridge.accept ? [inner] : [inner, pipeTo(bridge.path, inner)]) open.add(socket.on("close", () => open.delete(socket)));
		bridge.accept?.(inner);
	});
	return () => {
		server.close();
		for (const socket of open) socket.destroy();
	};
}
function pipeTo(path, inner) {
	const outer = require_carry.connectBorrowing({
		path,
		allowHalfOpen: true
	});
	require_carry.carry(outer, inner);
	outer.on("error", () => inner.destroy());
	inner.on("error", () => outer.destroy()).pipe(outer);
	return outer;
}
function listenInside({ identity, launcher }, sandbox) {
	const command = [
		...identity.privileged ? [] : [`--user=${launcher.proc}/ns/user`, "--preserve-credentials"],
		`--net=/proc/${sandbox.pid}/ns/net`,
		process.execPath,
		"-e",
		LISTEN_AND_HAND_OVER
	];
	const visitor = (0, node_child_process.spawn)("nsenter", command, {
		env: { PATH: "/usr/bin:/bin" },
		stdio: [
			"ignore",
			"ignore",
			"pipe",
			"ipc"
		]
	});
	let complaint = "";
	visitor.stderr?.on("data", (chunk) => complaint += chunk.toString());
	return new Promise((resolve, reject) => {
		const fail = (reason) => {
			reject(new require_core.NoticeError("no-sandbox", `The bridge cannot reach into the sandbox: ${require_core.quoted(reason)}. It needs \`nsenter\`, from the distribution's \`util-linux\` package.`));
		};
		visitor.on("message", (_, server) => resolve(server));
		visitor.on("error", (error) => fail(error.message)).on("close", (status) => status !== 0 && fail(complaint));
	});
}
exports.openRelay = openRelay;
