import * as z from 'zod';

/** What a variant says about the files that it runs against. */
export const variantTreeFields = {};

/** What a run says about the files that it ran against. */
export const runTreeFields = {
  absent: z
    .array(z.object({ path: z.string(), kind: z.enum(['untracked', 'submodule', 'lfs']), couldMatter: z.boolean() }))
    .optional()
    .describe("Parts of the project's tree that the run did not get."),
};
