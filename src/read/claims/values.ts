// Where a value ends in a comment or a sentence, and whether words are a value at all.
import { anyOf } from '../content/patterns';

const QUOTED = /^[bru]?(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/;
const SIMPLE = anyOf(
  QUOTED,
  /^(?:true|false|null|undefined|NaN|None|True|False|nil|nan|-?(?:Infinity|inf)|Invalid [Dd]ate)\b/,
  // A number, a fraction, a date or a time.
  /^[-+]?\d(?:[\w.:+/-]*\w)?(?: \d\d?:[\d:.+-]*\dZ?)?(?: [AP]M)?%?/,
  /^(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?(?:\d\d? )?(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]* \d+(?:,? (?:GMT)?[\d:+-]+)*(?: [AP]M| GMT)?/,
  /^<[A-Za-z][^\n]{0,200}>/,
);
/** `[`, `Fraction(`, `Map(2) {` or `Point {`. */
const OPENING = /^(?:[A-Z]\w*(?:\(\d+\))? (?=[[{])|[A-Za-z_][\w.]*(?=[({]))?[[({]/;
const BRACKET = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[()[\]{}]/g;
/** What may follow a value: the end, a mark, or a word that goes on with the sentence. */
const ENDING = new RegExp(
  anyOf(
    /^ *(?:$|\n(?!to )|[;!?)]|[.,:](?!\S| ?[-\d])|<-|\/\/|#|[–—←✓✗]|\p{Extended_Pictographic})|^ +(?:\(|-+ |\| |\/ )/u,
    /^ +(?:but|instead|rather|and(?! `[^`]*` to )|which|as|when|if|for|because|since|not|while|whereas|however|here|now|too|in|on|with|from|after|there|so|according)\b/,
    /^ +(?:(?:is )?expect|should|actual|got|wrong|incorrect|correct|ok\b|bug\b)/,
  ),
  'iu',
);
const REMARK = /\s(?:<-|\/\/|# |\((?=[A-Za-z ,!]{2})|but |instead |which |\p{Extended_Pictographic})|[,;] +[a-z]{2}/iu;
const WORDS =
  /\b(?:the|an?(?= [a-z]{2})|is|are|to|of|it|this|that|not?|be|same|some\w*|nothing|as|with|should|works?|fails?|errors?|wrong|correct|fine|ok)\b/i;

/** The literal that starts the text, if what follows is no part of it. */
export function literalAt(text: string): string | undefined {
  const literal = SIMPLE.exec(text)?.[0] ?? bracketsAt(text);
  return literal !== undefined && endsValue(text.slice(literal.length)) ? literal : undefined;
}

export function endsValue(after: string): boolean {
  return ENDING.test(after);
}

/** The same for one or more literals, as a print of several values shows them. */
export function literalsAt(text: string): string | undefined {
  for (let end = 0; ;) {
    const rest = text.slice(end);
    const last = literalAt(rest);
    const one = last ?? SIMPLE.exec(rest)?.[0] ?? bracketsAt(rest);
    if (one === undefined) return undefined;
    const gap = /^,? /.exec(rest.slice(one.length))?.[0] ?? '';
    if (last !== undefined && !(gap && SIMPLE.test(rest.slice(one.length + gap.length)))) {
      return text.slice(0, end + one.length);
    }
    if (!gap) return undefined;
    end += one.length + gap.length;
  }
}

/** The first line up to any remark, unless it reads as a sentence. For text that a mark such as `=>` calls a value. */
export function unquotedAt(text: string): string | undefined {
  const [value = ''] = (text.split('\n', 1)[0] ?? '').split(REMARK, 1);
  return value.trim() && !WORDS.test(value) && !/^\.{3}|^[?…]/.test(value) ? value.trimEnd() : undefined;
}

/** A call at the start of a text, with all that is chained to it. */
export function callAt(text: string): string | undefined {
  const name = /^(?:new )?[A-Za-z_$][\w$]*(?:\.[\w$]+)*(?=\((?!s\)))/.exec(text)?.[0];
  if (name === undefined) return undefined;
  let end = name.length;
  for (let call = bracketsAt(text.slice(end)); call !== undefined; call = bracketsAt(text.slice(end))) {
    end += call.length;
    end += /^(?:\.[A-Za-z_$][\w$]*)*/.exec(text.slice(end))?.[0].length ?? 0;
  }
  return end > name.length ? text.slice(0, end) : undefined;
}

/** From an opening bracket, with any name before it, to its partner. */
function bracketsAt(text: string): string | undefined {
  const opening = OPENING.exec(text)?.[0];
  if (opening === undefined) return undefined;
  let depth = 0;
  for (const { 0: mark, index } of text.slice(opening.length - 1).matchAll(BRACKET)) {
    if (mark.length === 1) depth += '([{'.includes(mark) ? 1 : -1;
    if (depth === 0) return text.slice(0, opening.length + index);
  }
  return undefined;
}
