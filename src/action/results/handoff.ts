import * as z from 'zod';
import type { CommandResult } from '../../flow/run-command';
import { NoticeError, toNotice } from '../../receipt/error';
import { packToFit } from '../../receipt/fit';
import { type Notice, noticeSchema } from '../../receipt/schema/notice';
import { HANDOFF_CHARS, pack, unpack } from '../../receipt/pack';
import { parseReceipt } from '../../receipt/parse';

/** What one job tells the next: one result for a command, one for each of `files`, or none for "no command". */
export interface Handoff {
  results: CommandResult[];
  artifactUrl?: string;
  /** From `mode: triage`: a result for each issue that ran. */
  triage?: true;
}

export const MOST_RESULTS = 20;
/** Never empty, since an empty handoff is how a job that failed looks. */
const NO_COMMAND = 'no-command';
const TRIAGE = 'triage:';
const SEPARATOR = '.';

const partSchema = z.union([
  z.object({ notice: noticeSchema }),
  z.object({ receipt: z.looseObject({}), artifactUrl: z.string().optional() }),
]);

/** Packed, so that no text of a user's can match a masked value, for which the runner would drop the output. */
export function writeHandoff({ results, artifactUrl, triage }: Handoff): string {
  const packOne = (result: CommandResult, chars: number): string => {
    if ('notice' in result) return packNotice(result.notice, chars);
    try {
      return packToFit(result.receipt, chars, (receipt) => ({ receipt, artifactUrl }));
    } catch (error) {
      return packNotice(toNotice(error), chars);
    }
  };
  // The smallest are packed first, so that the larger ones get the room that those leave.
  const sized = results.map((result, index) => ({ result, index, size: JSON.stringify(result).length }));
  const parts: string[] = [];
  let room = HANDOFF_CHARS - TRIAGE.length;
  for (const [done, { result, index }] of sized.sort((a, b) => a.size - b.size).entries()) {
    const part = packOne(result, Math.floor(room / (results.length - done)) - SEPARATOR.length);
    parts[index] = part;
    room -= part.length + SEPARATOR.length;
  }
  return (triage ? TRIAGE : '') + (parts.join(SEPARATOR) || NO_COMMAND);
}

function packNotice(notice: Notice, chars: number): string {
  for (const each of [notice, { ...notice, blocks: undefined, reading: undefined }]) {
    const packed = pack({ notice: each }, chars);
    if (packed.length <= chars) return packed;
  }
  return pack({ notice: { code: 'too-large', message: 'The result is too large to hand on. Run less code.' } });
}

/** The job before ran strangers' code, so nothing here is believed. What cannot be read becomes a notice. */
export function readHandoff(text: string | undefined): Handoff {
  return text?.startsWith(TRIAGE) ? { ...readResults(text.slice(TRIAGE.length)), triage: true } : readResults(text);
}

function readResults(text: string | undefined): Handoff {
  if (text === NO_COMMAND) return { results: [] };
  try {
    const parts = partsOf(text);
    return {
      results: parts.map((part) => ('notice' in part ? part : { receipt: parseReceipt(part.receipt) })),
      artifactUrl: parts.map((part) => ('receipt' in part ? part.artifactUrl : undefined)).at(-1),
    };
  } catch (error) {
    const message = `echo-sandbox failed to hand its result from one job to the next. ${toNotice(error).message}`;
    return { results: [{ notice: { code: 'internal', message } }] };
  }
}

function partsOf(text: string | undefined): z.infer<typeof partSchema>[] {
  if (!text) {
    throw new NoticeError(
      'internal',
      "The `handoff` is empty: the job before failed or timed out, or its output was dropped. See that job's log.",
    );
  }
  const packed = text.split(SEPARATOR);
  const fits = text.length <= HANDOFF_CHARS && packed.length <= MOST_RESULTS;
  const parts = fits ? z.array(partSchema).safeParse(packed.map(unpack)).data : undefined;
  if (parts) return parts;
  throw new NoticeError('internal', 'The `handoff` is malformed. Give every job the same version of the action.');
}
