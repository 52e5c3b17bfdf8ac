import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { END_BYTES, Excerpt } from './excerpt';
import type { Output } from './schema/run';

/** Hashes a stream as it passes. It gives the whole while that is small, then only the two ends. */
export class Capture extends Excerpt {
  private readonly hash = createHash('sha256');

  override write(chunk: Buffer): void {
    this.hash.update(chunk);
    super.write(chunk);
  }

  finish(): Output {
    const summary = { sha256: this.hash.copy().digest('hex'), bytes: this.bytes };
    const kept = this.ends();
    if (!this.isCut && isUtf8(kept)) return { ...summary, text: kept.toString() };
    const [head, rest] = [kept.subarray(0, END_BYTES), kept.subarray(END_BYTES)];
    return { ...summary, head: head.toString(), tail: rest.subarray(-END_BYTES).toString() };
  }
}

/** All that a receipt holds of an output, with a line of dots where the middle is missing. */
export function visibleText(output: Output): string {
  return output.text ?? [output.head, output.tail].filter(Boolean).join('\n…\n');
}

/** The same output with at most `chars` characters kept at each end. */
export function shortenOutput(output: Output, chars: number): Output {
  if (output.text !== undefined && output.text.length <= 2 * chars) return output;
  const head = output.text ?? output.head ?? '';
  const tail = output.text ?? (output.tail || head.slice(chars));
  return {
    sha256: output.sha256,
    bytes: output.bytes,
    head: head.slice(0, chars).replace(/[\ud800-\udbff]$/, ''),
    tail: tail.slice(Math.max(0, tail.length - chars)).replace(/^[\udc00-\udfff]/, ''),
  };
}
