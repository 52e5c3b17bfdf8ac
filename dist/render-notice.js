"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_marker = require("./receipt-marker.js");
const require_flow = require("./flow.js");
const require_to_markdown = require("./render-format-to-markdown.js");
// src/render/notice.ts
var notice_exports = require_rolldown_runtime.__exportAll({ renderNoticeSummary: () => renderNoticeSummary });
function renderNoticeReply(notice, source, links) {
	const marker = `${require_marker.noticeMarker(source)}\n\n`;
	const blocks = require_flow.noticeText(notice, {
		...links,
		surface: "github",
		repository: source.repository
	});
	return marker + require_to_markdown.toMarkdown(blocks, require_to_markdown.COMMENT_CHARS - marker.length);
}
function renderNoticeSummary(notice, links) {
	return require_to_markdown.toMarkdown(require_flow.noticeText(notice, {
		...links,
		surface: "github"
	}), require_to_markdown.SUMMARY_CHARS);
}
Object.defineProperty(exports, "notice_exports", {
	enumerable: true,
	get: function() {
		return notice_exports;
	}
});
Object.defineProperty(exports, "renderNoticeReply", {
	enumerable: true,
	get: function() {
		return renderNoticeReply;
	}
});
Object.defineProperty(exports, "renderNoticeSummary", {
	enumerable: true,
	get: function() {
		return renderNoticeSummary;
	}
});
