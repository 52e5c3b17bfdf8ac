import * as z from 'zod';
import { NoticeError, quoted } from '../receipt/error';
import { decodeText } from '../receipt/text-file';
import type { GitHub } from './client';

const fileSchema = z.object({ content: z.string(), encoding: z.literal('base64').optional() });

/** A file as the default branch has it. Undefined when there is none. */
export async function readDefaultBranchFile(github: GitHub, path: string): Promise<string | undefined> {
  const entry = await github.find('GET /repos/{owner}/{repo}/contents/{path}', { path }, z.unknown());
  if (entry === undefined) return undefined;
  const file = fileSchema.safeParse(entry).data;
  if (!file) throw new NoticeError('bad-settings', `${quoted(path)} is not a file of under 1 MiB. Check the path.`);
  return decodeText(Buffer.from(file.content, 'base64'), path);
}
