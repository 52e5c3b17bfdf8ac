import type { LanguageName } from '../../languages/types';
import type { Block } from './blocks';
import { anyOf } from '../content/patterns';
import { readTag } from '../content/tags';
import { type Info, parseInfo } from './info';

/** A first line of code or of an error, and not an info string. */
const SPILLED = anyOf(
  /^(?:import|from|def|class|const|let|var|fn|use|echo|print|package|Traceback) /,
  /^(?:>>>|\$ |#include|<\?php)|^[\w.]+ ?(?:\(|= )|^\w+: \w/,
);
const INDENTED_FENCE = /^ {0,8}```([^`\n]*)\n([^]*)```\n$/;

/** The info string and the text as they were meant, where the writer put one in the place of the other. */
export function withoutSpill(block: Block, languages: readonly LanguageName[]): { info: Info; text: string } {
  const [info, text] = part(block, (word) => readTag(word.toLowerCase(), languages).kind === 'language');
  return { info: parseInfo(info), text };
}

function part(block: Block, isLanguage: (word: string) => boolean): [info: string, text: string] {
  const inner = block.fence ? undefined : INDENTED_FENCE.exec(block.text);
  const [info, text] = inner ? [inner[1] ?? '', `${inner[2]?.trimEnd()}\n`] : [block.info, block.text];
  const isOneLine = block.fence !== '' && block.textLine === block.line;
  const [, first = '', rest = ''] = /^(\S+) (.*)/s.exec(isOneLine ? text : info) ?? [];
  if (isOneLine) return isLanguage(first) && !/^-|^\S+\.\w+\s*$/.test(rest) ? [first, rest] : [info, text];
  // An option and its value make it a command line, such as `php -f a.php`, with its output beneath.
  if (isLanguage(first) && /^-\w \S/.test(rest)) return ['', `${info}\n${text}`];
  if (isLanguage(first)) return SPILLED.test(rest) ? [first, `${rest}\n${text}`] : [info, text];
  if (SPILLED.test(info)) return ['', `${info}\n${text}`];
  const [, top = ''] = /^([a-z]{2,12})\n[^>]/.exec(info ? '' : text) ?? [];
  return isLanguage(top) ? [top, text.slice(top.length)] : [info, text];
}
