import * as z from 'zod';

const wordSchema = z.enum(['reproduces', 'does-not-reproduce', 'cannot-tell']);

export const answerSchema = z.object({
  result: z
    .enum([...wordSchema.options, 'fixed', 'broken', 'changed', 'unchanged'])
    .describe("With one run, that run's word. With several, how the last compares with the first."),
  reason: z.string().optional().describe('A code that says why the result is cannot-tell.'),
  runs: z.array(wordSchema).describe('One word for each run.'),
});

export type Word = z.infer<typeof wordSchema>;
export type Answer = z.infer<typeof answerSchema>;
