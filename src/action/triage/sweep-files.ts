// A shard's artifact holds `shard-N.json` and an `issue-N.json` for each receipt, so the shards unpack into one folder.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { receiptJson } from '../../flow/results';
import { NoticeError, orNothing, quoted } from '../../receipt/error';
import { parseJson } from '../../receipt/json';
import { parseReceipt } from '../../receipt/parse';
import type { Receipt } from '../../receipt/schema/receipt';
import { readTextFile } from '../../receipt/text-file';
import type { Shard } from '../../settings/shard';
import { inOrderOfUse } from '../../triage/report';
import { type Row, triagedSchema } from '../../triage/types';

const shardSchema = z.object({ shards: z.int().positive(), issues: z.array(triagedSchema) });

export function writeShard(folder: string, { index, count }: Shard, issues: Row[]): void {
  writeFileSync(join(folder, `shard-${index}.json`), JSON.stringify({ shards: count, issues }));
}

/** The rows of all the shards, the most useful first, and how many shards left nothing that can be read. */
export function readShards(folder: string): { rows: Row[]; missing: number } {
  const names = (orNothing(() => readdirSync(folder)) ?? []).filter((name) => /^shard-\d+\.json$/.test(name));
  const shards = names.flatMap((name) => orNothing(() => shardSchema.parse(jsonAt(join(folder, name)))) ?? []);
  if (!shards[0]) {
    throw new NoticeError(
      'bad-input',
      `${quoted(folder)} holds no results of a sweep. See the logs of the sweep's jobs.`,
    );
  }
  const newestFirst = shards.flatMap(({ issues }) => issues).sort((a, b) => (b.number ?? 0) - (a.number ?? 0));
  return { rows: inOrderOfUse(newestFirst), missing: shards[0].shards - shards.length };
}

export function writeIssueReceipt(folder: string, issue: number, receipt: Receipt): void {
  writeFileSync(join(folder, `issue-${issue}.json`), receiptJson(receipt));
}

/** Undefined when the issue has none, or it is damaged. */
export function readIssueReceipt(folder: string, issue: number): Receipt | undefined {
  return orNothing(() => parseReceipt(jsonAt(join(folder, `issue-${issue}.json`))));
}

function jsonAt(path: string): unknown {
  return parseJson(readTextFile(path));
}
