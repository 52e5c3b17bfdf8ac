import type { Reading } from '../receipt/schema/reading';
import type { Receipt } from '../receipt/schema/receipt';
import type { Request } from '../receipt/schema/request';
import { installed } from './reply/details';
import { paragraph } from './format/document';
import { passedOptions } from './reply/notes';
import { describeRequest } from './request';
import { result } from './reply/result';
import { type Style, toTerminal } from './format/to-terminal';
import { TERMINAL } from './view';

export function terminalReceipt(receipt: Receipt, style: Style): string {
  return toTerminal([...result(receipt, TERMINAL), ...installed(receipt).map(paragraph)], style);
}

/** For `verify`, below the request: the result and the verdict. */
export function terminalVerdict(receipt: Receipt, style: Style): string {
  return `\n${toTerminal(result(receipt, TERMINAL), style)}`;
}

export function terminalRequest(request: Request, reading: Reading | undefined, style: Style): string {
  return toTerminal([...describeRequest(request, reading, TERMINAL), ...passedOptions(reading)], style);
}
