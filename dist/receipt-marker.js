"use strict";
const require_core = require("./core.js");
const require_flow = require("./flow.js");
const require_pack = require("./receipt-pack.js");
const require_parse = require("./receipt-parse.js");
// src/receipt/fit.ts
const ALLOWANCES = [
	{
		excerpt: 1e400,
		entries: 1e400,
		tape: true
	},
	{
		excerpt: 16e3,
		entries: 1e400,
		tape: true
	},
	{
		excerpt: 2e3,
		entries: 1e400,
		tape: true
	},
	{
		excerpt: 16e3,
		entries: 1e400,
		tape: false
	},
	{
		excerpt: 4e3,
		entries: 1e400,
		tape: false
	},
	{
		excerpt: 1e3,
		entries: 1e400,
		tape: false
	},
	{
		excerpt: 1e3,
		entries: 50,
		tape: false
	},
	{
		excerpt: 200,
		entries: 10,
		tape: false
	},
	{
		excerpt: 0,
		entries: 0,
		tape: false
	}
];
function packToFit(receipt, chars, wrap = (r) => r) {
	for (const allowance of ALLOWANCES) {
		const value = wrap(shorten(receipt, allowance));
		if (Buffer.byteLength(JSON.stringify(value)) > 67108864) continue;
		const packed = require_pack.pack(value, chars);
		if (packed.length <= chars) return packed;
	}
	throw new require_core.NoticeError("too-large", `The receipt does not fit in ${chars} characters. Run less code at a time.`);
}
function withoutTapes(receipt) {
	return shorten(receipt, {
		excerpt: 1e400,
		entries: 1e400,
		tape: false
	});
}
function shorten(receipt, allowance) {
	const { reading, witness, runs } = receipt;
	return {
		...receipt,
		reading: reading && shortenReading(reading, allowance),
		runs: runs.map((run) => shortenRun(run, allowance)),
		witness: witness && {
			...witness,
			runs: witness.runs.map((run) => shortenRun(run, {
				...allowance,
				tape: false
			}))
		}
	};
}
function shortenRun(run, { excerpt, entries, tape }) {
	const files = run.files.slice(0, entries);
	const lastChars = (text) => text.slice(Math.max(0, text.length - 2 * excerpt));
	return {
		...run,
		stdout: require_flow.shortenOutput(run.stdout, excerpt),
		stderr: require_flow.shortenOutput(run.stderr, excerpt),
		files: files.map(({ text, ...file }) => text === void 0 || excerpt < 16e3 ? file : {
			...file,
			text
		}),
		filesOmitted: (run.filesOmitted ?? 0) + run.files.length - files.length || void 0,
		skipped: run.skipped?.slice(0, entries),
		steps: run.steps.map(({ error, ...step }) => error ? {
			...step,
			error: {
				...error,
				message: error.message.slice(0, excerpt)
			}
		} : step),
		setupLog: run.setupLog && lastChars(run.setupLog),
		failedBuild: run.failedBuild && lastChars(run.failedBuild),
		network: run.network && {
			reached: run.network.reached.slice(0, entries + 1),
			blocked: run.network.blocked.slice(0, entries)
		},
		tape: tape ? run.tape : run.tape && { sha256: run.tape.sha256 }
	};
}
function shortenReading(reading, { excerpt, entries }) {
	const chars = 2 * excerpt;
	const claims = reading.claims.slice(0, entries).map((claim) => {
		if (claim.text.length <= chars) return claim;
		const text = claim.kind === "error" ? claim.text.slice(-chars) : claim.text.slice(0, chars);
		return {
			...claim,
			text,
			cut: true
		};
	});
	const { blocks, installs, passed } = reading;
	return {
		...reading,
		claims,
		blocks: blocks.slice(0, entries),
		installs: installs.slice(0, entries),
		passed: passed.slice(0, entries)
	};
}
// src/receipt/marker.ts
const MARKER_START = "<!-- echo-sandbox ";
const MARKER = /^<!-- echo-sandbox ([A-Za-z0-9+/=]+) -->/;
function receiptMarker(receipt) {
	return `${MARKER_START}${packToFit(withoutTapes(receipt), require_pack.REPLY_CHARS)} -->`;
}
function noticeMarker(source) {
	return `${MARKER_START}${require_pack.pack({ source })} -->`;
}
function readMarker(body) {
	if (!body.startsWith("<!-- echo-sandbox ")) return void 0;
	const packed = MARKER.exec(body)?.[1];
	if (!packed) throw new require_core.NoticeError("bad-receipt", "The receipt in this reply is truncated. Save the whole reply.");
	if (packed.length > 4e4) throw new require_core.NoticeError("bad-receipt", `The receipt is oversized: a reply holds at most ${require_pack.REPLY_CHARS} characters of it.`);
	const value = require_pack.unpack(packed);
	const outline = require_flow.object({
		source: require_parse.sourceSchema.optional(),
		format: require_flow.unknown().optional()
	}).safeParse(value).data;
	return {
		source: outline?.source ?? {},
		receipt: () => outline && outline.format === void 0 ? void 0 : require_parse.parseReceipt(value)
	};
}
Object.defineProperty(exports, "MARKER_START", {
	enumerable: true,
	get: function() {
		return MARKER_START;
	}
});
Object.defineProperty(exports, "noticeMarker", {
	enumerable: true,
	get: function() {
		return noticeMarker;
	}
});
Object.defineProperty(exports, "packToFit", {
	enumerable: true,
	get: function() {
		return packToFit;
	}
});
Object.defineProperty(exports, "readMarker", {
	enumerable: true,
	get: function() {
		return readMarker;
	}
});
Object.defineProperty(exports, "receiptMarker", {
	enumerable: true,
	get: function() {
		return receiptMarker;
	}
});
