"use strict";
const require_flow = require("./flow.js");
const require_core = require("./core.js");
// src/render/format/markdown.ts
const ACTIVE = [
	/[\\`*~|<>&[\]]/,
	/(?<![a-z\d])_|_(?![a-z\d])/i,
	/[@#]|gh-\d/i,
	/:\/\/|www\.|mailto:|xmpp:/i,
	/:[\w+-]*:/,
	/\$(?!\d)/,
	/^\/run/i
];
const SPAN_BACKTICKS = /(`{40})`+/g;
const FENCE_BACKTICKS = /(`{240})`+/g;
function escapeMarkdown(text) {
	return require_core.oneLine(text).replace(/\S+/g, (word) => ACTIVE.some((pattern) => pattern.test(word)) ? wordAsCode(word) : word).replace(/^ +/, " ").replace(/^( ?)([-+=])/, "$1\\$2").replace(/^( ?\d+)([.)])(?= |$)/, "$1\\$2").replace(/!$/, "\\!");
}
function wordAsCode(word) {
	const stop = /[.,;]$/.test(word) ? word.slice(-1) : "";
	return codeSpan(word.slice(0, word.length - stop.length)) + stop;
}
function codeSpan(text) {
	const content = require_core.oneLine(text).replace(SPAN_BACKTICKS, "$1…") || " ";
	const ticks = "`".repeat(longestBackticks(content) + 1);
	const padding = /^[` ]|[` ]$/.test(content) && content.trim() ? " " : "";
	return `${ticks}${padding}${content}${padding}${ticks}`;
}
const DRAWN = [
	"mermaid",
	"math",
	"geojson",
	"topojson",
	"stl",
	"suggestion"
];
function codeBlock(text, language = "text") {
	const content = require_core.printable(text).replace(FENCE_BACKTICKS, "$1…").replace(/\n$/, "");
	const fence = "`".repeat(Math.max(3, longestBackticks(content) + 1));
	return `${fence}${/^[a-z][a-z\d+-]{0,19}$/.test(language) && !DRAWN.includes(language) ? language : "text"}\n${content}\n${fence}`;
}
function longestBackticks(text) {
	return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
// src/render/format/to-markdown.ts
const COMMENT_CHARS = 64e3;
const SUMMARY_CHARS = 3e5;
const ALLOWANCES = [
	{
		listingChars: 4e4,
		spanChars: 2e3,
		rows: 200
	},
	{
		listingChars: 12e3,
		spanChars: 2e3,
		rows: 100
	},
	{
		listingChars: 4e3,
		spanChars: 1e3,
		rows: 50
	},
	{
		listingChars: 1500,
		spanChars: 500,
		rows: 25
	},
	{
		listingChars: 400,
		spanChars: 200,
		rows: 10
	}
];
const LEAST = {
	listingChars: 160,
	spanChars: 120,
	rows: 8
};
const OPEN_LISTING = {
	lines: 16,
	chars: 2e3
};
const LEFT_OUT = "Some of this is left out to fit.";
function toMarkdown(blocks, chars) {
	for (const allowance of ALLOWANCES) {
		const text = `${blocks.map((block) => write(block, allowance, true)).join("\n\n")}\n`;
		if (text.length <= chars) return text;
	}
	return withoutLongest(blocks.map((block) => write(block, LEAST, true)), chars);
}
function withoutLongest(parts, chars) {
	let room = chars - 32 - 1;
	const ranked = [...parts.entries()].sort(([a, first], [b, second]) => a && b ? first.length - second.length : a - b);
	const kept = new Set(ranked.filter(([, part]) => (room -= part.length + 2) >= 0).map(([index]) => index));
	return `${[...parts.filter((_, index) => kept.has(index)), LEFT_OUT].join("\n\n")}\n`;
}
function write(block, allowance, open) {
	const text = (spans) => inline(spans, allowance.spanChars);
	switch (block.kind) {
		case "paragraph": return text(block.line);
		case "listing": return listing(block.text.replace(/\r?\n$/, ""), block.language, allowance, open);
		case "list": return rows(block.items, allowance, (item) => `- ${text(item)}`);
		case "table": {
			const row = (cells) => `| ${cells.map((cell) => text(cell).replaceAll("|", "\\|")).join(" | ")} |`;
			return `${row(block.head.map((title) => [title]))}\n|${" --- |".repeat(block.head.length)}\n${rows(block.rows, allowance, row)}`;
		}
		case "fold": return details(block.title.map((span) => html(span, allowance.spanChars)).join(""), ends(block.blocks, allowance).map((inner) => write(inner, allowance, false)).join("\n\n"));
	}
}
function ends(blocks, { rows: count }) {
	return blocks.length <= 2 * count ? blocks : [
		...blocks.slice(0, count),
		require_flow.paragraph(LEFT_OUT),
		...blocks.slice(-count)
	];
}
function rows(all, allowance, written) {
	const more = all.length - allowance.rows;
	return all.slice(0, allowance.rows).map(written).join("\n") + (more > 0 ? `\n\nAnd ${more} more.` : "");
}
function listing(text, language, { listingChars }, open) {
	const long = require_core.excerpt(text, {
		lines: 2e3,
		chars: listingChars
	});
	if (!open) return codeBlock(long, language);
	const short = require_core.excerpt(text, {
		...OPEN_LISTING,
		chars: Math.min(listingChars, OPEN_LISTING.chars)
	});
	if (short === long) return codeBlock(short, language);
	const title = long === text ? "All of it" : "More of it";
	return `${codeBlock(short, language)}\n\n${details(title, codeBlock(long, language))}`;
}
function details(titleHtml, markdown) {
	return `<details><summary>${titleHtml}</summary>\n\n${markdown}\n\n</details>`;
}
function inline(spans, chars) {
	const parts = require_flow.merged(spans).map((span) => markup(span, chars));
	return parts.map((part, index) => part.startsWith("`") && parts[index - 1]?.endsWith("`") ? ` ${part}` : part).join("").trim();
}
function markup(span, chars) {
	if (typeof span === "string") return escapeMarkdown(require_core.shortened(span, chars));
	const text = require_core.shortened(span.text, chars);
	if (span.kind === "strong") return `**${escapeMarkdown(text).trim()}**`;
	const label = span.kind === "code" ? codeSpan(text) : escapeMarkdown(text);
	return span.url && /^https?:\/\/[\w\-.~:/?#=%+]+$/.test(span.url) ? `[${label}](${span.url})` : label;
}
function html(span, chars) {
	const escaped = (text) => require_core.oneLine(text, chars).replace(/[<>&"`@#]/g, (c) => `&#${c.charCodeAt(0)};`);
	return typeof span === "string" ? escaped(span) : `<code>${escaped(span.text)}</code>`;
}
Object.defineProperty(exports, "COMMENT_CHARS", {
	enumerable: true,
	get: function() {
		return COMMENT_CHARS;
	}
});
Object.defineProperty(exports, "SUMMARY_CHARS", {
	enumerable: true,
	get: function() {
		return SUMMARY_CHARS;
	}
});
Object.defineProperty(exports, "toMarkdown", {
	enumerable: true,
	get: function() {
		return toMarkdown;
	}
});
