import * as z from 'zod';
import { isWorkspacePath } from '../receipt/path';
import { LIMITS, type LimitRow } from './limits';

/** YAML reads `10` as a number and `10s` as text. Both go through the same units. */
const amount = z.union([z.string(), z.number()], 'must be a number, with a unit where it has one').transform(String);

const limitFields = Object.fromEntries(
  LIMITS.map(({ name, meaning }) => [name, amount.optional().describe(meaning)]),
) as Record<LimitRow['name'], z.ZodOptional<typeof amount>>;

const host = z
  .string()
  .toLowerCase()
  .regex(
    /^((\*\.)?[\w-]+(\.[\w-]+)*\.?|\[[0-9a-fA-F:.]+\])(:\d{1,5})?$/,
    'must be `host`, `host:port` or `*.host`, with no scheme or path',
  );
const variable = z.string().regex(/^[A-Za-z_]\w*$/, 'must be the name of an environment variable');
const word = amount.pipe(z.string().regex(/^[^\0]*$/, 'must not hold a NUL character'));
const command = z.array(word, 'must be a list of words, such as `[tclsh, main.tcl]`').min(1);

const languageSchema = z.strictObject({
  prelude: z.string().optional().describe('code that runs before every snippet, such as the usual imports'),
  file: z
    .string()
    .refine(isWorkspacePath, 'must be a relative path')
    .optional()
    .describe('the file that a block is written to'),
  compile: command.optional().describe('the command that builds it'),
  run: command.optional().describe('the command that runs it'),
});

const projectSchema = z.strictObject({
  path: z
    .string()
    .transform((path) => path.replace(/^(\.\/)+|\/$/g, '') || '.')
    .refine((path) => path === '.' || isWorkspacePath(path), 'must be a folder inside the repository')
    .optional()
    .describe("the project's folder in the repository"),
  setup: z.string().optional().describe('`auto`, or the bash command that installs and builds it'),
  network: z
    .array(host)
    .optional()
    .describe("hosts for setup alone, or `npm`, `pip`, `go`, `cargo` or `maven` for that tool's registry"),
  limits: z.strictObject(limitFields).optional().describe('limits for setup'),
  'bisect-budget': amount.optional().describe('how long one bisection may take'),
});

const credentialSchema = z.strictObject({
  url: z
    .url({ protocol: /^https?$/, error: 'must be an http or https URL' })
    .refine((url) => !/^[^/]*\/\/[^/]*@|[?#]/.test(url), 'must hold no password, query or fragment')
    .describe('the base URL of the API'),
  secret: variable.describe('the variable, on our step, that holds the key'),
  'url-env': variable.describe("the program's variable for the base URL"),
  'key-env': variable.describe("the program's variable for the placeholder key"),
  'max-requests': z.int().positive().optional().describe('requests for one run'),
  'max-usd': z.number().positive().optional().describe('dollars for one run, by the cost that the API reports'),
});

export const fileSchema = z.strictObject({
  allow: z
    .union([z.string(), z.array(amount)], 'must be `write`, `triage`, `anyone` or a list of logins')
    .optional()
    .describe('who may run code: `write`, `triage`, `anyone` or a list of logins'),
  'outsiders-per-hour': z
    .int()
    .nonnegative()
    .optional()
    .describe('commands for each person without write access, across the repository'),
  limits: z.strictObject(limitFields).nullish().describe('what a run gets unless its command says otherwise'),
  ceilings: z
    .strictObject({ ...limitFields, variants: z.int().positive().optional().describe('runs for one command') })
    .nullish()
    .describe('the most that a comment or a receipt may ask for'),
  languages: z.record(z.string(), languageSchema).nullish().describe('merged into the built-in languages'),
  project: projectSchema.nullish().describe('present: snippets run against this repository'),
  test: z
    .strictObject({
      include: z
        .array(z.string())
        .optional()
        .describe('patterns of reStructuredText and Python files that `test` checks besides Markdown'),
    })
    .nullish()
    .describe('doc tests'),
  network: z.array(host).nullish().describe('what `--net` opens: `host`, `host:port` or `*.host`'),
  credentials: z.record(z.string(), credentialSchema).nullish().describe('what `--use` can name'),
});

export type SettingsFile = z.infer<typeof fileSchema>;
