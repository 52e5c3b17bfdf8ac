"use strict";
const require_flow = require("./flow.js");
// src/github/permissions.ts
const permissionSchema = require_flow.object({
	permission: require_flow.string(),
	role_name: require_flow.string().nullish(),
	user: require_flow.object({ permissions: require_flow.object({ triage: require_flow.boolean().optional() }).optional() }).nullish()
});
async function accessOf(github, login) {
	const found = await github.find("GET /repos/{owner}/{repo}/collaborators/{username}/permission", { username: login }, permissionSchema);
	if (!found) return "none";
	if ([
		"admin",
		"maintain",
		"write"
	].includes(found.permission)) return "write";
	return found.role_name === "triage" || found.user?.permissions?.triage ? "triage" : "none";
}
Object.defineProperty(exports, "accessOf", {
	enumerable: true,
	get: function() {
		return accessOf;
	}
});
