import type { ServerResponse } from 'node:http';
import { canonicalSha256 } from '../../receipt/hash';
import type { Exchange } from '../../receipt/schema/tape';
import { forbidden, refuse } from '../refusal';
import { bodySha256, type Answerer } from './call';

const NOT_ON_TAPE = forbidden(
  'This is a replay, and the tape has no answer for this request. ' +
    'The first run did not make it, made it with another path or body, or made it fewer times.',
);

/** A tape is as hostile as its receipt, so it does not get to frame the answer. */
const FRAMING = /^(content-length|transfer-encoding|connection|trailer)$/i;

/**
 * Answers from a tape. A request is known by what it asks and not by its turn, so parallel ones may come in any order;
 * equal ones get their answers in the recorded order. Refusals are on the tape too, so the same ones meet the caps.
 */
export function replayer(exchanges: Exchange[]): Answerer {
  const waiting = new Map<string, Exchange[]>();
  for (const exchange of exchanges.toReversed()) {
    const stack = waiting.get(keyOf(exchange)) ?? [];
    stack.push(exchange);
    waiting.set(keyOf(exchange), stack);
  }
  let missed = 0;

  return {
    async answer({ budget, method, path, request, response }) {
      const requestSha256 = await bodySha256(request);
      const exchange = waiting.get(keyOf({ credential: budget.name, method, path, requestSha256 }))?.pop();
      if (!exchange) {
        missed++;
        return refuse(response, NOT_ON_TAPE);
      }
      budget.count(Boolean(exchange.refused));
      budget.charge(exchange.usd);
      play(exchange, response);
    },
    tape: () => ({ sha256: canonicalSha256(exchanges), missed: missed || undefined }),
  };
}

/** An answer that the program gave up on stays unfinished, so that it gives up again. */
function play({ status, headers, body: text, base64, cutBy }: Exchange, response: ServerResponse): void {
  if (status === undefined) return;
  const body = Buffer.from(text, base64 ? 'base64' : 'utf8');
  response.writeHead(status, headers.filter(([name]) => !FRAMING.test(name)).flat()).flushHeaders();
  if (!cutBy) return void response.end(body);
  response.write(body, () => cutBy === 'api' && response.destroy());
}

function keyOf(asked: Pick<Exchange, 'credential' | 'method' | 'path' | 'requestSha256'>): string {
  return JSON.stringify([asked.credential, asked.method, asked.path, asked.requestSha256]);
}
