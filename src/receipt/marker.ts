import * as z from 'zod';
import { NoticeError } from './error';
import { packToFit, withoutTapes } from './fit';
import { pack, REPLY_CHARS, unpack } from './pack';
import { parseReceipt } from './parse';
import { type Receipt, type Source, sourceSchema } from './schema/receipt';

/** The first bytes of every reply. The receipt lies inside the marker, so nothing further down can pose as one. */
export const MARKER_START = '<!-- echo-sandbox ';
const MARKER = /^<!-- echo-sandbox ([A-Za-z0-9+/=]+) -->/;

export function receiptMarker(receipt: Receipt): string {
  return `${MARKER_START}${packToFit(withoutTapes(receipt), REPLY_CHARS)} -->`;
}

export function noticeMarker(source: Source): string {
  return `${MARKER_START}${pack({ source })} -->`;
}

export interface Marker {
  source: Source;
  /** Undefined for a notice. Throws when the receipt is damaged or needs a newer version. */
  receipt(): Receipt | undefined;
}

/** The marker that starts a reply. Undefined when there is none; throws when it is damaged. */
export function readMarker(body: string): Marker | undefined {
  if (!body.startsWith(MARKER_START)) return undefined;
  const packed = MARKER.exec(body)?.[1];
  if (!packed) throw new NoticeError('bad-receipt', 'The receipt in this reply is truncated. Save the whole reply.');
  if (packed.length > REPLY_CHARS) {
    throw new NoticeError(
      'bad-receipt',
      `The receipt is oversized: a reply holds at most ${REPLY_CHARS} characters of it.`,
    );
  }
  const value = unpack(packed);
  const outline = z.object({ source: sourceSchema.optional(), format: z.unknown().optional() }).safeParse(value).data;
  return {
    source: outline?.source ?? {},
    receipt: () => (outline && outline.format === undefined ? undefined : parseReceipt(value)),
  };
}
