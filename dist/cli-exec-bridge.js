"use strict";
const require_request = require("./bridge-request.js");
const require_core = require("./core.js");
const require_flow = require("./flow.js");
// src/cli/exec/bridge.ts
async function openExecBridge(parsed, settings) {
	const access = require_flow.resolveAccess(require_core.toOptions(parsed), settings);
	if (!parsed.flags.has("dry-run")) await require_flow.askForAccess(access, parsed, settings);
	const bridge = await require_request.bridgeFor(access, settings, process.env);
	const close = async () => {
		const { network, spending = [] } = await bridge.close();
		if (network?.blocked.length) require_flow.warn(`Blocked: ${network.blocked.map(require_core.quoted).join(", ")}. To allow a host, add it to \`network\` in the settings.`);
		for (const { credential, refused } of spending.filter((use) => use.refused > 0)) require_flow.warn(`Requests with ${require_core.quoted(credential)} that were refused: ${refused}. Its caps are in the settings.`);
	};
	return {
		...bridge,
		close
	};
}
exports.openExecBridge = openExecBridge;
