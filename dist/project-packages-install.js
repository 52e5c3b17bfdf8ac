"use strict";
const require_flow = require("./flow.js");
const require_setup_bridge = require("./ecosystems-setup-bridge.js");
const require_list = require("./ecosystems-list.js");
const require_merged = require("./project-setup-merged.js");
const require_spec = require("./project-packages-spec.js");
// src/project/packages/install.ts
const LOG_BYTES = 4e3;
const PINS_BYTES = 1048576;
async function installPackages(packages, options) {
	require_spec.checkPackages(packages);
	const workspace = await options.host.open({
		diskBytes: options.limits.diskBytes,
		share: require_flow.PACKAGES
	});
	let layer;
	try {
		const managers = Object.keys(require_spec.INSTALLERS).filter((name) => packages[name]?.length);
		const pins = {};
		for (const manager of managers) {
			const result = await install(manager, packages[manager] ?? [], workspace, options);
			if (require_list.isFailed(result)) return result;
			pins[manager] = result.pins;
		}
		const used = managers.map((name) => require_spec.INSTALLERS[name]);
		layer = {
			workspace,
			packages: pins,
			env: require_merged.merged(used.map(({ env }) => env)),
			path: used.flatMap(({ path = [] }) => path),
			links: used.flatMap(({ links = [] }) => links)
		};
		return { layer };
	} finally {
		if (!layer) await workspace.close();
	}
}
async function install(manager, specs, workspace, { toolchains, versions, env, limits, without = [] }) {
	const { tool, languages: [language] } = require_spec.INSTALLERS[manager];
	const toolchain = await toolchains.find(language, versions[language]);
	const { command, choices } = require_spec.INSTALLERS[manager].plan(specs, toolchain, without);
	const bridge = await require_setup_bridge.openSetupBridge([tool], {
		...env,
		PATH: [...toolchain.path, env.PATH].join(":")
	}, choices);
	const [printed, log] = [new require_flow.Excerpt(0, PINS_BYTES), new require_flow.Excerpt(0, LOG_BYTES)];
	try {
		const { status } = await workspace.run({
			command,
			limits,
			env: {
				...toolchain.env,
				...bridge.env
			},
			path: toolchain.path,
			mounts: [...toolchain.roots.map((source) => ({ source })), ...bridge.mounts],
			bridgeSocket: bridge.socket,
			onStdout: (chunk) => printed.write(chunk),
			onStderr: (chunk) => log.write(chunk)
		});
		const lines = printed.ends().toString().split("\n");
		if (status === "ok") return { pins: lines.filter((pin) => require_spec.isSpec(pin, manager)) };
		const { network, faults } = await bridge.close();
		const blocked = network?.blocked ?? [];
		const notes = [
			...faults,
			status !== "failed" && `Installing met a limit (${status}). It is held to \`ceilings\` in the settings.`,
			blocked.length > 0 && `\`--with\` reaches only the registry and its files. Blocked: ${blocked.join(", ")}.`
		];
		return { failedLog: [log.ends().toString().trim(), ...notes].filter(Boolean).join("\n") };
	} finally {
		await bridge.close();
	}
}
exports.installPackages = installPackages;
