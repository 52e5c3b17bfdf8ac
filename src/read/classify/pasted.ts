// What reporters paste into a code block besides the code.
import { guessLanguage } from '../content/guess';
import { callAt, literalAt } from '../claims/values';
import { bareCode, classifyLines, clip, count, type Line } from '../content/lines';
import { ERROR_START } from '../content/noise';
import { cannotBePython } from '../content/python';
import { scriptContinuation } from '../transcripts/continuation';
import type { Shown } from './types';

export interface Cut {
  text: string;
  lines: Line[];
  shown?: Shown;
}

const OUTPUT_TITLE = /^(?:(?:actual|expected) )?(?:output|result)s?:$/i;
/** A number that only white space parts from the word or the number before it, as in a table or an array. */
const COLUMNS = /(?<!\b(?:if|in|is|or|and|not|else|assert|print|raise|return))(?<=[\w.]) +-?\d/;
/** Code again, where a printed value might look like a call. */
const GOES_ON = /^(?!array\(|tensor\(|dtype\(|[A-Z]\w*\()[A-Za-z_@]/;
/** As a console or a writer marks a value. pytest's mark has more spaces. */
const MARKED = /^(?:>{1,3} ?|[=-]> ?|<[-·]? |Out ?\[\d{1,6}\]: )(?!\w+ = |print\(|import )[^\s>=]/;
const LEADS_TO_RESULT = /^ +(?:=+>|-+>|→|returns|gives) /;
/** Not Python's `result: int = 3`. */
const RESULT_TITLE = /^(?:in(?:put)?:$|out:|(?:output|result|expected|actual)(?: \w+)?: (?![\w.[\], |]{1,80}= )\S)/i;
/** In JavaScript such a title may be the label of a loop. */
const LOOP = /^(?:\w+:\s+)?(?:for|while|do)\b/;
const ENDS_A_CALL = /^(?!if\b|for\b|while\b|switch\b)(?:[\w$.]+\(.*)?\);?$/;
/** As a statement, it would do nothing. */
const KEYED_OBJECT = /^\{\s{0,9}["']?[\w$]+["']?: /;
/** A browser prints it after a date. */
const ZONE_NAME = /(?<=GMT[+-]\d{4}) \(.{1,60}\)$/;
const LINE_CHARS = 500;
const OBJECT = /^<[A-Za-z][\w.]*[ :].*>$/;
const ROW = /^[\w.-]+ {2,}[\w.-]+(?: +[\w.-]+)*$/;
const REMARK = /^(?:should|prints|returns|gives|expected|python \d)/i;
const GAP = /^(?:-{5,})?$/;

/** Parts the code from the error or the output beneath it. `believed`: the fence names the language. */
export function splitShown(text: string, lines: Line[], believed: boolean): Cut {
  const marked = lines.findIndex((line) => isTitle(line) || (line.kind === 'log' && ERROR_START.test(line.text)));
  const at = marked < 0 ? afterLastPrint(lines) : marked;
  const start = lines[at];
  const above = lines.slice(0, lines.slice(0, Math.max(at, 0)).findLastIndex((line) => !GAP.test(line.text)) + 1);
  if (!start || !mayBeProgram(above, believed)) return { text, lines };
  const all = text.split('\n');
  const shown: Shown = {
    stance: /^expected/i.test(start.text) ? 'expected' : 'actual',
    kind: isTitle(start) || marked < 0 ? 'output' : 'error',
    text: all.slice(isTitle(start) ? at + 1 : at).join('\n'),
  };
  const isRemark = marked < 0 && REMARK.test(start.text);
  return { text: `${all.slice(0, above.length).join('\n')}\n`, lines: above, shown: isRemark ? undefined : shown };
}

/** Where Python's last statement is a print, and what follows cannot be Python. */
function afterLastPrint(lines: Line[]): number {
  const last = lines.findLastIndex(({ kind }) => kind === 'code');
  const code = bareCode(lines[last]?.text ?? '');
  if (!/^print\(.*\)(?:"")?$/.test(code) || code.split('(').length !== code.split(')').length) return -1;
  const rest = lines.slice(last + 1);
  const isOutput = rest.some(({ kind, text }) => kind !== 'quiet' && kind !== 'prose' && COLUMNS.test(bareCode(text)));
  return isOutput ? last + 1 + rest.findIndex(({ text }) => text !== '') : -1;
}

/** A result that is typed after a call, or on a line of its own beneath a statement, becomes a comment. */
export function withValuesAsComments(cut: Cut, comment: '#' | '//'): Cut {
  const syntax = scriptContinuation(comment);
  let [previous, inValue] = ['', false];
  const all = cut.text.split('\n').map((line, index, lines) => {
    const [isOutside, withNext] = [!syntax.open(), `${clip(line)}\n${clip(lines[index + 1] ?? '')}`];
    const isBare = isOutside && ENDS_A_CALL.test(previous) && (isValue(line) || KEYED_OBJECT.test(withNext));
    const isTitled = /^out(?:put)?:$/i.test(previous) || RESULT_TITLE.test(line);
    if (isOutside) inValue = isBare || (isTitled && !LOOP.test(withNext)) || (previous !== '' && MARKED.test(line));
    syntax.feed(line);
    previous = clip(line) || previous;
    if (inValue) return `${comment} ${isBare ? '> ' : ''}${line.replace(/^out:/i, 'output:')}`;
    return isOutside ? withResultAsComment(line, comment) : line;
  });
  const text = all.join('\n');
  return text === cut.text ? cut : { ...cut, text, lines: classifyLines(text) };
}

function isValue(line: string): boolean {
  const value = line.replace(ZONE_NAME, '');
  return /^[^[({<]+$/.test(value) && literalAt(value) === value;
}

function withResultAsComment(line: string, comment: string): string {
  const call = line.length <= LINE_CHARS && !line.startsWith('async') ? callAt(line) : undefined;
  const rest = line.slice(call?.length).replace(/^;/, '');
  return call && LEADS_TO_RESULT.test(rest) ? `${call} ${comment}${rest}` : line;
}

/** Parts Python from the values, tables, errors and remarks beneath it, which would be a syntax error. */
export function splitPython(cut: Cut, believed: boolean): Cut {
  const all = cut.text.split('\n');
  const at = endOfPython(cut.lines, all);
  if (at < 0) return cut;
  const [above, beneath] = [cut.lines.slice(0, at), cut.lines.slice(at)];
  const goesOn = beneath.some(({ kind, text }) => kind === 'code' && GOES_ON.test(text));
  if (goesOn || !mayBeProgram(above, true) || !(believed || guessLanguage(above).sure)) return cut;
  const text = all.slice(at).join('\n');
  const kind = kindOfShown(text);
  const isRemark = kind === 'output' && beneath.some((line) => line.kind === 'prose');
  const shown = cut.shown ?? (isRemark ? undefined : { stance: 'actual', kind, text });
  return { text: `${all.slice(0, at).join('\n').trimEnd()}\n`, lines: above, shown };
}

/** The first line outside brackets and strings that is plainly a result or a sentence. A slip in the code is neither. */
function endOfPython(lines: Line[], whole: string[]): number {
  const syntax = scriptContinuation('#');
  const at = lines.findIndex(({ kind, text }, index) => {
    const isOutside = !syntax.open();
    syntax.feed(whole[index] ?? '');
    const isSentence =
      kind === 'prose' && /^[A-Z][a-z'’]*,? [a-z]/.test(text) && cannotBePython(text.replace(/['’,]/g, ''));
    return isOutside && kind !== 'quiet' && (OBJECT.test(text) || (kind !== 'code' && (isSentence || ROW.test(text))));
  });
  if (/^\[.*\]$|^-?\d[\d.]*$/.test(lines[at - 1]?.text ?? '')) return at - 1;
  // A table's titles are indented.
  return /^ +\w+(?: +\w+)*$/.test(lines[at - 1]?.text ?? '') && ROW.test(lines[at]?.text ?? '') ? at - 1 : at;
}

export function kindOfShown(text: string): 'error' | 'output' {
  return text.split('\n').some((line) => ERROR_START.test(clip(line)) || /^ ?E {3,}\w/.test(clip(line)))
    ? 'error'
    : 'output';
}

function isTitle({ kind, text }: Line): boolean {
  return kind !== 'quiet' && OUTPUT_TITLE.test(text);
}

/** Not the indented source line of a frame, which often tops a pasted error, nor code that stops inside a string. */
function mayBeProgram(lines: Line[], believed: boolean): boolean {
  const code = lines.filter(({ kind }) => kind !== 'quiet').map(({ text }) => text);
  const quotes =
    code
      .join('')
      .replace(/\\.|'"'|"""/g, '')
      .split('"').length - 1;
  if (count(lines, 'log') > 0 || /^(?:\s|\.{3})/.test(code[0] ?? ' ') || quotes % 2 === 1) return false;
  const isLikely = believed || /^[\w.]+\(["'\d[]/.test(code[0] ?? '') || guessLanguage(lines).languages.length > 0;
  return count(lines, 'code') >= (isLikely ? 1 : 2);
}

/** A form's field often holds a sentence above the code and another below. They become blank lines. */
export function withoutProse({ text, lines, shown }: Cut): Cut {
  const isCode = ({ kind }: Line): boolean => kind !== 'prose' && kind !== 'quiet';
  const [first, last] = [lines.findIndex(isCode), lines.findLastIndex(isCode)];
  const isOutside = (index: number): boolean => (index < first || index > last) && lines[index]?.kind === 'prose';
  const kept = text.split('\n').map((line, index) => (isOutside(index) ? '' : line));
  return { text: kept.join('\n'), lines: lines.filter((_, index) => !isOutside(index)), shown };
}
