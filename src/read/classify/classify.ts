// What each block of a text holds: first by the block alone, then in the light of those round it.
import type { Block } from '../markdown/blocks';
import { valuesInComments } from '../claims/comments';
import { literalAt } from '../claims/values';
import { readLabel } from '../content/labels';
import { classifyLines } from '../content/lines';
import { isSelfContained } from '../content/shape';
import { withOwnTool } from '../content/shell';
import { isShell, readTag } from '../content/tags';
import { withoutSpill } from '../markdown/spill';
import type { Report } from '../report';
import { asCode } from './code';
import { asNamed, asNamedByInfo } from './named';
import { asSession, asUnprompted } from './session';
import { asShown, asText } from './text';
import { type Classified, type Evidence, isCode, isRunnable, leaveOut } from './types';

/** A literal, or an array as a numerical library prints it. */
const PRINTED_VALUE = /^(?:[[{"'<\d]|(?:array|Array|tensor|tf\.Tensor|torch\.Size)\()/;

export function classifyAll(blocks: Block[], known: Report): Classified[] {
  const alone = blocks.map((block, index) => classify(block, index + 1, known));
  // A block with no signs of its own is most likely in the language of its neighbours.
  const neighbour = alone.find(isCode)?.language;
  const report = neighbour ? { ...known, usual: [neighbour, ...known.usual] } : known;
  const chosen = alone.filter(({ number }) => known.blocks?.includes(number));
  // `--block 1,2` may name a program and its input or output, and those keep their parts.
  const forced = chosen.some(isRunnable) ? chosen.filter((one) => isRunnable(one) || one.part === 'none') : chosen;
  const all = alone.map((one) => {
    const isForced = forced.includes(one);
    return isForced || (neighbour && one.reason === 'noLanguage')
      ? classify(one.block, one.number, report, isForced)
      : one;
  });
  const firstProgram = all.findIndex(isRunnable);
  const withResults = all.map((one, index) =>
    firstProgram >= 0 && index > firstProgram && isResult(one, all[index - 1], known) ? asResult(one) : one,
  );
  return known.language ? inLanguage(withResults, known.language) : withResults;
}

/** The info string speaks first, then the content. */
function classify(block: Block, number: number, report: Report, chosen = false): Classified {
  const { info, text } = withoutSpill(block, report.languages);
  const label = readLabel(block);
  const plain: Classified = { block, number, label, part: 'none', text, extras: [], installs: [] };
  const says = (...words: string[]): boolean => words.some((word) => info.words.includes(word));
  if (says('skip') && !chosen) return leaveOut(plain, 'skip');
  if (says('stdin', 'input') && !chosen) return { ...plain, part: 'stdin' };

  // Some forms render every field as Markdown, the one that asks for code too.
  const isField = info.tag === 'markdown' && label.reproduces && label.field;
  const tag = readTag(isField ? '' : info.tag, report.languages);
  const forced = chosen || says('run', 'repro');
  const evidence: Evidence = { ...report, forced, tag, label, lines: classifyLines(text) };
  if (says('output', 'expected') && !forced) return asShown(plain, says('expected') ? 'expected' : undefined);
  const base = tag.kind === 'foreign' || tag.named ? { ...plain, tagged: info.tag } : plain;
  const found =
    info.file === undefined
      ? (asSession(base, evidence) ?? asNamed(base, evidence) ?? asCode(base, evidence) ?? asUnprompted(base, evidence))
      : asNamedByInfo(base, info.file, evidence);
  if (!found) return asText(base, evidence);
  const commands = found.commands?.map((command) => withOwnTool(command, report.project));
  return { ...found, commands, forced: forced && isRunnable(found) };
}

/** Whether a block beneath a program is what that program gave, though it has no title or looks like code. */
function isResult(one: Classified, previous: Classified | undefined, { deliberate, commanded }: Report): boolean {
  const { part, block, label, text, tagged, language = '' } = one;
  const isStraightAfter = previous?.part === 'program' && !block.prose;
  if (one.reason === 'unknown') return isStraightAfter;
  if (part !== 'program' || one.commands || one.forced || one.path !== undefined || deliberate || commanded)
    return false;
  if (label.isProduct) return true;
  if (isSelfContained(classifyLines(text)) || valuesInComments(text, language).length > 0) return false;
  const value = text.trim();
  const isOneValue = literalAt(value) === value;
  if (isOneValue && PRINTED_VALUE.test(value)) return true;
  if (label.reproduces || label.tried || (label.isSubject && !label.output) || /^[\w$ ]+ = |;$/m.test(value))
    return false;
  // An object as it prints itself, such as `Point(x=1)`.
  const isAnnounced = label.stance !== undefined || (tagged ? label.output : isStraightAfter);
  return isOneValue && /^[A-Z]/.test(value) && isAnnounced;
}

function asResult(one: Classified): Classified {
  const { block, label, reason } = one;
  const isSaid = label.stance !== undefined || !block.prose || reason === 'unknown';
  return isSaid ? asShown({ ...one, text: block.text }) : leaveOut({ ...one, language: undefined }, 'log');
}

/** When no program is in the command's language, that language says what they are. */
function inLanguage(all: Classified[], language: string): Classified[] {
  if (all.some((one) => isRunnable(one) && one.language === language)) return all;
  const isMeant = all.some(isCode) ? isCode : isRunnable;
  return all.map((one) => {
    if (!isMeant(one)) return one;
    if (isShell(language) && one.commands) return { ...one, language };
    return one.turns || one.extras.length > 0 ? one : { ...one, language, commands: undefined };
  });
}
