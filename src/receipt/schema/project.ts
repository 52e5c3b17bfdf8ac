import * as z from 'zod';
import { limitsSchema, path, word } from './fields';

export const projectSchema = z.strictObject({
  repository: z.string().optional(),
  path: z.union([z.literal('.'), path]),
  setup: word.optional(),
  network: z.array(z.string()),
  limits: limitsSchema,
});

/** What a variant says about its commit's setup. */
export const variantSetupFields = {};

/** What a run says about its commit's setup. */
export const runSetupFields = {
  setupLog: z.string().optional().describe('The end of the log, when the status is setup-failed.'),
};
