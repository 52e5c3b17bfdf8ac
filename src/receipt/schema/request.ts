import * as z from 'zod';
import { commitSchema, limitsSchema, path, positive, sha256Schema, word } from './fields';
import { projectSchema, variantSetupFields } from './project';
import { repairSchema } from './repair';
import { stepSchema } from './step';
import { variantTreeFields } from './tree';

const fileSchema = z.strictObject({ path, text: z.string() });

const variantSchema = z.strictObject({
  toolchain: z.strictObject({ language: z.string(), version: z.string() }).optional(),
  commit: commitSchema.optional(),
  label: z.string().optional().describe('The ref as typed, or base, head, reported, parent, culprit or fix.'),
  ...variantSetupFields,
  ...variantTreeFields,
});

const customLanguageSchema = z.strictObject({
  prelude: z.string().optional(),
  file: path.optional(),
  compile: z.array(word).min(1).optional(),
  run: z.array(word).min(1).optional(),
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
  repairs: z.array(repairSchema).optional().describe('What was supplied or changed so that the code could run.'),
  timeZone: word.optional().describe('As --tz names it. Absent: UTC.'),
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
