// The results that a sentence or a comment states, as in "I get `7` but expected `3`" or "throws TypeError".
import type { Claim } from '../../receipt/schema/reading';
import { isFileName } from '../content/names';
import { anyOf, inOrder } from '../content/patterns';
import { endsValue, literalAt, literalsAt, unquotedAt } from './values';

export interface Stated {
  /** Absent where the words do not say, as in "returns 3". */
  stance?: Claim['stance'];
  kind: 'value' | 'error';
  text: string;
}

/** With the words that lead to it from the result before, or from the start. */
export interface Phrase extends Stated {
  lead: string;
}

type Result = Pick<Stated, 'kind' | 'text'> & { length: number };

/** How much of a sentence or a comment is read. */
export const PHRASE_CHARS = 2000;
export const ERROR_NAME = /(?:[a-z_]\w*(?:\.|::))*(?:[A-Z]\w*)?(?:Error|Exception)\b|TS\d{4,5}\b/;
export const [HANG, CRASH] = ['KeyboardInterrupt', 'Segmentation fault'];

const GIVES = anyOf(
  /(?:return|yield|output|print|show|display|expect|want)(?:s|ed|ing)?|(?:giv|produc|receiv)(?:es?|ed|ing)/,
  /gave|gets?|got|getting|logs?|equals?|actual(?:ly)?|instead of|rather than|(?<=, )not|result(?:s|ed|ing)? in/,
  /(?:evaluate|reduce|resolve|simplif(?:y|ie))[sd]? to|(?<=\b(?:should|must|to|would|will)(?:['’]ve)? (?:\w+ )?)be(?:en)?/,
  /(?<=\b(?:it|this|but|(?:^|the |actual |expected |correct )(?:result|output|value|answer)) )(?:is|was)|(?:result|value|answer)(?=:)/,
  /^(?:is|it['’]s)|(?<=` )is|(?:is|was)(?= \S{1,80} (?:instead of|rather than))/,
);
const THROWS = /throw(?:s|ing)?|threw|rais(?:es?|ed|ing)|(?:fail|crash|error|reject)(?:e?s|ed|ing)? with|errors out/;
const STOPS = anyOf(
  /hangs|freezes|never (?:returns|ends|finishes|terminates)|(?:runs|loops) forever|(?:infinite|endless) loop/,
  /segfaults?|segmentation fault|crashes(?! with)|panics/,
);
const FILLER =
  / (?:me|us|back|out|instead|the|(?:wrong|incorrect)(?= (?:value|result))|an?|value|result|output|(?<=value )of|expected|just|only|behaviou?r|following|is)(?![^\s:*_=.])/;
/** Straight after a call. */
const ARROW = /(?<=\);?`) ?(?<arrow>={1,3}>?|-{1,2}>|→|\/\/(?: ?=>)?) ?/;
const CUE = new RegExp(
  `\`[^\`]*\`|\\b(?:(?<throws>${THROWS.source})|(?<stops>${STOPS.source})|${GIVES.source})\\b` +
    `(?:${FILLER.source}){0,4}(?<colon>[*_]{0,2} ?(?::|=>?|->|→)[*_]{0,2})?\\s*|${ARROW.source}`,
  'gi',
);
const WISH =
  /\b(?:expect\w*|should|ought|supposed|want\w*|desired|must|instead of|rather than)\b|, not $|\bcorrect \w+ (?:is|would)/;
const CONTRAST = /\b(?:but|however|whereas|actual(?:ly)?|got|received|currently|instead(?! of))\b/;
const SIDE = new RegExp(`(${WISH.source})|${CONTRAST.source}`, 'g');
/** The words deny the result, only imagine it, place it in the past, or call it right. */
const NO_CLAIM = anyOf(
  /(?:\bnot|n['’]t|\bnever|\bno longer|\bwithout|\bfails? to) (?:\w+ ){0,2}\w+\W*(?:an? )?$/,
  /\b(?:(?:could|might|may|can|used to) (?:\w+ )?\w+|(?<!\bi )would (?!expect|be)\w+)\W*(?:an? )?$/,
  /\b(?:correctly|previously|(?:gives|returns|prints|get) the (?:correct|right|expected))\b/,
);
const PRAISE =
  /^[\s,;(<–—-]*(?:(?:which|this) is |and that is )?(?:(?:correct(?:ly)?|ok(?:ay)?|good|fine|right|works|as expected|expected(?=\)))(?! ?[:\w])|[✅✔✓👍])/iu;
/** As in "prints 1 on 2.3, and 2 since". */
const ON_VERSION = /^ (?:for|on|in|with) (?:\w+ )?[a-z<>=]*\d\S* ?(?:,|and\b)/i;
const ERROR_AT = inOrder(/^(?:Uncaught |error )?/, new RegExp(`(${ERROR_NAME.source})`), /(?: \[\w+\])?(?:: *(\S.*))?/);
/** As in "returns `Fraction`", which does not say which one. */
const TYPE_NAME =
  /^(?!(?:None|True|False|NaN|Infinity)$)(?:[A-Z][a-z]+)+$|^(?:int|float|str|string|number|bool|boolean|list|dict|any|never|unknown)$/;
const ANY_ERROR = /^(?!no |without )(?:\w+ )?(?:error|exception)\b(?: message)?:? ?/i;
const PART =
  /(?:\b(?=(?:length|size|count|shape|type|key|property|field|element|item)s?\b)|(?<=\w\.))([a-z]\w{0,40})`? (?:of (?:\S{1,40} ){1,3})?(?:should|must)\b/i;
const PASSIVE =
  /^ (?:error |exception )?(?:is|was|gets|(should) be) (?:(thrown|raised)|(expected)(?! to)|returned|printed)\b|^(?= instead of)/;

/** In a comment a value needs no quotes or backticks after a colon. */
export function phrasesIn(whole: string, place: 'comment' | 'prose'): Phrase[] {
  const text = whole.slice(0, PHRASE_CHARS);
  const phrases: Phrase[] = [];
  const cues = new RegExp(CUE);
  let from = 0;
  for (let cue = cues.exec(text); cue; cue = cues.exec(text)) {
    const end = cue.index + cue[0].length;
    const rest = text.slice(end);
    const passive = cue[0].startsWith('`') ? PASSIVE.exec(rest) : undefined;
    const result = cue[0].startsWith('`') ? passive && beforePassive(cue[0], passive) : resultAfter(cue, rest, place);
    if (!result) continue;
    const lead = text.slice(from, passive ? cue.index : end);
    const words = lead.replace(/`[^`]*`/g, '§').toLowerCase();
    cues.lastIndex = from = end + result.length;
    if (NO_CLAIM.test(words.slice(-200)) || isSetAside(text.slice(from))) continue;
    const stance = (passive?.[1] ?? passive?.[3]) ? 'expected' : stanceOf(words, phrases.at(-1));
    // Nobody wants a hang, and in "should give no such error" the error is not wanted either.
    if (stance === 'expected' && !cue.groups?.throws && [HANG, CRASH, ''].includes(result.text)) continue;
    phrases.push({ ...(stance && { stance }), kind: result.kind, text: result.text, lead });
  }
  return phrases;
}

/** Whether the words after a result say that it is right, holds only for some version, or is one of several. */
export function isSetAside(after: string): boolean {
  return PRAISE.test(after) || ON_VERSION.test(after) || /^,? or (?!(?:some|similar|so\b))/.test(after);
}

/** As in "the length should be 3", where the code shows the whole list. */
export function isAboutPart(words: string, code: string): boolean {
  const [, part] = PART.exec(words) ?? [];
  return part !== undefined && !code.toLowerCase().includes(part.toLowerCase().slice(0, 3));
}

/** `Kind` or `Kind: message`, where the text starts with one. */
export function errorAt(text: string): string | undefined {
  const [, kind, message] = ERROR_AT.exec(text) ?? [];
  return kind && message ? `${kind}: ${message.trimEnd()}` : kind;
}

/** The last word that takes a side decides. */
function stanceOf(words: string, previous: Stated | undefined): Stated['stance'] {
  const side = [...words.matchAll(SIDE)].at(-1);
  if (side) return side[1] === undefined ? 'actual' : 'expected';
  // What is left of "I expect … to give" when a block stands in the middle.
  if (!previous && /^to \w+\s+$/.test(words)) return 'expected';
  return /^\W*(?:and|or) \w+ $/.test(words) ? previous?.stance : undefined;
}

function beforePassive(span: string, passive: RegExpExecArray): Result | undefined {
  const text = span.slice(1, -1).trim();
  // "Use `a` instead of `b`" is about code.
  if (passive[0] === '' && literalAt(text) !== text) return undefined;
  const kind = passive[2] || errorAt(text) ? 'error' : 'value';
  return kind === 'value' && TYPE_NAME.test(text) ? undefined : { kind, text, length: passive[0].length };
}

function resultAfter(
  { 0: cue, index: at, groups = {} }: RegExpExecArray,
  rest: string,
  place: 'comment' | 'prose',
): Result | undefined {
  const { throws, stops, colon, arrow } = groups;
  if (stops)
    return { kind: 'error', text: /^seg/i.test(stops) ? CRASH : /^(?:cr|pa)/i.test(stops) ? '' : HANG, length: 0 };
  const error = errorAfter(rest, throws !== undefined, place);
  if (error ?? throws) return error;
  const span = /^`([^`]+)`/.exec(rest);
  if (span) {
    const [text, { length }] = [span[1]?.trim() ?? '', span[0]];
    // "An `Array`" is a type, and "`f(1)` -> `g(1)`" a change to the code.
    const isDescribed = (/ an? $/.test(cue) && !/^Invalid /.test(text)) || (arrow && /^[a-z][\w.]*\(/i.test(text));
    const isValue = endsValue(rest.slice(length)) && !TYPE_NAME.test(text) && !isFileName(text) && !isDescribed;
    return isValue ? { kind: 'value', text, length } : undefined;
  }
  const literal = place === 'prose' ? literalAt(rest) : literalsAt(rest);
  // `// return total;` is code that is switched off.
  const unquoted =
    place === 'comment' && !(at === 0 && /^(?:return|print|yield) $/.test(cue)) ? unquotedAt(rest) : undefined;
  const text =
    literal ?? (colon !== undefined || /^(?!.* [a-z]{2}).*[^A-Za-z ]/.test(unquoted ?? '') ? unquoted : undefined);
  // Brackets round words hold an aside or a template's blank.
  return text === undefined || /^[([][a-z]+ [a-z]+/i.test(text)
    ? undefined
    : { kind: 'value', text, length: text.length };
}

function errorAfter(rest: string, isThrown: boolean, place: 'comment' | 'prose'): Result | undefined {
  const noun = ERROR_AT.test(rest) ? '' : (ANY_ERROR.exec(rest)?.[0] ?? '');
  const [quoted = '', inner = ''] = /^(?:`([^`]+)`|"[^"\n]+")/.exec(rest.slice(noun.length)) ?? [];
  const said = quoted ? inner || quoted.slice(1, -1) : rest.slice(noun.length);
  const named = errorAt(said);
  // In "fails with `strict`" the code is an input.
  if (quoted && (named ?? (noun || (isThrown && /^[A-Z]\w+$| .* /.test(said)))))
    return { kind: 'error', text: named ?? said.trim(), length: noun.length + quoted.length };
  if (named !== undefined) {
    // In a sentence nothing shows where a message ends.
    const text = place === 'prose' ? (named.split(': ', 1)[0] ?? '') : named;
    return { kind: 'error', text: text === 'Error' ? '' : text, length: noun.length + text.length };
  }
  const isBare = isThrown && /^(?:$|[\n.,;:!)]|(?:when|if|on|for|here|instead|but)\b)/.test(rest);
  return isBare || noun ? { kind: 'error', text: '', length: noun.length } : undefined;
}
