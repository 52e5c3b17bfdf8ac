import * as z from 'zod';
import { commitSchema } from './fields';

export const bisectSchema = z.object({
  good: commitSchema,
  bad: commitSchema,
  commit: commitSchema.optional().describe('The first commit unlike GOOD. Absent when only a range is known.'),
  subject: z.string().optional(),
  firstLikeBad: commitSchema.optional().describe('Present when a third behaviour lies between the two ends.'),
  left: z
    .object({ reason: z.enum(['budget', 'setup-failed']), good: commitSchema, bad: commitSchema, commits: z.int() })
    .optional(),
  probes: z.int(),
  skipped: z.array(commitSchema),
});

export type Bisection = z.infer<typeof bisectSchema>;
