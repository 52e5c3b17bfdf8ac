import * as z from 'zod';
import { answerSchema } from './answer';
import { bisectSchema } from './bisect';
import { CAUSE_NAMES } from '../causes';
import { readingSchema } from './reading';
import { commitSchema, sha256Schema } from './fields';
import { requestSchema } from './request';
import { runSchema } from './run';

export const FORMAT = 1;

export const sourceSchema = z.object({
  repository: z.string().optional(),
  repositoryId: z.int().optional().describe('It outlasts a rename.'),
  issue: z.int().optional(),
  comment: z.int().optional().describe('Absent when the command is in the body of the issue.'),
  updatedAt: z.string().optional().describe('The version of the command.'),
  file: z.string().optional(),
  commit: commitSchema.optional().describe('The checkout that the file was run in.'),
  clean: z.boolean().optional(),
});

const machineSchema = z.object({
  id: z.string().describe('A hash that is the same for two runs on one boot of one machine.'),
  system: z.string(),
  architecture: z.string(),
  protections: z.array(z.string()),
});

const causeSchema = z.enum(CAUSE_NAMES);

const witnessSchema = z.object({
  verdict: z.enum(['confirmed', 'differs', 'inconclusive']),
  causes: z.array(causeSchema),
  reason: z.string().optional().describe('Why the verdict is inconclusive.'),
  notTried: z.array(z.object({ cause: causeSchema, reason: z.string() })).optional(),
  replaced: z
    .array(z.string())
    .optional()
    .describe("The parts of the first run's record that the replay did not bear out. `runs` holds the replay's."),
  runs: z.array(runSchema).describe("The witness's own runs. Empty when it could not replay."),
  machine: machineSchema,
});

export const receiptSchema = z.object({
  format: z.literal(FORMAT),
  answer: answerSchema.optional().describe('What the runs say about the report. No hash covers it.'),
  request: requestSchema,
  requestSha256: sha256Schema.describe('Of the request as stored, in RFC 8785 form.'),
  source: sourceSchema.optional(),
  reading: readingSchema.optional(),
  runs: z.array(runSchema).min(1).describe('One for each variant.'),
  machine: machineSchema,
  witness: witnessSchema.optional().describe('A missing witness is never agreement.'),
  bisect: bisectSchema.optional(),
  search: z
    .object({ probes: z.int(), outOfTime: z.literal(true).optional() })
    .optional()
    .describe('After --bisect auto: how many older commits were tried in order to find a range.'),
  triage: z.literal(true).optional().describe('No command asked for it. Its last run is on the default branch.'),
  watch: z.literal(true).optional().describe('The command had --watch.'),
});

export type Source = z.infer<typeof sourceSchema>;
export type Machine = z.infer<typeof machineSchema>;
export type Witness = z.infer<typeof witnessSchema>;
export type Verdict = Witness['verdict'];
export type Receipt = z.infer<typeof receiptSchema>;
