import * as z from 'zod';
import { count, path, positive, word } from './fields';

export const stepSchema = z.strictObject({
  language: z.string(),
  file: path,
  args: z.array(word),
  stdin: z.string(),
  line: positive.describe('The line of the opening fence, from 1.'),
  statements: z
    .array(positive)
    .optional()
    .describe('Present for a transcript: the line of the file on which each statement starts.'),
  echo: z.literal(true).optional().describe('The values of bare top-level expressions are printed.'),
  values: z
    .array(positive)
    .optional()
    .describe('Bare top-level expressions are printed in full, and so is what the statements on these lines assign.'),
  edition: z
    .enum(['2015', '2018', '2021', '2024'])
    .optional()
    .describe('The edition of Rust, where it is not the usual one.'),
  tests: z.literal(true).optional().describe('The file holds tests, which are run.'),
  types: z.literal(true).optional().describe("The types are checked first, with the project's own checker."),
});

export const statusSchema = z.enum([
  'ok',
  'failed',
  'compile-error',
  'setup-failed',
  'timeout',
  'out-of-memory',
  'output-limit',
  'process-limit',
  'disk-limit',
]);

const errorSchema = z.object({ kind: z.string(), message: z.string() });

const statementResultSchema = z.object({
  line: positive.describe("The line of the step's file on which it starts."),
  stdoutBytes: count,
  stderrBytes: count,
  error: errorSchema.optional(),
});

export const stepResultSchema = z.object({
  status: statusSchema,
  exitCode: z.int().nullable(),
  stdoutBytes: count,
  stderrBytes: count,
  error: errorSchema.optional().describe('The error that ended it.'),
  statements: z
    .array(statementResultSchema)
    .optional()
    .describe('For a transcript, or a step with `values`: each top-level statement that started, in order.'),
  typesUnchecked: z.literal(true).optional().describe('The step asked for `types`, and the project has no checker.'),
});
