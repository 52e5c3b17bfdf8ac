// Whether a value that the code shows with no word, as in `isEven(2) // true`, is what was seen or what is wanted.
import type { Claim } from '../../receipt/schema/reading';
import type { Classified } from '../classify/types';
import { sideOf } from '../content/labels';
import type { Sentence } from '../markdown/sentences';
import { literalAt } from './values';

/** A claim before its stance is settled. */
export type OpenClaim = Claim & { afterArrow?: boolean };

/** What the rest of a report says. */
interface Words {
  title: string;
  sentences: Sentence[];
  /** The claims of those. */
  said: Claim[];
}

/** A failed result, or a time in the reporter's own zone: people paste these, and do not make them up. */
const PASTED = /\bNaN\b|^\W?Invalid \w|\[object Object\]|\bundefined\b|:\d\d(?:\.\d+)?(?: GMT)?[+-]\d\d:?\d\d/i;
const WISH = /\b(?:expect\w*|should|ought|must|want\w*|supposed)\b/i;
const DENIAL = /\b(?:not|never|no longer|instead of|rather than|fails? to)\b|n['’]t\b/i;
const CONTRAST = /\b(?:but|however|instead(?! of)|actually)\b/i;
const CALLED_WRONG = /\b(?:this|that|which)(?: is|['’]s) (?:wrong|incorrect)\b/i;
const TEMPLATE = /\bclear and concise\b|^\W*no response\W*$/i;
const LEAD_CHARS = 60;
const VALUE_CHARS = 200;

/** The claims of a report's blocks, with the stance that its words give them. Those that it leaves open stay `unsure`. */
export function withStances(open: OpenClaim[], all: Classified[], words: Words): Claim[] {
  const isBare = ({ stance, unsure }: Claim): boolean => stance === 'actual' && unsure !== undefined;
  const bare = open.filter(isBare);
  const isWanted = isContradicted(open, words);
  const stance = isWanted ? 'expected' : bare.length > 0 ? stanceOfBare(bare, open, all, words) : undefined;
  return open.map((claim) => ({
    ...claim,
    ...(stance && (isWanted || isBare(claim)) && { stance, unsure: undefined }),
    afterArrow: undefined,
  }));
}

/** Code may show its one value as documentation does, and a sentence then say "but I get 7". */
function isContradicted([only, ...others]: Claim[], { sentences, said: [said, ...more] }: Words): boolean {
  if (only?.stance !== 'actual' || only.kind === 'error' || only.line === undefined || others.length > 0) return false;
  if (said?.stance !== 'actual' || said.kind !== 'value' || !mayBeOne(said, only)) return false;
  const [value, shown] = [plain(said.text), plain(only.text)];
  const objects = ({ text }: Sentence): boolean =>
    plain(text).endsWith(`${value}instead`) || (plain(text).endsWith(value) && CONTRAST.test(text));
  const isObjection = said.from === 'title' ? only.unsure === 'stance' : sentences.some(objects);
  const isOther = !shown.includes(value) && !value.includes(shown) && literalAt(said.text) === said.text;
  return isOther && isObjection && more.every(({ from }) => from === 'title');
}

function stanceOfBare(
  bare: OpenClaim[],
  claims: Claim[],
  all: Classified[],
  words: Words,
): Claim['stance'] | undefined {
  const { sentences, said } = words;
  const values = new Set(bare.map(({ text }) => plain(text)));
  const wishes = [...claims, ...said].filter(({ stance }) => stance === 'expected');
  const isAlone = values.size === 1 && bare.length === claims.length;
  const told = isAlone && wishes.some(({ text }) => values.has(plain(text))) ? 'expected' : undefined;
  const mentioned = told ?? (isAlone ? stanceOfMention(bare[0]?.text ?? '', words) : undefined);
  if (mentioned) return mentioned;
  // The fault is then the error, and the values may be those of the day when it is gone.
  if (said.some(({ stance, kind }) => stance === 'actual' && kind === 'error')) return undefined;
  const isShownAsSeen = ({ text, block = 0, afterArrow = false }: OpenClaim): boolean => {
    const { label, block: { section = '' } = {} } = all[block - 1] ?? {};
    // After "This fails:", the code may show what it fails to give.
    const isResult = !label?.tried && (afterArrow || label?.stance === 'actual');
    return isResult || PASTED.test(text) || sideOf(section) === 'actual';
  };
  // Values that are set against each other are a record of a run, and so is one whose wish has a place of its own.
  const hasWishApart = sentences.some(({ section, text }) => isAboutWishes(section) && !TEMPLATE.test(text));
  const isCalledWrong = sentences.some(({ text }) => CALLED_WRONG.test(text));
  return !isAlone || wishes.length > 0 || hasWishApart || isCalledWrong || bare.some(isShownAsSeen)
    ? 'actual'
    : undefined;
}

/** By the words that lead up to the value, where a sentence or the title first has it outside a call. */
function stanceOfMention(text: string, { title, sentences }: Words): Claim['stance'] | undefined {
  const value = text.slice(0, VALUE_CHARS).replace(/^["'`]|["'`]$/g, '');
  const mention = new RegExp(`(?<![\\w.-])${value.replace(/\W/g, (mark) => `\\u${hex(mark)}`)}(?![\\w-]|\\.\\d)`, 'i');
  for (const { text: sentence, section } of value ? [...sentences, { text: title, section: '' }] : []) {
    const words = sentence.replace(/\w\([^()]{0,200}\)/g, '');
    const at = words.search(mention);
    if (at < 0) continue;
    const clauses = words.slice(Math.max(0, at - LEAD_CHARS), at).split(CONTRAST);
    const lead = clauses.at(-1) ?? '';
    const isWish = WISH.test(lead) || (clauses.length === 1 && sideOf(section) === 'expected');
    return isWish === DENIAL.test(lead) ? 'actual' : 'expected';
  }
  return undefined;
}

function isAboutWishes(section: string): boolean {
  return sideOf(section) === 'expected' || /\bexpected\b/i.test(section);
}

function hex(mark: string): string {
  return mark.charCodeAt(0).toString(16).padStart(4, '0');
}

function plain(text: string): string {
  return text.replace(/[\s'"`.!]/g, '').toLowerCase();
}

/** Whether two claims may be about the same statement. */
export function mayBeOne(a: Claim, b: Claim): boolean {
  return (['step', 'line'] as const).every((key) => a[key] === undefined || b[key] === undefined || a[key] === b[key]);
}
