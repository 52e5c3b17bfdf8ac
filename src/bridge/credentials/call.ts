import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Tape } from '../../receipt/schema/tape';
import type { Budget } from './budget';

/** One request that a program makes with a credential. */
export interface Call {
  budget: Budget;
  method: string;
  /** Beneath the credential's URL, with the query. */
  path: string;
  request: IncomingMessage;
  response: ServerResponse;
}

export interface Api {
  url: URL;
  secret: string;
}

/** The API itself, or a tape of it. */
export interface Answerer {
  answer(call: Call): Promise<void>;
  tape(): Tape;
}

/** Starts the body flowing, so whatever else reads it must begin in the same tick. */
export function bodySha256(request: IncomingMessage): Promise<string> {
  const hash = createHash('sha256');
  const { socket } = request;
  return new Promise((resolve) => {
    const done = (): void => {
      socket.off('close', done);
      resolve(hash.copy().digest('hex'));
    };
    request.on('data', (chunk: Buffer) => hash.update(chunk)).on('end', done);
    socket.setMaxListeners(0).on('close', done);
  });
}
