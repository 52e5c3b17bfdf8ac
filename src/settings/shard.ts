import { availableParallelism } from 'node:os';
import { NoticeError, quoted } from '../receipt/error';

const MAX_JOBS = 256;

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

/** `name` is the option or the input, as the user wrote it. */
export function parseShard(text: string, name: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,6}) ?\/ ?(\d{1,6})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  const advice = 'Give the part, counted from 1, and the number of parts, as in `2/4`.';
  throw new NoticeError('bad-option', `\`${name}\` cannot be ${quoted(text)}. ${advice}`);
}

/** Deals items out in turn, so that shards are even, and a slow page is spread over all of them. */
export function takeShard<T>(items: T[], shard: Shard | undefined): T[] {
  return shard ? items.filter((_, position) => position % shard.count === shard.index - 1) : items;
}

export function parseJobs(text: string | undefined): number {
  if (text === undefined) return availableParallelism();
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_JOBS) return Number(text);
  throw new NoticeError('bad-option', `\`--jobs\` cannot be ${quoted(text)}. Give a number from 1 to ${MAX_JOBS}.`);
}
