// The values and errors that comments give for statements: `//=> 3`, `# should be 5`, `// expected: 1, actual: 2`.
import { errorIn } from '../../languages/errors';
import { ERROR_START } from '../content/noise';
import { errorAt, isAboutPart, isSetAside, PHRASE_CHARS, phrasesIn, type Stated } from './phrases';
import { type CodeStatement, type CommentLine, outlineOf, roleOf } from './statements';
import { literalsAt, unquotedAt } from './values';

export interface CommentValue extends Stated {
  statement: CodeStatement;
  /** The comment's first line, from 1. */
  commentLine: number;
  /** A mark or a word, such as `=>` or "returns", says that it is a result. Otherwise it only looks like one. */
  marked: boolean;
  /** It is a value alone or after an arrow, which is how people write both what they saw and what they want. */
  isBare?: boolean;
}

type Title = Stated['stance'] | 'works';
type Result = Omit<CommentValue, 'statement' | 'commentLine'>;

/** Comment lines that follow one another. */
interface Comment {
  line: number;
  endLine: number;
  text: string;
  trailing: boolean;
}

const MARK = /^(?:=+>|-+>|>{1,3}|<[-·]?(?= )|[→⇒➜]|👉\uFE0F?|Out ?\[\d+\]:|==?(?= [\d'"[{(-]| true| false))\s*/;
/** As a console puts before what it gives. */
const CONSOLE_MARK = /^[<>O]/;
const FLAG = /^(?:[❌💥✗🐛]|(?:bug|bad|wrong|incorrect|not expected|unexpected)(?::| -+ |, ))\s*/iu;
/** With no quotes: one word with a digit in it, as in `P1M`, or a formula. */
const BARE_VALUE = /^(?!v\d|\w*lint)(?:[A-Z]\S*\d\S*|(?!.*\w \w)(?=.*(?:\*\*| [-+*/] ))[-\w(][\w *+/().,-]*)$/;
const SWITCHED_OFF = /^(?:(?:return|print|yield|raise|throw) |(?:print|log|get|expect)\()/;
const DATE_OR_AMOUNT = /^\d+[-/:a-z ]|^[A-Z][a-z]+,? [A-Z]?[a-z]* ?\d/;
const OUTPUT_TITLE = /^(?:(expected|actual) )?(?:outputs?|prints|results?):\n/i;
const TYPE_ERROR = /^(?:error: )?((?:Argument of type|Type|Property) '.*|No overload matches.*)/i;
/** Short comments that stand above statements and say how to take their values. */
const TITLES: [RegExp, Title][] = [
  [/\b(?:actual|current|seeing|instead|bug|wrong|incorrect|unexpected|broken|fails?|not)|n['’]t/i, 'actual'],
  [/^\W*(?:what (?:i'?m |i )?|i )?(?:expect|desired)/i, 'expected'],
  [/\b(?:works?|working|ok|correct|good|fine)\b/i, 'works'],
];
const TITLE_CHARS = 40;
const SIDE_AFTER = /^[ ,]*(?:\(|<-+ ?|-+ )?(?:which is |this is )?(?:actual|wrong|incorrect|bug)/i;
const ALARM = /^ *[❌💥✗?!]/u;

/** Every result that a comment gives for the statement before it, or beneath it where that is the code's habit. */
export function valuesInComments(code: string, language: string): CommentValue[] {
  const { statements, comments: lines } = outlineOf(code, language);
  const ending = new Map(statements.map((statement) => [statement.endLine, statement]));
  const starting = new Map(statements.map((statement) => [statement.line, statement]));
  const comments = grouped(lines);
  const apart = comments.filter((comment) => !comment.trailing && resultsIn(comment, undefined).length > 0);
  const [first] = apart;
  const standBeneath = apart.some(({ endLine }) => !starting.has(endLine + 1));
  // Between an assignment and the next statement, a comment is more likely about the next.
  const leadsOn = (above?: CodeStatement): boolean =>
    !standBeneath && above !== undefined && !['prints', 'expression'].includes(roleOf(above));
  const standAbove =
    first !== undefined &&
    starting.has(first.endLine + 1) &&
    (!ending.has(first.line - 1) || leadsOn(ending.get(first.line - 1)));
  let title: Title;
  return comments.flatMap((comment) => {
    const { line, endLine, trailing } = comment;
    const beneath = starting.get(endLine + 1);
    const above = ending.get(line - 1) ?? (beneath ? undefined : ending.get(line - 2));
    const isAhead = beneath && (standAbove || leadsOn(above));
    const statement = trailing ? ending.get(line) : isAhead ? beneath : above;
    const isOnCode = statement !== undefined && roleOf(statement) !== 'other';
    const results = isOnCode ? resultsIn(comment, statement) : [];
    if (!trailing && results.length === 0) title = titleIn(comment.text);
    if (!isOnCode || (title === 'works' && !results.some(({ stance, kind }) => stance ?? kind === 'error'))) return [];
    const side = title === 'works' || title === undefined ? {} : { stance: title };
    return results.map((result) => ({ ...side, ...result, statement, commentLine: line }));
  });
}

function titleIn(text: string): Title {
  return text.length > TITLE_CHARS ? undefined : TITLES.find(([words]) => words.test(text))?.[1];
}

/** A comment at the end of a statement goes on beneath it only while it is unfinished or takes another side. */
function grouped(lines: CommentLine[]): Comment[] {
  const comments: Comment[] = [];
  for (const { line, text, trailing } of lines) {
    const last = comments.at(-1);
    const isNext = last !== undefined && !trailing && last.endLine === line - 1;
    if (isNext && (!last.trailing || last.endLine > last.line || /[[({,:>]$/.test(last.text))) {
      last.endLine = line;
      if (last.text.length < PHRASE_CHARS) last.text += `\n${text}`;
    } else comments.push({ line, endLine: line, text: text.slice(0, PHRASE_CHARS), trailing });
  }
  return comments;
}

function resultsIn(comment: Comment, statement: CodeStatement | undefined): Result[] {
  const whole = comment.text.trim().replace(FLAG, '');
  const mark = MARK.exec(whole)?.[0] ?? '';
  // Later lines may have the mark too.
  const text = whole.slice(mark.length).replace(/\n=> ?/g, '\n');
  if (SWITCHED_OFF.test(whole) && (!comment.trailing || /^\w+\(/.test(whole))) return [];
  const error = errorShown(text);
  if (error !== undefined) return [{ kind: 'error', text: error, marked: true }, ...wishesIn(text)];
  const value = valueShown(text, mark !== '', comment.trailing, statement);
  if (value === undefined) return titled(text) ?? (isAboutPart(text, statement?.code ?? '') ? [] : phrases(text));
  const rest = text.slice(value.length);
  if (isSetAside(rest)) return [];
  const others = phrases(rest);
  // In `3 (actual: 4)` the first value is the one that was wanted.
  const isWish = others.some(({ stance }) => stance === 'actual') || /^ +(?:is )?expected\W*$/i.test(rest);
  const stance = isWish ? 'expected' : others.length > 0 || SIDE_AFTER.test(rest) ? 'actual' : undefined;
  const sided = others.filter((other) => other.stance !== undefined);
  const isBare = !stance && !CONSOLE_MARK.test(mark) && !FLAG.test(comment.text.trim()) && !ALARM.test(rest);
  return [{ ...(stance && { stance }), kind: 'value', text: value, marked: mark !== '' || !!stance, isBare }, ...sided];
}

function phrases(text: string): Result[] {
  const found = phrasesIn(text, 'comment');
  const hasWish = found.some(({ stance }) => stance === 'expected');
  // After many words, "returns 3" describes some other code.
  return found
    .filter(({ lead }) => (lead.split('\n').findLast((line) => line.trim()) ?? '').trim().split(' ').length <= 6)
    .map(({ stance = hasWish ? 'actual' : undefined, kind, text: said }) => ({
      ...(stance && { stance }),
      kind,
      text: said,
      marked: true,
    }));
}

function wishesIn(text: string): Result[] {
  return phrases(text.slice(text.search(/\n|$/))).filter(({ stance }) => stance === 'expected');
}

/** The lines beneath "Output:", which may be any text. */
function titled(text: string): Result[] | undefined {
  const [title, side] = OUTPUT_TITLE.exec(text) ?? [];
  const shown = text.slice(title?.length);
  if (title === undefined || /^(?:expected|actual)\b/im.test(shown)) return undefined;
  const stance = side === undefined ? undefined : /^e/i.test(side) ? 'expected' : 'actual';
  return [{ ...(stance && { stance }), kind: 'value', text: shown, marked: true }];
}

/** An error as its runtime or the type checker prints it. */
function errorShown(text: string): string | undefined {
  const named = TYPE_ERROR.exec(text)?.[1] ?? errorAt(text);
  if (named !== undefined) return /^(?:Error|Exception)$/.test(named) && /^\w+ \w/.test(text) ? undefined : named;
  if (/^error[!.]?$/i.test(text)) return '';
  const isShown = text.split('\n').some((line) => ERROR_START.test(line.trim().slice(0, 200)));
  const error = isShown ? errorIn(text) : undefined;
  return error && `${error.kind}: ${error.message}`;
}

function valueShown(text: string, marked: boolean, trailing: boolean, statement?: CodeStatement): string | undefined {
  const literal = literalsAt(text);
  if (marked) return literal ?? (/^(?:expect|actual|should|throws|raises)/i.test(text) ? undefined : unquotedAt(text));
  const role = statement ? roleOf(statement) : 'expression';
  // What a statement prints starts with its own label.
  const label =
    role === 'prints' ? /^[^"']*["']([^"'{%\\]{3,}?[:=]) ?["']/.exec(statement?.code ?? '')?.[1] : undefined;
  if (label !== undefined && text.startsWith(label) && !/^(?:expect|actual)/i.test(label)) return unquotedAt(text);
  if (literal === undefined) return trailing && role !== 'assigns' && BARE_VALUE.test(text) ? text : undefined;
  // These are code that is switched off, a footnote, a numbered step, and a note on what a constant or one call stands for.
  const isCode = /^[a-z_][\w.]*\(/.test(literal) && (!trailing || /^[\w.]*(?:print|log)/.test(literal));
  const isNote = /^\((?:\d|[a-z ]+)\)$/i.test(literal) || /^\d+[.):] +\S/.test(text);
  const isGloss =
    role === 'assigns' &&
    (!statement?.code.includes('(') || (DATE_OR_AMOUNT.test(literal) && !/\)\s*\./.test(statement.code)));
  return isCode || isNote || isGloss ? undefined : literal;
}
