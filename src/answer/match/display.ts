// A report was written on another machine, at another time, and often through another printer.
import { areOtherDates, type Timing } from './time';
import { sameWhenPrinted } from './value';

const WORD_OR_SIGN = /[\p{L}\p{N}_.]+|[-+/<>!]/gu;
const CALLED = /\b[A-Za-z_][\w.]{0,80}(?= ?[({])/g;
const LITERAL = /^(?:[-+]?\.?\d[\w.+-]*|true|false|null|none|undefined|nan|nil|["'[].*)$/is;
const PROSE = /^[A-Za-z]+(?:,? [A-Za-z']+){2}/;
const ELLIPSIS = /\.{3}|…/;
const NOT_ASCII = /[^\0-\x7f]/;
/** The signs and box lines of a printer that draws formulas or tables. */
const DRAWING = /[\u2190-\u27ff]/;
const MONTH = '(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}';
const DATE = String.raw`\b\d{4}[-/]\d\d[-/]\d\d|\b\d\d?[-/.]\d\d?[-/.]\d{4}|\b(?:[MTWFS][a-z]{2,8},? )?(?:\d\d? ${MONTH}|${MONTH} \d\d?,?) \d{4}`;
const TIME = /\d{1,2}:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?[AP]M)?(?:Z|(?: GMT| )?[+-]\d\d:?\d\d(?: \([\w ]{1,50}\))?)?/;
const DURATION_OR_TIMESTAMP = /\b\d{1,9}(?:\.\d{1,20})? ?(?:[mµnu]?s|seconds)\b|\b1\d{9}(?:\d{3})?\b/;
const PATH = /(?<![\w)])(?:[A-Z]:)?(?:[\\/][\w.-]{1,99}){2,30}/;
const CIRCUMSTANCE = new RegExp([DATE, TIME.source, DURATION_OR_TIMESTAMP.source, PATH.source].join('|'), 'g');
const ONLY_DATES = /^['"]?§(?:[T, ]{1,2}§)?['"]?$/;
/** An instance of a class as Node prints it, where a reporter writes what it stands for. */
const INSTANCE = /^(?:<ref \*\d+> )?[\w$]+ \{/;
const FRACTION = /(?<=\d\.\d\d)\d+/g;
const SPARE_ZEROS = /(?<=\d)\.0{1,20}\b|(?<=\d\.\d{1,20})0{1,20}\b/g;
const LOG_LINES = 6;
const TEXT_CHARS = 20_000;

/** How two outputs that are not the same stand to each other. */
export function unlike(claimed: string, found: string, timing: Timing): 'circumstance' | 'display' | 'different' {
  if (found === '' || areOtherDates(claimed, found, timing)) return 'different';
  const [theirs, ours] = [claimed.slice(0, TEXT_CHARS), found.slice(0, TEXT_CHARS)];
  const [theirForm = '', ourForm = ''] = [theirs, ours].map((text) => text.replace(CIRCUMSTANCE, '§'));
  const hasCircumstance = theirForm !== theirs;
  if (hasCircumstance && sameWhenPrinted(theirForm, ourForm)) return 'circumstance';
  // People write a date more briefly than a program does.
  if (ONLY_DATES.test(theirForm) && ONLY_DATES.test(ourForm)) return 'display';
  const isRespelt = theirs.replace(SPARE_ZEROS, '') === ours.replace(SPARE_ZEROS, '') || isRounded(theirs, ours);
  if (isRespelt || ELLIPSIS.test(theirs) || (INSTANCE.test(ours) && !theirs.includes('{'))) return 'display';
  if (isLiteral(theirs) && isLiteral(ours)) return 'different';
  // A tool's log differs from machine to machine in more ways than can be listed.
  if (theirs.split('\n').length >= LOG_LINES && hasCircumstance) return 'display';
  const isDrawn = (NOT_ASCII.test(theirs) && !NOT_ASCII.test(ours)) || (/^ {2}/m.test(theirs) && !ours.includes('\n'));
  const isDrawnHere = DRAWING.test(ours) && !DRAWING.test(theirs);
  const isDescribed = PROSE.test(theirs) && isLiteral(ours);
  const isRearranged = wordsOf(theirs) === wordsOf(ours);
  return isDrawn || isDrawnHere || isDescribed || isRearranged || isWrapped(theirs, ours) || isWrapped(ours, theirs)
    ? 'display'
    : 'different';
}

/** A number, a constant, a string or a list, which every printer writes in much the same way. */
export function isLiteral(text: string): boolean {
  return LITERAL.test(text);
}

function isRounded(theirs: string, ours: string): boolean {
  return theirs.length !== ours.length && theirs.replace(FRACTION, '') === ours.replace(FRACTION, '');
}

/** As `{1, 2}` is in `Set(1, 2)`. */
function isWrapped(bare: string, wrapped: string): boolean {
  const own = new Set(bare.match(CALLED));
  return wordsOf(bare) === wordsOf(wrapped.replace(CALLED, (name) => (own.has(name) ? name : '')));
}

function wordsOf(text: string): string {
  return (text.match(WORD_OR_SIGN) ?? []).sort().join(' ');
}
