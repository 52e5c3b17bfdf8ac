import { expect, test } from 'vitest';
import { readMarker } from '../../src/receipt/marker';
import { renderNoticeReply, renderNoticeSummary } from '../../src/render/notice';
import { renderReply, renderSummary, statusDescription } from '../../src/render/reply/reply';
import { terminalReceipt, terminalVerdict } from '../../src/render/terminal';
import { terminalNotice } from '../../src/render/terminal-notice';
import { LINKS, SOURCE } from './receipts';
import { NOTICES, RECEIPTS } from './samples';

const PLAIN = { colour: false };
const afterMarker = (reply) => reply.slice(reply.indexOf('\n\n') + 2);
const headed = (entries) => entries.map(([name, text]) => `=== ${name}\n${text}`).join('\n');

test.each(Object.entries(RECEIPTS))(
  'the reply for %s carries its receipt and reads as before',
  async (name, receipt) => {
    const reply = renderReply(receipt, LINKS);
    expect(readMarker(reply).receipt()).toEqual(receipt);
    expect(renderSummary(receipt, LINKS)).toBe(afterMarker(reply));
    await expect(afterMarker(reply)).toMatchFileSnapshot(`snapshots/${name}.md.snap`);
  },
);

test.each(Object.entries(NOTICES))('the reply for %s names its thread and reads as before', async (name, notice) => {
  const reply = renderNoticeReply(notice, SOURCE, LINKS);
  expect(readMarker(reply).source).toEqual(SOURCE);
  expect(renderNoticeSummary(notice, LINKS)).toBe(afterMarker(reply));
  await expect(afterMarker(reply)).toMatchFileSnapshot(`snapshots/${name}.md.snap`);
});

test('the terminal reads as before', async () => {
  const texts = [
    ...Object.entries(RECEIPTS).map(([name, receipt]) => [name, terminalReceipt(receipt, PLAIN)]),
    ...Object.entries(NOTICES).map(([name, notice]) => [name, terminalNotice(notice, PLAIN)]),
    ['verify', terminalVerdict(RECEIPTS['other-output'], PLAIN)],
  ];
  await expect(headed(texts)).toMatchFileSnapshot('snapshots/terminal.snap');
});

test('commit statuses read as before', async () => {
  const texts = Object.entries(RECEIPTS).map(([name, receipt]) => [name, statusDescription(receipt)]);
  await expect(headed(texts)).toMatchFileSnapshot('snapshots/statuses.snap');
});

test('colour marks the result and each side of a diff', () => {
  const text = terminalReceipt(RECEIPTS.differs, { colour: true });
  expect(text).toContain('\x1b[1;32mExit 0\x1b[0m');
  expect(text).toContain('\x1b[31m-4\x1b[0m\n\x1b[32m+6\x1b[0m');
});
