// Our helpers print JSON between two \x1f: `{ claim }` as a claim's statement starts, and then what it gave.
import * as z from 'zod';
import { orNothing } from '../../../receipt/error';
import type { Given } from '../../compare/claims';

const recordSchema = z.object({
  claim: z.int(),
  values: z.array(z.string()).optional(),
  kinds: z.array(z.string()).optional(),
  message: z.string().optional(),
});

/** The program's own output, and by claim what its statement gave each time that it ran. */
export function readRecords(text: string): { stdout: string; given: Map<number, Given[]> } {
  const [starts, given] = [new Map<number, number>(), new Map<number, Given[]>()];
  const parts: string[] = [];
  let lastEnd = 0;
  for (const [index, part] of text.split(/\x1f(\{[^\x1f]*\})\x1f/).entries()) {
    const record = index % 2 === 1 && recordSchema.safeParse(orNothing((): unknown => JSON.parse(part))).data;
    if (!record) {
      parts.push(part);
      continue;
    }
    const { claim, values, kinds, message = '' } = record;
    if (values ?? kinds) {
      const start = starts.get(claim) ?? parts.length;
      const [printedBefore, printed] = [parts.slice(lastEnd, start).join(''), parts.slice(start).join('')];
      const list = given.get(claim) ?? [];
      list.push({ printed, printedBefore, values: values ?? [], error: kinds && { kinds, message } });
      lastEnd = parts.length;
      given.set(claim, list);
    }
    starts.set(claim, parts.length);
  }
  return { stdout: parts.join(''), given };
}
