import * as z from 'zod';

export const blockSchema = z.object({
  number: z.int().describe('As --block counts, from 1.'),
  line: z.int(),
  part: z.enum(['program', 'file', 'transcript', 'stdin', 'output', 'error', 'none']),
  language: z.string().optional(),
  file: z.string().optional(),
  reason: z.string().optional().describe('For a block that was left out, a few words such as "a log".'),
  preview: z.string().describe('The start of its first line.'),
});

const claimSchema = z.object({
  stance: z.enum(['actual', 'expected']).describe('What the reporter saw, or what they wanted.'),
  kind: z
    .enum(['output', 'error', 'transcript', 'value', 'test'])
    .describe(
      'A transcript mixes values, output and errors. A value is what one statement gives or prints. A test has no text.',
    ),
  text: z.string(),
  cut: z.literal(true).optional().describe('The text is only the start of the output, or the end of the error.'),
  block: z.int().optional(),
  step: z.int().optional().describe('The index of the one step that it is about. Absent: the whole run.'),
  line: z.int().optional().describe("The line of the step's file on which the statement that it is about starts."),
  from: z.enum(['comment', 'prose', 'title']).optional().describe('Absent: a block or a transcript shows it.'),
  unsure: z
    .enum(['stance', 'value'])
    .optional()
    .describe('What the report leaves open: whether the value was seen or wanted, or whether the words are a value.'),
});

const conditionSchema = z.object({
  kind: z.enum(['command', 'platform', 'time-zone']),
  text: z.string().describe("The report's own words for it."),
});

/** How the text was understood. It explains a result and never decides one, so it lies outside the request. */
export const readingSchema = z.object({
  from: z.enum(['comment', 'link', 'quote', 'body', 'file']),
  blocks: z.array(blockSchema),
  claims: z.array(claimSchema),
  conditions: z.array(conditionSchema).optional().describe('What the report ties its fault to, and a run may lack.'),
  installs: z.array(z.string()).describe('Packages that an install line names.'),
  passed: z
    .array(z.object({ option: z.string(), nearMiss: z.string().optional() }))
    .describe('Options that are not ours and went to the program.'),
});

export type BlockReading = z.infer<typeof blockSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Reading = z.infer<typeof readingSchema>;
