// Code that a reporter typed into plain paragraphs, and calls in sentences that say what they give.
import { type Block, isTitle, parseBlocks } from './markdown/blocks';
import { callsWithResults } from './claims/prose';
import { guessLanguage } from './content/guess';
import { classifyLine, classifyLines, indentOf } from './content/lines';
import { HIDDEN, withHiddenMarked } from './markdown/inline';
import { normalise, parsePieces } from './markdown/pieces';
import { PARSES } from './markdown/parsers';
import { sentencesOf } from './markdown/sentences';
import { readBlocks } from './program';
import { reportOf } from './report';
import { scriptContinuation } from './transcripts/continuation';
import type { Program, ReadOptions } from './types';

/** Lines from 0, and `end` is the line after the last. */
interface Range {
  start: number;
  end: number;
}

/** Parsing costs more than any other reading, so only so much is looked at. */
const [MAX_LINES, MAX_CHARS, STATEMENT_LINES, MAX_CALLS] = [400, 16 * 1024, 60, 20];
const PROMPT = /^(?:>>> \S|In \[\d+\]: )/;
/** A word, an address or a remark in brackets parses too. A statement calls, assigns or imports. */
const DOES_SOMETHING =
  /^[^#/]*(?:[\w\])]\((?!s\))|^[\w$, [\]{}.]+ ?= ?[^=])|^(?:import|from) |^(?:class|for|if|while|with|try)\b.*[:{]\n/;
const NOT_A_STATEMENT = /^\w+:(?!\n)|^(?:raise|return|throw) |^[-*+`]|^[\w-]+ ?= ?v?\d[\w.]*$|^[A-Z]\w+ \(/;
/** A call with a literal in it, in a span that fills its line but for a comment. */
const CALL_ALONE = /^(`{1,3})([a-z$_][^`(]{0,80}\([^`]{0,200}?["'\d[][^`]{0,300})\1( +(?:\/\/|#) .*)?$/;

/** Undefined when the text has no such code. It throws as `readProgram` does. */
export function readUnfenced(text: string, options: ReadOptions): Program | undefined {
  const fenced = parseBlocks(text).filter(({ fence, quoted }) => fence && !quoted);
  const lines = visibleLines(text);
  // Code that reaches the end of what is looked at may go on beyond it.
  const isCut = text.length >= MAX_CHARS || lines.length >= MAX_LINES;
  const report = reportOf(text, [], options);
  const hinted = report.language ?? report.repositoryLanguage;
  const guessed = [
    ...guessLanguage(classifyLines(lines.join('\n'))).languages,
    ...report.usual,
    'python',
    'javascript',
  ];
  for (const language of new Set(hinted === undefined ? guessed : [hinted])) {
    if (!PARSES[language]) continue;
    // A line such as `strict = true` by itself more likely names a setting.
    const runs = rangesOf(lines, language)
      .filter(({ end }) => !isCut || lines.length - end > STATEMENT_LINES)
      .map((range) => blockOf(lines, range, language))
      .filter((block) => /\(|import |>>>/.test(block.text));
    const found = withCalls(runs, text, fenced, language);
    const blocks = [...fenced, ...found].sort((a, b) => a.line - b.line);
    if (found.some((block) => block.text.includes('('))) return readBlocks(text, blocks, options);
  }
  return undefined;
}

/** The lines of paragraphs and indented text, without backticks round whole lines of code. A line that hides something is empty. */
function visibleLines(text: string): string[] {
  const lines = `${normalise(text)}\n`
    .slice(0, MAX_CHARS)
    .split('\n', MAX_LINES + 1)
    .slice(0, -1);
  const shown = lines.map(() => false);
  for (const { kind, fence, start, end } of parsePieces(text))
    if (kind !== 'html' && !fence) shown.fill(true, start, end);
  return withHiddenMarked(lines.map((line, index) => (shown[index] ? line.trimEnd() : '')).join('\n'))
    .replace(/(?<=^|\n)`([^`\n]+\n[^`]+)`(?=\n|$)/g, '$1')
    .split('\n')
    .map((line) => (line.includes(HIDDEN) ? '' : line.replace(CALL_ALONE, '$2$3')));
}

/** Statements that follow one another, with the comments among them. A session with prompts ends at an empty line. */
function rangesOf(lines: string[], language: string): Range[] {
  const ranges: Range[] = [];
  const isComment = (line = ''): boolean => (language === 'python' ? /^# / : /^\/\//).test(line);
  for (let start = 0; start < lines.length; start++) {
    const isSession = language === 'python' && PROMPT.test(lines[start] ?? '');
    let end = isSession ? [...lines, ''].indexOf('', start) : endOfStatement(lines, start, language);
    if (end === undefined) continue;
    while (isComment(lines[end])) end++;
    const last = ranges.at(-1);
    if (last && lines.slice(last.end, start).every((line) => !line || isComment(line))) last.end = end;
    else ranges.push({ start, end });
    start = end - 1;
  }
  return ranges;
}

/** Undefined when no statement starts on this line. The source line of a traceback's frame is none. */
function endOfStatement(lines: string[], start: number, language: string): number | undefined {
  const first = lines[start] ?? '';
  if (!first || indentOf(first) > 3 || classifyLine(lines[start - 1] ?? '').kind === 'log') return undefined;
  const syntax = scriptContinuation(language === 'python' ? '#' : '//');
  const goesOn = (at: number): boolean => {
    const next = lines.slice(at, at + 3).find(Boolean) ?? '';
    const isInner =
      indentOf(next) > indentOf(first) && (language === 'python' ? first.endsWith(':') : /^\s*\./.test(next));
    return (
      syntax.open() ||
      isInner ||
      /^(?:\.\w|(?:else|elif|except|finally)\b.*:$)/.test(next) ||
      /^@/.test(lines[at - 1] ?? '')
    );
  };
  let end = start;
  do syntax.feed(lines[end++] ?? '');
  while (end < Math.min(lines.length, start + STATEMENT_LINES) && goesOn(end));
  const code = lines.slice(start, end).join('\n').trim();
  return !syntax.open() && isStatement(code, language) ? end : undefined;
}

function isStatement(code: string, language: string): boolean {
  return DOES_SOMETHING.test(code) && !NOT_A_STATEMENT.test(code) && PARSES[language]?.(code) === true;
}

function blockOf(lines: string[], { start, end }: Range, language: string): Block {
  const above = lines.slice(0, start).map((line) => line.trim());
  const label = above.findLast(Boolean) ?? '';
  const text = `${lines.slice(start, end).join('\n')}\n`;
  const place = { line: start + 1, textLine: start + 1, endLine: end, indent: '', quoted: false };
  const words = { prose: label, label, heading: '', section: above.findLast(isTitle) ?? '', comments: [] };
  return { ...place, ...words, text, info: language, fence: '', closed: true };
}

/** A call joins the code above it, which may define what it uses. Calls with none above them are one block. */
function withCalls(runs: Block[], text: string, fenced: Block[], language: string): Block[] {
  const blocks = [...runs];
  const calls = sentencesOf(text, [...fenced, ...runs])
    .flatMap((sentence) => callsWithResults(sentence).map((code) => ({ code, line: sentence.line })))
    .slice(0, MAX_CALLS)
    // `load()` and `load(path)` more likely name a function than call it, and so does one that is a method elsewhere.
    .filter(
      ({ code, line }) =>
        isStatement(code.replaceAll(' (', '('), language) &&
        !text.includes(`.${code}`) &&
        (/["'\d[]|\)\./.test(code) || runs.some((run) => run.line < line)),
    );
  for (const { code, line } of calls) {
    const at = blocks.findLastIndex((block) => block.line <= line && !PROMPT.test(block.text));
    const above = blocks[at];
    const statement = `${code.replace(/;$/, '')}${language === 'python' ? '' : ';'}\n`;
    if (!above)
      blocks.unshift({ ...blockOf([], { start: line - 1, end: line }, language), text: statement, fence: '`' });
    else if (!`\n${above.text}`.includes(`\n${statement}`)) blocks[at] = { ...above, text: above.text + statement };
  }
  return blocks;
}
