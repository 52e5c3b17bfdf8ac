"use strict";
const require_permissions = require("./github-permissions.js");
const require_core = require("./core.js");
const require_settings = require("./action-settings.js");
// src/action/command/authorise.ts
async function authorise(job, { people }) {
	const [settings, accesses] = await Promise.all([require_settings.defaultBranchSettings(job), Promise.all(people.map(async (login) => ({
		login,
		access: await require_permissions.accessOf(job.github, login)
	})))]);
	const refused = accesses.find(({ login, access }) => !allows(settings.allow, login, access));
	if (refused) {
		const needs = Array.isArray(settings.allow) ? "is not listed under `allow`" : `lacks ${settings.allow} access`;
		const edit = people.length > 1 ? " An edited command needs the rights of both its author and its editor." : "";
		throw new require_core.NoticeError("no-permission", `${require_core.quoted(refused.login)} ${needs}, and so has no permission to run code here.${edit} A maintainer can run it with a new \`/run\` comment, or change \`allow\` in the settings.`);
	}
	return {
		settings,
		outsider: accesses.find(({ access }) => access !== "write")?.login
	};
}
function allows(allow, login, access) {
	if (Array.isArray(allow)) return allow.includes(login.toLowerCase());
	return allow === "anyone" || access === "write" || access === allow;
}
function checkMayRunCode(job, settings) {
	if (settings.allow !== "anyone" || !job.inputs.reply) return;
	throw new require_core.NoticeError("bad-settings", "`allow: anyone` is refused in a job that also replies, since that job holds a token that can write. Use the workflow `run-public.yml`, where a separate job replies, or change `allow`.");
}
Object.defineProperty(exports, "authorise", {
	enumerable: true,
	get: function() {
		return authorise;
	}
});
Object.defineProperty(exports, "checkMayRunCode", {
	enumerable: true,
	get: function() {
		return checkMayRunCode;
	}
});
