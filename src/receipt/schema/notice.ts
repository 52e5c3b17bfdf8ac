import * as z from 'zod';
import { FAILURES, REFUSALS } from '../codes';
import { blockSchema, readingSchema } from './reading';
import { limitsSchema } from './fields';
import { requestSchema } from './request';

const problemSchema = z.object({
  code: z.enum([...REFUSALS, ...FAILURES]),
  message: z.string(),
  /** The blocks to list, when the reader could not tell which to run. */
  blocks: z.array(blockSchema).optional(),
});

/** Every answer that is not a receipt. */
export const noticeSchema = z.union([
  problemSchema,
  z.object({ code: z.literal('help'), limits: limitsSchema, ceilings: limitsSchema, languages: z.array(z.string()) }),
  z.object({ code: z.literal('dry-run'), request: requestSchema, reading: readingSchema.optional() }),
]);

export type Problem = z.infer<typeof problemSchema>;
export type Notice = z.infer<typeof noticeSchema>;
