import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { readFileSync } from 'node:fs';
import { NoticeError, quoted, reasonOf } from './error';

/** A text file's bytes as text: UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const message = `${quoted(name)} is not ${encoding.slice(0, 6).toUpperCase()} text. Save it as UTF-8.`;
    throw new NoticeError('bad-input', message, { cause });
  }
}

/** `name` is what a refusal calls the file. */
export function readTextFile(path: string, name = path): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (cause) {
    throw unreadable(name, cause);
  }
  return decodeText(bytes, name);
}

export function unreadable(name: string, cause: unknown): NoticeError {
  return new NoticeError('bad-input', `${quoted(name)} cannot be read: ${reasonOf(cause)}. Check the path.`, { cause });
}

/** The reverse of `decodeText`: text in the encoding that `original` has, with its byte order mark if it has one. */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(original);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
