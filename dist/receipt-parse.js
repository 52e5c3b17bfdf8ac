"use strict";
const require_core = require("./core.js");
const require_flow = require("./flow.js");
const require_fields = require("./receipt-schema-fields.js");
// src/receipt/schema/bisect.ts
const bisectSchema = require_flow.object({
	good: require_fields.commitSchema,
	bad: require_fields.commitSchema,
	commit: require_fields.commitSchema.optional().describe("Where the answer changes, or with no claim the first commit unlike GOOD. Absent when only a range is known."),
	subject: require_flow.string().optional(),
	pullRequest: require_flow.int().optional().describe("The one that brought the commit, as its subject or its merge names it."),
	release: require_flow.string().optional().describe("The tag of the first release that holds the commit."),
	firstLikeBad: require_fields.commitSchema.optional().describe("Present when a third behaviour lies between the two ends."),
	firstLikeBadSubject: require_flow.string().optional(),
	badResult: require_flow.string().optional().describe("With a third behaviour: how the code ends at BAD, in a few words."),
	left: require_flow.object({
		reason: require_flow._enum(["budget", "setup-failed"]),
		good: require_fields.commitSchema,
		bad: require_fields.commitSchema,
		commits: require_flow.int()
	}).optional(),
	probes: require_flow.int(),
	skipped: require_flow.array(require_fields.commitSchema)
});
// src/receipt/schema/reading.ts
const blockSchema = require_flow.object({
	number: require_flow.int().describe("As --block counts, from 1."),
	line: require_flow.int(),
	part: require_flow._enum([
		"program",
		"file",
		"transcript",
		"stdin",
		"output",
		"error",
		"none"
	]),
	language: require_flow.string().optional(),
	file: require_flow.string().optional(),
	reason: require_flow.string().optional().describe("For a block that was left out, a few words such as \"a log\"."),
	preview: require_flow.string().describe("The start of its first line.")
});
const claimSchema = require_flow.object({
	stance: require_flow._enum(["actual", "expected"]).describe("What the reporter saw, or what they wanted."),
	kind: require_flow._enum([
		"output",
		"error",
		"transcript",
		"value",
		"test"
	]).describe("A transcript mixes values, output and errors. A value is what one statement gives or prints. A test has no text."),
	text: require_flow.string(),
	cut: require_flow.literal(true).optional().describe("The text is only the start of the output, or the end of the error."),
	block: require_flow.int().optional(),
	step: require_flow.int().optional().describe("The index of the one step that it is about. Absent: the whole run."),
	line: require_flow.int().optional().describe("The line of the step's file on which the statement that it is about starts."),
	from: require_flow._enum([
		"comment",
		"prose",
		"title"
	]).optional().describe("Absent: a block or a transcript shows it."),
	unsure: require_flow._enum(["stance", "value"]).optional().describe("What the report leaves open: whether the value was seen or wanted, or whether the words are a value.")
});
const conditionSchema = require_flow.object({
	kind: require_flow._enum([
		"command",
		"platform",
		"time-zone"
	]),
	text: require_flow.string().describe("The report's own words for it.")
});
const readingSchema = require_flow.object({
	from: require_flow._enum([
		"comment",
		"link",
		"quote",
		"body",
		"file"
	]),
	blocks: require_flow.array(blockSchema),
	claims: require_flow.array(claimSchema),
	conditions: require_flow.array(conditionSchema).optional().describe("What the report ties its fault to, and a run may lack."),
	installs: require_flow.array(require_flow.string()).describe("Packages that an install line names."),
	passed: require_flow.array(require_flow.object({
		option: require_flow.string(),
		nearMiss: require_flow.string().optional()
	})).describe("Options that are not ours and went to the program.")
});
// src/receipt/schema/project.ts
const projectSchema = require_flow.strictObject({
	repository: require_flow.string().optional(),
	path: require_flow.union([require_flow.literal("."), require_fields.path]),
	setup: require_fields.word.optional().describe("A bash command, or auto: each variant then has its own."),
	network: require_flow.array(require_flow.string()),
	limits: require_fields.limitsSchema
});
const variantSetupFields = { setup: require_flow.strictObject({
	install: require_fields.word,
	build: require_fields.word
}).optional().describe("The bash commands that an automatic setup chose for this commit.") };
const runSetupFields = {
	setupLog: require_flow.string().optional().describe("The end of the log, when the status is setup-failed."),
	failedBuild: require_flow.string().optional().describe("The end of the log of a build that failed, but left a package that loads.")
};
// src/receipt/schema/repair.ts
const repairSchema = require_flow.strictObject({
	kind: require_flow._enum([
		"import",
		"earlier-block",
		"print",
		"extension",
		"main",
		"namespace",
		"redeclared",
		"time-zone",
		"values"
	]),
	language: require_flow.string(),
	text: require_flow.string().optional().describe("For an import: the statement, which runs after the prelude."),
	name: require_flow.string().optional().describe("The name that it supplies, or that of the time zone."),
	package: require_flow.string().optional().describe("For an import that cannot work yet: what `--with` must add."),
	block: require_flow.int().optional().describe("For an earlier block: its number, as --block counts.")
});
// src/receipt/schema/step.ts
const stepSchema = require_flow.strictObject({
	language: require_flow.string(),
	file: require_fields.path,
	args: require_flow.array(require_fields.word),
	stdin: require_flow.string(),
	line: require_fields.positive.describe("The line of the opening fence, from 1."),
	statements: require_flow.array(require_fields.positive).optional().describe("Present for a transcript: the line of the file on which each statement starts."),
	echo: require_flow.literal(true).optional().describe("The values of bare top-level expressions are printed."),
	values: require_flow.array(require_fields.positive).optional().describe("Bare top-level expressions are printed in full, and so is what the statements on these lines assign."),
	edition: require_flow._enum([
		"2015",
		"2018",
		"2021",
		"2024"
	]).optional().describe("The edition of Rust, where it is not the usual one."),
	tests: require_flow.literal(true).optional().describe("The file holds tests, which are run."),
	types: require_flow.literal(true).optional().describe("The types are checked first, with the project's own checker.")
});
const statusSchema = require_flow._enum([
	"ok",
	"failed",
	"compile-error",
	"setup-failed",
	"timeout",
	"out-of-memory",
	"output-limit",
	"process-limit",
	"disk-limit"
]);
const errorSchema = require_flow.object({
	kind: require_flow.string(),
	message: require_flow.string()
});
const statementResultSchema = require_flow.object({
	line: require_fields.positive.describe("The line of the step's file on which it starts."),
	stdoutBytes: require_fields.count,
	stderrBytes: require_fields.count,
	error: errorSchema.optional()
});
const stepResultSchema = require_flow.object({
	status: statusSchema,
	exitCode: require_flow.int().nullable(),
	stdoutBytes: require_fields.count,
	stderrBytes: require_fields.count,
	error: errorSchema.optional().describe("The error that ended it."),
	statements: require_flow.array(statementResultSchema).optional().describe("For a transcript, or a step with `values`: each top-level statement that started, in order."),
	typesUnchecked: require_flow.literal(true).optional().describe("The step asked for `types`, and the project has no checker.")
});
// src/receipt/schema/tree.ts
const variantTreeFields = { workTree: require_fields.sha256Schema.optional().describe("In place of a commit: the hash of a work tree with changes. Only a checkout of those files replays it.") };
const runTreeFields = { absent: require_flow.array(require_flow.object({
	path: require_flow.string(),
	kind: require_flow._enum([
		"untracked",
		"submodule",
		"lfs"
	]),
	couldMatter: require_flow.boolean()
})).optional().describe("Parts of the project's tree that the run did not get.") };
// src/receipt/schema/request.ts
const fileSchema = require_flow.strictObject({
	path: require_fields.path,
	text: require_flow.string()
});
const variantSchema = require_flow.strictObject({
	toolchain: require_flow.strictObject({
		language: require_flow.string(),
		version: require_flow.string()
	}).optional(),
	commit: require_fields.commitSchema.optional(),
	label: require_flow.string().optional().describe("The ref as typed, or base, head, reported, parent, culprit or fix."),
	...variantSetupFields,
	...variantTreeFields
});
const customLanguageSchema = require_flow.strictObject({
	prelude: require_flow.string().optional(),
	file: require_fields.path.optional(),
	compile: require_flow.array(require_fields.word).min(1).optional(),
	run: require_flow.array(require_fields.word).min(1).optional()
});
const packagesSchema = require_flow.strictObject({
	python: require_flow.array(require_fields.word).optional(),
	npm: require_flow.array(require_fields.word).optional()
});
const credentialSchema = require_flow.strictObject({
	name: require_flow.string(),
	urlEnv: require_flow.string().regex(/^[A-Za-z_]\w*$/),
	keyEnv: require_flow.string().regex(/^[A-Za-z_]\w*$/),
	maxRequests: require_fields.positive.optional(),
	maxUsd: require_flow.number().positive().optional()
});
const turnSchema = require_flow.strictObject({
	files: require_flow.array(fileSchema),
	steps: require_flow.array(stepSchema).min(1),
	limits: require_fields.limitsSchema,
	stdoutSha256: require_fields.sha256Schema.describe("What the turn printed when it first ran.")
});
const requestSchema = require_flow.strictObject({
	files: require_flow.array(fileSchema),
	steps: require_flow.array(stepSchema).min(1),
	limits: require_fields.limitsSchema,
	variants: require_flow.array(variantSchema).min(1),
	languages: require_flow.record(require_flow.string(), customLanguageSchema).optional().describe("Preludes and commands from the settings."),
	repairs: require_flow.array(repairSchema).optional().describe("What was supplied or changed so that the code could run."),
	timeZone: require_fields.word.optional().describe("As --tz names it. Absent: UTC."),
	project: projectSchema.optional(),
	packages: packagesSchema.optional(),
	network: require_flow.array(require_flow.string()).optional().describe("The hosts that --net opened."),
	credentials: require_flow.array(credentialSchema).optional(),
	earlier: require_flow.array(turnSchema).optional().describe("The turns that --continue replays first, oldest first.")
});
// src/receipt/schema/tape.ts
const exchangeSchema = require_flow.object({
	credential: require_flow.string(),
	method: require_flow.string(),
	path: require_flow.string().describe("Beneath the credential's URL, with the query."),
	requestSha256: require_fields.sha256Schema.describe("Of the request's body."),
	status: require_flow.int().min(200).max(999).optional().describe("Absent when the program left before any answer."),
	headers: require_flow.array(require_flow.tuple([require_flow.string().regex(/^[\w!#$%&'*+.^`|~-]+$/), require_flow.string().regex(/^[\t -~\x80-\xff]*$/)])),
	body: require_flow.string(),
	base64: require_flow.literal(true).optional().describe("The body is not UTF-8, so it is in base64."),
	usd: require_flow.number().nonnegative().optional().describe("The cost that the answer reported."),
	refused: require_flow.literal(true).optional().describe("The bridge gave this answer itself, and sent nothing on."),
	cutBy: require_flow._enum(["api", "program"]).optional().describe("Who hung up before the answer had ended.")
});
const tapeSchema = require_flow.object({
	sha256: require_fields.sha256Schema.describe("Of the exchanges, in RFC 8785 form."),
	exchanges: require_flow.array(exchangeSchema).optional().describe("Absent in a reply, and wherever the tape did not fit."),
	missed: require_flow.int().positive().optional().describe("In a replay: how many requests the tape had no answer for.")
});
// src/receipt/schema/run.ts
const outputSchema = require_flow.object({
	sha256: require_fields.sha256Schema,
	bytes: require_fields.count,
	text: require_flow.string().optional().describe("Present only when it is whole and valid UTF-8."),
	head: require_flow.string().optional(),
	tail: require_flow.string().optional()
});
const producedFileSchema = require_flow.object({
	path: require_flow.string(),
	sha256: require_fields.sha256Schema,
	bytes: require_fields.count,
	text: require_flow.string().optional().describe("Present for a small text file.")
});
const runSchema = require_flow.object({
	status: statusSchema.describe("That of the first step that is not ok."),
	exitCode: require_flow.int().nullable(),
	signal: require_flow.string().nullable(),
	commit: require_fields.commitSchema.optional(),
	stdout: outputSchema,
	stderr: outputSchema,
	files: require_flow.array(producedFileSchema),
	filesOmitted: require_fields.count.optional().describe("How many more files were made than are listed."),
	skipped: require_flow.array(require_flow.object({
		path: require_flow.string(),
		reason: require_flow.string()
	})).optional().describe("Made, but not copied out."),
	steps: require_flow.array(stepResultSchema).describe("One for each step that started."),
	toolchains: require_flow.array(require_flow.object({
		language: require_flow.string(),
		title: require_flow.string(),
		version: require_flow.string()
	})),
	usage: require_flow.object({
		wallMs: require_fields.count,
		cpuMs: require_fields.count.optional(),
		peakMemoryBytes: require_fields.count.optional()
	}),
	project: require_flow.object({
		names: require_flow.array(require_flow.string()),
		versions: require_flow.array(require_flow.string())
	}).optional().describe("What the project calls itself, so that a printed version is not taken for behaviour."),
	...runSetupFields,
	...runTreeFields,
	packages: require_flow.object({
		python: require_flow.array(require_flow.string()).optional(),
		npm: require_flow.array(require_flow.string()).optional()
	}).optional().describe("Every installed package, pinned."),
	network: require_flow.object({
		reached: require_flow.array(require_flow.string()),
		blocked: require_flow.array(require_flow.string())
	}).optional(),
	spending: require_flow.array(require_flow.object({
		credential: require_flow.string(),
		requests: require_fields.count,
		refused: require_fields.count,
		usd: require_flow.number().optional()
	})).optional(),
	tape: tapeSchema.optional(),
	earlier: require_flow.array(require_flow.object({
		status: statusSchema,
		stdoutSha256: require_fields.sha256Schema
	})).optional().describe("What each earlier turn gave this time.")
});
const sourceSchema = require_flow.object({
	repository: require_flow.string().optional(),
	repositoryId: require_flow.int().optional().describe("It outlasts a rename."),
	issue: require_flow.int().optional(),
	comment: require_flow.int().optional().describe("Absent when the command is in the body of the issue."),
	updatedAt: require_flow.string().optional().describe("The version of the command."),
	file: require_flow.string().optional(),
	commit: require_fields.commitSchema.optional().describe("The checkout that the file was run in."),
	clean: require_flow.boolean().optional()
});
const machineSchema = require_flow.object({
	id: require_flow.string().describe("A hash that is the same for two runs on one boot of one machine."),
	system: require_flow.string(),
	architecture: require_flow.string(),
	protections: require_flow.array(require_flow.string())
});
const causeSchema = require_flow._enum(require_flow.CAUSE_NAMES);
const witnessSchema = require_flow.object({
	verdict: require_flow._enum([
		"confirmed",
		"differs",
		"inconclusive"
	]),
	causes: require_flow.array(causeSchema),
	reason: require_flow.string().optional().describe("Why the verdict is inconclusive."),
	notTried: require_flow.array(require_flow.object({
		cause: causeSchema,
		reason: require_flow.string()
	})).optional(),
	replaced: require_flow.array(require_flow.string()).optional().describe("The parts of the first run's record that the replay did not bear out. `runs` holds the replay's."),
	runs: require_flow.array(runSchema).describe("The witness's own runs. Empty when it could not replay."),
	machine: machineSchema
});
const receiptSchema = require_flow.object({
	format: require_flow.literal(1),
	answer: require_fields.answerSchema.optional().describe("What the runs say about the report. No hash covers it."),
	request: requestSchema,
	requestSha256: require_fields.sha256Schema.describe("Of the request as stored, in RFC 8785 form."),
	source: sourceSchema.optional(),
	reading: readingSchema.optional(),
	runs: require_flow.array(runSchema).min(1).describe("One for each variant."),
	machine: machineSchema,
	witness: witnessSchema.optional().describe("A missing witness is never agreement."),
	bisect: bisectSchema.optional(),
	search: require_flow.object({
		probes: require_flow.int(),
		outOfTime: require_flow.literal(true).optional()
	}).optional().describe("After --bisect auto: how many older commits were tried in order to find a range."),
	triage: require_flow.literal(true).optional().describe("No command asked for it. Its last run is on the default branch."),
	watch: require_flow.literal(true).optional().describe("The command had --watch.")
});
// src/receipt/parse.ts
const FIRST_FAULT_ONLY = {
	abortEarly: true,
	reportInput: false
};
function parseReceipt(value) {
	checkFormat(value);
	const parsed = receiptSchema.safeParse(value, FIRST_FAULT_ONLY);
	if (!parsed.success) refuse(describe(parsed.error.issues));
	const receipt = parsed.data;
	checkRequest(receipt);
	[...receipt.runs, ...receipt.witness?.runs ?? []].forEach(checkRun);
	return receipt;
}
function refuse(message) {
	throw new require_core.NoticeError("bad-receipt", message);
}
function checkFormat(value) {
	const format = value?.format;
	if (typeof format !== "number") refuse("This is not a receipt: it has no `format`. Give a `receipt.json` or a reply.");
	if (format > 1) refuse(`The receipt is of a later format (${format}). Use a newer version of echo-sandbox.`);
}
function describe(issues) {
	for (const issue of issues) {
		if (issue.code !== "unrecognized_keys") continue;
		return `The receipt needs a newer version of echo-sandbox: this one does not know ${require_core.quoted([...issue.path, issue.keys[0]].join("."))}.`;
	}
	const [first] = issues;
	return `The receipt is malformed at ${require_core.quoted(first?.path.join(".") ?? "")}: ${first?.message}. Get an unchanged copy.`;
}
function mismatch(what) {
	refuse(`The receipt's hashes do not match its content: ${what} was changed after the run. Get an unchanged copy.`);
}
function checkRequest({ request, requestSha256, runs }) {
	let actual;
	try {
		actual = require_flow.canonicalSha256(request);
	} catch {
		refuse("The receipt is malformed: its request holds text that is not valid Unicode. Get an unchanged copy.");
	}
	if (actual !== requestSha256) mismatch("the request");
	if (runs.length !== request.variants.length) refuse("The receipt is malformed: it needs one run for each variant. Get an unchanged copy.");
	if (runs.some((run, index) => run.commit !== request.variants[index]?.commit)) mismatch("a run's commit");
}
function checkRun(run) {
	const texts = [
		{
			name: "stdout",
			...run.stdout
		},
		{
			name: "stderr",
			...run.stderr
		},
		...run.files.map((file) => ({
			name: require_core.quoted(file.path),
			...file
		}))
	];
	for (const { name, text, bytes, sha256: claimed } of texts) if (text !== void 0 && (require_flow.sha256(text) !== claimed || Buffer.byteLength(text) !== bytes)) mismatch(name);
	if (run.tape?.exchanges && require_flow.canonicalSha256(run.tape.exchanges) !== run.tape.sha256) mismatch("the tape");
}
Object.defineProperty(exports, "blockSchema", {
	enumerable: true,
	get: function() {
		return blockSchema;
	}
});
Object.defineProperty(exports, "parseReceipt", {
	enumerable: true,
	get: function() {
		return parseReceipt;
	}
});
Object.defineProperty(exports, "readingSchema", {
	enumerable: true,
	get: function() {
		return readingSchema;
	}
});
Object.defineProperty(exports, "requestSchema", {
	enumerable: true,
	get: function() {
		return requestSchema;
	}
});
Object.defineProperty(exports, "runSchema", {
	enumerable: true,
	get: function() {
		return runSchema;
	}
});
Object.defineProperty(exports, "sourceSchema", {
	enumerable: true,
	get: function() {
		return sourceSchema;
	}
});
