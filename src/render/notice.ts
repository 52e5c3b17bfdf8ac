import { noticeMarker } from '../receipt/marker';
import type { Notice } from '../receipt/schema/notice';
import type { Source } from '../receipt/schema/receipt';
import { noticeText } from './notice-text';
import { COMMENT_CHARS, SUMMARY_CHARS, toMarkdown } from './format/to-markdown';
import type { Links } from './view';

export function renderNoticeReply(notice: Notice, source: Source, links: Links): string {
  const marker = `${noticeMarker(source)}\n\n`;
  const blocks = noticeText(notice, { ...links, surface: 'github', repository: source.repository });
  return marker + toMarkdown(blocks, COMMENT_CHARS - marker.length);
}

export function renderNoticeSummary(notice: Notice, links: Links): string {
  return toMarkdown(noticeText(notice, { ...links, surface: 'github' }), SUMMARY_CHARS);
}
