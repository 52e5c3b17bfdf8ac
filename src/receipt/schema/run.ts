import * as z from 'zod';
import { commitSchema, count, sha256Schema } from './fields';
import { runSetupFields } from './project';
import { statusSchema, stepResultSchema } from './step';
import { tapeSchema } from './tape';
import { runTreeFields } from './tree';

const outputSchema = z.object({
  sha256: sha256Schema,
  bytes: count,
  text: z.string().optional().describe('Present only when it is whole and valid UTF-8.'),
  head: z.string().optional(),
  tail: z.string().optional(),
});

const producedFileSchema = z.object({
  path: z.string(),
  sha256: sha256Schema,
  bytes: count,
  text: z.string().optional().describe('Present for a small text file.'),
});

export const runSchema = z.object({
  status: statusSchema.describe('That of the first step that is not ok.'),
  exitCode: z.int().nullable(),
  signal: z.string().nullable(),
  commit: commitSchema.optional(),
  stdout: outputSchema,
  stderr: outputSchema,
  files: z.array(producedFileSchema),
  filesOmitted: count.optional().describe('How many more files were made than are listed.'),
  skipped: z
    .array(z.object({ path: z.string(), reason: z.string() }))
    .optional()
    .describe('Made, but not copied out.'),
  steps: z.array(stepResultSchema).describe('One for each step that started.'),
  toolchains: z.array(z.object({ language: z.string(), title: z.string(), version: z.string() })),
  usage: z.object({ wallMs: count, cpuMs: count.optional(), peakMemoryBytes: count.optional() }),
  project: z
    .object({ names: z.array(z.string()), versions: z.array(z.string()) })
    .optional()
    .describe('What the project calls itself, so that a printed version is not taken for behaviour.'),
  ...runSetupFields,
  ...runTreeFields,
  packages: z
    .object({ python: z.array(z.string()).optional(), npm: z.array(z.string()).optional() })
    .optional()
    .describe('Every installed package, pinned.'),
  network: z.object({ reached: z.array(z.string()), blocked: z.array(z.string()) }).optional(),
  spending: z
    .array(z.object({ credential: z.string(), requests: count, refused: count, usd: z.number().optional() }))
    .optional(),
  tape: tapeSchema.optional(),
  earlier: z
    .array(z.object({ status: statusSchema, stdoutSha256: sha256Schema }))
    .optional()
    .describe('What each earlier turn gave this time.'),
});

export type Status = z.infer<typeof statusSchema>;
export type Output = z.infer<typeof outputSchema>;
export type ProducedFile = z.infer<typeof producedFileSchema>;
export type StepResult = z.infer<typeof stepResultSchema>;
export type Run = z.infer<typeof runSchema>;
