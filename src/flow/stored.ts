import type { RepositorySource } from '../project/types';
import { messageOf, NoticeError, quoted } from '../receipt/error';
import { parseJson } from '../receipt/json';
import { MARKER_START, readMarker } from '../receipt/marker';
import { RECEIPT_BYTES } from '../receipt/pack';
import { parseReceipt } from '../receipt/parse';
import type { Receipt } from '../receipt/schema/receipt';
import { readInput } from './input';

export interface Stored {
  receipt: Receipt;
  /** Where the project can be fetched, for a receipt that came from a comment's URL. */
  repository?: RepositorySource;
}

/** The receipt in a `receipt.json`, a saved reply, stdin (`-`) or the comment at a URL. */
export async function loadReceipt(place: string, env: NodeJS.ProcessEnv): Promise<Stored> {
  if (/^https?:\/\//i.test(place)) {
    const { fetchReply } = await import('../github/fetch-reply');
    const { body, repositoryUrl, token } = await fetchReply(place, env);
    return { receipt: fromReply(body), repository: { url: repositoryUrl, token } };
  }
  const text = (await readInput(place, RECEIPT_BYTES))?.trimStart();
  if (text === undefined) refuse(`${quoted(place)} is oversized: no receipt is over 64 MiB. Do not use it.`);
  return { receipt: text.startsWith('{') ? fromJson(text) : fromReply(text) };
}

function refuse(message: string): never {
  throw new NoticeError('bad-receipt', message);
}

function fromJson(text: string): Receipt {
  let value: unknown;
  try {
    value = parseJson(text);
  } catch (error) {
    if (error instanceof NoticeError) throw error;
    refuse(`The receipt is truncated or is not JSON: ${quoted(messageOf(error))}. Get a whole copy of it.`);
  }
  // What the API gives for a comment is a saved reply too.
  const { body } = value as { body?: unknown };
  return typeof body === 'string' ? fromReply(body) : parseReceipt(value);
}

function fromReply(body: string): Receipt {
  const marker = readMarker(body);
  if (!marker) {
    refuse(
      `This is not a receipt: it is not JSON, and does not start with \`${MARKER_START.trim()}\` as a reply does. ` +
        "Give a `receipt.json`, a reply's whole Markdown, or its URL.",
    );
  }
  return marker.receipt() ?? refuse('This reply has no receipt, since nothing ran. Give the reply to a run.');
}
