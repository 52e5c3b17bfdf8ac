"use strict";
// src/languages/learner.ts
function foundIn(text, pattern) {
	return [...new Set([...text.matchAll(pattern)].flatMap(([, ...groups]) => groups.find(Boolean) ?? []))].slice(0, 100);
}
function firstForEachName(all) {
	return [...new Map(all.toReversed().map((one) => [one.name, one])).values()].reverse();
}
Object.defineProperty(exports, "firstForEachName", {
	enumerable: true,
	get: function() {
		return firstForEachName;
	}
});
Object.defineProperty(exports, "foundIn", {
	enumerable: true,
	get: function() {
		return foundIn;
	}
});
