import * as z from 'zod';
import { answerSchema } from '../receipt/schema/answer';
import { commitSchema } from '../receipt/schema/fields';
import type { Receipt } from '../receipt/schema/receipt';

/** A report with no command. It has a number or a file. */
export interface Issue {
  number?: number;
  file?: string;
  title: string;
  body: string;
  createdAt?: string;
  /** The reporter's own comments, oldest first. */
  laterTexts?: () => Promise<string[]>;
  /** Why it could not be read. */
  fault?: 'bad-input' | 'too-large';
}

export const triagedSchema = z.object({
  number: z.int().optional(),
  file: z.string().optional(),
  title: z.string(),
  result: answerSchema.shape.result,
  /** One of the answer's reasons, or the code of the notice that stopped it. */
  reason: z.string().optional(),
  brokeIn: commitSchema.optional(),
  fixedIn: commitSchema.optional(),
  /** The pull request that brought that commit, and the first release that holds it. */
  pullRequest: z.int().optional(),
  release: z.string().optional(),
  /** The oldest release that was seen to reproduce it, where none works. */
  since: z.string().optional(),
  /** The budget ran out before the search for a commit was over. */
  undone: z.literal(true).optional(),
  /** The code of the notice that stopped the search for a commit. */
  searchError: z.string().optional(),
});

export type Row = z.infer<typeof triagedSchema>;

/** What triage found out about one issue. */
export interface Triaged extends Row {
  receipt?: Receipt;
}
