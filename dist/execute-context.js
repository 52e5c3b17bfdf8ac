"use strict";
const require_core = require("./core.js");
// src/execute/context.ts
function projectsOf({ projects }) {
	if (projects) return projects;
	throw new require_core.NoticeError("no-project", "This runs against a repository's commits, and the settings have no `project`. Add it to `.github/echo-sandbox.yml`; `echo-sandbox init` writes one that fits.");
}
Object.defineProperty(exports, "projectsOf", {
	enumerable: true,
	get: function() {
		return projectsOf;
	}
});
