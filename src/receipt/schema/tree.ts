import * as z from 'zod';
import { sha256Schema } from './fields';

/** What a variant says about the files that it runs against. */
export const variantTreeFields = {
  workTree: sha256Schema
    .optional()
    .describe('In place of a commit: the hash of a work tree with changes. Only a checkout of those files replays it.'),
};

/** What a run says about the files that it ran against. */
export const runTreeFields = {
  absent: z
    .array(z.object({ path: z.string(), kind: z.enum(['untracked', 'submodule', 'lfs']), couldMatter: z.boolean() }))
    .optional()
    .describe("Parts of the project's tree that the run did not get."),
};
