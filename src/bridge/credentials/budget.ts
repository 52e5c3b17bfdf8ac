import type { CredentialUse } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import { forbidden, type Refusal } from '../refusal';

/** Sums are rounded to this, so that ten answers of $0.10 do reach $1. */
const PARTS_PER_USD = 1e12;

/** What one run has spent of one credential. */
export class Budget {
  readonly name: string;
  readonly #maxRequests: number;
  readonly #maxUsd: number;
  #requests = 0;
  #refused = 0;
  #usd?: number;
  #costUnknown = false;

  constructor({ name, maxRequests = Infinity, maxUsd = Infinity }: CredentialUse) {
    this.name = name;
    this.#maxRequests = maxRequests;
    this.#maxUsd = maxUsd;
  }

  /** Why no request may start now. Counting one in the same tick keeps the cap exact under parallel requests. */
  refusal(): Refusal | undefined {
    const setting = (key: string): string => `\`credentials.${this.name}.${key}\` in the settings`;
    if (this.#requests >= this.#maxRequests) {
      return forbidden(
        `This run has made its ${this.#maxRequests} requests. For more, raise ${setting('max-requests')}.`,
      );
    }
    if ((this.#usd ?? 0) >= this.#maxUsd) {
      return forbidden(`This run has spent its $${this.#maxUsd}. For more, raise ${setting('max-usd')}.`);
    }
    if (this.#costUnknown && this.#maxUsd < Infinity) {
      return forbidden(
        `An earlier answer reported no cost, so ${setting('max-usd')} cannot be kept. ` +
          'For an API that reports none, use `max-requests` alone.',
      );
    }
    return undefined;
  }

  count(refused: boolean): void {
    if (refused) this.#refused++;
    else this.#requests++;
  }

  /** Undefined is the cost of an answer that reported none. */
  charge(usd: number | undefined): void {
    if (usd === undefined) this.#costUnknown = true;
    else this.#usd = Math.round(((this.#usd ?? 0) + usd) * PARTS_PER_USD) / PARTS_PER_USD;
  }

  report(): NonNullable<Run['spending']>[number] {
    return { credential: this.name, requests: this.#requests, refused: this.#refused, usd: this.#usd };
  }
}
