import { createReadStream } from 'node:fs';
import { decodeText, unreadable } from '../receipt/text-file';

/** A file, or stdin for `-`, as text. Undefined when it is over `maxBytes`, which is known without reading it all. */
export async function readInput(path: string, maxBytes: number): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > maxBytes) return undefined;
      chunks.push(chunk);
    }
  } catch (cause) {
    throw unreadable(path, cause);
  }
  return decodeText(Buffer.concat(chunks), path);
}
