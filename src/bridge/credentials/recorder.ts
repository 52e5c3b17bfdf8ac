import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { canonicalSha256 } from '../../receipt/hash';
import type { Exchange, Tape } from '../../receipt/schema/tape';

/** A longer tape is dropped, so that no program can fill the host's memory. A hash of its start stands for it. */
const MAX_TAPE_BYTES = 4 * 1024 * 1024;

type Facts = Omit<Exchange, 'body' | 'base64'>;

/** One exchange, while it is being made. */
export interface Recording {
  write(chunk: Buffer): void;
  finish(facts: Facts): void;
}

/** Keeps exchanges in the order in which their requests came. */
export class Recorder {
  readonly #entries: { facts?: Facts; body: Buffer[] }[] = [];
  #bytes = 0;

  start(): Recording {
    const entry: { facts?: Facts; body: Buffer[] } = { body: [] };
    if (!this.#isDropped) this.#entries.push(entry);
    return {
      write: (chunk) => {
        if (this.#fits(chunk.length)) entry.body.push(chunk);
      },
      finish: (facts) => {
        if (this.#fits(Buffer.byteLength(JSON.stringify(facts)))) entry.facts = facts;
      },
    };
  }

  tape(): Tape {
    if (this.#isDropped) {
      const hash = createHash('sha256');
      for (const { facts, body } of this.#entries) hash.update(Buffer.concat(body)).update(JSON.stringify(facts ?? {}));
      return { sha256: hash.digest('hex') };
    }
    const exchanges = this.#entries.flatMap(({ facts, body }) => (facts ? exchangeOf(facts, Buffer.concat(body)) : []));
    return { sha256: canonicalSha256(exchanges), exchanges };
  }

  get #isDropped(): boolean {
    return this.#bytes > MAX_TAPE_BYTES;
  }

  #fits(moreBytes: number): boolean {
    this.#bytes += moreBytes;
    return !this.#isDropped;
  }
}

/** Text stays text: it can be read in receipt.json, and packs to a fraction of its base64. */
function exchangeOf(facts: Facts, body: Buffer): Exchange {
  return isUtf8(body) ? { ...facts, body: body.toString() } : { ...facts, body: body.toString('base64'), base64: true };
}
