import * as z from 'zod';
import { commitSchema } from './fields';

export const bisectSchema = z.object({
  good: commitSchema,
  bad: commitSchema,
  commit: commitSchema
    .optional()
    .describe(
      'Where the answer changes, or with no claim the first commit unlike GOOD. Absent when only a range is known.',
    ),
  subject: z.string().optional(),
  pullRequest: z.int().optional().describe('The one that brought the commit, as its subject or its merge names it.'),
  release: z.string().optional().describe('The tag of the first release that holds the commit.'),
  firstLikeBad: commitSchema.optional().describe('Present when a third behaviour lies between the two ends.'),
  firstLikeBadSubject: z.string().optional(),
  badResult: z.string().optional().describe('With a third behaviour: how the code ends at BAD, in a few words.'),
  left: z
    .object({ reason: z.enum(['budget', 'setup-failed']), good: commitSchema, bad: commitSchema, commits: z.int() })
    .optional(),
  probes: z.int(),
  skipped: z.array(commitSchema),
});

export type Bisection = z.infer<typeof bisectSchema>;
