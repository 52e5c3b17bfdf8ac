"use strict";
const require_core = require("./core.js");
const require_flow = require("./flow.js");
// src/cli/exec/env.ts
const LOOKS_SECRET = /TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|PRIVATE|COOKIE|KEYS?($|_)|(^|_)(AUTH|PASS|PWD|PAT|DSN|JWT)($|_)/i;
const USE_CREDENTIALS = "To call an API without showing its key, add it under `credentials` in the settings and pass `--use NAME`.";
async function passedEnvironment(parsed) {
	const typed = require_core.listValue(parsed, "env");
	const standing = (process.env.ECHO_SANDBOX_EXTRA_ENV ?? "").split(/[\s,]+/).filter(Boolean);
	const names = [...new Set([...standing, ...typed])];
	const malformed = names.find((name) => !/^[A-Za-z_]\w*$/.test(name));
	if (malformed !== void 0) throw new require_core.NoticeError("bad-option", `${require_core.quoted(malformed.replace(/=.*/s, "=…"))} is not a variable's name. Set the value outside and name it, as in \`DEBUG=1 echo-sandbox exec --env DEBUG …\`.`);
	const secrets = names.filter((name) => name !== "PWD" && LOOKS_SECRET.test(name)).map(require_core.quoted);
	if (secrets.length > 0) {
		const looks = secrets.length === 1 ? "looks like a secret" : "look like secrets";
		const concern = `${secrets.join(", ")} ${looks}, which the command could read and print. ${USE_CREDENTIALS}`;
		await require_core.consentFrom(parsed)(`${concern} Pass it in anyway?`);
		if (parsed.flags.has("yes")) require_flow.warn(concern);
	}
	const passed = {};
	for (const name of names) {
		const value = process.env[name];
		if (typeof value === "string") passed[name] = value;
		else if (typed.includes(name)) require_flow.warn(`${require_core.quoted(name)} is not set here, so it is not set inside.`);
	}
	return passed;
}
exports.passedEnvironment = passedEnvironment;
