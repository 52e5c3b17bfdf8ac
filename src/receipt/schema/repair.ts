import * as z from 'zod';

export const repairSchema = z.strictObject({
  kind: z.enum(['import', 'earlier-block', 'print', 'extension', 'main', 'values']),
  language: z.string(),
  text: z.string().optional().describe('For an import: the statement, which runs after the prelude.'),
});

export type Repair = z.infer<typeof repairSchema>;
