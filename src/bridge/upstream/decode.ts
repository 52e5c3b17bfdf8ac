import type { IncomingMessage } from 'node:http';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { constants, createBrotliDecompress, createUnzip } from 'node:zlib';

/** The flush lets a body be empty, as that of a HEAD is. HTTP itself notices one that was cut short. */
const unzip = (): Transform => createUnzip({ finishFlush: constants.Z_SYNC_FLUSH });

const DECODERS = new Map([
  ['gzip', unzip],
  ['x-gzip', unzip],
  ['deflate', unzip],
  ['br', () => createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH })],
]);

/** An answer's plain bytes, as they arrive. Undefined for an encoding in which a secret could not be seen. */
export function decoded(answer: IncomingMessage): Readable | undefined {
  const { 'content-encoding': content = '', 'transfer-encoding': transfer = '' } = answer.headers;
  const encodings = `${content},${transfer}`.toLowerCase().match(/[^\s,]+/g) ?? [];
  let body: Readable = answer;
  for (const encoding of encodings.filter((name) => name !== 'identity' && name !== 'chunked').reverse()) {
    const decoder = DECODERS.get(encoding);
    if (!decoder) return undefined;
    body = pipeline(body, decoder(), () => {});
  }
  return body;
}
