// What transcripts and comments show for each statement.
import type { Claim } from '../../receipt/schema/reading';
import { kindOfShown } from '../classify/pasted';
import type { Classified } from '../classify/types';
import { classifyLine } from '../content/lines';
import { isShell } from '../content/tags';
import { startLines, type Turn } from '../transcripts/turns';
import { type CommentValue, valuesInComments } from './comments';
import { errorAt, phrasesIn } from './phrases';
import type { OpenClaim } from './stances';
import { type CodeStatement, outlineOf, roleOf, statementKey } from './statements';

/** A statement of a program or a transcript, with what its own block says of it. */
export interface Said {
  line: number;
  key: string;
  /** The variable that it assigns. */
  name?: string;
  /** It prints, or its value would be shown. */
  shows: boolean;
  claims: Claim[];
}

const QUOTED_OR_REMARK = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?<=\S)[ \t]+(#|\/\/|<-{2,}) (?=\S)/g;
const LINE_CHARS = 2000;
const FEW_WORDS = /^(?!.*\b(?:should|must|expect|TODO|noqa|type:|eslint))\S{1,100}(?: \S{1,100}){0,5}$/;
/** A run of these records what each statement gives. */
const SHOWS_VALUES = ['python', 'javascript', 'typescript'];

/** `text` is the file that holds the block's code. */
export function statementsOf(from: Classified, text: string, isTranscript: boolean): Said[] {
  const { language = '', turns = [] } = from;
  const side = from.label.wish ? 'expected' : 'actual';
  const inBlock = (claim: Claim): Claim => ({ ...claim, block: from.number });
  if (isTranscript) {
    const lines = startLines(turns);
    return turns.map((turn, index) => {
      const claims = claimsOfTurn(turn, language, side).map(inBlock);
      const key = statementKey(
        /#|\/\//.test(turn.code) ? (outlineOf(turn.code, language).statements.at(-1)?.code ?? '') : turn.code,
      );
      return { line: lines[index] ?? 1, key, shows: claims.length > 0, claims };
    });
  }
  const { statements, comments } = outlineOf(text, language);
  const printing = statements.filter((statement) => roleOf(statement) === 'prints');
  const printed = printing.map(({ code }) => code).join('\n');
  // Inside a function or a loop, a value shows only where the code prints it. Other output must not pass for it.
  const isHidden = ({ statement, kind }: CommentValue): boolean => {
    if (kind !== 'value' || !statement.nested || /print|log\b/i.test(statement.code)) return false;
    return roleOf(statement) === 'expression' ? printed !== '' : !printed.includes(nameOf(statement) ?? '');
  };
  const commented = comments.length > 0 ? valuesInComments(text, language).filter((one) => !isHidden(one)) : [];
  // Code may hold one statement twice, under "// Expected" and under "// Actual".
  const seen = commented.filter(({ stance }) => stance !== 'expected');
  const seenAt = new Map(seen.map(({ statement }) => [statementKey(statement.code), statement.line]));
  const seenLines = new Set(seen.map(({ statement }) => statement.line));
  const values = new Map<number, Claim[]>();
  for (const { statement, stance, kind, text: value, isBare, marked } of commented) {
    const line = seenLines.has(statement.line)
      ? statement.line
      : (seenAt.get(statementKey(statement.code)) ?? statement.line);
    const isOpen = isBare && !stance && side === 'actual';
    const claim: OpenClaim = {
      stance: stance ?? side,
      kind,
      text: value,
      from: 'comment',
      ...(isOpen && { unsure: 'stance', afterArrow: marked }),
    };
    values.set(line, [...(values.get(line) ?? []), inBlock(claim)]);
  }
  const short = new Map(
    comments.flatMap((one) => (one.trailing && FEW_WORDS.test(one.text) ? [[one.line, one.text]] : [])),
  );
  // Words such as `// 2 years ago` may be a value or a remark, and only a run can tell.
  const possible = (statement: CodeStatement): Claim[] => {
    const words =
      side === 'actual' && ['prints', 'expression'].includes(roleOf(statement)) && short.get(statement.endLine);
    return words ? [inBlock({ stance: side, kind: 'value', text: words, from: 'comment', unsure: 'value' })] : [];
  };
  const last = statements.findLast((statement) => roleOf(statement) !== 'other');
  const showing = new Set(printing.length > 0 || last?.nested ? printing : [last]);
  return statements.map((statement) => ({
    line: statement.line,
    key: statementKey(statement.code),
    name: nameOf(statement),
    shows: showing.has(statement) || values.has(statement.line),
    claims: values.get(statement.line) ?? (SHOWS_VALUES.includes(language) ? possible(statement) : []),
  }));
}

function nameOf({ code }: CodeStatement): string | undefined {
  return /^(?:(?:const|let|var) )?([\w$]+) = /.exec(code)?.[1];
}

function claimsOfTurn({ code, output }: Turn, language: string, stance: Claim['stance']): Claim[] {
  const { text, remark } = withoutRemark(output, isShell(language) || roleOf({ code }) === 'prints');
  const commented = /#|\/\//.test(code) ? valuesInComments(code, language) : [];
  const remarked = remark
    ? phrasesIn(remark, 'comment').filter(({ stance, kind }) => stance === 'expected' || kind === 'error')
    : [];
  // Beside what the statement shows, only a wish adds anything.
  const stated = [...commented, ...remarked]
    .filter((one) => !text || one.stance === 'expected')
    .map((one): Claim => ({ stance: one.stance ?? stance, kind: one.kind, text: one.text, from: 'comment' }));
  // Node's prompt answers `undefined` to a declaration.
  if (!text || (text === 'undefined\n' && /^(?:const|let|var|function|class) /.test(code))) return stated;
  const last = text.trimEnd().split('\n').at(-1) ?? '';
  const isError = !isShell(language) && (kindOfShown(text) === 'error' || errorAt(last) === last);
  return [{ stance, kind: isError || text.startsWith('Traceback') ? 'error' : 'transcript', text }, ...stated];
}

/** Parts what a statement showed from what the writer added. What is printed may be any text, so there less is taken. */
function withoutRemark(output: string, isPrinted: boolean): { text: string; remark: string } {
  const lines = output.replace(/\n$/, '').split('\n');
  const isComment = (line: string): boolean => /^(?:#|\/\/)(?: |$)/.test(line);
  const isSentence = (line: string): boolean => /^[A-Z]/.test(line) && classifyLine(line).kind === 'prose';
  let end = lines.length;
  while (
    end > 0 &&
    (lines[end - 1] === '' || isComment(lines[end - 1] ?? '') || (!isPrinted && isSentence(lines[end - 1] ?? '')))
  )
    end--;
  // Straight beneath the output, a sentence may be the rest of an error's message.
  const gap = lines.indexOf('', end);
  if (end < lines.length && (isPrinted || !isComment(lines[end] ?? ''))) end = gap < 0 ? lines.length : gap;
  const last = lines[end - 1] ?? '';
  const marks = last.length > LINE_CHARS || kindOfShown(last) === 'error' ? [] : [...last.matchAll(QUOTED_OR_REMARK)];
  const at = marks.find(
    ({ 0: gapped, 1: mark }) => mark && (mark.startsWith('<') || /^\s\s/.test(gapped) || (mark === '#' && !isPrinted)),
  )?.index;
  const kept = [...lines.slice(0, Math.max(end - 1, 0)), last.slice(0, at)].join('\n');
  const remark = [at === undefined ? '' : last.slice(at), ...lines.slice(end)].join('\n').trim();
  return { text: kept.trim() ? `${kept}\n` : '', remark };
}
