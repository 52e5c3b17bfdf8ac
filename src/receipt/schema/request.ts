import * as z from 'zod';
import { isWorkspacePath } from '../path';

export const sha256Schema = z.string().regex(/^[0-9a-f]{64}$/);
export const commitSchema = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
const positive = z.int().positive();
const word = z.string().regex(/^[^\0]*$/, 'must not hold a NUL character');
const path = z.string().refine(isWorkspacePath, 'must be a relative path inside the workspace');

export const limitsSchema = z.strictObject({
  timeoutMs: positive,
  memoryBytes: positive,
  cpus: z.number().min(0.01),
  processes: positive,
  outputBytes: positive,
  diskBytes: positive,
});

const fileSchema = z.strictObject({ path, text: z.string() });

const stepSchema = z.strictObject({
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
});

const variantSchema = z.strictObject({
  toolchain: z.strictObject({ language: z.string(), version: z.string() }).optional(),
  commit: commitSchema.optional(),
  label: z.string().optional().describe('The ref as typed, or base, head, parent or culprit.'),
});

const customLanguageSchema = z.strictObject({
  prelude: z.string().optional(),
  file: path.optional(),
  compile: z.array(word).min(1).optional(),
  run: z.array(word).min(1).optional(),
});

const projectSchema = z.strictObject({
  repository: z.string().optional(),
  path: z.union([z.literal('.'), path]),
  setup: word.optional(),
  network: z.array(z.string()),
  limits: limitsSchema,
});

export const packagesSchema = z.strictObject({ python: z.array(word).optional(), npm: z.array(word).optional() });

const credentialSchema = z.strictObject({
  name: z.string(),
  urlEnv: z.string().regex(/^[A-Za-z_]\w*$/),
  keyEnv: z.string().regex(/^[A-Za-z_]\w*$/),
  maxRequests: positive.optional(),
  maxUsd: z.number().positive().optional(),
});

const turnSchema = z.strictObject({
  files: z.array(fileSchema),
  steps: z.array(stepSchema).min(1),
  limits: limitsSchema,
  stdoutSha256: sha256Schema.describe('What the turn printed when it first ran.'),
});

/** Everything that decides the result, and never a secret. No field has a default: it is hashed as stored. */
export const requestSchema = z.strictObject({
  files: z.array(fileSchema),
  steps: z.array(stepSchema).min(1),
  limits: limitsSchema,
  variants: z.array(variantSchema).min(1),
  languages: z.record(z.string(), customLanguageSchema).optional().describe('Preludes and commands from the settings.'),
  project: projectSchema.optional(),
  packages: packagesSchema.optional(),
  network: z.array(z.string()).optional().describe('The hosts that --net opened.'),
  credentials: z.array(credentialSchema).optional(),
  earlier: z.array(turnSchema).optional().describe('The turns that --continue replays first, oldest first.'),
});

export type Limits = z.infer<typeof limitsSchema>;
export type SourceFile = z.infer<typeof fileSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Variant = z.infer<typeof variantSchema>;
export type CustomLanguage = z.infer<typeof customLanguageSchema>;
export type Project = z.infer<typeof projectSchema>;
export type Packages = z.infer<typeof packagesSchema>;
export type CredentialUse = z.infer<typeof credentialSchema>;
export type Turn = z.infer<typeof turnSchema>;
export type Request = z.infer<typeof requestSchema>;
