"use strict";
const require_flow = require("./flow.js");
const require_core = require("./core.js");
const require_pack = require("./receipt-pack.js");
const require_marker = require("./receipt-marker.js");
const require_parse = require("./receipt-parse.js");
// src/flow/stored.ts
async function loadReceipt(place, env) {
	if (/^https?:\/\//i.test(place)) {
		const { fetchReply } = await Promise.resolve().then(() => require("./github-fetch-reply.js"));
		const { body, repositoryUrl, token } = await fetchReply(place, env);
		return {
			receipt: fromReply(body),
			repository: {
				url: repositoryUrl,
				token
			}
		};
	}
	const text = (await require_flow.readInput(place, require_pack.RECEIPT_BYTES))?.trimStart();
	if (text === void 0) refuse(`${require_core.quoted(place)} is oversized: no receipt is over 64 MiB. Do not use it.`);
	return { receipt: text.startsWith("{") ? fromJson(text) : fromReply(text) };
}
function refuse(message) {
	throw new require_core.NoticeError("bad-receipt", message);
}
function fromJson(text) {
	let value;
	try {
		value = require_pack.parseJson(text);
	} catch (error) {
		if (error instanceof require_core.NoticeError) throw error;
		refuse(`The receipt is truncated or is not JSON: ${require_core.quoted(require_core.messageOf(error))}. Get a whole copy of it.`);
	}
	const { body } = value;
	return typeof body === "string" ? fromReply(body) : require_parse.parseReceipt(value);
}
function fromReply(body) {
	const marker = require_marker.readMarker(body);
	if (!marker) refuse(`This is not a receipt: it is not JSON, and does not start with \`${require_marker.MARKER_START.trim()}\` as a reply does. Give a \`receipt.json\`, a reply's whole Markdown, or its URL.`);
	return marker.receipt() ?? refuse("This reply has no receipt, since nothing ran. Give the reply to a run.");
}
// src/render/claims.ts
const STANCES = {
	actual: "Reported",
	expected: "Expected"
};
function terminalClaims(claims, style) {
	const heading = require_flow.say`The answer will use these claims. They come from the receipt, so compare them with the report.`;
	return require_flow.toTerminal([heading, ...claims.flatMap(describeClaim)], style);
}
function describeClaim({ stance, kind, text, cut, step, line, unsure }) {
	const place = [
		step !== void 0 && `step ${step + 1}`,
		line && `line ${line}`,
		cut && "in part"
	].filter(Boolean);
	const what = `${unsure ? "Possible" : STANCES[stance]} ${kind}${place.length > 0 ? ` (${place.join(", ")})` : ""}`;
	return kind === "test" ? [require_flow.say`${what}: ${stance === "actual" ? "it fails" : "it passes"}.`] : [require_flow.say`${what}:`, require_flow.listing(text)];
}
// src/cli/verify.ts
const EXIT_STATUS = {
	confirmed: 0,
	differs: 1,
	inconclusive: 2
};
async function main(parsed) {
	const [place, ...extra] = [...parsed.words, ...parsed.rest];
	if (place === void 0 || extra.length > 0) throw new require_core.NoticeError("bad-option", "`verify` takes one receipt: a `receipt.json`, a saved reply or a comment's URL.");
	const local = await require_flow.cliContextOptions(parsed);
	const settings = {
		...local.settings,
		network: parsed.flags.has("net") ? local.settings.network : []
	};
	const { receipt, repository = local.repository } = await loadReceipt(place, process.env);
	require_flow.checkSize(receipt.request, settings);
	const [json, dryRun] = [parsed.flags.has("json"), parsed.flags.has("dry-run")];
	const request = {
		...require_flow.narrowed(receipt.request, settings),
		packages: packagesToInstall(receipt)
	};
	if (json && dryRun) require_flow.print(JSON.stringify({ request }, null, 2));
	else {
		const stream = json ? process.stderr : process.stdout;
		require_flow.print(require_flow.terminalRequest(request, void 0, require_flow.styleFor(stream)), stream);
		if (receipt.reading?.claims.length) require_flow.print(`\n${terminalClaims(receipt.reading.claims, require_flow.styleFor(stream))}`, stream);
	}
	if (dryRun) return 0;
	await local.consent("Run this in the sandbox?");
	await require_flow.askForAccess({ network: request.network }, parsed, settings);
	const options = {
		...local,
		settings,
		repository,
		needsProject: request.project !== void 0
	};
	const verified = await require_flow.withResultsFolder(require_core.lastValue(parsed, "out"), async (outFolder) => {
		const replayed = await require_flow.withContext(options, (context) => require_flow.witness(receipt, context, {
			outFolder,
			usualToolchains: true
		}));
		if (outFolder) require_flow.writeReceipt(outFolder, replayed);
		return replayed;
	});
	require_flow.print(json ? require_flow.receiptJson(verified) : require_flow.terminalVerdict(verified, require_flow.styleFor(process.stdout)));
	return EXIT_STATUS[verified.witness?.verdict ?? "inconclusive"];
}
function packagesToInstall({ request, runs }) {
	const all = (kind) => {
		const specs = runs.flatMap((run) => (run.packages ?? request.packages)?.[kind] ?? []);
		return specs.length > 0 ? [...new Set(specs)] : void 0;
	};
	return request.packages && {
		python: all("python"),
		npm: all("npm")
	};
}
exports.main = main;
