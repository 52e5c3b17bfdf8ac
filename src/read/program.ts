// A text is read in stages, none of which changes what an earlier one gave: blocks, what each holds, the plan, the claims.
import { NoticeError } from '../receipt/error';
import { type Block, parseBlocks } from './markdown/blocks';
import { claimsOf } from './claims/claims';
import { classifyAll } from './classify/classify';
import { isCode } from './classify/types';
import { blockReadings } from './plan/reading';
import { planOf } from './plan/steps';
import { refusal } from './refusal';
import { reportOf } from './report';
import type { Program, ReadOptions } from './types';

const MAX_BLOCKS = 500;
const MAX_INSTALLS = 50;
/** A heading such as "Steps to reproduce" has no more. */
const TITLE_WORDS = 3;

/** What a text's blocks ask to be run. Undefined when it has none; throws when it has some and none can run. */
export function readProgram(text: string, options: ReadOptions): Program | undefined {
  const blocks = parseBlocks(text).filter((block) => block.quoted === (options.quoted ?? false));
  return blocks.length === 0 ? undefined : readBlocks(text, blocks, options);
}

export function readBlocks(text: string, found: Block[], options: ReadOptions): Program {
  checkCount(found.length, 'code blocks');
  const blocks = found.map((block) => withoutTitle(block, options.title));
  const report = reportOf(text, blocks, options);
  const all = classifyAll(blocks, report);
  checkCount(all.flatMap(({ extras }) => extras).length, 'named files');
  const plan = planOf(all, report);
  const missing = options.blocks?.find((number) => number > blocks.length);
  if (missing !== undefined) {
    const count = blocks.length === 1 ? 'only one block' : `${blocks.length} blocks`;
    const details = { blocks: blockReadings(all, plan) };
    throw new NoticeError('bad-option', `There is no block ${missing}: the text has ${count}.`, details);
  }
  if (plan.planned.length === 0) throw refusal(all, plan, report);
  const { steps, claims, conditions, unclaimed } = claimsOf(all, plan, report);
  const readings = blockReadings(all, plan, unclaimed);
  const unusedCode = all
    .filter((one) => isCode(one) && readings[one.number - 1]?.part === 'none' && !one.label.proposal)
    .map(({ number, block, language = '', text: code }) => ({ number, line: block.line, language, text: code }));
  const installs = [...new Set(all.flatMap((one) => one.installs))].slice(0, MAX_INSTALLS);
  return {
    files: plan.files,
    steps,
    blocks: readings,
    claims,
    ...(conditions.length > 0 && { conditions }),
    installs,
    unusedCode,
  };
}

/** A file's first heading is the report's title. One such as "It should round" says nothing of each block beneath it. */
function withoutTitle(block: Block, title = ''): Block {
  const isSentence = block.heading === title && title.split(' ').length > TITLE_WORDS;
  if (!isSentence) return block;
  const other = (words = ''): string => (words === title ? '' : words);
  return { ...block, heading: '', section: other(block.section), label: other(block.label) };
}

function checkCount(count: number, things: string): void {
  if (count <= MAX_BLOCKS) return;
  throw new NoticeError(
    'too-large',
    `There are ${count} ${things}, and at most ${MAX_BLOCKS} are read. Post just those that should run.`,
  );
}
