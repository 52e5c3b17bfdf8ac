"use strict";
const require_flow = require("./flow.js");
const require_list = require("./ecosystems-list.js");
// src/project/setup/plan.ts
async function planSetup(project) {
	const ecosystems = await require_list.ecosystemsOf(project);
	const plans = await Promise.all(ecosystems.map(async (row) => row.plan(project)));
	const shares = plans.filter(({ install }) => install.length > 0).map(({ shared }) => shared);
	return {
		setup: {
			install: plans.flatMap(({ install }) => install).join("\n"),
			build: plans.flatMap(({ build }) => build).join("\n")
		},
		shared: shares.every((one) => one !== void 0) ? {
			files: shares.flatMap(({ files }) => files),
			declared: shares.map(({ declared }) => declared).join("\n"),
			folders: shares.flatMap(({ folders }) => folders)
		} : void 0,
		building: ecosystems.filter((_, index) => plans[index]?.build.length)
	};
}
async function recordedSetup(project, { setup }, tree) {
	if (project.setup !== "auto" || !setup) return void 0;
	const today = (await planSetup(new require_flow.Folder(tree, project.path))).setup;
	return setup.install === today.install && setup.build === today.build ? void 0 : setup;
}
exports.planSetup = planSetup;
exports.recordedSetup = recordedSetup;
