import type { Notice } from '../receipt/schema/notice';
import { noticeText } from './notice-text';
import { type Style, toTerminal } from './format/to-terminal';
import { TERMINAL } from './view';

export function terminalNotice(notice: Notice, style: Style): string {
  return toTerminal(noticeText(notice, TERMINAL), style);
}
