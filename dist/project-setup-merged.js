"use strict";
// src/project/setup/merged.ts
function merged(records) {
	return Object.fromEntries(records.flatMap((record) => Object.entries(record ?? {})));
}
Object.defineProperty(exports, "merged", {
	enumerable: true,
	get: function() {
		return merged;
	}
});
