import { sameValue, sameWhenPrinted, stringIn } from '../../answer/match/value';
import { roleOf } from '../../read/claims/statements';
import type { CommentClaim } from '../types';
import { newBudget, partsMatch, toLines } from './wildcards';

/** What a statement gave on one occasion. */
export interface Given {
  printed: string;
  /** What was printed between the claim before and this statement. */
  printedBefore: string;
  /** Its value, in each way that a writer may spell it. The first is the one to write. */
  values: string[];
  /** With its class and those above that. */
  error?: { kinds: string[]; message: string };
}

/** `unclear`: the comment describes the value, or it may be about something else. */
export type Comparison = { result: 'holds' | 'unclear' } | { result: 'differs'; actual: string };

const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;
/** What a value can hold besides marks and strings: keys, calls, numbers, dates and constants. */
const PART_OF_VALUE =
  /(?<![\w$])(?:[\w$]+(?: ?[:=]|[({])|[A-Z]\w* [[{]|\d[\w.:+-]*|[bu](?="")|true|false|null|undefined|NaN|Infinity|None|True|False|nil)|:\w+/g;
const TYPE_NAME =
  /^(?:string|number|boolean|bigint|object|array|function|str|int|float|bool|list|dict|date|promise)\b/i;
const NOTHING = ['undefined', 'None', 'nil'];
const DOTS = /\.{3}|…|\[\.\.\]/;

/** A statement that runs several times holds if it does once, or if the comment lists all that it printed. */
export function compareClaim(claim: CommentClaim, given: Given[]): Comparison {
  const [first] = given;
  if (!first || claim.kind === 'may-fail') return { result: 'unclear' };
  if (claim.kind === 'error') return compareError(claim, first);
  const listed = compareLines(claim, given);
  if (listed) return listed;
  const comparisons = given.slice(0, 1000).map((each) => compareValue(claim, each));
  return comparisons.find(({ result }) => result === 'holds') ?? comparisons[0] ?? { result: 'unclear' };
}

/** A comment of several lines may list what its statement printed, after what the statements above printed. */
function compareLines({ text, lines, results }: CommentClaim, given: Given[]): Comparison | undefined {
  const own = toLines(given.map(({ printed }) => printed).join(''));
  const count = Math.max(own.length, results);
  if (own.length === 0 || count < 2 || lines.length < 2) return undefined;
  const printed = toLines(given.map((each) => each.printedBefore + each.printed).join('')).slice(-count);
  const holds = printed.length === count && printed.every((line, index) => samePrinted(lines[index] ?? '', line));
  if (holds) return { result: 'holds' };
  // Otherwise it may be one value that is laid out over other lines than the program's.
  const isList = !text.includes('\n') && (results > 1 || given.length > 1);
  return isList ? { result: 'differs', actual: printed.join('\n') } : undefined;
}

function compareValue({ text, marked, statement }: CommentClaim, { values, printed }: Given): Comparison {
  const [value = ''] = values;
  const prints = printed.trim() !== '' && (roleOf(statement) === 'prints' || NOTHING.includes(value));
  const actual = prints ? printed.trimEnd() : value;
  const spelt = prints ? [actual, ...values.filter((each) => !NOTHING.includes(each))] : values;
  // A word or a semicolon makes it a description or a type.
  const isValue = !/[A-Za-z]|;./.test(text.replace(STRING, '""').replace(PART_OF_VALUE, ''));
  const same = (one: string): boolean =>
    sameValue(text, one) || sameNumber(text, one) || (!isValue && stringIn(one) === text);
  if (spelt.some(same) || (prints && samePrinted(text, actual))) return { result: 'holds' };

  if (DOTS.test(text)) {
    const parts = squeezed(text)
      .replace(/,?(?:\.{3}|…),?/g, '...')
      .split(DOTS);
    const fits = spelt.some((one) => partsMatch(parts, squeezed(one), newBudget()));
    // In a string the dots may be the value's own, and an object's keys come in any order.
    if (fits) return { result: DOTS.test(text.replace(STRING, '')) ? 'holds' : 'unclear' };
    if (text.includes('{')) return { result: 'unclear' };
  }
  const isText = (prints || stringIn(value) !== undefined) && !TYPE_NAME.test(text);
  // Beside `list.push(3)`, a bare `[1, 2, 3]` shows the list.
  const showsState = !marked && !prints && /^[[{]/.test(text) && !/^[[{]/.test(value);
  return (isValue || isText) && !showsState ? { result: 'differs', actual } : { result: 'unclear' };
}

function compareError({ text }: CommentClaim, { error, values }: Given): Comparison {
  const [, kind, message = ''] = /^(?:\w+(?:\.|::))*(\w+)(?::(.*))?/.exec(text) ?? [];
  const [value = ''] = values;
  // The statement may give the error as its value.
  if (!error) return kind && value.startsWith(kind) ? { result: 'holds' } : { result: 'differs', actual: value };
  const [shown = ''] = squeezed(message.toLowerCase()).replace(/[.!]$/, '').split(DOTS);
  const isKind = !kind || error.kinds.some((each) => each.split('::').at(-1) === kind);
  if (isKind && squeezed(error.message.toLowerCase()).includes(shown)) return { result: 'holds' };
  return { result: 'differs', actual: `${error.kinds[0]}: ${error.message}` };
}

/** Several values may be shown with quotes and commas that printing does not give, and without the label before them. */
function samePrinted(text: string, printed: string): boolean {
  const loose = (each: string): string => each.replace(/["'`]|,(?= )/g, '').trim();
  const afterLabel = /^[^:=]{1,200}[:=] (.*)/.exec(printed)?.[1];
  return [printed, afterLabel ?? printed].some((each) => sameWhenPrinted(text, each) || loose(text) === loose(each));
}

function sameNumber(a: string, b: string): boolean {
  return /^-?[\d_]*\.?\d+(?:e[-+]?\d+)?$/.test(a) && /[.e_]/.test(a + b) && Number(a.replaceAll('_', '')) === Number(b);
}

function squeezed(text: string): string {
  return text.replace(/[\s"'`]/g, '');
}
