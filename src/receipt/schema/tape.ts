import * as z from 'zod';
import { sha256Schema } from './fields';

const exchangeSchema = z.object({
  credential: z.string(),
  method: z.string(),
  path: z.string().describe("Beneath the credential's URL, with the query."),
  requestSha256: sha256Schema.describe("Of the request's body."),
  status: z.int().min(200).max(999).optional().describe('Absent when the program left before any answer.'),
  headers: z.array(z.tuple([z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/), z.string().regex(/^[\t -~\x80-\xff]*$/)])),
  body: z.string(),
  base64: z.literal(true).optional().describe('The body is not UTF-8, so it is in base64.'),
  usd: z.number().nonnegative().optional().describe('The cost that the answer reported.'),
  refused: z.literal(true).optional().describe('The bridge gave this answer itself, and sent nothing on.'),
  cutBy: z.enum(['api', 'program']).optional().describe('Who hung up before the answer had ended.'),
});

export const tapeSchema = z.object({
  sha256: sha256Schema.describe('Of the exchanges, in RFC 8785 form.'),
  exchanges: z.array(exchangeSchema).optional().describe('Absent in a reply, and wherever the tape did not fit.'),
  missed: z.int().positive().optional().describe('In a replay: how many requests the tape had no answer for.'),
});

export type Exchange = z.infer<typeof exchangeSchema>;
export type Tape = z.infer<typeof tapeSchema>;
