"use strict";
const require_core = require("./core.js");
const require_flow = require("./flow.js");
const require_fields = require("./receipt-schema-fields.js");
const require_parse = require("./receipt-parse.js");
const require_pack = require("./receipt-pack.js");
const require_marker = require("./receipt-marker.js");
const require_to_markdown = require("./render-format-to-markdown.js");
// src/receipt/schema/notice.ts
const problemSchema = require_flow.object({
	code: require_flow._enum([...require_core.REFUSALS, ...require_core.FAILURES]),
	message: require_flow.string(),
	blocks: require_flow.array(require_parse.blockSchema).optional()
});
const noticeSchema = require_flow.union([
	problemSchema,
	require_flow.object({
		code: require_flow.literal("help"),
		limits: require_fields.limitsSchema,
		ceilings: require_fields.limitsSchema,
		languages: require_flow.array(require_flow.string())
	}),
	require_flow.object({
		code: require_flow.literal("dry-run"),
		request: require_parse.requestSchema,
		reading: require_parse.readingSchema.optional()
	})
]);
const NO_COMMAND = "no-command";
const TRIAGE = "triage:";
const SEPARATOR = ".";
const partSchema = require_flow.union([require_flow.object({ notice: noticeSchema }), require_flow.object({
	receipt: require_flow.looseObject({}),
	artifactUrl: require_flow.string().optional()
})]);
function writeHandoff({ results, artifactUrl, triage }) {
	const packOne = (result, chars) => {
		if ("notice" in result) return packNotice(result.notice, chars);
		try {
			return require_marker.packToFit(result.receipt, chars, (receipt) => ({
				receipt,
				artifactUrl
			}));
		} catch (error) {
			return packNotice(require_core.toNotice(error), chars);
		}
	};
	const sized = results.map((result, index) => ({
		result,
		index,
		size: JSON.stringify(result).length
	}));
	const parts = [];
	let room = require_pack.HANDOFF_CHARS - 7;
	for (const [done, { result, index }] of sized.sort((a, b) => a.size - b.size).entries()) {
		const part = packOne(result, Math.floor(room / (results.length - done)) - 1);
		parts[index] = part;
		room -= part.length + 1;
	}
	return (triage ? TRIAGE : "") + (parts.join(SEPARATOR) || NO_COMMAND);
}
function packNotice(notice, chars) {
	for (const each of [notice, {
		...notice,
		blocks: void 0,
		reading: void 0
	}]) {
		const packed = require_pack.pack({ notice: each }, chars);
		if (packed.length <= chars) return packed;
	}
	return require_pack.pack({ notice: {
		code: "too-large",
		message: "The result is too large to hand on. Run less code."
	} });
}
function readHandoff(text) {
	return text?.startsWith(TRIAGE) ? {
		...readResults(text.slice(7)),
		triage: true
	} : readResults(text);
}
function readResults(text) {
	if (text === NO_COMMAND) return { results: [] };
	try {
		const parts = partsOf(text);
		return {
			results: parts.map((part) => "notice" in part ? part : { receipt: require_parse.parseReceipt(part.receipt) }),
			artifactUrl: parts.map((part) => "receipt" in part ? part.artifactUrl : void 0).at(-1)
		};
	} catch (error) {
		return { results: [{ notice: {
			code: "internal",
			message: `echo-sandbox failed to hand its result from one job to the next. ${require_core.toNotice(error).message}`
		} }] };
	}
}
function partsOf(text) {
	if (!text) throw new require_core.NoticeError("internal", "The `handoff` is empty: the job before failed or timed out, or its output was dropped. See that job's log.");
	const packed = text.split(SEPARATOR);
	const parts = text.length <= 12e4 && packed.length <= 20 ? require_flow.array(partSchema).safeParse(packed.map(require_pack.unpack)).data : void 0;
	if (parts) return parts;
	throw new require_core.NoticeError("internal", "The `handoff` is malformed. Give every job the same version of the action.");
}
// src/render/reply/reply.ts
const DESCRIPTION_CHARS = 140;
function renderReply(receipt, links) {
	const marker = `${require_marker.receiptMarker(receipt)}\n\n`;
	return marker + require_to_markdown.toMarkdown(reply(receipt, links), require_to_markdown.COMMENT_CHARS - marker.length);
}
function renderSummary(receipt, links) {
	return require_to_markdown.toMarkdown(reply(receipt, links), require_to_markdown.SUMMARY_CHARS);
}
function reply(receipt, links) {
	const view = {
		...links,
		surface: "github",
		repository: receipt.source?.repository
	};
	return [...require_flow.result(receipt, view), ...require_flow.details(receipt, view)];
}
function statusDescription(receipt) {
	const witnessed = receipt.witness ? `witness: ${receipt.witness.verdict}` : "not witnessed";
	const text = require_core.oneLine(inBrief(receipt)).replace(/[\u{10000}-\u{10ffff}]/gu, "?");
	return `${require_core.shortened(text, DESCRIPTION_CHARS - witnessed.length - 3)} · ${witnessed}`;
}
function inBrief(receipt) {
	return require_flow.asksNothing(receipt) ? receipt.runs.map(require_flow.statusTitle).join() : require_flow.plainText(require_flow.answerLine(receipt, { surface: "github" }));
}
Object.defineProperty(exports, "readHandoff", {
	enumerable: true,
	get: function() {
		return readHandoff;
	}
});
Object.defineProperty(exports, "renderReply", {
	enumerable: true,
	get: function() {
		return renderReply;
	}
});
Object.defineProperty(exports, "renderSummary", {
	enumerable: true,
	get: function() {
		return renderSummary;
	}
});
Object.defineProperty(exports, "statusDescription", {
	enumerable: true,
	get: function() {
		return statusDescription;
	}
});
Object.defineProperty(exports, "writeHandoff", {
	enumerable: true,
	get: function() {
		return writeHandoff;
	}
});
