import * as z from 'zod';

export const repairSchema = z.strictObject({
  kind: z.enum([
    'import',
    'earlier-block',
    'print',
    'extension',
    'main',
    'namespace',
    'redeclared',
    'time-zone',
    'values',
  ]),
  language: z.string(),
  text: z.string().optional().describe('For an import: the statement, which runs after the prelude.'),
  name: z.string().optional().describe('The name that it supplies, or that of the time zone.'),
  package: z.string().optional().describe('For an import that cannot work yet: what `--with` must add.'),
  block: z.int().optional().describe('For an earlier block: its number, as --block counts.'),
});

export type Repair = z.infer<typeof repairSchema>;
