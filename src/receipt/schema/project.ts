import * as z from 'zod';
import { limitsSchema, path, word } from './fields';

export const projectSchema = z.strictObject({
  repository: z.string().optional(),
  path: z.union([z.literal('.'), path]),
  setup: word.optional().describe('A bash command, or auto: each variant then has its own.'),
  network: z.array(z.string()),
  limits: limitsSchema,
});

const setupSchema = z.strictObject({ install: word, build: word });

export type Setup = z.infer<typeof setupSchema>;

/** What a variant says about its commit's setup. */
export const variantSetupFields = {
  setup: setupSchema.optional().describe('The bash commands that an automatic setup chose for this commit.'),
};

/** What a run says about its commit's setup. */
export const runSetupFields = {
  setupLog: z.string().optional().describe('The end of the log, when the status is setup-failed.'),
  failedBuild: z
    .string()
    .optional()
    .describe('The end of the log of a build that failed, but left a package that loads.'),
};
