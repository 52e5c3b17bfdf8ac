// The sentences of a text's own prose.
import { type Block, isTitle } from './blocks';
import { callAt } from '../claims/values';
import { HIDDEN, withHiddenMarked } from './inline';
import { parsePieces } from './pieces';

export interface Sentence {
  /** Every code span has single backticks, and so has a call that the writer left without. */
  text: string;
  /** Where it starts, from 1. */
  line: number;
  /** People quote documents and other people, but also errors. */
  quoted: boolean;
  /** The title above it. */
  section: string;
  /** The block above it with no title between, and how many sentences stand between the two. */
  above?: { block: Block; distance: number };
}

/** A title, or lines that go on with one another. */
interface Run {
  said: string;
  line: number;
  quoted: boolean;
  isHeading: boolean;
}

/** A report makes its point well within this. */
const PROSE_CHARS = 32 * 1024;
const SENTENCE_CHARS = 2000;
const NOT_SAID = /~~[^~]{1,1000}~~|!?\[([^\][]{0,200})\]\([^()\s]{0,500}\)|https?:\/\/[^\s`]+/g;
const BOLD_VALUE = /(?<= )\*\*(-?\d[^*`]{0,60}|true|false|NaN|Invalid Date)\*\*(?![\w(*])/g;
const SENTENCE = /(?:`[^`]*`|"[^"\n]*"|[^.!?]|[.!?](?!\s|$)|(?<=\b(?:e\.g|i\.e|vs))\.)+[.!?]?/g;
/** Its message may be several sentences. */
const PRINTED_ERROR = /^\W{0,4}(?:Uncaught )?[\w.]{0,80}(?:Error|Exception): /;
const SHORT_TITLE = /^(?:expected|actual|current|observed)(?: \w+){0,2}:?$/i;

export function sentencesOf(text: string, blocks: Block[]): Sentence[] {
  const sentences: Sentence[] = [];
  let [section, titleLine] = ['', 0];
  for (const { said, line, quoted, isHeading } of runsIn(text, blocks)) {
    if (isHeading) [section, titleLine] = [said, line];
    const block = blocks.findLast(({ endLine, fence }) => endLine < line && endLine > titleLine && fence !== '`');
    for (const part of isHeading ? [] : partsOf(said)) {
      const previous = sentences.at(-1)?.above;
      const distance = previous && previous.block === block ? previous.distance + 1 : 0;
      sentences.push({ text: part, line, quoted, section, ...(block && { above: { block, distance } }) });
    }
  }
  return sentences;
}

function runsIn(text: string, blocks: Block[]): Run[] {
  const runs: Run[] = [];
  let [chars, goesOn] = [0, false];
  for (const { kind, quoted, start, text: whole } of parsePieces(text)) {
    goesOn &&= kind === 'text' && !quoted;
    if ((kind !== 'text' && kind !== 'heading') || chars > PROSE_CHARS) continue;
    const visible = withHiddenMarked(whole.slice(0, PROSE_CHARS).replace(/`{2,3}/g, '`')).replaceAll(HIDDEN, '');
    chars += visible.length;
    for (const [index, own] of visible.split('\n').entries()) {
      const [said, line, last] = [own.replace(/\p{Zs}/gu, ' ').trim(), start + index + 1, runs.at(-1)];
      const isCode = blocks.some((block) => block.fence !== '`' && block.line <= line && line <= block.endLine);
      const isHeading = !quoted && (kind === 'heading' || isTitle(said) || SHORT_TITLE.test(said));
      const inSpan = index > 0 && (last?.said.split('`').length ?? 1) % 2 === 0;
      const isLater = !isHeading && (inSpan || /^[a-z`]/.test(said)) && (last?.said.length ?? 0) < SENTENCE_CHARS;
      if (last && goesOn && isLater && !isCode) last.said += `\n${said}`;
      else if (!isCode) runs.push({ said, line, quoted, isHeading });
      goesOn = !isCode && !isHeading && !quoted && !said.startsWith('File "');
    }
  }
  return runs;
}

function partsOf(said: string): string[] {
  const text = withCallsAsCode(said.slice(0, SENTENCE_CHARS).replace(NOT_SAID, '$1').replace(BOLD_VALUE, '`$1`'));
  return (PRINTED_ERROR.test(text) ? [said.split('\n', 1)[0] ?? ''] : (text.match(SENTENCE) ?? [])).map((part) =>
    part.trim(),
  );
}

export function withCallsAsCode(text: string): string {
  const starts = /`[^`]*`|"[^"\n]*"|(?<![\w$.'])(?:new )?[A-Za-z_$][\w$]*(?:\.[\w$]+)*(?=\((?!s\)))/g;
  let [marked, from] = ['', 0];
  for (let found = starts.exec(text); found; found = starts.exec(text)) {
    if (/^[`"]/.test(found[0])) continue;
    const call = callAt(text.slice(found.index));
    if (call === undefined) break;
    marked += `${text.slice(from, found.index)}\`${call.replaceAll('`', "'")}\``;
    starts.lastIndex = from = found.index + call.length;
  }
  return marked + text.slice(from);
}
