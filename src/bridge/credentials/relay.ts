import type { ClientRequest, IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import type { Exchange } from '../../receipt/schema/tape';
import { passBody } from '../body';
import { discard } from '../chunks';
import { decoded } from '../decode';
import { endToEnd } from '../headers';
import { Redactor } from '../redact';
import { REFUSAL_HEADERS, textOf, unreachable, type Refusal } from '../refusal';
import { answerTo, type Upstream } from '../upstream';
import { bodySha256, type Answerer, type Api, type Call } from './call';
import { CostMeter } from './cost';
import { faultOf, headersFor, pathFor } from './rebuild';
import { Recorder, type Take } from './recorder';
import { Shortcut } from './shortcut';
import { Uploads } from './uploads';

/** The body is passed on decoded and may change in length. A cookie would be a second key. */
const DROPPED = /^(content-(length|encoding)|set-cookie2?|alt-svc)$/;

const UNREADABLE: Refusal = {
  status: 502,
  message: 'The answer is in a form that the bridge cannot check for the secret.',
};

type Outcome = Pick<Exchange, 'status' | 'headers' | 'usd' | 'refused' | 'cutBy'>;

/** Answers from the APIs themselves, and records what the program was given. */
export function relayer(apis: Map<string, Api>, upstream: Upstream): Answerer {
  const recorder = new Recorder();
  const uploads = new Uploads();
  if ([...apis.values()].some(({ url }) => url.protocol === 'https:')) upstream.secureContext();

  async function exchange(call: Call, api: Api, take: Take): Promise<Outcome> {
    const { budget, method, path, request, response } = call;
    const body = request.headers['transfer-encoding'] ? await uploads.gather(request, response) : request;
    const refusal = 'status' in body ? body : (faultOf(call) ?? budget.refusal());
    budget.count(refusal !== undefined);
    if (refusal) return { ...giveOwn(refusal, response, take), refused: true };

    const headers = headersFor(api, request);
    if (Buffer.isBuffer(body)) headers.push(['content-length', String(body.length)]);
    else if (!request.headers['content-length'] && method.startsWith('P')) headers.push(['content-length', '0']);
    const sent = upstream.send({ url: api.url }, method, pathFor(api, path), headers);
    if (Buffer.isBuffer(body)) sent.end(body);
    else passBody(request, sent);
    response.on('close', () => sent.destroy());
    return relayAnswer(sent, call, api, take);
  }

  return {
    async answer(call) {
      const { budget, method, path, request } = call;
      const take = recorder.start();
      const hashed = bodySha256(request);
      const outcome = await exchange(call, apis.get(budget.name) as Api, take);
      take.finish({ credential: budget.name, method, path, requestSha256: await hashed, ...outcome });
    },
    tape: () => recorder.tape(),
  };
}

async function relayAnswer(sent: ClientRequest, call: Call, api: Api, take: Take): Promise<Outcome> {
  const { budget, request, response } = call;
  const shortcut = new Shortcut(sent);
  let answer: IncomingMessage;
  try {
    answer = await answerTo(sent);
  } catch (error) {
    // Once there was a connection the API may have done the work, at a price that nobody will learn.
    if (sent.socket) budget.charge(undefined);
    if (request.socket.destroyed) return { headers: [], cutBy: 'program' };
    return giveOwn(unreachable(`The API of \`credentials.${budget.name}\``, error), response, take);
  }
  const meter = new CostMeter(answer.headers['content-type'], (usd) => budget.charge(usd));
  const body = decoded(answer);
  const status = answer.statusCode ?? 0;
  if (!body || status < 200) {
    meter.end();
    return giveOwn(UNREADABLE, response, take);
  }
  const redactor = new Redactor([api.secret]);
  const headers = redactor.headers(endToEnd(answer, DROPPED));
  response.writeHead(status, headers.flat()).flushHeaders();
  const give = (bytes: Buffer, onSent?: () => void): boolean => {
    take.write(bytes);
    return response.write(bytes, onSent);
  };
  const isFree = (): boolean => take.isDropped() && meter.hasGivenUp && redactor.rest().length === 0;
  body.on('data', (chunk: Buffer) => {
    meter.push(chunk);
    if (!give(redactor.push(chunk), () => body === answer && discard(chunk))) body.pause();
    void shortcut.offer(answer, response, redactor.spellings, isFree);
  });
  response.on('drain', () => body.resume()).on('close', () => body.destroy());

  const whole = await endOf(body);
  meter.end();
  const outcome = { status, headers, ...(meter.usd !== undefined && { usd: meter.usd }) };
  if (!whole) {
    const cutBy = request.socket.destroyed ? 'program' : 'api';
    request.socket.destroySoon();
    return { ...outcome, cutBy };
  }
  give(redactor.rest());
  response.end();
  return outcome;
}

/** False when it broke off. */
function endOf(body: Readable): Promise<boolean> {
  return new Promise((resolve) => {
    body.on('end', () => resolve(true));
    body.on('error', () => resolve(false)).on('close', () => resolve(false));
  });
}

function giveOwn(refusal: Refusal, response: ServerResponse, take: Take): Outcome {
  const body = Buffer.from(textOf(refusal));
  take.write(body);
  response.writeHead(refusal.status, REFUSAL_HEADERS.flat()).end(body);
  return { status: refusal.status, headers: REFUSAL_HEADERS };
}
