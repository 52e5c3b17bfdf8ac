// Prompts also turn up in docstrings, in logs and in quoted mail. This tells a real session from those.
import { literalAt } from '../claims/values';
import { guessLanguage } from '../content/guess';
import { classifyLine, classifyLines, count, type Line } from '../content/lines';
import { cannotBePython } from '../content/python';
import { toCommand } from '../content/shell';
import { isShell, type Tag } from '../content/tags';
import { NEVER_ASSUMED, parseTranscript, type Statement, type Transcript } from './transcript';
import type { Evidence } from '../classify/types';

/** In `$ 5`, the sign is money. */
const AMOUNT = /^\d[\d.,]*(?:\s|$)/;
const BARE_PROMPT = /^(?:>>?|%)\s?$/;
const EXPRESSION = /^(?:[\d[({'"-]|[\w$.]+(?:$| [-+*/%<>=!])|(?:typeof|void|new|await) )/;
/** A menu marks the choice beneath its question as a prompt would. */
const QUESTION = /^\?\s[A-Z]/;
const MAX_LINES_ABOVE = 3;
/** People pick any tag that colours a Python session nicely, or the one for what a command printed. */
const MISTAGGED: Partial<Record<Tag['kind'], RegExp>> = {
  foreign: /^(?:>>>\s|In\s\[\d)/,
  data: /^(?:\$\s[a-z]|%\scat\s)/,
};

export function findTranscript(text: string, evidence: Evidence): Transcript | undefined {
  const { tag, lines, language, languages, usual, project } = evidence;
  const opening = MISTAGGED[tag.kind];
  if (tag.kind === 'diff' || (opening && !opening.test(text))) return undefined;
  const likely = tag.named ?? language ?? NEVER_ASSUMED.find((name) => name === usual[0]);
  for (const hint of new Set([likely, undefined, 'bash'])) {
    const transcript = parseTranscript(text, hint);
    if (!transcript || !languages.some(({ name }) => name === transcript.language)) continue;
    const inString = lines[transcript.preamble.length]?.kind === 'quiet';
    const named = tag.named ?? (hint === language ? language : undefined);
    if (!inString && isReal(transcript, named, project)) return transcript;
  }
  return undefined;
}

function isReal(transcript: Transcript, named: string | undefined, project: string[]): boolean {
  const { language, preamble, statements, prompt } = transcript;
  const above = classifyLines(preamble.join('\n'));
  const typed = statements.map(({ code }) => classifyLine(code));
  const noise = count(typed, 'log') + (prompt.includes('$') ? 0 : count(typed, 'prose'));
  if (noise > typed.length / 2 || count(above, 'diff') > 0 || QUESTION.test(preamble[0] ?? '')) return false;
  const first = statements[0]?.code.trim() ?? '';
  if (BARE_PROMPT.test(prompt)) {
    const { role } = toCommand(first);
    const isTyped = prompt.startsWith('%') || /^\S+ (?!in\b|instanceof\b)[a-z]/.test(first);
    const isOurs = isTyped && project.includes(first.split(' ', 1)[0] ?? '');
    const isKnown = role !== 'unknown' && role !== 'syntax' && !/^(?:true|false|let|var|const|local)\b/.test(first);
    const isCommand = isOurs || isKnown;
    return language === 'bash' ? isCommand : !isCommand && getsAnswers(transcript, typed, named);
  }
  // Beneath a program, `>>> 3` marks its value.
  if (count(above, 'code') > 0 && statements.every(({ code, output }) => !output && isValue(code))) return false;
  // IPython takes commands too.
  const mostStrays = prompt.startsWith('In') ? statements.length - 1 : statements.length / 2;
  if (language === 'python' && statements.filter(isNotPython).length > mostStrays) return false;
  if (language !== 'bash') return count(above, 'log') === 0 || (statements.length > 1 && transcript.indent === '');
  const isQuotedByCode =
    named !== undefined && (isShell(named) ? preamble.some((line) => line.includes('<<')) : count(above, 'code') > 0);
  const leads = count(above, 'log') === 0 && above.length - count(above, 'quiet') <= MAX_LINES_ABOVE;
  return leads && !isQuotedByCode && /^[\w./~({["$:]/.test(first) && !AMOUNT.test(first);
}

function isValue(code: string): boolean {
  return !/^[a-z]/.test(code) && literalAt(code) === code;
}

/** Other programs prompt with `>>>` too, and a name that ends in a dot was only shown for its completions. */
function isNotPython({ code, output }: Statement): boolean {
  return (cannotBePython(code) || /^[a-z][\w.]{0,200}\.$/i.test(code)) && !output.includes('SyntaxError');
}

/** A bare `>` is the prompt of many programs, so what is typed must look like this language. */
function getsAnswers({ language, statements }: Transcript, typed: Line[], named: string | undefined): boolean {
  const guess = guessLanguage(typed);
  if (guess.languages.includes(language) || (named === 'typescript' ? 'javascript' : named) === language) return true;
  // PHP's PsySH prompts as node does, and answers with `=`.
  const isPsy = statements.some(({ output }) => /^=[ \xa0]/.test(output));
  const isForeign = guess.sure || (named !== undefined && !isShell(named)) || isPsy;
  const areExpressions = typed.every(({ kind, text }) => kind === 'code' || EXPRESSION.test(text));
  const areCommands = typed.every(({ text }) => /^[a-z]+$/.test(text) && !/^(?:true|false|null)$/.test(text));
  return !isForeign && areExpressions && !areCommands && statements.some(({ output }) => output !== '');
}
