"use strict";
let node_fs = require("node:fs");
const require_flow = require("./flow.js");
const require_core = require("./core.js");
const require_settings = require("./action-settings.js");
const require_context = require("./action-context.js");
const require_files = require("./action-files.js");
require("./render-reply-reply.js");
const require_record = require("./action-results-record.js");
const require_artifact = require("./action-results-artifact.js");
const require_action = require("./action.js");
// src/action/modes/run-files.ts
async function runFiles(job) {
	const folder = require_action.openResultsFolder();
	const results = [];
	try {
		const [settings, paths] = [await require_settings.checkoutSettings(job), await listFiles(job)];
		for (const [index, path] of paths.entries()) results.push(await runFile(job, path, settings, require_artifact.resultsFolderOf(folder, index, paths.length)));
	} catch (error) {
		results.push({ notice: require_core.toNotice(error) });
	}
	require_record.record({ results }, job.links, true);
	if (results.some((each) => "receipt" in each)) require_artifact.askForUpload(folder, { thenReply: false });
}
async function listFiles(job) {
	const paths = [...new Set((await Promise.all(require_files.namedFiles(job).map((word) => expand(word, job.workspace)))).flat())];
	if (paths.length > 0 && paths.length <= 20) return paths;
	throw new require_core.NoticeError("bad-input", `\`files\` names ${paths.length} files, and a step runs from 1 to 20. For more, use a matrix or \`mode: test\`.`);
}
async function expand(word, workspace) {
	if (!/[*?]/.test(word)) return [word];
	if (!require_core.checkoutRoot(workspace)) return [word];
	const paths = await require_flow.gitIn(workspace, process.env).paths([
		"ls-files",
		"-z",
		"--",
		`:(glob)${word}`
	]);
	return paths.length > 0 ? paths : [word];
}
async function runFile(job, path, settings, outFolder) {
	try {
		const { fullName: repository, id: repositoryId } = job.github.repository;
		const place = require_settings.checkoutPath(job.workspace, path);
		if (!(0, node_fs.existsSync)(place)) throw new require_core.NoticeError("bad-input", `There is no file ${require_core.quoted(path)}. Check \`files\`, and check out the code first.`);
		const file = await require_flow.fileJob(place, settings);
		const source = {
			...file.source,
			repository,
			repositoryId
		};
		const lookups = {
			repository,
			repositoryLanguage: job.language
		};
		return await require_flow.runCommand({
			...file,
			source,
			lookups,
			outFolder
		}, require_context.contextOptions(settings, { folder: job.workspace }));
	} catch (error) {
		return { notice: require_core.toNotice(error) };
	}
}
exports.runFiles = runFiles;
