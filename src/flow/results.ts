import { accessSync, constants, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, NoticeError, quoted } from '../receipt/error';
import type { Receipt } from '../receipt/schema/receipt';

/** Makes the folder for results before anything runs, so that no result is lost to a wrong path. */
export function prepareResults(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    const message = `Results cannot be written to ${quoted(folder)}: ${quoted(messageOf(cause))}. Name another folder.`;
    throw new NoticeError('bad-input', message, { cause });
  }
}

export function receiptJson(receipt: Receipt): string {
  return `${JSON.stringify(receipt, null, 2)}\n`;
}

export function writeReceipt(folder: string, receipt: Receipt): void {
  prepareResults(folder);
  const partial = join(folder, `.receipt-${process.pid}.json`);
  writeFileSync(partial, receiptJson(receipt));
  renameSync(partial, join(folder, 'receipt.json'));
}
