"use strict";
const require_core = require("./core.js");
const require_flow = require("./flow.js");
// src/receipt/schema/answer.ts
const wordSchema = require_flow._enum([
	"reproduces",
	"does-not-reproduce",
	"cannot-tell"
]);
const answerSchema = require_flow.object({
	result: require_flow._enum([
		...wordSchema.options,
		"fixed",
		"broken",
		"changed",
		"unchanged"
	]).describe("With one run, that run's word. With several, how the last compares with the first."),
	reason: require_flow.string().optional().describe("A code that says why the result is cannot-tell."),
	runs: require_flow.array(wordSchema).describe("One word for each run.")
});
// src/receipt/schema/fields.ts
const sha256Schema = require_flow.string().regex(/^[0-9a-f]{64}$/);
const commitSchema = require_flow.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
const positive = require_flow.int().positive();
const count = require_flow.int().nonnegative();
const word = require_flow.string().regex(/^[^\0]*$/, "must not hold a NUL character");
const path = require_flow.string().refine(require_core.isWorkspacePath, "must be a relative path inside the workspace");
const limitsSchema = require_flow.strictObject({
	timeoutMs: positive,
	memoryBytes: positive,
	cpus: require_flow.number().min(.01),
	processes: positive,
	outputBytes: positive,
	diskBytes: positive
});
Object.defineProperty(exports, "answerSchema", {
	enumerable: true,
	get: function() {
		return answerSchema;
	}
});
Object.defineProperty(exports, "commitSchema", {
	enumerable: true,
	get: function() {
		return commitSchema;
	}
});
Object.defineProperty(exports, "count", {
	enumerable: true,
	get: function() {
		return count;
	}
});
Object.defineProperty(exports, "limitsSchema", {
	enumerable: true,
	get: function() {
		return limitsSchema;
	}
});
Object.defineProperty(exports, "path", {
	enumerable: true,
	get: function() {
		return path;
	}
});
Object.defineProperty(exports, "positive", {
	enumerable: true,
	get: function() {
		return positive;
	}
});
Object.defineProperty(exports, "sha256Schema", {
	enumerable: true,
	get: function() {
		return sha256Schema;
	}
});
Object.defineProperty(exports, "word", {
	enumerable: true,
	get: function() {
		return word;
	}
});
