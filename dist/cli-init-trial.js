"use strict";
const require_flow = require("./flow.js");
// src/cli/init/trial.ts
const TIMEOUT_MS = 6e4;
async function tryProject({ language, prelude }, parsed) {
	const options = await require_flow.cliContextOptions(parsed);
	const settings = {
		...options.settings,
		languages: { [language]: { prelude } }
	};
	const row = require_flow.findLanguage(language, require_flow.LANGUAGES);
	const text = row?.hello ?? "";
	const command = {
		options: { limits: { timeoutMs: TIMEOUT_MS } },
		args: [],
		passed: []
	};
	const startMs = performance.now();
	const result = await require_flow.runCommand({
		command,
		text,
		sourceFile: row?.fileFor(text),
		rights: "file",
		lookups: {},
		source: {}
	}, {
		...options,
		settings
	});
	const took = require_flow.duration(Math.round(performance.now() - startMs));
	if ("notice" in result) return [require_flow.paragraph(require_flow.prose(`The setup was not tried. ${"message" in result.notice ? result.notice.message : ""}`))];
	const { runs } = result.receipt;
	const failed = runs.find(({ status }) => status !== "ok");
	if (!failed) {
		const outcome = prelude ? "The package loads" : "No package was found to load";
		return [require_flow.say`${require_flow.strong("The setup works.", "good")} ${outcome}, and that took ${took}.`, ...require_flow.failedBuilds(runs)];
	}
	const why = failed.status === "setup-failed" ? require_flow.setupFailure(failed) : [require_flow.listing(require_flow.visibleText(failed.stderr))];
	return [require_flow.say`${require_flow.strong("The setup failed", "bad")} after ${took}.`, ...why];
}
exports.tryProject = tryProject;
