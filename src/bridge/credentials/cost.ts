import type { IncomingMessage } from 'node:http';
import { orNothing } from '../../receipt/error';

/** A JSON answer or an event that is longer than this is not read for its cost, so that memory stays bounded. */
const MAX_DOCUMENT_BYTES = 16 * 1024 * 1024;
const NEWLINE = 0x0a;
const MAX_USD = 1e9;

/** A JSON answer, or one event of a stream. The Responses API wraps its last event in `response`. */
interface Document {
  usage?: { cost?: unknown };
  response?: Document;
  choices?: unknown[];
  output?: unknown[];
  content?: unknown[];
}

/**
 * Reads the cost of one answer as it passes. OpenRouter reports it unasked, in dollar credits, as `usage.cost`: of the
 * whole JSON answer, or of the last server-sent event. It does not charge for an error that brings no output.
 */
export class CostMeter {
  usd?: number;
  readonly #streamed: boolean;
  readonly #charge: (usd: number | undefined) => void;
  #isFree: boolean;
  #document: Buffer[] = [];
  #bytes = 0;

  /** `charge` is called before the program sees the cost or the end, so its next request already meets the cap. */
  constructor({ headers, statusCode = 0 }: IncomingMessage, charge: (usd: number | undefined) => void) {
    this.#streamed = /event-stream/i.test(headers['content-type'] ?? '');
    this.#isFree = statusCode >= 400;
    this.#charge = charge;
  }

  push(chunk: Buffer): void {
    let from = 0;
    for (let at; this.#streamed && (at = chunk.indexOf(NEWLINE, from)) >= 0; from = at + 1) {
      this.#keep(chunk.subarray(from, at));
      this.#read();
    }
    this.#keep(chunk.subarray(from));
  }

  end(): void {
    this.#read();
    this.#chargeIfUnknown();
  }

  #keep(bytes: Buffer): void {
    this.#bytes += bytes.length;
    if (this.#bytes <= MAX_DOCUMENT_BYTES) this.#document.push(bytes);
    else [this.#document, this.#isFree] = [[], false];
  }

  /** Reads what was kept: a whole answer, or one line of a stream. */
  #read(): void {
    const text = Buffer.concat(this.#document).toString();
    [this.#document, this.#bytes] = [[], 0];
    if (this.#streamed && !text.startsWith('data:')) return;
    const data = text.slice(this.#streamed ? 'data:'.length : 0).trim();
    if (data === '[DONE]') return this.#chargeIfUnknown();
    const parsed = orNothing(() => JSON.parse(data) as Document | null);
    for (const document of [parsed, parsed?.response]) if (document) this.#note(document);
  }

  #note({ usage, choices, output, content }: Document): void {
    if (choices?.length || output?.length || content?.length) this.#isFree = false;
    const usd = usage?.cost;
    if (typeof usd !== 'number' || usd < 0 || usd >= MAX_USD) return;
    // A stream may report its running total more than once.
    this.#charge(usd - (this.usd ?? 0));
    this.usd = usd;
  }

  #chargeIfUnknown(): void {
    if (this.usd === undefined && !this.#isFree) this.#charge(undefined);
  }
}
