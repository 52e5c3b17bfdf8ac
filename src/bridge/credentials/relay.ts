import type { ClientRequest, IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { Exchange } from '../../receipt/schema/tape';
import { decoded } from '../upstream/decode';
import { endToEnd } from '../headers';
import { Redactor } from '../redact';
import { REFUSAL_HEADERS, textOf, unreachable, type Refusal } from '../refusal';
import { answerTo, passBody, type Upstream } from '../upstream/upstream';
import { bodySha256, type Answerer, type Api, type Call } from './call';
import { CostMeter } from './cost';
import { faultOf, headersFor, pathFor } from './rebuild';
import { Recorder, type Recording } from './recorder';
import { Uploads } from './uploads';

/** The body is passed on decoded and may change in length. A cookie would be a second key. */
const DROPPED = /^(content-(length|encoding)|set-cookie2?|alt-svc)$/;

const UNREADABLE: Refusal = {
  status: 502,
  message: 'The answer is in a form that the bridge cannot check for the secret.',
};

type Answered = Pick<Exchange, 'status' | 'headers' | 'usd' | 'refused' | 'cutBy'>;

/** Answers from the APIs themselves, and records what the program was given. */
export function relayer(apis: Map<string, Api>, upstream: Upstream): Answerer {
  const recorder = new Recorder();
  const uploads = new Uploads();
  if ([...apis.values()].some(({ url }) => url.protocol === 'https:')) upstream.secureContext();

  async function exchange(call: Call, api: Api, recording: Recording): Promise<Answered> {
    const { budget, method, path, request, response } = call;
    const body = request.headers['transfer-encoding'] ? await uploads.gather(request, response) : request;
    const refusal = 'status' in body ? body : (faultOf(call) ?? budget.refusal());
    budget.count(refusal !== undefined);
    if (refusal) return { ...giveOwn(refusal, response, recording), refused: true };

    const headers = headersFor(api, request);
    if (Buffer.isBuffer(body)) headers.push(['content-length', String(body.length)]);
    else if (!request.headers['content-length'] && method.startsWith('P')) headers.push(['content-length', '0']);
    const sent = upstream.send({ url: api.url }, method, pathFor(api, path), headers);
    if (Buffer.isBuffer(body)) sent.end(body);
    else passBody(request, sent);
    response.on('close', () => sent.destroy());
    return relayAnswer(sent, call, api, recording);
  }

  return {
    async answer(call) {
      const { budget, method, path, request } = call;
      const recording = recorder.start();
      const hashed = bodySha256(request);
      const answered = await exchange(call, apis.get(budget.name) as Api, recording);
      recording.finish({ credential: budget.name, method, path, requestSha256: await hashed, ...answered });
    },
    tape: () => recorder.tape(),
  };
}

async function relayAnswer(sent: ClientRequest, call: Call, api: Api, recording: Recording): Promise<Answered> {
  const { budget, request, response } = call;
  let answer: IncomingMessage;
  try {
    answer = await answerTo(sent);
  } catch (error) {
    // Once there was a connection the API may have done the work, at a price that nobody will learn.
    if (sent.socket) budget.charge(undefined);
    if (request.socket.destroyed) return { headers: [], cutBy: 'program' };
    return giveOwn(unreachable(`The API of \`credentials.${budget.name}\``, error), response, recording);
  }
  const meter = new CostMeter(answer, (usd) => budget.charge(usd));
  const body = decoded(answer);
  const status = answer.statusCode ?? 0;
  if (!body || status < 200) {
    meter.end();
    return giveOwn(UNREADABLE, response, recording);
  }
  const redactor = new Redactor([api.secret]);
  const headers = redactor.headers(endToEnd(answer, DROPPED));
  response.writeHead(status, headers.flat()).flushHeaders();
  const recorded = (bytes: Buffer): Buffer => {
    recording.write(bytes);
    return bytes;
  };
  async function* checked(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const chunk of chunks) {
      meter.push(chunk);
      yield recorded(redactor.push(chunk));
    }
  }
  // The response is left open, so that an answer that breaks off still reaches the program as far as the tape has it.
  const whole = await pipeline(body, checked, response, { end: false }).then(
    () => true,
    () => false,
  );
  meter.end();
  const answered = { status, headers, ...(meter.usd !== undefined && { usd: meter.usd }) };
  if (!whole) {
    const cutBy = request.socket.destroyed ? 'program' : 'api';
    request.socket.destroySoon();
    return { ...answered, cutBy };
  }
  response.end(recorded(redactor.rest()));
  return answered;
}

function giveOwn(refusal: Refusal, response: ServerResponse, recording: Recording): Answered {
  const body = Buffer.from(textOf(refusal));
  recording.write(body);
  response.writeHead(refusal.status, REFUSAL_HEADERS.flat()).end(body);
  return { status: refusal.status, headers: REFUSAL_HEADERS };
}
