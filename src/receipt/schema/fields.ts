import * as z from 'zod';
import { isWorkspacePath } from '../path';

export const sha256Schema = z.string().regex(/^[0-9a-f]{64}$/);
export const commitSchema = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
export const positive = z.int().positive();
export const count = z.int().nonnegative();
export const word = z.string().regex(/^[^\0]*$/, 'must not hold a NUL character');
export const path = z.string().refine(isWorkspacePath, 'must be a relative path inside the workspace');

export const limitsSchema = z.strictObject({
  timeoutMs: positive,
  memoryBytes: positive,
  cpus: z.number().min(0.01),
  processes: positive,
  outputBytes: positive,
  diskBytes: positive,
});
